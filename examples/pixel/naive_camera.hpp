#pragma once

#include <leash/view.hpp>

#include <cmath>

namespace pixel {

/// The usual first attempt at a camera, for comparison: a lerp in each step, rounded to whole pixels for drawing.
struct NaiveCamera {
    leash::Vec2 middle{};

    void step(leash::Vec2 target) { middle += (target - middle) * 0.1; }

    [[nodiscard]] leash::View view(leash::Vec2 size) const {
        return {.centre = {std::round(middle.x), std::round(middle.y)}, .size = size};
    }
};

} // namespace pixel
