#pragma once

#include "geometry/easing.hpp"
#include "region/keeper.hpp"

#include <span>

namespace leash::detail {

/// The view's scale and axes, before it is opened for a group.
inline Optics optics_of(const LensState& lens) { return {lens.axes, lens.zoom.value}; }

/// A piece is a short stretch of time in which the targets move in a straight line. This is all that a stage is given.
///
/// Running a stage again on a piece of no length must change nothing, and a short piece must change little. Then the
/// view cannot jump.
struct Piece {
    Piece(const Rig& of, const Plan& planned, const Keeper& kept, Motion& moved)
        : rig(of), plan(planned), keeper(kept), motion(moved) {}

    const Rig& rig;
    const Plan& plan;
    const Keeper& keeper;
    /// The target is already at its position for the piece's end. The rest is as the earlier stages have left it.
    Motion& motion;
    /// The piece's length in game time, and in unscaled time, which the player's own commands ease on.
    double seconds = 0;
    double real_seconds = 0;
    /// The velocity of the middle of the box around the targets, and the rate at which the box's half size grows.
    Vec2 velocity{};
    Vec2 spreading{};
    /// The attractors that may be in range of the target.
    std::span<const Attractor> attractors{};
    /// The lens goes straight to the wanted zoom and angle, without easing.
    bool lands = false;

    Optics optics = optics_of(motion.lens);
    /// How fast `optics.scale` grows, per second.
    double widening = 0;
    Zoom wanted_zoom = motion.lens.asked_zoom;
    /// The values at the start of the piece.
    Vec2 old_focus = motion.focus;
    Vec2 old_goal = motion.goal;
    Vec2 old_aim = motion.aim;

    [[nodiscard]] bool following() const { return motion.target.present; }
    [[nodiscard]] Vec2 target() const { return motion.target.box.middle(); }
    [[nodiscard]] Decay decay(double half_life) const { return {exponential_rate(half_life), seconds}; }
    [[nodiscard]] Decay real_decay(double half_life) const { return {exponential_rate(half_life), real_seconds}; }
    [[nodiscard]] double usual_zoom() const { return plan.main_zoom.value_or(rig.lens.zoom); }
    [[nodiscard]] double least_zoom() const {
        const double least = keeper.least_zoom(optics.axes, usual_zoom());
        return motion.lens.framed > 0 ? std::min(least, motion.lens.framed) : least;
    }
};

inline bool rides_rail(const Rig& rig, const Plan& plan) {
    return rig.rail.speed != 0 && !plan.lists.rail.items.empty();
}

/// Nothing moves the view but the player's hand.
inline bool is_free(const Rig& rig, const Plan& plan, const Motion& motion) {
    return !motion.target.present && rig.scroll.speed == Vec2{} && !rides_rail(rig, plan);
}

/// Moves the view by a world distance at once, bypassing the smoother.
inline void shove(Motion& motion, Vec2 by) {
    for (Vec2* point : {&motion.goal, &motion.aim, &motion.walled.position, &motion.open.position}) *point += by;
}
inline void shove(Piece& piece, Vec2 by) {
    shove(piece.motion, by);
    piece.old_goal += by;
    piece.old_aim += by;
}

} // namespace leash::detail
