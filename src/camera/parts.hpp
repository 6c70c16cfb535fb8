#pragma once

#include <leash/camera.hpp>

#include "follow/follower.hpp"
#include "present/film.hpp"

namespace leash::detail {

/// The inside of a `Camera`, for its own calls and for a scene or a split that holds it.
struct Parts {
    const Rig& rig;
    Plan& plan;
    CameraState& state;

    static Parts of(Camera& camera) { return {camera.rig_, camera.plan_, camera.state_}; }
    static const CameraState& state_of(const Camera& camera) { return camera.state_; }
    static const Plan& plan_of(const Camera& camera) { return camera.plan_; }
    static Rig& rig_of(Camera& camera) { return camera.rig_; }
    /// The current pose. In the middle of a step only the follower has it, but a pending change shows only in the film.
    static const Pose& pose_of(const Camera& camera) {
        const CameraState& state = camera.state_;
        return state.follower.change == Change::none ? state.follower.pose : state.film.latest;
    }

    [[nodiscard]] Follower follower() const { return {rig, plan, state.follower}; }
    /// Takes the follower a share of the way through a step. The film does not see that until `end_update`.
    Report advance(std::span<const Entity> targets, Step step, double share = 1) const;
    /// Returns the group, or an empty one if no member is valid and has weight. That holds the camera still.
    [[nodiscard]] std::span<const Entity> counted(std::span<const Entity> group) const;
    void end_update(Step step) const {
        advance_shake(rig.shake, state.shake, step.real_dt);
        record(rig.view, state.film, state.follower.pose, state.follower.keeper.choice);
    }

    /// Applies a command to the view at once. Returns `Status::ok`, for the command to return.
    Status show_command() const;
    /// Leaves a new rig or a warp for the next update to apply, and meanwhile shows what the result will be.
    void change(Change how) const;
};

/// A warp by `delta` keeps the camera within twice the limit on coordinates.
inline bool can_warp(const CameraState& state, Vec2 delta) {
    return usable(delta * 0.5) && usable((state.follower.now.walled.position + delta) * 0.5);
}

/// The chosen room. A square of the grid is written into `square`.
inline const Room* room_of(const Bounds& bounds, const RegionChoice& choice, Room& square) {
    if (!bounds.grid) return chosen_room(bounds, choice);
    square.box = choice.box;
    return &square;
}

inline void note_peek(Vec2 px, const Optics& optics, Inspection& seen) {
    seen.lead += px;
    seen.focus += optics.to_world(px);
    seen.goal += optics.to_world(px);
}

inline void note_region(const Region& region, Inspection& seen) {
    seen.polygon = region.polygon;
    if (region.box != everywhere) seen.bounds = region.box;
}

/// Stops the program, naming the key, if there is an error.
void require_valid(const std::optional<Error>& error);

} // namespace leash::detail
