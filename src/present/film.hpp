#pragma once

#include "present/shake.hpp"
#include "present/snap.hpp"

// The second half of a camera: from poses to a `View`. Nothing here feeds back into following.

namespace leash::detail {

/// The pose a share of the way from one to another, inside the fence between theirs. Zoom goes by its logarithm, and
/// the angle by `turn`.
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

/// Shows what a command has done, until the next update. If it changed the bounds, those hold between the poses too.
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

/// From 0 to 1; 1 for NaN.
inline double usable_alpha(double alpha) { return alpha < 1 ? std::max(alpha, 0.0) : 1; }

} // namespace leash::detail
