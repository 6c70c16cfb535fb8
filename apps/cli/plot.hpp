#pragma once

#include "cli/thinned.hpp"
#include "playback/motion.hpp"

#include <leash/io/rig_file.hpp>

namespace leash::cli {

/// The picture of a trace: a map of the paths, and x, y and zoom over time. Its memory does not grow with the trace.
class Plot {
public:
    void add(const playback::Frame& frame, const View& view);
    /// Needs at least one frame to have been added.
    [[nodiscard]] std::string svg(const io::RigFile& file) const;

private:
    /// One colour of the plot, used by one target at a time. A target that leaves frees its lane for the next.
    struct Lane {
        Thinned path;
        std::uint64_t id = 0;
        std::uint64_t strokes = 0;
    };

    std::array<Lane, 8> lanes_{};
    /// There were more targets at once than lanes.
    bool crowded_ = false;
    Thinned camera_;
    std::uint64_t cuts_ = 0;
    std::optional<Box> first_view_;
};

} // namespace leash::cli
