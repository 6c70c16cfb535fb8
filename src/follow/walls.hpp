#pragma once

#include "follow/smoothing.hpp"

// The stages that apply the region. The keeper still decides what is finally shown.

namespace leash::detail {

/// Moves the goal into the region, so that the view eases up to a wall.
inline void confine_goal(Piece& piece) {
    Motion& motion = piece.motion;
    motion.aim = motion.goal;
    if (piece.keeper.region().open()) return;
    const ViewShape view = piece.optics.shape(piece.rig.view.size);
    // A goal that the focus drags cannot get far past a wall. One that moves by itself could, so the wall stops it.
    if (!piece.following() || piece.rig.scroll.speed != Vec2{}) {
        motion.aim = motion.goal = piece.keeper.place(view, motion.goal, {motion.goal});
        return;
    }
    const Vec2 reach = max(view.half, abs(view.axes.to_screen(motion.goal - motion.target.leader)));
    motion.aim = piece.keeper.place(view, motion.goal, {motion.target.leader, reach * (1 + 1e-9)});
}

/// Pushes the position back inside, since one that has passed a wall would be slow to come away from it. This is safe
/// only for walls along the screen's axes. Otherwise this push and a limit that pushes another way would make the
/// position creep along the wall.
inline void stop_at_walls(Piece& piece) {
    const Region& region = piece.keeper.region();
    if (region.open() || region.outline || !upright(piece.optics.axes)) return;
    const Vec2 half = piece.optics.shape(piece.rig.view.size).half_extent();
    const Vec2 closing = half * (piece.optics.zoom * piece.widening);
    keep_inside(piece.motion.walled, middles_inside(region.box, half), spanning(closing, -closing));
}

} // namespace leash::detail
