#include "cli/commands.hpp"
#include "playback/jumps.hpp"

#include <algorithm>
#include <cmath>
#include <format>

namespace leash::cli {
namespace {

using playback::Moment;
using playback::Report;

/// One of a report's numbers.
struct Figure {
    const char* key;
    const char* label;
    const char* unit;
    int decimals;
    std::optional<double> value;
    /// For a worst moment: when it came.
    std::optional<double> time{};
};

Figure worst(const char* key, const char* label, const char* unit, int decimals, const std::optional<Moment>& moment) {
    if (!moment) return {key, label, unit, decimals, {}};
    return {key, label, unit, decimals, moment->value, moment->time};
}

std::vector<Figure> figures(const Report& report) {
    return {
        {"frames", "frames", "", 0, static_cast<double>(report.frames)},
        {"seconds", "length", " s", 2, report.seconds},
        {"off_screen", "off screen", " s", 2, report.off_screen},
        worst("farthest_off", "  farthest off", " px", 1, report.farthest_off),
        {"outside", "outside the level", " s", 2, report.outside},
        worst("most_outside", "  most", " of the view", 3, report.most_outside),
        {"jumps", "jumps", "", 0, report.jumps ? std::optional(static_cast<double>(*report.jumps)) : std::nullopt},
        worst("largest_jump", "  largest", " px", 1, report.largest_jump),
        {"near_edge", "near the edge", " s", 2, report.near_edge},
        {"safe_share", "  outside the middle", " of the view", 2, report.safe_share},
        worst("reach", "  kept within", " of the view", 3, report.reach),
        {"mean_ahead", "seen ahead, mean", " px", 1, report.least_ahead ? report.mean_ahead : std::optional<double>()},
        worst("least_ahead", "  least", " px", 1, report.least_ahead),
        {"travel", "travel", " px", 1, report.travel},
        worst("peak_speed", "  peak speed", " px/s", 1, report.peak_speed),
        {"reversals", "reversals", "", 0, static_cast<double>(report.reversals)},
        worst("quickest_reversal", "  quickest, after", " s", 2, report.quickest_reversal),
        {"rms_acceleration", "acceleration, RMS", " px/s^2", 1, report.rms_acceleration},
        worst("peak_acceleration", "  peak", " px/s^2", 1, report.peak_acceleration)};
}

std::string text_of(const Figure& figure) {
    if (!figure.value) return "none";
    return std::format("{:.{}f}{}{}", *figure.value, figure.decimals, figure.unit,
                       figure.time ? std::format(" at {:.2f} s", *figure.time) : "");
}

std::string json_of(const Figure& figure) {
    if (!figure.value || !std::isfinite(*figure.value)) return "null";
    if (figure.time) return std::format(R"({{"value": {}, "t": {}}})", number(*figure.value), number(*figure.time));
    return figure.decimals == 0 ? text_of(figure) : number(*figure.value);
}

std::string json_of(const Report& report, const std::string& failed) {
    std::string json = "{\n";
    for (const Figure& figure : figures(report)) json += std::format("  \"{}\": {},\n", figure.key, json_of(figure));
    return json + std::format("  \"failed\": [{}]\n}}\n", failed);
}

constexpr std::array all_thresholds{
    Threshold{"--max-off-screen", "S", "Seconds off screen", [](const Report& r) { return r.off_screen; }},
    Threshold{"--max-outside", "S", "Seconds for which the view shows past the level",
              [](const Report& r) { return r.outside; }},
    Threshold{"--max-outside-share", "SHARE", "The most of the view that is past the level",
              [](const Report& r) { return r.most_outside.value_or(Moment{}).value; }},
    Threshold{"--max-jumps", "N", "Times that the view jumps, but for cuts",
              [](const Report& r) { return static_cast<double>(r.jumps.value_or(0)); }},
    Threshold{"--max-near-edge", "S", "Seconds near the edge", [](const Report& r) { return r.near_edge; }},
    Threshold{"--max-reach", "SHARE", "The middle share of the view that holds the target throughout",
              [](const Report& r) { return r.reach->value; }},
    Threshold{"--min-ahead", "PX", "The least seen ahead of a moving target",
              [](const Report& r) { return r.least_ahead.value_or(Moment{max_coordinate}).value; }},
    Threshold{"--max-travel", "PX", "The camera's whole travel", [](const Report& r) { return r.travel; }},
    Threshold{"--max-reversals", "N", "Times that the camera turns back",
              [](const Report& r) { return static_cast<double>(r.reversals); }},
    Threshold{"--max-acceleration", "PX/S^2", "Its peak acceleration",
              [](const Report& r) { return r.peak_acceleration.value_or(Moment{}).value; }},
    Threshold{"--max-rms-acceleration", "PX/S^2", "Its RMS acceleration",
              [](const Report& r) { return r.rms_acceleration; }}};

} // namespace

std::span<const Threshold> thresholds() { return all_thresholds; }

std::string report_table(std::span<const std::pair<const char*, Report>> columns) {
    std::vector<std::string> lines{""};
    for (const Figure& figure : figures({})) lines.emplace_back(figure.label);
    for (const auto& [heading, report] : columns) {
        std::size_t width = 0;
        for (const std::string& line : lines) width = std::max(width, line.size() + 3);
        for (std::string& line : lines) line.resize(width, ' ');
        auto line = lines.begin();
        *line++ += heading;
        for (const Figure& figure : figures(report)) *line++ += text_of(figure);
    }
    std::string table;
    for (const std::string& line : std::span(lines).subspan(columns.size() > 1 ? 0 : 1)) table += line + '\n';
    return table;
}

Failure report(const Run& run, const ReportOptions& options) {
    const auto file = io::load_rig(run.rig);
    if (!file) return file.error();
    playback::Meter meter(file->rig.bounds, options.safe_share);
    playback::JumpMeter jumps(*file);
    const auto add = [&](const playback::Frame& frame, const playback::Player& player) {
        meter.add(frame, player.view(), player.steady_view());
        jumps.add(frame, player.steady_view());
        return Failure();
    };
    if (auto failure = play(run, *file, Progress(), add)) return failure;

    const std::pair<const char*, Report> column{"", jumps.added_to(meter.report())};
    std::string failed;
    std::string complaints;
    for (std::size_t i = 0; i < all_thresholds.size(); ++i) {
        const Threshold& threshold = all_thresholds[i];
        const std::optional<double> limit = options.limits[i];
        const double value = threshold.measured(column.second);
        const double sign = std::string_view(threshold.option).starts_with("--max") ? 1 : -1;
        // Rounding must not fail a rig that is exactly at its limit.
        if (!limit || (value - *limit) * sign <= 1e-9) continue;
        failed += std::format("{}\"{}\"", failed.empty() ? "" : ", ", threshold.option);
        complaints += std::format("{}{} {:g} is not met: it is {:g}", complaints.empty() ? "" : "; ", threshold.option,
                                  *limit, value);
    }
    Failure failure = write_output("-", options.json ? json_of(column.second, failed) : report_table({&column, 1}));
    if (!complaints.empty()) return Error{.message = complaints, .file = run.rig};
    return failure;
}

} // namespace leash::cli
