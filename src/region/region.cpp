#include "region/region.hpp"

#include "geometry/polygon_index.hpp"
#include "region/enclosure.hpp"
#include "region/fit.hpp"
#include "region/framing.hpp"
#include "region/room_choice.hpp"

namespace leash::detail {
namespace {

/// Calls `place(hold)`. A wall can stretch a soft hold, so if the target ends up out of reach, it tries again with the
/// hold tightened by more than the excess. For a target far out of reach it loosens the hold instead, or the pull would
/// fling the view along the wall.
Vec2 held_firmly(const ViewShape& view, Hold hold, auto place) {
    const Vec2 first = place(hold);
    if (hold.hard) return first;
    const Vec2 given = max(abs(view.axes.to_screen(first - hold.target)) - hold.reach, {});
    hold.tighter = min(given * 4, Pair(smaller(view.half) / 16) - given);
    return given == Vec2{} ? first : place(hold);
}

} // namespace

void Region::take_outline(const Polygon& shape) {
    if (shape.index()->outline->upright_rect()) return;
    polygon = &shape;
    outline = &*shape.index()->outline;
}

bool Region::contains(Vec2 point) const { return outline ? outline->contains(point) : box.contains(point); }

Vec2 Region::foresee(Vec2 target, Vec2 velocity) const {
    const double speed = length(velocity);
    if (speed == 0 || !outline) return clamp(target + velocity * foresight, hull(box, Box::at(target, {})));
    const Vec2 way = velocity / speed;
    return target + way * (Surroundings{*outline, target, {}}.sight(way, 2 * speed * foresight) / 2);
}

std::optional<Vec2> Region::keeping(const ViewShape& view, Vec2 wish, const Hold& hold) const {
    if (!outline) {
        const Vec2 best = place(view, wish, {hold.target, hold.reach * (1 - 1e-4), {}, true}, {});
        return hold.on(view.axes, best) == best ? std::optional(best) : std::nullopt;
    }
    const Surroundings around{*outline, outline->nearest_inside(hold.target), view.axes};
    const auto found = fit(around, view.half, around.to_local(wish), hold.reach, 0);
    return found ? std::optional(around.to_world(*found)) : std::nullopt;
}

Vec2 Region::place_in_polygon(const ViewShape& view, Vec2 wish, const Hold& hold, const KeeperState& near) const {
    return held_firmly(view, hold, [&](const Hold& firm) {
        const auto exact =
            outline->convex() && !near.passage ? place_in_convex(*outline, view, wish, firm) : std::nullopt;
        return exact ? *exact : place_in(near.enclosure, view, wish, firm);
    });
}

/// Only a corner of a turned view reaches the wall, so it must move along the wall to show a target that is near it.
Vec2 Region::place_turned(const ViewShape& view, Vec2 wish, const Hold& hold) const {
    const Box middles = middles_inside(box, view.half_extent());
    const Vec2 nearest = clamp(wish, middles);
    const Vec2 inside = clamp(hold.target, box);
    const Enclosure walls = enclosure_in(middles.moved(-nearest).grown(view.half_extent()), {}, nearest);
    return held_firmly(view, {inside, hold.reach + Pair(length(hold.target - inside)), {}, hold.hard},
                       [&](const Hold& firm) { return place_in(walls, view, wish, firm); });
}

} // namespace leash::detail
