#include "save/saved_camera.hpp"

#include "follow/lens.hpp"
#include <leash/fields.hpp>

namespace leash::detail {
namespace {

/// The rig's angle, plus the whole turns that bring it nearest to `near`.
double own_angle(const Rig& rig, double near) { return rig.lens.angle + laps(rig.lens.angle, near, 2 * pi); }

/// A hash of every setting but the rooms and the polygon, of which only the one in force matters to a load.
std::uint64_t settings_hash(const Rig& rig, const Plan& plan) {
    std::uint64_t hash = 0;
    const auto add = [&](std::span<const double> numbers) {
        hash = scramble(hash + numbers.size() + 1);
        for (const double number : numbers) hash = scramble(hash ^ std::bit_cast<std::uint64_t>(number));
    };
    // A zone's attractors and rail are in its plan, and not in its rig.
    for (const Field& field : fields()) {
        if (!is_list(field.kind)) add(field.get(rig));
    }
    for (const Attractor& it : plan.lists.attractors.items)
        add(std::array{it.position.x, it.position.y, it.inner, it.outer, it.weight, it.zoom.value_or(0)});
    for (const Vec2 point : plan.lists.rail.items) add(std::array{point.x, point.y});
    add(std::array{plan.main_zoom.value_or(0)});
    return hash;
}

} // namespace

SavedCamera snapshot(Camera camera) {
    Parts::of(camera).follower().take_up_change();
    SavedCamera saved{};
    saved.shown = Parts::state_of(camera).follower.pose;
    const FollowerState& follower = Parts::state_of(camera).follower;
    if (follower.pace.into_piece > 0) saved.piece_start = follower.piece_start;
    saved.state = camera.state();
    const Rig& rig = camera.rig();
    saved.settings = settings_hash(rig, Parts::plan_of(camera));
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
    const bool same_settings = saved.settings == settings_hash(rig, parts.plan);
    // Play may have taken the zoom past `lens.zoom_range`, as `frame` does. Only a new range limits it.
    ask_zoom(same_settings && saved.asked_zoom ? Lens{} : rig.lens, lens, saved.asked_zoom.value_or(rig.lens.zoom));
    lens.asked_angle = saved.asked_angle.value_or(own_angle(rig, lens.angle));
    follower.piece_start = saved.piece_start.value_or(follower.now);
    follower.piece_start.lens.asked_zoom = lens.asked_zoom;
    follower.piece_start.lens.asked_angle = lens.asked_angle;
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
    parts.follower().resume(same_settings, same_size);
    restart_film(rig.view, follower.pose, same_size ? saved.shown : std::nullopt, choice, parts.state.film);
}

} // namespace leash::detail
