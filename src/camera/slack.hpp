#pragma once

#include "camera/easing.hpp"
#include "camera/optics.hpp"

#include <leash/rig.hpp>

// The dead zone: the focus drags the goal just far enough to stay inside the slack box around it.

namespace leash::detail {

/// Platform snap: no slack above or below, on the sides that follow at all.
inline Sides on_platform(Sides slack) {
    if (slack.up != infinity) slack.up = 0;
    if (slack.down != infinity) slack.down = 0;
    return slack;
}

void drag_goal(const Sides& slack, const auto& optics, Vec2 focus, Vec2& goal) {
    const Vec2 at = optics.axes.to_screen(focus);
    const Box box =
        spanning(at - Vec2{slack.right, slack.down} * optics.scale, at + Vec2{slack.left, slack.up} * optics.scale);
    put_back(optics.axes, clamp(optics.axes.to_screen(goal), box), goal);
}

/// Drifts the goal toward a focus that goes from `from` to `to`, on the sides that follow at all.
void recentre(const Sides& slack, const auto& axes, Vec2 from, Vec2 to, const Decays& decays, Vec2& goal) {
    const auto drift = [](double value, double start, double end, const Decay& decay, double less, double more) {
        const double eased = ease(value, start, end, decay);
        return (eased < value ? less : more) == infinity ? value : eased;
    };
    const Vec2 at = axes.to_screen(goal);
    from = axes.to_screen(from);
    to = axes.to_screen(to);
    put_back(axes,
             {drift(at.x, from.x, to.x, decays.x, slack.left, slack.right),
              drift(at.y, from.y, to.y, decays.y, slack.up, slack.down)},
             goal);
}

} // namespace leash::detail
