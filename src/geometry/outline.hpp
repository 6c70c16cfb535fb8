#pragma once

#include "geometry/box_tree.hpp"

namespace leash::detail {

/// The edges of a simple polygon, in a tree of stretches. Edge i goes from corner i to corner i + 1.
class Outline {
public:
    /// How far a stretch strays to each side of its chord (Ballard's strip tree, 1981). Unlike its box, this is tight
    /// at any angle.
    struct Strip {
        /// A unit vector across the chord, toward the polygon's inside.
        Vec2 normal;
        double inward = 0;
        double outward = 0;
    };

    /// The corners of a simple polygon, of either winding, with no three in a row in line.
    explicit Outline(std::vector<Vec2> ring);

    /// The edge counts as inside.
    [[nodiscard]] bool contains(Vec2 point) const;
    /// The point itself, or else the nearest one on the edge.
    [[nodiscard]] Vec2 nearest_inside(Vec2 point) const { return contains(point) ? point : nearest_on_edge(point); }
    [[nodiscard]] Vec2 nearest_on_edge(Vec2 point) const;
    [[nodiscard]] bool convex() const { return convex_; }
    /// The polygon is an axis-aligned rectangle.
    [[nodiscard]] bool upright_rect() const { return upright_rect_; }

    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    [[nodiscard]] Vec2 corner(std::uint32_t place) const { return corners_[place]; }
    [[nodiscard]] const Strip& strip(Stretch stretch) const { return strips_[stretch.node]; }

private:
    /// The first is repeated at the end.
    std::vector<Vec2> corners_;
    BoxTree tree_;
    std::vector<Strip> strips_;
    bool convex_ = true;
    bool upright_rect_ = false;
};

} // namespace leash::detail
