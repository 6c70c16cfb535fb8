#pragma once

#include "region/hold.hpp"

#include <leash/rig.hpp>

// How much of a view is outside the level: the polygon, or all the rooms together.

namespace leash::detail {

/// The level can have inner corners, so a straight line between two points inside it may pass outside.
inline bool has_corners(const Bounds& level) { return !level.rooms.empty() || !level.polygon.empty(); }

/// The share of the screen, 0 to 1, that is outside the level. Only for a level that `has_corners`.
double share_outside(const Bounds& level, const ViewShape& view, Vec2 middle);

/// A move, within the hold, that brings `share_outside` down toward `allowed`: one step of Newton's method. It never
/// heads in the direction of `back`.
Vec2 step_inside(const Bounds& level, const ViewShape& view, Vec2 middle, const Hold& hold, double allowed,
                 Vec2 back = {});

} // namespace leash::detail
