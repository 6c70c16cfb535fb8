#include "io/camera_settings.hpp"
#include "io/rig_text.hpp"
#include "io/toml_editor.hpp"
#include "rig/wording.hpp"

namespace leash::io {
namespace {

/// A zone has the same syntax as `bounds.rect` or `bounds.polygon`.
std::string zone_text(const CameraOptions& options) {
    if (!options.zone && options.outline.empty()) return "";
    const Rig rig{.bounds = {.rect = options.zone, .polygon = options.outline}};
    return value_text(*find_field(options.outline.empty() ? "bounds.rect" : "bounds.polygon"), rig);
}

void edit_options(TomlEditor& editor, const std::string& camera, const CameraOptions& before,
                  const CameraOptions& after) {
    if (const std::string zone = zone_text(after); zone != zone_text(before))
        zone.empty() ? editor.remove({"cameras", camera, "zone"}) : editor.set({"cameras", camera, "zone"}, zone);
    if (after.priority && after.rank() != before.priority.value_or(1))
        editor.set({"cameras", camera, "priority"}, std::to_string(after.rank()));
    if (after.blend != before.blend) editor.set({"cameras", camera, "blend"}, number_text(after.blend));
}

} // namespace

Result<std::string> edit_camera(std::string_view text, const std::string& camera,
                                const std::optional<CameraOptions>& options, const std::filesystem::path& path,
                                const FileReader& read) {
    return guarded<Result<std::string>>(path, [&] {
        const auto options_in = [&](std::string_view rig) -> std::optional<CameraOptions> {
            const Result<RigFile> file = parse_rig(rig, path, read);
            if (!file) Place{&path}.fail(file.error().key, "not saved: " + file.error().message);
            const auto found = std::ranges::find(file->cameras, camera, &NamedCamera::name);
            return found == file->cameras.end() ? std::nullopt : std::optional(found->options);
        };
        const CameraOptions before = options_in(text).value_or(CameraOptions{});
        TomlEditor editor(std::string(text), path);
        options ? edit_options(editor, camera, before, *options) : editor.remove_table({"cameras", camera});
        const std::optional<CameraOptions> now = options_in(editor.text());
        const bool taken = now && options ? zone_text(*now) == zone_text(*options) && now->blend == options->blend &&
                                                (!options->priority || now->rank() == options->rank())
                                          : !now;
        if (!taken) Place{&path}.fail("the camera " + in_quotes(camera) + " is set in the level; change it there");
        return editor.text();
    });
}

} // namespace leash::io
