#include "model/session.hpp"

#include <format>

namespace leash::studio {
namespace {

using Path = std::filesystem::path;

/// The default rig for a recording or a level that is opened without one. Its view is 20 of the level's cells wide.
Document starter_rig(const std::optional<OpenLevel>& level) {
    double cell = 32;
    if (level) {
        const auto map = read_map(level->path, level->options);
        if (map) cell = std::max((*map)->cell, 8.0);
    }
    return {"untitled", std::format(R"([view]
size = [{}, {}]

[follow]
slack = [{}, {}]

[smoothing]
kind = "spring"
half_life = 0.15
)",
                                    20 * cell, 11.25 * cell, 0.75 * cell, 1.25 * cell)};
}

Question replacing(const Path& path, const std::function<void(const Path&)>& go_ahead) {
    return {
        "Replace the file?", text_of(path) + " holds something else, which would be lost.", {{"Replace", go_ahead}}};
}

} // namespace

void Session::unless_played(const std::function<void()>& action) {
    if (!run_->unsaved) return action();
    ask({"Unsaved play",
         "What you played has not been saved as a recording.",
         {{"Save", [this, action](const Path&) { save_play(action); }},
          {"Discard", [action](const Path&) { action(); }}}});
}

void Session::unless_unsaved(const std::function<void()>& action) {
    unless_edited([this, action] { unless_played(action); });
}

void Session::unless_edited(const std::function<void()>& action) {
    commit();
    if (!document_.unsaved()) return action();
    ask({"Unsaved changes",
         text_of(document_.path().filename()) + " has changes that are not saved.",
         {{"Save", [this, action](const Path&) { save(action); }}, {"Discard", [action](const Path&) { action(); }}}});
}

void Session::quit() {
    questions_.clear();
    unless_unsaved([this] { finished_ = true; });
}

void Session::change_files(const std::function<void()>& change) {
    // A starter rig that has not been changed is made again, to suit the new file.
    const bool starter = !document_.on_disk() && !document_.unsaved() && document_.path() == "untitled.toml";
    if (!exhibit_ && !starter) {
        return unless_played([this, change] {
            change();
            borrowed_ = nullptr;
            read_tiles();
            start();
        });
    }
    unless_unsaved([this, change] {
        change();
        borrowed_ = nullptr;
        io::Result<Document> opened = rig_path_.empty() ? starter_rig(level_) : Document::open(rig_path_);
        replace(failed(opened) ? starter_rig(level_) : std::move(*opened), nullptr);
    });
}

void Session::show_files() {
    if (scene()) change_files([] {});
}

void Session::open_rig(const Path& path) {
    if (failed(Document::open(path))) return;
    // Read the file again after the prompt, since the user may have chosen to save over it.
    unless_unsaved([this, path] {
        io::Result<Document> opened = Document::open(path);
        if (failed(opened)) return;
        rig_path_ = path;
        borrowed_ = keep_rig ? scene() : nullptr;
        if (level_) {
            io::Result<OpenLevel> level = read_level(level_->path, level_->layer, opened->file().rig.view.y_up);
            if (!failed(level)) level_ = std::move(*level);
        }
        replace(std::move(*opened), nullptr);
    });
}

void Session::open(const Path& path, std::optional<FileKind> kind) {
    if (!kind) kind = kind_of(path);
    if (!kind) {
        failed(Error{
            .message = "the studio opens rigs (.toml), recordings (.csv) and levels (.tmx, .tmj, .json, .world, .ldtk)",
            .file = text_of(path)});
    } else if (kind == FileKind::rig) {
        open_rig(path);
    } else if (kind == FileKind::recording) {
        const io::Result<playback::Motion> motion = read_recording(path);
        if (!failed(motion)) change_files([this, read = *motion] { recording_ = read; });
    } else {
        const io::Result<OpenLevel> level = read_level(path, {}, document_.file().rig.view.y_up);
        if (!failed(level)) change_files([this, read = *level] { level_ = read; });
    }
}

