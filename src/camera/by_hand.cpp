#include "camera/parts.hpp"
#include "follow/lens.hpp"
#include "follow/pan.hpp"

#include <utility>

// The commands of a map or an editor, where the player moves the view with keys, a mouse or fingers.

namespace leash {

using namespace detail;

namespace {

Vec2 free_part(const Parts& camera, Vec2 px) {
    return free_part(camera.rig, camera.plan, camera.state.follower.now, px);
}
bool is_movable(const Parts& camera) { return free_part(camera, {1, 1}) != Vec2{}; }

/// A screen position as px from the camera's position, which differs from the view's middle by the peek.
Vec2 from_middle(const Parts& camera, Vec2 px) {
    return px - camera.rig.view.size * 0.5 + camera.state.follower.now.lead.peek;
}

/// Hands the camera to the player, ending any glide. It will then ease to its first target rather than cut to it.
void take_by_hand(const Parts& camera) {
    FollowerState& state = camera.state.follower;
    if (state.landing == Landing::first) state.landing = Landing::none;
    if (state.change == Change::none) camera.follower().stop_gliding();
    state.now.pan.glide = {};
    state.pace.into_piece = 0;
}

} // namespace

Status Camera::zoom_at(Vec2 px, double factor) {
    if (!usable(px)) return Status::bad_value;
    if (!usable(factor) || factor <= 0) return Status::bad_zoom;
    if (rig_.group.zoom_range) return Status::automatic_zoom;
    const Parts camera = Parts::of(*this);
    camera.follower().take_up_change();
    camera.follower().stop_gliding();
    LensState& lens = state_.follower.now.lens;
    // Turns of the wheel past the bounds' limit are not stored up.
    ask_zoom(rig_.lens, lens, std::max(lens.asked_zoom.value, camera.follower().least_zoom()) * factor);
    lens.pivot = from_middle(camera, px);
    return camera.show_command();
}

Status Camera::pan(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    if (px == Vec2{}) return Status::ok;
    const Parts camera = Parts::of(*this);
    if (free_part(camera, px) == Vec2{}) return Status::has_target;
    take_by_hand(camera);
    state_.follower.now.goal += optics_of(state_.follower.now.lens).to_world(free_part(camera, px));
    return camera.show_command();
}

Status Camera::grab(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    const Parts camera = Parts::of(*this);
    if (is_movable(camera)) {
        take_by_hand(camera);
        stop(state_.follower);
    }
    // The grab is recorded even with a target, since a game may answer the press by giving up its target.
    PanState& pan = state_.follower.now.pan;
    pan = {.hand = px, .dragged = {}, .glide = {}, .edge = pan.edge, .held = true};
    return is_movable(camera) ? Status::ok : Status::has_target;
}

Status Camera::drag(Vec2 px) {
    if (!usable(px)) return Status::bad_value;
    const Parts camera = Parts::of(*this);
    Motion& now = state_.follower.now;
    if (!now.pan.held) return Status::not_held;
    const Vec2 moved = free_part(camera, std::exchange(now.pan.hand, px) - px);
    if (!is_movable(camera)) return Status::has_target;
    now.pan.dragged += moved;
    shove(now, optics_of(now.lens).to_world(moved));
    return camera.show_command();
}

void Camera::release() {
    if (std::exchange(state_.follower.now.pan.held, false)) state_.follower.pace.into_piece = 0;
}

Status Camera::edge_pan(std::optional<Vec2> cursor) {
    if (cursor && !usable(*cursor)) return Status::bad_value;
    const Parts camera = Parts::of(*this);
    PanState& pan = state_.follower.now.pan;
    const Vec2 edge = cursor && !pan.held ? edge_velocity(rig_.pan, rig_.view.size, *cursor) : Vec2{};
    if (edge != std::exchange(pan.edge, edge)) state_.follower.pace.into_piece = 0;
    if (edge == Vec2{}) return Status::ok;
    if (free_part(camera, edge) == Vec2{}) return Status::has_target;
    take_by_hand(camera);
    return Status::ok;
}

Status Camera::pinch(const Pinch& fingers) {
    const auto& [from, to, turns] = fingers;
    if (!usable(from[0]) || !usable(from[1]) || !usable(to[0]) || !usable(to[1])) return Status::bad_value;
    if (rig_.group.zoom_range) return Status::automatic_zoom;
    const Parts camera = Parts::of(*this);
    camera.follower().take_up_change();
    Motion& now = state_.follower.now;
    if (is_movable(camera)) take_by_hand(camera);
    if (!now.target.present) stop(state_.follower);
    now.pan.held = false;
    now.pan.glide = {};

    LensState& lens = now.lens;
    const Vec2 held = optics_of(lens).to_world(from_middle(camera, (from[0] + from[1]) * 0.5));
    const Vec2 before = from[1] - from[0];
    const Vec2 after = to[1] - to[0];
    // Fingers that are at one point say nothing of a zoom or a turn.
    const bool apart = std::min(length(before), length(after)) > 1e-6;
    if (apart && turns) {
        lens.angle += angle_of({dot(before, after), cross(before, after)}) * (rig_.view.y_up ? 1 : -1);
        lens.asked_angle = lens.angle;
        lens.axes = Axes::at(lens.angle, rig_.view.y_up);
    }
    ask_zoom(rig_.lens, lens, lens.zoom.value * (apart ? length(after) / length(before) : 1));
    take_zoom(lens, std::max(lens.asked_zoom.value, camera.follower().least_zoom()));
    const Vec2 moved = held - optics_of(lens).to_world(from_middle(camera, (to[0] + to[1]) * 0.5));
    shove(now, lens.axes.to_world(free_part(camera, lens.axes.to_screen(moved))));
    camera.follower().settle(true);
    return camera.show_command();
}

Status Camera::frame(const Box& box, double seconds, Pair padding) {
    const Vec2 px = rig_.view.size - padding * 2;
    if (!usable(box) || smaller(box.size()) < 0 || !usable(padding) || smaller(px) <= 0) return Status::bad_value;
    if (!usable_time(seconds)) return Status::bad_time;
    if (rig_.group.zoom_range) return Status::automatic_zoom;
    Motion& now = state_.follower.now;
    if (now.target.present || rig_.follow.look_at || rides_rail(rig_, plan_)) return Status::has_target;
    const Parts camera = Parts::of(*this);
    camera.follower().take_up_change();
    now.pan = {};
    take_by_hand(camera);
    // A point is framed at the present zoom. The box must fit at the angle that the view is turning to.
    const double share = larger(over(extent(Axes::at(now.lens.asked_angle, rig_.view.y_up), box.size()), px));
    LensState lens = now.lens;
    if (share > 0) ask_zoom(rig_.lens, lens, 1 / share);
    camera.follower().glide_to(box.middle(), lens.asked_zoom.value, seconds);
    return camera.show_command();
}

} // namespace leash
