#pragma once

#include "geometry/outline.hpp"
#include "region/coverage.hpp"
#include "region/region.hpp"
#include "region/room_choice.hpp"
#include "region/slide.hpp"

#include <utility>

// A keeper holds a view inside its region, without a jump and without hiding the target.
//
// The view's "place" is where the region lets its middle be, nearest to the camera's `Wish`. What is shown is that
// place, plus the slide, clamped by a `Hold` so that the target is on screen. All of this is continuous in the wish.
// Choices that could make the view leap are made between pieces of time, mostly in a "review", and are followed by
// `hide`, which turns the leap into a slide.

namespace leash::detail {

/// The view that a camera asks for, before the keeper applies the region.
struct Wish {
    Wish(Vec2 at, Vec2 heading_for, double radians, const Axes& axes, double zoom)
        : centre(at), goal(heading_for), angle(radians), optics{axes, zoom} {}

    Vec2 centre;
    /// Where `centre` is heading.
    Vec2 goal;
    double angle = 0;
    Optics optics;
    /// The target's middle. `away` is its px from the view's middle if there were no bounds, and `half_life` is how
    /// fast smoothing closes that gap.
    std::optional<Vec2> target{};
    Vec2 away{};
    Vec2 half_life{};
    /// A box round the target's companions, which is kept on screen too if that does not hide the target. Its middle is
    /// `beside` from the target, and `spread` is half its size along the screen's axes. Both are in world units.
    Vec2 beside{};
    Vec2 spread{};
    /// A place that another keeper has found, to be taken as it is.
    std::optional<Vec2> place{};
    /// There is more level outside the region, so the view leaves the region rather than hide a target in a nook.
    bool always_shown = false;
};

/// A nook is a spot that no view inside the region can show. An off-screen target counts as in one if no view inside
/// would come this many times nearer to showing it.
inline constexpr double nook_ratio = 4;
/// The most seconds that a piece lasts while the keeper steers, and so the longest gap between such reviews.
inline constexpr double short_piece = 1.0 / 120;
/// Seconds between surveys of a polygon's walls, which is about every second review.
inline constexpr double survey_period = 0.0113;

inline bool sliding(const KeeperState& state) {
    return !all_zero(state.slide.left, state.log_zoom.left, state.travelling.left, state.entering.left);
}

/// The keeper is at work, whatever the shape of its region.
inline bool has_choices(const KeeperState& state) {
    return sliding(state) || !state.excused || state.choice.bridge || !all_zero(state.nudge);
}

inline bool catching_up(const KeeperState& state) { return state.patient || !all_zero(state.lost, state.left_out); }

class Keeper {
public:
    Keeper(const Rig& rig, KeeperState& state) : rig_(rig), state_(state), region_(rig.bounds, state.choice) {}

    [[nodiscard]] const Region& region() const { return region_; }
    [[nodiscard]] Vec2 place(const ViewShape& view, Vec2 wish, const Hold& hold = {}) const {
        return region_.place(view, wish, hold, state_);
    }
    /// How far the bounds let the view zoom out. See `least_zoom_for`.
    [[nodiscard]] double least_zoom(const Axes& axes, double usual) const;
    /// What is shown for a wish. The first form leaves the pose's `target` alone.
    void show(const Wish& wish, Pose& pose) const { show_from(placed(wish), wish, pose); }
    [[nodiscard]] Pose show(const Wish& wish) const {
        Pose pose;
        show(wish, pose);
        return pose;
    }
    [[nodiscard]] bool sliding() const { return detail::sliding(state_); }

