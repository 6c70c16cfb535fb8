#pragma once

#include "follow/piece.hpp"

// The dead zone: the focus drags the goal just far enough to stay inside the slack box around it.

namespace leash::detail {

/// With platform snap, a grounded target has no slack above or below, on the sides that follow at all.
inline Sides slack_now(const Rig& rig, const Plan& plan, bool grounded) {
    Sides slack = plan.slack;
    if (!rig.follow.platform_snap || !grounded) return slack;
    if (slack.up != infinity) slack.up = 0;
    if (slack.down != infinity) slack.down = 0;
    return slack;
}

/// Where the goal may be for a focus that is `at`. Both are along the screen's axes.
inline Box slack_box(const Sides& slack, double scale, Vec2 at) {
    return spanning(at - Vec2{slack.right, slack.down} * scale, at + Vec2{slack.left, slack.up} * scale);
}

/// Drifts the goal toward the focus, on the sides that follow at all.
inline void recentre(Piece& piece) {
    const Follow& settings = piece.rig.follow;
    if (settings.recentre == Vec2{}) return;
    const Turn& axes = piece.optics.axes;
    const auto drifted = [&](double Vec2::* axis, double less, double more) {
        const double goal = axes.to_screen(piece.motion.goal).*axis;
        // With platform snap only the slack moves the goal in the air.
        if (settings.recentre.*axis == 0 || (axis == &Vec2::y && settings.platform_snap)) return goal;
        const double eased = ease(goal, axes.to_screen(piece.old_focus).*axis, axes.to_screen(piece.motion.focus).*axis,
                                  piece.decay(settings.recentre.*axis));
        return (eased < goal ? less : more) == infinity ? goal : eased;
    };
    const Sides& slack = piece.plan.slack;
    put_back(axes, {drifted(&Vec2::x, slack.left, slack.right), drifted(&Vec2::y, slack.up, slack.down)},
             piece.motion.goal);
}

inline void drag_goal(Piece& piece) {
    Motion& motion = piece.motion;
    const Turn& axes = piece.optics.axes;
    const Box box = slack_box(slack_now(piece.rig, piece.plan, motion.target.grounded), piece.optics.scale,
                              axes.to_screen(motion.focus));
    put_back(axes, clamp(axes.to_screen(motion.goal), box), motion.goal);
}

} // namespace leash::detail
