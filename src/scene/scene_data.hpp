#pragma once

#include "scene/blend.hpp"
#include "scene/orders.hpp"
#include "scene/ramp.hpp"
#include "scene/slots.hpp"
#include "scene/zone_index.hpp"

#include <map>

namespace leash::detail {

/// The extra state of a camera that has a zone. While the zone is awake, its `Camera` holds a combined rig (see
/// `Recipe`), so its own rig is kept here.
struct Zone {
    /// The rig as the game gave it, except that its lists are in `lists`.
    Rig rig;
    Lists lists;
    /// `Plan::edition` when `rig` and `lists` were copied, and a count of the changes to them and to the options.
    std::uint32_t taken_edition = 0;
    std::uint32_t edition = 0;
    ZoneOrders orders{};
    /// The camera's orders as the scene last left them. Any difference from these is a new command from the game.
    Orders left{};
    /// An index into `SceneData::audiences`.
    std::size_t audience = 0;
    bool inside = false;
};

struct SceneCamera {
    EntityId id;
    std::vector<EntityId> targets;
    Camera camera;
    CameraOptions options;
    std::optional<Zone> zone{};
    /// The fraction of the current step that this camera has run. It is negative before the camera has begun.
    double done = -1;

    [[nodiscard]] const CameraState& state() const { return Parts::state_of(camera); }
};

/// A set of targets that some zones share, and the path of those targets through the current step.
struct Audience {
    struct Way {
        Vec2 from{};
        Vec2 to{};
    };
    std::vector<EntityId> targets;
    std::size_t zones = 0;
    /// True if each `Way::to` is where the targets were at the last update.
    bool watched = false;
    Way middle{};
    Way leader{};

    /// A lock area tests the group's leader and not its middle, or it could keep the leader off screen.
    [[nodiscard]] const Way& way_for(const CameraOptions& zone) const { return zone.confine ? leader : middle; }
};

/// The cameras whose settings make up a zone's rig, strongest first. Each key comes from the first camera that changes
/// it, and the last camera supplies the rest.
struct Recipe {
    std::uint32_t count = 0;
    EntityId ids[64];

    [[nodiscard]] std::span<const EntityId> all() const { return {ids, count}; }
    friend bool operator==(const Recipe& a, const Recipe& b) { return std::ranges::equal(a.all(), b.all()); }
};

/// An awake zone. It runs on its own camera, or on a *spare* (a hidden camera) if it is still blending out when its own
/// camera is needed for another recipe.
struct Run {
    EntityId zone;
    EntityId camera;
    Recipe recipe;
    /// `editions_of(recipe)` when the rig was built.
    std::uint64_t editions = 0;
};

/// The `Entity::id` by which cameras know this entity of the scene.
inline std::uint64_t member_key(EntityId id) { return (std::uint64_t{id.generation} << 32) + id.index; }

struct Sequence {
    Shot shots[max_shots];
    std::uint32_t count = 0;
    std::uint32_t place = 0;
    /// Seconds until the shot ends.
    double left = 0;

    [[nodiscard]] const Shot* playing() const { return place < count ? &shots[place] : nullptr; }
};

/// A keeper with no bounds. An arena of `everywhere` stands for "no region".
inline constexpr KeeperState open_keeper = [] {
    KeeperState state{};
    state.choice.arena = everywhere;
    return state;
}();

/// The part of a scene that changes during play, apart from the cameras themselves.
struct ScenePlay {
    Slots<Entity, 0> entities;
    /// The highest-priority camera with no zone. Zones lay their settings over its rig.
    EntityId base;
    EntityId live;
    /// The live camera after the last update.
    EntityId shown;
    bool live_changed = false;
    /// The live camera was chosen by `activate` or a sequence.
    bool forced = false;
    /// The zones that hold their targets, and the activated cameras. Both lists are oldest first.
    std::vector<EntityId> entered;
    std::vector<EntityId> activated;
    std::vector<Run> runs;
    /// The zone whose camera was given `set_bounds`. `clear_bounds` on that camera must work even while it sleeps.
    EntityId arena_giver;
    Sequence sequence;
    Blend blend;
    Ramp fade;
    Ramp flash;
    Ramp bars;

    /// Keeps a blended view in the level with its target on screen. `correction` is how far it has moved the view.
    KeeperState keeper = open_keeper;
    Vec2 correction;
    double into_piece = 0;
    Pose pose;
    /// The region of `level_camera()`.
    RegionChoice choice;
    Film film;
    /// There has been an update. Until then, zones and priorities do not blend.
    bool started = false;
    /// The next update ends blends.
    bool cutting = false;
};

struct SceneData : ScenePlay {
    std::vector<SceneCamera> cameras;
    Slots<std::uint32_t, first_camera_index> places;
    std::vector<SceneCamera> spares;
    /// `added` is all cameras, oldest first. `steady` is those with no zone, which never sleep. `order` is all cameras,
    /// each after those that it follows.
    std::vector<EntityId> added;
    std::vector<EntityId> steady;
    std::vector<EntityId> order;
    std::map<std::pair<std::uint64_t, std::uint64_t>, Transition> pair_blends;

    std::vector<Audience> audiences;
    ZoneIndex index;
    struct Crossing {
        EntityId zone;
        double share;
        /// How often this zone's edge has been crossed in the step.
        int count = 0;
    };
    /// The zone edges crossed in the current step, and the fraction of the step run so far (negative between steps).
    std::vector<Crossing> crossings;
    double share = -1;
    /// Scratch space, for the result of `rank_zones` and for `gather`.
    std::vector<EntityId> ranked;
    std::vector<Entity> group;

