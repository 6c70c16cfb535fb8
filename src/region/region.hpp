#pragma once

#include "region/hold.hpp"

#include <leash/detail/state.hpp>

namespace leash::detail {

class Outline;

/// Where a view may be: a rect, an arena, a room, a square of the grid, a polygon, or everywhere.
struct Region {
    Box box = everywhere;
    /// Set, with its outline, unless the region is all of its box.
    const Polygon* polygon = nullptr;
    const Outline* outline = nullptr;

    Region() = default;
    /// The one that is in force.
    Region(const Bounds& bounds, const RegionChoice& choice);

    /// The place nearest to `wish` at which the view is inside, and keeps the hold as nearly as it can. It is
    /// continuous in all its inputs, since of a concave polygon it heeds only the walls in `near`.
    [[nodiscard]] Vec2 place(const ViewShape& view, Vec2 wish, const Hold& hold, const KeeperState& near) const;

    /// The zoom at which a view of this size in px fills the box on one axis.
    [[nodiscard]] double filling_zoom(const Axes& axes, Vec2 size) const {
        return larger(over(extent(axes, size), box.size()));
    }
};

} // namespace leash::detail
