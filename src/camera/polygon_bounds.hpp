#pragma once

#include <leash/detail/axes.hpp>
#include <leash/detail/polygon_state.hpp>
#include <leash/polygon.hpp>

namespace leash::detail {

/// Seconds: the longest piece of a step that polygon bounds take at once.
inline constexpr double polygon_piece = 1.0 / 240;

/// The end of one piece of a step, as polygon bounds need to know it.
struct PolygonPiece {
    /// The target's middle, which may be outside the polygon.
    Vec2 anchor;
    Axes axes;
    /// Half the view's size, in world units along the axes.
    Vec2 half;
    /// The piece's length. It is 0 after something has jumped, and may be long in a step of many seconds.
    double seconds;
    double transition;
};

/// Where the smoother should head, for a goal that knows nothing of the polygon.
inline Vec2 polygon_goal(const Polygon&, PolygonState&, const PolygonPiece&, Vec2 goal) { return goal; }

/// Where the view's middle is shown, for the smoother's position. A fresh state lands there without a slide.
inline Vec2 polygon_position(const Polygon&, PolygonState&, const PolygonPiece&, Vec2 position) { return position; }

inline void warp(PolygonState&, Vec2) {}

/// The space that shake and snap have: a box along the axes, relative to `centre`, that holds the view's box and adds
/// to it, by up to `reach` on each side, only what is inside the polygon.
inline Box polygon_clearance(const Polygon&, Vec2, const Axes&, Vec2 half, double) { return Box::around({}, half); }

} // namespace leash::detail
