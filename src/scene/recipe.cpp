#include "scene/recipe.hpp"

#include <leash/fields.hpp>

#include "scene/zone_shape.hpp"

namespace leash::detail {
namespace {

/// The keys that are looked for at each crossing.
struct Known {
    std::uint64_t all = Keys::all().bits;
    std::uint64_t shape = Keys{"bounds.rect"}.bits;
    std::uint64_t zoom = Keys{"lens.zoom"}.bits;
    std::uint64_t group_zoom = Keys{"group.zoom_range"}.bits;
    std::uint64_t lock = Keys{"scroll.lock"}.bits;
    std::uint64_t start = Keys{"follow.start"}.bits;
    std::uint64_t wrap = Keys{"world.wrap"}.bits;
};

const Known& known() {
    static const Known keys;
    return keys;
}

/// Keys that a zone puts back to their defaults: a group's zoom would override its own, and its lock has no use for
/// another camera's start.
std::uint64_t cleared_by(const CameraOptions& zone) {
    const std::uint64_t named = zone.changes.bits;
    return ((named & known().zoom ? known().group_zoom : 0) | (named & known().lock ? known().start : 0)) & ~named;
}

std::uint64_t decided_by(const CameraOptions& zone) {
    return zone.changes.bits | cleared_by(zone) | (zone.confine ? known().shape : 0);
}

const Rig& own_rig(const SceneCamera& one) { return one.zone ? one.zone->rig : one.camera.rig(); }

} // namespace

void rank_zones(SceneData& scene) {
    scene.ranked.clear();
    const SceneCamera* base = scene.find(scene.base);
    for (const EntityId id : scene.entered) {
        const CameraOptions& zone = scene.find(id)->options;
        if (zone.manual || (base && zone.rank() <= base->options.rank())) continue;
        const auto is_weaker = [&](EntityId other_id) {
            const CameraOptions& other = scene.find(other_id)->options;
            return other.rank() < zone.rank() || (other.rank() == zone.rank() && lies_inside(zone, other));
        };
        scene.ranked.insert(std::ranges::find_if(scene.ranked, is_weaker), id);
    }
}

Recipe recipe_for(const SceneData& scene, EntityId zone, std::span<const EntityId> left_out) {
    Recipe recipe;
    std::uint64_t left = known().all;
    for (const EntityId id : scene.ranked) {
        const std::uint64_t keys = decided_by(scene.find(id)->options);
        if ((id != zone && (keys & left) == 0) || std::ranges::count(left_out, id) > 0) continue;
        recipe.ids[recipe.count++] = id;
        left &= ~keys;
    }
    if (left != 0 && scene.base) recipe.ids[recipe.count++] = scene.base;
    return recipe;
}

std::uint64_t editions_of(const SceneData& scene, const Recipe& recipe) {
    std::uint64_t sum = 0;
    for (const EntityId id : recipe.all()) {
        const SceneCamera* one = scene.find(id);
        sum = scramble(
            sum + (!one ? 0 : 1 + std::uint64_t{one->zone ? one->zone->edition : Parts::plan_of(one->camera).edition}));
    }
    return sum;
}

void copy_settings(Keys keys, const Rig& from, const Lists& from_lists, Rig& to, Lists& to_lists) {
    for (const Field& field : fields()) {
        const bool wanted = (keys.bits & 1) != 0;
        keys.bits >>= 1;
        if (!wanted) continue;
        if (field.kind == FieldKind::attractors) {
            to_lists.attractors = from_lists.attractors;
        } else if (field.key == std::string_view("rail.points")) {
            to_lists.rail = from_lists.rail;
            to_lists.rail_lengths = from_lists.rail_lengths;
        } else {
            field.copy(from, to);
        }
    }
}

void cook(SceneData& scene, Run& run) {
    Camera& camera = scene.runner(run.camera)->camera;
    Rig& rig = Parts::rig_of(camera);
    Plan& plan = Parts::of(camera).plan;
    const auto take = [&](std::uint64_t bits, const Rig& from, const Lists& lists) {
        Keys keys;
        keys.bits = bits;
        copy_settings(keys, from, lists, rig, plan.lists);
    };
    bool first = true;
    bool confined = false;
    Vec2 wrap;
    for (std::uint32_t place = run.recipe.count; place-- > 0;) {
        const SceneCamera* one = scene.find(run.recipe.ids[place]);
        if (!one) continue;
        const CameraOptions& options = one->options;
        const std::uint64_t named = first ? known().all : options.changes.bits;
        take(named, own_rig(*one), one->zone ? one->zone->lists : Parts::plan_of(one->camera).lists);
        take(cleared_by(options), {}, {});
        if (std::exchange(first, false) || (one->id == run.zone && named & known().wrap)) wrap = rig.world.wrap;
        confined = one->zone && options.confine ? true : confined && (named & known().shape) == 0;
        if (!one->zone || !options.confine) continue;
        take(known().shape, {}, {});
        rig.bounds.polygon = options.outline;
        if (options.outline.empty()) rig.bounds.rect = options.zone;
    }
    // A whole rig that was copied from the base has its start, which is no place for a lock of its own.
    if (const SceneCamera* base = scene.find(scene.base)) {
        const Rig& usual = base->camera.rig();
        if (rig.follow.start == usual.follow.start && rig.scroll.lock != usual.scroll.lock) rig.follow.start.reset();
    }
    // Such bounds cannot wrap. The scene gives the camera the copy of its target that is nearest to them.
    rig.world.wrap = confined || has_doors(rig.bounds) || !rig.bounds.polygon.empty() ? Vec2{} : wrap;
    if (scene.screen.size != Vec2{}) rig.view = {scene.screen.size, scene.screen.y_up, rig.view.snap};
    plan_for(rig, plan);
    run.editions = editions_of(scene, run.recipe);
}

} // namespace leash::detail
