#include "region/keeper.hpp"

#include "region/route.hpp"
#include "region/surroundings.hpp"

#include <utility>

namespace leash::detail {
namespace {

/// A slide swerves to avoid showing more than this share of the screen outside the level.
constexpr double tolerated = 0.08;
/// Screens a second: the most that one swerve changes the slide's velocity by.
constexpr double hardest_swerve = 4;

/// `KeeperState::lost` after so many seconds. It shrinks by 3,000 px a second, which is `nook_ratio` times a running
/// target's speed, and faster while it is large.
Vec2 caught(Vec2 lost, double seconds) {
    const auto after = [&](double px) {
        const double root = std::max(std::sqrt(px + 100) - 150 * seconds, 10.0);
        return root * root - 100;
    };
    return lost == Vec2{} || seconds == 0 ? lost : Vec2{after(lost.x), after(lost.y)};
}

/// The offset from the view's place, at the end of its route, to where it has got to on that route.
Vec2 detour(const KeeperState& state, Vec2 placed) {
    if (state.travelling.left == 0 || state.route.count == 0) return {};
    return along(state.route, state.route.points[0], placed, 1 - state.travelling.offset) - placed;
}

/// The most seconds that a route may take. It must end before a camera with no bounds would show the target, or the
/// hold would drag the view off the route.
double time_for_route(const Wish& wish, Vec2 size) {
    const Vec2 halves = max(over(abs(wish.away), size * 0.5), {1, 1});
    const double seconds = larger(times(wish.half_life, {portable_log(halves.x), portable_log(halves.y)})) / ln_2;
    return seconds > 0 ? 0.03 + 0.8 * seconds : infinity;
}

/// The share of the screen that is outside both of two rooms when the view is half way through the door between them.
double outside_at_door(const Box& from, const Box& to, Vec2 half) {
    const Vec2 door = over(common(from, to).size(), half * 2);
    return touches(from, to) ? std::max(1 - larger(door), 0.0) / 2 : 0;
}

} // namespace

double Keeper::least_zoom(const Axes& axes, double usual) const {
    const double least = least_zoom_for(rig_, filling_zoom(region_.box, axes, rig_.view.size), usual);
    const auto& range = rig_.group.zoom_range;
    return range ? std::max(least, std::min(state_.least_zoom, range->most)) : least;
}

/// Moves the place along the walls to where it shows the target. Along a wall nearly parallel to the screen's edge that
/// is a long move for a small gain, so it is made at a review and hidden by a slide, and is not part of `place`.
void Keeper::nudge(const Wish& wish, Vec2 velocity) {
    state_.nudge = {};
    if (wish.place || !may_slide(wish)) return;
    state_.nudge = place_firmly(shape(wish), wish.centre, hold_of(wish), velocity * short_piece) - placed(wish);
}

/// As `place`, but if that would hide the target once it has moved by `step`, it tries a hard hold. It takes that
/// result only if the target is then less than half as far out of reach.
Vec2 Keeper::place_firmly(const ViewShape& view, Vec2 wish, Hold hold, Vec2 step) const {
    const Vec2 soft = place(view, wish, hold);
    hold.target += step;
    const auto off = [&](Vec2 middle) { return length(hold.on(view.axes, middle) - middle); };
    if (off(soft) == 0) return soft;
    const Vec2 firm = place(view, soft, {hold.target, hold.reach - Pair(smaller(view.half) / 256), {}, true});
    return off(firm) < off(soft) / 2 ? firm : soft;
}

/// Holds a box round `point` during a slide. It may reach the screen's edge, but goes no farther off than it must.
Hold Keeper::loose_hold(const Wish& wish, Vec2 point, Vec2 spread, Vec2 placed, double zoom) const {
    const Vec2 size = rig_.view.size;
    Vec2 px = abs(wish.optics.to_px(placed - point));
    if (!state_.excused) px = min(px, hold_in_px(size, wish.away) - spread * zoom);
    // `away` is only an estimate where the bounds have changed the zoom, so it is discounted.
    px = max(px, max(hold_in_px(size, wish.away * 0.85) - spread * zoom, {}));
    // A route may lead away from a target that even a camera with no bounds would not show yet.
    const double unseen = std::max(larger(abs(wish.away) - size * 0.5), 0.0);
    return {point, (px + Pair(std::min(length(detour(state_, placed)) * zoom, 8 * unseen))) / zoom};
}

/// The hold during a slide: on the target, and within that on its companions.
Hold Keeper::slide_hold(const Wish& wish, Vec2 placed, double zoom) const {
    if (!wish.target) return {placed};
    const Hold own = loose_hold(wish, *wish.target, {}, placed, zoom).widened(state_.lost / zoom);
    if (wish.spread == Vec2{}) return own;
    const Hold all = loose_hold(wish, *wish.target + wish.beside, wish.spread, placed, zoom);
    return all.widened(state_.left_out / zoom).within(wish.optics.axes, own);
}

/// There are doors or inner corners, where the hold or the slide may have to take the view farther outside its region.
bool Keeper::has_ways_out() const {
    return !state_.choice.arena && (has_doors(rig_.bounds) || has_corners(rig_.bounds));
}

/// A view that slides into a plain box may not go back to where it has come in from.
void Keeper::close_in(const Pose& shown) {
    if (!sliding() || has_ways_out()) return;
    state_.covered = common(hull(state_.covered, region_.box), hull(box_of(shown, rig_.view.size), region_.box));
}

/// Moves a pose from its place by the slide and the hold.
void Keeper::displace(Wish wish, Pose& pose) const {
    const Turn& axes = wish.optics.axes;
    const Vec2 placed = pose.centre;
    const Vec2 aside = detour(state_, placed);
    Box middles = everywhere;
    if (sliding()) {
        if (state_.log_zoom.offset != 0)
            pose.zoom = std::min(pose.zoom * portable_exp(state_.log_zoom.offset), std::max(pose.zoom, state_.closest));
        // The slide crosses no wall that the view was not already past when the slide began.
        const Vec2 reach = shape_of(pose, rig_.view.size).half_extent();
        middles = hull(middles_inside(hull(state_.covered, region_.box), reach), middles_inside(region_.box, reach));
        if (has_ways_out() || wish.place) middles = hull(middles, Box::at(placed, {}));
        pose.centre = clamp(placed + state_.slide.offset, middles) + aside;
    }
    if (sliding() || !state_.excused) pose.centre = slide_hold(wish, placed, pose.zoom).on(axes, pose.centre);
    if (!has_ways_out()) pose.centre = clamp(pose.centre, middles.moved(aside));
    if (pose.entering > 0) {
        const Box now = near_fence({.centre = placed, .zoom = pose.zoom, .axes = {}, .fence = pose.fence, .target = {}},
                                   rig_.view.size);
        pose.fence = mix(now, state_.old_fence, pose.entering);
    }
    carry_fence(pose, rig_.view.size);
}

void fade_slides(KeeperState& state, double seconds) {
    const double after_slide = std::max(seconds - state.slide.left, 0.0);
    state.lost = caught(state.lost, state.patient ? after_slide : seconds);
    state.left_out = caught(state.left_out, after_slide);
    state.patient = state.patient && after_slide == 0 && state.lost != Vec2{};
    fade(state.slide, seconds);
    for (Slide<double>* slide : {&state.log_zoom, &state.entering, &state.travelling}) fade(*slide, seconds);
}

void Keeper::hide(const Pose& before, const Wish& wish, double seconds) {
    const Vec2 size = rig_.view.size;
    state_.last_place.reset();
    const Vec2 placed = this->placed(wish);
    const double log_zoom = before.zoom == wish.optics.zoom ? 0 : portable_log(before.zoom / wish.optics.zoom);
    Vec2 offset = before.centre - placed - detour(state_, placed);
    // The part of a leap that only shortens the current slide's offset adds no time.
    const Vec2 old = state_.slide.offset;
    const Vec2 leap = wish.optics.to_px(offset - old * clamp(dot(offset, old) / (dot(old, old) + 1e-12), 0, 1));

    // At a steady acceleration, time goes with the square root of distance. The 0.9 gets the view round a corner a
    // little before `bounds.transition` is up.
    const double screens = length(leap) / length(size) + std::abs(log_zoom - state_.log_zoom.offset) / 2;
    if (screens > 1e-7)
        seconds = std::max(seconds, rig_.bounds.transition * 0.9 * std::min(std::sqrt(3 * screens), 1.0));
    if (!sliding() && seconds < instant) state_.unavoidable = 0;
    const bool slides = seconds >= instant || sliding();
    if (slides && screens > 0.02 && larger(over(abs(wish.optics.to_px(before.centre - placed)), size)) > 1.25 &&
        !state_.choice.arena) {
        state_.route = find_route(rig_.bounds, shape(wish), before.centre, placed);
        state_.travelling = {1, 0,
                             std::min(std::max(seconds, state_.travelling.left), time_for_route(wish, rig_.view.size))};
        offset = before.centre - placed - detour(state_, placed);
    }
    const auto px_past = [&](Vec2 point, Vec2 spread) {
        const Vec2 reach = loose_hold(wish, point, spread, placed, before.zoom).reach;
        return max(abs(before.axes.to_screen(before.centre - point)) - reach, {}) * before.zoom;
    };
    state_.lost = state_.left_out = wish.target ? px_past(*wish.target, {}) : Vec2{};
    if (wish.target && wish.spread != Vec2{}) state_.left_out = px_past(*wish.target + wish.beside, wish.spread);
    if (!slides) return;

    const Box seen = box_of(before, size).moved(placed + offset - before.centre);
    state_.covered = sliding() ? hull(state_.covered, seen) : seen;
    state_.closest = sliding() ? std::max(state_.closest, before.zoom) : before.zoom;
    restart(state_.slide, offset, seconds);
    restart(state_.log_zoom, log_zoom, state_.slide.left);
    if ((state_.choice.arena || !state_.through_door) && state_.entering.left > 0) {
        Slide<double>& entering = state_.entering;
        entering.left = std::max(entering.left, state_.slide.left);
        // Any faster, and it would pass 0 before its new end.
        entering.velocity = std::max(entering.velocity, -3 * entering.offset / entering.left);
    }
}

/// If the hold has dragged the view ahead of its slide, speeds the slide up to match. `offset` is from the view's place
/// to where it is shown.
void Keeper::keep_up(Vec2 offset, const Wish& wish, Vec2 velocity) {
    if (state_.travelling.left > 0)
        state_.travelling.left = std::min(state_.travelling.left, time_for_route(wish, rig_.view.size));
    if (state_.travelling.left > 0 || state_.slide.left == 0) return;
    const Vec2 onward = -offset / (length(offset) + 8 * wish.optics.scale);
    const double lack = dot(offset - state_.slide.offset, onward) / std::max(state_.since_review, short_piece / 4);
    state_.slide.velocity += onward * clamp(lack, 0, std::max(dot(velocity, onward), 0.0));
}

/// Steers the slide away from an inner corner if, `seconds` from now, it would show too much outside the level. It
/// never slows the slide, which must end on time. `drift` is the velocity of the view's place.
void Keeper::swerve(const Wish& wish, Vec2 place, Vec2 velocity, Vec2 drift, double seconds) {
    if (state_.slide.left < 2 * seconds || !has_corners(rig_.bounds) || state_.choice.arena || state_.passage) return;
    KeeperState state = state_;
    pass(state, seconds);
    Wish later = wish;
    later.centre = place + drift * seconds;
    if (wish.target) later.target = *wish.target + velocity * seconds;
    later.place = wish.place ? later.centre : placed(later);
    const Pose pose = Keeper(rig_, state).show(later);
    const ViewShape view = shape_of(pose, rig_.view.size);
    if (share_outside(rig_.bounds, view, pose.centre) <= tolerated + state_.unavoidable) return;
    // A view that is far outside is in an opening too narrow for it, where swerving would only shake it.
    const double now = share_outside(rig_.bounds, view, show(wish).centre);
    const double allowed = tolerated + std::max(state_.unavoidable, 2.5 * (now - 0.11));
    const Vec2 step = step_inside(rig_.bounds, view, pose.centre, slide_hold(later, *later.place, pose.zoom), allowed,
                                  state.slide.offset);
    state_.slide.velocity += at_most(step * (0.8 / seconds), hardest_swerve * 2 * smaller(view.half));
}

/// Whether the view may stay inside the region even if that leaves the target off screen. Where it `may_slide`, this is
/// allowed only for a target outside the region or in a nook, with no door near. There is then time to catch up with
/// the target before it comes out.
bool Keeper::may_hide(const Wish& wish, Vec2 velocity, double zoom) const {
    if (wish.place || (state_.choice.bridge && !state_.choice.arena)) return false;
    const ViewShape view = shape(wish);
    const bool near_region = wish.target && region_.box.grown(2 * larger(view.half)).contains(*wish.target);
    if (wish.always_shown && region_.outline && near_region) return false;
    const double shown = std::min(wish.optics.zoom / zoom, 1.0);
    if (!wish.target || !may_slide(wish)) return true;
    const auto at_door = [&](Vec2 point) {
        return !state_.choice.arena && leaves_room(rig_.bounds, state_.choice, wish.optics, point);
    };
    if (at_door(*wish.target + velocity * (2 * foresight))) return false;
    if (!region_.contains(*wish.target)) return true;

    bool hidden = false;
    for (const double seconds : {0.0, short_piece}) {
        Wish later = wish;
        later.target = *wish.target + velocity * seconds;
        const Hold hold = hold_of(later);
        const Vec2 placed = this->placed(later);
        const double near = length(hold.on(view.axes, placed) - placed) / nook_ratio;
        if (near == 0 || state_.passage) continue;
        const std::array ways{Vec2{near, 0}, Vec2{-near, 0}, Vec2{0, near}, Vec2{0, -near}};
        if (std::ranges::any_of(ways, [&](Vec2 way) { return at_door(hold.target + way); })) return false;
        if (region_.keeping({view.axes, view.half * shown}, placed, {hold.target, hold.reach * shown + Pair(near)}))
            return false;
        hidden = true;
    }
    return hidden;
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
    state_.last_place.reset();
    state_.passage = false;
    state_.least_zoom = 0;
    const std::optional<Vec2> aim = region_.outline ? survey(wish, {}, true) : std::nullopt;
    Wish leapt = wish;
    leapt.centre = aim.value_or(wish.centre);
    nudge(leapt, {});
    state_.excused = may_hide(leapt, {}, wish.optics.zoom);
    return aim;
}

void Keeper::start_entering(const Pose& before, const Wish& wish, double seconds) {
    if (seconds < instant) return stop_sliding();
    // A slide that is reversed keeps its velocity, so it must be allowed to coast on toward its old end.
    const Box heading = box_of(before, rig_.view.size).moved(-state_.slide.offset);
    hide(before, wish, seconds);
    state_.covered = hull(state_.covered, heading);
    state_.slide.left = state_.log_zoom.left = seconds;
    state_.travelling.left = std::min(state_.travelling.left, seconds);
    state_.entering = {1, 0, seconds};
    state_.old_fence = before.fence;
    state_.through_door = false;
}

void Keeper::wait_if_past(const Box& room, Vec2 target) {
    state_.patient |= length(clamp(target, room) - target) > 1e-3 * smaller(room.size());
}

void Keeper::stop_sliding() {
    state_.slide = {};
    state_.log_zoom = state_.entering = state_.travelling = {};
    state_.lost = state_.left_out = {};
}

std::optional<Vec2> Keeper::land(const RegionChoice& choice, const Wish& wish) {
    stop_sliding();
    return take(choice, wish);
}

void warp(KeeperState& state, Vec2 delta) {
    for (Box* box : {&state.choice.box, &state.covered, &state.old_fence, &state.haunt}) *box = box->moved(delta);
    if (state.choice.bridge) state.choice.bridge = state.choice.bridge->moved(delta);
    if (state.last_place) *state.last_place += delta;
    state.enclosure.seed += delta;
    warp(state.route, delta);
}

} // namespace leash::detail
