#include "region/keeper.hpp"

#include "region/coverage.hpp"
#include "region/route.hpp"
#include "region/slide.hpp"
#include "region/surroundings.hpp"

#include <utility>

namespace leash::detail {
namespace {

/// A slide swerves so as not to show more than this share of the screen outside the level. It answers like a critically
/// damped spring at this rate, and by at most so many screens a second squared.
constexpr double tolerated = 0.07;
constexpr double swerve_rate = 36;
constexpr double hardest_swerve = 120;
/// px a second at which a target that was off screen is brought back.
constexpr double catching_speed = 1500;

/// From the route's end to where the view is on it.
Vec2 detour(const KeeperState& state) {
    if (state.travelling.left == 0 || state.route.count == 0) return {};
    const Vec2 end = state.route.points[state.route.count - 1];
    return along(state.route, state.route.points[0], end, 1 - state.travelling.offset) - end;
}

/// The share of the screen that is outside both of two rooms when the view is half way through the door between them.
double outside_at_door(const Box& from, const Box& to, Vec2 half) {
    const Vec2 door = over(common(from, to).size(), half * 2);
    return touches(from, to) ? std::max(1 - larger(door), 0.0) / 2 : 0;
}

} // namespace

double Keeper::least_zoom(const Axes& axes, double usual) const {
    const Bounds::Fit fit = rig_.bounds.fit;
    const double filling = region_.filling_zoom(axes, rig_.view.size);
    const double least = fit == Bounds::Fit::cover   ? std::min(filling, max_zoom)
                         : fit == Bounds::Fit::limit ? std::min(filling, usual)
                                                     : 0;
    const auto& range = rig_.group.zoom_range;
    return range ? std::max(least, clamp(std::max(filling, state_.least_zoom), range->least, range->most)) : least;
}

/// A slide may take the target to the very edge of the screen, but no farther than it has to be.
Hold Keeper::slide_hold(const Wish& wish, Vec2 placed, double zoom) const {
    if (!wish.target) return {placed};
    Vec2 px = wish.hold;
    if (state_.excused) px = max(px, abs(wish.optics.to_px(placed - *wish.target)));
    return {*wish.target, (px + state_.lost) / zoom};
}

Pose Keeper::show(const Wish& wish) const {
    const Axes& axes = wish.optics.axes;
    const Vec2 placed = place(shape(wish), wish.centre, hold_of(wish));
    Pose pose{placed, wish.optics.zoom, wish.angle, axes, region_.box, state_.entering.offset, {}};
    Box middles = everywhere;
    if (sliding()) {
        if (state_.log_zoom.offset != 0) pose.zoom *= portable_exp(state_.log_zoom.offset);
        // It goes past no wall that it was not past when it began.
        const Vec2 half = Optics{axes, pose.zoom}.shape(rig_.view.size).half_extent();
        middles = hull(middles_inside(hull(state_.covered, region_.box), half), middles_inside(region_.box, half));
        middles = hull(middles, Box::at(placed, {}));
        pose.centre = clamp(placed + state_.slide.offset, middles) + detour(state_);
    }
    if (sliding() || !state_.excused) pose.centre = slide_hold(wish, placed, pose.zoom).on(axes, pose.centre);
    // Only a door or a corner is a reason to be held outside.
    if (!has_doors(rig_.bounds) && !has_corners(rig_.bounds)) pose.centre = clamp(pose.centre, middles);
    if (pose.entering > 0) {
        const Box now = near_fence({.centre = placed, .zoom = pose.zoom, .axes = {}, .fence = pose.fence, .target = {}},
                                   rig_.view.size);
        pose.fence = mix(now, state_.old_fence, pose.entering);
    }
    // A view may be past its region's box in a passage, or when it is turned and has been let out toward a door.
    const bool let_out = !state_.excused || (sliding() && !upright(axes) && has_doors(rig_.bounds));
    if (pose.entering > 0 || region_.outline || let_out) pose.fence = hull(pose.fence, box_of(pose, rig_.view.size));
    return pose;
}

void pass(KeeperState& state, double seconds) {
    state.since_review += seconds;
    state.since_search += seconds;
    state.lost = max(state.lost - Pair(catching_speed * seconds), {});
    fade(state.slide, seconds);
    for (Slide<double>* slide : {&state.log_zoom, &state.entering, &state.travelling}) fade(*slide, seconds);
}

void Keeper::hide(const Pose& before, const Wish& wish, double seconds) {
    const Vec2 size = rig_.view.size;
    const Vec2 placed = place(shape(wish), wish.centre, hold_of(wish));
    const double log_zoom = before.zoom == wish.optics.zoom ? 0 : portable_log(before.zoom / wish.optics.zoom);
    Vec2 offset = before.centre - placed - detour(state_);
    const Vec2 leap = wish.optics.to_px(offset - state_.slide.offset);

    // At a steady acceleration, time goes with the root of distance. A corner is seen to a little early.
    const double screens = length(leap) / length(size) + std::abs(log_zoom - state_.log_zoom.offset) / 2;
    if (screens > 1e-9)
        seconds = std::max(seconds, rig_.bounds.transition * 0.9 * std::min(std::sqrt(3 * screens), 1.0));
    if (!sliding() && seconds < instant) state_.unavoidable = 0;
    state_.lost = {};
    const Hold hold = slide_hold(wish, placed, before.zoom);
    state_.lost = max(abs(before.axes.to_screen(before.centre - hold.target)) - hold.reach, {}) * before.zoom;
    if (seconds < instant && !sliding()) return;
    if (larger(over(abs(leap), size)) > 1.25 && !state_.choice.arena) {
        state_.route = find_route(rig_.bounds, shape(wish), before.centre, placed);
        // It must be there by the time that an open world would show the target, or the hold would drag it off its
        // route.
        const double halvings = portable_log(2 * larger(over(abs(leap), size))) / ln_2;
        state_.travelling = {1, 0, wish.half_life > 0 ? std::min(seconds, 0.8 * wish.half_life * halvings) : seconds};
        offset = before.centre - placed - detour(state_);
    }

    const Box seen = box_of(before, size).moved(placed + offset - before.centre);
    state_.covered = sliding() ? hull(state_.covered, seen) : seen;
    restart(state_.slide, offset, seconds);
    restart(state_.log_zoom, log_zoom, state_.slide.left);
}

/// Bends the slide away from an inner corner of which it is about to show too much. It is never held back, since it
/// must end on time.
void Keeper::swerve(const Pose& pose, const Wish& wish) {
    const double elapsed = std::exchange(state_.since_review, 0);
    const double was = std::exchange(state_.outside, -1);
    if (!sliding() || !has_corners(rig_.bounds) || state_.choice.arena || state_.passage) return;
    const ViewShape view = shape_of(pose, rig_.view.size);
    state_.outside = share_outside(rig_.bounds, view, pose.centre);
    const double growth = was < 0 ? 0 : (state_.outside - was) / std::max(elapsed, instant);
    const double allowed = tolerated + state_.unavoidable - growth * 2 / swerve_rate;
    if (state_.outside <= allowed || state_.slide.left < 0.05) return;

    const Hold hold = slide_hold(wish, place(shape(wish), wish.centre, hold_of(wish)), pose.zoom);
    const Vec2 step = step_inside(rig_.bounds, view, pose.centre, hold, allowed, state_.slide.offset);
    state_.slide.velocity +=
        at_most(step * (swerve_rate * swerve_rate), hardest_swerve * 2 * smaller(view.half)) * std::min(elapsed, 0.01);
}

/// A turned view cannot reach a door from inside its room, so it is let out to keep a target that is heading there.
bool Keeper::makes_for_door(const Wish& wish, Vec2 velocity) const {
    return wish.target && !upright(wish.optics.axes) && !state_.choice.arena &&
           leaves_room(rig_.bounds, state_.choice, wish.optics, *wish.target + velocity * (2 * foresight));
}

Pose Keeper::show_for_entering(const Wish& wish) const {
    Pose pose = show(wish);
    pose.fence = near_fence(pose, rig_.view.size);
    if (!region_.outline) return pose;
    const ViewShape view = shape_of(pose, rig_.view.size);
    const Box moves =
        Surroundings{*region_.outline, pose.centre, pose.axes}.clearance(view.half, smaller(view.half) / 2);
    pose.fence = mix(moves.moved(pose.centre).grown(view.half_extent()), pose.fence, pose.entering);
    return pose;
}

std::optional<Vec2> Keeper::take(const RegionChoice& choice, const Wish& wish) {
    const Box old = region_.box;
    know(choice);
    const ViewShape view = shape(wish);
    const Vec2 filled = min(over(region_.box.size(), view.half_extent() * 2), {1, 1});
    state_.unavoidable = std::max(outside_at_door(old, region_.box, view.half_extent()), 1 - filled.x * filled.y);
    state_.enclosure = {};
    state_.passage = false;
    state_.excused = true;
    state_.least_zoom = 0;
    return region_.outline ? survey(wish, {}, true) : std::nullopt;
}

void Keeper::start_entering(const Pose& before, const Wish& wish, double seconds) {
    if (seconds < instant) return stop_sliding();
    // A slide that is turned back may coast on toward where it was going.
    const Box heading = box_of(before, rig_.view.size).moved(-state_.slide.offset);
    hide(before, wish, seconds);
    state_.covered = hull(state_.covered, heading);
    state_.slide.left = state_.log_zoom.left = seconds;
    state_.travelling.left = std::min(state_.travelling.left, seconds);
    state_.entering = {1, 0, seconds};
    state_.old_fence = before.fence;
    state_.through_door = false;
}

void Keeper::stop_sliding() {
    state_.slide = {};
    state_.log_zoom = state_.entering = state_.travelling = {};
    state_.lost = {};
}

std::optional<Vec2> Keeper::land(const RegionChoice& choice, const Wish& wish) {
    stop_sliding();
    return take(choice, wish);
}

void warp(KeeperState& state, Vec2 delta) {
    for (Box* box : {&state.choice.box, &state.covered, &state.old_fence}) *box = box->moved(delta);
    state.enclosure.seed += delta;
    warp(state.route, delta);
}

} // namespace leash::detail
