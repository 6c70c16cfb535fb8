#pragma once

#include "geometry/plane.hpp"

namespace leash::detail {

/// False for a box that is empty, inverted or NaN.
inline bool has_area(const Box& box) { return box.left < box.right && box.top < box.bottom; }
/// What both cover. It has no area if they do not overlap, and keeps a NaN of `a`.
inline Box common(const Box& a, const Box& b) { return spanning(max(a.least(), b.least()), min(a.most(), b.most())); }

inline Vec2 over(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
inline Vec2 rounded_down(Vec2 v) { return {std::floor(v.x), std::floor(v.y)}; }
inline Vec2 rounded(Vec2 v) { return {nearest_whole(v.x), nearest_whole(v.y)}; }

/// The size of the box along the axes that holds an upright box of this size.
inline Vec2 screen_extent(const Axes& axes, Vec2 size) {
    return {dot(abs(axes.right), size), dot(abs(axes.down), size)};
}

} // namespace leash::detail
