#include "camera/polygon_bounds.hpp"

#include "camera/easing.hpp"
#include "geometry/polygon_index.hpp"
#include "geometry/surroundings.hpp"

namespace leash::detail {
namespace {

using Tick = PolygonState::Tick;

/// Nothing adds up what is shown, as the smoother does the aim, so it needs fewer ticks.
constexpr double shown_tick = 2 * polygon_tick;
/// A piece that ends this near a tick ends on it, so that a dt rounded to microseconds takes no extra piece.
constexpr double tick_slop = 2e-6;
/// An answer that moves more than this many times as far as what it was given has leapt.
constexpr double steepest = 2;
/// As a share of the view's half diagonal.
constexpr double most_lift = 0.08;
/// The share of `bounds.transition` that a slide takes. The rest is for the tick that notices the leap.
constexpr double slide_share = 0.9;

const Outline& outline_of(const Polygon& polygon) { return *polygon.index()->outline; }

Tick sample(const PolygonPiece& piece, Vec2 wish, Vec2 place, bool passage) {
    return {wish, piece.anchor, piece.view.axes.to_world(piece.view.half), place, 0, passage};
}

/// How far what a stage is given has moved.
double change(const Tick& then, const Tick& now) {
    return std::max(length(now.wish - then.wish), length(now.anchor - then.anchor)) + length(now.corner - then.corner);
}

bool due(const Tick& tick, double period) { return tick.age >= period - tick_slop; }

void keep(Tick& tick, double period, const Tick& now) {
    const double over = tick.age - period;
    tick = now;
    if (over < 2 * tick_slop) tick.age = over;
}

Vec2 at_most(Vec2 step, double most) { return length(step) > most ? step * (most / length(step)) : step; }

/// The slide follows the cubic that brings it to rest at 0 on time.
void age_slide(PolygonState& state, double seconds, double transition) {
    const double whole = state.slide_seconds;
    if (seconds >= whole) {
        state.slide = state.slide_velocity = state.lift = {};
        state.slide_seconds = 0;
        return;
    }
    const double t = seconds / whole;
    const Vec2 from = state.slide;
    state.slide = (from * (1 + 2 * t) + state.slide_velocity * seconds) * ((1 - t) * (1 - t));
    state.slide_velocity = (state.slide_velocity * (1 - 3 * t) - from * (6 * t / whole)) * (1 - t);
    state.lift = state.lift * std::min((whole - seconds) / std::min(whole, transition * 0.4), 1.0);
    state.slide_seconds -= seconds;
}

/// Keeps the part of a wall's push that is across the slide.
void lift(PolygonState& state, Vec2 pushed, const ViewShape& view) {
    const double squared = dot(state.slide, state.slide);
    if (squared == 0) return;
    const Vec2 more = pushed - state.lift;
    const Vec2 across = more - state.slide * (dot(more, state.slide) / squared);
    state.lift = at_most(state.lift + across, most_lift * length(view.half));
}

/// Where the view should be for the smoother's position, which is `sliding` with what is left of the slide.
Vec2 wanted_place(const Outline& outline, PolygonState& state, const PolygonPiece& piece, Vec2 position) {
    const Vec2 sliding = position + state.slide + state.lift;
    if (sliding == state.framed) return sliding;
    // The smoother may lose the target as far as it would with no walls. The walls and the slide may not.
    const Vec2 unwalled = state.passage ? position : position + (piece.goal - piece.aim);
    const Vec2 held = nearest_shown(piece.view, unwalled, piece.anchor);
    if (state.passage) return sliding + (held - nearest_shown(piece.view, sliding, held));
    return confine(outline, piece.view, sliding, held, state.shown_hints).value_or(sliding);
}

bool inside(const Outline& outline, const PlacedView& view) {
    const Surroundings around{outline, view.centre, view.shape.axes};
    return !around.obstacle({}, view.shape.half * 0.999999) && around.contains({});
}

/// Moves one side of a box, which is measured as `around` measures, out to the first wall.
double open_side(const Surroundings& around, const Box& box, Vec2 way, double reach) {
    const Vec2 half = box.size() * 0.5;
    // Only the side's own edge must be inside, since the rest of a view in a passage is not.
    const Vec2 rim = half - times(abs(way), half) * 0.9999;
    const Vec2 middle = box.middle() + times(way, half - rim);
    const double open = around.travel(middle, rim, way, reach);
    return open > 0 && around.contains(middle) ? open : 0;
}

} // namespace

double until_polygon_tick(const PolygonState& state, double seconds) {
    const double until = polygon_tick - clamp(state.aim.age, -tick_slop, polygon_tick - tick_slop);
    if (seconds > until + tick_slop && seconds < 2 * polygon_tick) return until;
    return infinity;
}

Vec2 polygon_aim(const Polygon& polygon, PolygonState& state, const PolygonPiece& piece, Vec2 goal) {
    Tick& tick = state.aim;
    const Framing framing =
        frame(outline_of(polygon), piece.view, goal, piece.anchor, state.running && tick.passage, state.aim_hints);
    const Tick now = sample(piece, goal, framing.middle, framing.passage);
    state.framed = framing.middle;
    state.passage = framing.passage;
    state.running |= piece.seconds > 0;
    if (!state.running) tick = now;
    tick.age += piece.seconds;
    state.slid -= state.slide;
    age_slide(state, piece.seconds, piece.transition);
    state.slid += state.slide;

    // Through a leap the aim carries on as it was going.
    const double smooth = steepest * change(tick, now);
    const Vec2 moved = now.place - tick.place;
    Vec2 aim = now.place;
    if (length(moved) > smooth + touch_depth(piece.view.half)) {
        const Vec2 carried = at_most(state.step * (tick.age / polygon_tick), smooth / steepest);
        aim = tick.place + mix(at_most(moved, smooth), carried, std::min(length(moved) / smooth - 1, 1.0));
    }
    if (!due(tick, polygon_tick)) return aim;
    state.step = aim - tick.place;
    keep(tick, polygon_tick, now);
    state.leapt = aim != now.place;
    return aim;
}

void limit_zoom(const Polygon& polygon, PolygonState& state, const PolygonPiece& piece, Range range) {
    if (!state.running || state.aim.age <= tick_slop) {
        // A range may reach far beyond the polygon, where the measure would be too coarse.
        const Vec2 across = extent(piece.view.axes, piece.view.half * 2);
        const Vec2 space = polygon.box().size();
        const double least = std::max({range.least, across.x / space.x, across.y / space.y});
        const Vec2 anchor = state.running ? state.aim.anchor : piece.anchor;
        const double share =
            fitting_share(outline_of(polygon), {piece.view.axes, piece.view.half / least}, anchor, state.least_hints);
        state.least_log_wanted = portable_log(least < range.most * share ? least / share : range.most);
    }
    const Decay decay(state.running ? exponential_rate(piece.transition / 8) : infinity, piece.seconds);
    state.least_log = ease(state.least_log, state.least_log_wanted, state.least_log_wanted, decay);
}

void slide_over(PolygonState& state, Vec2 leap, double transition) {
    state.leapt = false;
    if (leap == Vec2{} || transition == 0) return;
    // A small leap does not hold up a large slide.
    const double share = length(leap) / (length(leap) + length(state.slide));
    state.slide_seconds = mix(state.slide_seconds, transition * slide_share, share);
    state.slide -= leap;
}

Vec2 polygon_position(const Polygon& polygon, PolygonState& state, const PolygonPiece& piece, Vec2 position) {
    const Outline& outline = outline_of(polygon);
    Tick& tick = state.shown;
    tick.age += piece.seconds;
    if (state.running && !piece.seen && !due(tick, shown_tick)) return tick.place;
    const Vec2 wanted = wanted_place(outline, state, piece, position);
    Tick now = sample(piece, position + state.slide, wanted, state.passage);
    if (!state.running) tick = now;

    const bool unbroken = outline.convex() && !tick.passage && !now.passage && state.pace == 0;
    if (!unbroken && piece.transition > 0) {
        // Leaps that follow on each other's heels are made up for in the transition's second half.
        const double hurry = std::max(2 * state.late / piece.transition, 1.0);
        const double catching = state.pace * hurry * hurry * tick.age / piece.transition;
        const double given = change(tick, sample(piece, now.wish - state.slid, wanted, state.passage));
        const double most =
            std::max(steepest * given + length(state.slid), given + catching) + touch_depth(piece.view.half);
        if (length(wanted - tick.place) > most) now.place = tick.place + at_most(wanted - tick.place, most);
    }
    if (due(tick, shown_tick)) {
        const double gap = length(wanted - now.place);
        state.pace = gap > 0 ? std::max({state.pace, length(piece.view.half), gap * 1.25}) : 0;
        state.late = gap > 0 ? state.late + tick.age : 0;
        state.slid = {};
        if (!outline.convex() && !state.passage) lift(state, wanted - now.wish, piece.view);
        keep(tick, shown_tick, now);
    }
    return now.place;
}

Vec2 polygon_between(const Polygon& polygon, const PlacedView& from, const PlacedView& view, const PlacedView& to) {
    const Outline& outline = outline_of(polygon);
    if (inside(outline, view) || !inside(outline, from) || !inside(outline, to)) return view.centre;
    WallHints none;
    const Vec2 place = confine(outline, view.shape, view.centre, view.centre, none).value_or(view.centre);
    // Where no place is near, as when the view turns in a tight spot, showing a little too much is better than a jump.
    const double turned = length(to.shape.axes.right - from.shape.axes.right) * length(view.shape.half);
    const bool near = length(place - view.centre) <= length(to.centre - from.centre) + turned;
    return near || outline.convex() ? place : view.centre;
}

Box polygon_clearance(const Polygon& polygon, const PlacedView& view, double reach) {
    const auto& [axes, half] = view.shape;
    const Surroundings around{outline_of(polygon), view.centre, axes};
    Box box = Box::around({}, half);
    if (inside(around.outline, {view.centre, {axes, half + Pair(reach)}})) return box.grown(reach);
    box.left -= open_side(around, box, {-1, 0}, reach);
    box.right += open_side(around, box, {1, 0}, reach);
    box.top -= open_side(around, box, {0, -1}, reach);
    box.bottom += open_side(around, box, {0, 1}, reach);
    return box;
}

} // namespace leash::detail
