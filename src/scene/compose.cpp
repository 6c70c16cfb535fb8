#include "geometry/plane.hpp"
#include "region/coverage.hpp"
#include "region/route.hpp"
#include "scene/scene_data.hpp"

#include <utility>

// From the poses of the cameras in a blend to the scene's. Between two cameras that show the same target, a keeper
// holds that on screen and the view in the polygon. Between two that do not, the view takes a way round the level's
// corners.

namespace leash::detail {
namespace {

const RegionChoice& choice_of(const SceneCamera& one) {
    const CameraState& state = one.state();
    return state.follower.change == FollowerState::Change::none ? state.follower.keeper.choice : state.film.choice;
}

/// The blend's pose, which the keeper is to keep the live camera's target in as far as every layer does. A layer that
/// is on its way out does not count if only its bounds hide the target.
Wish wish_for(SceneData& scene, const SceneCamera& live, const Pose& blended) {
    Wish wish{blended.centre, blended.centre, blended.angle, {blended.axes, blended.zoom}};
    const TargetState& target = live.state().follower.now.target;
    if (!target.present) return wish;
    wish.target = target.leader + laps(target.leader, blended.centre, scene.wrap);
    for (std::size_t place = 0; place < scene.blend.layers.size(); ++place) {
        const Blend::Layer& layer = scene.blend.layers[place];
        const Vec2 away = layer.pose.centre - target.leader;
        Vec2 px = abs(Optics{layer.pose.axes, layer.pose.zoom}.to_px(away + laps(away, {}, scene.wrap)));
        SceneCamera* one = scene.runner(layer.camera);
        if (place < scene.blend.top() && one && one->targets == live.targets &&
            one->camera.rig().follow.look_at == live.camera.rig().follow.look_at)
            px = min(px, Parts::of(one->camera).follower().wish().away);
        wish.away = max(wish.away, px);
    }
    return wish;
}

bool all_show_target(const SceneData& scene, const Wish& wish) {
    return wish.target && larger(wish.away - scene.screen.size * 0.5005) <= 0;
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

/// Every camera in the blend keeps to the same polygon as the live one.
bool share_polygon(const SceneData& scene, const SceneCamera& live) {
    const Region region(live.camera.rig().bounds, choice_of(live));
    return region.outline && std::ranges::all_of(scene.blend.layers, [&](const Blend::Layer& layer) {
               const SceneCamera* one = scene.runner(layer.camera);
               if (!one) return false;
               const Region own(one->camera.rig().bounds, choice_of(*one));
               return own.outline && own.box == region.box && layer.pose.entering == 0;
           });
}

/// Brakes those of the lowest so many layers that are on a route, and gives the pose that they will come to rest at.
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

/// The level of the camera that a layer goes to, or else of one below.
void find_routes(SceneData& scene) {
    const Bounds* level = nullptr;
    for (std::size_t place = 0; place < scene.blend.layers.size(); ++place) {
        Blend::Layer& layer = scene.blend.layers[place];
        const SceneCamera* one = scene.runner(layer.camera);
        if (one && has_corners(one->camera.rig().bounds)) level = &one->camera.rig().bounds;
        if (place == 0 || layer.ramp || layer.age > 0 || !level) continue;
        const Pose below = where_it_stops(scene, place);
        // The wider of the two views is tried first, since a way for it serves all through the blend.
        for (const double zoom : {std::min(below.zoom, layer.pose.zoom), std::max(below.zoom, layer.pose.zoom)}) {
            layer.route = find_route(*level, Optics{layer.pose.axes, zoom}.shape(scene.screen.size), below.centre,
                                     layer.pose.centre);
            if (layer.route.count > 0 || below.zoom == layer.pose.zoom) break;
        }
    }
}

} // namespace

void SceneData::compose() {
    if (blend.layers.empty()) return;
    pose = blended_pose(*this);
    const SceneCamera* one = find(live);
    if (one) choice = choice_of(*one);
    // A new rig may yet be followed by the warp that goes with it, and until then the keeper's walls are the old ones.
    if (one && in_transit() && one->state().follower.change != FollowerState::Change::none) {
        pose.centre += correction;
        return;
    }
    correction = {};
    if (one && in_transit()) {
        if (!keeper.choice.arena) keeper.choice = choice;
        const Pose kept = Keeper(one->camera.rig(), keeper).show(wish_for(*this, *one, pose));
        correction = kept.centre - std::exchange(pose.centre, kept.centre);
        pose.zoom = kept.zoom;
        carry_fence(pose, screen.size);
    }
}

void SceneData::recompose() {
    const SceneCamera* one = find(live);
    if (!one || !started) return compose();
    // Only what the keeper did is hidden. The cameras hide their own leaps, or mean them.
    Pose before = pose;
    const Pose blended = blended_pose(*this);
    before.centre = blended.centre + correction;
    before.zoom = blended.zoom * (keeper.log_zoom.offset == 0 ? 1 : portable_exp(keeper.log_zoom.offset));
    if (!keeper.choice.arena) keeper.choice = choice_of(*one);
    Keeper keeping(one->camera.rig(), keeper);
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
        if (!keeper.choice.arena) keeper.choice = choice_of(*one);
        Keeper keeping(one->camera.rig(), keeper);
        keeping.meet_walls(wish);
        if (in_transit()) hide_any_leap(keeping, pose, wish);
    }
    compose();
    // A camera that is gone leaves its view behind, to be blended off.
    direct();
}

void SceneData::review_blend(Vec2 velocity) {
    const SceneCamera* one = find(live);
    if (!one) return;
    const Wish wish = wish_for(*this, *one, blended_pose(*this));
    const bool together = all_show_target(*this, wish);
    if (!together) find_routes(*this);

    Keeper keeping(one->camera.rig(), keeper);
    const auto unmoved = [&](std::optional<Vec2>) { return wish; };
    const bool enclosed = together && blend.layers.size() > 1 && share_polygon(*this, *one);
    if (enclosed == keeper.choice.arena.has_value()) {
        const Pose before = keeping.show(wish);
        keeping.take(enclosed ? choice_of(*one) : open_keeper.choice, wish);
        keeping.hide(before, wish);
    }
    if (keeping.needs_review(wish.optics.axes)) keeping.review(wish, velocity, unmoved);
}

} // namespace leash::detail
