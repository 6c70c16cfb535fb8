#include "save/saved_scene.hpp"

#include "save/saved_camera.hpp"
#include "scene/recipe.hpp"
#include "scene/waking.hpp"

#include <set>

namespace leash::detail {
namespace {

using CameraKey = decltype(SavedRole::key);

/// Calls `take(camera, key)` for each camera, in the order added.
void each_with_key(SceneData& scene, bool by_name, auto take) {
    std::map<std::uint64_t, std::uint64_t> counts;
    for (const EntityId id : scene.added) {
        SceneCamera& one = *scene.find(id);
        const std::uint64_t name = by_name ? name_hash(one.options.name) : 0;
        take(one, CameraKey{name, counts[name]++});
    }
}

/// The targets that most zones follow or, with no zones, those of the first camera.
std::vector<EntityId> usual_targets(const SceneData& scene) {
    const auto most = std::ranges::max_element(scene.audiences, {}, &Audience::zones);
    if (most != scene.audiences.end() && most->zones > 0) return most->targets;
    return scene.added.empty() ? std::vector<EntityId>() : scene.find(scene.added.front())->targets;
}

/// Calls `take` with a reference to each camera id in `play`.
void each_camera_id(ScenePlay& play, auto take) {
    for (EntityId* id : {&play.base, &play.live, &play.shown, &play.arena_giver}) take(*id);
    for (std::vector<EntityId>* ids : {&play.entered, &play.activated}) std::ranges::for_each(*ids, take);
    for (Shot& shot : std::span(play.sequence.shots, play.sequence.count)) take(shot.camera);
    for (Blend::Layer& layer : play.blend.layers) take(layer.camera), take(layer.ramp);
    for (Run& run : play.runs) {
        take(run.zone), take(run.camera);
        std::for_each_n(run.recipe.ids, run.recipe.count, take);
    }
}

bool is_spare(EntityId id) { return id.index >= first_spare_index; }

class SceneLoader {
public:
    SceneLoader(const SavedScene& saved, bool by_name, SceneData& scene)
        : saved_(saved), by_name_(by_name), scene_(scene) {}

    Status load() {
        match_cameras();
        const std::vector<EntityId> usual = usual_targets(scene_);
        static_cast<ScenePlay&>(scene_) = saved_.play;
        scene_.entities.list_free();
        each_camera_id(scene_, [&](EntityId& id) { id = translated(id); });
        // A ramp layer whose zone is gone gets a dummy id, so that it keeps its last weight while it blends out.
        for (std::size_t place = 0; place < scene_.blend.layers.size(); ++place) {
            Blend::Layer& layer = scene_.blend.layers[place];
            if (!layer.ramp && saved_.play.blend.layers[place].ramp) layer.ramp = {first_spare_index, 1};
            layer.pose.axes = Axes::at(layer.pose.angle, scene_.screen.y_up);
        }
        const std::vector<Run> runs = std::exchange(scene_.runs, {});
        for (SceneCamera& one : scene_.cameras) take_role(one, usual);
        if (!scene_.sort_cameras()) return Status::cycle;
        take_lists();
        for (const EntityId id : scene_.steady) take_state(*scene_.find(id));
        for (Blend::Layer& layer : scene_.blend.layers) wake_saved(runs, layer.camera);
        for (Run run : runs) wake_saved(runs, run.camera);
        take_audiences();
        return Status::ok;
    }

private:
    void match_cameras() {
        std::map<CameraKey, const SavedRole*> by_key;
        for (const SavedRole& role : saved_.cameras) {
            ids_[member_key(role.id)] = is_spare(role.id) ? role.id : EntityId{};
            (is_spare(role.id) ? roles_[member_key(role.id)] : by_key[role.key]) = &role;
        }
        each_with_key(scene_, by_name_, [&](const SceneCamera& one, CameraKey key) {
            const auto role = by_key.find(key);
            if (role == by_key.end()) return;
            ids_[member_key(role->second->id)] = one.id;
            roles_[member_key(one.id)] = role->second;
        });
    }

    /// Maps a saved id to this scene's. In version 1, cameras and entities shared one range of ids.
    [[nodiscard]] EntityId translated(EntityId id) const {
        const auto found = ids_.find(member_key(id));
        return found != ids_.end() ? found->second : id.index >= first_camera_index ? EntityId{} : id;
    }

    [[nodiscard]] const SavedRole* role_of(EntityId id) const {
        const auto found = roles_.find(member_key(id));
        return found == roles_.end() ? nullptr : found->second;
    }

    void follow(SceneCamera& one, std::vector<EntityId> targets) {
        for (EntityId& id : targets) id = translated(id);
        scene_.set_targets(one, targets);
    }

    /// Restores a camera's targets and orders. A camera that is not in the save, and follows this scene's `usual`
    /// targets, gets the save's usual targets.
    void take_role(SceneCamera& one, const std::vector<EntityId>& usual) {
        const SavedRole* role = role_of(one.id);
        if (role || (one.targets == usual && by_name_)) follow(one, role ? role->targets : saved_.usual_targets);
        if (!one.zone) return;
        const EntityId live = std::exchange(scene_.live, {});
        one.zone->left = orders_of(one.camera);
        notice(scene_, one);
        scene_.live = live;
        one.zone->inside = false;
        one.zone->orders = role ? role->orders : ZoneOrders{};
        if (role && !by_name_) take_old_orders(role->awake.front(), *one.zone);
        one.zone->left.arena.reset();
        const ZoneOrders orders = one.zone->orders;
        put_to_sleep(scene_, one);
        one.zone->orders = orders;
    }

