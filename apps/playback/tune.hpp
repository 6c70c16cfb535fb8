#pragma once

#include "playback/report.hpp"

namespace leash::playback {

struct TuneOptions {
    /// The centred fraction of the view that every target must stay in. If it is absent, the constraint is instead that
    /// framing, reversals and peak acceleration get no worse than with the original rig.
    std::optional<double> keep_within{};
    std::uint32_t seed = 1;
    /// Search and measure as if the rig had no bounds, which push a target to the view's edge whatever the rig.
    bool ignore_bounds = false;
    /// Called with the fraction of the search that is done.
    std::function<void(double)> progress{};
};

struct Tuned {
    /// The rig file, with only the tuned values and their comments changed.
    std::string text{};
    Report before{};
    Report after{};
};

/// Searches slack, smoothing and look-ahead for the least RMS acceleration. `text` is a rig file, read from `path`.
/// It fails, and reports the nearest result, if no rig that it tries satisfies `keep_within`.
io::Result<Tuned> tune(std::string_view text, const std::filesystem::path& path, const Motion& motion,
                       const TuneOptions& options);

} // namespace leash::playback
