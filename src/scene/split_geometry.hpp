#pragma once

#include <leash/split.hpp>

#include "camera/optics.hpp"

// Where the two views of a dynamic split go, and where the line between them is.
//
// Distances here are in half views, so that the screen is -1 to 1 on both axes. Whenever the views differ, the two
// anchors are at least 0.9 apart on the screen, and a player is within 0.25 of their anchor on each axis: 0.36 in all.
// So the line midway between the anchors has each player on their own side. And since the anchors are never close
// while the line shows, it cannot spin: players who pass through each other do so in one view.

namespace leash::detail {

/// The camera's position, or the nearest to it that is close enough to the player.
Vec2 anchor_for(const Optics<Axes>& optics, Vec2 size, Vec2 camera, Vec2 player);

/// From the first view's middle to the second's, in the world, for anchors that are `apart`. It is 0 while they are
/// near.
Vec2 view_gap(const Optics<Axes>& optics, Vec2 size, Vec2 apart);

/// Fills in the masks and the line, for anchors at these screen positions.
void divide(const std::array<Vec2, 2>& anchors, SplitView& split);

} // namespace leash::detail
