#pragma once

#include "geometry/plane.hpp"

// Worlds that repeat. The camera never sees a seam: it is warped to the target's copy, and sees the nearest copy of
// everything else.

namespace leash::detail {

/// The whole periods to add to `value` to bring it nearest to `near`. A period of 0 does not repeat.
inline double laps(double value, double near, double period) {
    return period > 0 ? nearest_whole((near - value) / period) * period : 0;
}
inline Vec2 laps(Vec2 point, Vec2 near, Vec2 wrap) {
    return {laps(point.x, near.x, wrap.x), laps(point.y, near.y, wrap.y)};
}

/// The bounds, without walls across an axis that repeats.
inline Box opened(const Box& bounds, Vec2 wrap) {
    const Box& x = wrap.x > 0 ? everywhere : bounds;
    const Box& y = wrap.y > 0 ? everywhere : bounds;
    return {x.left, y.top, x.right, y.bottom};
}

} // namespace leash::detail
