#pragma once

#include <leash/vec2.hpp>

namespace leash::detail {

/// The screen's right and down as unit vectors in the world.
struct Axes {
    Vec2 right{1, 0};
    Vec2 down{0, 1};

    /// Exact at quarter turns, and the same on every platform.
    static Axes at(double angle, bool y_up);

    [[nodiscard]] constexpr Vec2 to_screen(Vec2 world) const {
        return {world.x * right.x + world.y * right.y, world.x * down.x + world.y * down.y};
    }
    [[nodiscard]] constexpr Vec2 to_world(Vec2 screen) const { return right * screen.x + down * screen.y; }
};

} // namespace leash::detail
