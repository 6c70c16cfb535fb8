#pragma once

#include "follow/leader.hpp"

// Look-ahead. One lead eases toward the sum of three wishes: velocity, facing and `set_lead`. All is in px along the
// screen's axes.

namespace leash::detail {

/// Counts the px that the target went, and turns it once they pass the threshold.
inline void face(double& facing, double& slip, double threshold, double moved) {
    slip += moved;
    if (slip * facing > 0) slip = 0;
    if (slip * moved <= 0 || std::abs(slip) < threshold - 1e-9) return;
    facing = std::copysign(1.0, slip);
    slip = 0;
}

/// Puts the focus on the target, with the offset and the lead. A turn changes the lead from the next piece on.
inline void lead_target(Piece& piece) {
    const LookAhead& settings = piece.rig.look_ahead;
    LeadState& state = piece.motion.lead;
    const Vec2 velocity = piece.optics.to_px(piece.velocity);
    const Vec2 by_velocity =
        clamp(times(velocity, settings.time), Box::around({}, settings.max.value_or(max_coordinate)));
    const Vec2 wanted = by_velocity + times(state.facing, settings.facing) + state.asked;
    // With no time passing there is no velocity to go by.
    const bool known = piece.seconds > 0 || settings.time == Vec2{};
    if (known && state.lead != wanted) state.lead = ease(state.lead, wanted, piece.decays(settings.half_life));
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (settings.facing.*axis != 0)
            face(state.facing.*axis, state.slip.*axis, settings.threshold.*axis, velocity.*axis * piece.seconds);
    }
    const TargetState& target = piece.motion.target;
    piece.motion.focus =
        middle_of(piece, target.box, target.leader) + piece.optics.to_world(piece.rig.follow.offset + state.lead);
}

} // namespace leash::detail
