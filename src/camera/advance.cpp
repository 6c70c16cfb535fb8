#include "camera/advance.hpp"

#include "camera/present.hpp"
#include "camera/stages.hpp"

#include <utility>

// Splits a step into pieces. A straight step is one piece, solved exactly. A curved one is cut into short pieces, and a
// piece in which something switches (the room, the facing, a limit taking hold or letting go) is halved until the
// moment is known.

namespace leash::detail {
namespace {

constexpr double curve_piece = 1.0 / 240;
/// A step of many seconds takes longer pieces, since the smoothers are exact for any length.
constexpr double most_pieces = 2048;
/// Of a short piece these leave 2 microseconds, for a switch that makes the goal jump, and 60, for one that bends a
/// path.
constexpr int jump_halvings = 11;
constexpr int limit_halvings = 6;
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

/// A turning view swings its slack box round, which needs finer pieces.
double curved_piece(const auto& stages) {
    const LensState& lens = stages.state.lens;
    return std::abs(lens.angle - lens.asked_angle) > 0.05 ? curve_piece / 2 : curve_piece;
}

void pass_time(CameraState& state, double seconds) {
    if (state.slide.count == 0) return;
    age_slides(state.slide, seconds);
    state.bounds.changing -= seconds;
}

void measure_velocity(TargetState& target, const Box& to, double seconds) {
    const double per_second = 1 / std::max(seconds, instant);
    target.velocity = (to.middle() - target.box.middle()) * per_second;
    target.spreading = (to.size() - target.box.size()) * (0.5 * per_second);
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
    std::optional<PolygonState> polygon;
    Vec2 glide;
    Box box;

    Undo(const CameraState& state, const Walls& walls)
        : chain(state.chain), lens(state.lens), lead(state.lead), rail(state.rail), glide(state.pan.glide),
          box(state.target.box) {
        if (walls.polygon) polygon = state.bounds.polygon;
    }

    void apply(CameraState& state) const {
        state.chain = chain;
        state.lens = lens;
        state.lead = lead;
        state.rail = rail;
        if (polygon) state.bounds.polygon = *polygon;
        state.pan.glide = glide;
        state.target.box = box;
    }
};

/// Runs a curved step.
template <class AnyAxes>
struct Pieces {
    Stages<AnyAxes> stages;
    const Sweep& sweep;
    CameraState& state = stages.state;
    /// The box around the targets does not go straight, since another member comes to the fore.
    bool box_bends = bends(0, 1);
    int halvings_left = most_halvings;

    LEASH_NOT_INLINED void run(double dt, double longest) {
        const Plan& plan = stages.plan;
        // The allowance keeps a dt that is a hair too long from taking one more piece.
        const int count = static_cast<int>(clamp(std::ceil(dt / longest - 0.25), 1, most_pieces));
        const double each = 1.0 / count;
        const Piece piece(plan, dt * each);
        measure_velocity(state.target, box_at(1), dt);
        take_speed();

        // A limit most often lets go as a step begins, when the target changes speed. A sliver finds that out at once.
        const double sliver = state.chain.contacts != 0 ? each / (1 << limit_halvings) : 0;
        if (sliver > 0) {
            run_piece(Piece(plan, dt * sliver), 0, sliver, limit_halvings);
            run_piece(Piece(plan, dt * (each - sliver)), sliver, each, 0);
        }
        for (int done = sliver > 0 ? 1 : 0; done < count; ++done)
            run_piece(piece, done * each, done + 1 < count ? (done + 1) * each : 1, 0);
        stages.write_pose();
    }

    /// From one share of the step to another.
    void run_piece(const Piece& piece, double from, double to, int depth) {
        const double tick = stages.walls.polygon ? until_polygon_tick(state.bounds.polygon, piece.seconds) : infinity;
        if (tick < piece.seconds) {
            const double at = mix(from, to, tick / piece.seconds);
            run_piece(Piece(stages.plan, tick), from, at, depth);
            return run_piece(Piece(stages.plan, piece.seconds - tick), at, to, depth);
        }
        const Undo undo(state, stages.walls);
        const Box box = box_at(to);
        if (box_bends) {
            measure_velocity(state.target, box, piece.seconds);
            take_speed();
        }
        state.target.box = box;
        stages.seen = to == 1 || !stages.rig.bounds.rooms.empty();
        stages.run(piece);
        const bool turned =
            face(stages.rig.look_ahead, state.lead, stages.optics.to_px(state.target.velocity) * piece.seconds);
        const std::uint32_t room = due_room(stages);

        const bool limits_switched = state.chain.contacts != undo.chain.contacts || (box_bends && bends(from, to));
        const int deepest = turned || room != state.bounds.room ? jump_halvings : limits_switched ? limit_halvings : 0;
        if (depth < deepest && halvings_left > 0) {
            --halvings_left;
            undo.apply(state);
            stages.measure_lens();
            const Piece half(stages.plan, piece.seconds / 2);
            run_piece(half, from, (from + to) / 2, depth + 1);
            run_piece(half, (from + to) / 2, to, depth + 1);
            return;
        }
        pass_time(state, piece.seconds);
        if (turned) stages.settle();
        change_room(stages, room);
    }

    [[nodiscard]] Box box_at(double share) const { return stages.following() ? sweep.at(share) : state.target.box; }

    [[nodiscard]] bool bends(double from, double to) const {
        if (sweep.tracks.size() < 2) return false;
        const Vec2 bulge = mix(sweep.at(from).size(), sweep.at(to).size(), 0.5) - sweep.at((from + to) / 2).size();
        return (bulge.x + bulge.y) * stages.optics.zoom > 0.01;
    }

    /// A lead that does not ease jumps with the target's speed.
    void take_speed() {
        const Plan& plan = stages.plan;
        if (plan.leads && std::max(plan.lead_rate.x, plan.lead_rate.y) == infinity) stages.settle();
    }
};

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
