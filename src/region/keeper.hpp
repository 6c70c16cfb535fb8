#pragma once

#include "region/region.hpp"
#include "region/room_choice.hpp"
#include "region/slide.hpp"

#include <utility>

// Keeps a view to its region, without a jump and without hiding the target.
//
// What is shown is a continuous function of what is wished for: its place in the region, plus the slide, held so that
// the target is on screen. Every choice that could make it leap is made between pieces of time and followed by `hide`.

namespace leash::detail {

/// What a camera would show if it had no walls to mind.
struct Wish {
    Vec2 centre;
    /// Where it is heading.
    Vec2 goal;
    double angle = 0;
    Optics optics;
    /// The middle of the target, its px from the view's middle in an open world, and the half life of those.
    std::optional<Vec2> target{};
    Vec2 away{};
    Vec2 half_life{};
    /// World units round the target, along the screen's axes, that are to be kept on screen too.
    Vec2 spread{};
    /// A place that another keeper has found, to be taken as it is.
    std::optional<Vec2> place{};
    /// What is past the region is not void, so the view leaves it rather than hide a target in a nook.
    bool always_shown = false;
};

/// A target is in a nook if no view inside comes this many times nearer to showing it.
inline constexpr double nook_ratio = 4;
/// Seconds between reviews, at most.
inline constexpr double longest_piece = 1.0 / 120;

inline bool sliding(const KeeperState& state) {
    return state.slide.left > 0 || state.log_zoom.left > 0 || state.travelling.left > 0 || state.entering.left > 0;
}

class Keeper {
public:
    Keeper(const Rig& rig, KeeperState& state) : rig_(rig), state_(state), region_(rig.bounds, state.choice) {}

    [[nodiscard]] const Region& region() const { return region_; }
    [[nodiscard]] Vec2 place(const ViewShape& view, Vec2 wish, const Hold& hold = {}) const {
        return region_.place(view, wish, hold, state_);
    }
    /// How far the bounds let the view zoom out. See `least_zoom_for`.
    [[nodiscard]] double least_zoom(const Axes& axes, double usual) const;
    [[nodiscard]] Pose show(const Wish& wish) const;
    [[nodiscard]] bool sliding() const { return detail::sliding(state_); }

    /// Makes the choices that are due before a piece of time, in which the target moves at `velocity`. `settle(aim)`
    /// runs the camera with no time passing and gives its wish. If `aim` is set, the camera must first leap there.
    void review(const Wish& wish, Vec2 velocity, auto settle) {
        const Pose before = show(wish);
        const Vec2 old_place = placed(wish);
        const auto last = std::exchange(state_.last_place, {});
        const Vec2 drift = last ? (old_place - *last) / std::max(state_.since_review, instant) : Vec2{};
        keep_up(before.centre - old_place, wish, velocity);
        const Wish now = region_.outline && !wish.place ? settle(survey(wish, velocity)) : wish;
        nudge(now, velocity);
        const bool was_excused = std::exchange(state_.excused, may_hide(now, velocity, before.zoom));
        const bool goes_on = was_excused == state_.excused && now.optics.zoom == wish.optics.zoom &&
                             length(placed(now) - old_place) * now.optics.zoom < 1e-3;
        if (!goes_on || (state_.travelling.left == 0 && length(velocity) * now.optics.zoom > 1e-3)) hide(before, now);
        state_.since_review = 0;
        for (const double seconds : {0.06, 0.015}) swerve(now, velocity, drift, seconds);
        hurry(state_.slide, 16 * now.optics.scale);
        state_.last_place = placed(now);
    }
    [[nodiscard]] bool needs_review(const Axes& axes) const {
        return region_.outline || sliding() || !state_.excused || state_.choice.bridge || state_.nudge != Vec2{} ||
               (!upright(axes) && has_doors(rig_.bounds));
    }

