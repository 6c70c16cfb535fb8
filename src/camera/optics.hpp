#pragma once

#include "geometry/plane.hpp"

namespace leash::detail {

/// `Axes` at angle 0, which cost nothing to apply. The stages take either kind.
struct Unturned {
    /// -1 when the world's y points up.
    double down;

    Unturned(const Axes& axes) : down(axes.down.y) {}
    [[nodiscard]] Vec2 to_screen(Vec2 world) const { return {world.x, world.y * down}; }
    [[nodiscard]] Vec2 to_world(Vec2 screen) const { return to_screen(screen); }
};

inline Vec2 extent(Unturned, Vec2 size) { return size; }

/// The screen's axes lie along the world's.
inline bool upright(const Axes& axes) { return axes.right.x == 0 || axes.right.y == 0; }
inline bool upright(Unturned) { return true; }

/// How px lie in the world at one moment: all that a stage knows of the lens.
template <class AnyAxes>
struct Optics {
    AnyAxes axes;
    double zoom;
    /// World units per px.
    double scale = 1 / zoom;

    [[nodiscard]] Vec2 to_world(Vec2 px) const { return axes.to_world(px * scale); }
    [[nodiscard]] Vec2 to_px(Vec2 world) const { return axes.to_screen(world) * zoom; }
    /// Half the upright world box around a view of this size.
    [[nodiscard]] Vec2 half_extent(Vec2 size) const { return extent(axes, size * (0.5 * scale)); }
};

/// Stores a vector that was worked on along the screen's axes. The round trip through turned axes is not exact, so one
/// that was left alone is not written back.
inline void put_back(const Axes& axes, Vec2 screen, Vec2& world) {
    if (screen != axes.to_screen(world)) world = axes.to_world(screen);
}
inline void put_back(Unturned axes, Vec2 screen, Vec2& world) { world = axes.to_world(screen); }

} // namespace leash::detail
