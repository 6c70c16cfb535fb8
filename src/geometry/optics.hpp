#pragma once

#include "geometry/plane.hpp"

namespace leash::detail {

/// The screen's axes, with a shortcut for the usual view, which is not rotated.
struct Turn : Axes {
    bool none = true;

    Turn() = default;
    Turn(const Axes& axes) : Axes(axes), none(axes.right == Vec2{1, 0}) {}

    [[nodiscard]] Vec2 to_screen(Vec2 world) const {
        return none ? Vec2{world.x, world.y * down.y} : Axes::to_screen(world);
    }
    [[nodiscard]] Vec2 to_world(Vec2 screen) const {
        return none ? Vec2{screen.x, screen.y * down.y} : Axes::to_world(screen);
    }
};

/// Axes that are not rotated, in a form from which the compiler can see that.
inline Turn unturned(Turn axes) {
    axes.none = true;
    return axes;
}

inline Vec2 extent(const Turn& axes, Vec2 size) {
    return axes.none ? size : extent(static_cast<const Axes&>(axes), size);
}

/// The screen's axes lie along the world's.
inline bool upright(const Turn& axes) { return axes.none || axes.right.x == 0 || axes.right.y == 0; }

/// A view's size and rotation, without its position.
struct ViewShape {
    Turn axes;
    /// Half its size, in world units along the axes.
    Vec2 half;

    /// Half the size of the upright (axis-aligned) world box around the view.
    [[nodiscard]] Vec2 half_extent() const { return extent(axes, half); }
};

/// Converts between px and world units at one zoom and angle.
struct Optics {
    Turn axes;
    double zoom;
    /// World units per px.
    double scale = 1 / zoom;

    [[nodiscard]] Vec2 to_world(Vec2 px) const { return axes.to_world(px * scale); }
    [[nodiscard]] Vec2 to_px(Vec2 world) const { return axes.to_screen(world) * zoom; }
    [[nodiscard]] ViewShape shape(Vec2 size) const { return {axes, size * (0.5 * scale)}; }
};

/// Writes a vector in screen axes back to `world`, but only if it has changed, because the round trip through rotated
/// axes is not exact.
inline void put_back(const Turn& axes, Vec2 screen, Vec2& world) {
    if (axes.none || screen != axes.to_screen(world)) world = axes.to_world(screen);
}

/// The nearest point to `point` that is within `reach` of `middle` along each of the axes.
inline Vec2 kept_within(const Turn& axes, Vec2 point, Vec2 middle, Vec2 reach) {
    put_back(axes, clamp(axes.to_screen(point), Box::around(axes.to_screen(middle), reach)), point);
    return point;
}

} // namespace leash::detail
