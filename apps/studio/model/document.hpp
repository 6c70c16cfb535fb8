#pragma once

#include "model/shapes.hpp"

#include <leash/io/watcher.hpp>

namespace leash::studio {

/// A path as UTF-8, and back.
std::string text_of(const std::filesystem::path& path);
std::filesystem::path path_of(std::string_view text);

/// The rig file being tuned. Edits are made to its text, which is then parsed again. That keeps its comments, and named
/// cameras inherit settings just as they will from the saved file.
class Document {
public:
    static io::Result<Document> open(const std::filesystem::path& path);
    /// A document that has no file yet. The text must be a valid rig file.
    Document(const std::string& name, const std::string& text);

    [[nodiscard]] const io::RigFile& file() const { return file_; }
    /// As of the last commit.
    [[nodiscard]] const std::vector<Shape>& shapes() const { return shapes_; }
    /// Null for "main".
    [[nodiscard]] const CameraOptions* options(std::string_view camera) const;
    /// The file's path or, if it is not `on_disk`, the path to suggest when saving.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool on_disk() const { return watcher_.has_value(); }
    [[nodiscard]] bool unsaved() const;

    /// An unknown camera name gives the main rig.
    [[nodiscard]] const Rig& rig(std::string_view camera) const;
    [[nodiscard]] const Rig& saved_rig(std::string_view camera) const;

    /// Takes effect at once, but reaches the text only at `commit`, so that a whole drag is one edit to undo.
    void preview(const std::string& camera, const Rig& rig);
    /// Likewise for a named camera's zone, priority and blend.
    void preview(const std::string& camera, const CameraOptions& options);
    /// Adds a named camera, or with no options removes it.
    [[nodiscard]] std::optional<Error> set_camera(const std::string& camera,
                                                  const std::optional<CameraOptions>& options);
    [[nodiscard]] bool previewing() const { return previewed_.has_value(); }
    /// Writes the preview into the text. If that fails, the preview is dropped.
    [[nodiscard]] std::optional<Error> commit();
    /// False if there is nothing to undo or redo.
    bool undo() { return travel(undo_, redo_); }
    bool redo() { return travel(redo_, undo_); }

    /// True if saving to `path` would replace contents that this document has not read.
    [[nodiscard]] bool would_overwrite(const std::filesystem::path& path) const;
    [[nodiscard]] std::optional<Error> save(const std::filesystem::path& path);

    enum class Change : std::uint8_t {
        none,
        level, ///< A level that the rig file names has changed, and has been read again.
        text,  ///< The file on disk has new contents, which have not been loaded.
    };
    Change watch(double dt);
    /// The error in the file on disk, for as long as that file is broken.
    [[nodiscard]] std::optional<Error> disk_error() const { return watcher_ ? watcher_->error() : std::nullopt; }

private:
    Document(std::filesystem::path path, std::string text, const io::RigFile& file);

    std::optional<Error> set_text(std::string text);
    std::optional<Error> edit(const io::Result<std::string>& edited);
    bool travel(std::vector<std::string>& from, std::vector<std::string>& to);

    std::filesystem::path path_;
    std::string text_;
    std::string saved_text_;
    io::RigFile file_;
    io::RigFile saved_;
    std::vector<Shape> shapes_;
    /// The camera being previewed, and its rig from before the preview. `options` is set, to the earlier options, only
    /// if it is the options that are being previewed.
    struct Previewed {
        std::string name;
        Rig rig;
        std::optional<CameraOptions> options{};
    };
    std::optional<Previewed> previewed_;
    std::vector<std::string> undo_;
    std::vector<std::string> redo_;
    std::optional<io::RigWatcher> watcher_;
};

} // namespace leash::studio
