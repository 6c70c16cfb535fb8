#pragma once

#include "camera/easing.hpp"

#include <leash/detail/state.hpp>

// Look-ahead. One lead eases toward the sum of three wishes: velocity, facing and `set_lead`. Velocities are px a
// second along the screen's axes.

namespace leash::detail {

inline void ease_lead(const LookAhead& settings, LeadState& state, Vec2 velocity, const Decays& decays) {
    const Vec2 cap = settings.max.value_or(max_coordinate);
    const Vec2 by_velocity = clamp(times(velocity, settings.time), Box::around({}, cap));
    state.lead = ease(state.lead, by_velocity + times(state.facing, settings.facing) + state.asked, decays);
}

/// Counts the px that the target went. True if that turned it.
inline bool face(double& facing, double& slip, double threshold, double moved) {
    slip += moved;
    if (slip * facing > 0) slip = 0;
    if (slip * moved <= 0 || std::abs(slip) < threshold - 1e-9) return false;
    facing = std::copysign(1.0, slip);
    slip = 0;
    return true;
}

inline bool face(const LookAhead& settings, LeadState& state, Vec2 moved) {
    const bool x = settings.facing.x != 0 && face(state.facing.x, state.slip.x, settings.threshold.x, moved.x);
    const bool y = settings.facing.y != 0 && face(state.facing.y, state.slip.y, settings.threshold.y, moved.y);
    return x || y;
}

} // namespace leash::detail
