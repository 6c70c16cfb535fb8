#pragma once

#include "region/cost.hpp"

namespace leash::detail {

/// The place nearest to `wish` at which a box of this half size is wholly inside the polygon. Points are measured from
/// the origin of `around`, which must be in the polygon or on its edge. Staying within `hold` of the origin matters far
/// more than the wish, and the search need go no more than `stray` beyond that. The work is bounded, so along a very
/// rough wall the place may be good but not the best.
std::optional<Vec2> fit(const Surroundings& around, Vec2 half, Vec2 wish, Vec2 hold, double stray);

} // namespace leash::detail
