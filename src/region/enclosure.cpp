#include "region/enclosure.hpp"

#include "region/cost.hpp"

#include <span>

namespace leash::detail {
namespace {

/// Starts at the origin, and pushes the point inside each side in turn.
Vec2 pushed_clear(const auto& first, const auto& end) {
    Vec2 point;
    for (int round = 0; round < 8; ++round) {
        const Vec2 before = point;
        for (auto area = first; area != end; ++area)
            point -= area->side.normal * std::min(area->side.clearance(point), 0.0);
        if (point == before) break;
    }
    return point;
}

/// Chooses a side of the obstacle to keep to. Of the `usable` ones that a box at the origin is clear of, or is nearest
/// to being clear of, it is the one that `goal` clears by most.
std::optional<Side> best_side(const Obstacle& obstacle, double margin, Vec2 goal, double touch, auto usable) {
    std::array<Side, 6> sides = obstacle.sides();
    for (Side& side : sides) side.least -= margin * dot(abs(side.normal), {1, 1});
    const double allowed = std::max(std::ranges::min(sides, {}, &Side::least).least, 0.0) + touch;
    std::optional<Side> best;
    for (const Side& side : sides) {
        if (side.least > allowed || (best && side.clearance(goal) <= best->clearance(goal))) continue;
        if (usable(side)) best = side;
    }
    return best;
}

/// The first wall that the view, grown by `margin`, meets on its way from the origin to `place`.
std::optional<Side> first_wall(const Surroundings& around, const ViewShape& view, double margin, Vec2 place,
                               Vec2 goal) {
    const Vec2 half = view.half + Pair(margin);
    const double touch = touch_depth(view.half);
    // The probe goes only a little way into the first wall, so as not to pass through it. If it finds a wall that is
    // behind another, it tries again less deep.
    double depth = smaller(half) / 2;
    const double far = length(place);
    double clear = far > depth ? around.travel({}, half, place / far, far) : 0;
    std::optional<Side> found;
    // The fallback for a wall that is rough all over, where no side is exposed.
    std::optional<Side> buried;
    for (int tries = 0; tries < 4 && !found; ++tries, depth /= 8) {
        if (tries == 1 && far > 0) clear = around.travel({}, half, place / far, far);
        const auto obstacle = around.obstacle(at_most(place, clear + depth), half, smaller(half) / 16);
        if (!obstacle) break;
        const auto best = [&](auto usable) { return best_side(*obstacle, margin, goal, touch, usable); };
        // Going over the tops of small steps is smoother than going into each.
        found = around.across_notch(*obstacle, view.half, smaller(half) / 3);
        if (!found || found->least > smaller(half) / 6)
            found = best([&](const Side& side) { return around.is_exposed(*obstacle, side.normal); });
        if (!found) buried = best([](const Side&) { return true; });
    }
    return found ? found : buried;
}

} // namespace

Enclosure enclosure_in(const Box& box, const Axes& axes, Vec2 seed) {
    return {
        seed, 4, {{axes.right, -box.left}, {-axes.right, box.right}, {axes.down, -box.top}, {-axes.down, box.bottom}}};
}

Vec2 place_in(const Enclosure& enclosure, const ViewShape& view, Vec2 wish, const Hold& hold) {
    if (enclosure.count == 0) return wish;
    const auto to_local = [&](Vec2 world) { return view.axes.to_screen(world - enclosure.seed); };
    const Cost cost{to_local(wish), Box::around(to_local(hold.target), hold.soft_reach(view, wish)),
                    touch_depth(view.half) / 2, hold.hard ? 1e7 : 400};
    std::array<Area, Enclosure::capacity> all;
    const std::span areas(all.data(), enclosure.count);
    const Area* whole = nullptr;
    bool pinched = false;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const Vec2 normal = view.axes.to_screen(enclosure.walls[i].normal);
        areas[i] = {{normal, dot(abs(normal), view.half) - enclosure.walls[i].distance}, whole};
        whole = &areas[i];
        pinched |= whole->side.least > cost.give / 4;
    }
    // A view that has grown may fit nowhere. The walls are then moved out to admit one point near the seed.
    Vec2 refuge;
    if (pinched) {
        refuge = (pushed_clear(areas.begin(), areas.end()) + pushed_clear(areas.rbegin(), areas.rend())) * 0.5;
        for (Area& area : areas) area.side.least = std::min(area.side.least, dot(area.side.normal, refuge));
    }
    const Vec2 best = cost.best_in(whole).value_or(refuge);
    return best == cost.wish ? wish : enclosure.seed + view.axes.to_world(best);
}

void add_walls(Enclosure& enclosure, const Outline& outline, const ViewShape& view, Vec2 wish, const Hold& hold,
               Vec2 goal, double margin) {
    const Surroundings around{outline, enclosure.seed, view.axes};
    const Vec2 half = view.half + Pair(margin);
    const double touch = touch_depth(view.half);
    for (int added = 0; added < 4 && enclosure.count < Enclosure::capacity; ++added) {
        const Vec2 place = around.to_local(place_in(enclosure, {view.axes, half}, wish, hold));
        const auto found = first_wall(around, view, margin, place, around.to_local(goal));
        if (!found) return;

        const Side side = *found;
        Enclosure::Wall wall{view.axes.to_world(side.normal), dot(abs(side.normal), view.half) - side.least};
        // Facing walls that are nearly parallel are made exactly so, or the point where they pinch the view would leap
        // about.
        for (const Enclosure::Wall& known : std::span(enclosure.walls, enclosure.count)) {
            if (dot(known.normal, wall.normal) < -1 + 1e-6) wall.normal = -known.normal;
        }
        const auto same = [&](const Enclosure::Wall& known) {
            return dot(known.normal, wall.normal) > 1 - 1e-15 && known.distance < wall.distance + touch;
        };
        if (std::any_of(enclosure.walls, enclosure.walls + enclosure.count, same)) return;
        enclosure.walls[enclosure.count++] = wall;
    }
}

} // namespace leash::detail
