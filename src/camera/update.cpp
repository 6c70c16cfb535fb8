#include <leash/camera.hpp>

#include "camera/advance.hpp"
#include "camera/bounds.hpp"
#include "camera/inlining.hpp"
#include "camera/present.hpp"
#include "camera/update.hpp"

// A camera's frame: `update` is `advance`, and `view` is `present`.

namespace leash {

using namespace detail;

namespace {

/// Before a landing, the targets have no past.
void forget_if_landing(CameraState& state) {
    if (state.landing != CameraState::Landing::none) state.target.count = 0;
}

/// The point whose copy in a wrapping world the targets are nearest to.
Vec2 last_seen(const CameraState& state) {
    return state.target.count > 0 ? state.target.box.middle() : state.chain.position;
}

/// In a world that wraps, takes the camera to the copy of it that the game has this point in.
void cross_seam(const Rig& rig, CameraState& state, Vec2 point) {
    if (rig.world.wrap == Vec2{}) return;
    const Vec2 delta = laps(last_seen(state), point, rig.world.wrap);
    if (delta != Vec2{}) warp(state, delta);
}

LEASH_NOT_INLINED void follow(const Rig& rig, const Plan& plan, CameraState& state, const Entity& target, double dt,
                              double real_dt) {
    forget_if_landing(state);
    cross_seam(rig, state, target.middle());
    Track track;
    advance(rig, plan, state, sight(state.target, target, track), dt, real_dt);
}

LEASH_NOT_INLINED View view_of(const Rig& rig, const CameraState& state, bool shaken, double alpha) {
    alpha = usable_alpha(alpha);
    const Jolt jolt = shaken ? jolt_at(rig.shake, state.shake, rig.bounds.shake_margin, alpha) : Jolt{};
    return present({rig.view, rig.world.wrap, state.film, state.pose, polygon_shown(rig.bounds, state), jolt}, alpha);
}

} // namespace

Status Camera::update(const Entity& target, double dt, double real_dt) {
    if (!usable_times(dt, real_dt)) return Status::bad_time;
    if (!usable(target)) return Status::bad_target;
    if (can_cruise(plan_, state_, target, dt)) {
        cruise(rig_, plan_, state_, target, dt, real_dt);
    } else if (rig_.follow.look_at) {
        update(dt, real_dt);
    } else {
        follow(rig_, plan_, state_, target, dt, real_dt);
    }
    return Status::ok;
}

Status Camera::update(std::span<const Entity> targets, double dt, double real_dt) {
    if (!usable_times(dt, real_dt)) return Status::bad_time;
    const auto bad = std::count_if(targets.begin(), targets.end(), [](const Entity& one) { return !usable(one); });
    const Status status = bad > 0 ? Status::bad_target : Status::ok;
    if (bad > 0 && bad == std::ssize(targets)) return status;

    const auto first = std::find_if(targets.begin(), targets.end(), counts);
    if (rig_.follow.look_at || first == targets.end()) {
        if (!rig_.follow.look_at && state_.target.count > 0) stop(state_);
        update(dt, real_dt);
        return status;
    }
    forget_if_landing(state_);
    cross_seam(rig_, state_, first->middle());
    GroupTracks tracks;
    const Vec2 near = state_.target.count > 0 ? state_.target.box.middle() : first->middle();
    advance(rig_, plan_, state_, sight(state_.target, targets, rig_.world.wrap, near, tracks), dt, real_dt);
    return status;
}

Status Camera::update(double dt, double real_dt) {
    if (!usable_times(dt, real_dt)) return Status::bad_time;
    if (rig_.follow.look_at) {
        // A point that `set_rig` moves is a new target, not a moving one.
        if (state_.target.box.least() != *rig_.follow.look_at) state_.target.count = 0;
        follow(rig_, plan_, state_, {.position = *rig_.follow.look_at, .id = ~std::uint64_t{0}}, dt, real_dt);
        return Status::ok;
    }
    if (state_.target.count > 0) unsettle(state_);
    state_.target.count = 0;
    cross_seam(rig_, state_, rig_.world.wrap * 0.5);
    advance(rig_, plan_, state_, {}, dt, real_dt);
    return Status::ok;
}

View Camera::view(double alpha) const {
    if (alpha == 1 && !rig_.view.snap && !shaking(state_.shake.now))
        return detail::steady_view(rig_.view, rig_.world.wrap, state_.pose);
    return view_of(rig_, state_, true, alpha);
}

View Camera::steady_view(double alpha) const { return view_of(rig_, state_, false, alpha); }

} // namespace leash
