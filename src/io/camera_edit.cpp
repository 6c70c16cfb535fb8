#include "io/camera_settings.hpp"
#include "io/rig_text.hpp"
#include "io/toml_editor.hpp"
#include "rig/wording.hpp"

#include <ranges>
#include <utility>

namespace leash::io {
namespace {

/// A zone has the same syntax as `bounds.rect` or `bounds.polygon`.
std::string zone_text(const CameraOptions& options) {
    if (!options.zone && options.outline.empty()) return "";
    const Rig rig{.bounds = {.rect = options.zone, .polygon = options.outline}};
    return value_text(*find_field(options.outline.empty() ? "bounds.rect" : "bounds.polygon"), rig);
}

/// Each option that a rig file has a key for, with its value as TOML. A zone that is absent has no text.
auto option_texts(const CameraOptions& options) {
    const Rig ramp{.follow = {.slack = options.ramp}};
    return std::to_array<std::pair<std::string, std::string>>(
        {{"zone", zone_text(options)},
         {"priority", std::to_string(options.priority.value_or(1))},
         {"blend", number_text(options.blend)},
         {"margin", number_text(options.margin)},
         {"ease", string_text(eases.at(std::to_underlying(options.ease)))},
         {"confine", options.confine ? "true" : "false"},
         {"ramp", value_text(*find_field("follow.slack"), ramp)}});
}

void edit_options(TomlEditor& editor, const std::string& camera, const CameraOptions& before,
                  const CameraOptions& after) {
    for (const auto& [old, now] : std::views::zip(option_texts(before), option_texts(after))) {
        const auto& [key, text] = now;
        if (now == old) continue;
        text.empty() ? editor.remove({"cameras", camera, key}) : editor.set({"cameras", camera, key}, text);
    }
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
        CameraOptions after = options.value_or(before);
        if (!after.priority) after.priority = before.priority;
        TomlEditor editor(std::string(text), path);
        options ? edit_options(editor, camera, before, after) : editor.remove_table({"cameras", camera});
        const std::optional<CameraOptions> now = options_in(editor.text());
        const bool taken = !now || (options && option_texts(*now) == option_texts(after));
        if (!taken) Place{&path}.fail("the camera " + in_quotes(camera) + " is set in the level; change it there");
        return editor.text();
    });
}

} // namespace leash::io
