#include "geometry/fit.hpp"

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

class Search {
public:
    Search(const Surroundings& around, Vec2 half, const Wish& wish)
        : around_(around), half_(half), wish_(wish.middle), hold_(Box::around({}, wish.hold)), hard_(wish.stray == 0),
          give_(touch_depth(half) / 2) {
        const double farthest = length(wish.middle) + length(wish.hold) + wish.stray;
        bound_ = hard_ ? infinity : farthest * farthest + hold_weight * wish.stray * wish.stray;
    }

    std::optional<Vec2> run() {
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
        Side side;
        Vec2 point;
        double cost;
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
    [[nodiscard]] Branch branch(const Cell* cell, const Side& side) const {
        const Vec2 start = side.normal * side.least;
        const Vec2 way{-side.normal.y, side.normal.x};
        // Sides give a little, so that a box finds a place that is exactly its size.
        double first = -infinity;
        double last = infinity;
        double first_given = -infinity;
        double last_given = infinity;
        for (; cell; cell = cell->rest) {
            const double lack = cell->side.least - dot(cell->side.normal, start);
            const double speed = dot(cell->side.normal, way);
            if (speed > 1e-12) {
                first = std::max(first, lack / speed);
                first_given = std::max(first_given, (lack - give_) / speed);
            } else if (speed < -1e-12) {
                last = std::min(last, lack / speed);
                last_given = std::min(last_given, (lack - give_) / speed);
            } else if (lack > give_) {
                return {side, {}, infinity};
            }
        }
        if (first_given > last_given) return {side, {}, infinity};
        const double t = least_along(start, way);
        const Vec2 point = start + way * (first <= last ? clamp(t, first, last) : clamp(t, first_given, last_given));
        return {side, point, cost(point)};
    }

    /// `point` is the cell's least.
    void explore(const Cell* cell, Vec2 point) {
        if (cost(point) >= bound_ || cells_left_-- <= 0) return;
        if (const auto obstacle = around_.obstacle(point, half_)) return go_round(cell, point, *obstacle);
        if (Box::around(point, half_ * 0.999).contains({}) || around_.contains(point)) {
            best_ = point;
            bound_ = cost(point);
        } else if (length(point) > give_) {
            // The box is wholly outside the polygon: it must come at least as far as the origin.
            const Cell nearer{{-point / length(point), 0}, cell};
            if (const Branch next = branch(cell, nearer.side); next.cost < bound_) explore(&nearer, next.point);
        }
    }

    void go_round(const Cell* cell, Vec2 point, const Obstacle& obstacle) {
        const std::array<Side, 6> sides{{{obstacle.normal, obstacle.most},
                                         {-obstacle.normal, -obstacle.least},
                                         {{1, 0}, obstacle.box.right},
                                         {{-1, 0}, -obstacle.box.left},
                                         {{0, 1}, obstacle.box.bottom},
                                         {{0, -1}, -obstacle.box.top}}};
        // Each side's branch leaves out those before it, so no place is searched twice.
        std::array<Cell, 6> others;
        std::array<Branch, 6> branches;
        std::array<Cell, 6> cells;
        std::size_t count = 0;
        const double here = cost(point);
        for (const Side& side : sides) {
            const double gap = side.least - dot(side.normal, point);
            if (here + gap * gap >= bound_) continue;
            // An obstacle along an axis has only four sides.
            if (&side >= &sides[2] && std::abs(dot(side.normal, obstacle.normal)) > 1 - 1e-15) continue;
            branches[count] = branch(cell, side);
            if (branches[count].cost >= bound_) continue;
            cells[count] = {side, cell};
            others[count] = {{-side.normal, -side.least}, cell};
            cell = &others[count++];
        }
        for (std::size_t left = count; left > 0; --left) {
            const auto next = std::min_element(branches.begin(), branches.begin() + count,
                                               [](const Branch& a, const Branch& b) { return a.cost < b.cost; });
            if (next->cost >= bound_) return;
            next->cost = infinity;
            explore(&cells[next - branches.begin()], next->point);
        }
    }

    const Surroundings& around_;
    Vec2 half_;
    Vec2 wish_;
    Box hold_;
    bool hard_;
    double give_;
    double bound_;
    int cells_left_ = most_cells;
    std::optional<Vec2> best_;
};

} // namespace

std::optional<Vec2> fit(const Surroundings& around, Vec2 half, const Wish& wish) {
    return Search(around, half, wish).run();
}

} // namespace leash::detail
