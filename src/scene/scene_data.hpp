#pragma once

#include "scene/blend.hpp"
#include "scene/orders.hpp"
#include "scene/ramp.hpp"
#include "scene/slots.hpp"
#include "scene/zone_index.hpp"

#include <map>

namespace leash::detail {

/// What a camera with a zone has besides. While it is awake, its `Camera` has the rig that it makes with the others.
struct Zone {
    /// As it was given, but for its lists, which are in `lists`.
    Rig rig;
    Lists lists;
    /// That of the camera's plan when those were taken, and a count of the changes to them and to the options.
    std::uint32_t taken_edition = 0;
    std::uint32_t edition = 0;
    ZoneOrders orders{};
    /// The camera's orders as the scene left them. What differs from these, the game has asked for.
    Orders left{};
    /// Its place in `SceneData::audiences`.
    std::size_t audience = 0;
    bool inside = false;
};

struct SceneCamera {
    EntityId id;
    std::vector<EntityId> targets;
    Camera camera;
    CameraOptions options;
    std::optional<Zone> zone{};
    /// How much of the step that is being run it has gone through; below 0 before it has begun.
    double done = -1;

    [[nodiscard]] const CameraState& state() const { return Parts::state_of(camera); }
};

/// The targets that some zones have in common, and their way through the step that is being run.
struct Audience {
    struct Way {
        Vec2 from{};
        Vec2 to{};
    };
    std::vector<EntityId> targets;
    std::size_t zones = 0;
    /// `to` is where these targets were at the last update.
    bool watched = false;
    Way middle{};
    Way leader{};

    /// A zone that confines goes by the leader, whom it would otherwise hide.
    [[nodiscard]] const Way& way_for(const CameraOptions& zone) const { return zone.confine ? leader : middle; }
};

/// The cameras that a rig takes its settings from. For each key the first that changes it wins, and the last gives all
/// that is left.
struct Recipe {
    std::uint32_t count = 0;
    EntityId ids[64];

    [[nodiscard]] std::span<const EntityId> all() const { return {ids, count}; }
    friend bool operator==(const Recipe& a, const Recipe& b) { return std::ranges::equal(a.all(), b.all()); }
};

/// A zone that is awake. It runs on its own camera, or on a spare one once that is needed for another recipe.
struct Run {
    EntityId zone;
    EntityId camera;
    Recipe recipe;
    /// The sum of the recipe's editions when its rig was made.
    std::uint64_t editions = 0;
};

/// What a camera knows a scene's entity by.
inline std::uint64_t member_key(EntityId id) { return (std::uint64_t{id.generation} << 32) + id.index; }

struct Sequence {
    Shot shots[max_shots];
    std::uint32_t count = 0;
    std::uint32_t place = 0;
    /// Seconds until the shot ends.
    double left = 0;

    [[nodiscard]] const Shot* playing() const { return place < count ? &shots[place] : nullptr; }
};

/// An arena that is everywhere stands for no region.
inline constexpr KeeperState open_keeper = [] {
    KeeperState state{};
    state.choice.arena = everywhere;
    return state;
}();

/// What play changes in a scene, but for its cameras.
struct ScenePlay {
    Slots<Entity, 0> entities;
    /// The camera with no zone that priorities choose. Zones change its rig.
    EntityId base;
    EntityId live;
    /// The live camera after the last update.
    EntityId shown;
    bool live_changed = false;
    /// The live camera is activated, or is a sequence's.
    bool forced = false;
    /// The zones that their targets are in, and the cameras that are activated, each from first to last.
    std::vector<EntityId> entered;
    std::vector<EntityId> activated;
    std::vector<Run> runs;
    /// The zone whose camera was given the arena, and so may be told to clear it even while it sleeps.
    EntityId arena_giver;
    Sequence sequence;
    Blend blend;
    Ramp fade;
    Ramp flash;
    Ramp bars;

    /// Keeps a blend to the level and its target on screen, and how far it has moved the blend's pose to do so.
    KeeperState keeper = open_keeper;
    Vec2 correction;
    double into_piece = 0;
    Pose pose;
    /// The level camera's region.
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
    /// All cameras in the order added; those with no zone, which never sleep; and each after those that it follows.
    std::vector<EntityId> added;
    std::vector<EntityId> steady;
    std::vector<EntityId> order;
    std::map<std::pair<std::uint64_t, std::uint64_t>, Transition> pair_blends;

    std::vector<Audience> audiences;
    ZoneIndex index;
    struct Crossing {
        EntityId zone;
        double share;
    };
    /// For the step that is being run, and how much of that has been. It is below 0 between steps.
    std::vector<Crossing> crossings;
    double share = -1;
    /// Space for the zones that have a say, and for the largest group.
    std::vector<EntityId> ranked;
    std::vector<Entity> group;