    /// Makes the choices that are due before a piece of time in which the target moves at `velocity`. `settle(aim)`
    /// must run the camera with no time passing and return its new wish. If `aim` is set, the camera leaps there first.
    void review(const Wish& wish, Vec2 velocity, auto settle) {
        const Vec2 old_place = placed(wish);
        Pose before;
        show_from(old_place, wish, before);
        const auto last = std::exchange(state_.last_place, {});
        const Vec2 drift = last ? (old_place - *last) / std::max(state_.since_review, instant) : Vec2{};
        keep_up(before.centre - old_place, wish, velocity);
        close_in(before);
        const bool due = state_.since_survey > survey_period;
        const Wish now = region_.outline && !wish.place && due ? settle(survey(wish, velocity)) : wish;
        nudge(now, velocity);
        const bool was_excused = std::exchange(state_.excused, may_hide(now, velocity, before.zoom));
        const Vec2 place = placed(now);
        const bool goes_on = was_excused == state_.excused && now.optics.zoom == wish.optics.zoom &&
                             length(place - old_place) * now.optics.zoom < 1e-3;
        if (!goes_on || (state_.travelling.left == 0 && length(velocity) * now.optics.zoom > 1e-3)) hide(before, now);
        state_.since_review = 0;
        for (const double seconds : {0.06, 0.015}) swerve(now, place, velocity, drift, seconds);
        hurry(state_.slide, 16 * now.optics.scale);
        state_.last_place = place;
    }
    [[nodiscard]] bool needs_review(const Axes& axes) const {
        return region_.outline || has_choices(state_) || (!upright(axes) && has_doors(rig_.bounds));
    }
    /// There are corners for a review to steer the view round, which takes short pieces of time.
    [[nodiscard]] bool steers(const Axes& axes) const { return has_corners(rig_.bounds) || !upright(axes); }

    /// Puts a region in force, and slides into it over so many seconds.
    void enter(const RegionChoice& choice, double seconds, const Wish& wish, auto settle) {
        const Pose before = show_for_entering(wish);
        const Wish now = settle(take(choice, wish));
        start_entering(before, now, seconds);
    }
    /// The two halves of `enter`, for a caller with more to change between them.
    [[nodiscard]] Pose show_for_entering(const Wish& wish) const;
    void start_entering(const Pose& before, const Wish& wish, double seconds);
    /// As `enter`, for a change of room or bridge. There is no slide if an arena or the same bridge stays in force.
    void enter_room(const RegionChoice& choice, double seconds, const Wish& wish, auto settle) {
        if (choice.arena || (choice.bridge && choice.bridge == state_.choice.bridge)) return know(choice);
        const bool door = !choice.bridge && !state_.choice.bridge;
        enter(choice, seconds, wish, settle);
        state_.through_door = door;
    }
    /// Call when the target has just left `room`. If the game let it go well past the edge first, the hold does not
    /// rush to bring it back on screen.
    void wait_if_past(const Box& room, Vec2 target);
    /// Records the choice and nothing else, for a region that has not really changed, as under a new rig.
    void know(const RegionChoice& choice) { region_ = {rig_.bounds, state_.choice = choice}; }
    /// Puts a region in force, and returns the aim that the camera must leap to, if any. `land` also ends the slide.
    std::optional<Vec2> take(const RegionChoice& choice, const Wish& wish);
    std::optional<Vec2> land(const RegionChoice& choice, const Wish& wish);

    /// Finds the polygon's walls near a wish that the game itself has made leap.
    void meet_walls(const Wish& wish);
    /// Hides a leap: restarts the slide so that this wish still shows the pose `before`. A longer leap takes longer,
    /// and the slide takes at least `seconds`.
    void hide(const Pose& before, const Wish& wish, double seconds = 0);

private:
    [[nodiscard]] ViewShape shape(const Wish& wish) const { return wish.optics.shape(rig_.view.size); }
    [[nodiscard]] Hold hold_of(const Wish& wish) const {
        return wish.target ? Hold{*wish.target + wish.beside,
                                  max(hold_in_px(rig_.view.size, wish.away) * wish.optics.scale - wish.spread, {})}
                           : Hold{wish.centre};
    }
    [[nodiscard]] Vec2 place_firmly(const ViewShape& view, Vec2 wish, Hold hold, Vec2 step = {}) const;
    void nudge(const Wish& wish, Vec2 velocity);
    [[nodiscard]] bool may_slide(const Wish& wish) const;
    [[nodiscard]] Vec2 placed(const Wish& wish) const;
    [[nodiscard]] Hold loose_hold(const Wish& wish, Vec2 point, Vec2 spread, Vec2 placed, double zoom) const;
    [[nodiscard]] Hold slide_hold(const Wish& wish, Vec2 placed, double zoom) const;
    void show_from(Vec2 place, const Wish& wish, Pose& pose) const;
    LEASH_NOT_INLINED void displace(Wish wish, Pose& pose) const;
    void stop_sliding();
    [[nodiscard]] bool has_ways_out() const;
    void close_in(const Pose& shown);
    void keep_up(Vec2 offset, const Wish& wish, Vec2 velocity);
    void swerve(const Wish& wish, Vec2 place, Vec2 velocity, Vec2 drift, double seconds);
    [[nodiscard]] bool may_hide(const Wish& wish, Vec2 velocity, double zoom) const;

