#include "save/saved_camera.hpp"

#include "follow/lens.hpp"

namespace leash::detail {
namespace {

/// The rig's angle, plus the whole turns that bring it nearest to `near`.
double own_angle(const Rig& rig, double near) { return rig.lens.angle + laps(rig.lens.angle, near, 2 * pi); }

} // namespace

SavedCamera snapshot(Camera camera) {
    Parts::of(camera).follower().take_up_change();
    SavedCamera saved{};
    saved.shown = Parts::state_of(camera).follower.pose;
    const FollowerState& follower = Parts::state_of(camera).follower;
    const double into_piece = follower.pace.into_piece;
    if (into_piece > 0) saved.piece_start = follower.piece_start;
    // Apply pending instant changes now, or loading would mistake them for a change of settings.
    Parts::of(camera).follower().settle();
    saved.state = camera.state();
    saved.state.follower.pace.into_piece = into_piece;
    const Rig& rig = camera.rig();
    LensState& lens = saved.state.follower.now.lens;
    const double asked_zoom = lens.asked_zoom.value;
    ask_zoom(rig.lens, lens, rig.lens.zoom);
    if (asked_zoom != lens.asked_zoom.value) saved.asked_zoom = asked_zoom;
    if (lens.asked_angle != own_angle(rig, lens.angle)) saved.asked_angle = lens.asked_angle;
    saved.view_size = rig.view.size;
    return saved;
}

void restart_film(const Screen& screen, Pose pose, const std::optional<Pose>& saved, const RegionChoice& choice,
                  Film& film) {
    if (saved) {
        pose.centre = saved->centre;
        pose.zoom = saved->zoom;
        pose.angle = saved->angle;
        pose.axes = Axes::at(pose.angle, screen.y_up);
    }
    film.after.pose = pose;
    const bool fresh = film.fresh;
    record(screen, film, pose, choice);
    film.before = film.after;
    film.fresh = fresh;
}

void put_back(const SavedCamera& saved, Camera& camera) {
    const Parts parts = Parts::of(camera);
    const Rig& rig = parts.rig;
    parts.state = saved.state;
    parts.state.shake.before = parts.state.shake.now;
    FollowerState& follower = parts.state.follower;
    LensState& lens = follower.now.lens;
    ask_zoom(rig.lens, lens, saved.asked_zoom.value_or(rig.lens.zoom));
    lens.asked_angle = saved.asked_angle.value_or(own_angle(rig, lens.angle));
    follower.pose.axes = Axes::at(follower.pose.angle, rig.view.y_up);

    RegionChoice& choice = follower.keeper.choice;
    if (!saved.view_size) {
        const Room* room = chosen_room(rig.bounds, choice);
        choice.box = room ? room->box : Box{};
        // In version 1, `set_lead` moved the focus.
        LeadState& lead = follower.now.lead;
        if (follower.now.target.present) lead.lead -= lead.peek = lead.asked;
        shove(follower.now, -Optics{follower.pose.axes, lens.zoom.value}.to_world(lead.peek));
    }
    const bool same_size = saved.view_size.value_or(rig.view.size) == rig.view.size;
    parts.follower().resume(same_size);
    if (saved.piece_start) parts.follower().resume_piece(*saved.piece_start, saved.state.follower.pace.into_piece);
    restart_film(rig.view, follower.pose, same_size ? saved.shown : std::nullopt, choice, parts.state.film);
}

} // namespace leash::detail
