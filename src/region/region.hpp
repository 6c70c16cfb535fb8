#pragma once

#include "geometry/inlining.hpp"
#include "region/hold.hpp"
#include "region/room_choice.hpp"

#include <leash/detail/state.hpp>

namespace leash::detail {

class Outline;

/// Seconds: the view starts round a corner or through a door this long before the target would leave the screen.
inline constexpr double foresight = 0.12;

/// Where a view may be: a rect, an arena, a room, a square of the grid, a polygon, or everywhere.
struct Region {
    Box box = everywhere;
    /// Both are null if the region is just its box.
    const Polygon* polygon = nullptr;
    const Outline* outline = nullptr;

    Region() = default;
    /// The region that `choice` selects.
    Region(const Bounds& bounds, const RegionChoice& choice)
        : box(choice.arena    ? *choice.arena
              : choice.bridge ? *choice.bridge
                              : choice.box) {
        const Room* room = chosen_room(bounds, choice);
        const Polygon& shape = room ? room->polygon : bounds.polygon;
        if (!choice.arena && !shape.empty()) take_outline(shape);
    }

    /// The position nearest to `wish` at which the view is inside and keeps the hold as nearly as it can. It is
    /// continuous in all its inputs, because in a concave polygon it uses only the walls in `near.enclosure`.
    [[nodiscard]] Vec2 place(const ViewShape& view, Vec2 wish, const Hold& hold, const KeeperState& near) const {
        wish = hold.on(view.axes, wish);
        if (outline) return place_in_polygon(view, wish, hold, near);
        const Vec2 nearest = clamp(wish, middles_inside(box, view.half_extent()));
        if (upright(view.axes) || nearest == wish || hold.reach.x == infinity) return nearest;
        return place_turned(view, wish, hold);
    }

    /// It has no walls at all.
    [[nodiscard]] bool open() const { return box == everywhere; }
    [[nodiscard]] bool contains(Vec2 point) const;
    /// Where a target will be in `foresight` seconds, stopping short of any wall in its way.
    [[nodiscard]] Vec2 foresee(Vec2 target, Vec2 velocity) const;
    /// The nearest place to `wish`, in the whole region, at which the view is inside and keeps the hold.
    [[nodiscard]] std::optional<Vec2> keeping(const ViewShape& view, Vec2 wish, const Hold& hold) const;

private:
    void take_outline(const Polygon& shape);
    [[nodiscard]] LEASH_NOT_INLINED Vec2 place_in_polygon(const ViewShape& view, Vec2 wish, const Hold& hold,
                                                          const KeeperState& near) const;
    [[nodiscard]] LEASH_NOT_INLINED Vec2 place_turned(const ViewShape& view, Vec2 wish, const Hold& hold) const;
};

/// The zoom at which a view of this size in px fills the box on one axis.
inline double filling_zoom(const Box& box, const Axes& axes, Vec2 size) {
    return larger(over(extent(axes, size), box.size()));
}

/// The least zoom allowed in a region that the view fills at zoom `filling`. `Bounds::Fit::limit` never forces the zoom
/// above `usual`.
inline double least_zoom_for(const Rig& rig, double filling, double usual) {
    const Bounds::Fit fit = rig.bounds.fit;
    const double least = fit == Bounds::Fit::cover   ? std::min(filling, max_zoom)
                         : fit == Bounds::Fit::limit ? std::min(filling, usual)
                                                     : 0;
    const auto& range = rig.group.zoom_range;
    return range ? std::max(least, clamp(filling, range->least, range->most)) : least;
}

} // namespace leash::detail
