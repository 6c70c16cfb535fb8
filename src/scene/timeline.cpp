#include "geometry/plane.hpp"
#include "scene/scene_data.hpp"

#include <utility>

// One step of a scene. It is cut wherever the live camera changes, so that a blend starts from the poses of that
// moment.

namespace leash::detail {
namespace {

using Landing = FollowerState::Landing;

class Timeline {
public:
    Timeline(SceneData& scene, Step step) : scene_(scene), step_(step) {}

    void run() {
        for (SceneCamera& one : scene_.cameras) begin(one);
        if (scene_.in_transit()) bring_blend(0, true);
        for (bool more = true; more;) {
            const double crossing = next_crossing();
            const double shot_end = scene_.sequence.playing() ? share_after(scene_.sequence.left) : infinity;
            const double blend_end = share_after(scene_.blend.until_end());
            pass_until(std::min({crossing, shot_end, blend_end, 1.0}));
            const bool shot_over = scene_.sequence.playing() && scene_.sequence.left < instant;
            more = shot_over || crossing <= now_ || now_ < 1;
            if (shot_over || crossing <= now_) change_camera(shot_over);
        }
        for (const EntityId id : scene_.order) finish(*scene_.find(id));
        if (scene_.cutting) {
            scene_.blend.finish();
            scene_.keeper = open_keeper;
            scene_.film.fresh = true;
        }
        scene_.compose();
    }

private:
    /// Those of a camera's targets that still exist.
    std::span<const Entity> gather(const SceneCamera& one) {
        std::size_t count = 0;
        for (const EntityId id : one.targets) {
            if (!scene_.holds(id)) continue;
            scene_.group[count] = scene_.entity(id);
            scene_.group[count++].id = member_key(id);
        }
        return {scene_.group.data(), count};
    }

    void begin(SceneCamera& one) {
        one.done = -1;
        scene_.share_main_zoom(one);
        scene_.notice_warp(one);
        if (one.id == scene_.live && one.state().film.refenced) scene_.film.refenced = true;
        if (!one.options.zone) return;
        const std::span<const Entity> targets = gather(one);
        if (targets.empty()) return;
        const Vec2 wrap = one.camera.rig().world.wrap;
        Box box = targets.front().box();
        for (const Entity& target : targets)
            box = hull(box, target.box().moved(laps(target.middle(), box.middle(), wrap)));
        one.zone.seen += laps(one.zone.seen, box.middle(), wrap);
        const bool jumped = one.state().follower.landing != Landing::none || step_.dt == 0;
        watch_zone(*one.options.zone, one.options.margin / one.state().film.latest.zoom, one.zone, box.middle(),
                   jumped);
        crossings_ = crossings_ || one.zone.next_crossing() != infinity;
    }

    [[nodiscard]] double next_crossing() const {
        double crossing = infinity;
        if (!crossings_) return crossing;
        for (const SceneCamera& one : scene_.cameras) crossing = std::min(crossing, one.zone.next_crossing());
        return crossing;
    }

    [[nodiscard]] double share_after(double seconds) const {
        return seconds < instant ? now_ : now_ + seconds / step_.real_dt;
    }

    /// A camera that follows another must wait until that one has finished the step.
    void bring(SceneCamera& one, double share) {
        const auto is_camera = [&](EntityId id) { return scene_.find(id) != nullptr; };
        if (share > one.done && std::ranges::none_of(one.targets, is_camera)) advance(one, share);
    }

    void advance(SceneCamera& one, double share) {
        const Parts parts = Parts::of(one.camera);
        const double done = std::max(one.done, 0.0);
        std::span<const Entity> targets = gather(one);
        if (targets.size() > 1) targets = parts.counted(targets);
        const Report report =
            parts.advance(targets, step_.part(1 - done), share == 1 ? 1 : (share - done) / (1 - done));
        one.done = share;
        const Vec2 seen = one.zone.seen;
        scene_.notice_warp(one);
        one.zone.seen = seen;
        if (report.landing == Landing::none || one.id != scene_.live) return;
        scene_.cutting = scene_.cutting || report.landing == Landing::cut;
        scene_.film.fresh = scene_.film.fresh || scene_.blend.layers.size() == 1;
    }

    void finish(SceneCamera& one) {
        if (one.done < 1) advance(one, 1);
        Parts::of(one.camera).end_update(step_);
    }

    /// With `hidden`, what that changes is a leap and not motion.
    void bring_blend(double share, bool hidden) {
        for (const Blend::Layer& layer : scene_.blend.layers) {
            if (SceneCamera* one = scene_.find(layer.camera)) bring(*one, share);
        }
        hidden ? scene_.recompose() : scene_.compose();
    }

    void change_camera(bool next_shot) {
        bring_blend(now_, false);
        for (SceneCamera& one : scene_.cameras) {
            if (!next_shot) one.zone.cross(now_);
            bring(one, now_);
        }
        next_shot ? scene_.start_shot(scene_.sequence.place + 1) : scene_.direct();
        scene_.into_piece = 0;
    }

    /// Of the live camera's target, for the rest of the step.
    Vec2 velocity() {
        const SceneCamera* live = scene_.find(scene_.live);
        if (!live || live->targets.size() != 1 || live->camera.rig().follow.look_at || step_.dt == 0) return {};
        const std::span<const Entity> targets = gather(*live);
        const Vec2 way = targets.empty() ? Vec2{} : targets[0].middle() - live->state().follower.now.target.leader;
        return way / std::max((1 - std::max(live->done, 0.0)) * step_.length(), instant);
    }

    void pass_until(double share) {
        const double start = std::exchange(now_, share);
        const double seconds = (share - start) * step_.length();
        if (scene_.sequence.playing()) scene_.sequence.left -= (share - start) * step_.real_dt;
        if (!scene_.in_transit()) return;
        for (Pieces pieces(scene_.into_piece, seconds); pieces.next();) {
            if (pieces.begins()) scene_.review_blend(velocity());
            scene_.blend.pass((pieces.to - pieces.from) * step_.real_dt / step_.length());
            pass(scene_.keeper, pieces.to - pieces.from);
            bring_blend(mix(start, share, pieces.to / seconds), false);
        }
        scene_.blend.pass(0);
    }

    SceneData& scene_;
    Step step_;
    /// The share of the step that has been run.
    double now_ = 0;
    bool crossings_ = false;
};

} // namespace

void SceneData::run_step(Step step) { Timeline(*this, step).run(); }

} // namespace leash::detail
