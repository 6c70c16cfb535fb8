#pragma once

#include "geometry/inlining.hpp"
#include "region/hold.hpp"

#include <leash/detail/state.hpp>

namespace leash::detail {

class Outline;

/// Seconds: the view starts round a corner or through a door this long before the target would leave the screen.
inline constexpr double foresight = 0.12;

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
    [[nodiscard]] Vec2 place(const ViewShape& view, Vec2 wish, const Hold& hold, const KeeperState& near) const {
        wish = hold.on(view.axes, wish);
        if (outline) return place_in_polygon(view, wish, hold, near);
        const Vec2 nearest = clamp(wish, middles_inside(box, view.half_extent()));
        if (upright(view.axes) || nearest == wish || hold.reach.x == infinity) return nearest;
        return place_turned(view, wish, hold);
    }

    [[nodiscard]] bool contains(Vec2 point) const;
    /// Where a target will soon be, which is short of any wall that it is heading for.
    [[nodiscard]] Vec2 foresee(Vec2 target, Vec2 velocity) const;
    /// The nearest place to `wish`, in the whole region, at which the view is inside and keeps the hold.
    [[nodiscard]] std::optional<Vec2> keeping(const ViewShape& view, Vec2 wish, const Hold& hold) const;

private:
    [[nodiscard]] LEASH_NOT_INLINED Vec2 place_in_polygon(const ViewShape& view, Vec2 wish, const Hold& hold,
                                                          const KeeperState& near) const;
    [[nodiscard]] LEASH_NOT_INLINED Vec2 place_turned(const ViewShape& view, Vec2 wish, const Hold& hold) const;
};

/// The zoom at which a view of this size in px fills the box on one axis.
inline double filling_zoom(const Box& box, const Axes& axes, Vec2 size) {
    return larger(over(extent(axes, size), box.size()));
}

/// How far a view may zoom out in a region that it fills at `filling`. `usual` is the zoom that `Bounds::Fit::limit`
/// never goes closer than.
inline double least_zoom_for(const Rig& rig, double filling, double usual) {
    const Bounds::Fit fit = rig.bounds.fit;
    const double least = fit == Bounds::Fit::cover   ? std::min(filling, max_zoom)
                         : fit == Bounds::Fit::limit ? std::min(filling, usual)
                                                     : 0;
    const auto& range = rig.group.zoom_range;
    return range ? std::max(least, clamp(filling, range->least, range->most)) : least;
}

} // namespace leash::detail
