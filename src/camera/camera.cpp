#include "camera/parts.hpp"
#include "follow/lens.hpp"
#include "follow/pan.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

// A camera's set-up and commands.

namespace leash {

using namespace detail;
using Change = FollowerState::Change;

static_assert(std::is_trivially_copyable_v<CameraState>);

namespace {

Vec2 px_to_world(const LensState& lens, Vec2 px) { return Optics{lens.axes, lens.zoom.value}.to_world(px); }

/// A camera that the player has moved glides to its first target, and does not land on it.
void take_by_hand(FollowerState& state) {
    if (state.landing == FollowerState::Landing::first) state.landing = FollowerState::Landing::none;
    state.now.pan.glide = {};
    state.pace.into_piece = 0;
}

Status shown(Camera& camera) {
    Parts::of(camera).show_command();
    return Status::ok;
}

void set_arena(const Parts& camera, const std::optional<Box>& arena, double seconds) {
    FollowerState& state = camera.state.follower;
    if (seconds == 0 && state.change != Change::none) {
        // It may be the arena that a warp has left behind, so the view must not be brought back to the old one first.
        state.keeper.choice.arena = arena;
        return camera.change(Change::at_once);
    }
    camera.follower().take_up_change();
    camera.follower().set_arena(arena, seconds);
    retouch(camera.rig.view, camera.state.film, state.pose, state.keeper.choice);
}

} // namespace

void detail::require_valid(const std::optional<Error>& error) {
    if (!error) return;
    std::fprintf(stderr, "leash: bad rig: %s\n", error->message.c_str());
    std::abort();
}

void Parts::show_command() const {
    follower().take_up_change();
    follower().settle();
    retouch(rig.view, state.film, state.follower.pose, state.follower.keeper.choice);
}

void Parts::change(Change how) const {
    state.follower.change = std::max(state.follower.change, how);
    FollowerState trial = state.follower;
    Follower(rig, plan, trial).take_up_change();
    retouch(rig.view, state.film, trial.pose, trial.keeper.choice);
}

Camera::Camera(Rig rig) : rig_(std::move(rig)) {
    require_valid(validate(rig_));
    plan_.lists = lists_of(rig_);
    plan_for(rig_, plan_);
    Parts::of(*this).follower().start();
    Parts::of(*this).show_command();
}

void Camera::cut() { state_.follower.landing = FollowerState::Landing::cut; }

Status Camera::warp(Vec2 delta) {
    FollowerState& follower = state_.follower;
    if (!usable(delta * 0.5) || !usable((follower.now.walled.position + delta) * 0.5)) return Status::bad_value;
    detail::warp(follower, delta);
    detail::warp(state_.film, delta);
    state_.warped += delta;
    follower.warped = true;
    Parts::of(*this).change(follower.keeper.choice.arena ? Change::at_once : Change::eased);
    return Status::ok;
}

Status Camera::set_zoom(double zoom) {
    if (!(zoom >= min_zoom && zoom <= max_zoom)) return Status::bad_zoom;
    ask_zoom(rig_.lens, state_.follower.now.lens, zoom);
    state_.follower.now.lens.pivot = {};
    return shown(*this);
}

Status Camera::set_angle(double radians) {
    if (!usable(radians)) return Status::bad_value;
    ask_angle(rig_.lens, state_.follower.now.lens, radians);
    return shown(*this);
}

Status Camera::zoom_at(Vec2 px, double factor) {
    if (!usable(px)) return Status::bad_value;
    if (!usable(factor) || factor <= 0) return Status::bad_zoom;
    if (rig_.group.zoom_range) return Status::ok;
    LensState& lens = state_.follower.now.lens;
    // Turns of the wheel past the bounds' limit are not stored up.
    ask_zoom(rig_.lens, lens, std::max(lens.asked_zoom.value, Parts::of(*this).follower().least_zoom()) * factor);
    lens.pivot = px - rig_.view.size * 0.5;
    return shown(*this);
}

Status Camera::set_lead(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    if (px != std::exchange(state_.follower.now.lead.asked, px)) state_.follower.pace.into_piece = 0;
    return Status::ok;
}

Status Camera::pan(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    if (px == Vec2{}) return Status::ok;
    take_by_hand(state_.follower);
    state_.follower.now.goal += px_to_world(state_.follower.now.lens, px);
    return shown(*this);
}

Status Camera::grab(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    take_by_hand(state_.follower);
    stop(state_.follower);
    PanState& pan = state_.follower.now.pan;
    pan = {.hand = px, .dragged = {}, .glide = {}, .edge = pan.edge, .held = true};
    return Status::ok;
}

Status Camera::drag(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    Motion& now = state_.follower.now;
    if (!now.pan.held) return Status::ok;
    const Vec2 moved = std::exchange(now.pan.hand, px) - px;
    now.pan.dragged += moved;
    shove(now, px_to_world(now.lens, moved));
    return shown(*this);
}

void Camera::release() {
    if (std::exchange(state_.follower.now.pan.held, false)) state_.follower.pace.into_piece = 0;
}

Status Camera::edge_pan(std::optional<Vec2> cursor) {
    if (cursor && !usable(*cursor)) return Status::bad_value;
    PanState& pan = state_.follower.now.pan;
    const Vec2 edge = cursor && !pan.held ? edge_velocity(rig_.pan, rig_.view.size, *cursor) : Vec2{};
    if (edge != std::exchange(pan.edge, edge)) state_.follower.pace.into_piece = 0;
    if (edge != Vec2{}) take_by_hand(state_.follower);
    return Status::ok;
}

Status Camera::add_trauma(double amount) {
    if (!usable(amount) || amount < 0) return Status::bad_value;
    state_.shake.now.trauma = std::min(state_.shake.now.trauma + amount, 1.0);
    return Status::ok;
}

Status Camera::add_trauma(double amount, Vec2 source, double radius) {
    if (!usable(amount) || amount < 0 || !usable(source) || !usable(radius) || radius <= 0) return Status::bad_value;
    const Vec2 centre = state_.film.latest.centre;
    const double distance = length(source + laps(source, centre, rig_.world.wrap) - centre);
    return add_trauma(amount * std::max(1 - distance / radius, 0.0));
}

Status Camera::kick(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    state_.shake.now.kick += px;
    return Status::ok;
}

std::optional<Error> Camera::set_rig(Rig rig) {
    if (auto error = validate(rig)) return error;
    const Rig old = std::exchange(rig_, std::move(rig));
    plan_.lists = lists_of(rig_);
    plan_for(rig_, plan_);
    ++plan_.edition;

    Motion& now = state_.follower.now;
    ask_zoom(rig_.lens, now.lens, rig_.lens.zoom != old.lens.zoom ? rig_.lens.zoom : now.lens.asked_zoom.value);
    if (rig_.lens.angle != old.lens.angle) ask_angle(rig_.lens, now.lens, rig_.lens.angle);
    const bool flipped = rig_.view.y_up != old.view.y_up;
    if (flipped) state_.film.fresh = true;
    Parts::of(*this).change(flipped || rig_.view.size != old.view.size ? Change::at_once : Change::eased);
    return {};
}

Status Camera::set_bounds(const Box& box, double seconds) {
    if (!usable(box) || !has_area(box)) return Status::bad_value;
    if (!usable_time(seconds)) return Status::bad_time;
    const Box arena = opened(box, rig_.world.wrap);
    // Asking again for the same bounds, as a game may every frame, leaves their glide alone.
    if (state_.follower.keeper.choice.arena != arena || seconds == 0) set_arena(Parts::of(*this), arena, seconds);
    return Status::ok;
}

Status Camera::clear_bounds(double seconds) {
    if (!usable_time(seconds)) return Status::bad_time;
    if (state_.follower.keeper.choice.arena) set_arena(Parts::of(*this), {}, seconds);
    return Status::ok;
}

void Camera::hold_room(bool held) { state_.follower.keeper.choice.holds_room = held; }

Status Camera::resize(Vec2 size) {
    if (!usable(size) || size.x <= 0 || size.y <= 0) return Status::bad_value;
    if (size != std::exchange(rig_.view.size, size)) Parts::of(*this).change(Change::at_once);
    return Status::ok;
}

const Room* Camera::room() const {
    if (!rig_.bounds.grid) return chosen_room(rig_.bounds, state_.film.choice);
    square_.box = state_.film.choice.box;
    return &square_;
}

bool Camera::changing_room() const { return state_.follower.keeper.through_door && state_.film.latest.entering > 0; }

Inspection Camera::inspect() const {
    const Motion& now = state_.follower.now;
    const Region region(rig_.bounds, state_.film.choice);
    Inspection seen{.lead = now.lead.lead, .focus = now.goal, .goal = now.goal, .polygon = region.polygon};
    if (now.target.present) {
        seen.target = now.target.box;
        seen.focus = now.focus;
    }
    if (region.box != everywhere) seen.bounds = region.box;
    return seen;
}

void Camera::restore(const CameraState& state) {
    state_ = state;
    // It may be from under other bounds, or in a window of another size.
    if (state_.follower.change != Change::none || !Parts::of(*this).follower().suits_rig())
        Parts::of(*this).change(Change::at_once);
}

} // namespace leash
