#pragma once

#include "region/hold.hpp"
#include "region/surroundings.hpp"

#include <leash/detail/state.hpp>

// The space near a view in a polygon, made convex. The best place in a convex space moves continuously with what is
// wished for, which the best place in a concave polygon does not.

namespace leash::detail {

/// The space inside a box that lies along the axes and is measured from `seed`.
Enclosure enclosure_in(const Box& box, const Axes& axes, Vec2 seed);

/// The best place for a wish that is in the hold. Between walls too close for the view, it is half way.
Vec2 place_in(const Enclosure& enclosure, const ViewShape& view, Vec2 wish, const Hold& hold);

/// Adds the walls that the view meets on its way from the seed to its place for `wish`, or comes within `margin` of.
/// Of the ways to be clear of a wall, it takes the one that leaves most room for going toward `goal`.
void add_walls(Enclosure& enclosure, const Outline& outline, const ViewShape& view, Vec2 wish, const Hold& hold,
               Vec2 goal, double margin = 0);

} // namespace leash::detail
