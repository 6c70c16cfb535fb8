#pragma once

#include "camera/shake.hpp"
#include "camera/snap.hpp"

// The second half of a camera: from poses to a `View`. Nothing here feeds back into `advance`.

namespace leash::detail {

/// The pose a share of the way from one to another, inside the fence between theirs. Zoom goes by its logarithm, and
/// the angle by `turn`.
Pose mix(const Screen& screen, const Pose& from, const Pose& to, double turn, double share);

/// Adds the pose that an update ended on. A `fresh` film is not interpolated into.
inline void record(const Screen& screen, Film& film, const Pose& pose, bool fresh) {
    film.before = film.after;
    film.after.pose = pose;
    if (screen.snap) snap_frame(screen.size, fresh ? nullptr : &film.before, film.after);
    if (fresh) film.before = film.after;
}

/// All that a view is made from.
struct Exposure {
    const Screen& screen;
    Vec2 wrap;
    const Film& film;
    /// The latest pose: the film's, unless a command has changed it since.
    const Pose& pose;
    /// The polygon in force, or null.
    const Polygon* polygon;
    Jolt jolt;
};

inline View steady_view(const Screen& screen, Vec2 wrap, const Pose& pose) {
    return {pose.centre, pose.zoom, pose.angle, screen.size,
            screen.y_up, wrap,      {},         {pose.angle, screen.y_up, pose.axes},
            screen.snap};
}

/// Interpolates, then shakes, confines and snaps.
View present(const Exposure& exposure, double alpha);

/// From 0 to 1; 1 for NaN.
inline double usable_alpha(double alpha) { return alpha < 1 ? std::max(alpha, 0.0) : 1; }

} // namespace leash::detail
