#pragma once

#include "geometry/outline.hpp"

#include <optional>

namespace leash::detail {

/// Where a box's middle is when the box overlaps a segment: the segment grown by the box. It is a hexagon.
struct Obstacle {
    Box box;
    /// A unit vector toward the polygon's inside, and the hexagon's extent along it.
    Vec2 normal;
    double least = 0;
    double most = 0;
    /// The stretch that makes it.
    std::uint32_t node = 0;

    /// How far a point is from the nearest side. It is below 0 outside.
    [[nodiscard]] double depth(Vec2 point) const {
        const Vec2 gaps = min(point - box.least(), box.most() - point);
        const double height = dot(normal, point);
        return std::min(std::min(gaps.x, gaps.y), std::min(height - least, most - height));
    }
};

/// An overlap no deeper than this is a touch, for a box with this half size.
inline double touch_depth(Vec2 half) { return 1e-7 * std::max(half.x, half.y); }

/// An outline as seen from a place. Points are measured from `origin` along `axes`, and boxes lie along those axes.
struct Surroundings {
    const Outline& outline;
    Vec2 origin;
    Axes axes;

    [[nodiscard]] Vec2 to_local(Vec2 world) const { return axes.to_screen(world - origin); }
    [[nodiscard]] Vec2 to_world(Vec2 local) const { return origin + axes.to_world(local); }
    [[nodiscard]] bool contains(Vec2 point) const { return outline.contains(to_world(point)); }

    /// If the box overlaps the outline: an obstacle that holds its middle, nearly as deep as any does. The box overlaps
    /// the outline wherever in that obstacle its middle is.
    [[nodiscard]] std::optional<Obstacle> obstacle(Vec2 middle, Vec2 half) const;
    /// The obstacle that a node of the outline's tree makes. Any number gives a true one.
    [[nodiscard]] Obstacle obstacle_at(std::uint32_t node, Vec2 half) const;
    /// How far the box can go along a unit vector before it overlaps the outline, up to `limit`.
    [[nodiscard]] double travel(Vec2 middle, Vec2 half, Vec2 way, double limit) const;
};

} // namespace leash::detail
