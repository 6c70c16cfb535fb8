#pragma once

#include "follow/group_fit.hpp"
#include "region/slide.hpp"

// A new target or member is reached by the rig's own easing. Until the view has met it, `max_lag` and group fit hold a
// box that slides there more slowly than that.

namespace leash::detail {

/// The limits held `old` until now.
inline void welcome(const Rig& rig, const Plan& plan, const Box& old, TargetState& target) {
    if (!rig.follow.max_lag && !rig.group.zoom_range) return;
    // The stepped tween has no rate. It closes at most 10 ms' share of the gap in a frame, which may be 30 ms.
    const Vec2 rate =
        rig.smoothing.kind == Smoothing::Kind::stepped ? Pair(*rig.smoothing.tween * 300) : plan.smoothing_rate;
    const double half_life = rig.smoothing.tween ? ln_2 / smaller(rate) : larger(rig.smoothing.half_life);
    const double seconds =
        std::min(6 * std::max(half_life, rig.group.zoom_range ? rig.lens.half_life : 0), max_coordinate);
    target.overtaken = false;
    restart(target.least, old.least() - target.box.least(), seconds);
    restart(target.most, old.most() - target.box.most(), seconds);
}

inline void approach_newcomers(Piece& piece) {
    fade(piece.motion.target.least, piece.seconds);
    fade(piece.motion.target.most, piece.seconds);
}

/// Lets the limits take hold, if that would move nothing.
inline void meet_newcomers(Piece& piece) {
    Motion& motion = piece.motion;
    if (motion.target.least.left == 0) return;
    const Vec2 half_size = extent(piece.optics.axes, motion.target.box.size()) * (0.5 * piece.optics.zoom);
    const Vec2 placed = piece.keeper.place(piece.optics.shape(piece.rig.view.size), motion.walled.position);
    for (const Vec2 position : {placed, motion.walled.position, motion.open.position}) {
        const Vec2 away = abs(piece.optics.to_px(position - piece.target()));
        if (piece.rig.follow.max_lag && larger(away - *piece.rig.follow.max_lag) > 0) return;
        if (piece.rig.group.zoom_range && larger(away + half_size - usable_half(piece.rig.view)) > 0) return;
    }
    motion.target.least = motion.target.most = {};
}

} // namespace leash::detail
