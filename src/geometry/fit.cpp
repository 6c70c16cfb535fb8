#include "geometry/fit.hpp"

#include <span>

// Branch and bound. The cost is convex, so over a convex cell it has one least point. If the box overlaps the outline
// there, the obstacle's six sides cut the rest of the cell into smaller ones, which are searched cheapest first. Each
// one's least point is on the side that made it, so finding it is a search along a line.

namespace leash::detail {
namespace {

/// cost = |middle - wish|^2 + hold_weight |how far middle is past the hold|^2. A hard hold would fling the box along a
/// wall that is a hair off level, to gain that hair.
constexpr double hold_weight = 400;
constexpr int most_cells = 96;

/// The points p with dot(normal, p) >= least.
struct Side {
    Vec2 normal;
    double least;
};

/// A convex cell: one side, and those of the cell that it was cut from.
struct Cell {
    Side side;
    const Cell* rest;
};

/// Finds obstacles among those already met, and only then in the outline's tree. Leaves those that it used as hints.
class Obstacles {
public:
    Obstacles(const Surroundings& around, Vec2 half, WallHints& hints)
        : around_(around), half_(half), hints_(hints), count_(std::min(hints.count, WallHints::capacity)) {
        for (std::uint32_t i = 0; i < count_; ++i) known_[i] = around.obstacle_at(hints.nodes[i], half);
        hints.count = 0;
    }

    std::optional<Obstacle> at(Vec2 point) {
        std::optional<Obstacle> deepest;
        double depth = touch_depth(half_);
        for (const Obstacle& known : std::span(known_.data(), count_)) {
            const double found = known.depth(point);
            if (found <= depth) continue;
            deepest = known;
            depth = found;
        }
        if (!deepest) {
            deepest = around_.obstacle(point, half_);
            if (deepest && count_ < known_.size()) known_[count_++] = *deepest;
        }
        if (deepest && hints_.count < WallHints::capacity &&
            std::count(hints_.nodes, hints_.nodes + hints_.count, deepest->node) == 0) {
            hints_.nodes[hints_.count++] = deepest->node;
        }
        return deepest;
    }

private:
    const Surroundings& around_;
    Vec2 half_;
    WallHints& hints_;
    std::uint32_t count_;
    std::array<Obstacle, 16> known_;
};

class Search {
public:
    Search(const Surroundings& around, Vec2 half, const Wish& wish, WallHints& hints)
        : around_(around), obstacles_(around, half, hints), half_(half), wish_(wish.middle),
          hold_(Box::around({}, wish.hold)), hard_(wish.stray == 0), give_(touch_depth(half) / 2) {}

    std::optional<Vec2> run(double stray) {
        const double farthest = length(wish_) + length(hold_.most()) + stray;
        bound_ = hard_ ? infinity : farthest * farthest + hold_weight * stray * stray;
        cells_left_ = most_cells;
        const Vec2 held = clamp(wish_, hold_);
        const Cell left{{{1, 0}, hold_.left}, nullptr};
        const Cell right{{{-1, 0}, -hold_.right}, &left};
        const Cell top{{{0, 1}, hold_.top}, &right};
        const Cell bottom{{{0, -1}, -hold_.bottom}, &top};
        explore(hard_ ? &bottom : nullptr, hard_ ? held : held + (wish_ - held) / (1 + hold_weight));
        return best_;
    }

private:
    struct Branch {
        Cell cell;
        Vec2 point;
        /// Until it is `exact` this is a lower bound, and there is no point.
        double cost;
        bool exact = false;
    };

    [[nodiscard]] double cost(Vec2 point) const {
        const Vec2 past = point - clamp(point, hold_);
        // The slight lean settles a tie the same way whatever the rounding.
        return dot(point - wish_, point - wish_) + hold_weight * dot(past, past) + give_ * dot(point, {1, 0.37});
    }

    /// The t at which `start + way * t` costs least. The cost's slope is linear between the hold's four sides.
    [[nodiscard]] double least_along(Vec2 start, Vec2 way) const {
        const auto slope = [&](double t) {
            const Vec2 point = start + way * t;
            return dot(point - wish_ + (point - clamp(point, hold_)) * hold_weight, way);
        };
        double from = dot(wish_ - start, way);
        double at_from = slope(from);
        if (hard_ || std::abs(at_from) < give_) return from;
        // The slope rises by 1 a unit or more, so it has changed sign by here.
        double to = from - at_from;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (way.*axis == 0) continue;
            for (const Vec2 corner : {hold_.least(), hold_.most()}) {
                const double t = (corner.*axis - start.*axis) / way.*axis;
                if ((t - from) * (t - to) < 0) (slope(t) * at_from > 0 ? from : to) = t;
            }
        }
        at_from = slope(from);
        const double rise = slope(to) - at_from;
        return rise == 0 ? from : from - at_from * (to - from) / rise;
    }