    /// Version 1 kept every zone running, so a zone's orders must be recovered from its camera's state.
    static void take_old_orders(const SavedCamera& saved, Zone& zone) {
        const FollowerState& state = saved.state.follower;
        if (saved.asked_zoom != zone.rig.lens.zoom) zone.orders.zoom.own = saved.asked_zoom;
        if (saved.asked_angle != zone.rig.lens.angle) zone.orders.angle.own = saved.asked_angle;
        zone.orders.arena = state.keeper.choice.arena;
    }

    /// Drops the ids that no longer make sense from `entered`, `activated`, `base` and `live`.
    void take_lists() {
        for (const EntityId id : std::exchange(scene_.entered, {})) {
            if (SceneCamera* one = scene_.find(id); one && one->zone) scene_.enter(*one, true);
        }
        std::set<std::uint64_t> seen;
        std::erase_if(scene_.activated,
                      [&](EntityId id) { return !scene_.find(id) || !seen.insert(member_key(id)).second; });
        if (!std::ranges::contains(scene_.steady, scene_.base))
            scene_.base = scene_.steady.empty() ? EntityId{} : scene_.steady.front();
        if (!scene_.blend.is_on_top(scene_.live) && !std::ranges::contains(scene_.entered, scene_.live))
            scene_.live = {};
        scene_.make_space();
    }

    /// Zones watch their targets from where they last saw them or, if the save does not say, from where they are now.
    void take_audiences() {
        for (Audience& audience : scene_.audiences) audience.watched = false;
        scene_.watch_zones(true);
        for (Audience saved : saved_.audiences) {
            for (EntityId& id : saved.targets) id = translated(id);
            const auto found = std::ranges::find(scene_.audiences, saved.targets, &Audience::targets);
            if (found == scene_.audiences.end()) continue;
            found->watched = saved.watched;
            found->middle = {saved.middle.to, saved.middle.to};
            found->leader = {saved.leader.to, saved.leader.to};
        }
    }

    void take_state(SceneCamera& one) {
        const SavedRole* role = role_of(one.id);
        scene_.share_main_zoom(one);
        if (role && !role->awake.empty()) return put_back(role->awake.front(), one.camera);
        one.camera.restore(Camera(one.camera.rig()).state());
    }

    /// Restores the recipe and state of a zone's camera. If either is missing, it clears the id, so that the layer
    /// keeps its last pose.
    void wake_saved(const std::vector<Run>& runs, EntityId& camera) {
        SceneCamera* one = scene_.runner(camera);
        if (!one || (!one->zone && !is_spare(one->id)) || std::ranges::contains(scene_.runs, one->id, &Run::camera))
            return;
        const SavedRole* role = role_of(one->id);
        const auto saved = std::ranges::find(runs, one->id, &Run::camera);
        Run run = saved != runs.end() ? *saved : Run{one->id, one->id, {2, {one->id, scene_.base}}};
        const SceneCamera* zone = scene_.find(run.zone);
        if (!role || role->awake.empty() || !zone || !std::ranges::contains(run.recipe.all(), run.zone)) {
            camera = {};
            return;
        }
        if (one != zone) one->targets = zone->targets;
        cook(scene_, scene_.runs.emplace_back(run), &role->awake.front().state.follower);
        take_state(*one);
        if (one->zone) one->zone->left = orders_of(one->camera);
    }

    const SavedScene& saved_;
    bool by_name_;
    SceneData& scene_;
    /// `ids_` is keyed by the saved id, and `roles_` by this scene's id.
    std::map<std::uint64_t, EntityId> ids_;
    std::map<std::uint64_t, const SavedRole*> roles_;
};

} // namespace

SavedScene snapshot(Scene copy) {
    SceneData& scene = SceneData::of(copy);
    for (SceneCamera& one : scene.cameras) notice(scene, one);
    refresh_zones(scene);
    SavedScene saved{{}, usual_targets(scene), scene};
    for (const Audience& audience : scene.audiences) {
        if (audience.zones > 0) saved.audiences.push_back(audience);
    }
    std::set<std::uint64_t> named;
    const auto note = [&](EntityId id) { named.insert(member_key(id)); };
    each_camera_id(scene, note);
    for (const SceneCamera& one : scene.cameras) std::ranges::for_each(one.targets, note);

    const auto add = [&](const SceneCamera& one, CameraKey key) {
        const ZoneOrders orders = one.zone ? one.zone->orders : ZoneOrders{};
        if (one.zone && !named.contains(member_key(one.id)) && orders == ZoneOrders{} &&
            one.targets == saved.usual_targets)
            return;
        SavedRole& role = saved.cameras.emplace_back(SavedRole{key, one.id, one.targets, orders, {}});
        if (!scene.asleep(one)) role.awake.push_back(snapshot(one.camera));
    };
    each_with_key(scene, true, add);
    for (const Run& run : scene.runs) {
        if (is_spare(run.camera)) add(*scene.runner(run.camera), {});
    }
    return saved;
}

Status put_back(const SavedScene& saved, bool by_name, SceneData& scene) {
    if (!by_name && saved.cameras.size() != scene.cameras.size()) return Status::other_cameras;
    if (const Status status = SceneLoader(saved, by_name, scene).load(); status != Status::ok) return status;
    scene.resume();
    const auto has_size = [&](const SavedRole& role) {
        return !role.awake.empty() && role.awake[0].view_size == scene.screen.size;
    };
    const bool same_size = scene.started && std::ranges::any_of(saved.cameras, has_size);
    restart_film(scene.screen, scene.pose, same_size ? std::optional(saved.play.pose) : std::nullopt, scene.choice,
                 scene.film);
    return Status::ok;
}

} // namespace leash::detail
