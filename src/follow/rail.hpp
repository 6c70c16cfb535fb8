#pragma once

#include "follow/piece.hpp"
#include "geometry/inlining.hpp"

namespace leash::detail {

/// From the first point to each, along the line.
std::vector<double> rail_lengths(std::span<const Vec2> points);

/// Moves the focus to the point of the rail that stands for it. It keeps to its own stretch where the line passes near
/// itself, until the target is about to leave the view, and runs along the line rather than jump. With
/// `rail.speed`, it goes on along the line whatever the target does.
LEASH_NOT_INLINED void keep_to_rail(Piece& piece);

/// The place on the rail that is nearest to a point. There must be a rail.
RailState rail_place(const Plan& plan, Vec2 point);

/// Starts afresh on a rail that is no longer where it was.
void check_rail(const Plan& plan, RailState& state);

} // namespace leash::detail
