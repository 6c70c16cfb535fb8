#include "camera/advance.hpp"

#include "camera/stages.hpp"

// Splits a step into pieces. A straight step is one piece, solved exactly. A curved one is cut into short pieces, and a
// piece in which something switches (the room, the facing, a limit taking hold or letting go) is halved until the
// moment is known.

namespace leash::detail {
namespace {

constexpr double curve_piece = 1.0 / 240;
/// A step of many seconds takes longer pieces, since the smoothers are exact for any length.
constexpr double most_pieces = 2048;
/// Of a short piece, this leaves two microseconds.
constexpr int deepest_halving = 11;
constexpr int most_halvings = 512;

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

/// False only if the smoother's closed form is all that this step needs.
bool curves(const auto& stages, const Sweep& sweep) {
    const CameraState& state = stages.state;
    if (stages.plan.curved || easing(state.lens) || stages.panning()) return true;
    const auto& axes = stages.optics.axes;
    if (!upright(axes) && stages.walls.rect != everywhere) return true;
    Vec2 coast;
    if (state.chain.velocity != Vec2{}) {
        coast = coasting(axes.to_screen(state.chain.velocity), stages.plan.smoothing_rate);
        if (!stages.middles.grown(1e-6).contains(state.chain.position + axes.to_world(coast))) return true;
    }
    return stages.following() && curves_while_following(stages, sweep, coast);
}

void pass_time(CameraState& state, double seconds) {
    if (state.slide.count == 0) return;
    age_slides(state.slide, seconds);
    state.bounds.changing -= seconds;
}

void measure_velocity(TargetState& target, const Box& to, double seconds) {
    target.velocity = (to.middle() - target.box.middle()) * (1 / std::max(seconds, instant));
}

std::uint32_t due_room(const auto& stages) {
    const BoundsState& bounds = stages.state.bounds;
    return stages.following() ? room_for(stages.rig.bounds, bounds, stages.target()) : bounds.room;
}

void change_room(auto& stages, std::uint32_t room) {
    if (room == stages.state.bounds.room) return;
    BoundsState bounds = stages.state.bounds;
    bounds.room = room;
    bounds.changing = stages.rig.bounds.transition;
    stages.slide_into(bounds, bounds.changing);
}

/// All that running a piece changes.
struct Undo {
    Chain chain;
    LensState lens;
    LeadState lead;
    RailState rail;
    PolygonState polygon;
    Vec2 glide;
    Box box;

    explicit Undo(const CameraState& state)
        : chain(state.chain), lens(state.lens), lead(state.lead), rail(state.rail), polygon(state.bounds.polygon),
          glide(state.pan.glide), box(state.target.box) {}

    void apply(CameraState& state) const {
        state.chain = chain;
        state.lens = lens;
        state.lead = lead;
        state.rail = rail;
        state.bounds.polygon = polygon;
        state.pan.glide = glide;
        state.target.box = box;
    }
};

/// Takes the targets to `to`. `halvings` is what is left of the step's allowance.
void run_piece(auto& stages, const Piece& piece, const Box& to, int depth, int& halvings) {
    CameraState& state = stages.state;
    const Undo undo(state);
    state.target.box = to;
    stages.run(piece);
    const bool turned = face(stages.rig.look_ahead, state.lead, stages.optics.to_px(state.target.velocity) * piece.seconds);
    const std::uint32_t room = due_room(stages);

    const bool switched = turned || room != state.bounds.room || state.chain.contacts != undo.chain.contacts;
    if (switched && depth < deepest_halving && halvings > 0) {
        --halvings;
        undo.apply(state);
        stages.measure_lens();
        const Piece half(stages.plan, piece.seconds / 2);
        run_piece(stages, half, mix(undo.box, to, 0.5), depth + 1, halvings);
        run_piece(stages, half, to, depth + 1, halvings);
        return;
    }
    pass_time(state, piece.seconds);
    if (turned) stages.settle();
    change_room(stages, room);
}

template <class AnyAxes>
LEASH_NOT_INLINED void run_pieces(Stages<AnyAxes> stages, const Sweep& sweep, double dt, double longest) {
    CameraState& state = stages.state;
    const Plan& plan = stages.plan;
    // The allowance keeps a dt that is a hair too long from taking one more piece.
    const int count = static_cast<int>(clamp(std::ceil(dt / longest - 0.25), 1, most_pieces));
    const Piece piece(plan, dt / count);
    const bool lead_jumps = plan.leads && std::max(plan.lead_rate.x, plan.lead_rate.y) == infinity;
    int halvings = most_halvings;
    for (int done = 1; done <= count; ++done) {
        const Box to = stages.following() ? sweep.at(static_cast<double>(done) / count) : state.target.box;
        measure_velocity(state.target, to, piece.seconds);
        // A new speed takes effect at once on a lead that does not ease, and on a spring that rests on a limit.
        if (lead_jumps || (done == 1 && state.chain.contacts != 0 && state.chain.velocity != Vec2{})) stages.settle();
        run_piece(stages, piece, to, 0, halvings);
    }
    stages.write_pose();
}

template <class AnyAxes>
LEASH_INLINE_CALLS void run_step(const Rig& rig, const Plan& plan, CameraState& state, const Sweep& sweep, double dt) {
    const bool pulled = state.target.count > 0 && !rig.attractors.empty();
    const auto attractors = pulled ? in_reach(rig.attractors, path_of(sweep), rig.world.wrap) : std::span<const Attractor>();
    Stages<AnyAxes> stages{rig, plan, state, attractors};
    const bool curved = curves(stages, sweep);
    if (curved || stages.walls.polygon) {
        const double longest = std::min(curved ? curve_piece : infinity, stages.walls.polygon ? polygon_piece : infinity);
        return run_pieces(Stages<AnyAxes>{rig, plan, state, attractors}, sweep, dt, longest);
    }
    const Box to = stages.following() ? sweep.tracks[0].to : state.target.box;
    measure_velocity(state.target, to, dt);
    state.target.box = to;
    stages.run(StraightPiece{dt, {plan.smoothing_rate, dt}});
    pass_time(state, dt);
    stages.write_pose();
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
    state.unsettled = false;
}

} // namespace

void advance(const Rig& rig, const Plan& plan, CameraState& state, const Sweep& sweep, double dt) {
    TargetState& target = state.target;
    const bool following = target.count > 0;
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
            state.chain.position = step_tween(rig.smoothing.tween.value_or(0), dt, state.chain.position, state.chain.aim);
            settle(rig, plan, state);
        }
    }

    const bool landed = rig.follow.platform_snap && sweep.grounded && !target.grounded;
    target.grounded = sweep.grounded;
    if (following && (landed || sweep.end != target.box)) jump(rig, plan, state, sweep.end);
}

void settle(const Rig& rig, const Plan& plan, CameraState& state) {
    Stages<Axes> stages{rig, plan, state};
    stages.settle();
    stages.write_pose();
}

void change_bounds(const Rig& rig, const Plan& plan, CameraState& state, const BoundsState& bounds, double seconds) {
    Stages<Axes> stages{rig, plan, state};
    stages.slide_into(bounds, seconds);
    stages.write_pose();
}

void reframe(const Rig& rig, const Plan& plan, CameraState& state) {
    Stages<Axes> stages{rig, plan, state};
    const std::uint32_t room = room_for(rig.bounds, state.bounds, stages.following() ? stages.target() : state.chain.position);
    if (room != state.bounds.room) stages.enter(room);
    stages.show(0);
    stages.write_pose();
    state.unsettled = true;
}

} // namespace leash::detail
