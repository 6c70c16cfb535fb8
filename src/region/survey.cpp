#include "region/keeper.hpp"

#include "region/enclosure.hpp"
#include "region/framing.hpp"

#include <utility>

// The part of a review that deals with a polygon. The view stays in its enclosure while it can do nearly as well there
// as anywhere. Otherwise it leaps to the best place in the whole polygon, and the slide hides that.

namespace leash::detail {
namespace {

/// Seconds of the target's motion that an enclosure must cover. It is longer than a piece of time.
constexpr double step_time = 0.02;
/// Seconds between routine searches for a better place. The odd value is one that no frame rate's pieces add up to.
constexpr double search_period = 0.047;

/// How fast each side of `KeeperState::haunt` closes in, in view sizes a second.
constexpr double forgetting = 0.15;

/// Scores places for the view, with the target at a given point.
struct Sighting {
    ViewShape view;
    Hold hold;
    Vec2 goal;
    /// The point to show: the target, or, if a camera with no bounds would not show it, the nearest point to it that a
    /// view at the goal shows.
    Vec2 wanted;

    Sighting(const Wish& wish, const ViewShape& shape, const Hold& held)
        : view(shape), hold(held), goal(hold.on(view.axes, wish.goal)), wanted(hold.target) {
        if (larger(hold.reach - view.half) > 0)
            wanted = kept_within(view.axes, wanted, goal, with_margin(view.half, view.half));
    }

