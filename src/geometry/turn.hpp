#pragma once

#include <leash/vec2.hpp>

namespace leash::detail {

/// The sign of cross(b - a, c - a), without rounding error: 0 only if the three points are in line.
int turn(Vec2 a, Vec2 b, Vec2 c);

} // namespace leash::detail
