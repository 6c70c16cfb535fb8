#include "scene/scene_data.hpp"

// Which camera is live, and when that changes. A sequence outranks activations, which outrank zones and priorities.

namespace leash {

using namespace detail;

namespace {

/// The highest priority among the cameras that are ready. A tie keeps the last choice, or else takes the first added.
EntityId by_priority(const SceneData& scene) {
    const SceneCamera* best = nullptr;
    for (const SceneCamera& one : scene.cameras) {
        const CameraOptions& options = one.options;
        if (options.manual || (options.zone && !one.zone.inside) || !scene.shares_view(one.camera.rig().view)) continue;
        const bool wins_tie = best && options.rank() == best->options.rank() && one.id == scene.chosen;
        if (!best || options.rank() > best->options.rank() || wins_tie) best = &one;
    }
    return best ? best->id : EntityId{};
}

const SceneCamera* last_activated(const SceneData& scene) {
    const auto last =
        std::max_element(scene.cameras.begin(), scene.cameras.end(),
                         [](const SceneCamera& a, const SceneCamera& b) { return a.activated < b.activated; });
    return last != scene.cameras.end() && last->activated > 0 ? &*last : nullptr;
}

/// The incoming camera's blend, unless the view is going back to one that is always there.
Transition usual_transition(const SceneData& scene, const SceneCamera& incoming, const CameraOptions* leaving) {
    const bool falls_back = leaving && !incoming.activated && incoming.options.rank() <= leaving->rank();
    const bool back = leaving && !incoming.options.zone && (falls_back || &incoming == scene.cameras.data());
    const CameraOptions& options = back ? *leaving : incoming.options;
    return {scene.started || incoming.activated ? options.blend : 0, options.ease};
}

std::optional<Transition> transition_for(const SceneCamera& one, std::optional<double> seconds) {
    if (!seconds) return {};
    return Transition{*seconds, one.options.ease};
}

Status check_can_go_live(const SceneData& scene, EntityId camera) {
    const SceneCamera* one = scene.find(camera);
    if (!one) return scene.not_found(camera);
    return scene.shares_view(one->camera.rig().view) ? Status::ok : Status::different_view;
}

} // namespace

void SceneData::start_shot(std::uint32_t place) {
    sequence.place = place;
    const Shot& shot = sequence.shots[std::min(place, sequence.count - 1)];
    sequence.left = shot.blend + shot.hold;
    direct(Transition{shot.blend, shot.ease});
}

void SceneData::direct(std::optional<Transition> transition, const CameraOptions* leaving) {
    chosen = by_priority(*this);
    const SceneCamera* next = sequence.playing() ? find(sequence.playing()->camera) : nullptr;
    if (!next) next = last_activated(*this);
    if (!next) next = find(chosen);

    const SceneCamera* current = find(live);
    if (!current) live = {};
    if (!next) return;
    if (!transition) {
        if (next == current) return;
        transition = usual_transition(*this, *next, current ? &current->options : leaving);
    }
    if (next == current && (transition->seconds >= instant || blend.layers.size() == 1)) return;
    live = next->id;
    blend.start(live, next->state().film.latest, *transition, screen, wrap);
    take_screen();
    if (blend.layers.size() > 1) return recompose();
    film.fresh = true;
    keeper = open_keeper;
    compose();
    show();
}

Status Scene::activate(EntityId camera, std::optional<double> blend) {
    if (const Status status = check_can_go_live(*data_, camera); status != Status::ok) return status;
    if (!usable_time(blend.value_or(0))) return Status::bad_time;
    SceneCamera& one = *data_->find(camera);
    one.activated = ++data_->activations;
    if (!shot()) data_->direct(transition_for(one, blend));
    return Status::ok;
}

Status Scene::release(EntityId camera, std::optional<double> blend) {
    SceneCamera* one = data_->find(camera);
    if (!one) return data_->not_found(camera);
    if (!usable_time(blend.value_or(0))) return Status::bad_time;
    one->activated = 0;
    if (camera == data_->live && !shot()) data_->direct(transition_for(*one, blend));
    return Status::ok;
}

EntityId Scene::live() const { return data_->live; }
bool Scene::live_changed() const { return data_->live_changed; }
bool Scene::blending() const { return data_->blend.layers.size() > 1; }

Status Scene::play(std::span<const Shot> shots) {
    if (shots.size() > max_shots) return Status::too_many;
    for (const Shot& one : shots) {
        if (const Status status = check_can_go_live(*data_, one.camera); status != Status::ok) return status;
        if (!usable_time(one.blend) || !usable_time(one.hold)) return Status::bad_time;
    }
    if (shots.empty()) return skip();
    std::copy(shots.begin(), shots.end(), data_->sequence.shots);
    data_->sequence.count = static_cast<std::uint32_t>(shots.size());
    data_->start_shot(0);
    return Status::ok;
}

Status Scene::skip(double blend) {
    if (!usable_time(blend)) return Status::bad_time;
    if (!shot()) return Status::ok;
    data_->sequence.place = data_->sequence.count;
    data_->direct(Transition{blend});
    return Status::ok;
}

std::optional<std::size_t> Scene::shot() const {
    if (!data_->sequence.playing()) return {};
    return data_->sequence.place;
}

} // namespace leash
