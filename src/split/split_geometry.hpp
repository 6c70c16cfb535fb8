#pragma once

#include <leash/split.hpp>

#include "geometry/optics.hpp"

// Where the two views of a dynamic split go, and where the line between them is.
//
// Distances here are in half views, so that the screen is -1 to 1 on both axes. Whenever the views differ, the two
// anchors are at least 0.9 apart on the screen, and a player is within 0.25 of their anchor on each axis: 0.36 in all.
// So the line midway between the anchors has each player on their own side. And since the anchors are never close
// while the line shows, it cannot spin: players who pass through each other do so in one view.

namespace leash::detail {

/// The camera's position, or the nearest to it that is close enough to the player.
Vec2 anchor_for(const Optics& optics, Vec2 size, Vec2 camera, Vec2 player);

/// From the first view's middle to the second's, in the world, for anchors that are `apart`. It is 0 while they are
/// near.
Vec2 view_gap(const Optics& optics, Vec2 size, Vec2 apart);

/// Finds the line for two views that their regions have moved. It joins them if they nearly agree, and moves them as
/// far as puts each player on their own side, but not out of `middles`. In one upright rect they need no moving.
Divider put_in_order(const Optics& optics, Vec2 size, const std::array<Vec2, 2>& players, std::array<Vec2, 2> anchors,
                     const Box& middles, std::array<Vec2, 2>& views);

/// Fills in the masks and the line.
void divide(const Divider& divider, SplitView& split);

} // namespace leash::detail
