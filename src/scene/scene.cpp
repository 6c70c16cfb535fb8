#include "camera/present.hpp"
#include "camera/update.hpp"
#include "scene/scene_data.hpp"

// A scene's frame: every camera advances, the live ones are blended, and the result is presented once.

namespace leash {

using namespace detail;

namespace {

/// Those of a camera's targets that still exist.
std::span<const Entity> gather(const Scene& scene, SceneData& data, const SceneCamera& one) {
    std::size_t count = 0;
    for (const EntityId id : one.targets) {
        if (!data.slots.holds(id)) continue;
        const Slots::Slot& slot = data.slots.all[id.index];
        Entity& target = data.group[count++];
        target = slot.camera == 0 ? slot.entity : scene.entity(id).value_or(Entity{});
        target.id = (std::uint64_t{id.generation} << 32) + id.index;
    }
    return {data.group.data(), count};
}

/// Where a zone takes the targets to be. A camera that looks at a fixed point has not measured them.
Vec2 middle_of(std::span<const Entity> targets, const Camera& camera) {
    if (!camera.rig().follow.look_at && camera.peek_state().target.count > 0)
        return camera.peek_state().target.box.middle();
    Box box = targets.front().box();
    for (const Entity& target : targets) box = hull(box, target.box());
    return box.middle();
}

/// True if its target crosses its zone in this step.
bool advance_camera(SceneData& data, SceneCamera& one, std::span<const Entity> targets, double dt, double real_dt) {
    const CameraState::Landing landing = one.camera.peek_state().landing;
    if (targets.size() == 1) {
        one.camera.update(targets.front(), dt, real_dt);
    } else if (targets.empty()) {
        one.camera.update(dt, real_dt);
    } else {
        one.camera.update(targets, dt, real_dt);
    }
    data.notice_warp(one);

    const bool landed = landing != one.camera.peek_state().landing;
    if (landed && one.id == data.live) {
        data.cutting = data.cutting || landing == CameraState::Landing::cut;
        data.fresh = data.fresh || data.blend.layers.size() == 1;
    }
    if (!one.options.zone || targets.empty()) return false;
    const double margin = one.options.margin / one.camera.peek_state().pose.zoom;
    watch_zone(*one.options.zone, margin, one.zone, middle_of(targets, one.camera), landed || dt == 0);
    return one.zone.next_crossing() != infinity;
}

Jolt blended_jolt(const SceneData& data, double alpha) {
    Jolt jolt;
    for (const Blend::Layer& layer : data.blend.layers) {
        Jolt own;
        if (const SceneCamera* one = data.find(layer.camera)) {
            const Rig& rig = one->camera.rig();
            own = jolt_at(rig.shake, one->camera.peek_state().shake, rig.bounds.shake_margin, alpha);
        }
        jolt = &layer == data.blend.layers.data() ? own : mix(jolt, own, layer.share());
    }
    return jolt;
}

/// The polygon that every camera in the blend keeps to, if there is one.
const Polygon* shared_polygon(const SceneData& data) {
    const Polygon* shared = nullptr;
    for (const Blend::Layer& layer : data.blend.layers) {
        const SceneCamera* one = data.find(layer.camera);
        const Polygon* own = one ? polygon_shown(one->camera.rig().bounds, one->camera.peek_state()) : nullptr;
        if (!own || (shared && shared->index() != own->index())) return nullptr;
        shared = own;
    }
    return shared;
}

View view_of(const SceneData& data, const Jolt& jolt, double alpha) {
    return present({data.screen, data.wrap, data.film, data.pose, shared_polygon(data), jolt}, alpha);
}

/// Gives a command to every camera that can go live.
template <class Command>
Status tell_all(SceneData& data, Command command) {
    for (SceneCamera& one : data.cameras) {
        if (!data.shares_view(one.camera.rig().view)) continue;
        if (const Status status = command(one.camera); status != Status::ok) return status;
    }
    return Status::ok;
}

Status start_ramp(Ramp& ramp, double from, double to, double seconds) {
    if (!usable_share(from) || !usable_share(to)) return Status::bad_value;
    if (!usable_time(seconds)) return Status::bad_time;
    ramp = {from, to, seconds};
    return Status::ok;
}

/// A game may ask for the same end every frame, which must not start it again.
Status steer_ramp(Ramp& ramp, double now, double to, double seconds) {
    const bool under_way = to == ramp.to && seconds > 0 && usable_time(seconds);
    return under_way ? Status::ok : start_ramp(ramp, now, to, seconds);
}

} // namespace

void SceneData::take_screen() {
    const SceneCamera* one = find(live);
    if (!one) return;
    const Rig& rig = one->camera.rig();
    const bool new_size = rig.view.size != screen.size && rig.view.size != rig_size;
    const Vec2 size = new_size ? rig.view.size : screen.size;
    if (new_size || size != rig_size) tell_all(*this, [&](Camera& camera) { return camera.resize(size); });
    if (new_size) rig_size = size;
    screen = {size, rig.view.y_up, rig.view.snap};
    wrap = rig.world.wrap;
}

void SceneData::compose() {
    if (blend.layers.empty()) return;
    take_screen();
    for (Blend::Layer& layer : blend.layers) {
        if (const SceneCamera* one = find(layer.camera)) layer.pose = one->camera.peek_state().pose;
    }
    pose = blend.compose(screen, wrap);
    if (!started) record(screen, film, pose, true);
}

void SceneData::notice_warp(SceneCamera& one) {
    const Vec2 delta = one.camera.peek_state().warped - one.warped;
    if (delta == Vec2{}) return;
    one.warped = one.camera.peek_state().warped;
    if (!one.camera.rig().follow.look_at) one.zone.seen += delta;
    if (one.id != live) return;
    for (Film::Frame* frame : {&film.before, &film.after}) {
        warp(*frame, delta);
        frame->pose.fence = one.camera.peek_state().pose.fence;
    }
}

Scene::Scene() : data_(new SceneData) { data_->blend.layers.reserve(Blend::capacity); }
Scene::Scene(const Scene& other) : Scene() { *data_ = *other.data_; }
Scene::~Scene() { delete data_; }

Scene& Scene::operator=(const Scene& other) {
    if (this != &other) *data_ = *other.data_;
    return *this;
}

Status Scene::update(double dt, double real_dt) {
    if (!usable_times(dt, real_dt)) return Status::bad_time;
    SceneData& data = *data_;

    data.take_screen();
    bool crossings = false;
    for (const EntityId id : data.order) {
        SceneCamera& one = *data.find(id);
        if (advance_camera(data, one, gather(*this, data, one), dt, real_dt)) crossings = true;
    }
    data.run_timeline(real_dt, crossings);
    if (data.cutting) data.blend.finish();
    data.compose();

    const Vec2 seam = laps(data.film.after.pose.centre, data.pose.centre, data.wrap);
    if (seam != Vec2{}) detail::warp(data.film.after, seam);
    record(data.screen, data.film, data.pose, data.fresh || data.cutting);
    for (Ramp* ramp : {&data.fade, &data.flash, &data.bars}) ramp->age += real_dt;
    data.live_changed = data.live != data.shown;
    data.shown = data.live;
    data.started = true;
    data.fresh = data.cutting = false;
    return Status::ok;
}

View Scene::view(double alpha) const {
    alpha = usable_alpha(alpha);
    return view_of(*data_, blended_jolt(*data_, alpha), alpha);
}

View Scene::steady_view(double alpha) const { return view_of(*data_, {}, usable_alpha(alpha)); }

View Scene::view(EntityId camera, double alpha) const {
    const SceneCamera* one = data_->find(camera);
    return one ? one->camera.view(alpha) : View{};
}

Status Scene::fade(double to, double seconds) { return steer_ramp(data_->fade, effects().fade, to, seconds); }
Status Scene::flash(double strength, double seconds) { return start_ramp(data_->flash, strength, 0, seconds); }
Status Scene::bars(double to, double seconds) { return steer_ramp(data_->bars, effects().bars, to, seconds); }
Effects Scene::effects() const { return {data_->fade.straight(), data_->flash.straight(), data_->bars.eased()}; }

void Scene::cut() {
    for (SceneCamera& one : data_->cameras) one.camera.cut();
    data_->cutting = true;
}

Status Scene::warp(Vec2 delta) {
    SceneData& data = *data_;
    const auto stays_usable = [&](const Slots::Slot& slot) { return usable(slot.entity.position + delta); };
    if (!usable(delta) || !std::all_of(data.slots.all.begin(), data.slots.all.end(), stays_usable))
        return Status::bad_value;
    for (Slots::Slot& slot : data.slots.all) {
        if (slot.generation % 2 == 1 && slot.camera == 0) slot.entity.position += delta;
    }
    for (Blend::Layer& layer : data.blend.layers) {
        layer.pose.centre += delta;
        layer.pose.target += delta;
        layer.pose.fence = layer.pose.fence.moved(delta);
    }
    for (SceneCamera& one : data.cameras) {
        one.camera.warp(delta);
        data.notice_warp(one);
    }
    data.compose();
    return Status::ok;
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
    const Status status = tell_all(*data_, [&](Camera& camera) { return camera.resize(size); });
    if (status != Status::ok || data_->cameras.empty()) return status;
    data_->screen.size = size;
    data_->compose();
    return Status::ok;
}

SceneState Scene::state() const {
    SceneState state;
    this->state(state);
    return state;
}

void Scene::state(SceneState& into) const { into.copy_ = *this; }
void Scene::restore(const SceneState& state) { *this = state.copy_; }

} // namespace leash
