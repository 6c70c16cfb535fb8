#include <leash/saved.hpp>

#include "follow/lens.hpp"
#include "save/snapshot.hpp"

#include <map>

// Takes a snapshot of a camera or a scene, and puts one back into cameras whose rigs and level may have changed.

namespace leash {

using namespace detail;

namespace {

/// Wider than a rig's limits, since slides and groups work in ratios of zooms.
bool sane_zoom(double zoom) { return zoom > 1e-13 && zoom < 1e13; }
bool sane_log(double log) { return std::abs(log) < 150; }

bool sane(const KeeperState& keeper) {
    return sane_log(keeper.log_zoom.offset) && sane_log(keeper.log_zoom.velocity * keeper.log_zoom.left) &&
           (keeper.least_zoom == 0 || sane_zoom(keeper.least_zoom)) &&
           has_area(keeper.choice.arena.value_or(everywhere));
}

bool sane(const SavedCamera& saved) {
    const FollowerState& follower = saved.state.follower;
    const LensState& lens = follower.now.lens;
    const auto sane_pair = [](const Zoom& zoom) { return sane_zoom(zoom.value) && sane_log(zoom.log); };
    return follower.landing <= FollowerState::Landing::cut && sane_pair(lens.zoom) && sane_pair(lens.opening) &&
           sane_pair(lens.unlimited) && sane_log(lens.wanted_log) && sane_zoom(follower.pose.zoom) &&
           (!saved.shown || sane_zoom(saved.shown->zoom)) && sane(follower.keeper) &&
           usable_share(saved.state.shake.now.trauma);
}

bool sane(const SavedScene& saved) {
    using std::ranges::all_of;
    const ScenePlay& play = saved.play;
    const auto sane_layer = [](const Blend::Layer& it) {
        return usable_time(it.transition.seconds) && it.age >= 0 && sane_zoom(it.pose.zoom);
    };
    const auto sane_shot = [](const Shot& it) { return usable_time(it.blend) && usable_time(it.hold); };
    const auto sane_ramp = [](const Ramp& it) { return usable_share(it.from) && usable_share(it.to) && it.age >= 0; };
    return all_of(saved.cameras, [](const SavedCamera& one) { return sane(one); }) &&
           all_of(play.entities.all, [](const auto& slot) { return usable(slot.value); }) &&
           all_of(play.blend.layers, sane_layer) && play.blend.layers.size() <= Blend::capacity &&
           all_of(play.sequence.shots, sane_shot) && play.sequence.count <= max_shots &&
           play.sequence.place <= play.sequence.count && sane_ramp(play.fade) && sane_ramp(play.flash) &&
           sane_ramp(play.bars) && sane_zoom(play.pose.zoom) && sane(play.keeper);
}

std::vector<std::byte> bytes_of(std::uint64_t tag, Words contents) {
    contents.insert(contents.begin(), {tag, saved_version});
    return sealed(std::move(contents));
}

Status read_bytes(std::uint64_t tag, std::span<const std::byte> bytes, auto& saved) {
    const Words words = words_of(bytes);
    if (!words.empty() && words[0] != tag) return Status::foreign_bytes;
    if (words.size() < 3 || bytes.size() % word_size != 0) return Status::bad_bytes;
    const std::span checked(words.data(), words.size() - 1);
    if (checksum(checked) != words.back()) return Status::bad_bytes;
    if (words[1] > saved_version) return Status::later_format;
    const bool read =
        words[1] == 1 ? read_version_1(checked.subspan(2), saved) : read_fields(checked.subspan(2), saved);
    return read && words[1] > 0 && sane(saved) ? Status::ok : Status::bad_bytes;
}

/// The rig's angle, by as many whole turns as bring it nearest to this one.
double own_angle(const Rig& rig, double near) { return rig.lens.angle + laps(rig.lens.angle, near, 2 * pi); }

SavedCamera snapshot(Camera camera) {
    Parts::of(camera).follower().take_up_change();
    SavedCamera saved{};
    saved.shown = Parts::state_of(camera).follower.pose;
    // What the next update would do at once must not be taken at the load for a change of settings.
    Parts::of(camera).follower().settle();
    saved.state = camera.state();
    const Rig& rig = camera.rig();
    LensState& lens = saved.state.follower.now.lens;
    const double asked_zoom = lens.asked_zoom.value;
    ask_zoom(rig.lens, lens, rig.lens.zoom);
    if (asked_zoom != lens.asked_zoom.value) saved.asked_zoom = asked_zoom;
    if (lens.asked_angle != own_angle(rig, lens.angle)) saved.asked_angle = lens.asked_angle;
    saved.view_size = rig.view.size;
    return saved;
}

/// The film starts from the saved view, with the saved memory of whole pixels.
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
    }
    const bool same_size = saved.view_size.value_or(rig.view.size) == rig.view.size;
    parts.follower().resume(same_size);
    restart_film(rig.view, follower.pose, same_size ? saved.shown : std::nullopt, choice, parts.state.film);
}

