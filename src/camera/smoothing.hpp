#pragma once

#include "camera/easing.hpp"
#include "camera/optics.hpp"

#include <leash/detail/state.hpp>

// The position chases the aim.

namespace leash::detail {

inline Vec2 smoothing_rate(const Smoothing& settings) {
    const Vec2 half_life = settings.tween ? Pair(ln_2 / (1000 * *settings.tween)) : settings.half_life;
    switch (settings.kind) {
    case Smoothing::Kind::exponential: return exponential_rate(half_life);
    case Smoothing::Kind::spring: return {spring_rate(half_life.x), spring_rate(half_life.y)};
    default: return {};
    }
}

/// The aim's motion along one axis through a piece: it waits, runs at constant speed, and rests.
struct Run {
    double from;
    double to;
    /// Shares of the piece.
    double waits = 0;
    double rests = 0;

    /// An aim that went less far than the focus that drags it waited for the slack to run out, or came to rest at a
    /// wall, which the goal passed by `blocked`.
    void find_bends(double focus_moved, double blocked) {
        const double lost = focus_moved - (to - from);
        if ((to - from) * lost <= 0 || std::abs(lost) < 1e-9) return;
        const double idle = lost / focus_moved;
        rests = clamp(blocked / focus_moved, 0, idle);
        waits = idle - rests;
    }
};

/// `decay` is for the whole piece.
inline void chase(Smoothing::Kind kind, double rate, const Decay& decay, const Run& run, double& position,
                  double& velocity) {
    const auto solve = [&](double from, double to, const Decay& part) {
        if (kind == Smoothing::Kind::spring) {
            spring(position, velocity, from, to, rate, part);
        } else {
            position = ease(position, from, to, part);
        }
    };
    if (run.waits + run.rests == 0) return solve(run.from, run.to, decay);
    if (run.waits > 0) solve(run.from, run.from, Decay(decay.x, run.waits));
    solve(run.from, run.to, Decay(decay.x, std::max(1 - run.waits - run.rests, 0.0)));
    if (run.rests > 0) solve(run.to, run.to, Decay(decay.x, run.rests));
}

/// One update of the stepped tween, multiplied in the order that gives the classic listing's very pixels.
inline Vec2 step_tween(double tween, double dt, Vec2 position, Vec2 aim) {
    const double ms = std::min(nearest_whole(dt * 1000), 10.0);
    const Vec2 step = tween * ms > 1 ? aim - position : (aim - position) * tween * ms;
    return position + Vec2{std::ceil(step.x), std::ceil(step.y)};
}

/// Keeps a position inside limits whose sides move at `speeds`. A spring that meets a side takes its speed.
inline void hold(Vec2& position, Vec2& velocity, const Box& limits, const Box& speeds) {
    if (position.x < limits.left) velocity.x = std::max(velocity.x, speeds.left);
    if (position.x > limits.right) velocity.x = std::min(velocity.x, speeds.right);
    if (position.y < limits.top) velocity.y = std::max(velocity.y, speeds.top);
    if (position.y > limits.bottom) velocity.y = std::min(velocity.y, speeds.bottom);
    position = clamp(position, limits);
}

/// Seconds until a spring meets one of the limits, if its velocity relative to them holds.
inline double until_held(Vec2 position, Vec2 velocity, const Box& limits) {
    const auto until = [](double at, double speed, double least, double most) {
        if (std::abs(speed) < 1e-6) return infinity;
        const double seconds = ((speed > 0 ? most : least) - at) / speed;
        // A little past the estimate, so that a spring that slows still gets there in a few tries.
        return seconds < -1e-6 ? infinity : seconds + 2e-6;
    };
    return std::min(until(position.x, velocity.x, limits.left, limits.right),
                    until(position.y, velocity.y, limits.top, limits.bottom));
}

/// How far a spring's velocity can carry it: it stays between its position, that far on, and its aims.
inline Vec2 coasting(Vec2 velocity, Vec2 rate) {
    return {velocity.x == 0 ? 0 : velocity.x / rate.x, velocity.y == 0 ? 0 : velocity.y / rate.y};
}

} // namespace leash::detail
