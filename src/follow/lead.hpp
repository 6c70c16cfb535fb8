#pragma once

#include "follow/leader.hpp"

// Look-ahead. The focus's lead eases toward the sum of a lead by velocity and a lead by facing. The "peek" of
// `set_lead` moves the view itself, so that neither the dead zone nor a wall absorbs any of it. Distances are px along
// the screen's axes.

namespace leash::detail {

/// Adds up in `slip` the px that the target moves against its facing, and flips the facing at the threshold.
inline void face(double& facing, double& slip, double threshold, double moved) {
    slip += moved;
    if (slip * facing > 0) slip = 0;
    if (slip * moved <= 0 || std::abs(slip) < threshold - 1e-9) return;
    facing = std::copysign(1.0, slip);
    slip = 0;
}

inline Vec2 lead_by_velocity(const LookAhead& settings, Vec2 velocity) {
    const Sides& time = settings.time;
    const Sides most = settings.max.value_or(max_coordinate);
    const auto lead = [](double speed, double least, double less, double more) {
        return std::abs(speed) < least ? 0 : speed * (speed < 0 ? less : more);
    };
    return clamp({lead(velocity.x, settings.min_speed.x, time.left, time.right),
                  lead(velocity.y, settings.min_speed.y, time.up, time.down)},
                 Box{-most.left, -most.up, most.right, most.down});
}

/// The target has stopped falling. With `platform_snap` or a vertical `min_speed`, its speed tells that without
/// `grounded`.
inline bool stopped_falling(const Piece& piece, double falling) {
    const Rig& rig = piece.rig;
    return rig.look_ahead.time.down > 0 && piece.seconds > 0 && falling < 1 &&
           (piece.motion.target.grounded || rig.follow.platform_snap || rig.look_ahead.min_speed.y > 0);
}

/// Cuts the downward lead to `least` at once. The goal moves too, or the dead zone would leave it behind. Smoothing
/// hides the leap.
inline void drop_lead(Piece& piece, double least) {
    Motion& motion = piece.motion;
    const double dropped = motion.lead.lead.y - least;
    if (dropped <= 0 || piece.plan.smoothing_rate.y == infinity) return;
    motion.lead.lead.y = least;
    if (piece.plan.slack.up == infinity) return;
    const double ahead = piece.optics.to_px(motion.goal - motion.focus).y + dropped;
    motion.goal -= piece.optics.to_world({0, clamp(ahead, 0, dropped)});
}

/// Puts the focus on the target, with the offset and the lead. A turn changes the lead from the next piece on.
inline void lead_target(Piece& piece) {
    const LookAhead& settings = piece.rig.look_ahead;
    LeadState& state = piece.motion.lead;
    const Vec2 velocity = piece.optics.to_px(piece.velocity);
    const Vec2 by_facing = times(state.facing, settings.facing);
    const Vec2 wanted = lead_by_velocity(settings, velocity) + by_facing;
    if (stopped_falling(piece, velocity.y)) drop_lead(piece, std::max({wanted.y, by_facing.y, 0.0}));
    // With no time passing there is no velocity to go by.
    const bool known = piece.seconds > 0 || settings.time == Sides{};
    const auto lead_along = [&](double Vec2::* axis) {
        double& lead = state.lead.*axis;
        if (known && lead != wanted.*axis)
            lead = ease(lead, wanted.*axis, wanted.*axis, piece.decay(settings.half_life.*axis));
        if (settings.facing.*axis != 0)
            face(state.facing.*axis, state.slip.*axis, settings.threshold.*axis, velocity.*axis * piece.seconds);
    };
    lead_along(&Vec2::x);
    lead_along(&Vec2::y);
    const TargetState& target = piece.motion.target;
    piece.motion.focus =
        middle_of(piece, target.box, target.leader) + piece.optics.to_world(piece.rig.follow.offset + state.lead);
}

inline void ease_peek(const LookAhead& settings, double real_seconds, LeadState& state) {
    if (state.peek != state.asked)
        state.peek = ease(state.peek, state.asked, Decays(exponential_rate(settings.half_life), real_seconds));
}

} // namespace leash::detail
