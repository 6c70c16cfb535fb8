#pragma once

#include <leash/math.hpp>

#include <span>
#include <vector>

namespace leash::studio {

/// A shape's own points or, if it has none, the corners of its box, clockwise when y is down.
inline std::vector<Vec2> corners_of(const Box& box, std::span<const Vec2> own = {}) {
    if (!own.empty()) return {own.begin(), own.end()};
    const std::array corners = math::corners(box);
    return {corners.begin(), corners.end()};
}

} // namespace leash::studio
