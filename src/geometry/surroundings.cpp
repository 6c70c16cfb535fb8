#include "geometry/surroundings.hpp"

namespace leash::detail {
namespace {

/// The obstacles that a stretch of the outline is to a box.
class Grown {
public:
    Grown(const Surroundings& around, Vec2 half, Stretch stretch)
        : around_(around), strip_(around.outline.strip(stretch)), stretch_(stretch), half_(half),
          from_(around.to_local(around.outline.corner(stretch.first))), normal_(around.axes.to_screen(strip_.normal)),
          chord_(dot(normal_, from_)), reach_(dot(abs(normal_), half)) {}

    /// The box overlaps the stretch only if its middle is in this.
    [[nodiscard]] Obstacle outer() const {
        const Box& box = around_.outline.tree().box(stretch_);
        const Vec2 own = box.size() * 0.5;
        const Vec2 turned{dot(abs(around_.axes.right), own), dot(abs(around_.axes.down), own)};
        return {Box::around(around_.axes.to_screen(box.least() - around_.origin + own), turned + half_), normal_,
                chord_ - strip_.outward - reach_, chord_ + strip_.inward + reach_, stretch_.node};
    }

    /// The box overlaps the stretch if its middle is in this, since it then lies across the whole strip, between the
    /// stretch's ends. So a long, smooth wall is one obstacle until the box is near its place. For an edge it is exact.
    [[nodiscard]] Obstacle inner() const {
        const Vec2 to = around_.to_local(around_.outline.corner(stretch_.end));
        return {spanning(min(from_, to) - half_, max(from_, to) + half_), normal_, chord_ + strip_.inward - reach_,
                chord_ - strip_.outward + reach_, stretch_.node};
    }

private:
    const Surroundings& around_;
    const Outline::Strip& strip_;
    Stretch stretch_;
    Vec2 half_;
    Vec2 from_;
    Vec2 normal_;
    double chord_;
    double reach_;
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
    if (enters < leaves) return enters;
    return infinity;
}

} // namespace

Obstacle Surroundings::obstacle_at(std::uint32_t node, Vec2 half) const {
    return Grown(*this, half, outline.tree().stretch(node)).inner();
}

std::optional<Obstacle> Surroundings::obstacle(Vec2 middle, Vec2 half) const {
    const double touch = touch_depth(half);
    const Box bounds = Box::around(to_world(middle), extent(axes, half));
    std::optional<Obstacle> deepest;
    double depth = touch;
    // The search minimises, so depths are negated. It passes over what cannot be much deeper than the deepest so far.
    double limit = -touch;
    const auto least = [&](Stretch stretch) {
        if (!bounds.overlaps(outline.tree().box(stretch))) return 0.0;
        const Grown grown(*this, half, stretch);
        const double most = grown.outer().depth(middle);
        if (-most >= limit) return 0.0;
        const Obstacle certain = grown.inner();
        if (const double found = certain.depth(middle); found > depth) {
            deepest = certain;
            depth = found;
            limit = -2 * found;
        }
        return -most;
    };
    outline.tree().search(limit, least, [](std::uint32_t) {});
    return deepest;
}

double Surroundings::travel(Vec2 middle, Vec2 half, Vec2 way, double limit) const {
    const double touch = touch_depth(half);
    const Box path = hull(Box::at(to_world(middle), {}), Box::at(to_world(middle + way * limit), {}));
    const Box bounds = path.grown(extent(axes, half));
    const auto least = [&](Stretch stretch) {
        if (!bounds.overlaps(outline.tree().box(stretch))) return infinity;
        const Grown grown(*this, half, stretch);
        limit = std::min(limit, entry(grown.inner(), middle, way, touch));
        return stretch.single() ? infinity : entry(grown.outer(), middle, way, touch);
    };
    outline.tree().search(limit, least, [](std::uint32_t) {});
    return limit;
}

} // namespace leash::detail
