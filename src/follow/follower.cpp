#include "follow/follower.hpp"

#include "follow/classic.hpp"
#include "follow/stages.hpp"
#include "geometry/inlining.hpp"
#include "region/bridge.hpp"

#include <utility>

namespace leash::detail {
namespace {

/// Seconds by which a bridge is laid ahead of the members. It is a little over a piece, since a game's round numbers
/// often put a member exactly in a door at a piece's end, where rounding would decide.
constexpr double bridge_warning = 1.037 * short_piece;

LEASH_INLINE_CALLS LEASH_NOT_INLINED void run(Piece& piece) {
    turn_lens(piece);
    run_stages(piece);
}

/// As `run`, on the piece that `make` gives. For the usual view, which is not rotated, the compiler makes a copy of the
/// stages without the arithmetic of rotation.
inline void run_in_line(const LensState& lens, auto make) {
    if (Turn(lens.axes).none && lens.angle == lens.asked_angle) {
        Piece piece = make();
        piece.optics.axes = unturned(piece.optics.axes);
        run_stages(piece);
    } else {
        Piece piece = make();
        run(piece);
    }
}

/// The leader's position, or with no target the camera's. It decides the room, and the copy of a world that wraps.
Vec2 whereabouts(const Motion& motion) { return motion.target.present ? motion.target.leader : motion.walled.position; }

void move_targets(Piece& piece, const Box& box, Vec2 leader) {
    TargetState& target = piece.motion.target;
    const double per_second = 1 / std::max(piece.seconds, instant);
    piece.velocity = (box.middle() - piece.target()) * per_second;
    piece.spreading = (box.size() - target.box.size()) * (0.5 * per_second);
    target.box = box;
    target.leader = leader;
}

/// Asks the keeper to keep on screen as much of the box around the targets as fits, from the leader outward.
void hold_group(const TargetState& target, Vec2 size, Wish& wish) {
    const Turn& axes = wish.optics.axes;
    const Vec2 half = extent(axes, target.box.size() * 0.5);
    wish.spread = min(half, wish.optics.shape(size).half * 0.999);
    const Vec2 share = over(wish.spread, max(half, Pair(1e-9)));
    wish.beside = axes.to_world(times(axes.to_screen(target.box.middle() - target.leader), share));
}

TargetState standing_at(Vec2 point) { return {.box = Box::at(point, {}), .leader = point}; }

template <class Item>
SharedList<Item> shared(std::vector<Item> items) {
    if (items.empty()) return {};
    const auto* owned = new std::vector<Item>(std::move(items));
    return {Shared(owned), *owned};
}

} // namespace

Lists lists_of(const Rig& rig) {
    return {shared(rig.attractors), shared(rig.rail.points), shared(rail_lengths(rig.rail.points))};
}

void plan_for(const Rig& rig, Plan& plan) {
    plan.smoothing_rate = smoothing_rate(rig.smoothing);
    plan.slack = loosened(rig.follow.slack, rig.scroll);
    plan.classic = plan.lists.attractors.items.empty() && plan.lists.rail.items.empty() && is_classic(rig);
    plan.confines = plan.holds_line = false;
}

void Follower::start() {
    LensState& lens = now_.lens;
    ask_zoom(rig_.lens, lens, rig_.lens.zoom);
    lens.zoom = lens.asked_zoom;
    lens.wanted_log = lens.zoom.log;
    lens.angle = lens.asked_angle = rig_.lens.angle;
    lens.axes = Axes::at(lens.angle, rig_.view.y_up);
    shove(now_, rig_.follow.start.value_or(rig_.follow.look_at.value_or(Vec2{})));
    RegionChoice choice;
    choose_room(rig_, now_.goal, choice);
    resettle(keeper_.land(choice, wish()));
    now_.walled = {now_.aim, {}};
    write_pose();
}

Piece Follower::piece() const {
    Piece piece{rig_, plan_, keeper_, now_};
    if (now_.target.present) piece.attractors = plan_.lists.attractors.items;
    return piece;
}

Wish Follower::wish() const {
    const LensState& lens = now_.lens;
    Wish wish{now_.walled.position, now_.goal, lens.angle, lens.axes, lens.zoom.value * lens.opening.value};
    if (!all_zero(now_.lead.peek)) {
        // A peek starts from the wall, even if `max_lag` has pulled the position past the wall.
        const Vec2 peek = wish.optics.to_world(now_.lead.peek);
        const Box middles = middles_inside(keeper_.region().box, wish.optics.shape(rig_.view.size).half_extent());
        wish.centre += peek + at_most(clamp(wish.centre, middles) - wish.centre, 16 * length(peek));
    }
    if (!now_.target.present) return wish;
    // An open world would not limit the zoom, and would open a group's view as far as it had to.
    const double open_zoom =
        rig_.group.zoom_range ? rig_.group.zoom_range->least : lens.zoom.value * lens.unlimited.value;
    // An open world counts as showing the leader for as long as it keeps up with the group's middle.
    const TargetState& target = now_.target;
    const double zoom = keeper_.region().open() ? wish.optics.zoom : open_zoom;
    const auto away = [&](Vec2 point) {
        return least_away(wish.optics.axes.to_screen(now_.open.position - point) * zoom, now_.lead.peek);
    };
    wish.away = away(target.leader);
    if (target.box.middle() != target.leader)
        wish.away = min(wish.away, away(middle_of(piece(), target.box, target.leader)));
    wish.target = target.leader;
    if (state_.keeper.choice.bridge && !state_.keeper.choice.arena) hold_group(target, rig_.view.size, wish);
    wish.half_life = rig_.smoothing.half_life;
    wish.always_shown = plan_.confines;
    return wish;
}

Wish Follower::resettle(std::optional<Vec2> aim) {
    if (aim) {
        // The position keeps its lag, and so its speed.
        const double most = smaller(rig_.view.size) / 2 / now_.lens.zoom.value;
        // After a long leap, limits that are still sliding toward a new target must not pull the position back.
        if (length(*aim - now_.walled.position) > 2 * most) now_.target.overtaken = true;
        now_.walled.position = *aim + at_most(now_.walled.position - now_.aim, most);
        now_.aim = *aim;
        if (!now_.target.present || rig_.scroll.speed != Vec2{}) now_.goal = *aim;
    }
    Piece still = piece();
    run(still);
    state_.pace.into_piece = 0;
    return wish();
}

void Follower::write_pose() {
    keeper_.show(wish(), state_.pose);
    state_.pose.target = now_.target.box.least();
}

void Follower::settle(bool displaced) {
    const Motion old = now_;
    const Wish before = wish();
    Wish leapt = resettle();
    displaced |=
        leapt.centre != before.centre || leapt.angle != before.angle || leapt.optics.zoom != before.optics.zoom;
    if (keeper_.region().outline && (displaced || leapt.goal != before.goal || now_.aim != old.aim)) {
        // The first run only found where the view would leap to. The second knows the walls there.
        const Pose shown = keeper_.show(leapt);
        if (!now_.target.present) leapt.goal = old.goal;
        keeper_.meet_walls(leapt);
        now_ = old;
        leapt = resettle();
        if (!displaced) keeper_.hide(shown, leapt);
    }
    write_pose();
}

/// Hides any leap since `before` with a slide, except in a lens or on an axis that the rig does not ease.
void Follower::ease_from(const Pose& before) {
    settle();
    const Pose& after = state_.pose;
    if (rig_.lens.half_life == 0 && (after.zoom != before.zoom || after.angle != before.angle)) return;
    const auto reach = [](double rate) { return rate == infinity ? 0 : infinity; };
    Pose eased = before;
    eased.centre = kept_within(after.axes, before.centre, after.centre,
                               {reach(plan_.smoothing_rate.x), reach(plan_.smoothing_rate.y)});
    keeper_.hide(eased, wish());
    write_pose();
}

/// Brings what a motion derives from the rig up to date.
static void derive(const Rig& rig, const Plan& plan, Motion& motion) {
    check_rail(plan, motion.rail);
    motion.lens.axes = Axes::at(motion.lens.angle, rig.view.y_up);
}

/// Drops what was remembered under another rig and means nothing under this one.
void Follower::suit_motion() {
    derive(rig_, plan_, now_);
    if (rig_.smoothing.kind != Smoothing::Kind::spring) now_.walled.velocity = now_.open.velocity = {};
}

void Follower::wake(const Waking& how) {
    state_.change = Change::none;
    suit_motion();
    RegionChoice choice = state_.keeper.choice;
    const bool same = find_room_again(rig_, whereabouts(now_), std::exchange(state_.warped, false), choice) &&
                      how.same_arena && (choice.room == 0) == (state_.keeper.choice.room == 0);
    same ? keeper_.know(choice) : void(keeper_.land(choice, wish()));

    // The position keeps its lag behind the aim, wherever the new rig puts that.
    const Motion old = now_;
    const auto rest = [&](Vec2 point) { return kept_within(now_.lens.axes, point, how.rest, how.freedom); };
    now_.goal = rest(now_.goal);
    Piece still = piece();
    still.lands = !how.same_lens || (!same && !rig_.group.zoom_range);
    run(still);
    now_.walled.position = rest(old.walled.position + (now_.aim - old.aim));
    now_.open.position = rest(old.open.position + (now_.goal - old.goal));
    if (!same || (!how.same_lens && keeper_.region().outline)) resettle(keeper_.land(choice, wish()));
    settle(true);
}

LEASH_NOT_INLINED void Follower::take_up_change() {
    const Change change = std::exchange(state_.change, Change::none);
    if (change == Change::none) return;
    RegionChoice choice = state_.keeper.choice;
    const bool warped = std::exchange(state_.warped, false);
    const bool same = find_room_again(rig_, whereabouts(now_), warped, choice);
    suit_motion();
    if (!same && !choice.arena) {
        // A slide into a room goes on if only some of its walls have moved.
        const Box& old = state_.keeper.choice.box;
        const bool goes_on = !warped && state_.keeper.through_door && choice.box.contains(old.middle()) &&
                             old.contains(choice.box.middle());
        const Pose before = state_.pose;
        resettle(goes_on ? keeper_.take(choice, wish()) : keeper_.land(choice, wish()));
        if (plan_.confines && !warped && change == Change::eased) keeper_.hide(before, wish());
        return write_pose();
    }
    keeper_.know(choice);
    if (change == Change::eased && same) return ease_from(Pose(state_.pose));
    settle(true);
}

void Follower::resume(bool same_settings, bool same_size) {
    const Pose saved = state_.pose;
    RegionChoice choice = state_.keeper.choice;
    if (same_settings && find_room_again(rig_, whereabouts(now_), false, choice)) {
        keeper_.know(choice);
        for (Motion* motion : {&now_, &state_.piece_start}) derive(rig_, plan_, *motion);
        write_pose();
    } else {
        state_.keeper.enclosure.count = 0;
        state_.change = Change::at_once;
        take_up_change();
    }
    const bool moved = length(state_.pose.centre - saved.centre) * saved.zoom > 1e-6 || state_.pose.zoom != saved.zoom;
    if (moved && same_size) keeper_.hide(saved, wish());
    write_pose();
}

bool Follower::suits_rig() const {
    const RegionChoice& was = state_.keeper.choice;
    RegionChoice choice = was;
    if (!find_room_again(rig_, whereabouts(now_), false, choice) || choice.room != was.room) return false;
    const Pose pose = keeper_.show(wish());
    return length(pose.centre - state_.pose.centre) * pose.zoom < 0.01;
}

void Follower::set_arena(const std::optional<Box>& arena, double seconds) {
    RegionChoice choice = state_.keeper.choice;
    choice.arena = arena;
    now_.pan.framing = false;
    keeper_.enter(choice, seconds, wish(), settler());
    write_pose();
}

void Follower::glide_to(Vec2 centre, double zoom, double seconds) {
    const Pose before = keeper_.show_for_entering(wish());
    RegionChoice choice = state_.keeper.choice;
    if (!choice.holds_room) choose_room(rig_, centre, choice);
    put_view(centre, zoom);
    resettle(keeper_.take(choice, wish()));
    keeper_.start_entering(before, wish(), seconds);
    now_.pan.framing = true;
    write_pose();
}

void Follower::stop_gliding() {
    if (!std::exchange(now_.pan.framing, false) || !keeper_.sliding() || now_.target.present) return;
    const Pose before = state_.pose;
    put_view(before.centre, before.zoom);
    resettle(keeper_.land(RegionChoice(state_.keeper.choice), wish()));
    keeper_.hide(before, wish());
    write_pose();
}

void Follower::put_view(Vec2 centre, double zoom) {
    take_zoom(now_.lens, zoom);
    now_.lens.framed = zoom;
    now_.walled.position = centre - piece().optics.to_world(now_.lead.peek);
    stop(state_);
}

/// Puts the camera on its target, at rest.
LEASH_NOT_INLINED void Follower::land(const Sweep& sweep) {
    const bool first = std::exchange(state_.landing, Landing::none) == Landing::first;
    now_.target = {true, sweep.grounded, sweep.end, sweep.leader};
    now_.lead = {{}, now_.lead.asked, now_.lead.asked, {}, {}};
    now_.pan.glide = now_.lens.pivot = {};
    now_.lens.framed = 0;
    now_.rail = {};
    if (rides_rail(rig_, plan_))
        now_.rail = rail_place(plan_, first ? rig_.follow.start.value_or(sweep.leader) : sweep.leader);
    RegionChoice choice = state_.keeper.choice;
    choose_room(rig_, sweep.leader, choice);
    choice.bridge = bridge(sweep, 1, choice);

    // It takes two rounds: the lens and the focus depend on the region, and the place in a polygon depends on them.
    const auto at_rest = [&] {
        Piece still = piece();
        still.lands = true;
        run(still);
        const Vec2 start = rig_.follow.start.value_or(now_.focus);
        now_.goal = first ? start : cut_goal(rig_.scroll, now_.lens.axes, now_.focus, start);
        now_.open = now_.walled = {now_.goal, {}};
        now_.lens.opening = {};
    };
    for (int round = 0; round < 2; ++round) {
        keeper_.land(choice, wish());
        at_rest();
    }
    if (first && rig_.follow.start) welcome(rig_, plan_, standing_at(now_.goal), now_);
    now_.aim = now_.goal;
    const auto aim = keeper_.land(choice, wish());
    Piece placing = piece();
    confine_goal(placing);
    now_.walled.position = now_.aim;
    resettle(aim);
    if (now_.lead.peek != Vec2{}) keeper_.meet_walls(wish());
    write_pose();
}

std::optional<Box> Follower::bridge(const Sweep& sweep, double share, const RegionChoice& choice) const {
    if (!sweep.several() || !has_doors(rig_.bounds)) return {};
    Members members;
    sweep.remember(share, members);
    return bridge_for(rig_, choice, {members.all, members.count}, {now_.lens.axes, now_.lens.asked_zoom.value},
                      piece().usual_zoom());
}

/// Enters the room that contains `leader`, if given, and updates the bridge for the members at this share of the step.
LEASH_NOT_INLINED void Follower::change_room(const Sweep& sweep, double share, std::optional<Vec2> leader,
                                             double seconds) {
    const RegionChoice& old = state_.keeper.choice;
    RegionChoice choice = old;
    if (leader) choose_room(rig_, *leader, choice);
    choice.bridge = old.bridge;
    choice.bridge = bridge(sweep, share, choice);
    if (leader || choice.bridge != old.bridge) keeper_.enter_room(choice, seconds, wish(), settler());
}

/// Replaces the target state with no time passing. The targets may have moved, touched ground, or been replaced.
inline void Follower::take_targets(const Sighted& seen, const Sweep& sweep, double share) {
    TargetState& target = now_.target;
    const bool grounds = rig_.follow.platform_snap && seen.grounded != target.grounded;
    target.grounded = seen.grounded;
    if (grounds || seen.present != target.present ||
        !all_zero(seen.box.least() - target.box.least(), seen.box.most() - target.box.most(),
                  seen.leader - target.leader))
        leap_to_targets(seen, sweep, share);
}

LEASH_NOT_INLINED void Follower::leap_to_targets(const Sighted& seen, const Sweep& sweep, double share) {
    const bool new_members = !sweep.same_members;
    TargetState& target = now_.target;
    const TargetState old = target;
    target.present = seen.present;
    target.box = seen.box;
    target.leader = seen.leader;
    if (new_members) {
        if (target.present) now_.lens.framed = 0;
        welcome(rig_, plan_, old.present ? old : standing_at(now_.open.position), now_);
        ease_from(Pose(state_.pose));
    } else {
        settle(old.box != target.box);
    }
    if (!target.present || !leaves_room(rig_.bounds, state_.keeper.choice, wish().optics, target.leader)) return;
    const bool cuts = new_members && smaller(plan_.smoothing_rate) == infinity && rig_.follow.max_speed == Vec2{};
    state_.keeper.patient = false;
    change_room(sweep, share, target.leader, cuts ? 0 : rig_.bounds.transition);
    write_pose();
}

static std::span<const Attractor> attractors_along(const Sweep& sweep, const Plan& plan, Vec2 wrap) {
    if (sweep.empty() || plan.lists.attractors.items.empty()) return {};
    return in_reach(plan.lists.attractors.items, hull(sweep.box_at(0), sweep.box_at(1)), wrap);
}

LEASH_NOT_INLINED void Follower::review(Vec2 velocity) { keeper_.review(wish(), velocity, settler()); }

/// Makes the keeper's choices, sets the piece's length, and keeps the motion that the piece starts from.
inline void Follower::begin_piece(Pieces& pieces, bool bridges, auto velocity) {
    const bool reviews = keeper_.needs_review(now_.lens.axes);
    if (reviews) review(velocity());
    state_.pace.long_piece = !bridges && !(reviews && keeper_.steers(now_.lens.axes));
    pieces.last(piece_length(state_.pace));
    if (!pieces.ends()) state_.piece_start = now_;
}

inline void Follower::run_pieces(const Sweep& sweep, Step step, double share) {
    const double seconds = step.length();
    const Step per_second{step.dt / seconds, step.real_dt / seconds};
    const bool moves = !sweep.empty() && step.dt > 0;
    const bool doors = has_doors(rig_.bounds) && !sweep.empty();
    const auto bridges = [&] { return doors && (sweep.several() || state_.keeper.choice.bridge); };
    const auto share_at = [&](double time) { return moves ? time / seconds : 1; };
    const auto leader_at = [&](double time) { return moves ? sweep.leader_at(time / seconds) : now_.target.leader; };
    const auto velocity = [&] { return (leader_at(seconds) - leader_at(0)) / std::max(seconds, instant); };
    const auto attractors = attractors_along(sweep, plan_, rig_.world.wrap);

    for (Pieces pieces(state_.pace.into_piece, seconds, share, piece_length(state_.pace)); pieces.next();) {
        if (!pieces.begins()) {
            now_ = state_.piece_start;
        } else {
            // A member who goes through a door in this piece must find the bridge there.
            if (bridges()) change_room(sweep, share_at(pieces.from + bridge_warning), {}, rig_.bounds.transition);
            begin_piece(pieces, bridges(), velocity);
        }
        const bool door = doors && cut_at_door(rig_.bounds, state_.keeper.choice, optics_of(now_.lens),
                                               leader_at(pieces.from), leader_at(pieces.to), pieces);
        run_in_line(now_.lens, [&] {
            Piece piece{rig_, plan_, keeper_, now_};
            piece.seconds = pieces.elapsed() * per_second.dt;
            piece.real_seconds = pieces.elapsed() * per_second.real_dt;
            piece.attractors = attractors;
            if (moves) move_targets(piece, sweep.box_at(pieces.to / seconds), leader_at(pieces.to));
            return piece;
        });
        pass(state_.keeper, pieces.to - pieces.from);
        if (!door) continue;
        const Box left = keeper_.region().box;
        change_room(sweep, share_at(pieces.to + bridge_warning), now_.target.leader + velocity() * instant,
                    rig_.bounds.transition);
        keeper_.wait_if_past(left, now_.target.leader);
    }
}

LEASH_NOT_INLINED void Follower::step_once(Step step) {
    const double dt = is_free(rig_, plan_, now_) ? step.real_dt : step.dt;
    if (dt == 0) return;
    for (const auto& [chase, aim] : {std::pair{&now_.walled, now_.aim}, {&now_.open, now_.goal}}) {
        const Vec2 start = chase->position;
        step_tween(*rig_.smoothing.tween, dt, aim, chase->position);
        limit_speed(rig_.follow, piece().optics, dt, start, *chase);
    }
    settle();
}

/// Warps the camera to the copy of a wrapping world that the first target is in. Returns the point by which each
/// target's nearest copy is chosen.
LEASH_NOT_INLINED Vec2 Follower::go_to_copy(std::span<const Entity> targets, Report& report) {
    const auto first = std::ranges::find_if(targets, [&](const Entity& one) { return counts(one, targets); });
    const Vec2 near = first == targets.end() ? rig_.world.wrap * 0.5 : first->middle();
    report.warp = laps(whereabouts(now_), near, rig_.world.wrap);
    if (report.warp != Vec2{}) warp(state_, report.warp);
    return targets.size() > 1 && state_.members.count > 0 ? now_.target.box.middle() : near;
}

LEASH_INLINE_CALLS Report Follower::advance(std::span<const Entity> targets, Step step, double share) {
    if (state_.change != Change::none) take_up_change();
    const Entity fixed{.position = rig_.follow.look_at.value_or(Vec2{}), .id = ~std::uint64_t{0}};
    if (rig_.follow.look_at) targets = {&fixed, 1};
    // Forget the members, so that no velocity is inferred, before a landing or when `set_rig` has moved `look_at`.
    if (state_.landing != Landing::none || (rig_.follow.look_at && now_.target.leader != fixed.position))
        state_.members.count = 0;

    Report report;
    const Vec2 near = rig_.world.wrap == Vec2{} ? Vec2{} : go_to_copy(targets, report);
    const Sweep sweep(state_.members, now_.target, targets, rig_.world.wrap, near);

    if (sweep.empty()) {
        take_targets({false, sweep.grounded, now_.target.box, now_.target.leader}, sweep, step.dt > 0 ? 0 : 1);
    } else if (state_.landing != Landing::none) {
        report.landing = state_.landing;
        land(sweep);
    } else {
        const double start = step.dt > 0 ? 0 : 1;
        // The target is grounded through a step only if it is at both ends.
        const bool grounded = sweep.grounded && (now_.target.grounded || !sweep.continues);
        take_targets({true, grounded, sweep.box_at(start), sweep.leader_at(start)}, sweep, start);
    }

    if (!sweep.same_members || step.dt == 0) state_.pace.gauge = sweep.gauge;
    if (step.length() * share > 0) {
        keep_pace(state_.pace, sweep.gauge, step, now_.lens.zoom.value);
        if (now_.pan.held || (!sweep.empty() && !sweep.same_members)) state_.pace.into_piece = 0;
        measure_drag(now_.pan, step.real_dt * share);
        run_pieces(sweep, step, share);
        write_pose();
    }
    state_.pace.gauge = mix(state_.pace.gauge, sweep.gauge, share);
    sweep.remember(share, state_.members);
    if (share < 1) return report;

    if (rig_.smoothing.kind == Smoothing::Kind::stepped) step_once(step);
    if (!sweep.empty()) take_targets({true, sweep.grounded, sweep.end, sweep.leader}, sweep, 1);
    return report;
}

void warp(FollowerState& state, Vec2 delta) {
    for (Motion* motion : {&state.now, &state.piece_start}) {
        shove(*motion, delta);
        for (Vec2* point : {&motion->focus, &motion->target.leader, &motion->rail.point, &motion->rail.seen})
            *point += delta;
        motion->target.box = motion->target.box.moved(delta);
    }
    for (std::uint32_t i = 0; i < state.members.count; ++i) {
        state.members.all[i].box = state.members.all[i].box.moved(delta);
        state.pace.gauge += gauge_of(Box::at(delta, {}), i);
    }
    warp(state.pose, delta);
    warp(state.keeper, delta);
}

} // namespace leash::detail