    /// The least point of the part of a side's line that is in the cell.
    [[nodiscard]] Branch branch(const Cell* whole, const Side& side) const {
        const Branch none{{side, whole}, {}, infinity, true};
        const Vec2 start = side.normal * side.least;
        const Vec2 way{-side.normal.y, side.normal.x};
        // Sides give a little, so that a box finds a place that is exactly its size.
        double first = -infinity;
        double last = infinity;
        double first_given = -infinity;
        double last_given = infinity;
        for (const Cell* cell = whole; cell; cell = cell->rest) {
            const double lack = cell->side.least - dot(cell->side.normal, start);
            const double speed = dot(cell->side.normal, way);
            if (std::abs(speed) < 1e-12) {
                if (lack > give_) return none;
                continue;
            }
            const double slowness = 1 / speed;
            if (speed > 0) {
                first = std::max(first, lack * slowness);
                first_given = std::max(first_given, (lack - give_) * slowness);
            } else {
                last = std::min(last, lack * slowness);
                last_given = std::min(last_given, (lack - give_) * slowness);
            }
        }
        if (first_given > last_given) return none;
        const double t = least_along(start, way);
        const Vec2 point = start + way * (first <= last ? clamp(t, first, last) : clamp(t, first_given, last_given));
        return {{side, whole}, point, cost(point), true};
    }

    /// `point` is the cell's least.
    void explore(const Cell* cell, Vec2 point) {
        if (cost(point) >= bound_ || cells_left_-- <= 0) return;
        const auto obstacle = obstacles_.at(point);
        const bool convex = around_.outline.convex();
        const bool maybe_outside =
            obstacle ? !convex && mostly_behind(*obstacle, point) : !Box::around(point, half_ * 0.999).contains({});
        const bool outside = maybe_outside && !around_.contains(point);
        if (!obstacle && !outside) {
            best_ = point;
            bound_ = cost(point);
        } else if (convex) {
            // All of a convex polygon is on the inner side of each wall, so there is one way to go.
            const Branch inward = branch(cell, obstacle ? Side{obstacle->normal, obstacle->most} : nearest_wall(point));
            if (inward.cost < bound_) explore(&inward.cell, inward.point);
        } else if (outside) {
            // No box may cover what is outside. Without this the search would find the best fit to a wall's far side.
            const Box box = Box::around(point, obstacle ? half_ : half_ * 2);
            go_round(cell, point, {box, {1, 0}, box.left, box.right}, true);
        } else {
            // The far side of a wall that faces the origin is no place for the box.
            go_round(cell, point, *obstacle, obstacle->least + dot(abs(obstacle->normal), half_) >= give_);
        }
    }

    /// For a point outside a convex polygon.
    [[nodiscard]] Side nearest_wall(Vec2 point) const {
        const Vec2 wall = around_.to_local(around_.outline.nearest_inside(around_.to_world(point)));
        const Vec2 normal = (wall - point) / length(wall - point);
        return {normal, dot(normal, wall) + dot(abs(normal), half_)};
    }

    static bool mostly_behind(const Obstacle& obstacle, Vec2 point) {
        return dot(obstacle.normal, point) < mix(obstacle.least, obstacle.most, 0.25);
    }

    void go_round(const Cell* cell, Vec2 point, const Obstacle& obstacle, bool far_side_too) {
        const auto& [box, normal, least, most, node] = obstacle;
        const double here = cost(point);
        const auto guess = [&](Vec2 outward, double limit) {
            const double from_here = limit - dot(outward, point);
            const double from_wish = std::max(limit - dot(outward, wish_), 0.0);
            return Branch{
                {{outward, limit}, nullptr}, {}, std::max(here + from_here * from_here, from_wish * from_wish)};
        };
        std::array branches{guess(normal, most),       guess(-normal, -least),    guess({1, 0}, box.right),
                            guess({-1, 0}, -box.left), guess({0, 1}, box.bottom), guess({0, -1}, -box.top)};
        // An obstacle along an axis has only four sides.
        if (std::abs(normal.x) > 1 - 1e-15) branches[2].cost = branches[3].cost = infinity;
        if (std::abs(normal.y) > 1 - 1e-15) branches[4].cost = branches[5].cost = infinity;
        if (!far_side_too) branches[1].cost = infinity;

        // A side's branch leaves out those worked out before it, so no place is searched twice.
        std::array<Cell, branches.size()> others;
        for (auto other = others.begin();;) {
            Branch& next = *std::ranges::min_element(branches, {}, &Branch::cost);
            if (!(next.cost < bound_)) return;
            if (next.exact) {
                next.cost = infinity;
                explore(&next.cell, next.point);
            } else {
                const Side side = next.cell.side;
                next = branch(cell, side);
                if (next.cost >= bound_) continue;
                *other = {{-side.normal, -side.least}, cell};
                cell = &*other++;
            }
        }
    }

    const Surroundings& around_;
    Obstacles obstacles_;
    Vec2 half_;
    Vec2 wish_;
    Box hold_;
    bool hard_;
    double give_;
    double bound_ = 0;
    int cells_left_ = 0;
    std::optional<Vec2> best_;
};

} // namespace

std::optional<Vec2> fit(const Surroundings& around, Vec2 half, const Wish& wish, WallHints& hints) {
    Search search(around, half, wish, hints);
    // Going depth first, a search can wander far before it has a place to beat. So it looks nearby first.
    if (wish.stray > 0 && !around.outline.convex()) {
        if (const auto place = search.run(wish.stray / 4)) return place;
    }
    return search.run(wish.stray);
}

} // namespace leash::detail
