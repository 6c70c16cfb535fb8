#pragma once

#include "camera/advance.hpp"
#include "camera/bounds.hpp"
#include "camera/polygon_bounds.hpp"
#include "camera/snap.hpp"

// What cameras' and scenes' calls share.

namespace leash::detail {

inline bool usable_time(double seconds) { return seconds >= 0 && seconds <= max_coordinate; }
inline bool usable_times(double dt, double real_dt) { return usable_time(dt) && usable_time(real_dt); }
inline bool usable_share(double share) { return share >= 0 && share <= 1; }

/// The polygon that the view keeps to. There is none during a slide, which leaves it.
inline const Polygon* polygon_shown(const Bounds& settings, const CameraState& state) {
    return state.slide.count > 0 ? nullptr : walls_in_force(settings, state.bounds, everywhere).polygon;
}

/// Moves all that a camera remembers of the world.
inline void warp(CameraState& state, Vec2 delta) {
    state.warped += delta;
    shove(state.chain, delta);
    state.chain.focus += delta;
    state.chain.shown += delta;
    state.pose.centre += delta;
    state.pose.target += delta;
    state.slide.middles = state.slide.middles.moved(delta);
    state.rail = {};
    unsettle(state);
    warp(state.target, delta);
    warp(state.bounds.polygon);
    warp(state.film.before, delta);
    warp(state.film.after, delta);
}

/// Gives up the move that is under way.
inline void stop(CameraState& state) {
    state.chain.goal = state.chain.aim = state.chain.position;
    state.chain.velocity = {};
    unsettle(state);
}

} // namespace leash::detail
