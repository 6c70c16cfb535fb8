#include "region/fit.hpp"

#include <span>

// Branch and bound. The cost is convex, so over a convex area it has one least point. If the box overlaps the outline
// there, the obstacle's six sides cut the rest of the area into smaller ones, which are searched cheapest first. Each
// one's least point is on the side that made it, so finding it is a search along a line.

namespace leash::detail {
namespace {

constexpr int most_areas = 96;

class Search {
public:
    Search(const Surroundings& around, Vec2 half, Vec2 wish, Vec2 hold)
        : around_(around), half_(half), cost_{wish, Box::around({}, hold), touch_depth(half) / 2} {}

    std::optional<Vec2> run(double stray) {
        const Box& hold = cost_.hold;
        const double farthest = length(cost_.wish) + length(hold.most()) + stray;
        bound_ = stray == 0 ? infinity : farthest * farthest + cost_.hold_weight * stray * stray;
        areas_left_ = most_areas;
        const Vec2 held = clamp(cost_.wish, hold);
        if (stray > 0) {
            explore(nullptr, held + (cost_.wish - held) / (1 + cost_.hold_weight));
            return best_;
        }
        const Area left{{{1, 0}, hold.left}};
        const Area right{{{-1, 0}, -hold.right}, &left};
        const Area top{{{0, 1}, hold.top}, &right};
        const Area bottom{{{0, -1}, -hold.bottom}, &top};
        explore(&bottom, held);
        return best_;
    }

private:
    struct Branch {
        Area area;
        Vec2 point;
        double cost = infinity;
    };

    [[nodiscard]] Branch branch(const Area* whole, const Side& side) const {
        const auto point = cost_.best_on(side, whole);
        return {{side, whole}, point.value_or(Vec2{}), point ? cost_.at(*point) : infinity};
    }

    /// Tries the obstacles already met before it searches the outline's tree.
    std::optional<Obstacle> obstacle_at(Vec2 point) {
        const auto met = std::span(met_.data(), met_count_);
        const auto deepest = std::ranges::max_element(met, {}, [&](const Obstacle& one) { return one.depth(point); });
        if (deepest != met.end() && deepest->depth(point) > touch_depth(half_)) return *deepest;
        const auto found = around_.obstacle(point, half_);
        if (found && met_count_ < met_.size()) met_[met_count_++] = *found;
        return found;
    }

    /// `point` is the cheapest point of the area.
    void explore(const Area* area, Vec2 point) {
        if (cost_.at(point) >= bound_ || areas_left_-- <= 0) return;
        const auto obstacle = obstacle_at(point);
        const bool convex = around_.outline.convex();
        const bool maybe_outside =
            obstacle ? !convex && mostly_behind(*obstacle, point) : !Box::around(point, half_ * 0.999).contains({});
        const bool outside = maybe_outside && !around_.contains(point);
        if (!obstacle && !outside) {
            best_ = point;
            bound_ = cost_.at(point);
        } else if (convex) {
            // All of a convex polygon is on the inner side of each wall, so there is one way to go.
            const Branch inward = branch(area, obstacle ? obstacle->sides()[0] : nearest_wall(point));
            if (inward.cost < bound_) explore(&inward.area, inward.point);
        } else if (outside) {
            // The point is outside the polygon, so every box that covers it is ruled out. Otherwise the search would
            // fit the box to the far side of a wall.
            const Box box = Box::around(point, obstacle ? half_ : half_ * 2);
            go_round(area, point, {box, {1, 0}, box.left, box.right}, true);
        } else {
            // The far side of a wall that faces the origin is no place for the box.
            go_round(area, point, *obstacle, obstacle->least + dot(abs(obstacle->normal), half_) >= cost_.give);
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

    void go_round(const Area* area, Vec2 point, const Obstacle& obstacle, bool far_side_too) {
        const double here = cost_.at(point);
        const std::array<Side, 6> sides = obstacle.sides();
        // Until a side's branch has been worked out, its cost is only a lower bound.
        std::array<double, 6> costs{};
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const double from_here = sides[i].clearance(point);
            const double from_wish = std::min(sides[i].clearance(cost_.wish), 0.0);
            costs[i] = std::max(here + from_here * from_here, from_wish * from_wish);
        }
        // An obstacle along an axis has only four sides.
        if (std::abs(obstacle.normal.x) > 1 - 1e-15) costs[2] = costs[3] = infinity;
        if (std::abs(obstacle.normal.y) > 1 - 1e-15) costs[4] = costs[5] = infinity;
        if (!far_side_too) costs[1] = infinity;

        // Each branch excludes the areas of those worked out before it, so no place is searched twice.
        std::array<std::optional<Branch>, 6> branches;
        std::array<std::optional<Area>, 6> others;
        for (;;) {
            std::size_t next = 0;
            for (std::size_t i = 1; i < costs.size(); ++i) next = costs[i] < costs[next] ? i : next;
            if (!(costs[next] < bound_)) return;
            if (const std::optional<Branch>& known = branches[next]) {
                costs[next] = infinity;
                explore(&known->area, known->point);
            } else {
                costs[next] = branches[next].emplace(branch(area, sides[next])).cost;
                if (costs[next] < bound_)
                    area = &others[next].emplace(Area{{-sides[next].normal, -sides[next].least}, area});
            }
        }
    }

    const Surroundings& around_;
    Vec2 half_;
    Cost cost_;
    double bound_ = 0;
    int areas_left_ = 0;
    std::optional<Vec2> best_;
    std::array<Obstacle, 16> met_;
    std::size_t met_count_ = 0;
};

} // namespace

std::optional<Vec2> fit(const Surroundings& around, Vec2 half, Vec2 wish, Vec2 hold, double stray) {
    Search search(around, half, wish, hold);
    // A depth-first search can wander far before it has a first result to prune with, so it looks nearby first.
    if (stray > 0 && !around.outline.convex()) {
        if (const auto place = search.run(stray / 4)) return place;
    }
    return search.run(stray);
}

} // namespace leash::detail
