#include "camera/advance.hpp"

#include "camera/stages.hpp"

// Splits a step into pieces. A straight step is one piece, solved exactly. A curved one is cut into short pieces, and
// again at each moment when something switches: a room, the facing, a spring meeting its limit.

namespace leash::detail {

void Stages::settle() { run<true>(Piece(plan, 0, true)); }

namespace {

constexpr double curve_piece = 1.0 / 480;
/// A step of more than four seconds takes longer pieces, since the smoothers are exact for any length.
constexpr double most_pieces = 2048;
constexpr int most_switches = 8;

/// The box that the middle of a lone target moves in, or that holds a group throughout.
Box path_of(const Sweep& sweep) {
    if (sweep.tracks.size() > 1) return hull(hull(sweep.at(0), sweep.at(1)), sweep.end);
    return hull(Box::at(sweep.tracks[0].from.middle(), {}), Box::at(sweep.tracks[0].to.middle(), {}));
}

/// The longest piece that keeps this step's path the same at any frame rate.
double longest_piece(const Stages& stages, const Sweep& sweep) {
    const Rig& rig = stages.rig;
    const CameraState& state = stages.state;
    const Chain& chain = state.chain;
    if (stages.plan.curved || easing(state.lens) || stages.panning()) return curve_piece;

    Vec2 coast;
    if (chain.velocity != Vec2{}) {
        coast = coasting(stages.optics.axes.to_screen(chain.velocity), stages.plan.smoothing_rate);
        if (!stages.middles.grown(1e-6).contains(chain.position + stages.optics.axes.to_world(coast)))
            return curve_piece;
    }
    if (stages.following()) {
        if (sweep.tracks.size() > 1 || !stages.attractors.empty() || state.lead.lead != state.lead.asked)
            return curve_piece;
        if (!stages.optics.upright() && stages.walls.rect != everywhere) return curve_piece;
        if (rig.follow.max_lag && may_lag(*rig.follow.max_lag, stages.optics, sweep.tracks[0], chain, coast))
            return curve_piece;
        if (!rig.bounds.rooms.empty() && may_change_room(rig.bounds, state.bounds, path_of(sweep))) return curve_piece;
    }
    if (stages.walls.polygon) return polygon_piece;
    return infinity;
}

void pass_time(CameraState& state, double seconds) {
    if (state.slide.count == 0) return;
    age_slides(state.slide, seconds);
    state.bounds.changing -= seconds;
}

void follow_room(Stages& stages) {
    if (stages.rig.bounds.rooms.empty() || !stages.following()) return;
    const std::uint32_t room = room_for(stages.rig.bounds, stages.state.bounds, stages.target());
    if (room == stages.state.bounds.room) return;
    BoundsState bounds = stages.state.bounds;
    bounds.room = room;
    bounds.changing = stages.rig.bounds.transition;
    stages.slide_into(bounds, bounds.changing);
}

/// The targets are somewhere else, or have landed, with no time passing.
void jump(Stages& stages, const Box& box, bool grounded) {
    stages.state.target.box = box;
    stages.state.target.grounded = grounded;
    stages.settle();
    follow_room(stages);
}

/// Seconds until the first switch, in a piece of `seconds` that takes the targets to `to`. Longer if there is none.
double until_switch(const Stages& stages, const Box& to, double seconds) {
    const Rig& rig = stages.rig;
    const CameraState& state = stages.state;
    double until = infinity;
    if (rig.smoothing.kind == Smoothing::Kind::spring) {
        if (stages.feeds_back()) until = until_held(state.chain.position, state.chain.velocity, stages.middles);
        if (rig.follow.max_lag && stages.following()) {
            until = std::min(until, until_lag_limit(*rig.follow.max_lag, stages.optics, state.target, state.chain));
        }
    }
    if (!stages.following()) return until;
    if (rig.look_ahead.facing != Vec2{}) {
        until = std::min(until, until_turn(rig.look_ahead, state.lead, stages.optics.to_px(state.target.velocity)));
    }
    if (!rig.bounds.rooms.empty()) {
        until = std::min(until, seconds * until_room_changes(rig.bounds, state.bounds, stages.target(), to.middle()));
    }
    return std::max(until, instant);
}

void run_curved(Stages& stages, const Piece& piece, const Box& to) {
    CameraState& state = stages.state;
    const LookAhead& look_ahead = stages.rig.look_ahead;
    state.target.box = to;
    stages.run<true>(piece);
    pass_time(state, piece.seconds);
    if (stages.following() && look_ahead.facing != Vec2{} &&
        face(look_ahead, state.lead, stages.optics.to_px(state.target.velocity) * piece.seconds)) {
        stages.settle();
    }
    follow_room(stages);
}

void run_to_switches(Stages& stages, const Piece& piece, const Box& to) {
    double left = piece.seconds;
    for (int switches = 0; switches < most_switches; ++switches) {
        const double until = until_switch(stages, to, left);
        if (until >= left) break;
        run_curved(stages, Piece(stages.plan, until, true), mix(stages.state.target.box, to, until / left));
        left -= until;
    }
    if (left == piece.seconds) return run_curved(stages, piece, to);
    run_curved(stages, Piece(stages.plan, left, true), to);
}

void measure_velocity(TargetState& target, const Box& to, double seconds) {
    target.velocity = (to.middle() - target.box.middle()) * (1 / std::max(seconds, instant));
}

void run_pieces(Stages& stages, const Sweep& sweep, double dt, double longest) {
    TargetState& target = stages.state.target;
    // The allowance keeps a dt that was rounded to microseconds from taking one more piece.
    const int count = static_cast<int>(clamp(std::ceil(dt / longest - 0.01), 1, most_pieces));
    const Piece piece(stages.plan, dt / count, true);
    const bool lead_jumps = stages.plan.leads && std::max(stages.plan.lead_rate.x, stages.plan.lead_rate.y) == infinity;
    for (int done = 1; done <= count; ++done) {
        const Box to = stages.following() ? sweep.at(static_cast<double>(done) / count) : target.box;
        measure_velocity(target, to, piece.seconds);
        if (lead_jumps) stages.settle();
        run_to_switches(stages, piece, to);
    }
}

void run_step(Stages& stages, const Sweep& sweep, double dt) {
    CameraState& state = stages.state;
    measure_drag(state.pan, dt);
    const double longest = longest_piece(stages, sweep);
    if (longest != infinity) {
        run_pieces(stages, sweep, dt, longest);
    } else {
        const Box to = stages.following() ? sweep.tracks[0].to : state.target.box;
        measure_velocity(state.target, to, dt);
        state.target.box = to;
        stages.run<false>(Piece(stages.plan, dt, false));
        pass_time(state, dt);
    }
    if (stages.rig.smoothing.kind == Smoothing::Kind::stepped) {
        state.chain.position = step_tween(*stages.rig.smoothing.tween, dt, state.chain.position, state.chain.aim);
        stages.settle();
    }
}

} // namespace

void advance(const Rig& rig, const Plan& plan, CameraState& state, const Sweep& sweep, double dt) {
    Stages stages{rig, plan, state};
    TargetState& target = state.target;
    const bool following = stages.following();
    if (following && !rig.attractors.empty())
        stages.attractors = in_reach(rig.attractors, path_of(sweep), rig.world.wrap);

    if (following && state.landing != CameraState::Landing::none) {
        target.box = sweep.end;
        stages.land();
        state.landing = CameraState::Landing::none;
        state.unsettled = state.fresh = true;
    }
    const Box start = following ? sweep.at(dt > 0 ? 0 : 1) : target.box;
    // The target is grounded through a step only if it is at both ends.
    const bool grounded = sweep.grounded && (target.grounded || !sweep.continues || dt == 0);
    const bool lands = rig.follow.platform_snap && grounded && !target.grounded;
    if (state.unsettled || lands || start != target.box) jump(stages, start, grounded);
    target.grounded = grounded;
    state.unsettled = false;

    if (dt > 0) run_step(stages, sweep, dt);

    const bool landed = rig.follow.platform_snap && sweep.grounded && !grounded;
    if (following && (landed || sweep.end != target.box)) jump(stages, sweep.end, sweep.grounded);
    target.grounded = sweep.grounded;
    stages.write_pose();
}

void settle(const Rig& rig, const Plan& plan, CameraState& state) {
    Stages stages{rig, plan, state};
    stages.settle();
    stages.write_pose();
}

void change_bounds(const Rig& rig, const Plan& plan, CameraState& state, const BoundsState& bounds, double seconds) {
    Stages stages{rig, plan, state};
    stages.slide_into(bounds, seconds);
    stages.write_pose();
}

void reframe(const Rig& rig, const Plan& plan, CameraState& state) {
    Stages stages{rig, plan, state};
    const std::uint32_t room =
        room_for(rig.bounds, state.bounds, stages.following() ? stages.target() : state.chain.position);
    if (room != state.bounds.room) stages.enter(room);
    stages.show(0);
    stages.write_pose();
    state.unsettled = true;
}

} // namespace leash::detail
