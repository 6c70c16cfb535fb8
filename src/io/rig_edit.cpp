#include "io/camera_settings.hpp"
#include "io/rig_text.hpp"
#include "io/toml_editor.hpp"
#include "rig/wording.hpp"

#include <algorithm>
#include <set>

namespace leash::io {
namespace {

namespace fs = std::filesystem;
using Path = TomlEditor::Path;
using Texts = TomlEditor::Texts;

/// Each edit parses the file again. If more attractors than this have changed, they are rewritten and not edited.
constexpr std::size_t max_edited_attractors = 32;

Path operator/(Path path, Path::value_type step) {
    path.push_back(std::move(step));
    return path;
}

CameraSettings read_camera(std::string_view text, const fs::path& file, std::string_view name, const FileReader& read) {
    RigFile rest;
    Texts names;
    for (CameraSettings& settings : read_cameras(text, file, read, rest)) {
        if (settings.camera.name == name) return std::move(settings);
        names.push_back(settings.camera.name);
    }
    Place{&file}.fail(detail::unknown_camera(name, names));
}

bool is_shape(std::string_view key) {
    return key == "bounds.rect" || key == "bounds.polygon" || key == "bounds.rooms" || key == "bounds.grid";
}

/// Edits a camera's table so that it describes a new rig.
class RigEdit {
public:
    RigEdit(TomlEditor& editor, const CameraSettings& settings, const Rig& rig)
        : editor_(editor), settings_(settings), before_(settings.camera.rig), after_(rig) {
        if (!settings.is_main()) table_ = {"cameras", settings.camera.name};
        // Rooms from the level must not be written out, even if the level was edited after the rig was loaded.
        const auto rooms = rig.bounds.rooms.all();
        keeps_level_ = !settings.bounds.level.empty() && !before_.bounds.rooms.empty() && !rooms.empty() &&
                       (!rooms[0].id.empty() || rooms[0].name == before_.bounds.rooms.all()[0].name);
        drawn_ = item_texts(*find_field("attractors"), before_);
        drawn_.erase(drawn_.begin(), drawn_.end() - static_cast<std::ptrdiff_t>(settings.drawn_attractors));
        before_.attractors.resize(before_.attractors.size() - drawn_.size());
    }

    void run(const fs::path& file) {
        leave_out_drawn_attractors(file);
        const bool tween = after_.smoothing.tween.has_value();
        for (const Field& field : fields()) {
            const std::string_view key = field.key;
            if (!differs(field, before_, after_) || is_shape(key) || (tween && key == "smoothing.half_life")) continue;
            if (field.kind == FieldKind::attractors)
                edit_attractors(field);
            else if (key == "smoothing.tween" && !tween && after_.smoothing.half_life != Vec2{})
                editor_.remove(path_of(key)); // The half-life, written before it, replaces an inherited tween.
            else
                edit(field);
        }
        if (tween) editor_.remove(path_of("smoothing.half_life"));
        edit_shape(file);
    }

    /// Throws unless the edited file gives each setting that was changed.
    void check(CameraSettings saved, const fs::path& file) const {
        Rig& rig = saved.camera.rig;
        rig.attractors.resize(rig.attractors.size() - saved.drawn_attractors);
        for (const Field& field : fields())
            if (differs(field, before_, after_) && differs(field, rig, after_))
                Place{&file}.fail(field.key, field.key + std::string(" is set in the level; change it there"));
    }

private:
    void leave_out_drawn_attractors(const fs::path& file) {
        std::multiset<std::string> left(drawn_.begin(), drawn_.end());
        const Texts texts = item_texts(*find_field("attractors"), after_);
        std::vector<Attractor> own;
        for (std::size_t item = 0; item < texts.size(); ++item)
            if (!left.extract(texts[item])) own.push_back(after_.attractors[item]);
        if (!left.empty())
            Place{&file}.fail("attractors", "attractors that are drawn in the level must be changed there");
        after_.attractors = std::move(own);
    }

    [[nodiscard]] bool differs(const Field& field, const Rig& a, const Rig& b) const {
        return !(keeps_level_ && is_shape(field.key)) && item_texts(field, a) != item_texts(field, b);
    }

    [[nodiscard]] Path path_of(std::string_view key) const {
        const std::size_t dot = key.find('.');
        const Path path = table_ / std::string(key.substr(0, dot));
        return dot == std::string_view::npos ? path : path / std::string(key.substr(dot + 1));
    }

    void write(const Path& path, const Field& field, std::size_t item = 0) {
        const Texts before = item_texts(field, before_, item);
        const Texts after = item_texts(field, after_, item);
        const bool item_by_item = is_list(field.kind) || (before.size() == after.size() && after.size() > 1);
        if (!item_by_item || !editor_.set_items(path, before, after))
            editor_.set(path, value_text(field, after_, item));
    }

