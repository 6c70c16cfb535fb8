#include "scene/recipe.hpp"

#include <leash/fields.hpp>

#include "geometry/room_index.hpp"
#include "scene/zone_shape.hpp"

#include <bit>

namespace leash::detail {
namespace {

/// Key masks that every zone crossing needs, looked up by name only once.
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

/// The keys that a zone resets to their defaults. An inherited `group.zoom_range` would override the zone's zoom, and
/// an inherited `follow.start` would be the wrong place for its `scroll.lock`.
std::uint64_t cleared_by(const CameraOptions& zone) {
    const std::uint64_t named = zone.changes.bits;
    return ((named & known().zoom ? known().group_zoom : 0) | (named & known().lock ? known().start : 0)) & ~named;
}

std::uint64_t decided_by(const CameraOptions& zone) {
    return zone.changes.bits | cleared_by(zone) | (zone.confine ? known().shape : 0);
}

const Rig& own_rig(const SceneCamera& one) { return one.zone ? one.zone->rig : one.camera.rig(); }

/// The box around the part of the level that a zone is in.
Box level_around(const Rig& rig, const Box& zone) {
    const Bounds& bounds = rig.bounds;
    if (!bounds.polygon.empty()) return bounds.polygon.box();
    std::optional<Box> level = bounds.rect;
    if (const RoomIndex* index = bounds.rooms.index()) {
        index->each_touching(zone, [&](const Room& room, std::size_t) {
            if (room.box.overlaps(zone)) level = hull(level.value_or(room.box), room.box);
        });
    }
    return opened(level.value_or(everywhere), rig.world.wrap);
}

/// The part of a zone that is in the level. If a view centred on that part would show outside the level, the box is
/// extended away from the level's edge.
Box box_in_level(const Box& zone, const Box& level, Vec2 half_view) {
    Box box = has_area(common(zone, level)) ? common(zone, level) : zone;
    const Vec2 middle = clamp(box.middle(), middles_inside(level, half_view));
    const Box view = common(Box::around(middle, half_view), level);
    if (!level.overlaps(zone)) return box;
    if (middle.x != box.middle().x && box.size().x < view.size().x) box.left = view.left, box.right = view.right;
    if (middle.y != box.middle().y && box.size().y < view.size().y) box.top = view.top, box.bottom = view.bottom;
    return box;
}

/// True if the camera's view is near the zone, or its bounds are, so that it is on its way there.
bool is_near(const Box& zone, const FollowerState& state, Vec2 size, Vec2 wrap) {
    const Box near = zone.grown(length(size) / state.pose.zoom);
    const Vec2 middle = state.pose.centre + laps(state.pose.centre, zone.middle(), wrap);
    return near.contains(middle) || hull(near, state.keeper.choice.box) == near;
}

void confine(const CameraOptions& zone, double main_zoom, Rig& rig) {
    const Box level = level_around(rig, *zone.zone);
    const double zoom = rig.bounds.fit == Bounds::Fit::centre  ? rig.lens.zoom
                        : rig.bounds.fit == Bounds::Fit::limit ? std::max(rig.lens.zoom, main_zoom)
                                                               : max_zoom;
    const Vec2 half = Optics{Axes::at(rig.lens.angle, rig.view.y_up), zoom}.shape(rig.view.size).half_extent();
    rig.bounds.rooms = {};
    rig.bounds.grid.reset();
    rig.bounds.polygon = zone.outline;
    rig.bounds.rect = zone.outline.empty() ? std::optional(box_in_level(*zone.zone, level, half)) : std::nullopt;
}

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
        if ((id != zone && (keys & left) == 0) || std::ranges::contains(left_out, id)) continue;
        recipe.ids[recipe.count++] = id;
        left &= ~keys;
    }
    // Unless a zone gives a shape of bounds, the base camera is needed: a lock area is clipped to the level's bounds.
    const bool whole = std::ranges::any_of(
        recipe.all(), [&](EntityId id) { return (scene.find(id)->options.changes.bits & known().shape) != 0; });
    if ((left != 0 || !whole) && scene.base) recipe.ids[recipe.count++] = scene.base;
    return recipe;
}

std::uint64_t editions_of(const SceneData& scene, const Recipe& recipe) {
    auto sum = std::bit_cast<std::uint64_t>(scene.screen.size.x + pi * scene.screen.size.y);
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

namespace {

/// What `lay_settings` learns from a recipe, besides the settings themselves.
struct Layered {
    const SceneCamera* confiner = nullptr;
    bool names_start = false;
    Vec2 wrap{};
};

/// Lays the settings of the recipe's cameras over each other.
Layered lay_settings(SceneData& scene, const Run& run, Rig& rig, Plan& plan) {
    const auto take = [&](std::uint64_t bits, const Rig& from, const Lists& lists) {
        Keys keys;
        keys.bits = bits;
        copy_settings(keys, from, lists, rig, plan.lists);
    };
    Layered laid;
    bool first = true;
    for (std::uint32_t place = run.recipe.count; place-- > 0;) {
        const SceneCamera* one = scene.find(run.recipe.ids[place]);
        if (!one) continue;
        const CameraOptions& options = one->options;
        const std::uint64_t named = first ? known().all : options.changes.bits;
        take(named, own_rig(*one), one->zone ? one->zone->lists : Parts::plan_of(one->camera).lists);
        take(cleared_by(options), {}, {});
        if (std::exchange(first, false) || (one->id == run.zone && named & known().wrap)) laid.wrap = rig.world.wrap;
        if (named & known().start) laid.names_start = named != known().all;
        if (named & known().shape) laid.confiner = nullptr;
        if (one->zone && options.confine) laid.confiner = one;
    }
    return laid;
}

} // namespace

void cook(SceneData& scene, Run& run, const FollowerState* state) {
    Camera& camera = scene.runner(run.camera)->camera;
    Rig& rig = Parts::rig_of(camera);
    Plan& plan = Parts::of(camera).plan;
    const SceneCamera* base = scene.find(scene.base);
    const auto [confiner, names_start, wrap] = lay_settings(scene, run, rig, plan);
    // A zone that copies the base's whole rig copies `follow.start` too. The zone's own lock must not hold there.
    const bool own_start = names_start || !base || rig.follow.start != base->camera.rig().follow.start;
    if (!own_start && rig.scroll.lock != base->camera.rig().scroll.lock) rig.follow.start.reset();
    if (scene.screen.size != Vec2{}) rig.view = {scene.screen.size, scene.screen.y_up, rig.view.snap};

    rig.world.wrap = wrap;
    const bool strayed = confiner && state && !is_near(*confiner->options.zone, *state, rig.view.size, wrap);
    if (confiner && !strayed) confine(confiner->options, own_rig(*scene.find(scene.added.front())).lens.zoom, rig);
    // These bounds cannot wrap. Instead, the scene gives the camera the nearest wrapped copy of its target.
    if (confiner || has_doors(rig.bounds) || !rig.bounds.polygon.empty()) rig.world.wrap = {};
    plan_for(rig, plan);
    plan.confines = confiner;
    plan.holds_line = own_start && rig.follow.start && rig.scroll.lock != Scroll::Lock::none;
    plan.classic = plan.classic && !plan.holds_line;
    // A warp may still bring the view to the zone, so 0 forces the rig to be built again.
    run.editions = strayed ? 0 : editions_of(scene, run.recipe);
}

} // namespace leash::detail
