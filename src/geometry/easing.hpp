#pragma once

#include "geometry/plane.hpp"
#include "geometry/portable_math.hpp"

// The two smoothers, solved in closed form for a goal that moves in a straight line at constant speed. Solving them
// for a goal that stands still is what makes a camera's path depend on the frame rate.

namespace leash::detail {

/// Seconds. A shorter time counts as 0, since summing time steps can be off by this much.
inline constexpr double instant = 1e-9;

inline double exponential_rate(double half_life) { return half_life > instant ? ln_2 / half_life : infinity; }
inline Vec2 exponential_rate(Vec2 half_life) { return {exponential_rate(half_life.x), exponential_rate(half_life.y)}; }

/// A spring at rest is half way when (1 + x) e^-x = 1/2, at x = 1.678...
inline double spring_rate(double half_life) { return exponential_rate(half_life) * (1.6783469900166605 / ln_2); }

/// The factors of an exponential decay at a given rate over a given time.
struct Decay {
    /// rate x time
    double x = 0;
    /// e^-x
    double kept = 1;
    /// (1 - e^-x) / x: the mean of `kept` over the time.
    double mean = 1;

    Decay() = default;
    Decay(double rate, double seconds) : x(rate == infinity ? infinity : rate * seconds) {
        if (x == infinity) {
            kept = mean = 0;
        } else if (x > ln_2 / 2) {
            kept = portable_exp(-x);
            mean = (1 - kept) / x;
        } else if (x > 0) {
            mean = exp_slope(-x);
            kept = 1 - x * mean;
        }
    }
};

/// A decay for each axis.
struct Decays {
    Decay x;
    Decay y;

    Decays() = default;
    Decays(Vec2 rate, double seconds) : x(rate.x, seconds), y(rate.y == rate.x ? x : Decay(rate.y, seconds)) {}
};

/// Nearer than this counts as arrived. Easing on would end in subnormal numbers, which are slow.
inline constexpr double arrived = 1e-10;

/// Solves value' = rate (goal - value) while the goal goes from `from` to `to`.
inline double ease(double value, double from, double to, const Decay& decay) {
    if (decay.x == 0) return value;
    const double gap = (value - from) * decay.kept - (to - from) * decay.mean;
    return std::abs(gap) < arrived ? to : to + gap;
}

inline Vec2 ease(Vec2 value, Vec2 goal, const Decays& decays) {
    return {ease(value.x, goal.x, goal.x, decays.x), ease(value.y, goal.y, goal.y, decays.y)};
}

/// Solves value'' = rate^2 (goal - value) - 2 rate value' while the goal goes from `from` to `to`.
inline void spring(double& value, double& velocity, double from, double to, double rate, const Decay& decay) {
    if (decay.x == 0) return;
    double gap = 0;
    double coast = 0;
    if (decay.x != infinity) {
        const double start = value - from;
        const double push = velocity / rate;
        gap = (start + (start + push) * decay.x) * decay.kept + (to - from) * (decay.kept - 2 * decay.mean);
        coast = (push - (start + push) * decay.x) * decay.kept + (to - from) * (decay.mean - decay.kept);
    }
    const bool resting = std::abs(gap) + std::abs(coast) < arrived;
    value = resting ? to : to + gap;
    velocity = resting ? 0 : coast * rate;
}

} // namespace leash::detail
