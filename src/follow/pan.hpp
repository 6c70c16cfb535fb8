#pragma once

#include "follow/scroll.hpp"

// Drag, glide and edge panning, which run on unscaled time. Values are in px, and give the view's motion rather than
// the pointer's.

namespace leash::detail {

/// The speed of edge panning: none at the band's inner side, and all of it at the view's edge and beyond.
inline Vec2 edge_velocity(const Pan& settings, Vec2 size, Vec2 cursor) {
    if (settings.edge <= 0) return {};
    const auto depth = [&](double from_edge) { return clamp(1 - from_edge / settings.edge, 0, 1); };
    return Vec2{depth(size.x - cursor.x) - depth(cursor.x), depth(size.y - cursor.y) - depth(cursor.y)} *
           settings.edge_speed;
}

/// Keeps a short average of the drag's speed, so that one uneven mouse report does not decide the glide.
inline void measure_drag(PanState& pan, double dt) {
    if (!pan.held || dt < instant) return;
    pan.glide = ease(pan.glide, pan.dragged / dt, Decays(exponential_rate(Pair(0.025)), dt));
    pan.dragged = {};
}

inline bool at_rest(const PanState& pan) { return !pan.held && all_zero(pan.glide, pan.edge); }

/// The part of a move by hand that following would not undo. A camera with a target is free only on its locked axes.
inline Vec2 free_part(const Rig& rig, const Plan& plan, const Motion& motion, Vec2 px) {
    if (!motion.target.present) return rides_rail(rig, plan) ? Vec2{} : px;
    if (plan.holds_line) return {};
    return {locks(rig.scroll, Scroll::Lock::x) ? px.x : 0, locks(rig.scroll, Scroll::Lock::y) ? px.y : 0};
}

inline void pan_freely(Piece& piece) {
    PanState& pan = piece.motion.pan;
    if (at_rest(pan)) return;
    const auto moved = [&](Vec2 velocity) {
        return piece.optics.to_world(free_part(piece.rig, piece.plan, piece.motion, velocity) * piece.real_seconds);
    };
    piece.motion.goal += moved(pan.edge);
    if (pan.held) return;
    const Decay decay = piece.real_decay(piece.rig.pan.inertia);
    shove(piece, moved(pan.glide * decay.mean));
    pan.glide = length(pan.glide) < 0.01 ? Vec2{} : pan.glide * decay.kept;
}

} // namespace leash::detail
