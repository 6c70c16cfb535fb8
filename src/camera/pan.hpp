#pragma once

#include "camera/easing.hpp"

#include <leash/detail/state.hpp>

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
inline void measure_drag(PanState& state, double dt) {
    if (!state.held || dt < instant) return;
    state.glide = ease(state.glide, state.dragged / dt, Decays(exponential_rate(Pair(0.025)), dt));
    state.dragged = {};
}

inline bool gliding(const PanState& state) { return !state.held && state.glide != Vec2{}; }

/// How far the glide goes in a piece, as it slows.
inline Vec2 glide(PanState& state, double rate, double seconds) {
    const Decay decay(rate, seconds);
    const Vec2 moved = state.glide * (seconds * decay.mean);
    state.glide = length(state.glide) < 0.01 ? Vec2{} : state.glide * decay.kept;
    return moved;
}

} // namespace leash::detail
