#pragma once

#include "camera/target.hpp"

// The first half of a camera: from targets and time to `state.pose`.

namespace leash::detail {

Plan make_plan(const Rig& rig);

void advance(const Rig& rig, const Plan& plan, CameraState& state, const Sweep& sweep, double dt, double real_dt);

/// Most frames of most games need none of the checks in `advance`: all is as it was in the last, straight, step.
inline bool can_cruise(const Plan& plan, const CameraState& state, const Entity& target, double dt) {
    return plan.plain && state.cruising && dt > 0 && state.target.members[0].key == member_key(target, 0, 1) &&
           state.target.grounded == target.grounded;
}
/// `advance`, for such a frame.
void cruise(const Rig& rig, const Plan& plan, CameraState& state, const Entity& target, double dt, double real_dt);

/// Asks the next update to take up a change before time passes.
inline void unsettle(CameraState& state) {
    state.unsettled = true;
    state.cruising = false;
}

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
