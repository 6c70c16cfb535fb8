#pragma once

#include "playback/report.hpp"

namespace leash::playback {

/// Counts jumps: discontinuities in the view's path, other than cuts. To tell a jump from fast motion, it keeps a
/// second `Player` one frame behind, and replays a suspect frame in ever smaller time steps.
class JumpMeter {
public:
    explicit JumpMeter(const io::RigFile& file) : behind_(file), wrap_(file.rig.world.wrap) {}

    /// Call it after each `Player::play`, with the player's `steady_view()`.
    void add(const Frame& frame, const View& view);
    [[nodiscard]] Report added_to(Report report) const;

private:
    /// Repeatedly halves the time step to this frame, keeping the half in which the view moves more. Returns the px
    /// moved in the last half: smooth motion shrinks to almost nothing, but a jump does not.
    [[nodiscard]] double left_of_step(const Frame& frame) const;

    Player behind_;
    Vec2 wrap_;
    std::optional<Frame> last_;
    double last_step_ = 0;
    std::uint64_t count_ = 0;
    std::optional<Moment> largest_;
};

/// Like `measure`, but also counts jumps, which takes more than twice as long.
io::Result<Report> measure_with_jumps(const io::RigFile& file, const Motion& motion);

} // namespace leash::playback
