#pragma once

#include "region/hold.hpp"
#include "region/surroundings.hpp"

#include <leash/detail/state.hpp>

// An enclosure is the space near a view in a polygon, made convex. In a convex space the best place moves continuously
// with the wish, whereas in a concave polygon it can leap.

namespace leash::detail {

/// The enclosure for a box that lies along the axes and is measured from `seed`.
Enclosure enclosure_in(const Box& box, const Axes& axes, Vec2 seed);

/// The view's best place in the enclosure. `wish` must be within the hold. Between walls that are too close for the
/// view, the place is half way.
Vec2 place_in(const Enclosure& enclosure, const ViewShape& view, Vec2 wish, const Hold& hold);

/// Adds the walls that the view meets, or comes within `margin` of, on its way from the seed to its place for `wish`.
/// Where it could pass a wall on several sides, it takes the one that leaves most room to go toward `goal`.
void add_walls(Enclosure& enclosure, const Outline& outline, const ViewShape& view, Vec2 wish, const Hold& hold,
               Vec2 goal, double margin = 0);

} // namespace leash::detail
