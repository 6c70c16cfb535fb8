#pragma once

#include "follow/leader.hpp"
#include "follow/smoothing.hpp"

// The hard limit on how far the view's middle trails the target.

namespace leash::detail {

/// The box and leader that `max_lag` and group fit apply to. When the targets change, these slide to the new ones.
struct Held {
    Box box;
    Vec2 leader;
    bool walled;

    Held(const TargetState& target, bool for_walled) : box(target.box), leader(target.leader), walled(for_walled) {
        if (walled && target.overtaken) return;
        box = spanning(box.least() + target.least.offset, box.most() + target.most.offset);
        leader += target.to_old_leader.offset;
    }
};

/// Keeps a position within `reach` of the middle of `held`, along the screen's axes. `reach` grows by `widening` a
/// second.
inline void tether(const Piece& piece, const Held& held, Vec2 reach, Vec2 widening, Chase& chase) {
    const Turn& axes = piece.optics.axes;
    const TargetState& target = piece.motion.target;
    const auto around = [&](const Box& box, Vec2 leader) {
        return Box::around(axes.to_screen(middle_of(piece, box, leader, held.walled)), reach);
    };
    Box limits = around(held.box, held.leader);
    // A view that is ahead on its way to new targets is not held back.
    if (target.least.left > 0) limits = hull(limits, around(target.box, target.leader));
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
    Motion& motion = piece.motion;
    tether(piece, {motion.target, true}, *max_lag * piece.optics.scale, *max_lag * piece.widening, motion.walled);
    const Vec2 open = *max_lag / motion.lens.unlimited.value;
    tether(piece, {motion.target, false}, open * piece.optics.scale, open * piece.widening, motion.open);
}

} // namespace leash::detail
