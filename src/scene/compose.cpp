#include "geometry/plane.hpp"
#include "region/coverage.hpp"
#include "region/route.hpp"
#include "scene/scene_data.hpp"

#include <utility>

// Combines the poses of the cameras in a blend into the scene's pose. If all of them show the target, a keeper holds
// the target on screen and the view inside the polygon. If not, the view takes a route round the level's corners.

namespace leash::detail {
namespace {

const RegionChoice& choice_of(const SceneCamera& one) {
    const CameraState& state = one.state();
    return state.follower.change == Change::none ? state.follower.keeper.choice : state.film.choice;
}

bool same_box(const RegionChoice& a, const RegionChoice& b) { return a.box == b.box && a.bridge == b.bridge; }

/// The px from the live camera's target to the middle of a layer's view, if that layer's camera had no bounds. It is
/// absent for a camera that looks at something else.
std::optional<Vec2> open_away(SceneData& scene, const SceneCamera& live, const Blend::Layer& layer) {
    SceneCamera* one = scene.runner(layer.camera);
    if (!one || one->targets != live.targets || one->camera.rig().follow.look_at != live.camera.rig().follow.look_at)
        return {};
    return Parts::of(one->camera).follower().wish().away;
}

/// The keeper's input: the blended pose, with the live camera's target to be no farther from the centre than some layer
/// has it. For an outgoing layer that the target has walked away from, any distance due only to its bounds is ignored.
Wish wish_for(SceneData& scene, const SceneCamera& live, const Pose& blended) {
    Wish wish{blended.centre, blended.centre, blended.angle, blended.axes, blended.zoom};
    const TargetState& target = live.state().follower.now.target;
    if (!target.present) return wish;
    wish.target = target.leader + laps(target.leader, blended.centre, scene.wrap);
    wish.half_life = live.camera.rig().smoothing.half_life;
    for (std::size_t place = 0; place < scene.blend.layers.size(); ++place) {
        const Blend::Layer& layer = scene.blend.layers[place];
        const Vec2 away = layer.pose.centre - target.leader;
        Vec2 px = abs(Optics{layer.pose.axes, layer.pose.zoom}.to_px(away + laps(away, {}, scene.wrap)));
        if (place < scene.blend.top() && !layer.left_behind) px = min(px, open_away(scene, live, layer).value_or(px));
        wish.away = max(wish.away, px);
    }
    return wish;
}

/// Marks the outgoing layers whose target has leapt far away. True if there is a new one.
bool leave_behind(SceneData& scene, const SceneCamera& live) {
    bool any = false;
    for (Blend::Layer& layer : std::span(scene.blend.layers).first(scene.blend.top())) {
        if (layer.left_behind) continue;
        layer.left_behind = larger(open_away(scene, live, layer).value_or(Vec2{}) - scene.screen.size) > 0;
        any |= layer.left_behind;
    }
    return any;
}

/// The limit is a little over half the screen, since a sliding camera may have the target just past the edge.
bool all_show_target(const SceneData& scene, const Wish& wish) {
    return wish.target && larger(wish.away - scene.screen.size * 0.53) <= 0;
}

Pose blended_pose(SceneData& scene) {
    for (Blend::Layer& layer : scene.blend.layers) {
        if (const SceneCamera* one = scene.runner(layer.camera)) layer.pose = Parts::pose_of(one->camera);
    }
    return scene.blend.compose(scene.screen, scene.wrap, scene.blend.layers.size());
}

void hide_any_leap(Keeper& keeper, const Pose& before, const Wish& wish) {
    const Pose now = keeper.show(wish);
    const double px = length(now.centre - before.centre) * before.zoom + std::abs(now.zoom / before.zoom - 1) * 1e3;
    if (px > 1e-6) keeper.hide(before, wish);
}

/// True if the blend must be kept inside `level`'s region: its cameras share a polygon, or the path between the level's
/// bounds and a zone's own bounds would show outside the level. `together` is `all_show_target`.
bool needs_enclosing(const SceneData& scene, const SceneCamera& level, const Pose& blended, bool together) {
    const Bounds& bounds = level.camera.rig().bounds;
    const Region region(bounds, choice_of(level));
    if (!has_corners(bounds) || choice_of(level).arena || scene.blend.layers.size() < 2) return false;
    const auto outside = [&](const Pose& pose) {
        return share_outside(bounds, shape_of(pose, scene.screen.size), pose.centre);
    };
    bool shared = region.outline && together;
    bool confined = false;
    for (const Blend::Layer& layer : scene.blend.layers) {
        const SceneCamera* one = scene.runner(layer.camera);
        if (!one || (!together && one->camera.rig().follow.look_at)) return false;
        if (has_corners(one->camera.rig().bounds)) {
            const Region own(one->camera.rig().bounds, choice_of(*one));
            shared = shared && own.outline && own.box == region.box && layer.pose.entering == 0;
        } else {
            if (outside(layer.pose) > 1e-6) return false;
            confined = true;
        }
    }
    const bool under_way = !scene.keeper.choice.arena;
    return shared ||
           (confined && (outside(blended) > (under_way ? 1e-6 : 0.01) || (under_way && sliding(scene.keeper))));
}

/// Starts braking any of the lowest `count` layers that is on a route, and returns the pose where they will stop.
Pose where_it_stops(SceneData& scene, std::size_t count) {
    const std::span layers(scene.blend.layers.data() + 1, count - 1);
    std::array<double, Blend::capacity> ages{};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        ages[i] = layers[i].age;
        if (layers[i].route.count > 0 && !layers[i].braked) layers[i].braked = layers[i].age;
        if (layers[i].braked) layers[i].age += Blend::braking_time;
    }
    const Pose pose = scene.blend.compose(scene.screen, scene.wrap, count);
    for (std::size_t i = 0; i < layers.size(); ++i) layers[i].age = ages[i];
    return pose;
}

/// The cameras under a layer are heading for its view anyway, each by a route of its own.
bool are_coming(const SceneData& scene, std::size_t place) {
    const Pose& end = scene.blend.layers[place].pose;
    return std::ranges::all_of(std::span(scene.blend.layers).first(place), [&](const Blend::Layer& layer) {
        const SceneCamera* one = scene.runner(layer.camera);
        if (!one) return false;
        const Motion& now = one->state().follower.now;
        return now.target.present && choice_of(*one).box.contains(now.target.leader) &&
               box_of(end, scene.screen.size * 2).contains(now.goal);
    });
}

/// Finds a route for each new timed layer, through its camera's level or, if that has no corners, a lower layer's.
void find_routes(SceneData& scene) {
    const Bounds* level = nullptr;
    for (std::size_t place = 0; place < scene.blend.layers.size(); ++place) {
        Blend::Layer& layer = scene.blend.layers[place];
        const SceneCamera* one = scene.runner(layer.camera);
        if (one && has_corners(one->camera.rig().bounds)) level = &one->camera.rig().bounds;
        if (place == 0 || layer.ramp || layer.age > 0 || !level || are_coming(scene, place)) continue;
        const Pose below = where_it_stops(scene, place);
        // The wider of the two views is tried first, since a route that fits it fits throughout the blend.
        for (const double zoom : {std::min(below.zoom, layer.pose.zoom), std::max(below.zoom, layer.pose.zoom)}) {
            layer.route = find_route(*level, Optics{layer.pose.axes, zoom}.shape(scene.screen.size), below.centre,
                                     layer.pose.centre);
            if (layer.route.count > 0 || below.zoom == layer.pose.zoom) break;
        }
    }
}

} // namespace

