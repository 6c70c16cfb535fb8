#include "cli/commands.hpp"
#include "cli/level_map.hpp"

#include <leash/io/audit.hpp>

#include <nlohmann/json.hpp>

#include <format>

namespace leash::cli {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const io::Finding& finding) {
    const std::optional<Box>& box = finding.place;
    return {{"kind", describe(finding.kind)},
            {"note", finding.note},
            {"shape", finding.shape},
            {"place", box ? Json{{"left", box->left}, {"top", box->top}, {"right", box->right}, {"bottom", box->bottom}}
                          : Json()},
            {"view_size", finding.view_size == Vec2{} ? Json() : Json{finding.view_size.x, finding.view_size.y}},
            {"px", finding.px == 0 ? Json() : Json(finding.px)},
            {"problem", finding.problem},
            {"remedy", finding.remedy}};
}

std::string json_of(const io::RigFile& file, std::span<const io::Finding> findings) {
    Json all{{"rooms", file.rig.bounds.rooms.all().size()},
             {"cameras", file.cameras.size()},
             {"findings", Json::array()},
             {"notes", Json::array()}};
    for (const io::Finding& finding : findings) all[finding.note ? "notes" : "findings"].push_back(json_of(finding));
    return all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string counted(std::size_t many, const char* what) {
    return std::format("{} {}{}", many, what, many == 1 ? "" : "s");
}

} // namespace

Failure check(const std::string& rig, const CheckOptions& options) {
    const auto file = io::load_rig(rig);
    if (!file) return file.error();
    if (auto failure = options.plot ? spare_inputs(*options.plot, file->files) : Failure()) return failure;
    const std::vector<io::Finding> findings = io::audit(*file, options.sizes);
    const auto faults = static_cast<std::size_t>(std::ranges::count(findings, false, &io::Finding::note));

    std::string text = rig + ": " + (faults == 0 ? "ok" : counted(faults, "finding"));
    if (const std::size_t rooms = file->rig.bounds.rooms.all().size()) text += ", " + counted(rooms, "room");
    if (!file->cameras.empty()) text += ", " + counted(file->cameras.size(), "named camera");
    text += '\n';
    for (const io::Finding& finding : findings) text += finding.text() + '\n';

    if (auto failure = options.plot ? write_output(*options.plot, findings_svg(*file, findings)) : Failure())
        return failure;
    if (auto failure =
            options.plot == "-" ? Failure() : write_output("-", options.json ? json_of(*file, findings) : text))
        return failure;
    if (options.strict && faults > 0)
        return Error{.message = "--strict is not met: " + counted(faults, "finding"), .file = rig};
    return {};
}

} // namespace leash::cli
