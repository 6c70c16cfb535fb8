#pragma once

#include <leash/view.hpp>

namespace leash::detail {

inline constexpr double degrees_per_radian = 57.29577951308232;

/// How far the world appears turned on the screen, clockwise.
inline double clockwise_degrees(const View& view) {
    return (view.y_up ? view.angle : -view.angle) * degrees_per_radian;
}

} // namespace leash::detail
