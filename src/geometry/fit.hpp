#pragma once

#include "geometry/surroundings.hpp"

#include <leash/detail/polygon_state.hpp>

namespace leash::detail {

/// Where a box's middle would like to be: near `wish`, and within `hold` of the origin, which matters far more.
struct Wish {
    Vec2 middle;
    Vec2 hold;
    /// A place more than this far past `hold` is no use. With 0, the hold is a hard limit.
    double stray = 0;
};

/// The best place at which the whole box is inside the polygon. The origin must be in the polygon or on its edge.
/// The work is bounded: along a very rough wall, the place may be only a good one.
std::optional<Vec2> fit(const Surroundings& around, Vec2 half, const Wish& wish, WallHints& hints);

} // namespace leash::detail
