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

/// The views begin to part when the anchors are this far apart.
inline constexpr double parting = 0.9;

/// A player's *anchor* stands for them in the split. It is their camera's position, clamped to stay near them.
Vec2 anchor_for(const Optics& optics, Vec2 size, Vec2 camera, Vec2 player);

/// The world offset from the first view's centre to the second's, given the offset between the anchors. It is 0 while
/// the anchors are near.
Vec2 view_gap(const Optics& optics, Vec2 size, Vec2 apart);

/// The two views, as placed in their regions, and their players. Points are in the world.
struct Placement {
    Optics optics;
    Vec2 size;
    std::array<Vec2, 2> players;
    std::array<Vec2, 2> anchors;
    std::array<Vec2, 2> views;
    /// Where the views will be when their slides end.
    std::array<Vec2, 2> heading;
    /// Set if both views are bounded by one rect. Pushes never take them outside it.
    std::optional<Box> rect;

    /// Moves the anchors onto the players as they come close, where anchors no longer tell who is on which side.
    void draw_in_anchors();
    /// Makes the line vertical or horizontal where walls bring the players close on screen. Otherwise lets it turn.
    void choose(Bearing& bearing, bool at_once) const;
    /// Pushes the views just far enough to put each player on their own side, and returns the dividing line.
    Divider put_in_order(const Bearing& bearing);

    [[nodiscard]] Vec2 in_halves(Vec2 world) const { return over(optics.to_px(world), size * 0.5); }
    [[nodiscard]] Vec2 apart() const { return in_halves(anchors[1] - anchors[0]); }
    [[nodiscard]] Vec2 normal(const Bearing& bearing) const;
    [[nodiscard]] std::optional<Vec2> best_axis(const Bearing& bearing, bool at_once) const;
};

void pass(Bearing& bearing, double seconds);

/// Fills in the masks and the line.
void divide(const Divider& divider, SplitView& split);

} // namespace leash::detail
