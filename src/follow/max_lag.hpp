#pragma once

#include "follow/smoothing.hpp"

// The hard limit on how far the view's middle trails the target.

namespace leash::detail {

/// The box that the limits hold. It is the one around the targets, but goes to new ones gently.
inline Box held_box(const TargetState& target, bool walled) {
    if (walled && target.overtaken) return target.box;
    return spanning(target.box.least() + target.least.offset, target.box.most() + target.most.offset);
}

/// Keeps a position within `reach` of that box's middle, along the screen's axes. `reach` grows at `widening`.
inline void tether(const Piece& piece, Vec2 reach, Vec2 widening, Chase& chase) {
    const Axes& axes = piece.optics.axes;
    const TargetState& target = piece.motion.target;
    const Box limits = Box::around(axes.to_screen(held_box(target, &chase == &piece.motion.walled).middle()), reach);
    Chase along{axes.to_screen(chase.position), axes.to_screen(chase.velocity)};
    if (limits.contains(along.position)) return;
    const Vec2 velocity = piece.velocity + (target.least.velocity + target.most.velocity) * 0.5;
    keep_inside(along, limits, Box::around(axes.to_screen(velocity), widening));
    put_back(axes, along.position, chase.position);
    put_back(axes, along.velocity, chase.velocity);
}

inline void limit_lag(Piece& piece) {
    const auto& max_lag = piece.rig.follow.max_lag;
    if (!max_lag) return;
    for (Chase* chase : {&piece.motion.walled, &piece.motion.open})
        tether(piece, *max_lag * piece.optics.scale, *max_lag * piece.widening, *chase);
}

} // namespace leash::detail
