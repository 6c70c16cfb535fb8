#include "geometry/plane.hpp"
#include "region/route.hpp"
#include "scene/scene_data.hpp"

#include <utility>

// A scene's frame and its commands: every camera advances, the live ones are blended, and the result is presented once.

namespace leash {

using namespace detail;

namespace {

Jolt blended_jolt(const SceneData& data, double alpha) {
    Jolt jolt;
    for (const Blend::Layer& layer : data.blend.layers) {
        const SceneCamera* one = data.find(layer.camera);
        const Jolt own = one ? jolt_at(one->camera.rig(), one->state().shake, alpha) : Jolt{};
        jolt = &layer == data.blend.layers.data() ? own : mix(jolt, own, layer.share());
    }
    return jolt;
}

View presented(const SceneData& data, const Jolt& jolt, double alpha) {
    static const Bounds none;
    const SceneCamera* live = data.find(data.live);
    return present({data.screen, data.wrap, data.film, live ? live->camera.rig().bounds : none, jolt}, alpha);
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

void SceneData::share_main_zoom(SceneCamera& one) {
    const Parts parts = Parts::of(one.camera);
    const Rig& main = cameras.front().camera.rig();
    std::optional<double> zoom;
    if (&one != cameras.data() && shares_view(parts.rig.view)) zoom = main.lens.zoom;
    if (zoom == parts.plan.main_zoom) return;
    parts.plan.main_zoom = zoom;
    parts.change(started ? FollowerState::Change::eased : FollowerState::Change::at_once);
}

void SceneData::notice_warp(SceneCamera& one) {
    const Vec2 delta = std::exchange(Parts::of(one.camera).state.warped, {});
    if (delta == Vec2{}) return;
    if (!one.camera.rig().follow.look_at) one.zone.seen += delta;
    if (one.id != live) return;
    warp(film, delta);
    warp(pose, delta);
    warp(keeper, delta);
    keeper.choice.box = one.state().film.choice.box;
}

Scene::Scene() : data_(new SceneData) { data_->blend.layers.reserve(Blend::capacity); }
Scene::Scene(const Scene& other) : Scene() { *data_ = *other.data_; }
Scene::~Scene() { delete data_; }

Scene& Scene::operator=(const Scene& other) {
    if (this != &other) *data_ = *other.data_;
    return *this;
}

Status Scene::update(double dt, double real_dt) {
    const Step step{dt, real_dt};
    if (!step.usable()) return Status::bad_time;
    SceneData& data = *data_;
    data.take_screen();
    data.run_step(step);

    const Vec2 seam = laps(data.film.after.pose.centre, data.pose.centre, data.wrap);
    if (seam != Vec2{}) detail::warp(data.film, seam);
    record(data.screen, data.film, data.pose, data.choice);
    for (Ramp* ramp : {&data.fade, &data.flash, &data.bars}) ramp->age += real_dt;
    data.live_changed = data.live != data.shown;
    data.shown = data.live;
    data.started = true;
    data.cutting = false;
    return Status::ok;
}

View Scene::view(double alpha) const {
    alpha = usable_alpha(alpha);
    return presented(*data_, blended_jolt(*data_, alpha), alpha);
}

View Scene::steady_view(double alpha) const { return presented(*data_, {}, usable_alpha(alpha)); }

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
    const auto stays_usable = [&](const auto& slot) { return usable(slot.value.position + delta); };
    if (!usable(delta) || !std::ranges::all_of(data.entities.all, stays_usable)) return Status::bad_value;
    for (auto& slot : data.entities.all) {
        if (slot.in_use()) slot.value.position += delta;
    }
    for (Blend::Layer& layer : data.blend.layers) {
        detail::warp(layer.pose, delta);
        detail::warp(layer.route, delta);
    }
    for (SceneCamera& one : data.cameras) {
        one.camera.warp(delta);
        data.notice_warp(one);
    }
    data.compose();
    data.show();
    return Status::ok;
}

void Scene::hold_room(bool held) {
    for (SceneCamera& one : data_->cameras) one.camera.hold_room(held);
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
    data_->show();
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
