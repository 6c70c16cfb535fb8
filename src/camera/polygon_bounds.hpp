#pragma once

#include "geometry/framing.hpp"

#include <leash/detail/polygon_state.hpp>
#include <leash/rig.hpp>

// The place where a view belongs in a polygon leaps at inner corners. Two stages make one unbroken path of it. The
// first confines the goal, and turns its leaps into an eased slide that passes the smoother by. The second confines
// what is shown, and goes through what small leaps remain at a bounded speed.

namespace leash::detail {

/// Seconds. Both stages remember only what they see at ticks of their own clock, so a leap comes at the same moment at
/// any frame rate. Between ticks they answer from the last one.
inline constexpr double polygon_tick = 1.0 / 120;

/// The end of one piece of a step, as polygon bounds need to know it.
struct PolygonPiece {
    /// The target's middle, which may be outside the polygon.
    Vec2 anchor;
    ViewShape view;
    Vec2 goal;
    Vec2 aim;
    /// The piece's length. It is 0 after something has jumped, and passes a tick only in a step of many seconds.
    double seconds;
    double transition;
    /// The view at its end may be looked at. Otherwise only a tick needs to work it out.
    bool seen;
};

/// Where a piece of so many seconds must be cut, if that is before its end.
double until_polygon_tick(const PolygonState& state, double seconds);

/// Where the smoother should head, for a goal that knows nothing of the polygon. If this sets `state.leapt`, then after
/// smoothing the aim must go to `state.framed`, and the smoother's position as far.
Vec2 polygon_aim(const Polygon& polygon, PolygonState& state, const PolygonPiece& piece, Vec2 goal);

/// Eases `state.least_log` toward the least zoom in the range at which a view round the anchor fits. The piece's view
/// is the one at zoom 1.
void limit_zoom(const Polygon& polygon, PolygonState& state, const PolygonPiece& piece, Range range);

/// Hides a leap of the smoother's position.
void slide_over(PolygonState& state, Vec2 leap, double transition);

/// Where the view's middle is shown, for the smoother's position.
Vec2 polygon_position(const Polygon& polygon, PolygonState& state, const PolygonPiece& piece, Vec2 position);

/// After a warp the view lands among its new walls, with no slide.
inline void warp(PolygonState& state) { state.running = false; }

/// A view at a moment.
struct PlacedView {
    Vec2 centre;
    ViewShape shape;
};

/// The middle for a view that is drawn between two others. If they are inside and it is not, it is brought inside.
Vec2 polygon_between(const Polygon& polygon, const PlacedView& from, const PlacedView& view, const PlacedView& to);

/// The space that shake and snap have: a box along the axes, relative to the view's middle, that holds the view's box
/// and adds to it, by up to `reach` on each side, only what is inside the polygon.
Box polygon_clearance(const Polygon& polygon, const PlacedView& view, double reach);

} // namespace leash::detail
