#pragma once

#include "region/hold.hpp"

#include <leash/rig.hpp>

// How much of a view is outside the level: the polygon, or all the rooms together.

namespace leash::detail {

/// The level has inner corners, so the straight way between two places inside it may not be.
inline bool has_corners(const Bounds& level) { return !level.rooms.empty() || !level.polygon.empty(); }

/// From 0 to 1, for a level that `has_corners`.
double share_outside(const Bounds& level, const ViewShape& view, Vec2 middle);

/// A move that keeps the hold and brings the share outside nearer to `allowed`: one step of Newton's method. It has no
/// part that goes the way of `back`.
Vec2 step_inside(const Bounds& level, const ViewShape& view, Vec2 middle, const Hold& hold, double allowed,
                 Vec2 back = {});

} // namespace leash::detail
