#include "scene/scene_data.hpp"

// What a scene holds: adding, removing and moving entities and cameras, and who follows whom.

namespace leash {

using namespace detail;

namespace {

Status check_targets(const SceneData& scene, std::span<const EntityId> group) {
    const bool held = std::all_of(group.begin(), group.end(), [&](EntityId id) { return scene.holds(id); });
    return held ? Status::ok : Status::stale_id;
}

Status check_options(const SceneData& scene, const Screen& screen, const CameraOptions& options) {
    if (!usable_time(options.blend)) return Status::bad_time;
    if (!usable(options.margin) || options.margin < 0) return Status::bad_value;
    if (const auto& zone = options.zone;
        zone && !(usable(*zone) && zone->left <= zone->right && zone->top <= zone->bottom)) {
        return Status::bad_value;
    }
    const SceneCamera* chosen = scene.find(scene.chosen);
    const bool competes =
        !options.manual && (options.zone || options.rank() > (chosen ? std::min(chosen->options.rank(), 0) : 0));
    return competes && scene.live && !scene.shares_view(screen) ? Status::different_view : Status::ok;
}

/// The id of a failed `add` is empty, but is not `{}`, so that it is refused.
std::span<const EntityId> one_or_none(const EntityId& id) { return {&id, id || id.index != 0 ? 1U : 0U}; }

} // namespace

bool SceneData::sort_cameras() {
    // Each camera is placed once all the cameras that it follows have been.
    std::vector<std::size_t> waiting(cameras.size());
    std::vector<std::vector<std::size_t>> followers(cameras.size());
    std::vector<EntityId> sorted;
    for (std::size_t place = 0; place < cameras.size(); ++place) {
        for (const EntityId target : cameras[place].targets) {
            if (!find(target)) continue;
            followers[*places.find(target)].push_back(place);
            ++waiting[place];
        }
        if (waiting[place] == 0) sorted.push_back(cameras[place].id);
    }
    for (std::size_t done = 0; done < sorted.size(); ++done) {
        for (const std::size_t follower : followers[*places.find(sorted[done])]) {
            if (--waiting[follower] == 0) sorted.push_back(cameras[follower].id);
        }
    }
    if (sorted.size() < cameras.size()) return false;
    order = std::move(sorted);
    return true;
}

Entity SceneData::entity(EntityId id) const {
    const SceneCamera* seer = find(id);
    if (!seer) return *entities.find(id);
    const Box seen = seer->camera.steady_view().visible_box();
    return {.position = seen.least(), .size = seen.size()};
}

Added Scene::add(const Entity& entity) {
    if (!usable(entity)) return {.status = Status::bad_target};
    return {data_->entities.add(entity)};
}

Added Scene::add_camera(const Rig& rig, EntityId target, const CameraOptions& options) {
    return add_camera(rig, one_or_none(target), options);
}

Added Scene::add_camera(const Rig& rig, std::span<const EntityId> group, const CameraOptions& options) {
    SceneData& scene = *data_;
    if (validate(rig)) return {.status = Status::bad_rig};
    for (const Status status : {check_targets(scene, group), check_options(scene, rig.view, options)}) {
        if (status != Status::ok) return {.status = status};
    }
    const EntityId id = scene.places.add(static_cast<std::uint32_t>(scene.cameras.size()));
    scene.cameras.push_back({{id, {group.begin(), group.end()}}, Camera(rig), options});
    scene.order.push_back(id);
    scene.make_space_for(group);
    if (!scene.live && !options.manual && (scene.cameras.size() == 1 || !scene.shares_view(rig.view))) {
        scene.screen = rig.view;
        scene.rig_size = rig.view.size;
    }
    scene.share_main_zoom(scene.cameras.back());
    if (!scene.live || (!options.manual && !options.zone)) scene.direct();
    return {id};
}

Status Scene::remove(EntityId id) {
    SceneData& scene = *data_;
    if (!scene.holds(id)) return Status::stale_id;
    if (scene.entities.find(id)) {
        scene.entities.remove(id);
        return Status::ok;
    }
    auto later = scene.cameras.begin() + *scene.places.find(id);
    scene.places.remove(id);
    const CameraOptions options = std::move(later->options);
    for (later = scene.cameras.erase(later); later != scene.cameras.end(); ++later) --*scene.places.find(later->id);
    std::erase(scene.order, id);
    scene.direct({}, &options);
    return Status::ok;
}

Status Scene::move(EntityId id, Vec2 position) {
    const Entity* old = data_->entities.find(id);
    Entity moved = old ? *old : Entity{};
    moved.position = position;
    return set(id, moved);
}

Status Scene::set(EntityId id, const Entity& entity) {
    Entity* old = data_->entities.find(id);
    if (!old) return data_->holds(id) ? Status::not_a_camera : Status::stale_id;
    if (!usable(entity)) return Status::bad_target;
    *old = entity;
    return Status::ok;
}

std::optional<Entity> Scene::entity(EntityId id) const {
    if (!data_->holds(id)) return {};
    return data_->entity(id);
}

Status Scene::follow(EntityId camera, EntityId target) { return follow(camera, one_or_none(target)); }

Status Scene::follow(EntityId camera, std::span<const EntityId> group) {
    SceneData& scene = *data_;
    SceneCamera* one = scene.find(camera);
    if (!one) return scene.not_found(camera);
    if (const Status status = check_targets(scene, group); status != Status::ok) return status;
    if (std::equal(group.begin(), group.end(), one->targets.begin(), one->targets.end())) return Status::ok;

    std::vector<EntityId> old(group.begin(), group.end());
    one->targets.swap(old);
    const bool follows_camera = std::any_of(group.begin(), group.end(), [&](EntityId id) { return scene.find(id); });
    if (follows_camera && !scene.sort_cameras()) {
        one->targets.swap(old);
        return Status::cycle;
    }
    one->zone.watching = false;
    scene.make_space_for(one->targets);
    return Status::ok;
}

Status Scene::set_options(EntityId camera, const CameraOptions& options) {
    SceneCamera* one = data_->find(camera);
    if (!one) return data_->not_found(camera);
    if (const Status status = check_options(*data_, one->camera.rig().view, options); status != Status::ok)
        return status;
    // A camera that gains a zone while its target is there stays live.
    if (options.zone && !one->options.zone) {
        const auto target = one->camera.inspect().target;
        one->zone = {.inside = target && options.zone->contains(target->middle()), .seen = {}};
    }
    std::string name = options.name.empty() ? one->options.name : options.name;
    one->options = options;
    one->options.name = std::move(name);
    data_->direct();
    return Status::ok;
}

Camera* Scene::camera(EntityId id) {
    SceneCamera* one = data_->find(id);
    return one ? &one->camera : nullptr;
}

const Camera* Scene::camera(EntityId id) const {
    const SceneCamera* one = data_->find(id);
    return one ? &one->camera : nullptr;
}

const CameraOptions* Scene::options(EntityId camera) const {
    const SceneCamera* one = data_->find(camera);
    return one ? &one->options : nullptr;
}

std::span<const EntityId> Scene::cameras() const { return data_->order; }

} // namespace leash
