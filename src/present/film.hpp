#pragma once

#include "present/shake.hpp"
#include "present/snap.hpp"

// The second half of a camera. A film keeps the last two poses and turns them into a `View`. Nothing here feeds back
// into following.

namespace leash::detail {

/// Interpolates two poses and their fences, and keeps the result inside that fence. Zoom is interpolated in its
/// logarithm, and `turn` is the whole change of angle.
Pose mix(const Screen& screen, const Pose& from, const Pose& to, double turn, double share);

/// Adds the pose that an update ended on.
inline void record(const Screen& screen, Film& film, const Pose& pose, const RegionChoice& choice) {
    film.choice = choice;
    film.before = film.after;
    film.latest = film.after.pose = pose;
    if (film.refenced) film.before.pose.fence = pose.fence;
    if (screen.snap) snap_frame(screen.size, film.fresh ? nullptr : &film.before, film.after);
    if (film.fresh) film.before = film.after;
    film.fresh = film.refenced = false;
}

/// Shows a command's effect until the next update. If it changed the bounds, the new ones apply to interpolated views
/// too.
inline void retouch(const Screen& screen, Film& film, const Pose& pose, const RegionChoice& choice) {
    film.choice = choice;
    film.latest = pose;
    film.refenced = pose.fence != film.after.pose.fence;
    if (!film.fresh) return;
    record(screen, film, pose, choice);
    film.fresh = true;
}

void warp(Film& film, Vec2 delta);

/// All that a view is made from.
struct Exposure {
    const Screen& screen;
    Vec2 wrap;
    const Film& film;
    const Bounds& bounds;
    Jolt jolt;
};

inline View view_of(const Screen& screen, Vec2 wrap, const Pose& pose) {
    return {pose.centre, pose.zoom, pose.angle, screen.size,
            screen.y_up, wrap,      {},         {pose.angle, screen.y_up, pose.axes},
            screen.snap};
}

/// Interpolates, then shakes, confines and snaps.
View present(const Exposure& exposure, double alpha);

/// Clamps alpha to 0 to 1. NaN becomes 1.
inline double usable_alpha(double alpha) { return alpha < 1 ? std::max(alpha, 0.0) : 1; }

} // namespace leash::detail
