#include "camera/parts.hpp"
#include "follow/classic.hpp"
#include "geometry/inlining.hpp"

// A camera's frame: `update` follows and records, and `view` presents.

namespace leash {

using namespace detail;

namespace {

LEASH_NOT_INLINED Report follow(const Parts& camera, std::span<const Entity> targets, Step step, double share) {
    const Report report = camera.follower().advance(targets, step, share);
    if (report.landing != Landing::none) camera.state.film.fresh = true;
    if (report.warp != Vec2{}) warp(camera.state.film, report.warp);
    camera.state.warped += report.warp;
    return report;
}

LEASH_NOT_INLINED View presented(const Rig& rig, const CameraState& state, bool shaken, double alpha) {
    alpha = usable_alpha(alpha);
    return present(
        {rig.view, rig.world.wrap, state.film, rig.bounds, shaken ? jolt_at(rig, state.shake, alpha) : Jolt{}}, alpha);
}

} // namespace

Report Parts::advance(std::span<const Entity> targets, Step step, double share) const {
    if (targets.size() == 1 && share == 1 && follow_classically(rig, plan, state.follower, targets[0], step.dt))
        return {};
    return follow(*this, targets, step, share);
}

LEASH_INLINE_CALLS Status Camera::update(const Entity& target, double dt, double real_dt) {
    const Step step{dt, real_dt};
    if (!step.usable()) return Status::bad_time;
    if (!usable(target)) return Status::bad_target;
    Parts::of(*this).advance({&target, 1}, step);
    Parts::of(*this).end_update(step);
    return Status::ok;
}

Status Camera::update(std::span<const Entity> targets, double dt, double real_dt) {
    const Step step{dt, real_dt};
    if (!step.usable()) return Status::bad_time;
    const auto bad = std::ranges::count_if(targets, [](const Entity& one) { return !usable(one); });
    if (bad > 0 && bad == std::ssize(targets)) return Status::bad_target;
    Parts::of(*this).advance(Parts::of(*this).counted(targets), step);
    Parts::of(*this).end_update(step);
    return bad > 0 ? Status::bad_target : Status::ok;
}

Status Camera::update(double dt, double real_dt) {
    const Step step{dt, real_dt};
    if (!step.usable()) return Status::bad_time;
    Parts::of(*this).advance({}, step);
    Parts::of(*this).end_update(step);
    return Status::ok;
}

std::span<const Entity> Parts::counted(std::span<const Entity> group) const {
    if (std::ranges::any_of(group, [](const Entity& one) { return usable(one) && one.weight > 0; })) return group;
    if (state.follower.now.target.present && !rig.follow.look_at) stop(state.follower);
    return {};
}

View Camera::view(double alpha) const {
    if (alpha == 1 && !rig_.view.snap && !shaking(state_.shake.now))
        return view_of(rig_.view, rig_.world.wrap, state_.film.latest);
    return presented(rig_, state_, true, alpha);
}

View Camera::steady_view(double alpha) const { return presented(rig_, state_, false, alpha); }

} // namespace leash