    [[nodiscard]] double off_screen(Vec2 middle) const {
        return length(wanted - kept_within(view.axes, wanted, middle, view.half));
    }
    [[nodiscard]] double cost(Vec2 middle) const {
        const double off = off_screen(middle);
        return length(middle - goal) + (off > 0 ? 20 * off + 2 * length(view.half) : 0);
    }
};

} // namespace

void Keeper::enclose(const Wish& wish, Vec2 step) {
    const ViewShape view = shape(wish);
    const Hold hold = hold_of(wish);
    const Hold later{hold.target + step, hold.reach};
    const Vec2 goal = later.on(view.axes, wish.goal + step);
    const Vec2 centre = hold.on(view.axes, wish.centre);
    // Far from every wall, one look will do.
    const Surroundings around{*region_.outline, state_.enclosure.seed, view.axes};
    Box places = Box::at({}, {});
    for (const Vec2 point : {centre, goal, wish.goal}) places = hull(places, Box::at(around.to_local(point), {}));
    const Vec2 swept = view.half + places.size() * 0.5 + Pair(smaller(view.half) / 8);
    if (state_.enclosure.count == 0 && !around.obstacle(places.middle(), swept)) return;

    add_walls(state_.enclosure, *region_.outline, view, centre, hold, goal);
    add_walls(state_.enclosure, *region_.outline, view, goal, later, goal);
    // A goal that scrolls is stopped by the walls that it meets, wherever the view is held.
    if (rig_.scroll.speed != Vec2{})
        add_walls(state_.enclosure, *region_.outline, view, wish.goal, {wish.goal}, wish.goal, smaller(view.half) / 12);
    // Nearby walls are added too, in case the lens moves or the smoother does not head straight for its aim.
    add_walls(state_.enclosure, *region_.outline, view, centre, hold, goal, smaller(view.half) / 12);
}

void Keeper::meet_walls(const Wish& wish) {
    state_.last_place.reset();
    if (!region_.outline) return;
    Enclosure& enclosure = state_.enclosure;
    if (state_.passage && enclosure.count == 0) survey(wish, {});
    // The known walls stay, since the view would leap to where they have kept it from.
    if (enclosure.count > Enclosure::capacity - 3) enclosure.count = 0;
    if (!state_.passage) enclose(wish, {});
}

/// Keeps a group's view from zooming out wider than fits near its leader. Returns the wish as it will be once the lens
/// has applied that limit.
Wish Keeper::limit_zoom(Wish wish, Vec2 leader) {
    const auto& range = rig_.group.zoom_range;
    if (!range || !wish.target) return wish;
    const Axes& axes = wish.optics.axes;
    const double least = std::max(range->least, filling_zoom(region_.box, axes, rig_.view.size));
    const double share = fitting_share(*region_.outline, Optics{axes, least}.shape(rig_.view.size), leader);
    state_.least_zoom = least < range->most * share ? least / share : range->most;
    wish.optics = {axes, std::max(wish.optics.zoom, state_.least_zoom)};
    return wish;
}

/// True if a view at `middle` would hide part of `haunt`, the box where the target has lately been. The view leaps to
/// such a place, or leaps during a slide, only if it must. Otherwise a target that hops or dithers at a corner would
/// swing it to and fro.
static bool hides_haunt(const ViewShape& view, Vec2 goal, Vec2 middle, const Box& haunt) {
    return std::ranges::any_of(std::array{haunt.least(), haunt.most()}, [&](Vec2 corner) {
        const Vec2 point = kept_within(view.axes, corner, goal, with_margin(view.half, view.half));
        return kept_within(view.axes, point, middle, view.half) != point;
    });
}

/// The haunt after shrinking it by `shrink`, which is negative, and extending it to the target. A landing resets it.
static Box haunt_with(const Box& haunt, Vec2 shrink, Vec2 target, bool lands) {
    const Box left = lands ? Box::at(target, {}) : haunt.grown(shrink);
    return spanning(min(left.least(), target), max(left.most(), target));
}

/// There is no need to look for a better place than `aim`.
static bool is_content(const Wish& wish, const Sighting& sighting, Vec2 aim, bool due, bool inside) {
    return !wish.target || aim == sighting.goal || (!due && (!inside || sighting.off_screen(aim) == 0));
}

/// A view in a passage follows it, and searches the whole polygon only when that is `due`.
static Framing frame_for(const Outline& outline, const Sighting& sighting, const KeeperState& state, bool due) {
    if (state.passage && state.rung > 0 && !due)
        return follow_passage(outline, sighting.view, sighting.goal, sighting.wanted, state.rung);
    return frame(outline, sighting.view, sighting.goal, sighting.wanted,
                 state.passage ? std::optional(state.rung) : std::nullopt);
}

std::optional<Vec2> Keeper::survey(const Wish& given, Vec2 velocity, bool lands) {
    const Outline& outline = *region_.outline;
    const bool inside = given.target && outline.contains(*given.target);
    const Vec2 ahead = inside ? region_.foresee(*given.target, velocity) : hold_of(given).target;
    const bool due = lands || state_.since_search > search_period;
    if (due) state_.since_search = 0;
    Wish wish = due ? limit_zoom(given, ahead) : given;
    const ViewShape view = shape(wish);
    Sighting sighting(wish, view, {ahead, hold_of(wish).reach});
    const auto near_aim = [&] { return place_firmly(view, sighting.goal, sighting.hold); };

    state_.haunt =
        haunt_with(state_.haunt, view.half * (-2 * forgetting * state_.since_survey), hold_of(wish).target, lands);
    // A landing is surveyed again at the first review, which knows where the target is going.
    state_.since_survey = lands ? 2 * survey_period : 0;

    bool may_stay = !lands && !state_.passage;
    if (may_stay) {
        state_.enclosure = {placed(given), 0, {}};
        enclose(wish, velocity * step_time);
        const Surroundings around{outline, place(view, wish.centre, hold_of(wish)), view.axes};
        may_stay = !around.obstacle({}, view.half * 0.99) && around.contains({});
    }
    if (may_stay && is_content(wish, sighting, near_aim(), due, inside)) return {};

    Framing best = frame_for(outline, sighting, state_, due);
    if (inside && !best.passage && sighting.off_screen(best.middle) > 0 && ahead != *wish.target) {
        // The target is heading into a nook, but is not there yet.
        sighting = {wish, view, hold_of(wish)};
        best = frame_for(outline, sighting, state_, true);
    }
    state_.rung = best.rung;
    const bool was_in_passage = std::exchange(state_.passage, best.passage.has_value());
    const std::optional<Vec2> entry = was_in_passage ? std::nullopt : std::optional(best.middle);
    if (best.passage) {
        state_.enclosure = enclosure_in(*best.passage, view.axes, best.middle);
        return entry;
    }
    const Vec2 aim = near_aim();
    const double off = sighting.off_screen(aim);
    const bool committed =
        off == 0 && (sliding() || (inside && hides_haunt(view, sighting.goal, best.middle, state_.haunt)));
    // The view may stay in a place that hides the target only if the target is in a nook.
    const auto better = inside && off > 0
                            ? region_.keeping(view, best.middle, {sighting.wanted, view.half + Pair(off / nook_ratio)})
                            : std::nullopt;
    best.middle = better.value_or(best.middle);
    may_stay = may_stay && (!better || outline.convex());
    const bool stays = may_stay && (outline.convex() || committed ||
                                    sighting.cost(aim) < sighting.cost(best.middle) + smaller(view.half) / 8);
    if (stays) return {};
    state_.enclosure = {wish.centre = best.middle, 0, {}};
    enclose(wish, velocity * step_time);
    return best.middle;
}

} // namespace leash::detail
