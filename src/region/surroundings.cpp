#include "region/surroundings.hpp"

#include "geometry/inlining.hpp"

namespace leash::detail {
namespace {

/// A stretch of the outline grown by a box, as an outer and an inner bound on the obstacle that it makes.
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
        const Vec2 turned = extent(around_.axes, own);
        return {Box::around(around_.axes.to_screen(box.least() - around_.origin + own), turned + half_), normal_,
                chord_ - strip_.outward - reach_, chord_ + strip_.inward + reach_, stretch_};
    }

    /// The box certainly overlaps the stretch if its middle is in this, since it then spans the whole strip between the
    /// stretch's ends. So a long, smooth wall is a single obstacle until the box is nearly clear of it. For one edge it
    /// is exact.
    [[nodiscard]] Obstacle inner() const {
        const Vec2 to = around_.to_local(around_.outline.corner(stretch_.end));
        return {spanning(min(from_, to) - half_, max(from_, to) + half_), normal_, chord_ + strip_.inward - reach_,
                chord_ - strip_.outward + reach_, stretch_};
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

std::optional<Obstacle> deepest_obstacle(const Surroundings& around, Vec2 middle, Vec2 half, double grain) {
    const Outline& outline = around.outline;
    const double touch = touch_depth(half);
    const Box bounds = Box::around(around.to_world(middle), extent(around.axes, half));
    std::optional<Obstacle> deepest;
    double depth = touch;
    // The search minimises, so depths are negated. It passes over what cannot be much deeper than the deepest so far.
    double limit = -touch;
    const auto least = [&](Stretch stretch) {
        if (!bounds.overlaps(outline.tree().box(stretch))) return 0.0;
        const Grown grown(around, half, stretch);
        const Obstacle outer = grown.outer();
        const double most = outer.depth(middle);
        if (-most >= limit) return 0.0;
        const Outline::Strip& strip = outline.strip(stretch);
        const bool solid = stretch.end - stretch.first >= 8 && strip.inward + strip.outward < grain &&
                           larger(outline.tree().box(stretch).size()) < 16 * grain;
        const Obstacle certain = solid ? outer : grown.inner();
        if (const double found = certain.depth(middle); found > depth) {
            deepest = certain;
            depth = found;
            limit = -2 * found;
        }
        return solid ? 0 : -most;
    };
    outline.tree().search(limit, least, [](std::uint32_t) {});
    return deepest;
}

double free_distance(const Surroundings& around, Vec2 middle, Vec2 half, Vec2 way, double limit) {
    const double touch = touch_depth(half);
    const Box path = hull(Box::at(around.to_world(middle), {}), Box::at(around.to_world(middle + way * limit), {}));
    const Box bounds = path.grown(extent(around.axes, half));
    const auto least = [&](Stretch stretch) {
        if (!bounds.overlaps(around.outline.tree().box(stretch))) return infinity;
        const Grown grown(around, half, stretch);
        const double soonest = stretch.single() ? 0 : entry(grown.outer(), middle, way, touch);
        if (soonest < limit) limit = std::min(limit, entry(grown.inner(), middle, way, touch));
        return stretch.single() ? infinity : soonest;
    };
    around.outline.tree().search(limit, least, [](std::uint32_t) {});
    return limit;
}

} // namespace

// For a view that is not rotated, the compiler makes a copy of each search without the arithmetic of rotation.

LEASH_INLINE_CALLS std::optional<Obstacle> Surroundings::obstacle(Vec2 middle, Vec2 half, double grain) const {
    return axes.none ? deepest_obstacle({outline, origin, unturned(axes)}, middle, half, grain)
                     : deepest_obstacle(*this, middle, half, grain);
}

LEASH_INLINE_CALLS double Surroundings::travel(Vec2 middle, Vec2 half, Vec2 way, double limit) const {
    return axes.none ? free_distance({outline, origin, unturned(axes)}, middle, half, way, limit)
                     : free_distance(*this, middle, half, way, limit);
}

bool Surroundings::is_exposed(const Obstacle& obstacle, Vec2 side) const {
    if (std::abs(cross(side, obstacle.normal)) < 1e-9) return dot(side, obstacle.normal) > 0;
    const auto height = [&](std::uint32_t corner) { return dot(side, to_local(outline.corner(corner))); };
    const auto [node, first, end] = obstacle.stretch;
    const std::uint32_t corners = outline.tree().root().end;
    const double beyond = height(first) > height(end) ? height((first + corners - 1) % corners) - height(first)
                                                      : height((end + 1) % corners) - height(end);
    return beyond < 1e-9 * obstacle.box.size().x;
}

std::optional<Side> Surroundings::across_notch(const Obstacle& obstacle, Vec2 half, double widest) const {
    const std::uint32_t corners = outline.tree().root().end;
    for (const std::uint32_t bottom : {obstacle.stretch.first, obstacle.stretch.end}) {
        const auto corner = [&](std::uint32_t place) {
            return outline.corner((bottom + 2 * corners + place - 2) % corners);
        };
        const auto bends_in = [&](std::uint32_t at) {
            return cross(corner(at) - corner(at - 1), corner(at + 1) - corner(at)) < 0;
        };
        const Vec2 span = corner(3) - corner(1);
        if (!obstacle.stretch.single() || length(span) > widest || !bends_in(1) || bends_in(2) || !bends_in(3))
            continue;
        const Vec2 normal = axes.to_screen(Vec2{-span.y, span.x} / length(span));
        return Side{normal, dot(normal, to_local(corner(1))) + dot(abs(normal), half)};
    }
    return {};
}

Box Surroundings::clearance(Vec2 half, double reach) const {
    Box moves = Box::around({}, Pair(reach));
    outline.tree().walk([&](Stretch stretch) {
        const Obstacle obstacle = Grown(*this, half, stretch).outer();
        const double gap = -obstacle.depth({});
        if (gap > 1.5 * reach) return false;
        if (!stretch.single()) return true;
        // Staying clear of the side with the widest gap would be enough. For continuity the other sides limit the move
        // too, but more loosely the narrower their gap is.
        for (const Side& side : obstacle.sides()) {
            const Vec2 away = axes.to_world(side.normal);
            const double most = std::max(-side.least, 0.0) / dot(abs(away), {1, 1}) + 2 * (gap + side.least);
            if (away.x > 1e-9) moves.left = std::max(moves.left, -most);
            if (away.y > 1e-9) moves.top = std::max(moves.top, -most);
            if (away.x < -1e-9) moves.right = std::min(moves.right, most);
            if (away.y < -1e-9) moves.bottom = std::min(moves.bottom, most);
        }
        return false;
    });
    return moves;
}

} // namespace leash::detail
