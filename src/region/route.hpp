#pragma once

#include "geometry/optics.hpp"

#include <leash/detail/state.hpp>

// Finds a way round the level's corners, for a blend or a long slide.

namespace leash::detail {

/// The route has no points if the straight line stays inside the level, or if no way is wide enough for the view.
Route find_route(const Bounds& level, const ViewShape& view, Vec2 from, Vec2 to);

/// The point a share of the way along the route, with its corners rounded. `from` and `to` replace its end points.
Vec2 along(const Route& route, Vec2 from, Vec2 to, double share);

inline void warp(Route& route, Vec2 delta) {
    for (std::uint32_t i = 0; i < route.count; ++i) route.points[i] += delta;
}

} // namespace leash::detail
