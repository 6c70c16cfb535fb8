#pragma once

#include "cameras.hpp"

#include <string>

namespace leash::compare {

/// For each contender, a value by time. One that lacks the feature has no points.
using Curves = std::array<std::vector<Vec2>, contenders.size()>;

/// An SVG with a panel for each curve, since the peers' curves often lie on one another. The panels share a scale, but
/// for one that would flatten the rest.
std::string plot(const std::string& title, const Curves& curves);

} // namespace leash::compare