    /// Puts a region in force, and slides into it over so many seconds.
    void enter(const RegionChoice& choice, double seconds, const Wish& wish, auto settle) {
        const Pose before = show_for_entering(wish);
        const Wish now = settle(take(choice, wish));
        start_entering(before, now, seconds);
    }
    /// The two halves of `enter`, for a caller with more to change between them.
    [[nodiscard]] Pose show_for_entering(const Wish& wish) const;
    void start_entering(const Pose& before, const Wish& wish, double seconds);
    /// As `enter`, for another room or bridge. That may leave the region as it is.
    void enter_room(const RegionChoice& choice, double seconds, const Wish& wish, auto settle) {
        if (choice.arena || (choice.bridge && choice.bridge == state_.choice.bridge)) return know(choice);
        const bool door = !choice.bridge && !state_.choice.bridge;
        enter(choice, seconds, wish, settle);
        state_.through_door = door;
        // Members who are far off screen as their bridge comes are slid to, and not caught.
        state_.patient |= choice.bridge && larger(state_.lost) > smaller(rig_.view.size) / 16;
    }
    /// The target has just walked out of this room. If it was let go well past the edge, it need not be caught at once.
    void wait_if_past(const Box& room, Vec2 target);
    /// The region is the one that was in force, under a new rig.
    void know(const RegionChoice& choice) { region_ = {rig_.bounds, state_.choice = choice}; }
    /// Puts a region in force, and returns the aim that the camera must leap to, if any. `land` also ends the slide.
    std::optional<Vec2> take(const RegionChoice& choice, const Wish& wish);
    std::optional<Vec2> land(const RegionChoice& choice, const Wish& wish);

    /// Looks for the walls that a wish meets, which has leapt by the game's own choice.
    void meet_walls(const Wish& wish);
    /// Makes the slide whatever shows `before` for this wish. The farther that leaps, the longer it takes, and it takes
    /// at least `seconds`.
    void hide(const Pose& before, const Wish& wish, double seconds = 0);

private:
    [[nodiscard]] ViewShape shape(const Wish& wish) const { return wish.optics.shape(rig_.view.size); }
    [[nodiscard]] Hold hold_of(const Wish& wish) const {
        return wish.target ? Hold{*wish.target,
                                  max(hold_in_px(rig_.view.size, wish.away) * wish.optics.scale - wish.spread, {})}
                           : Hold{wish.centre};
    }
    [[nodiscard]] Vec2 place_firmly(const ViewShape& view, Vec2 wish, Hold hold, Vec2 step = {}) const;
    void nudge(const Wish& wish, Vec2 velocity);
    [[nodiscard]] bool may_slide(const Wish& wish) const;
    [[nodiscard]] Vec2 placed(const Wish& wish) const;
    [[nodiscard]] Hold slide_hold(const Wish& wish, Vec2 placed, double zoom) const;
    void stop_sliding();
    void keep_up(Vec2 offset, const Wish& wish, Vec2 velocity);
    void swerve(const Wish& wish, Vec2 velocity, Vec2 drift, double seconds);
    [[nodiscard]] bool may_hide(const Wish& wish, Vec2 velocity, double zoom) const;

    // Polygons, in survey.cpp.
    std::optional<Vec2> survey(const Wish& given, Vec2 velocity, bool lands = false);
    Wish limit_zoom(Wish wish, Vec2 leader);
    void enclose(const Wish& wish, Vec2 step);

    const Rig& rig_;
    KeeperState& state_;
    Region region_;
};

void pass(KeeperState& state, double seconds);
/// Moves all that it remembers of the world. An arena stays where it is.
void warp(KeeperState& state, Vec2 delta);

inline void warp(Pose& pose, Vec2 delta) {
    pose.centre += delta;
    pose.target += delta;
    pose.fence = pose.fence.moved(delta);
}

inline ViewShape shape_of(const Pose& pose, Vec2 size) { return Optics{pose.axes, pose.zoom}.shape(size); }
/// The upright box around its view.
inline Box box_of(const Pose& pose, Vec2 size) { return Box::around(pose.centre, shape_of(pose, size).half_extent()); }

/// Moves the fence with a view that is past it.
inline void carry_fence(Pose& pose, Vec2 size) {
    const Box middles = middles_inside(pose.fence, shape_of(pose, size).half_extent());
    pose.fence = pose.fence.moved(pose.centre - clamp(pose.centre, middles));
}

/// A pose's fence without the parts that are too far from the view to matter, so that it can be mixed with another.
inline Box near_fence(const Pose& pose, Vec2 size) {
    return common(pose.fence, Box::around(pose.centre, Pair(length(size) / pose.zoom)));
}

} // namespace leash::detail
