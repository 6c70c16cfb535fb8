#include <leash/camera.hpp>

#include "camera/easing.hpp"
#include "camera/lens.hpp"
#include "camera/optics.hpp"
#include "camera/pan.hpp"
#include "camera/present.hpp"
#include "camera/update.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

// A camera's set-up and commands.

namespace leash {

using namespace detail;

static_assert(std::is_trivially_copyable_v<CameraState>);

namespace {

Rig checked(Rig rig) {
    if (const auto error = validate(rig)) {
        std::fprintf(stderr, "leash: bad rig: %s\n", error->message.c_str());
        std::abort();
    }
    return rig;
}

bool usable_zoom(double zoom) { return zoom >= min_zoom && zoom <= max_zoom; }

Vec2 px_to_world(const LensState& lens, Vec2 px) { return Optics<Axes>{lens.axes, lens.zoom.value}.to_world(px); }

/// A camera that the player has moved glides to its first target, and does not land on it.
void take_by_hand(CameraState& state) {
    if (state.landing == CameraState::Landing::first) state.landing = CameraState::Landing::none;
    state.pan.glide = {};
    state.cruising = false;
}

/// Shows a change of place or settings at once, between the film's poses too.
void reframe_film(const Rig& rig, const Plan& plan, CameraState& state) {
    const Box fence = state.pose.fence;
    reframe(rig, plan, state);
    if (state.pose.fence != fence) state.film.before.pose.fence = state.film.after.pose.fence = state.pose.fence;
}

} // namespace

Camera::Camera(Rig rig) : rig_(checked(std::move(rig))), plan_(make_plan(rig_)) {
    LensState& lens = state_.lens;
    ask_zoom(rig_.lens, lens, rig_.lens.zoom);
    lens.zoom = lens.asked_zoom;
    lens.wanted_log = lens.zoom.log;
    lens.angle = lens.asked_angle = rig_.lens.angle;
    lens.axes = Axes::at(lens.angle, rig_.view.y_up);
    shove(state_.chain, rig_.follow.start.value_or(rig_.follow.look_at.value_or(Vec2{})));
    reframe(rig_, plan_, state_);
    record(rig_.view, state_.film, state_.pose, true);
}

void Camera::cut() {
    state_.landing = CameraState::Landing::cut;
    state_.cruising = false;
}

Status Camera::warp(Vec2 delta) {
    if (!usable(delta * 0.5) || !usable((state_.chain.position + delta) * 0.5)) return Status::bad_value;
    detail::warp(state_, delta);
    reframe_film(rig_, plan_, state_);
    return Status::ok;
}

Status Camera::set_zoom(double zoom) {
    if (!usable_zoom(zoom)) return Status::bad_zoom;
    ask_zoom(rig_.lens, state_.lens, zoom);
    state_.lens.anchor = {};
    settle(rig_, plan_, state_);
    return Status::ok;
}

Status Camera::set_angle(double radians) {
    if (!usable(radians)) return Status::bad_value;
    ask_angle(rig_.lens, state_.lens, radians);
    settle(rig_, plan_, state_);
    return Status::ok;
}

Status Camera::zoom_at(Vec2 px, double factor) {
    if (!usable(px)) return Status::bad_value;
    if (!usable(factor) || factor <= 0) return Status::bad_zoom;
    if (rig_.group.zoom_range) return Status::ok;
    ask_zoom(rig_.lens, state_.lens, state_.lens.asked_zoom.value * factor);
    state_.lens.anchor = px - rig_.view.size * 0.5;
    settle(rig_, plan_, state_);
    return Status::ok;
}

Status Camera::set_lead(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    if (px != std::exchange(state_.lead.asked, px)) unsettle(state_);
    return Status::ok;
}

Status Camera::pan(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    if (px == Vec2{}) return Status::ok;
    take_by_hand(state_);
    state_.chain.goal += px_to_world(state_.lens, px);
    settle(rig_, plan_, state_);
    return Status::ok;
}

Status Camera::grab(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    take_by_hand(state_);
    stop(state_);
    state_.pan.hand = px;
    state_.pan.dragged = {};
    state_.pan.held = true;
    return Status::ok;
}

Status Camera::drag(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    if (!state_.pan.held) return Status::ok;
    const Vec2 moved = std::exchange(state_.pan.hand, px) - px;
    state_.pan.dragged += moved;
    shove(state_.chain, px_to_world(state_.lens, moved));
    settle(rig_, plan_, state_);
    return Status::ok;
}

void Camera::release() { state_.pan.held = false; }

Status Camera::edge_pan(std::optional<Vec2> cursor) {
    if (cursor && !usable(*cursor)) return Status::bad_value;
    state_.pan.edge = cursor && !state_.pan.held ? edge_velocity(rig_.pan, rig_.view.size, *cursor) : Vec2{};
    if (state_.pan.edge != Vec2{}) take_by_hand(state_);
    return Status::ok;
}

Status Camera::add_trauma(double amount) {
    if (!usable(amount) || amount < 0) return Status::bad_value;
    state_.shake.now.trauma = std::min(state_.shake.now.trauma + amount, 1.0);
    return Status::ok;
}

Status Camera::add_trauma(double amount, Vec2 source, double radius) {
    if (!usable(amount) || amount < 0 || !usable(source) || !usable(radius) || radius <= 0) return Status::bad_value;
    const Vec2 centre = state_.pose.centre;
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
    plan_ = make_plan(rig_);

    LensState& lens = state_.lens;
    ask_zoom(rig_.lens, lens, rig_.lens.zoom != old.lens.zoom ? rig_.lens.zoom : lens.asked_zoom.value);
    if (rig_.lens.angle != old.lens.angle) ask_angle(rig_.lens, lens, rig_.lens.angle);
    lens.axes = Axes::at(lens.angle, rig_.view.y_up);
    if (rig_.view.y_up != old.view.y_up) state_.fresh = true;
    if (rig_.smoothing.kind != Smoothing::Kind::spring) state_.chain.velocity = {};
    if (rig_.rail.points != old.rail.points) state_.rail = {};
    reframe_film(rig_, plan_, state_);
    if (rig_.lens.zoom != old.lens.zoom || rig_.lens.angle != old.lens.angle) settle(rig_, plan_, state_);
    if (state_.fresh) record(rig_.view, state_.film, state_.pose, true);
    return {};
}

Status Camera::set_bounds(const Box& box, double seconds) {
    if (!usable(box) || box.left >= box.right || box.top >= box.bottom) return Status::bad_value;
    if (!usable_time(seconds)) return Status::bad_time;
    BoundsState bounds = state_.bounds;
    bounds.arena = opened(box, rig_.world.wrap);
    bounds.locked = true;
    // Asking again for the same bounds, as a game may every frame, leaves their glide alone.
    if (!state_.bounds.locked || bounds.arena != state_.bounds.arena || seconds == 0)
        change_bounds(rig_, plan_, state_, bounds, seconds);
    return Status::ok;
}

Status Camera::clear_bounds(double seconds) {
    if (!usable_time(seconds)) return Status::bad_time;
    BoundsState bounds = state_.bounds;
    if (std::exchange(bounds.locked, false)) change_bounds(rig_, plan_, state_, bounds, seconds);
    return Status::ok;
}

Status Camera::resize(Vec2 size) {
    if (!usable(size) || size.x <= 0 || size.y <= 0) return Status::bad_value;
    if (size == std::exchange(rig_.view.size, size)) return Status::ok;
    reframe_film(rig_, plan_, state_);
    return Status::ok;
}

const Room* Camera::room() const { return current_room(rig_.bounds, state_.bounds); }

bool Camera::changing_room() const { return state_.slide.count > 0 && state_.bounds.changing > instant; }

Inspection Camera::inspect() const {
    const Walls walls = walls_in_force(rig_.bounds, state_.bounds, plan_.rect);
    Inspection seen{
        .lead = state_.lead.lead, .focus = state_.chain.goal, .goal = state_.chain.goal, .polygon = walls.polygon};
    if (state_.target.count > 0) {
        seen.target = state_.target.box;
        seen.focus = state_.chain.focus;
    }
    if (walls.polygon) seen.bounds = walls.polygon->box();
    if (walls.rect != everywhere) seen.bounds = walls.rect;
    return seen;
}

void Camera::restore(const CameraState& state) {
    state_ = state;
    if (state_.slide.count > 0) return;
    // It may be from under other bounds, or in a window of another size.
    const Pose& pose = state_.pose;
    const Box fence = walls_in_force(rig_.bounds, state_.bounds, plan_.rect).rect;
    const Box middles = middles_inside(fence, Optics<Axes>{pose.axes, pose.zoom}.half_extent(rig_.view.size));
    if (fence != pose.fence || !middles.grown(0.01 / pose.zoom).contains(pose.centre))
        reframe_film(rig_, plan_, state_);
}

} // namespace leash