    /// A named camera needs an empty list to mean "none", since without the key it would inherit a value.
    void edit(const Field& field) {
        if (settings_.is_main() && field.get(after_).empty())
            editor_.remove(path_of(field.key));
        else
            write(path_of(field.key), field);
    }

    void edit_shape(const fs::path& file) {
        const Field* chosen = nullptr;
        bool changed = false;
        for (const Field& field : fields()) {
            if (!is_shape(field.key)) continue;
            changed = changed || differs(field, before_, after_);
            if (!chosen || !field.get(after_).empty()) chosen = &field;
        }
        if (!changed) return;
        // Either the rect was edited or the map was resized after loading. Keeping one would lose the other.
        if (!settings_.bounds.level.empty() && before_.bounds.rect && after_.bounds.rect)
            Place{&file}.fail("bounds.rect",
                              "bounds.rect is not the map of bounds.level; reload the rig, or remove that key");
        edit(*chosen);
        for (const std::string name : {"rect", "polygon", "rooms", "grid"})
            if (name != name_of(*chosen)) editor_.remove(path_of("bounds." + name));
        for (const std::string name : LevelChoice::keys) editor_.remove(path_of("bounds." + name));
    }

    void edit_attractor(const Path& path, std::size_t item) {
        for (const Field& field : attractor_fields()) {
            if (field.get(before_, item) == field.get(after_, item)) continue;
            if (field.get(after_, item).empty())
                editor_.remove(path / item / name_of(field));
            else
                write(path / item / name_of(field), field, item);
        }
    }

    void edit_attractors(const Field& field) {
        const Path path = path_of(field.key);
        const Texts before = editor_.has(path) ? item_texts(field, before_) : Texts();
        const Texts after = item_texts(field, after_);
        if (after.empty() || !editor_.takes_headers(path)) return edit(field);

        // Tables can only be appended, so the unchanged tail cannot be kept if the list grows.
        auto [head, tail] = shared_ends(before, after);
        if (after.size() > before.size()) tail = 0;
        std::size_t edited_end = std::min(before.size(), after.size()) - tail;
        std::vector<std::size_t> edited;
        for (std::size_t item = head; item < edited_end; ++item)
            if (before[item] != after[item]) edited.push_back(item);
        if (edited.size() > max_edited_attractors) {
            edited.clear();
            edited_end = head;
            tail = 0;
        }
        for (const std::size_t item : edited) edit_attractor(path, item);
        std::vector<Texts> added;
        for (std::size_t item = edited_end; item < after.size() - tail; ++item)
            added.push_back(attractor_lines(after_, item));
        if (!added.empty()) editor_.add_tables(path, added);
        editor_.remove_tables(path, edited_end, before.size() - tail);
    }

    TomlEditor& editor_;
    const CameraSettings& settings_;
    Rig before_;
    Rig after_;
    /// The attractors that come from the level. They are left out of `before_` and `after_`.
    Texts drawn_;
    Path table_;
    bool keeps_level_ = false;
};

} // namespace

Result<std::string> edit_rig(std::string_view text, const Rig& rig, const fs::path& path, std::string_view camera,
                             const FileReader& read) {
    return guarded<Result<std::string>>(path, [&] {
        Place{&path}.check(validate(rig));
        const CameraSettings settings = read_camera(text, path, camera, read);
        TomlEditor editor(std::string(text), path);
        RigEdit edit(editor, settings, rig);
        try {
            edit.run(path);
            edit.check(read_camera(editor.text(), path, camera, read), path);
        } catch (const Error& error) {
            // Drop the line number: it refers to the edited text, which the user never sees.
            Place{&path}.fail(error.key, "not saved: " + error.message);
        }
        return editor.text();
    });
}

std::optional<Error> save_rig(const fs::path& path, const Rig& rig, std::string_view camera) {
    return guarded<std::optional<Error>>(path, [&] {
        Place{&path}.check(validate(rig));
        std::error_code absent;
        const std::string old = fs::is_regular_file(path, absent) ? unwrap(read_file(path, max_rig_megabytes)) : "";
        if (!old.empty()) return replace_file(path, unwrap(edit_rig(old, rig, path, camera)));
        if (camera != "main") Place{&path}.fail(detail::unknown_camera(camera, Texts{"main"}));
        const std::string text = rig_text(rig);
        // A name that is not UTF-8, or a rig past the limit on size, would make a file that cannot be read.
        unwrap(parse_rig(text, path));
        return replace_file(path, text);
    });
}

} // namespace leash::io
