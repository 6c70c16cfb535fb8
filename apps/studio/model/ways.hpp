#pragma once

#include <leash/rig.hpp>

namespace leash::studio {

/// The corners of a way that keeps inside the rooms or the polygon, without its start. It is empty if none is found.
/// `step` is about the narrowest passage that it takes.
std::vector<Vec2> way_inside(const Bounds& bounds, Vec2 from, Vec2 to, double step);
[[nodiscard]] bool is_inside(const Bounds& bounds, Vec2 point);

} // namespace leash::studio
