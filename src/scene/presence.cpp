#include "region/slide.hpp"
#include "scene/scene_data.hpp"
#include "scene/zone_shape.hpp"

// Tracks which zones hold their targets. Only zones that a target is in or near are tested.

namespace leash::detail {
namespace {

double crossing_after(const SceneData& scene, const SceneCamera& one, double after) {
    const Zone& zone = *one.zone;
    const Audience::Way& way = scene.audiences[zone.audience].way_for(one.options);
    const Vec2 lap = laps(way.to, one.options.zone->middle(), scene.wrap);
    // A lock area has no margin, since a target in the margin would be off screen.
    const double margin = one.options.confine ? 0 : one.options.margin / zone.rig.lens.zoom;
    return next_crossing(one.options, zone.inside, margin, way.from + lap, way.to + lap, after);
}

/// Sets the audience's path for a new step. Returns false if none of its targets exists.
bool move_on(SceneData& scene, Audience& audience, bool jumped) {
    const std::span<const Entity> targets = scene.gather(audience.targets);
    if (targets.empty()) return audience.watched = false;
    const Entity& leader = *std::ranges::max_element(targets, {}, &Entity::weight);
    Box box = leader.box();
    for (const Entity& target : targets) {
        if (target.weight > 0) box = hull(box, target.box().moved(laps(target.middle(), box.middle(), scene.wrap)));
    }
    const bool goes_on = std::exchange(audience.watched, true) && !jumped;
    const auto go = [&](Audience::Way& way, Vec2 to) {
        way = {goes_on ? way.to + laps(way.to, to, scene.wrap) : to, to};
    };
    go(audience.middle, box.middle());
    go(audience.leader, leader.middle());
    return true;
}

} // namespace

void SceneData::watch_zones(bool jumped) {
    index.refresh([&](std::vector<ZoneIndex::Entry>& entries) {
        for (const SceneCamera& one : cameras) {
            if (one.zone) entries.push_back({*one.options.zone, one.id});
        }
    });
    crossings.clear();
    for (std::size_t place = 0; place < audiences.size(); ++place) {
        Audience& audience = audiences[place];
        if (audience.zones == 0 || !move_on(*this, audience, jumped)) continue;
        const auto watch = [&](EntityId id, bool inside) {
            const SceneCamera* one = find(id);
            if (!one || !one->zone || one->zone->audience != place || one->zone->inside != inside) return;
            const double when = crossing_after(*this, *one, -1);
            // A crossing at the very end of the step waits for the next step, which knows where the target goes next.
            if (when < 1 - 1e-9 && !std::ranges::contains(crossings, id, &Crossing::zone))
                crossings.push_back({id, when});
        };
        for (const EntityId id : entered) watch(id, true);
        Box swept = Box::at(audience.middle.to, {});
        for (const Vec2 point : {audience.middle.from, audience.leader.from, audience.leader.to})
            swept = hull(swept, Box::at(point, {}));
        index.each_near(swept, wrap, [&](EntityId id) { watch(id, false); });
    }
    // Sort by id, so that zones entered at the same moment are not ordered by the layout of the tree.
    std::ranges::sort(crossings, {}, [](const Crossing& crossing) { return crossing.zone.index; });
}

void SceneData::cross_zones() {
    for (Crossing& crossing : crossings) {
        SceneCamera& one = *find(crossing.zone);
        if (crossing.share > share) continue;
        enter(one, !one.zone->inside);
        // A zone that changes `world.wrap` can put the target out of itself, and so on without end.
        crossing.share = ++crossing.count < 64 ? crossing_after(*this, one, share) : infinity;
    }
}

void SceneData::enter(SceneCamera& one, bool inside) {
    if (inside == std::exchange(one.zone->inside, inside)) return;
    if (inside) return entered.push_back(one.id);
    std::erase(entered, one.id);
    one.zone->orders.zoom.told = one.zone->orders.angle.told = std::nullopt;
}

Vec2 SceneData::whereabouts(const SceneCamera& one) const {
    const Audience::Way& way = audiences[one.zone->audience].way_for(one.options);
    const Vec2 point = mix(way.from, way.to, share < 0 ? 1 : share);
    return point + laps(point, one.options.zone->middle(), wrap);
}

double SceneData::say_of(const SceneCamera& one) const {
    return eased(one.options.ease, depth_in(one.options, whereabouts(one), screen.y_up));
}

/// Each ramp layer includes the changes of the layers under it. So for two zones with says a > b, the view must be a -
/// b of the first layer and b of the second. Each zone's changes then show in proportion to its own say.
void SceneData::weigh_ramps(std::span<Blend::Layer> layers, bool hidden) const {
    double above = 0;
    for (std::size_t place = layers.size(); place-- > 0;) {
        Blend::Layer* layer = &layers[place];
        const SceneCamera* zone = find(layer->ramp);
        if (!layer->ramp) above = 0;
        if (!zone || !zone->zone) continue;
        const double own = say_of(*zone);
        const double old = std::exchange(layer->say, own == 1 ? 1 : own > above ? (own - above) / (1 - above) : 0);
        if (const double leap = old - layer->say; hidden && std::abs(leap) > 1e-9)
            restart(layer->leap, layer->leap.offset + leap, zone->options.blend);
        above = mix(above, 1, layer->share());
    }
}

bool SceneData::ramps_have_crossed() const {
    if (blend.layers.size() - blend.top() < 3) return false;
    const Blend::Layer& timed = blend.layers[blend.top()];
    if (blend.top() > 0 && timed.age < timed.transition.seconds - instant) return false;
    double below = 1;
    for (const Blend::Layer& layer : std::span(blend.layers).subspan(blend.top() + 1)) {
        const SceneCamera* zone = find(layer.ramp);
        const double say = zone && zone->zone ? say_of(*zone) : below;
        // The margin stops the order from flickering when the target stands where two says are equal.
        if (say > below + 0.01) return true;
        below = say;
    }
    return false;
}

} // namespace leash::detail