    /// The live camera's, or the last one's.
    Screen screen;
    Vec2 wrap;
    /// The size that the rigs give, which after `resize` stands for the present one.
    Vec2 rig_size;

    static SceneData& of(Scene& scene) { return *scene.data_; }
    static const SceneData& of(const Scene& scene) { return *scene.data_; }

    [[nodiscard]] const SceneCamera* find(EntityId id) const {
        const std::uint32_t* place = places.find(id);
        return place ? &cameras[*place] : nullptr;
    }
    [[nodiscard]] SceneCamera* find(EntityId id) { return const_cast<SceneCamera*>(std::as_const(*this).find(id)); }
    /// As `find`, with the spares, which the game never sees.
    [[nodiscard]] const SceneCamera* runner(EntityId id) const {
        const std::uint32_t spare = id.index - first_spare_index;
        return id && spare < spares.size() ? &spares[spare] : find(id);
    }
    [[nodiscard]] SceneCamera* runner(EntityId id) { return const_cast<SceneCamera*>(std::as_const(*this).runner(id)); }
    [[nodiscard]] bool holds(EntityId id) const { return entities.find(id) || places.find(id); }
    /// Why `find` gave nothing.
    [[nodiscard]] Status not_found(EntityId id) const {
        return entities.find(id) ? Status::not_a_camera : Status::stale_id;
    }
    [[nodiscard]] bool asleep(const SceneCamera& one) const {
        return one.zone && std::ranges::count(runs, one.id, &Run::camera) == 0;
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
    /// Tells a camera the zoom that `bounds.fit` goes by.
    void share_main_zoom(SceneCamera& one);

    // entities.cpp
    /// Makes sure that play will allocate nothing.
    void make_space(std::size_t group_size = 0);
    void set_targets(SceneCamera& one, std::span<const EntityId> targets);
    /// Works out `order`. False if cameras follow each other in a ring.
    bool sort_cameras();
    /// A camera's box is what it saw when it was last brought up to date.
    [[nodiscard]] Entity entity(EntityId id) const;
    /// Those of the targets that still exist. The span lasts until the next call.
    std::span<Entity> gather(std::span<const EntityId> targets);

    // presence.cpp
    /// Finds the crossings of a step. Targets that `jumped` were at their ends throughout.
    void watch_zones(bool jumped);
    /// Makes the crossings that are due by now.
    void cross_zones();
    void enter(SceneCamera& one, bool inside);
    /// Where the zone's targets are now, in the copy of the world that is nearest to the zone.
    [[nodiscard]] Vec2 whereabouts(const SceneCamera& one) const;
    /// From 0 to 1, by the zone's ramp.
    [[nodiscard]] double say_of(const SceneCamera& one) const;
    /// Gives the layers of ramps their says. With `hidden`, what that changes is a leap and not motion.
    void weigh_ramps(std::span<Blend::Layer> layers, bool hidden) const;
    /// A ramp has come to have more say than one under it, and no timed blend is under way.
    [[nodiscard]] bool ramps_have_crossed() const;

    // director.cpp
    /// Makes the right cameras live. Without a transition, the cameras' own options give it. `leaving` stands in for
    /// the options of a live camera that has been removed.
    void direct(std::optional<Transition> transition = {}, const CameraOptions* leaving = nullptr);
    /// Starts the sequence's shot at `place`. Past the last it hands back, by that shot's blend.
    void start_shot(std::uint32_t place);

    // timeline.cpp
    /// Runs a step's cameras, zone crossings, shots and blends, each from its own moment.
    void run_step(Step step);
    /// Takes account of a camera's warps.
    void notice_warp(SceneCamera& one);

    // compose.cpp
    /// The camera whose bounds a blend keeps to: the highest in it that has rooms or a polygon, or else the live one.
    [[nodiscard]] const SceneCamera* level_camera() const;
    void keep_region();
    /// Shows what a command has done.
    void show() { retouch(screen, film, pose, choice); }
    /// Brings `pose` up to date with the cameras.
    void compose();
    /// As `compose`, after something has changed that must not show as a leap.
    void recompose();
    /// As `compose`, for a scene that was loaded. It goes on from the saved view.
    void resume();
    /// Makes the choices that are due before a piece of a blend, in which the live camera's target has this velocity.
    void review_blend(Vec2 velocity);
    /// More than the live camera's pose goes into the scene's.
    [[nodiscard]] bool in_transit() const { return blend.layers.size() > 1 || sliding(keeper) || !keeper.choice.arena; }
};

} // namespace leash::detail
