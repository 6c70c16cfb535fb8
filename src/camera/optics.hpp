#pragma once

#include "geometry/plane.hpp"

namespace leash::detail {

/// How px lie in the world at one moment: all that a stage knows of the lens.
struct Optics {
    Axes axes;
    /// World units per px.
    double scale = 1;

    [[nodiscard]] Vec2 to_world(Vec2 px) const { return axes.to_world(px * scale); }
    [[nodiscard]] Vec2 to_px(Vec2 world) const { return axes.to_screen(world) / scale; }
    /// The screen's axes lie along the world's.
    [[nodiscard]] bool upright() const { return axes.right.x == 0 || axes.right.y == 0; }
    /// Half the upright world box around a view of this size.
    [[nodiscard]] Vec2 half_extent(Vec2 size) const { return extent(axes, size * (0.5 * scale)); }
};

/// Lets `change` work on a world vector along the screen's axes. The round trip through turned axes is not exact, so a
/// vector that is left alone is not written back.
template <class Change>
void along(const Axes& axes, Vec2& world, Change change) {
    const Vec2 before = axes.to_screen(world);
    Vec2 after = before;
    change(after);
    if (after != before) world = axes.to_world(after);
}

} // namespace leash::detail
