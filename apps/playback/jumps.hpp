#pragma once

#include "playback/report.hpp"

namespace leash::playback {

/// Counts jumps. It keeps a player one frame behind, to play a suspect frame again in ever finer steps.
class JumpMeter {
public:
    explicit JumpMeter(const io::RigFile& file) : behind_(file), wrap_(file.rig.world.wrap) {}

    /// Call it after each `Player::play`, with the player's `steady_view()`.
    void add(const Frame& frame, const View& view);
    [[nodiscard]] Report added_to(Report report) const;

private:
    /// px of the step to this frame that are left when it is cut in halves again and again.
    [[nodiscard]] double left_of_step(const Frame& frame) const;

    Player behind_;
    Vec2 wrap_;
    std::optional<Frame> last_;
    double last_step_ = 0;
    std::uint64_t count_ = 0;
    std::optional<Moment> largest_;
};

/// As `measure`, which takes less than half as long.
io::Result<Report> measure_with_jumps(const io::RigFile& file, const Motion& motion);

} // namespace leash::playback
