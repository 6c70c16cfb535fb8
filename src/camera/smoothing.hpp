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

inline void chase_straight(bool springs, double rate, const Decay& decay, double from, double to, double& position,
                           double& velocity) {
    if (springs) {
        spring(position, velocity, from, to, rate, decay);
    } else {
        position = ease(position, from, to, decay);
    }
}

/// `decay` is for the whole piece.
inline void chase(bool springs, double rate, const Decay& decay, const Run& run, double& position, double& velocity) {
    if (run.waits + run.rests == 0) return chase_straight(springs, rate, decay, run.from, run.to, position, velocity);
    const auto leg = [&](double from, double to, double share) {
        if (share > 0) chase_straight(springs, rate, Decay(decay.x, share), from, to, position, velocity);
    };
    leg(run.from, run.from, run.waits);
    leg(run.from, run.to, 1 - run.waits - run.rests);
    leg(run.to, run.to, run.rests);
}

/// One update of the stepped tween, multiplied in the order that gives the classic listing's very pixels.
inline Vec2 step_tween(double tween, double dt, Vec2 position, Vec2 aim) {
    const double ms = std::min(nearest_whole(dt * 1000), 10.0);
    const Vec2 step = tween * ms > 1 ? aim - position : (aim - position) * tween * ms;
    return position + Vec2{std::ceil(step.x), std::ceil(step.y)};
}

/// Keeps a position inside limits whose sides move at `speeds`. A spring that meets a side takes its speed. Returns a
/// bit for each side that held it.
inline std::uint32_t hold(Vec2& position, Vec2& velocity, const Box& limits, const Box& speeds) {
    std::uint32_t sides = 0;
    const auto on_axis = [&](double& at, double& speed, Range range, Range range_speed, std::uint32_t bit) {
        if (at < range.least) {
            sides |= at < range.least - arrived ? bit : 0;
            at = range.least;
            speed = std::max(speed, range_speed.least);
        }
        if (at > range.most) {
            sides |= at > range.most + arrived ? bit * 2 : 0;
            at = range.most;
            speed = std::min(speed, range_speed.most);
        }
    };
    on_axis(position.x, velocity.x, {limits.left, limits.right}, {speeds.left, speeds.right}, 1);
    on_axis(position.y, velocity.y, {limits.top, limits.bottom}, {speeds.top, speeds.bottom}, 4);
    return sides;
}

/// Keeps the position within `reach` of the targets' middle, along the screen's axes. `reach` grows at `widening`.
std::uint32_t tether(const auto& axes, const TargetState& target, Vec2 reach, Vec2 widening, Chain& chain) {
    Vec2 position = axes.to_screen(chain.position);
    Vec2 velocity = axes.to_screen(chain.velocity);
    const std::uint32_t sides = hold(position, velocity, Box::around(axes.to_screen(target.box.middle()), reach),
                                     Box::around(axes.to_screen(target.velocity), widening));
    put_back(axes, position, chain.position);
    put_back(axes, velocity, chain.velocity);
    return sides;
}

/// How far a spring's velocity can carry it: it stays between its position, that far on, and its aims.
inline Vec2 coasting(Vec2 velocity, Vec2 rate) {
    return {velocity.x == 0 ? 0 : velocity.x / rate.x, velocity.y == 0 ? 0 : velocity.y / rate.y};
}

} // namespace leash::detail
