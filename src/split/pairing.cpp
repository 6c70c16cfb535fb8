#include "split/pairing.hpp"

#include "region/bridge.hpp"
#include "region/coverage.hpp"

#include <utility>

namespace leash::detail {

Vec2 Pairing::player(std::size_t side) const {
    const TargetState& target = Parts::state_of(cameras_[side]).follower.now.target;
    return target.present && !rig_.follow.look_at ? target.leader : memory_.sides[side].player.middle();
}

double Pairing::least_zoom() const {
    const Axes& axes = Parts::pose_of(cameras_[0]).axes;
    return std::max(keeper(0).least_zoom(axes, rig_.lens.zoom), keeper(1).least_zoom(axes, rig_.lens.zoom));
}

Optics Pairing::optics() const {
    const Pose& lens = Parts::pose_of(cameras_[0]);
    return {lens.axes, std::max(lens.zoom, least_zoom())};
}

std::array<Vec2, 2> Pairing::anchors(const Optics& optics) const {
    const auto anchor = [&](std::size_t side) {
        const Vec2 camera = Parts::pose_of(cameras_[side]).centre;
        return memory_.started ? anchor_for(optics, rig_.view.size, camera, player(side)) : camera;
    };
    return {anchor(0), anchor(1)};
}

std::array<Wish, 2> Pairing::wishes() const {
    const Optics lens = optics();
    const std::array<Vec2, 2> at = anchors(lens);
    const Vec2 gap = view_gap(lens, rig_.view.size, at[1] - at[0]);
    // Nearby players in one box count as one target, so that their view does not divide at every door.
    const Region region = keeper(0).region();
    const bool one_box =
        memory_.started && !region.outline && upright(lens.axes) && region.box == keeper(1).region().box;
    const double together =
        one_box ? clamp((parting - length(over(lens.to_px(at[1] - at[0]), rig_.view.size * 0.5))) * 3, 0, 1) : 0;
    const std::array peeks{memory_.sides[0].lead.peek, memory_.sides[1].lead.peek};
    const double parted = std::min(length(over(lens.to_px(gap), rig_.view.size * 0.5)), 1.0);
    const auto wish = [&](std::size_t side) {
        const Vec2 centre = (at[0] + at[1]) * 0.5 + gap * (side == 0 ? -0.5 : 0.5);
        Wish made{centre, centre, Parts::pose_of(cameras_[0]).angle, lens.axes, lens.zoom};
        const Vec2 peek = mix((peeks[0] + peeks[1]) * 0.5, peeks[side], parted);
        made.centre += lens.to_world(peek);
        if (memory_.started) made.target = player(side);
        made.away = least_away(lens.to_px(centre - player(side)), peek);
        if (together > 0) {
            made.beside = (player(1 - side) - player(side)) * (together / 2);
            made.spread = abs(lens.axes.to_screen(made.beside));
        }
        return made;
    };
    std::array wished{wish(0), wish(1)};
    if (memory_.shadows) wished[1].place = keeper(0).show(wished[0]).centre;
    return wished;
}

Placement Pairing::place_poses() {
    const std::array<Wish, 2> wished = wishes();
    auto& [first, second] = memory_.sides;
    first.pose = keeper(0).show(wished[0]);
    second.pose = keeper(1).show(wished[1]);
    second.pose.zoom = first.pose.zoom;
    Placement placement{
        {first.pose.axes, first.pose.zoom},
        rig_.view.size,
        {player(0), player(1)},
        anchors({first.pose.axes, first.pose.zoom}),
        {first.pose.centre, second.pose.centre},
        {first.pose.centre - first.keeper.slide.offset, second.pose.centre - second.keeper.slide.offset},
        has_corners(rig_.bounds) || has_doors(rig_.bounds) ? std::nullopt
                                                           : std::optional(hull(first.pose.fence, second.pose.fence))};
    placement.draw_in_anchors();
    return placement;
}

void Pairing::write_poses() {
    auto& [first, second] = memory_.sides;
    memory_.latest = place_poses().put_in_order(memory_.bearing);
    // Two keepers with the same input can differ by rounding error. Treat such views as one.
    if (length(first.pose.centre - second.pose.centre) <= 1e-6 / first.pose.zoom + 1e-15 * length(first.pose.centre)) {
        first.pose.entering = std::max(first.pose.entering, second.pose.entering);
        second.pose = first.pose;
    }
    first.pose.target = first.player.position;
    if (second.pose.centre != first.pose.centre) second.pose.target = second.player.position;
}

void Pairing::settle() {
    const std::array<Wish, 2> wished = wishes();
    for (const std::size_t side : both) {
        const Pose& old = memory_.sides[side].pose;
        const Pose now = keeper(side).show(wished[side]);
        if (length(now.centre - old.centre) * now.zoom > 1e-5 || now.angle != old.angle || now.zoom != old.zoom)
            keeper(side).meet_walls(wished[side]);
    }
    write_poses();
}

/// True if the second side may *shadow* the first, that is, copy its view. The players must be near each other and both
/// in that view. It is needed only where two keepers could place one view differently: in a polygon, or when the view
/// is rotated.
bool Pairing::may_shadow(Vec2 velocity) const {
    const Region region = keeper(0).region();
    const Optics lens = optics();
    if (!memory_.started || region.box != keeper(1).region().box || (!region.outline && upright(lens.axes)))
        return false;
    const Pose view = keeper(0).show(wishes()[0]);
    const Placement placement{{view.axes, view.zoom}, rig_.view.size, {}, anchors(lens), {}, {}, {}};
    const auto shows = [&](Vec2 point) { return larger(abs(placement.in_halves(point - view.centre))) <= 1; };
    if (!memory_.shadows && (keeper(0).sliding() || keeper(1).sliding())) return false;
    return length(placement.apart()) < parting - (memory_.shadows ? 0 : 0.1) && shows(player(1)) &&
           shows(region.foresee(player(1), velocity));
}

void Pairing::choose_shadow(Vec2 velocity, bool hidden) {
    if (may_shadow(velocity) == memory_.shadows) return;
    const Pose before = keeper(1).show(wishes()[1]);
    memory_.shadows = !memory_.shadows;
    const Wish wish = wishes()[1];
    keeper(1).take(memory_.sides[1].keeper.choice, wish);
    if (hidden) keeper(1).hide(before, wish);
}

/// Moves both sides to these regions. They share a zoom limit, so a change on one side can make both views jump.
void Pairing::choose(const std::array<RegionChoice, 2>& choices, double seconds) {
    const std::array<Wish, 2> old = wishes();
    const std::array before{keeper(0).show_for_entering(old[0]), keeper(1).show_for_entering(old[1])};
    std::array<bool, 2> moved{};
    for (const std::size_t side : both) {
        const RegionChoice& was = memory_.sides[side].keeper.choice;
        moved[side] = Region(rig_.bounds, was).box != Region(rig_.bounds, choices[side]).box ||
                      was.arena != choices[side].arena || seconds == 0;
        keeper(side).know(choices[side]);
    }
    moved[1] |= std::exchange(memory_.shadows, false);
    const std::array<Wish, 2> now = wishes();
    for (const std::size_t side : both) {
        if (moved[side]) keeper(side).take(choices[side], now[side]);
        if (moved[side] || now[side].optics.zoom != old[side].optics.zoom)
            keeper(side).start_entering(before[side], now[side], seconds);
        else
            keeper(side).hide(before[side], now[side]);
    }
}

void Pairing::set_arena(const std::optional<Box>& arena, double seconds) {
    std::array choices{memory_.sides[0].keeper.choice, memory_.sides[1].keeper.choice};
    for (RegionChoice& choice : choices) choice.arena = arena;
    choose(choices, seconds);
    write_poses();
}

/// The box through a door in which nearby players on its two sides share one view, if that view can show both.
std::optional<Box> Pairing::bridge(const std::array<RegionChoice, 2>& choices) const {
    if (choices[0].box == choices[1].box || !is_box(rig_.bounds, choices[0]) || !is_box(rig_.bounds, choices[1]))
        return {};
    const auto box = box_through_door(choices[0].box, choices[1].box);
    const Vec2 half = optics().shape(rig_.view.size).half_extent();
    const double apart = length(over(player(1) - player(0), half));
    if (!box || apart > (memory_.sides[0].keeper.choice.bridge ? 2.4 : 1.8)) return {};
    return smaller(box->size() - half * 2) > -1e-9 && box->contains(player(0)) && box->contains(player(1))
               ? box
               : std::nullopt;
}

/// Puts each side in its player's room. It must also be called whenever their bridge may have appeared or gone.
void Pairing::change_rooms(const std::array<Vec2, 2>& players) {
    std::array choices{memory_.sides[0].keeper.choice, memory_.sides[1].keeper.choice};
    std::array<bool, 2> changed{};
    for (const std::size_t side : both) {
        if (!leaves_room(rig_.bounds, choices[side], optics(), players[side])) continue;
        choose_room(rig_, players[side], choices[side]);
        changed[side] = true;
    }
    const std::optional<Box> box = bridge(choices);
    if (!changed[0] && !changed[1] && box == choices[0].bridge && box == choices[1].bridge) return;
    for (RegionChoice& choice : choices) choice.bridge = box;
    const std::array left{keeper(0).region().box, keeper(1).region().box};
    choose(choices, rig_.bounds.transition);
    for (const std::size_t side : both) {
        if (!gliding_[side]) keeper(side).wait_if_past(left[side], players[side]);
        memory_.sides[side].keeper.through_door |= changed[side] && !box && !choices[side].arena;
    }
}

void Pairing::review(const std::array<Vec2, 2>& velocities) {
    if (has_doors(rig_.bounds)) change_rooms({player(0), player(1)});
    choose_shadow(velocities[1], true);
    const std::array<Wish, 2> wished = wishes();
    for (const std::size_t side : both) {
        if (keeper(side).needs_review(wished[side].optics.axes))
            keeper(side).review(wished[side], velocities[side], [&](auto) { return wished[side]; });
    }
    place_poses().choose(memory_.bearing, false);
}

void Pairing::land(std::size_t side) {
    RegionChoice choice = memory_.sides[side].keeper.choice;
    choose_room(rig_, memory_.started ? player(side) : Parts::pose_of(cameras_[side]).centre, choice);
    if (std::exchange(memory_.shadows, false) && side == 0) land(1);
    keeper(side).know(choice);
    keeper(side).land(choice, wishes()[side]);
}

void Pairing::take_up_change() {
    const Change change = std::exchange(memory_.change, Change::none);
    if (change == Change::none) return;
    const bool warped = std::exchange(memory_.warped, false);
    for (const std::size_t side : both) {
        RegionChoice choice = memory_.sides[side].keeper.choice;
        const bool same = find_room_again(rig_, player(side), warped, choice);
        keeper(side).know(choice);
        if (!same && !choice.arena) keeper(side).land(choice, wishes()[side]);
    }
    change == Change::at_once ? settle() : write_poses();
}

void Pairing::resume(bool same_size) {
    for (SplitSide& side : memory_.sides) side.pose.axes = Axes::at(side.pose.angle, rig_.view.y_up);
    const std::array<SplitSide, 2> saved = memory_.sides;
    memory_.change = Change::at_once;
    take_up_change();
    for (const std::size_t side : both) {
        const Wish wish = wishes()[side];
        const Pose& before = saved[side].pose;
        const Pose now = keeper(side).show(wish);
        if (length(now.centre - before.centre) * now.zoom < 1e-5 && now.zoom == before.zoom) {
            memory_.sides[side].keeper.last_place = saved[side].keeper.last_place;
        } else if (same_size) {
            keeper(side).hide(before, wish);
        }
    }
    write_poses();
}

/// Places the sides after a cut or an update that took no time. `old` is where the players were.
void Pairing::take_places(std::array<bool, 2> landed, const std::array<Vec2, 2>& old, bool timeless) {
    const bool lands = landed != std::array<bool, 2>{};
    for (const std::size_t side : both) {
        if (landed[side]) land(side);
        memory_.sides[side].film.fresh |= lands;
    }
    if (timeless || lands) {
        settle();
        if (has_doors(rig_.bounds)) change_rooms({player(0), player(1)});
    }
    if (lands || (timeless && length(player(0) - old[0]) + length(player(1) - old[1]) > 1e-6)) {
        choose_shadow({}, false);
        place_poses().choose(memory_.bearing, true);
    }
}

void Pairing::advance(const std::array<Entity, 2>& players, Step step) {
    std::array<bool, 2> landed{};
    std::array<double, 2> done{};
    const auto bring = [&](std::size_t side, double share) {
        const double part = share == 1 ? 1 : (share - done[side]) / (1 - done[side]);
        const Report report = Parts::of(cameras_[side]).advance({&players[side], 1}, step.part(1 - done[side]), part);
        done[side] = share;
        return report.landing != Landing::none;
    };
    take_up_change();
    const std::array old{player(0), player(1)};
    for (const std::size_t side : both) {
        memory_.sides[side].player = players[side];
        landed[side] = bring(side, step.dt > 0 ? 0 : 1);
    }
    memory_.started = true;
    take_places(landed, old, step.dt == 0);

    const double seconds = step.length();
    const std::array from{player(0), player(1)};
    const auto velocity = [&](std::size_t side) { return (players[side].middle() - from[side]) / seconds; };
    const auto player_at = [&](std::size_t side, double time) { return from[side] + velocity(side) * time; };
    if (seconds > 0) {
        memory_.pace.gauge = from[0] + from[1] * 1.137;
        keep_pace(memory_.pace, players[0].middle() + players[1].middle() * 1.137, step, memory_.sides[0].pose.zoom);
    }
    for (Pieces pieces(memory_.pace.into_piece, seconds); pieces.next();) {
        if (pieces.begins()) review({velocity(0), velocity(1)});
        bool door = false;
        for (const std::size_t side : both) {
            door |= cut_at_door(rig_.bounds, memory_.sides[side].keeper.choice, optics(), player_at(side, pieces.from),
                                player_at(side, pieces.to), pieces);
        }
        for (const std::size_t side : both) {
            if (done[side] < 1) bring(side, pieces.to / seconds);
            pass(memory_.sides[side].keeper, pieces.to - pieces.from);
        }
        ease_peeks((pieces.to - pieces.from) * step.real_dt / seconds);
        pass(memory_.bearing, pieces.to - pieces.from);
        if (door) change_rooms({player_at(0, pieces.to + instant), player_at(1, pieces.to + instant)});
    }
    write_poses();
}

} // namespace leash::detail
