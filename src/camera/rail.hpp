#pragma once

#include "camera/easing.hpp"

#include <leash/detail/state.hpp>

#include <span>

namespace leash::detail {

/// From the first point to each, along the line.
std::vector<double> rail_lengths(std::span<const Vec2> points);

/// A rail with its lengths. One whose ends meet is a loop.
struct RailLine {
    std::span<const Vec2> points;
    std::span<const double> lengths;
};

/// The point of the rail that stands for `focus`. It keeps to its own stretch where the line passes near itself, until
/// the focus is `sight` world units away, and runs along the line rather than jump.
Vec2 keep_to_rail(const RailLine& line, RailState& state, Vec2 focus, double sight, double rate, const Decay& decay);

} // namespace leash::detail
