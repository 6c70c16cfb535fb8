#include "geometry/surroundings.hpp"

namespace leash::detail {
namespace {

/// Makes the obstacles that stretches of an outline are to a box.
struct Grower {
    const Surroundings& around;
    Vec2 half;

    /// The box overlaps the stretch only if its middle is in this.
    [[nodiscard]] Obstacle outer(Stretch stretch) const {
        const Outline::Strip& strip = around.outline.strip(stretch);
        const Box& box = around.outline.tree().box(stretch);
        const Vec2 size = box.size();
        const Vec2 turned{dot(abs(around.axes.right), size), dot(abs(around.axes.down), size)};
        const Vec2 middle = (around.to_local(box.least()) + around.to_local(box.most())) * 0.5;
        return grown(stretch, Box::around(middle, turned * 0.5), strip.outward, strip.inward);
    }

    /// The box overlaps the stretch if its middle is in this, since it then lies across the whole strip, between the
    /// stretch's ends. So a long, smooth wall is one obstacle until the box is near its place. For an edge it is exact.
    [[nodiscard]] Obstacle inner(Stretch stretch) const {
        const Outline::Strip& strip = around.outline.strip(stretch);
        const Vec2 from = around.to_local(around.outline.corner(stretch.first));
        const Vec2 to = around.to_local(around.outline.corner(stretch.end));
        return grown(stretch, spanning(min(from, to), max(from, to)), -strip.inward, -strip.outward);
    }

    [[nodiscard]] Obstacle grown(Stretch stretch, const Box& box, double outward, double inward) const {
        const Vec2 across = around.outline.strip(stretch).normal;
        const double chord = dot(across, around.outline.corner(stretch.first) - around.origin);
        const Vec2 normal = around.axes.to_screen(across);
        const double reach = dot(abs(normal), half);
        return {box.grown(half), normal, chord - outward - reach, chord + inward + reach};
    }
};

/// How far a point goes along `way` before it is in the obstacle, or infinity if it only ever touches it.
double entry(const Obstacle& obstacle, Vec2 point, Vec2 way, double touch) {
    double enters = 0;
    double leaves = infinity;
    const auto between = [&](double least, double most, double at, double speed) {
        if (std::abs(speed) < 1e-9) {
            if (at < least + touch || at > most - touch) leaves = 0;
            return;
        }
        enters = std::max(enters, ((speed > 0 ? least : most) - at) / speed);
        leaves = std::min(leaves, ((speed > 0 ? most - touch : least + touch) - at) / speed);
    };
    between(obstacle.box.left, obstacle.box.right, point.x, way.x);
    between(obstacle.box.top, obstacle.box.bottom, point.y, way.y);
    between(obstacle.least, obstacle.most, dot(obstacle.normal, point), dot(obstacle.normal, way));
    return enters < leaves ? enters : infinity;
}

} // namespace

std::optional<Obstacle> Surroundings::obstacle(Vec2 middle, Vec2 half) const {
    const Grower grower{*this, half};
    const double touch = touch_depth(half);
    const Box bounds = Box::around(to_world(middle), extent(axes, half));
    std::optional<Obstacle> deepest;
    double depth = touch;
    // The search minimises, so depths are negated. It passes over what cannot be much deeper than the deepest so far.
    double limit = -touch;
    const auto least = [&](Stretch stretch) {
        if (!bounds.overlaps(outline.tree().box(stretch))) return 0.0;
        const double most = grower.outer(stretch).depth(middle);
        if (most <= depth) return 0.0;
        const Obstacle certain = grower.inner(stretch);
        if (const double found = certain.depth(middle); found > depth) {
            deepest = certain;
            depth = found;
            limit = -1.5 * found;
        }
        return -most;
    };
    outline.tree().search(limit, least, [](std::uint32_t) {});
    return deepest;
}

double Surroundings::travel(Vec2 middle, Vec2 half, Vec2 way, double limit) const {
    const Grower grower{*this, half};
    const double touch = touch_depth(half);
    const Box path = hull(Box::at(to_world(middle), {}), Box::at(to_world(middle + way * limit), {}));
    const Box bounds = path.grown(extent(axes, half));
    const auto least = [&](Stretch stretch) {
        if (!bounds.overlaps(outline.tree().box(stretch))) return infinity;
        if (stretch.single()) limit = std::min(limit, entry(grower.inner(stretch), middle, way, touch));
        return stretch.single() ? infinity : entry(grower.outer(stretch), middle, way, touch);
    };
    outline.tree().search(limit, least, [](std::uint32_t) {});
    return limit;
}

} // namespace leash::detail
