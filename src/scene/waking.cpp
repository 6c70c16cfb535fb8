#include "scene/waking.hpp"

#include "follow/scroll.hpp"
#include "scene/recipe.hpp"

namespace leash::detail {
namespace {

/// The zoom, or else the angle, that a recipe asks for: that of the first of its cameras that sets one.
double lens_order(const SceneData& scene, const Recipe& recipe, bool zoom) {
    static const std::array keys{Keys{"lens.angle_deg"}.bits, Keys{"lens.zoom"}.bits};
    double value = zoom ? 1 : 0;
    for (const EntityId id : recipe.all()) {
        const SceneCamera* one = scene.find(id);
        if (!one) continue;
        if (!one->zone) return zoom ? orders_of(one->camera).zoom : orders_of(one->camera).angle;
        const Zone& zone = *one->zone;
        const LensOrder& order = zoom ? zone.orders.zoom : zone.orders.angle;
        value = order.told.value_or(order.own.value_or(zoom ? zone.rig.lens.zoom : zone.rig.lens.angle));
        if (order.own || (one->options.changes.bits & keys[zoom]) != 0) break;
    }
    return value;
}

Orders orders_for(const SceneData& scene, const Run& run) {
    const SceneCamera* base = scene.find(scene.base);
    const SceneCamera* zone = scene.find(run.zone);
    const Orders usual = base ? orders_of(base->camera) : Orders{};
    const ZoneOrders own = zone && zone->zone ? zone->zone->orders : ZoneOrders{};
    return {lens_order(scene, run.recipe, true), lens_order(scene, run.recipe, false),
            own.lead != Vec2{} ? own.lead : usual.lead, usual.arena ? usual.arena : own.arena,
            usual.holds_room || own.holds_room};
}

/// Gives `to` the arena. It slides there in the time that is left of `from`'s own slide.
void pass_arena(const SceneCamera* from, const std::optional<Box>& arena, Camera& to) {
    if (orders_of(to).arena == arena) return;
    const double seconds = from ? from->state().follower.keeper.entering.left : 0;
    arena ? to.set_bounds(*arena, seconds) : to.clear_bounds(seconds);
}

void start_afresh(Camera& camera) {
    const Parts parts = Parts::of(camera);
    parts.state = {};
    parts.follower().start();
}

/// A camera with the same targets whose motion `one` can continue: `preferred`, the topmost in the blend, or the base.
const SceneCamera* find_donor(const SceneData& scene, const SceneCamera& one, const SceneCamera* preferred) {
    const auto suits = [&](const SceneCamera* other) {
        return other && other != &one && other->targets == one.targets && !other->camera.rig().follow.look_at &&
               other->state().follower.landing == Landing::none && other->state().follower.now.target.present;
    };
    if (one.camera.rig().follow.look_at || scene.cutting) return nullptr;
    if (suits(preferred)) return preferred;
    for (auto layer = scene.blend.layers.rbegin(); layer != scene.blend.layers.rend(); ++layer) {
        if (!layer->ramp && suits(scene.runner(layer->camera))) return scene.runner(layer->camera);
    }
    return suits(scene.find(scene.base)) ? scene.find(scene.base) : nullptr;
}

/// For each screen axis, infinity to keep the donor's position, or 0 to start from the live view. It is 0 on an axis
/// that the camera does not follow both ways, unless the donor did not either and the axis is not newly locked.
Vec2 freedom_from(const Camera& donor, const Camera& camera, bool has_line) {
    const auto freedom = [&](Scroll::Lock axis, double Sides::* less, double Sides::* more) {
        const auto follows = [&](const Camera& one) {
            return Parts::plan_of(one).slack.*less + Parts::plan_of(one).slack.*more != infinity;
        };
        const bool newly_locked = locks(camera.rig().scroll, axis) && (has_line || !locks(donor.rig().scroll, axis));
        return follows(camera) || (!follows(donor) && !newly_locked) ? infinity : 0;
    };
    return {freedom(Scroll::Lock::x, &Sides::left, &Sides::right), freedom(Scroll::Lock::y, &Sides::up, &Sides::down)};
}

/// Starts `one` from the donor's motion. A locked axis holds at `line`, or at the live view if there is none.
void go_on_from(const SceneData& scene, const SceneCamera& donor, const Orders& orders, std::optional<Vec2> line,
                SceneCamera& one) {
    const Parts parts = Parts::of(one.camera);
    const Rig& rig = parts.rig;
    const Rig& old = donor.camera.rig();
    FollowerState& state = parts.state.follower;
    state = donor.state().follower;
    if (rig.world.wrap != scene.wrap && one.zone)
        warp(state, laps(state.now.target.leader, one.options.zone->middle(), scene.wrap));
    write_orders(orders, one.camera);

    const Orders was = orders_of(donor.camera);
    const Orders now = orders_of(one.camera);
    Waking how{.same_arena = now.arena == was.arena,
               .same_lens =
                   now.zoom == was.zoom && now.angle == was.angle && rig.group.zoom_range == old.group.zoom_range};
    if (rig.scroll.lock != old.scroll.lock || rig.scroll.one_way != old.scroll.one_way ||
        rig.scroll.speed != old.scroll.speed || rig.follow.start != old.follow.start) {
        Pose view = scene.pose;
        warp(view, laps(view.centre, state.pose.centre, scene.wrap));
        // A cutscene's view, or one that does not show the target, is no place to start from.
        if (scene.forced || !box_of(view, scene.screen.size).contains(state.now.target.leader)) view = state.pose;
        how.rest = cut_goal(rig.scroll, state.now.lens.axes, view.centre, line.value_or(view.centre));
        how.freedom = freedom_from(donor.camera, one.camera, line.has_value());
    }
    parts.follower().wake(how);
    one.done = donor.done;
}

/// Cuts the camera to where its targets are at this moment. This is for when there is no donor.
void land(SceneData& scene, const Orders& orders, SceneCamera& one) {
    const Parts parts = Parts::of(one.camera);
    start_afresh(one.camera);
    write_orders(orders, one.camera);
    parts.follower().wake({});
    const std::span<Entity> targets = scene.gather(one.targets);
    const bool can_land = !targets.empty() || parts.rig.follow.look_at;
    if (scene.started && can_land) parts.state.follower.landing = Landing::cut;
    one.done = -1;
    if (!can_land || (scene.share < 0 && (scene.cutting || !scene.started))) return;
    const Vec2 shift = scene.whereabouts(one) - scene.audiences[one.zone->audience].way_for(one.options).to;
    for (Entity& target : targets) {
        if (scene.share >= 0)
            target.position += parts.rig.world.wrap == Vec2{} ? shift : shift + laps(shift, {}, scene.wrap);
    }
    parts.advance(targets, {});
    one.done = scene.share;
}

/// Moves a run from the zone's camera to a spare, so that it keeps running while it blends out. If no spare is free,
/// its layers freeze at their last pose and this returns null.
const SceneCamera* hand_to_spare(SceneData& scene, Run& run) {
    const SceneCamera& one = *scene.find(run.camera);
    const auto spare = std::ranges::find_if(
        scene.spares, [&](const SceneCamera& it) { return !std::ranges::contains(scene.runs, it.id, &Run::camera); });
    run.camera = spare == scene.spares.end() ? EntityId{} : spare->id;
    for (Blend::Layer& layer : scene.blend.layers) {
        if (layer.camera == one.id) layer.camera = run.camera;
    }
    if (!run.camera) {
        std::erase_if(scene.runs, [](const Run& it) { return !it.camera; });
        return nullptr;
    }
    const Parts parts = Parts::of(spare->camera);
    parts.plan = Parts::plan_of(one.camera);
    copy_settings(Keys::all(), one.camera.rig(), parts.plan.lists, Parts::rig_of(spare->camera), parts.plan.lists);
    parts.state = one.state();
    spare->targets = one.targets;
    spare->done = one.done;
    return &*spare;
}

void notice_lens(double now, double left, bool by_rig, LensOrder& order) {
    if (by_rig) order = {};
    if (now != left && !by_rig) order = {now, {}};
}

/// An arena, a lead or a room hold that is given to the live zone applies to the scene, so it goes to the base camera.
void notice_orders(SceneData& scene, SceneCamera& one, const Orders& now) {
    Zone& zone = *one.zone;
    SceneCamera* base = scene.find(scene.base);
    const Orders usual = base ? orders_of(base->camera) : Orders{};
    const bool live = base && one.id == scene.live;
    if (now.lead != zone.left.lead) {
        if (live) base->camera.set_lead(now.lead);
        zone.orders.lead = live || now.lead == usual.lead ? Vec2{} : now.lead;
    }
    if (now.holds_room != zone.left.holds_room) {
        if (live) base->camera.hold_room(now.holds_room);
        zone.orders.holds_room = !live && now.holds_room && !usual.holds_room;
    }
    if (now.arena == zone.left.arena) return;
    const bool gives = live || (base && one.id == scene.arena_giver);
    if (gives) pass_arena(&one, now.arena, base->camera);
    if (gives) scene.arena_giver = now.arena ? one.id : EntityId{};
    zone.orders.arena = gives || now.arena == usual.arena ? std::nullopt : now.arena;
}

/// Gives a zone that is awake the edits and commands that it has missed.
void refresh(SceneData& scene, Run& run, bool on_top) {
    SceneCamera& one = *scene.runner(run.camera);
    const bool edited = run.editions != editions_of(scene, run.recipe);
    if (edited) cook(scene, run, &one.state().follower);
    const Orders old = orders_of(one.camera);
    Orders orders = orders_for(scene, run);
    const std::optional<Box> arena = std::exchange(orders.arena, old.arena);
    // A zone that is blending out keeps its zoom and angle, whatever has happened to the zones that set them.
    if (!edited && !on_top) orders.zoom = old.zoom, orders.angle = old.angle;
    write_orders(orders, one.camera);
    if (edited || orders_of(one.camera) != old) Parts::of(one.camera).change(Change::eased);
    pass_arena(scene.find(scene.base), arena, one.camera);
    if (one.zone) one.zone->left = orders_of(one.camera);
}

} // namespace

void make_zone(SceneData& scene, SceneCamera& one) {
    const Plan& plan = Parts::plan_of(one.camera);
    Zone& zone = one.zone.emplace(Zone{.rig = {}, .lists = {}, .taken_edition = plan.edition});
    copy_settings(Keys::all(), one.camera.rig(), plan.lists, zone.rig, zone.lists);
    zone.left = orders_of(one.camera);
    if (std::ranges::contains(scene.blend.layers, one.id, &Blend::Layer::camera)) {
        scene.runs.push_back({one.id, one.id, {1, {one.id}}});
    } else if (one.state().follower.landing != Landing::first) {
        put_to_sleep(scene, one);
    }
}

void unmake_zone(SceneData& scene, SceneCamera& one) {
    notice(scene, one);
    scene.enter(one, false);
    copy_settings(Keys::all(), one.zone->rig, one.zone->lists, Parts::rig_of(one.camera),
                  Parts::of(one.camera).plan.lists);
    plan_for(one.camera.rig(), Parts::of(one.camera).plan);
    Parts::of(one.camera).change(Change::eased);
    std::erase_if(scene.runs, [&](const Run& run) { return run.camera == one.id; });
    --scene.audiences[one.zone->audience].zones;
    one.zone.reset();
}

void notice(SceneData& scene, SceneCamera& one) {
    if (!one.zone) return;
    Zone& zone = *one.zone;
    const Plan& plan = Parts::plan_of(one.camera);
    const Lens& lens = one.camera.rig().lens;
    const Orders now = orders_of(one.camera);
    const bool edited = std::exchange(zone.taken_edition, plan.edition) != plan.edition;
    if (!edited && now == zone.left) return;

    // `set_rig` also changes the requested zoom and angle, which must not be mistaken for a command.
    if (!edited || now.zoom != lens.zoom || lens.zoom != zone.rig.lens.zoom)
        notice_lens(now.zoom, zone.left.zoom, edited && lens.zoom != zone.rig.lens.zoom, zone.orders.zoom);
    if (!edited || now.angle != lens.angle || lens.angle != zone.rig.lens.angle)
        notice_lens(now.angle, zone.left.angle, edited && lens.angle != zone.rig.lens.angle, zone.orders.angle);
    notice_orders(scene, one, now);
    zone.left = now;
    if (!edited) return;
    copy_settings(Keys::all(), one.camera.rig(), plan.lists, zone.rig, zone.lists);
    ++zone.edition;
}

void wake(SceneData& scene, SceneCamera& zone, const Recipe& recipe, const SceneCamera* below) {
    for (const EntityId id : recipe.all()) notice(scene, *scene.find(id));
    const auto running = std::ranges::find(scene.runs, zone.id, &Run::camera);
    const bool was_awake = running != scene.runs.end();
    if (was_awake && running->recipe == recipe) return refresh(scene, *running, true);
    if (was_awake) below = hand_to_spare(scene, *running);

    Run& run = scene.runs.emplace_back(Run{zone.id, zone.id, recipe});
    cook(scene, run);
    scene.share_main_zoom(zone);
    CameraState& state = Parts::of(zone.camera).state;
    const ShakeState own = state.shake;
    if (const SceneCamera* donor = find_donor(scene, zone, below)) {
        go_on_from(scene, *donor, orders_for(scene, run), zone.camera.rig().follow.start, zone);
    } else {
        land(scene, orders_for(scene, run), zone);
    }
    const SceneCamera* live = scene.find(scene.live);
    state.shake = live && !was_awake ? live->state().shake : own;
    if (live && !was_awake) {
        zone.camera.add_trauma(own.now.trauma);
        zone.camera.kick(own.now.kick);
    }
    state.warped = {};
    state.film.fresh = true;
    retouch(zone.camera.rig().view, state.film, state.follower.pose, state.follower.keeper.choice);
    zone.zone->left = orders_of(zone.camera);
}

void take_over(SceneData& scene, SceneCamera& base) {
    const Rig& rig = base.camera.rig();
    const SceneCamera* live = scene.find(scene.live);
    const bool scrolls = rig.scroll.speed != Vec2{} || rig.scroll.one_way != Scroll::Way::none || rig.rail.speed != 0;
    if (!scrolls || !live || !live->zone) return;
    if (std::ranges::contains(scene.blend.layers, base.id, &Blend::Layer::camera)) return;
    if (const SceneCamera* donor = find_donor(scene, base, live))
        go_on_from(scene, *donor, orders_of(base.camera), base.state().follower.now.goal, base);
}

void put_to_sleep(SceneData& scene, SceneCamera& one) {
    Zone& zone = *one.zone;
    const Parts parts = Parts::of(one.camera);
    const std::optional<Box> given = one.id == scene.arena_giver ? zone.left.arena : std::nullopt;
    copy_settings(Keys::all(), zone.rig, zone.lists, Parts::rig_of(one.camera), parts.plan.lists);
    plan_for(parts.rig, parts.plan);
    start_afresh(one.camera);
    ZoneOrders& own = zone.orders;
    if (!zone.inside) own.zoom.told = own.angle.told = std::nullopt;
    write_orders({own.zoom.own.value_or(zone.rig.lens.zoom), own.angle.own.value_or(zone.rig.lens.angle), own.lead,
                  given ? given : own.arena, own.holds_room},
                 one.camera);
    zone.left = orders_of(one.camera);
}

void rest_zones(SceneData& scene) {
    std::erase_if(scene.runs, [&](const Run& run) {
        if (std::ranges::contains(scene.blend.layers, run.camera, &Blend::Layer::camera)) return false;
        SceneCamera* one = scene.find(run.camera);
        if (!one) return true;
        if (scene.forced && one->zone->inside) return false;
        notice(scene, *one);
        put_to_sleep(scene, *one);
        return true;
    });
}

void refresh_zones(SceneData& scene) {
    if (SceneCamera* giver = scene.find(scene.arena_giver)) notice(scene, *giver);
    for (const Run& run : scene.runs) {
        for (const EntityId id : run.recipe.all()) {
            if (SceneCamera* one = scene.find(id)) notice(scene, *one);
        }
    }
    for (Run& run : scene.runs) refresh(scene, run, scene.blend.is_on_top(run.camera));
}

} // namespace leash::detail
