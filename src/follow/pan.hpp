#pragma once

#include "follow/piece.hpp"

// A free camera's drag, glide and edge panning. All is in px, and says how the view moves, not the hand.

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

inline bool at_rest(const PanState& pan) { return !pan.held && pan.glide == Vec2{} && pan.edge == Vec2{}; }

inline void pan_freely(Piece& piece) {
    PanState& pan = piece.motion.pan;
    if (at_rest(pan)) return;
    piece.motion.goal += piece.optics.to_world(pan.edge * piece.seconds);
    if (pan.held) return;
    const Decay decay = piece.decay(piece.rig.pan.inertia);
    shove(piece, piece.optics.to_world(pan.glide * (piece.seconds * decay.mean)));
    pan.glide = length(pan.glide) < 0.01 ? Vec2{} : pan.glide * decay.kept;
}

} // namespace leash::detail
