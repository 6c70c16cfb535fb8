#pragma once

#include "model/document.hpp"
#include "model/gallery.hpp"
#include "model/inputs.hpp"
#include "model/run.hpp"

namespace leash::studio {

/// Something that the user must answer before the studio goes on. It can always be cancelled.
struct Question {
    struct Choice {
        std::string label;
        std::function<void(const std::filesystem::path& typed)> action;
    };
    std::string title{};
    std::string text{};
    /// The first is the one that Enter gives.
    std::vector<Choice> choices{};
    /// If the question asks for a path, this is the text box's initial value.
    std::optional<std::string> path{};
};

struct Notice {
    std::string text{};
    /// An error stays until it is dismissed. Other notices go away after a few seconds.
    bool error = false;
    double age = 0;
};

/// The second rig of a comparison.
struct Rival {
    std::string name{};
    io::RigFile file{};
};

/// All that the studio has open, and everything that the user can ask of it. It draws nothing.
class Session {
public:
    explicit Session(const Exhibit& first = gallery().front());
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Advances the playhead and watches the open files. `real_dt` is `dt` before the playback speed is applied.
    void advance(double dt, double real_dt, const Controls& controls = {});

    // These ask first if unsaved changes would be lost. A file that cannot be read gives a notice and changes nothing.
    void show(const Exhibit& exhibit);
    void show_files();
    /// Replaces the open rig with a ready rig, keeping the scene or level.
    void use(const GalleryFile& ready);
    void open(const std::filesystem::path& path, std::optional<FileKind> kind = {});
    void ask_to_open();
    void quit();

    /// `then` runs once the file is written. A rig with no file yet asks for a path.
    void save(const std::function<void()>& then = {});
    void save_as(const std::function<void()>& then = {});
    /// Saves what the user played, as a motion file.
    void save_play(const std::function<void()>& then = {});
    void preview(const std::string& camera, const Rig& rig);
    void preview(const std::string& camera, const CameraOptions& options);
    /// A shape that would not be valid is not taken.
    void preview(const Shape& shape);
    void add(Shape::Kind kind, const Box& box);
    void remove(const Shape& shape);
    void commit();
    void undo();
    void redo();

    void choose_layer(const std::string& layer);
    /// These set what is solid in the level and how the player moves. The frames played so far are kept.
    void set_solid(Solid solid);
    void set_play(Play play);
    /// Closes the recording or the level.
    void close(FileKind kind);
    /// Discards the user's play, and lets the autopilot run from the start.
    void restart();
    void compare(std::optional<Rival> rival);
    void compare_with(const std::filesystem::path& path);
    void ask_to_compare();

    /// With no choice, it cancels.
    void answer(std::optional<std::size_t> choice, std::string_view typed = {});

    /// The gallery scene whose own rig is open. It is null while the user's rig or a ready rig is.
    [[nodiscard]] const Exhibit* exhibit() const { return exhibit_; }
    /// The gallery scene being played, whether with its own rig or another. It is null if none is.
    [[nodiscard]] const Exhibit* scene() const { return exhibit_ ? exhibit_ : borrowed_; }
    /// What `leash check` finds for the rig, with the bounds that it has in the current scene or level.
    [[nodiscard]] const std::vector<io::Finding>& findings();
    /// The error in the level file, for as long as that file is broken.
    [[nodiscard]] const std::optional<Error>& level_error() const { return level_error_; }
    [[nodiscard]] bool has_files() const { return !rig_path_.empty() || recording_ || level_; }
    [[nodiscard]] const playback::Motion* recording() const { return !scene() && recording_ ? &*recording_ : nullptr; }
    [[nodiscard]] const OpenLevel* level() const { return !scene() && level_ ? &*level_ : nullptr; }
    [[nodiscard]] const Document& document() const { return document_; }
    /// Goes up whenever another document is opened.
    [[nodiscard]] int documents_opened() const { return documents_opened_; }
    [[nodiscard]] const std::optional<Rival>& rival() const { return rival_; }
    [[nodiscard]] Run& run() { return *run_; }
    [[nodiscard]] const Question* question() const { return questions_.empty() ? nullptr : &questions_.front(); }
    [[nodiscard]] bool finished() const { return finished_; }

    std::optional<Notice> notice;
    /// Changing scene keeps the open rig, instead of loading the scene's own.
    bool keep_rig = false;

private:
    /// True, with a notice, if there is an error.
    bool failed(const std::optional<Error>& error);
    template <class T>
    bool failed(const io::Result<T>& result) {
        return !result && failed(result.error());
    }
    void ask(Question question);
    /// These offer to save before they run `action`. In order: the rig and the play, only the rig, only the play.
    void unless_unsaved(const std::function<void()>& action);
    void unless_edited(const std::function<void()>& action);
    void unless_played(const std::function<void()>& action);
    void start();
    void rigs_changed();
    [[nodiscard]] World world() const;
    /// Reads the tiles of the level that is open, or else of the one that the rig names.
    void read_tiles();
    void reload_level();
    void ask_for_path(const char* title, const std::string& proposed, FileKind kind,
                      const std::function<void(const std::filesystem::path&)>& take);
    void write(const std::filesystem::path& path, const std::function<void()>& then);
    void reload();
    void open_rig(const std::filesystem::path& path);
    /// Applies `change` to the set of open files and shows them, leaving the gallery if necessary.
    void change_files(const std::function<void()>& change);
    void replace(Document document, const Exhibit* exhibit);
    [[nodiscard]] std::vector<io::RigFile> rigs() const;

    const Exhibit* exhibit_;
    /// A gallery scene that is played with a rig other than its own.
    const Exhibit* borrowed_ = nullptr;
    Document document_;
    int documents_opened_ = 0;
    std::filesystem::path rig_path_;
    std::optional<playback::Motion> recording_;
    std::optional<OpenLevel> level_;
    std::shared_ptr<const Map> map_;
    std::optional<Solid> solid_;
    std::optional<Play> play_;
    FileWatch level_watch_;
    std::optional<Error> level_error_;
    std::optional<std::vector<io::Finding>> findings_;
    std::optional<Rival> rival_;
    std::unique_ptr<Run> run_;
    std::vector<Question> questions_;
    bool finished_ = false;
};

} // namespace leash::studio