    /// Those of the live camera, or of the last camera that was live.
    Screen screen;
    Vec2 wrap;
    /// The view size written in the rigs. After `resize`, a rig of this size still counts as matching `screen`.
    Vec2 rig_size;

    static SceneData& of(Scene& scene) { return *scene.data_; }
    static const SceneData& of(const Scene& scene) { return *scene.data_; }

    [[nodiscard]] auto* find(this auto& self, EntityId id) {
        const std::uint32_t* place = self.places.find(id);
        return place ? &self.cameras[*place] : nullptr;
    }
    /// Like `find`, but also finds the spare cameras, which the game never sees.
    [[nodiscard]] auto* runner(this auto& self, EntityId id) {
        const std::uint32_t spare = id.index - first_spare_index;
        return id && spare < self.spares.size() ? &self.spares[spare] : self.find(id);
    }
    [[nodiscard]] bool holds(EntityId id) const { return entities.find(id) || places.find(id); }
    /// Why `find` gave nothing.
    [[nodiscard]] Status not_found(EntityId id) const {
        return entities.find(id) ? Status::not_a_camera : Status::stale_id;
    }
    [[nodiscard]] bool asleep(const SceneCamera& one) const {
        return one.zone && !std::ranges::contains(runs, one.id, &Run::camera);
    }
    void each_awake(auto visit) {
        for (const EntityId id : steady) visit(*find(id));
        for (const Run& run : runs) visit(*runner(run.camera));
    }

    /// A camera with this view can be blended to.
    [[nodiscard]] bool shares_view(const Screen& other) const {
        return screen.size == Vec2{} ||
               ((other.size == screen.size || other.size == rig_size) && other.y_up == screen.y_up);
    }
    /// A zone's camera takes the scene's size when it wakes.
    [[nodiscard]] bool can_go_live(const SceneCamera& one) const {
        return one.zone || shares_view(one.camera.rig().view);
    }
    /// Brings `screen` and `wrap` up to date with the live camera, and keeps the cameras that can go live at one size.
    void take_screen();
    /// Gives a camera the first camera's `lens.zoom`, which `bounds.fit` uses.
    void share_main_zoom(SceneCamera& one);

    // entities.cpp
    /// Reserves memory, so that nothing allocates during play.
    void make_space(std::size_t group_size = 0);
    void set_targets(SceneCamera& one, std::span<const EntityId> targets);
    /// Works out `order`. False if cameras follow each other in a ring.
    bool sort_cameras();
    /// For a camera, the entity's box is the area that it saw when it was last updated.
    [[nodiscard]] Entity entity(EntityId id) const;
    /// Those of the targets that still exist. The span lasts until the next call.
    std::span<Entity> gather(std::span<const EntityId> targets);

    // presence.cpp
    /// Fills `crossings` for a new step. With `jumped`, the targets count as being at their end positions throughout.
    void watch_zones(bool jumped);
    /// Enters and leaves the zones whose crossings are due by `share`.
    void cross_zones();
    void enter(SceneCamera& one, bool inside);
    /// Where the zone's targets are now, in the copy of the world that is nearest to the zone.
    [[nodiscard]] Vec2 whereabouts(const SceneCamera& one) const;
    /// A zone's *say* is how strongly it applies, from 0 to 1: the target's depth in its ramp, eased.
    [[nodiscard]] double say_of(const SceneCamera& one) const;
    /// Sets the weights of the ramp layers. With `hidden`, a change is treated as a jump and is smoothed over.
    void weigh_ramps(std::span<Blend::Layer> layers, bool hidden) const;
    /// True if a ramp now has more say than one under it, so they must be reordered. False during a timed blend.
    [[nodiscard]] bool ramps_have_crossed() const;

    // director.cpp
    /// Chooses the live camera and starts the blend to it. With no `transition`, the cameras' options give one.
    /// `leaving` is the options of a live camera that has just been removed.
    void direct(std::optional<Transition> transition = {}, const CameraOptions* leaving = nullptr);
    /// Starts the shot at index `place`. Past the last shot, it ends the sequence with that shot's blend.
    void start_shot(std::uint32_t place);

    // timeline.cpp
    /// Runs one step: cameras, zone crossings, shots and blends. Each event happens at its exact time in the step.
    void run_step(Step step);
    /// Clears the camera's record of its warps and, if it is live, moves the scene's view by as much.
    void notice_warp(SceneCamera& one);

    // compose.cpp
    /// The camera whose bounds limit a blend: the topmost layer's that has rooms or a polygon, or else the live one.
    [[nodiscard]] const SceneCamera* level_camera() const;
    void keep_region();
    /// Makes a command's effect visible before the next update.
    void show() { retouch(screen, film, pose, choice); }
    /// Brings `pose` up to date with the cameras.
    void compose();
    /// Like `compose`, but hides any jump in the keeper's correction with a slide.
    void recompose();
    /// Like `compose`, for a scene that has just been loaded. The view continues from the saved one.
    void resume();
    /// Chooses a blend's region and routes before each piece of time. `velocity` is that of the live camera's target.
    void review_blend(Vec2 velocity);
    /// True while the scene's pose is not simply the live camera's: a blend runs, or the keeper is still at work.
    [[nodiscard]] bool in_transit() const { return blend.layers.size() > 1 || sliding(keeper) || !keeper.choice.arena; }
};

} // namespace leash::detail
