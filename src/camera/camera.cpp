#include "camera/parts.hpp"
#include "follow/lens.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

// A camera's set-up and commands.

namespace leash {

using namespace detail;

static_assert(std::is_trivially_copyable_v<CameraState>);

namespace {

void set_arena(const Parts& camera, const std::optional<Box>& arena, double seconds) {
    FollowerState& state = camera.state.follower;
    if (seconds == 0 && state.change != Change::none) {
        // A pending warp may have left the old arena behind, and applying it first would pull the view back there.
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

Status Parts::show_command() const {
    follower().take_up_change();
    follower().settle();
    retouch(rig.view, state.film, state.follower.pose, state.follower.keeper.choice);
    return Status::ok;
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

void Camera::cut() { state_.follower.landing = Landing::cut; }

Status Camera::warp(Vec2 delta) {
    FollowerState& follower = state_.follower;
    if (!can_warp(state_, delta)) return Status::bad_value;
    detail::warp(follower, delta);
    detail::warp(state_.film, delta);
    state_.warped += delta;
    follower.warped = true;
    Parts::of(*this).change(follower.keeper.choice.arena ? Change::at_once : Change::eased);
    return Status::ok;
}

Status Camera::set_zoom(double zoom) {
    if (!(zoom >= min_zoom && zoom <= max_zoom)) return Status::bad_zoom;
    if (rig_.group.zoom_range) return Status::automatic_zoom;
    ask_zoom(rig_.lens, state_.follower.now.lens, zoom);
    state_.follower.now.lens.pivot = {};
    return Parts::of(*this).show_command();
}

Status Camera::set_angle(double radians) {
    if (!usable(radians)) return Status::bad_value;
    ask_angle(rig_.lens, state_.follower.now.lens, radians);
    return Parts::of(*this).show_command();
}

Status Camera::set_lead(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    if (px == std::exchange(state_.follower.now.lead.asked, px)) return Status::ok;
    state_.follower.pace.into_piece = 0;
    return smaller(rig_.look_ahead.half_life) > 0 ? Status::ok : Parts::of(*this).show_command();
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

Status Camera::hold_room(bool held) {
    if (held && !has_doors(rig_.bounds)) return Status::no_rooms;
    state_.follower.keeper.choice.holds_room = held;
    return Status::ok;
}

Status Camera::resize(Vec2 size) {
    if (!usable(size) || size.x <= 0 || size.y <= 0) return Status::bad_value;
    if (size != std::exchange(rig_.view.size, size)) Parts::of(*this).change(Change::at_once);
    return Status::ok;
}

const Room* Camera::room() const { return room_of(rig_.bounds, state_.film.choice, square_); }

bool Camera::changing_room() const { return state_.follower.keeper.through_door && state_.film.latest.entering > 0; }

Inspection Camera::inspect() const {
    const Motion& now = state_.follower.now;
    Inspection seen{.lead = now.lead.lead, .focus = now.goal, .goal = now.goal};
    if (now.target.present) {
        seen.target = now.target.box;
        seen.focus = now.focus;
    }
    note_peek(now.lead.peek, optics_of(now.lens), seen);
    note_region({rig_.bounds, state_.film.choice}, seen);
    return seen;
}

void Camera::restore(const CameraState& state) {
    state_ = state;
    // The state may have been taken under other bounds, or in a window of another size.
    if (state_.follower.change != Change::none || !Parts::of(*this).follower().suits_rig())
        Parts::of(*this).change(Change::at_once);
}

} // namespace leash
