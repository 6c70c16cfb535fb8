#pragma once

#include "follow/piece.hpp"

// Axis lock, one-way scrolling and auto-scroll all work by making the dead zone infinite on a side, so that the focus
// never drags the goal that way.

namespace leash::detail {

inline bool locks(const Scroll& settings, Scroll::Lock axis) {
    return settings.lock == axis || settings.lock == Scroll::Lock::both;
}

/// Where a cut puts the goal: on the focus, but at `start` on a locked axis.
inline Vec2 cut_goal(const Scroll& settings, const Turn& axes, Vec2 focus, Vec2 start) {
    const auto reach = [&](Scroll::Lock axis) { return locks(settings, axis) ? 0 : infinity; };
    return kept_within(axes, focus, start, {reach(Scroll::Lock::x), reach(Scroll::Lock::y)});
}

inline Sides loosened(Sides slack, const Scroll& settings) {
    using Lock = Scroll::Lock;
    using Way = Scroll::Way;
    const auto loosen = [&](double& side, Lock lock, double speed, Way way, Way back) {
        if (locks(settings, lock) || settings.one_way == back || (speed != 0 && settings.one_way != way))
            side = infinity;
    };
    loosen(slack.left, Lock::x, settings.speed.x, Way::left, Way::right);
    loosen(slack.right, Lock::x, settings.speed.x, Way::right, Way::left);
    loosen(slack.up, Lock::y, settings.speed.y, Way::up, Way::down);
    loosen(slack.down, Lock::y, settings.speed.y, Way::down, Way::up);
    return slack;
}

inline void auto_scroll(Piece& piece) {
    const Vec2 speed = piece.rig.scroll.speed;
    Vec2& goal = piece.motion.goal;
    if (speed != Vec2{}) goal += piece.optics.to_world(speed * piece.seconds);
    if (piece.plan.holds_line)
        goal = cut_goal(piece.rig.scroll, piece.optics.axes, goal, piece.rig.follow.start.value_or(goal));
}

} // namespace leash::detail
