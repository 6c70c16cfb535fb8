#pragma once

#include "cli/output.hpp"
#include "playback/tune.hpp"

#include <leash/io/level.hpp>

// The program's commands, apart from the parsing of their arguments. An error is bad input or a failed write.

namespace leash::cli {

/// A rig to run over a recording.
struct Run {
    std::string rig{};
    std::string motion{};
    std::optional<double> fps{};
};

/// Plays the recording with the rig's cameras as it is read, and calls `after` once each frame has been played.
Failure play(const Run& run, const io::RigFile& file, Progress&& progress,
             const std::function<Failure(const playback::Frame&, const playback::Player&)>& after);

/// A limit on one of a report's numbers.
struct Threshold {
    /// The command-line option. Its prefix, "--max-" or "--min-", decides the direction of the limit.
    const char* option;
    const char* unit;
    const char* help;
    double (*measured)(const playback::Report&);
};

std::span<const Threshold> thresholds();

struct ReportOptions {
    bool json = false;
    double safe_share = playback::default_safe_share;
    /// One for each of `thresholds()`.
    std::vector<std::optional<double>> limits = std::vector<std::optional<double>>(thresholds().size());
};

/// Reports side by side, under their headings.
std::string report_table(std::span<const std::pair<const char*, playback::Report>> columns);

struct CheckOptions {
    /// View sizes to try besides the rig's.
    std::vector<Vec2> sizes{};
    std::optional<std::string> plot{};
    bool json = false;
    bool strict = false;
};

Failure check(const std::string& rig, const CheckOptions& options);
Failure level(const std::string& file, const io::LevelOptions& options);
/// An `output` or `plot` of "-" is standard output.
Failure trace(const Run& run, const std::string& output, const std::optional<std::string>& plot);
Failure report(const Run& run, const ReportOptions& options);
Failure tune(const Run& run, const std::string& output, playback::TuneOptions options);

} // namespace leash::cli
