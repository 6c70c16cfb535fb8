#pragma once

#include "region/surroundings.hpp"

// What makes one place for a view's middle better than another, and the best place in a convex area.

namespace leash::detail {

/// A convex area: one side, and those of the area that it was cut from.
struct Area {
    Side side;
    const Area* rest = nullptr;
};

/// cost = |place - wish|^2 + hold_weight |how far place is past the hold|^2. The hold is where the target is on screen.
/// A hard hold would fling the view along a wall that is a hair off level, to gain that hair.
struct Cost {
    Vec2 wish;
    Box hold;
    /// Sides give this much, so that a box finds a place that is exactly its size.
    double give = 0;
    double hold_weight = 400;

    [[nodiscard]] double at(Vec2 point) const {
        const Vec2 past = point - clamp(point, hold);
        // The slight lean settles a tie the same way whatever the rounding.
        return dot(point - wish, point - wish) + hold_weight * dot(past, past) + give * dot(point, {1, 0.37});
    }

    /// The best point of the part of a side's line that is in the area, if any is.
    [[nodiscard]] std::optional<Vec2> best_on(const Side& side, const Area* area) const;
    /// The best point that is clear of all the sides, for a wish that is in the hold.
    [[nodiscard]] std::optional<Vec2> best_in(const Area* area) const;
};

} // namespace leash::detail
