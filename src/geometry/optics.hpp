#pragma once

#include "geometry/plane.hpp"

namespace leash::detail {

/// The screen's axes lie along the world's.
inline bool upright(const Axes& axes) { return axes.right.x == 0 || axes.right.y == 0; }

/// A view's size and rotation, without its position.
struct ViewShape {
    Axes axes;
    /// Half its size, in world units along the axes.
    Vec2 half;

    /// Half the size of the upright (axis-aligned) world box around the view.
    [[nodiscard]] Vec2 half_extent() const { return extent(axes, half); }
};

/// Converts between px and world units at one zoom and angle.
struct Optics {
    Axes axes;
    double zoom;
    /// World units per px.
    double scale = 1 / zoom;

    [[nodiscard]] Vec2 to_world(Vec2 px) const { return axes.to_world(px * scale); }
    [[nodiscard]] Vec2 to_px(Vec2 world) const { return axes.to_screen(world) * zoom; }
    [[nodiscard]] ViewShape shape(Vec2 size) const { return {axes, size * (0.5 * scale)}; }
};

/// Writes a vector in screen axes back to `world`, but only if it has changed, because the round trip through rotated
/// axes is not exact.
inline void put_back(const Axes& axes, Vec2 screen, Vec2& world) {
    if (screen != axes.to_screen(world)) world = axes.to_world(screen);
}

/// The nearest point to `point` that is within `reach` of `middle` along each of the axes.
inline Vec2 kept_within(const Axes& axes, Vec2 point, Vec2 middle, Vec2 reach) {
    put_back(axes, clamp(axes.to_screen(point), Box::around(axes.to_screen(middle), reach)), point);
    return point;
}

} // namespace leash::detail
