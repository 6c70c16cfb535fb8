#pragma once

#include "geometry/box_tree.hpp"

namespace leash::detail {

/// The edges of a simple polygon, indexed. Edge i goes from corner i to corner i + 1, and the inside is on the side
/// where cross(edge, point - corner) is above 0.
class Outline {
public:
    /// The corners of a simple polygon, of either winding, with no three in a row in line.
    explicit Outline(std::vector<Vec2> ring);

    /// The edge counts as inside.
    [[nodiscard]] bool contains(Vec2 point) const;

private:
    /// The first is repeated at the end.
    std::vector<Vec2> corners_;
    BoxTree tree_;
};

} // namespace leash::detail
