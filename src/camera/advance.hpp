#pragma once

#include "camera/target.hpp"

// The first half of a camera: from targets and time to `state.pose`.

namespace leash::detail {

Plan make_plan(const Rig& rig);

void advance(const Rig& rig, const Plan& plan, CameraState& state, const Sweep& sweep, double dt);

/// Runs the stages with no time passing, so that a command takes effect.
void settle(const Rig& rig, const Plan& plan, CameraState& state);

/// Takes up new bounds, hiding the jump with a slide.
void change_bounds(const Rig& rig, const Plan& plan, CameraState& state, const BoundsState& bounds, double seconds);

/// Brings the pose inside the bounds and leaves the stages to the next update. A game that moves its origin changes the
/// bounds and warps, in either order, and in between the two do not match.
void reframe(const Rig& rig, const Plan& plan, CameraState& state);

/// Moves the view by a world distance, past the smoother.
inline void shove(Chain& chain, Vec2 by) {
    chain.goal += by;
    chain.aim += by;
    chain.position += by;
}

} // namespace leash::detail
