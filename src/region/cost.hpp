#pragma once

#include "region/surroundings.hpp"

// What makes one place for a view's middle better than another, and the best place in a convex area.

namespace leash::detail {

/// A convex area, as a linked list of the half-planes that bound it.
struct Area {
    Side side;
    const Area* rest = nullptr;
};

/// cost = |place - wish|^2 + hold_weight (distance from place to `hold`)^2, where `hold` is the box of places that show
/// the target. It is a penalty because a strict limit would fling the view far along a nearly level wall for a tiny
/// gain.
struct Cost {
    Vec2 wish;
    Box hold;
    /// World units by which a side may be overstepped, so that a box still fits a space of exactly its size.
    double give = 0;
    double hold_weight = 400;

    [[nodiscard]] double at(Vec2 point) const {
        const Vec2 past = point - clamp(point, hold);
        // The tiny last term breaks ties the same way whatever the rounding.
        return dot(point - wish, point - wish) + hold_weight * dot(past, past) + give * dot(point, {1, 0.37});
    }

    /// The best point of the part of a side's line that is in the area, if any is.
    [[nodiscard]] std::optional<Vec2> best_on(const Side& side, const Area* area) const;
    /// The best point in the area, if there is one. The wish must be inside `hold`.
    [[nodiscard]] std::optional<Vec2> best_in(const Area* area) const;
};

} // namespace leash::detail
