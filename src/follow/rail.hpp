#pragma once

#include "follow/piece.hpp"
#include "geometry/inlining.hpp"

namespace leash::detail {

/// The distance along the line from the first point to each point.
std::vector<double> rail_lengths(std::span<const Vec2> points);

/// Moves the focus to a near point of the rail. Where the rail passes close to itself, the focus keeps to its current
/// stretch until the target is about to leave the view, and then runs along the rail rather than jump. With
/// `rail.speed`, it travels the rail whatever the target does.
LEASH_NOT_INLINED void keep_to_rail(const Rig& rig, const Plan& plan, double seconds, double scale, Motion& motion);

inline void follow_rail(Piece& piece) {
    if (!piece.plan.lists.rail.items.empty())
        keep_to_rail(piece.rig, piece.plan, piece.seconds, piece.optics.scale, piece.motion);
}

/// The place on the rail that is nearest to a point. There must be a rail.
RailState rail_place(const Plan& plan, Vec2 point);

/// Resets the state if a new rig has moved or removed the rail.
void check_rail(const Plan& plan, RailState& state);

} // namespace leash::detail
