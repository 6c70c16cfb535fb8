#pragma once

#include "region/cost.hpp"

namespace leash::detail {

/// The place nearest to `wish` at which the whole box is inside the polygon. The origin must be in the polygon or on
/// its edge. Being within `hold` of the origin matters far more than the wish, and a place more than `stray` past that
/// is no use. The work is bounded: along a very rough wall, the place may be only a good one.
std::optional<Vec2> fit(const Surroundings& around, Vec2 half, Vec2 wish, Vec2 hold, double stray);

} // namespace leash::detail