    // Polygons, in survey.cpp.
    std::optional<Vec2> survey(const Wish& given, Vec2 velocity, bool lands = false);
    Wish limit_zoom(Wish wish, Vec2 leader);
    void enclose(const Wish& wish, Vec2 step);

    const Rig& rig_;
    KeeperState& state_;
    Region region_;
};

/// Advances the slides and timers.
LEASH_NOT_INLINED void fade_slides(KeeperState& state, double seconds);

inline void pass(KeeperState& state, double seconds) {
    state.since_review += seconds;
    if (state.since_review > 1.5 * short_piece) state.last_place.reset();
    state.since_survey += seconds;
    state.since_search += seconds;
    if (sliding(state) || catching_up(state)) fade_slides(state, seconds);
}

/// Moves every world position in the state, except the arena.
void warp(KeeperState& state, Vec2 delta);

inline void warp(Pose& pose, Vec2 delta) {
    pose.centre += delta;
    pose.target += delta;
    pose.fence = pose.fence.moved(delta);
}

inline ViewShape shape_of(const Pose& pose, Vec2 size) { return Optics{pose.axes, pose.zoom}.shape(size); }
/// The upright box around its view.
inline Box box_of(const Pose& pose, Vec2 size) { return Box::around(pose.centre, shape_of(pose, size).half_extent()); }

/// If the view is outside its fence, moves the fence just far enough to take it in.
inline void carry_fence(Pose& pose, Vec2 size) {
    const Box middles = middles_inside(pose.fence, shape_of(pose, size).half_extent());
    pose.fence = pose.fence.moved(pose.centre - clamp(pose.centre, middles));
}

/// A pose's fence without the parts that are too far from the view to matter, so that it can be mixed with another.
inline Box near_fence(const Pose& pose, Vec2 size) {
    return common(pose.fence, Box::around(pose.centre, Pair(length(size) / pose.zoom)));
}

/// The view may need a slide to keep the target on screen. Either the polygon is concave, so the best place can leap,
/// or there are doors that a turned view, or one in a polygon, may not reach while it stays inside.
inline bool Keeper::may_slide(const Wish& wish) const {
    const bool doors = has_doors(rig_.bounds) && !state_.choice.arena;
    return region_.outline ? doors || !region_.outline->convex() : doors && !upright(wish.optics.axes);
}

inline Vec2 Keeper::placed(const Wish& wish) const {
    if (wish.place) return *wish.place;
    const ViewShape view = shape(wish);
    if (!may_slide(wish)) return place(view, wish.centre, hold_of(wish));
    const Vec2 nearest = place(view, hold_of(wish).on(view.axes, wish.centre));
    return state_.nudge == Vec2{} ? nearest : place(view, nearest + state_.nudge);
}

inline void Keeper::show_from(Vec2 place, const Wish& wish, Pose& pose) const {
    pose.centre = place;
    pose.zoom = wish.optics.zoom;
    pose.angle = wish.angle;
    pose.axes = wish.optics.axes;
    pose.fence = region_.box;
    pose.entering = state_.entering.offset;
    if (sliding() || !state_.excused) {
        displace(wish, pose);
    } else if (region_.outline || wish.place) {
        carry_fence(pose, rig_.view.size);
    }
}

} // namespace leash::detail