const SceneCamera* SceneData::level_camera() const {
    const SceneCamera* top = find(live);
    if (!top || blend.layers.size() < 2 || has_corners(top->camera.rig().bounds) || choice_of(*top).arena) return top;
    for (std::size_t place = blend.layers.size(); place-- > 0;) {
        const SceneCamera* one = runner(blend.layers[place].camera);
        if (one && one->targets == top->targets && has_corners(one->camera.rig().bounds)) return one;
    }
    // In a blend between two lock areas, no layer has the level's bounds, so use the base camera's.
    const SceneCamera* usual = Parts::plan_of(top->camera).confines ? find(base) : nullptr;
    return usual && usual->targets == top->targets && has_corners(usual->camera.rig().bounds) ? usual : top;
}

void SceneData::keep_region() {
    // A change of room waits for `review_blend`, which slides. The same room is copied, as its index may have changed.
    const RegionChoice& now = choice_of(*level_camera());
    if (!keeper.choice.arena && (same_box(now, keeper.choice) || now.arena)) keeper.choice = now;
}

void SceneData::compose() {
    if (blend.layers.empty()) return;
    pose = blended_pose(*this);
    const SceneCamera* one = find(live);
    if (one) choice = choice_of(*level_camera());
    // A warp may still follow a new rig. Until the next update the keeper has the old walls, so keep its correction.
    if (one && in_transit() && one->state().follower.change != Change::none) {
        pose.centre += correction;
        return;
    }
    correction = {};
    if (one && in_transit()) {
        keep_region();
        const Pose kept = Keeper(level_camera()->camera.rig(), keeper).show(wish_for(*this, *one, pose));
        correction = kept.centre - std::exchange(pose.centre, kept.centre);
        pose.zoom = kept.zoom;
        carry_fence(pose, screen.size);
    }
}

