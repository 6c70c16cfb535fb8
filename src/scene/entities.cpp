#include "scene/waking.hpp"
#include "scene/zone_shape.hpp"

#include <bit>

// What a scene holds: adding, removing and moving entities and cameras, and who follows whom.

namespace leash {

using namespace detail;

namespace {

Status check_targets(const SceneData& scene, std::span<const EntityId> group) {
    const bool held = std::ranges::all_of(group, [&](EntityId id) { return scene.holds(id); });
    return held ? Status::ok : Status::stale_id;
}

/// The number of spare cameras, and so of zones that can be blending from one recipe to another at once.
constexpr std::uint32_t spare_count = 6;

bool has_usable_zone(const CameraOptions& options) {
    const Sides& ramp = options.ramp;
    if (!std::ranges::all_of(std::array{options.margin, ramp.left, ramp.right, ramp.up, ramp.down}, usable_time))
        return false;
    if ((options.changes.bits & ~Keys::all().bits) != 0) return false;
    if (!options.outline.empty()) return options.outline.problem().empty();
    const auto& zone = options.zone;
    if (!zone) return !options.confine && ramp == Sides{};
    return usable(*zone) &&
           (options.confine ? has_area(*zone) : zone->left <= zone->right && zone->top <= zone->bottom);
}

Status check_options(const SceneData& scene, bool shares_view, const CameraOptions& options) {
    if (!usable_time(options.blend)) return Status::bad_time;
    if (!has_usable_zone(options)) return Status::bad_value;
    const SceneCamera* base = scene.find(scene.base);
    const bool zoned = options.zone || !options.outline.empty();
    const bool competes = zoned || (!options.manual && options.rank() > (base ? std::min(base->options.rank(), 0) : 0));
    return competes && scene.live && !shares_view ? Status::different_view : Status::ok;
}

void join_audience(SceneData& scene, SceneCamera& one) {
    auto found = std::ranges::find(scene.audiences, one.targets, &Audience::targets);
    if (found == scene.audiences.end()) found = std::ranges::find(scene.audiences, 0U, &Audience::zones);
    if (found == scene.audiences.end()) found = scene.audiences.emplace(found);
    if (found->zones++ == 0) *found = {one.targets, 1};
    one.zone->audience = static_cast<std::size_t>(found - scene.audiences.begin());
}

/// Gives a camera options that have been checked.
void take_options(SceneData& scene, SceneCamera& one, CameraOptions options) {
    if (!options.outline.empty()) options.zone = options.outline.box();
    if (options.name.empty()) options.name = one.options.name;
    if (one.zone && !options.zone) {
        unmake_zone(scene, one);
        scene.steady.push_back(one.id);
    }
    const bool moved = std::exchange(one.options, options).zone != options.zone;
    if (!options.zone) return;
    if (!one.zone) {
        // A camera that gains a zone while its target is there stays live.
        const auto target = one.camera.inspect().target;
        std::erase(scene.steady, one.id);
        scene.make_space();
        make_zone(scene, one);
        join_audience(scene, one);
        scene.enter(one, target && contains(options, target->middle()));
    }
    ++one.zone->edition;
    if (moved) scene.index.note(one.id);
    while (scene.spares.size() < spare_count) {
        const EntityId id{first_spare_index + static_cast<std::uint32_t>(scene.spares.size()), 1};
        scene.spares.push_back({id, {}, Camera({.view = one.camera.rig().view}), {}});
    }
    scene.make_space();
}

} // namespace

void SceneData::make_space(std::size_t group_size) {
    group.resize(std::max(group.size(), group_size));
    const std::size_t count = std::bit_ceil(cameras.size());
    for (std::vector<EntityId>* ids : {&entered, &activated, &ranked}) ids->reserve(count);
    for (SceneCamera& spare : spares) spare.targets.reserve(group.size());
    crossings.reserve(count);
    index.reserve(count);
    runs.reserve(std::min(count, 2 * Blend::capacity) + spare_count);
    blend.layers.reserve(Blend::capacity);
}

void SceneData::set_targets(SceneCamera& one, std::span<const EntityId> targets) {
    one.targets.assign(targets.begin(), targets.end());
    make_space(targets.size());
    if (!one.zone) return;
    --audiences[one.zone->audience].zones;
    join_audience(*this, one);
    for (const Run& run : runs) {
        if (run.zone == one.id) runner(run.camera)->targets = one.targets;
    }
}

bool SceneData::sort_cameras() {
    // Each camera is placed once all the cameras that it follows have been.
    std::vector<std::size_t> waiting(cameras.size());
    std::vector<std::vector<std::size_t>> followers(cameras.size());
    std::vector<EntityId> sorted;
    for (const EntityId id : added) {
        const std::size_t place = *places.find(id);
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
    const Box seen = asleep(*seer) ? box_of(film.latest, screen.size) : seer->camera.steady_view().visible_box();
    return {.position = seen.least(), .size = seen.size()};
}

std::span<Entity> SceneData::gather(std::span<const EntityId> targets) {
    std::size_t count = 0;
    for (const EntityId id : targets) {
        if (!holds(id)) continue;
        group[count] = entity(id);
        group[count++].id = member_key(id);
    }
    return {group.data(), count};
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
    for (const Status status :
         {check_targets(scene, group), check_options(scene, scene.shares_view(rig.view), options)}) {
        if (status != Status::ok) return {.status = status};
    }
    const EntityId id = scene.places.add(static_cast<std::uint32_t>(scene.cameras.size()));
    SceneCamera& one = scene.cameras.emplace_back(SceneCamera{id, {}, Camera(rig), {}});
    for (std::vector<EntityId>* ids : {&scene.added, &scene.steady, &scene.order}) ids->push_back(id);
    scene.set_targets(one, group);
    if (!scene.live && !options.manual && (scene.cameras.size() == 1 || !scene.shares_view(rig.view))) {
        scene.screen = rig.view;
        scene.rig_size = rig.view.size;
    }
    take_options(scene, one, options);
    if (!one.zone) scene.share_main_zoom(one);
    if (!one.zone && (!scene.live || !options.manual)) scene.direct();
    return {id};
}

Status Scene::remove(EntityId id) {
    SceneData& scene = *data_;
    if (!scene.holds(id)) return Status::stale_id;
    if (scene.entities.find(id)) {
        scene.entities.remove(id);
        return Status::ok;
    }
    SceneCamera& one = *scene.find(id);
    if (one.zone) unmake_zone(scene, one);
    const CameraOptions options = std::move(one.options);
    *scene.places.find(scene.cameras.back().id) = *scene.places.find(id);
    if (&one != &scene.cameras.back()) one = std::move(scene.cameras.back());
    scene.cameras.pop_back();
    scene.places.remove(id);
    for (std::vector<EntityId>* ids : {&scene.added, &scene.steady, &scene.order, &scene.activated})
        std::erase(*ids, id);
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

    std::vector<EntityId> targets(group.begin(), group.end());
    one->targets.swap(targets);
    const bool follows_camera = std::ranges::any_of(one->targets, [&](EntityId id) { return scene.find(id); });
    const bool in_ring = follows_camera && !scene.sort_cameras();
    one->targets.swap(targets);
    if (in_ring) return Status::cycle;
    scene.set_targets(*one, targets);
    return Status::ok;
}

Status Scene::follow(std::span<const EntityId> group) {
    SceneData& scene = *data_;
    if (const Status status = check_targets(scene, group); status != Status::ok) return status;
    if (std::ranges::any_of(group, [&](EntityId id) { return scene.find(id); })) return Status::cycle;
    for (SceneCamera& one : scene.cameras) {
        if (std::ranges::none_of(one.targets, [&](EntityId id) { return scene.find(id); })) follow(one.id, group);
    }
    return Status::ok;
}

Status Scene::set_options(EntityId camera, const CameraOptions& options) {
    SceneCamera* one = data_->find(camera);
    if (!one) return data_->not_found(camera);
    if (const Status status = check_options(*data_, data_->can_go_live(*one), options); status != Status::ok)
        return status;
    take_options(*data_, *one, options);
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
