#include <leash/split.hpp>

#include "split/pairing.hpp"
#include "split/split_geometry.hpp"

#include <utility>

// A split's set-up, frame and commands. The first camera's shake serves both sides.

namespace leash {

using namespace detail;

static_assert(std::is_trivially_copyable_v<SplitState>);

namespace {

std::size_t side_of(int player) { return player == 0 ? 0 : 1; }

Rig unbounded(Rig rig) {
    rig.view.snap = false;
    rig.bounds = {.transition = rig.bounds.transition};
    return rig;
}

std::array<Camera, 2> cameras_for(const Rig& rig) {
    require_valid(validate_split(rig));
    const Camera camera(unbounded(rig));
    return {camera, camera};
}

/// Shows the poses of `shown` until the next update.
void retouch_films(const Screen& screen, const SplitMemory& shown, SplitMemory& memory) {
    for (std::size_t i = 0; i < 2; ++i) {
        SplitSide& side = memory.sides[i];
        retouch(screen, side.film, shown.sides[i].pose, shown.sides[i].keeper.choice);
    }
    memory.latest = shown.latest;
    if (memory.sides[0].film.fresh) memory.before = memory.after = memory.latest;
}

} // namespace

std::optional<Error> validate_split(const Rig& rig) {
    if (auto error = validate(rig)) return error;
    const auto refuse = [](const std::string& key, const char* instead) {
        return Error{key, key + " does not work in a dynamic split; " + instead};
    };
    const char* one_zoom = "both sides share one zoom, so call set_zoom";
    if (rig.world.wrap != Vec2{}) return refuse("world.wrap", "use a fixed layout");
    if (rig.group.zoom_range) return refuse("group.zoom_range", one_zoom);
    if (std::ranges::any_of(rig.attractors, [](const Attractor& one) { return one.zoom.has_value(); }))
        return refuse("attractors.zoom", one_zoom);
    return {};
}

Split::Split(Rig rig) : rig_(std::move(rig)), cameras_(cameras_for(rig_)) {
    Pairing pairing(rig_, cameras_, memory_);
    for (std::size_t side = 0; side < 2; ++side) pairing.land(side);
    pairing.settle();
    retouch_films(rig_.view, memory_, memory_);
}

Status Split::update(const Entity& first, const Entity& second, double dt, double real_dt) {
    const Step step{dt, real_dt};
    if (!step.usable()) return Status::bad_time;
    Status status = Status::ok;
    const auto checked = [&](const Entity& player, const Entity& partner, const SplitSide& side) {
        // A player who is out of the game needs no valid position.
        if (player.weight == 0 && partner.weight > 0 && !usable(player)) return Entity{.id = player.id, .weight = 0};
        if (!usable(player)) status = Status::bad_target;
        return usable(player) ? player : side.given;
    };
    auto& [one, other] = memory_.sides;
    const std::array players{checked(first, second, one), checked(second, first, other)};
    if (!memory_.started && status != Status::ok) return status;
    Pairing(rig_, cameras_, memory_).follow(players, step);

    for (Camera& camera : cameras_) Parts::of(camera).end_update(step);
    memory_.before = one.film.fresh ? memory_.latest : memory_.after;
    memory_.after = memory_.latest;
    for (SplitSide& side : memory_.sides) record(rig_.view, side.film, side.pose, side.keeper.choice);
    // A joined view must have a single pixel-snapping state.
    if (one.pose.centre == other.pose.centre) other.film.after = one.film.after;
    return status;
}

SplitView Split::present(double alpha, bool shaken) const {
    alpha = usable_alpha(alpha);
    const Jolt jolt = shaken ? jolt_at(rig_, Parts::state_of(cameras_[0]).shake, alpha) : Jolt{};
    const auto& [first, second] = memory_.sides;
    const Vec2 gap = mix(second.film.before.pose.centre - first.film.before.pose.centre,
                         second.film.latest.centre - first.film.latest.centre, alpha);
    const Divider& from = memory_.before;
    const Divider& to = alpha == 1 ? memory_.latest : memory_.after;
    const std::array pushes{mix(from.pushes[0], to.pushes[0], alpha), mix(from.pushes[1], to.pushes[1], alpha)};
    const Optics optics{first.film.latest.axes, first.film.latest.zoom};
    const double px = length(optics.to_px(gap) + pushes[1] - pushes[0]);
    SplitView split{.joined = gap == Vec2{}, .parted = std::min(px * 10 / smaller(rig_.view.size), 1.0)};

    for (std::size_t i = 0; i < 2; ++i) {
        View& view = split.panes[i].view;
        view = i == 1 && split.joined
                   ? split.panes[0].view
                   : detail::present({rig_.view, {}, memory_.sides[i].film, rig_.bounds, jolt}, alpha);
        // The push comes after shake and confinement, so that a pane shows only what it would have shown unpushed.
        if (split.joined || pushes[i] == Vec2{}) continue;
        const Vec2 push = rig_.view.snap ? rounded_down(pushes[i] + Vec2{0.5, 0.5}) : pushes[i];
        view.centre += view.to_world(push) - view.to_world({});
        view.subpixel_ += pushes[i] - push;
    }
    divide({mix(from.normal, to.normal, alpha), mix(from.offset, to.offset, alpha)}, split);
    return split;
}

SplitView Split::view(double alpha) const { return present(alpha, true); }
SplitView Split::steady_view(double alpha) const { return present(alpha, false); }

Status Split::tell(Change change, auto command) {
    for (Camera& camera : cameras_) {
        if (const Status status = command(camera); status != Status::ok) return status;
    }
    memory_.change = std::max(memory_.change, change);
    SplitMemory trial = memory_;
    Pairing(rig_, cameras_, trial).take_up_change();
    retouch_films(rig_.view, trial, memory_);
    return Status::ok;
}

void Split::cut() {
    for (Camera& camera : cameras_) camera.cut();
}

Status Split::cut(int player) {
    if (player != 0 && player != 1) return Status::bad_value;
    cameras_[side_of(player)].cut();
    return Status::ok;
}

Status Split::warp(Vec2 delta) {
    const auto stays_usable = [&](const SplitSide& side) { return usable(side.player.position + delta); };
    if (!std::ranges::all_of(memory_.sides, stays_usable)) return Status::bad_value;
    // Both cameras must accept before anything changes.
    if (!std::ranges::all_of(cameras_, [&](const Camera& one) { return can_warp(Parts::state_of(one), delta); }))
        return Status::bad_value;
    for (SplitSide& side : memory_.sides) {
        side.player.position += delta;
        side.given.position += delta;
        detail::warp(side.keeper, delta);
        detail::warp(side.film, delta);
    }
    memory_.warped = true;
    return tell(Change::eased, [&](Camera& camera) { return camera.warp(delta); });
}

Status Split::set_zoom(double zoom) {
    return tell(Change::at_once, [&](Camera& camera) { return camera.set_zoom(zoom); });
}

Status Split::set_angle(double radians) {
    return tell(Change::at_once, [&](Camera& camera) { return camera.set_angle(radians); });
}

Status Split::zoom_at(Vec2 px, double factor) {
    if (!usable(px)) return Status::bad_value;
    const double asked = Parts::state_of(cameras_[0]).follower.now.lens.asked_zoom.value;
    return set_zoom(std::max(asked, Pairing(rig_, cameras_, memory_).least_zoom()) * factor);
}

Status Split::set_lead(Vec2 px) {
    set_lead(0, px);
    return set_lead(1, px);
}

Status Split::set_lead(int player, Vec2 px) {
    if ((player != 0 && player != 1) || !usable(px)) return Status::bad_value;
    memory_.sides[side_of(player)].lead.asked = px;
    if (!Pairing(rig_, cameras_, memory_).ease_peeks(0)) return Status::ok;
    return tell(Change::at_once, [](Camera&) { return Status::ok; });
}

Status Split::add_trauma(double amount) { return cameras_[0].add_trauma(amount); }

Status Split::add_trauma(double amount, Vec2 source, double radius) {
    if (!usable(source)) return Status::bad_value;
    const auto away = [&](std::size_t side) { return source - memory_.sides[side].film.latest.centre; };
    const Vec2 nearer = length(away(0)) < length(away(1)) ? away(0) : away(1);
    return cameras_[0].add_trauma(amount, Parts::state_of(cameras_[0]).film.latest.centre + nearer, radius);
}

Status Split::kick(Vec2 px) { return cameras_[0].kick(px); }

std::optional<Error> Split::set_rig(Rig rig) {
    if (auto error = validate_split(rig)) return error;
    const Screen old = std::exchange(rig_, std::move(rig)).view;
    for (SplitSide& side : memory_.sides) side.film.fresh |= old.y_up != rig_.view.y_up || old.snap != rig_.view.snap;
    tell(Change::eased, [&](Camera& camera) { return camera.set_rig(unbounded(rig_)) ? Status::bad_rig : Status::ok; });
    return {};
}

void Split::set_arena(const std::optional<Box>& arena, double seconds) {
    Pairing pairing(rig_, cameras_, memory_);
    pairing.take_up_change();
    pairing.set_arena(arena, seconds);
    retouch_films(rig_.view, memory_, memory_);
}

Status Split::set_bounds(const Box& box, double seconds) {
    if (!usable(box) || !has_area(box)) return Status::bad_value;
    if (!usable_time(seconds)) return Status::bad_time;
    if (memory_.sides[0].keeper.choice.arena != box || seconds == 0) set_arena(box, seconds);
    return Status::ok;
}

Status Split::clear_bounds(double seconds) {
    if (!usable_time(seconds)) return Status::bad_time;
    if (memory_.sides[0].keeper.choice.arena) set_arena({}, seconds);
    return Status::ok;
}

Status Split::hold_room(bool held) {
    if (held && !has_doors(rig_.bounds)) return Status::no_rooms;
    for (SplitSide& side : memory_.sides) side.keeper.choice.holds_room = held;
    return Status::ok;
}

Status Split::resize(Vec2 size) {
    if (const Status status = cameras_[0].resize(size); status != Status::ok) return status;
    rig_.view.size = size;
    return tell(Change::at_once, [&](Camera& camera) { return camera.resize(size); });
}

const Room* Split::room(int player) const {
    return room_of(rig_.bounds, memory_.sides[side_of(player)].film.choice, squares_[side_of(player)]);
}

bool Split::changing_room(int player) const {
    const SplitSide& side = memory_.sides[side_of(player)];
    return side.keeper.through_door && side.film.latest.entering > 0;
}

Inspection Split::inspect(int player) const {
    const SplitSide& side = memory_.sides[side_of(player)];
    Inspection seen = cameras_[side_of(player)].inspect();
    note_peek(side.lead.peek, {side.film.latest.axes, side.film.latest.zoom}, seen);
    note_region({rig_.bounds, side.film.choice}, seen);
    return seen;
}

SplitState Split::state() const { return {{cameras_[0].state(), cameras_[1].state()}, memory_}; }

void Split::restore(const SplitState& state) {
    for (std::size_t i = 0; i < cameras_.size(); ++i) cameras_[i].restore(state.cameras[i]);
    memory_ = state.memory;
}

} // namespace leash
