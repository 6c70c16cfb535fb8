#pragma once

#include "geometry/outline.hpp"

#include <optional>
#include <string>

namespace leash::detail {

/// What the copies of a `Polygon` share.
class PolygonIndex {
public:
    explicit PolygonIndex(std::vector<Vec2> given);

    std::vector<Vec2> points;
    Box box;
    std::string problem;
    /// Absent if there is a problem.
    std::optional<Outline> outline;
};

} // namespace leash::detail
