#pragma once

#include "follow/group_fit.hpp"
#include "follow/walls.hpp"
#include "region/slide.hpp"

// The view reaches a new target or member by the rig's own smoothing. So that the limits (`max_lag` and group fit) do
// not jerk it there, they apply meanwhile to a box that slides from the old targets to the new more slowly than the
// view.

namespace leash::detail {

/// Starts the limits' slide from the `old` targets to the new ones.
inline void welcome(const Rig& rig, const Plan& plan, const TargetState& old, Motion& motion) {
    if (!rig.follow.max_lag && !rig.group.zoom_range) return;
    // The stepped tween has no rate. It closes at most 10 ms' share of the gap in a frame, which may be 30 ms.
    const Vec2 rate =
        rig.smoothing.kind == Smoothing::Kind::stepped ? Pair(*rig.smoothing.tween * 300) : plan.smoothing_rate;
    const double half_life = rig.smoothing.tween ? ln_2 / smaller(rate) : larger(rig.smoothing.half_life);
    TargetState& target = motion.target;
    const Held held(old, false);
    const Vec2 way = abs(motion.lens.axes.to_screen(target.box.middle() - held.box.middle()));
    const double capped =
        rig.follow.max_speed == Vec2{} ? 0 : larger(over(way, speed_limit(rig.follow, 1 / motion.lens.zoom.value)));
    const double seconds =
        std::min(6 * std::max(half_life, rig.group.zoom_range ? rig.lens.half_life : 0) + 1.5 * capped, max_coordinate);
    target.overtaken = false;
    restart(target.least, held.box.least() - target.box.least(), seconds);
    restart(target.most, held.box.most() - target.box.most(), seconds);
    restart(target.to_old_leader, held.leader - target.leader, seconds);
}

inline void approach_newcomers(Piece& piece) {
    TargetState& target = piece.motion.target;
    if (target.least.left == 0) return;
    for (Slide<Vec2>* slide : {&target.least, &target.most, &target.to_old_leader}) fade(*slide, piece.seconds);
}

inline void keep_limits(Piece& piece) {
    shift_to_group(piece);
    limit_lag(piece);
    stop_at_walls(piece);
    open_to_group(piece);
}

/// Ends the slide early if applying the limits to the new targets themselves would move nothing.
LEASH_NOT_INLINED inline void meet_newcomers(const Rig& rig, const Plan& plan, const Keeper& keeper, Motion& motion) {
    Motion met = motion;
    met.target.least = met.target.most = met.target.to_old_leader = {};
    Piece trial{rig, plan, keeper, met};
    keep_limits(trial);
    if (met.walled.position == motion.walled.position && met.open.position == motion.open.position &&
        met.lens.opening.value == motion.lens.opening.value)
        motion.target = met.target;
}

} // namespace leash::detail
