#pragma once

#include "playback/player.hpp"

#include <array>

// What a camera did on a recording, in numbers. px are view pixels.

namespace leash::playback {

/// The worst value of a measurement, and the time when it first occurred.
struct Moment {
    double value = 0;
    double time = 0;
};

/// A `Moment` is absent if there was nothing to measure: for example, `least_ahead` if the target never moves.
struct Report {
    std::uint64_t frames = 0;
    double seconds = 0;

    // Framing is measured on the view that the player sees. Each frame counts for the time since the previous one.

    /// Seconds for which a target's middle was outside the view.
    double off_screen = 0;
    /// The farthest that a target's middle was outside the view, in px.
    std::optional<Moment> farthest_off{};
    /// Seconds for which the view, without shake, showed past the level; and the largest fraction of the view that did.
    double outside = 0;
    std::optional<Moment> most_outside{};
    /// The number of discontinuities in the view's path, and the largest in px. Only a `JumpMeter` fills these in.
    std::optional<std::uint64_t> jumps{};
    std::optional<Moment> largest_jump{};
    /// The size of the safe area, as a centred fraction of the view. A target outside it is "near the edge".
    double safe_share = 0;
    /// Seconds for which any part of a target was near the edge, or past it.
    double near_edge = 0;
    /// The smallest centred fraction of the view that contained every target throughout. Above 1, one was cut off.
    std::optional<Moment> reach{};
    /// px from a moving target to the view's edge, in its direction of travel: the mean over time, and the minimum.
    double mean_ahead = 0;
    std::optional<Moment> least_ahead{};

    // Movement is measured at the view's middle, without shake or pixel snapping. A cut does not count as movement.

    /// The total distance moved, in px.
    double travel = 0;
    /// px/s.
    std::optional<Moment> peak_speed{};
    /// How often the view turned back by more than 1 px, on either axis of the screen.
    std::uint64_t reversals = 0;
    /// The shortest time, in seconds, that the view moved one way before turning back, and when it turned.
    std::optional<Moment> quickest_reversal{};
    /// px/s^2.
    double rms_acceleration = 0;
    std::optional<Moment> peak_acceleration{};

    /// `reach` on each axis of the screen.
    Vec2 reach_by_axis{};
};

inline constexpr double default_safe_share = 0.8;

/// Makes a report frame by frame, in constant memory.
class Meter {
public:
    explicit Meter(Bounds level, double safe_share = default_safe_share) : level_(std::move(level)) {
        report_.safe_share = safe_share;
    }

    /// Call it after each `Player::play`, with the player's `view()` and `steady_view()`.
    void add(const Frame& frame, const View& seen, const View& steady);
    [[nodiscard]] Report report() const;

private:
    /// A stretch of movement one way along one axis.
    struct Run {
        /// The direction: 1, -1, or 0 before the view has moved.
        double way = 0;
        double began = 0;
        /// px that the view has come back from its farthest point, which it reached at the time `turned`.
        double back = 0;
        double turned = 0;
    };

    void add_framing(const Frame& frame, const View& view, double dt);
    void add_movement(Vec2 step, double time, double dt);
    void add_step(Run& run, double step, double time);

    Bounds level_;
    Report report_;
    double start_ = 0;
    double time_ = 0;
    /// There has been a cut since the last frame that was shown.
    bool cut_ = false;
    std::vector<Entity> targets_;
    Vec2 centre_;
    Vec2 velocity_;
    /// The step over which `velocity_` was taken; 0 if there is none.
    double last_dt_ = 0;
    std::array<Run, 2> runs_{};
    double ahead_sum_ = 0;
    double ahead_seconds_ = 0;
    double squares_sum_ = 0;
    double squares_seconds_ = 0;
};

/// Plays the whole motion through a `Meter`.
io::Result<Report> measure(const io::RigFile& file, const Motion& motion, double safe_share = default_safe_share);

} // namespace leash::playback
