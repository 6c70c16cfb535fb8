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

/// The camera's position, or the nearest to it that is close enough to the player.
Vec2 anchor_for(const Optics& optics, Vec2 size, Vec2 camera, Vec2 player);

/// From the first view's middle to the second's, in the world, for anchors that are `apart`. It is 0 while they are
/// near.
Vec2 view_gap(const Optics& optics, Vec2 size, Vec2 apart);

/// Two views that their regions have placed, and their players, in the world.
struct Placement {
    Optics optics;
    Vec2 size;
    std::array<Vec2, 2> players;
    std::array<Vec2, 2> anchors;
    std::array<Vec2, 2> views;
    /// Where those are sliding to.
    std::array<Vec2, 2> heading;
    /// Set if both keep to one rect, which they then never leave.
    std::optional<Box> rect;

    /// Near each other the players themselves must be told apart, and their anchors are no guide.
    void draw_in_anchors();
    /// Sets the line upright or level where walls bring the players near each other on the screen, and else frees it.
    void choose(Bearing& bearing, bool at_once) const;
    /// Moves the views as far as puts each player on their own side, and gives the line.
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
