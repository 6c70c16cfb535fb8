#include "scene/recipe.hpp"
#include "scene/waking.hpp"

// Which camera is live, and when that changes. A sequence outranks activations, which outrank zones and priorities.

namespace leash {

using namespace detail;

namespace {

/// The most ramps that work at one place. Any further zones there blend by time.
constexpr std::size_t most_ramps = 4;

/// The highest priority among the cameras with no zone. A tie keeps the last choice, or else takes the first added.
EntityId by_priority(const SceneData& scene) {
    const SceneCamera* best = nullptr;
    for (const EntityId id : scene.steady) {
        const SceneCamera& one = *scene.find(id);
        if (one.options.manual || !scene.can_go_live(one)) continue;
        const bool wins_tie = best && one.options.rank() == best->options.rank() && id == scene.base;
        if (!best || one.options.rank() > best->options.rank() || wins_tie) best = &one;
    }
    return best ? best->id : EntityId{};
}

/// The transition set for this pair of cameras, or else the incoming camera's. On a return to a camera with no zone, it
/// is the outgoing camera's instead.
Transition usual_transition(const SceneData& scene, const SceneCamera& incoming, const CameraOptions* leaving) {
    const bool activated = std::ranges::contains(scene.activated, incoming.id);
    const bool falls_back = leaving && !activated && incoming.options.rank() <= leaving->rank();
    const bool back = leaving && !incoming.zone && (falls_back || incoming.id == scene.added.front());
    const CameraOptions& options = back ? *leaving : incoming.options;
    const auto pair = scene.pair_blends.find({member_key(scene.live), member_key(incoming.id)});
    const Transition usual = pair == scene.pair_blends.end() ? Transition{options.blend, options.ease} : pair->second;
    return scene.started || activated ? usual : Transition{};
}

/// Builds the group of layers for the ranked zones, and wakes their cameras. The first layer combines the zones that
/// blend by time. Each later layer adds one ramp zone, in order of decreasing say.
class Cast {
public:
    Cast(SceneData& scene, SceneCamera& top) {
        std::array<EntityId, most_ramps> all_ramps;
        std::size_t count = 0;
        for (const EntityId id : scene.entered) {
            const SceneCamera& zone = *scene.find(id);
            if (scene.forced || !scene.base || count == most_ramps || zone.options.ramp == Sides{}) continue;
            if (!std::ranges::contains(scene.ranked, id)) continue;
            std::size_t place = count++;
            for (; place > 0 && scene.say_of(*scene.find(all_ramps[place - 1])) < scene.say_of(zone); --place)
                all_ramps[place] = all_ramps[place - 1];
            all_ramps[place] = id;
        }
        const std::span ramps(all_ramps.data(), count);
        const auto timed =
            std::ranges::find_if(scene.ranked, [&](EntityId id) { return !std::ranges::contains(ramps, id); });
        add(scene, scene.forced ? top : *scene.find(timed == scene.ranked.end() ? scene.base : *timed), ramps);
        for (std::size_t i = 0; i < count; ++i) add(scene, *scene.find(ramps[i]), ramps.subspan(i + 1)).ramp = ramps[i];
        scene.weigh_ramps(layers(), false);
    }

    [[nodiscard]] std::span<Blend::Layer> layers() { return {layers_.data(), count_}; }

private:
    Blend::Layer& add(SceneData& scene, SceneCamera& one, std::span<const EntityId> left_out) {
        const SceneCamera* below = count_ > 0 ? scene.find(layers_[count_ - 1].camera) : nullptr;
        one.zone ? wake(scene, one, recipe_for(scene, one.id, left_out), below) : take_over(scene, one);
        return layers_[count_++] = {one.id, Parts::pose_of(one.camera)};
    }

    std::array<Blend::Layer, 1 + most_ramps> layers_;
    std::size_t count_ = 0;
};

std::optional<Transition> transition_for(const SceneCamera& one, std::optional<double> seconds) {
    if (!seconds) return {};
    return Transition{*seconds, one.options.ease};
}

Status check_can_go_live(const SceneData& scene, EntityId camera) {
    const SceneCamera* one = scene.find(camera);
    if (!one) return scene.not_found(camera);
    return scene.can_go_live(*one) ? Status::ok : Status::different_view;
}

} // namespace

void SceneData::start_shot(std::uint32_t place) {
    sequence.place = place;
    const Shot& shot = sequence.shots[std::min(place, sequence.count - 1)];
    sequence.left = shot.blend + shot.hold;
    direct(Transition{shot.blend, shot.ease});
}

void SceneData::direct(std::optional<Transition> transition, const CameraOptions* leaving) {
    rest_zones(*this);
    base = by_priority(*this);
    SceneCamera* next = sequence.playing() ? find(sequence.playing()->camera) : nullptr;
    if (!next && !activated.empty()) next = find(activated.back());
    forced = next;
    ranked.clear();
    if (!forced) rank_zones(*this);
    if (forced && next->zone) ranked.push_back(next->id);
    if (!forced) next = find(ranked.empty() ? base : ranked.front());

    const SceneCamera* current = find(live);
    if (!current) live = {};
    if (!next) return;
    Cast cast(*this, *next);
    cast.layers()[0].transition =
        transition ? *transition : usual_transition(*this, *next, current ? &current->options : leaving);
    live = next->id;
    if (blend.is_on_top(cast.layers()) && (!transition || transition->seconds >= instant || blend.top() == 0)) return;
    const bool was_empty = blend.layers.empty();
    const bool cuts = !blend.start(cast.layers(), screen, wrap) || was_empty;
    take_screen();
    if (!cuts) return recompose();
    film.fresh = true;
    keeper = open_keeper;
    compose();
    show();
}

Status Scene::activate(EntityId camera, std::optional<double> blend) {
    if (const Status status = check_can_go_live(*data_, camera); status != Status::ok) return status;
    if (!usable_time(blend.value_or(0))) return Status::bad_time;
    std::erase(data_->activated, camera);
    data_->activated.push_back(camera);
    if (!shot()) data_->direct(transition_for(*data_->find(camera), blend));
    return Status::ok;
}

Status Scene::release(EntityId camera, std::optional<double> blend) {
    SceneCamera* one = data_->find(camera);
    if (!one) return data_->not_found(camera);
    if (!usable_time(blend.value_or(0))) return Status::bad_time;
    std::erase(data_->activated, camera);
    if (camera == data_->live && !shot()) data_->direct(transition_for(*one, blend));
    return Status::ok;
}

Status Scene::set_blend(EntityId from, EntityId to, std::optional<double> seconds, Ease ease) {
    for (const EntityId id : {from, to}) {
        if (!data_->find(id)) return data_->not_found(id);
    }
    if (!usable_time(seconds.value_or(0))) return Status::bad_time;
    const std::pair pair{member_key(from), member_key(to)};
    if (seconds) data_->pair_blends[pair] = {*seconds, ease};
    if (!seconds) data_->pair_blends.erase(pair);
    return Status::ok;
}

EntityId Scene::live() const { return data_->live; }
bool Scene::live_changed() const { return data_->live_changed; }
bool Scene::blending() const { return data_->blend.top() > 0; }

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
