#include "camera/advance.hpp"

#include "camera/pieces.hpp"
#include "camera/present.hpp"

#include <utility>

// One step: what jumped as it began, the motion through it, and what jumps as it ends. A straight step is one piece,
// solved exactly.

namespace leash::detail {
namespace {

/// The box that the middle of a lone target moves in, or that holds a group throughout.
Box path_of(const Sweep& sweep) {
    if (sweep.tracks.size() > 1) return hull(hull(sweep.at(0), sweep.at(1)), sweep.end);
    return hull(Box::at(sweep.tracks[0].from.middle(), {}), Box::at(sweep.tracks[0].to.middle(), {}));
}

bool curves_while_following(const auto& stages, const Sweep& sweep, Vec2 coast) {
    const Rig& rig = stages.rig;
    const CameraState& state = stages.state;
    return sweep.tracks.size() > 1 || !stages.attractors.empty() || state.lead.lead != state.lead.asked ||
           (rig.follow.max_lag && may_lag(*rig.follow.max_lag, stages.optics, sweep.tracks[0], state.chain, coast)) ||
           (!rig.bounds.rooms.empty() && may_change_room(rig.bounds, state.bounds, path_of(sweep)));
}

/// A turned goal that meets a wall slides along it, which is a bend that the smoother cannot work out. The goal goes no
/// farther than the target does.
bool may_meet_walls(const auto& stages, const Sweep& sweep) {
    const double reach = stages.following() ? length(sweep.end.middle() - sweep.start.middle()) : 0;
    return hull(stages.middles, Box::around(stages.state.chain.goal, Pair(reach))) != stages.middles;
}

/// False only if the smoother's closed form is all that this step needs.
bool curves(const auto& stages, const Sweep& sweep) {
    const CameraState& state = stages.state;
    if (stages.plan.curved || easing(state.lens) || stages.panning()) return true;
    const auto& axes = stages.optics.axes;
    if (!upright(axes) && may_meet_walls(stages, sweep)) return true;
    Vec2 coast;
    if (state.chain.velocity != Vec2{}) {
        coast = coasting(axes.to_screen(state.chain.velocity), stages.plan.smoothing_rate);
        if (!stages.middles.grown(1e-6).contains(state.chain.position + axes.to_world(coast))) return true;
    }
    return stages.following() && curves_while_following(stages, sweep, coast);
}

/// A turning view swings its slack box round, which needs finer pieces.
double curved_piece(const auto& stages) {
    const LensState& lens = stages.state.lens;
    return std::abs(lens.angle - lens.asked_angle) > 0.05 ? curve_piece / 2 : curve_piece;
}

template <class AnyAxes>
LEASH_INLINE_CALLS void run_step(const Rig& rig, const Plan& plan, CameraState& state, const Sweep& sweep, double dt) {
    const bool pulled = state.target.count > 0 && !rig.attractors.empty();
    const auto attractors =
        pulled ? in_reach(rig.attractors, path_of(sweep), rig.world.wrap) : std::span<const Attractor>();
    Stages<AnyAxes> stages{rig, plan, state, attractors};
    const bool curved = curves(stages, sweep);
    if (curved || stages.walls.polygon) {
        const double longest =
            std::min(curved ? curved_piece(stages) : infinity, stages.walls.polygon ? polygon_tick : infinity);
        return Pieces<AnyAxes>{{rig, plan, state, attractors}, sweep}.run(dt, longest);
    }
    pass_time(state, dt);
    const Box to = stages.following() ? sweep.tracks[0].to : state.target.box;
    measure_velocity(state.target, to, dt);
    state.target.box = to;
    stages.run(StraightPiece{dt, {plan.smoothing_rate, dt}});
    stages.write_pose();
    state.cruising =
        std::is_same_v<AnyAxes, Unturned> && state.target.count == 1 && state.slide.count == 0 && !state.pan.held;
}

/// The targets are somewhere else, or on the ground, with no time passing.
LEASH_NOT_INLINED void jump(const Rig& rig, const Plan& plan, CameraState& state, const Box& box) {
    Stages<Axes> stages{rig, plan, state};
    state.target.box = box;
    if (stages.following() && state.landing != CameraState::Landing::none) {
        stages.land();
        state.landing = CameraState::Landing::none;
        state.fresh = true;
    }
    stages.settle();
    change_room(stages, due_room(stages));
    stages.write_pose();
    state.unsettled = state.cruising = false;
}

} // namespace

void advance(const Rig& rig, const Plan& plan, CameraState& state, const Sweep& sweep, double dt, double real_dt) {
    TargetState& target = state.target;
    const bool following = target.count > 0;
    state.cruising = false;
    // The target is grounded through a step only if it is at both ends.
    target.grounded = sweep.grounded && (target.grounded || !sweep.continues);
    const Box& start = !following ? target.box : dt > 0 ? sweep.start : sweep.end;
    if (state.unsettled || (following && !sweep.continues) || start != target.box) jump(rig, plan, state, start);

    if (dt > 0) {
        measure_drag(state.pan, dt);
        if (state.lens.angle == 0 && state.lens.asked_angle == 0) {
            run_step<Unturned>(rig, plan, state, sweep, dt);
        } else {
            run_step<Axes>(rig, plan, state, sweep, dt);
        }
        if (rig.smoothing.kind == Smoothing::Kind::stepped) {
            state.chain.position =
                step_tween(rig.smoothing.tween.value_or(0), dt, state.chain.position, state.chain.aim);
            settle(rig, plan, state);
        }
    }

    const bool landed = rig.follow.platform_snap && sweep.grounded && !target.grounded;
    target.grounded = sweep.grounded;
    if (following && (landed || sweep.end != target.box)) jump(rig, plan, state, sweep.end);
    if (state.slide.count > 0 && real_dt > dt) {
        // A game that freezes its world until a slide ends must see it end.
        pass_time(state, real_dt - dt);
        Stages<Axes>{rig, plan, state}.write_pose();
    }
    advance_shake(rig.shake, state.shake, real_dt);
    record(rig.view, state.film, state.pose, std::exchange(state.fresh, false));
}

LEASH_INLINE_CALLS void cruise(const Rig& rig, const Plan& plan, CameraState& state, const Entity& target, double dt,
                               double real_dt) {
    const StraightPiece piece{dt, {plan.smoothing_rate, dt}};
    state.film.before = state.film.after;
    Stages<Unturned> stages{rig, plan, state, {}, {state.bounds.locked ? state.bounds.arena : plan.rect}};
    state.target.members[0].box = state.target.box = target.box();
    stages.run(piece);
    // Nothing else of the pose has changed.
    state.film.after.pose.centre = state.pose.centre = state.chain.shown;
    state.film.after.pose.target = state.pose.target = target.position;
    if (rig.view.snap) snap_frame(rig.view.size, &state.film.before, state.film.after);
    advance_shake(rig.shake, state.shake, real_dt);
}

void settle(const Rig& rig, const Plan& plan, CameraState& state) {
    state.cruising = false;
    Stages<Axes> stages{rig, plan, state};
    stages.settle();
    stages.write_pose();
}

void change_bounds(const Rig& rig, const Plan& plan, CameraState& state, const BoundsState& bounds, double seconds) {
    Stages<Axes> stages{rig, plan, state};
    state.cruising = false;
    stages.slide_into(bounds, seconds);
    stages.write_pose();
}

void reframe(const Rig& rig, const Plan& plan, CameraState& state) {
    Stages<Axes> stages{rig, plan, state};
    const std::uint32_t room =
        room_for(rig.bounds, state.bounds, stages.following() ? stages.target() : state.chain.position);
    if (room != state.bounds.room) stages.enter(room);
    stages.show(0);
    stages.write_pose();
    unsettle(state);
}

} // namespace leash::detail