void SceneData::recompose() {
    const SceneCamera* one = find(live);
    if (!one || !started) return compose();
    // Hide only a jump in the keeper's correction. A camera's own jump is either hidden by that camera or intended.
    Pose before = pose;
    const Pose blended = blended_pose(*this);
    before.centre = blended.centre + correction;
    before.zoom = blended.zoom * (keeper.log_zoom.offset == 0 ? 1 : portable_exp(keeper.log_zoom.offset));
    keep_region();
    Keeper keeping(level_camera()->camera.rig(), keeper);
    const Wish wish = wish_for(*this, *one, blended);
    hide_any_leap(keeping, before, wish);
    compose();
}

void SceneData::resume() {
    take_screen();
    pose.axes = Axes::at(pose.angle, screen.y_up);
    const SceneCamera* one = find(live);
    if (one && !blend.layers.empty()) {
        const Wish wish = wish_for(*this, *one, blended_pose(*this));
        keep_region();
        Keeper keeping(level_camera()->camera.rig(), keeper);
        if (in_transit()) hide_any_leap(keeping, pose, wish);
    }
    compose();
    // If the live camera no longer exists, this blends away from its saved view.
    direct();
}

void SceneData::review_blend(Vec2 velocity) {
    const SceneCamera* one = find(live);
    if (!one) return;
    if (leave_behind(*this, *one)) recompose();
    const Pose blended = blended_pose(*this);
    const Wish wish = wish_for(*this, *one, blended);
    const SceneCamera& level = *level_camera();
    const bool together = all_show_target(*this, wish);

    Keeper keeping(level.camera.rig(), keeper);
    const auto unmoved = [&](std::optional<Vec2>) { return wish; };
    // Do not confine the blend to a room that the target is about to leave, or the target would go off screen.
    const bool stays = !wish.target || !has_doors(level.camera.rig().bounds) ||
                       choice_of(level).box.contains(*wish.target + velocity * short_piece);
    const bool enclosed = stays && needs_enclosing(*this, level, blended, together);
    if (!together && !enclosed) find_routes(*this);
    const RegionChoice& wanted = enclosed ? choice_of(level) : open_keeper.choice;
    if (enclosed == keeper.choice.arena.has_value() || (enclosed && !same_box(wanted, keeper.choice))) {
        const Pose before = keeping.show(wish);
        keeping.take(wanted, wish);
        keeping.hide(before, wish);
    }
    if (keeping.needs_review(wish.optics.axes)) keeping.review(wish, velocity, unmoved);
}

} // namespace leash::detail
