#pragma once

#include "geometry/optics.hpp"
#include "geometry/outline.hpp"

#include <optional>

namespace leash::detail {

/// A half-plane: the points p with dot(normal, p) >= least.
struct Side {
    Vec2 normal;
    double least = 0;

    /// How far inside the half-plane a point is. It is below 0 outside.
    [[nodiscard]] double clearance(Vec2 point) const { return dot(normal, point) - least; }
};

/// The positions of a box's middle at which the box overlaps a segment. This hexagon is the segment grown by the box.
struct Obstacle {
    Box box;
    /// A unit vector toward the polygon's inside, and the hexagon's extent along it.
    Vec2 normal;
    double least = 0;
    double most = 0;
    Stretch stretch{};

    /// How far a point is from the nearest side. It is below 0 outside.
    [[nodiscard]] double depth(Vec2 point) const {
        const Vec2 gaps = min(point - box.least(), box.most() - point);
        const double height = dot(normal, point);
        return std::min(std::min(gaps.x, gaps.y), std::min(height - least, most - height));
    }
    /// The six half-planes outside the hexagon.
    [[nodiscard]] std::array<Side, 6> sides() const {
        return {{{normal, most},
                 {-normal, -least},
                 {{1, 0}, box.right},
                 {{-1, 0}, -box.left},
                 {{0, 1}, box.bottom},
                 {{0, -1}, -box.top}}};
    }
};

/// An overlap no deeper than this is a touch, for a box with this half size.
inline double touch_depth(Vec2 half) { return 1e-7 * std::max(half.x, half.y); }

/// An outline as seen from a place. Points are measured from `origin` along `axes`, and boxes lie along those axes.
struct Surroundings {
    const Outline& outline;
    Vec2 origin;
    Turn axes;

    [[nodiscard]] Vec2 to_local(Vec2 world) const { return axes.to_screen(world - origin); }
    [[nodiscard]] Vec2 to_world(Vec2 local) const { return origin + axes.to_world(local); }
    [[nodiscard]] bool contains(Vec2 point) const { return outline.contains(to_world(point)); }

    /// If the box overlaps the outline, returns an obstacle that contains `middle` nearly as deeply as any does. The
    /// box overlaps the outline at every point of that obstacle, except that a wall of many points with bumps smaller
    /// than `grain` counts as solid up to its highest bump.
    [[nodiscard]] std::optional<Obstacle> obstacle(Vec2 middle, Vec2 half, double grain = 0) const;
    /// True if the box can rest against the outline on the side of the obstacle that has this normal. False where the
    /// wall goes on past the obstacle's end.
    [[nodiscard]] bool is_exposed(const Obstacle& obstacle, Vec2 side) const;
    /// If the obstacle is one edge of a notch no wider than `widest`, such as a stair's step, returns the half-plane
    /// across the notch's mouth.
    [[nodiscard]] std::optional<Side> across_notch(const Obstacle& obstacle, Vec2 half, double widest) const;
    /// How far the box can go along a unit vector before it overlaps the outline, up to `limit`.
    [[nodiscard]] double travel(Vec2 middle, Vec2 half, Vec2 way, double limit) const;
    /// As `travel`, for a point at the origin.
    [[nodiscard]] double sight(Vec2 way, double limit) const { return travel({}, Pair(limit * 1e-6), way, limit); }
    /// How far a box at the origin can move along the world's axes, up to `reach`, without overlapping a wall. It
    /// underestimates near inner corners, so that the result changes continuously as the box passes one.
    [[nodiscard]] Box clearance(Vec2 half, double reach) const;
};

} // namespace leash::detail
