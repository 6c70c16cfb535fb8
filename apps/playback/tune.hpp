#pragma once

#include "playback/report.hpp"

namespace leash::playback {

struct TuneOptions {
    /// The middle share of the view that every target must stay in. Without it, nothing that the rig achieves may get
    /// worse.
    std::optional<double> keep_within{};
    std::uint32_t seed = 1;
    /// Search and measure as if the rig had no bounds, which push a target to the view's edge whatever the rig.
    bool ignore_bounds = false;
    /// Told the share of the search that is done.
    std::function<void(double)> progress{};
};

struct Tuned {
    /// The rig file, with only the tuned values and their comments changed.
    std::string text{};
    Report before{};
    Report after{};
};

/// Searches slack, smoothing and look-ahead for the least RMS acceleration. `text` is a rig file, read from `path`.
/// It fails, saying how near it came, if no rig that it tries keeps to `keep_within`.
io::Result<Tuned> tune(std::string_view text, const std::filesystem::path& path, const Motion& motion,
                       const TuneOptions& options);

} // namespace leash::playback
