#include "geometry/plane.hpp"
#include "scene/scene_data.hpp"

#include <utility>

// A scene's frame: the cameras that are awake advance, the live ones are blended, and the result is presented once.

namespace leash {

using namespace detail;

namespace {

Jolt blended_jolt(const SceneData& data, double alpha) {
    if (data.blend.layers.empty()) return {};
    const auto own = [&](const Blend::Layer& layer) {
        const SceneCamera* one = data.runner(layer.camera);
        return one ? jolt_at(one->camera.rig(), one->state().shake, alpha) : Jolt{};
    };
    return Blend::fold(data.blend.layers, data.blend.layers.size(), own,
                       [](const Jolt& below, const Jolt& above, const Blend::Layer& layer) {
                           return mix(below, above, layer.share());
                       });
}

View presented(const SceneData& data, const Jolt& jolt, double alpha) {
    static const Bounds none;
    const SceneCamera* level = data.level_camera();
    View view = present({data.screen, data.wrap, data.film, level ? level->camera.rig().bounds : none, jolt}, alpha);
    // A zone whose bounds cannot wrap runs in one copy of the world, and the game may have its player in another.
    const SceneCamera* live = data.wrap == Vec2{} ? nullptr : data.find(data.live);
    if (live && live->zone && live->camera.rig().world.wrap == Vec2{})
        view.centre += laps(view.centre, data.audiences[live->zone->audience].leader.to, data.wrap);
    return view;
}

Status start_ramp(Ramp& ramp, double from, double to, double seconds) {
    if (!usable_share(from) || !usable_share(to)) return Status::bad_value;
    if (!usable_time(seconds)) return Status::bad_time;
    ramp = {from, to, seconds};
    return Status::ok;
}

/// A game may ask for the same end value every frame, which must not restart the ramp.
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
    if (new_size || size != rig_size) {
        each_awake([&](SceneCamera& other) {
            if (can_go_live(other)) other.camera.resize(size);
        });
    }
    if (new_size) rig_size = size;
    screen = {size, rig.view.y_up, rig.view.snap};
    const SceneCamera* usual = one->zone && rig.world.wrap == Vec2{} ? find(base) : nullptr;
    wrap = (usual ? usual->camera.rig() : rig).world.wrap;
}

void SceneData::share_main_zoom(SceneCamera& one) {
    const Parts parts = Parts::of(one.camera);
    const SceneCamera& main = *find(added.front());
    std::optional<double> zoom;
    if (&one != &main && can_go_live(one)) zoom = (main.zone ? main.zone->rig : main.camera.rig()).lens.zoom;
    if (zoom == parts.plan.main_zoom) return;
    parts.plan.main_zoom = zoom;
    parts.change(started ? Change::eased : Change::at_once);
}

void SceneData::notice_warp(SceneCamera& one) {
    const Vec2 delta = std::exchange(Parts::of(one.camera).state.warped, {});
    if (delta == Vec2{} || one.id != live) return;
    warp(film, delta);
    warp(pose, delta);
    warp(keeper, delta);
    keeper.choice.box = level_camera()->state().film.choice.box;
}

Scene::Scene() : data_(new SceneData) { data_->make_space(); }
Scene::Scene(const Scene& other) : Scene() { *this = other; }
Scene::~Scene() { delete data_; }

Scene& Scene::operator=(const Scene& other) {
    if (this == &other) return *this;
    *data_ = *other.data_;
    data_->make_space();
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
    return !one ? View{} : data_->asleep(*one) ? view(alpha) : one->camera.view(alpha);
}

const Room* Scene::room() const {
    for (const EntityId id : {data_->live, data_->base}) {
        if (const Camera* one = camera(id); one && one->room()) return one->room();
    }
    return nullptr;
}

bool Scene::changing_room() const { return camera(live()) && camera(live())->changing_room(); }

Status Scene::fade(double to, double seconds) { return steer_ramp(data_->fade, effects().fade, to, seconds); }
Status Scene::flash(double strength, double seconds) { return start_ramp(data_->flash, strength, 0, seconds); }
Status Scene::bars(double to, double seconds) { return steer_ramp(data_->bars, effects().bars, to, seconds); }
Effects Scene::effects() const { return {data_->fade.straight(), data_->flash.straight(), data_->bars.eased()}; }

SceneState Scene::state() const {
    SceneState state;
    this->state(state);
    return state;
}

void Scene::state(SceneState& into) const { into.copy_ = *this; }
void Scene::restore(const SceneState& state) { *this = state.copy_; }

} // namespace leash
