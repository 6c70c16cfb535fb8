#pragma once

#include "geometry/inlining.hpp"

#include <leash/detail/state.hpp>
#include <leash/view.hpp>

// Whole-pixel views that do not shimmer.
//
// Rounding the view's top-left corner and the target separately makes a followed target flicker between two pixels. So
// while the camera moves with its target, the corner is the target's rounded position less a whole number of px, the
// gap. Otherwise the corner is simply rounded. It never steps against the camera's motion, so the last corner must be
// remembered.
//
// Only an update writes that memory, into the film's two frames. A view between them depends only on those and on
// alpha, and never steps back as alpha grows, so any number of views, at any times, agree with each other.

namespace leash::detail {

/// Fills in the frame's snap for its pose, carrying on from `before` if there is one.
LEASH_NOT_INLINED void snap_frame(Vec2 size, const Film::Frame* before, Film::Frame& frame);

/// The snapped corner of the film's latest pose, which a command may have changed since the last update.
Vec2 latest_corner(Vec2 size, const Film& film);

/// The snapped corner, for a pose between the film's two.
Vec2 corner_between(Vec2 size, const Film& film, const Pose& pose);

/// Moves a view, which may be shaken, onto whole px, within the limits `moves`. `corner` is the steady pose's snapped
/// corner.
void snap_view(const Pose& steady, Vec2 corner, const Box& moves, View& view);

/// Moves the frame's memory of whole pixels.
void warp_snap(Film::Frame& frame, Vec2 delta);

} // namespace leash::detail
