#pragma once

#include <leash/view.hpp>

#include "support/random.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace leash::test {

/// Any zoom, size and y direction, and turned three times out of four.
inline View random_view(Random& random) {
    return {.centre = random.point(-1000, 1000),
            .zoom = random.between(0.3, 4),
            .angle = random.chance(0.25) ? 0 : random.between(-7, 7),
            .size = {random.whole(200, 800), random.whole(200, 600)},
            .y_up = random.chance(0.5)};
}

/// An upright view with its top-left on a whole pixel.
inline View snapped_view(Vec2 corner, double zoom, Vec2 size) {
    return {.centre = (corner + size * 0.5) / zoom, .zoom = zoom, .size = size, .snapped = true};
}

inline testing::AssertionResult is_near(Vec2 got, Vec2 wanted, double tolerance = 1e-9) {
    if (std::abs(got.x - wanted.x) <= tolerance && std::abs(got.y - wanted.y) <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << '(' << got.x << ", " << got.y << ") is not (" << wanted.x << ", " << wanted.y
                                       << ')';
}

} // namespace leash::test
