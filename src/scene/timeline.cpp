#include "geometry/plane.hpp"
#include "scene/waking.hpp"

#include <utility>

// Runs one step of a scene. The step is divided wherever the live camera changes, so that a blend starts from the poses
// at that moment. A *share* is a fraction of the step, from 0 to 1.

namespace leash::detail {
namespace {

class Timeline {
public:
    Timeline(SceneData& scene, Step step) : scene_(scene), step_(step) {}

    void run() {
        refresh_zones(scene_);
        scene_.share = 0;
        scene_.each_awake([&](SceneCamera& one) { begin(one); });
        const SceneCamera* live = scene_.find(scene_.live);
        const bool lands = scene_.cutting || (live && live->state().follower.landing != Landing::none);
        scene_.watch_zones(lands || step_.dt == 0);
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
        scene_.each_awake([&](SceneCamera& one) { finish(one); });
        scene_.share = -1;
        if (scene_.cutting) {
            scene_.blend.finish();
            scene_.keeper = open_keeper;
            scene_.film.fresh = true;
        }
        rest_zones(scene_);
        if (joining_ && scene_.in_transit()) return scene_.recompose();
        scene_.compose();
    }

private:
    /// The camera's targets. A zone whose bounds cannot wrap gets the wrapped copies that are nearest to its bounds.
    std::span<const Entity> gather(const SceneCamera& one) {
        const std::span<Entity> targets = scene_.gather(one.targets);
        const Box& bounds = one.state().follower.keeper.choice.box;
        const bool zoned = one.zone || !scene_.find(one.id);
        if (scene_.wrap == Vec2{} || !zoned || one.camera.rig().world.wrap != Vec2{} || !usable(bounds)) return targets;
        for (Entity& target : targets) target.position += laps(target.middle(), bounds.middle(), scene_.wrap);
        return targets;
    }

    void begin(SceneCamera& one) {
        one.done = -1;
        scene_.share_main_zoom(one);
        // When the game warps a camera, its targets have teleported, and must not trigger the zones in between.
        for (Audience& audience : scene_.audiences) {
            if (one.state().warped != Vec2{} && audience.targets == one.targets) audience.watched = false;
        }
        scene_.notice_warp(one);
        if (one.id == scene_.live && one.state().film.refenced) scene_.film.refenced = true;
    }

    /// A new member joins a group at the very end of a step. That is a jump, so the blend must stop just before it.
    bool has_newcomer() {
        const SceneCamera* live = scene_.find(scene_.live);
        if (!live || live->targets.size() < 2) return false;
        const Members& members = live->state().follower.members;
        const auto counts = [](const Entity& one) { return usable(one) && one.weight > 0; };
        return members.count <
               std::min<std::ptrdiff_t>(std::ranges::count_if(gather(*live), counts), std::ssize(members.all));
    }

    [[nodiscard]] double next_crossing() const {
        double share = infinity;
        for (const SceneData::Crossing& crossing : scene_.crossings) share = std::min(share, crossing.share);
        return share;
    }

    [[nodiscard]] double share_after(double seconds) const {
        // In a step of many years, a short time may be too small a share to add. The step must still move on.
        return seconds < instant ? now_ : std::max(now_ + seconds / step_.real_dt, std::nextafter(now_, infinity));
    }

    /// Advances a camera to `share`, unless it follows another camera: then it must wait for that one to finish.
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
        scene_.notice_warp(one);
        if (report.landing == Landing::none || one.id != scene_.live) return;
        scene_.cutting = scene_.cutting || report.landing == Landing::cut;
        scene_.film.fresh = scene_.film.fresh || scene_.blend.top() == 0;
    }

    void finish(SceneCamera& one) {
        if (one.done > 1) return;
        for (const EntityId id : one.targets) {
            if (SceneCamera* followed = scene_.find(id); followed && !scene_.asleep(*followed)) finish(*followed);
        }
        if (one.done < 1) advance(one, 1);
        one.done = 2;
        Parts::of(one.camera).end_update(step_);
    }

    /// Advances the blend's cameras to `share`. With `hidden`, the change is treated as a jump and is smoothed over.
    void bring_blend(double share, bool hidden) {
        scene_.share = share;
        for (Blend::Layer& layer : scene_.blend.layers) {
            if (SceneCamera* one = scene_.runner(layer.camera)) bring(*one, share);
        }
        if (SceneCamera* base = scene_.find(scene_.base); base && base == scene_.level_camera()) bring(*base, share);
        scene_.weigh_ramps(scene_.blend.layers, hidden);
        hidden ? scene_.recompose() : scene_.compose();
    }

    void change_camera(bool next_shot) {
        bring_blend(now_, false);
        // Where a zone's edge is also a door, the room must change first, whatever the rounding of the two times.
        const double just_after = step_.dt > 0 ? std::min(now_ + 1e-8 / step_.length(), 1.0) : now_;
        scene_.each_awake([&](SceneCamera& one) { bring(one, just_after); });
        if (!next_shot) scene_.cross_zones();
        next_shot ? scene_.start_shot(scene_.sequence.place + 1) : scene_.direct();
        scene_.into_piece = 0;
    }

    /// The velocity of the live camera's target over the rest of the step.
    Vec2 velocity() {
        const SceneCamera* live = scene_.find(scene_.live);
        if (!live || live->targets.size() != 1 || live->camera.rig().follow.look_at || step_.dt == 0) return {};
        const std::span<const Entity> targets = gather(*live);
        const Vec2 way = targets.empty() ? Vec2{} : targets[0].middle() - live->state().follower.now.target.leader;
        return way / std::max((1 - std::max(live->done, 0.0)) * step_.length(), instant);
    }

    /// A layer that no longer shows may still have affected the keeper, so dropping it could make the view jump.
    void drop_hidden() {
        const std::size_t count = scene_.blend.layers.size();
        scene_.blend.drop_hidden();
        if (scene_.blend.layers.size() != count) scene_.recompose();
    }

    /// Runs the blend up to `share`. It stops early if ramps change their order, since that starts a new blend.
    void pass_until(double share) {
        const double start = std::exchange(now_, share);
        const double seconds = (share - start) * step_.length();
        if (scene_.sequence.playing()) scene_.sequence.left -= (share - start) * step_.real_dt;
        if (!scene_.in_transit()) return;
        scene_.share = start;
        joining_ = joining_ || has_newcomer();
        const double last = joining_ ? 1 - 1e-9 : 1;
        for (Pieces pieces(scene_.into_piece, seconds); pieces.next();) {
            if (pieces.begins() && scene_.share > reordered_ && scene_.ramps_have_crossed()) {
                now_ = reordered_ = scene_.share;
                drop_hidden();
                scene_.each_awake([&](SceneCamera& one) { bring(one, now_); });
                return scene_.direct();
            }
            if (pieces.begins()) scene_.review_blend(velocity());
            scene_.blend.pass((pieces.to - pieces.from) * step_.real_dt / step_.length());
            pass(scene_.keeper, pieces.to - pieces.from);
            bring_blend(std::min(mix(start, share, pieces.to / seconds), last), false);
        }
        drop_hidden();
    }

    SceneData& scene_;
    Step step_;
    bool joining_ = false;
    /// The share of the step that has been run.
    double now_ = 0;
    /// The share at which ramps last changed their order.
    double reordered_ = -1;
};

} // namespace

void SceneData::run_step(Step step) { Timeline(*this, step).run(); }

} // namespace leash::detail