void Session::ask_to_open() {
    ask({"Open",
         "A rig (.toml), a recording (.csv), or a Tiled or LDtk level. You can also drop one on the window.",
         {{"Open", [this](const Path& path) { open(path); }}},
         ""});
}

void Session::choose_layer(const std::string& layer) {
    const io::Result<OpenLevel> level = read_level(level_->path, layer, document_.file().rig.view.y_up);
    if (!failed(level)) change_files([this, read = *level] { level_ = read; });
}

void Session::close(FileKind kind) {
    change_files([this, kind] { kind == FileKind::level ? level_.reset() : recording_.reset(); });
}

void Session::compare_with(const Path& path) {
    const io::Result<io::RigFile> file = io::load_rig(path);
    if (!failed(file)) compare(Rival{text_of(path.filename()), *file});
}

void Session::ask_to_compare() {
    ask({"Compare",
         "A rig file (.toml) to play beside this one.",
         {{"Compare", [this](const Path& path) { compare_with(path); }}},
         ""});
}

void Session::save(const std::function<void()>& then) {
    document_.on_disk() ? write(document_.path(), then) : save_as(then);
}

void Session::ask_for_path(const char* title, const std::string& proposed, FileKind kind,
                           const std::function<void(const Path&)>& take) {
    const auto checked = [this, kind, take](Path path) {
        const std::string ending = kind == FileKind::rig ? ".toml" : ".csv";
        if (!path.has_extension()) path += ending;
        if (kind_of(path).value_or(kind) == kind) return take(path);
        failed(
            Error{.message = "that is the name of another kind of file; end it in " + ending, .file = text_of(path)});
    };
    ask({title, "The path of the file to write.", {{"Save", checked}}, proposed});
}

void Session::save_as(const std::function<void()>& then) {
    ask_for_path("Save the rig", text_of(document_.path()), FileKind::rig,
                 [this, then](const Path& path) { write(path, then); });
}

void Session::save_play(const std::function<void()>& then) {
    ask_for_path("Save the play", "play.csv", FileKind::recording, [this, then](const Path& path) {
        const auto go_ahead = [this, path, then](const Path&) {
            if (failed(io::replace_file(path, run_->recording()))) return;
            run_->unsaved = false;
            notice = {"Saved " + text_of(path) +
                      (level() ? ". To report on it in this level, name that in the rig's bounds.level." : "")};
            if (then) then();
        };
        if (std::error_code absent; !is_regular_file(path, absent)) return go_ahead({});
        ask(replacing(path, go_ahead));
    });
}

void Session::write(const Path& path, const std::function<void()>& then) {
    const auto go_ahead = [this, path, then](const Path&) {
        if (failed(document_.save(path))) return;
        if (!exhibit_) rig_path_ = path;
        notice = {"Saved " + text_of(path)};
        rigs_changed();
        if (then) then();
    };
    if (!document_.would_overwrite(path)) return go_ahead({});
    ask(replacing(path, go_ahead));
}

void Session::reload() {
    const auto take = [this, path = document_.path()](const Path&) {
        io::Result<Document> opened = Document::open(path);
        if (path != document_.path() || failed(opened)) return;
        document_ = std::move(*opened);
        notice = {"Reloaded " + text_of(path)};
        // The rig may now name another level, or another part of it.
        level_ || (document_.file().level.empty() && !map_) ? rigs_changed() : reload_level();
    };
    if (!document_.unsaved()) return take({});
    constexpr const char* title = "The file has changed";
    if (std::ranges::any_of(questions_, [&](const Question& q) { return q.title == title; })) return;
    ask({title,
         text_of(document_.path()) + " has changed on the disk, and you have changes here that are not saved.",
         {{"Keep mine", [](const Path&) {}}, {"Reload", take}}});
}

} // namespace leash::studio
