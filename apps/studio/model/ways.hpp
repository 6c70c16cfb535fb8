#pragma once

#include <leash/rig.hpp>

namespace leash::studio {

/// The waypoints of a path that stays inside the rooms or the polygon, leaving out `from`. It is empty if no path is
/// found. `step` is roughly the width of the narrowest passage that the path can use.
std::vector<Vec2> way_inside(const Bounds& bounds, Vec2 from, Vec2 to, double step);
[[nodiscard]] bool is_inside(const Bounds& bounds, Vec2 point);

} // namespace leash::studio
