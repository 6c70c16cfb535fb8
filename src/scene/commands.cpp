#include "region/route.hpp"
#include "scene/waking.hpp"

// `Camera`'s commands, for a whole scene. They go to the cameras that are awake, and a zone that wakes later inherits
// their effects.

namespace leash {

using namespace detail;

namespace {

/// Gives a command to every awake camera that can go live. Returns the live camera's status, or else the last one's.
Status tell_each(SceneData& scene, auto command) {
    std::optional<Status> live;
    Status last = Status::ok;
    refresh_zones(scene);
    scene.each_awake([&](SceneCamera& one) {
        if (!scene.can_go_live(one)) return;
        last = command(one);
        if (one.id == scene.live) live = last;
    });
    return live.value_or(last);
}

Status tell_all(SceneData& scene, auto command) {
    return tell_each(scene, [&](SceneCamera& one) { return command(one.camera); });
}

/// If the command succeeded, its zoom or angle overrides that of the zones now in force, until they are left.
Status override_zones(SceneData& scene, LensOrder ZoneOrders::* order, double Orders::* value, Status status) {
    const SceneCamera* live = scene.find(scene.live);
    if (status != Status::ok || !live) return status;
    const auto tell = [&](EntityId id) {
        SceneCamera* one = scene.find(id);
        if (!one) return;
        (one->zone->orders.*order).told = orders_of(live->camera).*value;
        one->zone->left.*value = orders_of(one->camera).*value;
    };
    std::ranges::for_each(scene.entered, tell);
    for (const Run& run : scene.runs) tell(run.camera);
    return status;
}

Status tell_zoom(SceneData& scene, auto command) {
    return override_zones(scene, &ZoneOrders::zoom, &Orders::zoom, tell_all(scene, command));
}

Status override_angles(SceneData& scene, Status status) {
    return override_zones(scene, &ZoneOrders::angle, &Orders::angle, status);
}

/// Skips manual cameras that look at a fixed point: those are cutscene shots, which may look outside the arena.
Status tell_arena(SceneData& scene, auto command) {
    return tell_each(scene, [&](SceneCamera& one) {
        return one.options.manual && one.camera.rig().follow.look_at ? Status::ok : command(one.camera);
    });
}

} // namespace

void Scene::cut() {
    data_->each_awake([](SceneCamera& one) { one.camera.cut(); });
    data_->cutting = true;
}

Status Scene::warp(Vec2 delta) {
    SceneData& data = *data_;
    const auto stays_usable = [&](const auto& slot) { return usable(slot.value.position + delta); };
    if (!usable(delta) || !std::ranges::all_of(data.entities.all, stays_usable)) return Status::bad_value;
    refresh_zones(data);
    for (auto& slot : data.entities.all) {
        if (slot.in_use()) slot.value.position += delta;
    }
    for (Audience& audience : data.audiences) audience.middle.to += delta, audience.leader.to += delta;
    for (Blend::Layer& layer : data.blend.layers) {
        detail::warp(layer.pose, delta);
        detail::warp(layer.route, delta);
    }
    data.each_awake([&](SceneCamera& one) {
        one.camera.warp(delta);
        data.notice_warp(one);
    });
    refresh_zones(data);
    data.compose();
    data.show();
    return Status::ok;
}

Status Scene::set_zoom(double zoom) {
    return tell_zoom(*data_, [&](Camera& camera) { return camera.set_zoom(zoom); });
}

Status Scene::set_angle(double radians) {
    return override_angles(*data_, tell_all(*data_, [&](Camera& camera) { return camera.set_angle(radians); }));
}

Status Scene::zoom_at(Vec2 px, double factor) {
    return tell_zoom(*data_, [&](Camera& camera) { return camera.zoom_at(px, factor); });
}

Status Scene::pinch(const Pinch& fingers) {
    const Status status = tell_zoom(*data_, [&](Camera& camera) { return camera.pinch(fingers); });
    return fingers.turns ? override_angles(*data_, status) : status;
}

Status Scene::frame(const Box& box, double seconds, Pair padding) {
    return tell_zoom(*data_, [&](Camera& camera) { return camera.frame(box, seconds, padding); });
}

Status Scene::set_lead(Vec2 px) {
    return tell_all(*data_, [&](Camera& camera) { return camera.set_lead(px); });
}

Status Scene::pan(Vec2 px) {
    return tell_all(*data_, [&](Camera& camera) { return camera.pan(px); });
}

Status Scene::grab(Vec2 px) {
    return tell_all(*data_, [&](Camera& camera) { return camera.grab(px); });
}

Status Scene::drag(Vec2 px) {
    return tell_all(*data_, [&](Camera& camera) { return camera.drag(px); });
}

void Scene::release() {
    data_->each_awake([](SceneCamera& one) { one.camera.release(); });
}

Status Scene::edge_pan(std::optional<Vec2> cursor) {
    return tell_all(*data_, [&](Camera& camera) { return camera.edge_pan(cursor); });
}

Status Scene::set_bounds(const Box& box, double seconds) {
    return tell_arena(*data_, [&](Camera& camera) { return camera.set_bounds(box, seconds); });
}

Status Scene::clear_bounds(double seconds) {
    return tell_arena(*data_, [&](Camera& camera) { return camera.clear_bounds(seconds); });
}

Status Scene::hold_room(bool held) {
    // Any camera may accept: a live lock area has no rooms itself, though it may lie in one.
    bool taken = false;
    data_->each_awake([&](SceneCamera& one) { taken |= one.camera.hold_room(held) == Status::ok; });
    return taken || !held ? Status::ok : Status::no_rooms;
}

Status Scene::add_trauma(double amount) {
    return tell_all(*data_, [&](Camera& camera) { return camera.add_trauma(amount); });
}

Status Scene::add_trauma(double amount, Vec2 source, double radius) {
    return tell_all(*data_, [&](Camera& camera) { return camera.add_trauma(amount, source, radius); });
}

Status Scene::kick(Vec2 px) {
    return tell_all(*data_, [&](Camera& camera) { return camera.kick(px); });
}

Status Scene::resize(Vec2 size) {
    if (!usable(size) || size.x <= 0 || size.y <= 0) return Status::bad_value;
    if (data_->cameras.empty()) return Status::ok;
    tell_all(*data_, [&](Camera& camera) { return camera.resize(size); });
    data_->screen.size = size;
    data_->compose();
    data_->show();
    return Status::ok;
}

} // namespace leash