using CameraKey = decltype(SavedCamera::key);

std::vector<CameraKey> keys_of(const SceneData& scene, bool by_name) {
    std::map<std::uint64_t, std::uint64_t> counts;
    std::vector<CameraKey> keys;
    keys.reserve(scene.cameras.size());
    for (const SceneCamera& one : scene.cameras) {
        const std::uint64_t name = by_name ? name_hash(one.options.name) : 0;
        keys.emplace_back(name, counts[name]++);
    }
    return keys;
}

/// Gives the saved cameras' states to those that match them. The rest start afresh.
void put_back(SavedScene& saved, bool by_name, SceneData& scene) {
    std::map<CameraKey, const SavedCamera*> by_key;
    std::map<std::uint64_t, EntityId> ids;
    for (const SavedCamera& one : saved.cameras) {
        by_key[one.key] = &one;
        ids[member_key(one.role.id)] = {};
    }
    const std::vector<CameraKey> keys = keys_of(scene, by_name);
    for (std::size_t place = 0; place < keys.size(); ++place) {
        if (const SavedCamera* one = by_key[keys[place]]) ids[member_key(one->role.id)] = scene.cameras[place].id;
    }
    const auto translate = [&](EntityId& id) {
        if (id.index >= first_camera_index || ids.contains(member_key(id))) id = ids[member_key(id)];
    };

    static_cast<ScenePlay&>(scene) = saved.play;
    scene.entities.list_free();
    for (EntityId* id : {&scene.chosen, &scene.live, &scene.shown}) translate(*id);
    for (Shot& shot : scene.sequence.shots) translate(shot.camera);
    for (Blend::Layer& layer : scene.blend.layers) {
        translate(layer.camera);
        layer.pose.axes = Axes::at(layer.pose.angle, scene.screen.y_up);
    }
    for (std::size_t place = 0; place < keys.size(); ++place) {
        SceneCamera& one = scene.cameras[place];
        const SavedCamera* match = by_key[keys[place]];
        const EntityId id = one.id;
        static_cast<Role&>(one) = match ? match->role : Role{one.id, one.targets};
        scene.activations = std::max(scene.activations, one.activated);
        if (!match) {
            one.camera.restore(Camera(one.camera.rig()).state());
            continue;
        }
        one.id = id;
        std::ranges::for_each(one.targets, translate);
        scene.make_space_for(one.targets);
        put_back(*match, one.camera);
    }
}

} // namespace

std::vector<std::byte> save(const Camera& camera) { return bytes_of(camera_tag, fields_of(snapshot(camera))); }

std::vector<std::byte> save(const Scene& scene) {
    const SceneData& data = SceneData::of(scene);
    SavedScene saved{{}, data};
    const std::vector<CameraKey> keys = keys_of(data, true);
    for (std::size_t place = 0; place < keys.size(); ++place) {
        SavedCamera& one = saved.cameras.emplace_back(snapshot(data.cameras[place].camera));
        one.key = keys[place];
        one.role = data.cameras[place];
    }
    return bytes_of(scene_tag, fields_of(std::move(saved)));
}

Status load(Camera& camera, std::span<const std::byte> bytes) {
    SavedCamera saved{};
    const Status status = read_bytes(camera_tag, bytes, saved);
    if (status == Status::ok) put_back(saved, camera);
    return status;
}

Status load(Scene& scene, std::span<const std::byte> bytes) {
    SavedScene saved;
    if (const Status status = read_bytes(scene_tag, bytes, saved); status != Status::ok) return status;
    Scene loaded = scene;
    SceneData& data = SceneData::of(loaded);
    const bool by_name = words_of(bytes.first(2 * word_size))[1] > 1;
    if (!by_name && saved.cameras.size() != data.cameras.size()) return Status::other_cameras;
    put_back(saved, by_name, data);
    if (!data.sort_cameras()) return Status::cycle;
    data.resume();
    const bool same_size = data.started && !saved.cameras.empty() && saved.cameras[0].view_size == data.screen.size;
    restart_film(data.screen, data.pose, same_size ? std::optional(saved.play.pose) : std::nullopt, data.choice,
                 data.film);
    scene = loaded;
    return Status::ok;
}

} // namespace leash
