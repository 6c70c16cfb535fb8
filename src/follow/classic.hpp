#pragma once

#include <leash/fields.hpp>

#include "follow/follower.hpp"
#include "follow/lens.hpp"
#include "follow/pan.hpp"
#include "follow/slack.hpp"
#include "follow/smoothing.hpp"

// The only fast path. A "classic" rig has just slack, smoothing and an upright rect, which may be one room of many.
// Those have a closed form, so a step of any length is one piece.

namespace leash::detail {

/// True if every setting that the fast path does not handle is at its default, so a new stage needs no mention here.
inline bool is_classic(const Rig& rig) {
    static constexpr std::string_view known[] = {"view.",
                                                 "lens.",
                                                 "follow.start",
                                                 "follow.slack",
                                                 "follow.offset",
                                                 "follow.platform_snap",
                                                 "smoothing.",
                                                 "look_ahead.half_life",
                                                 "scroll.lock",
                                                 "scroll.one_way",
                                                 "pan.",
                                                 "bounds.rect",
                                                 "bounds.rooms",
                                                 "bounds.grid",
                                                 "bounds.leave",
                                                 "bounds.fit",
                                                 "bounds.transition",
                                                 "bounds.shake_margin",
                                                 "shake."};
    const Rig usual;
    const auto is_plain = [&](const Field& field) {
        return field.same(rig, usual) ||
               std::ranges::any_of(known, [&](auto key) { return std::string_view(field.key).starts_with(key); });
    };
    return rig.smoothing.kind != Smoothing::Kind::stepped && std::ranges::all_of(fields(), is_plain);
}

/// The room is a rect, the keeper has nothing left to do in it, and the target does not leave it on its way to
/// `middle`.
inline bool stays_in_room(const Bounds& bounds, const FollowerState& state, Vec2 middle) {
    const KeeperState& keeper = state.keeper;
    return is_box(bounds, keeper.choice) && !has_choices(keeper) && !catching_up(keeper) &&
           !leaves_room(bounds, keeper.choice, optics_of(state.now.lens), middle);
}

/// Does what `Follower::advance` would, if nothing else is going on. Otherwise it changes nothing and returns false.
inline bool follow_classically(const Rig& rig, const Plan& plan, FollowerState& state, const Entity& target,
                               double dt) {
    if (!plan.classic) return false;
    Motion& now = state.now;
    const bool calm = state.landing == Landing::none && state.change == Change::none && !sliding(state.keeper) &&
                      at_rest(now.lens) && at_rest(now.pan) &&
                      all_zero(now.lens.angle, now.lead.lead, now.lead.asked, now.lead.peek);
    const bool same_target = state.members.count == 1 && state.members.all[0].key == member_key(target, 0, 1) &&
                             (target.grounded == now.target.grounded || !rig.follow.platform_snap);
    if (dt == 0 || !calm || !same_target) return false;
    // In a long step, the target could go through another room and out again.
    if (has_doors(rig.bounds) && (dt > long_piece || !stays_in_room(rig.bounds, state, target.middle()))) return false;

    const double scale = 1 / now.lens.zoom.value;
    const Vec2 half = rig.view.size * (0.5 * scale);
    const Box middles = middles_inside(state.pose.fence, half);
    const Vec2 rate = plan.smoothing_rate;
    const bool springs = rig.smoothing.kind == Smoothing::Kind::spring;
    // A spring stays between its aims and position + velocity / rate, so only that point needs testing for a wall.
    if (springs && !middles.grown(1e-6).contains(now.walled.position + over(now.walled.velocity, rate))) return false;

    Sides slack = slack_now(rig, plan, target.grounded);
    if (rig.view.y_up) std::swap(slack.up, slack.down);
    const Box box = target.box();
    const Vec2 focus = box.middle() + now.lens.axes.to_world(rig.follow.offset * scale);
    const Vec2 goal = clamp(now.goal, slack_box(slack, scale, focus));
    const Vec2 aim = clamp(goal, middles);
    const auto chase = [&](double Vec2::* axis, const Decay& decay) {
        const Smoother smoother{springs, rate.*axis, decay};
        const double moved = (focus - now.focus).*axis;
        smoother.chase(now.aim.*axis, aim.*axis, moved, (goal - aim).*axis, now.walled.position.*axis,
                       now.walled.velocity.*axis);
        smoother.chase(now.goal.*axis, goal.*axis, moved, 0, now.open.position.*axis, now.open.velocity.*axis);
    };
    Decay decay(rate.x, dt);
    chase(&Vec2::x, decay);
    if (rate.y != rate.x) decay = {rate.y, dt};
    chase(&Vec2::y, decay);
    now.focus = focus;
    now.goal = goal;
    now.aim = aim;
    state.members.all[0].box = now.target.box = box;
    now.target.leader = box.middle();
    now.target.grounded = target.grounded;
    state.pace.gauge = gauge_of(box, 0);
    state.pace.into_piece = 0;

    // A hold reaches at least to the screen's edge, so it matters only for a target that is there.
    Vec2 centre = now.walled.position;
    if (larger(abs(centre - box.middle()) - half * 0.999) > 0) [[unlikely]] {
        const Vec2 hold = hold_in_px(rig.view.size, (now.open.position - box.middle()) * now.lens.zoom.value);
        centre = clamp(centre, Box::around(box.middle(), hold * scale));
    }
    state.pose.centre = clamp(centre, middles);
    state.pose.target = target.position;
    return true;
}

} // namespace leash::detail
