#pragma once

#include "camera/parts.hpp"
#include "scene/blend.hpp"
#include "scene/ramp.hpp"
#include "scene/slots.hpp"
#include "scene/zone.hpp"

namespace leash::detail {

/// What play has made of a camera's part in the scene.
struct Role {
    EntityId id;
    std::vector<EntityId> targets;
    /// When it was activated, by `SceneData::activations`; 0 if it is not.
    std::uint64_t activated = 0;
    ZoneState zone{};
};

struct SceneCamera : Role {
    Camera camera;
    CameraOptions options;
    /// How much of the step that is being run it has gone through; below 0 before it has begun.
    double done = -1;

    [[nodiscard]] const CameraState& state() const { return Parts::state_of(camera); }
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
    /// The camera that zones and priorities choose, which activations and sequences override.
    EntityId chosen;
    EntityId live;
    /// The live camera after the last update.
    EntityId shown;
    bool live_changed = false;
    std::uint64_t activations = 0;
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
    /// The live camera's region.
    RegionChoice choice;
    Film film;
    /// There has been an update. Until then, zones and priorities do not blend.
    bool started = false;
    /// The next update ends blends.
    bool cutting = false;
};

struct SceneData : ScenePlay {
    /// In the order added, and each one's place in that order.
    std::vector<SceneCamera> cameras;
    Slots<std::uint32_t, first_camera_index> places;
    /// Each camera comes after those that it follows.
    std::vector<EntityId> order;
    /// Space for the largest group.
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
    [[nodiscard]] SceneCamera* find(EntityId id) {
        const std::uint32_t* place = places.find(id);
        return place ? &cameras[*place] : nullptr;
    }
    [[nodiscard]] bool holds(EntityId id) const { return entities.find(id) || places.find(id); }
    /// Why `find` gave nothing.
    [[nodiscard]] Status not_found(EntityId id) const {
        return entities.find(id) ? Status::not_a_camera : Status::stale_id;
    }

    /// A camera with this view can be blended to.
    [[nodiscard]] bool shares_view(const Screen& other) const {
        return screen.size == Vec2{} ||
               ((other.size == screen.size || other.size == rig_size) && other.y_up == screen.y_up);
    }

    void make_space_for(std::span<const EntityId> targets) { group.resize(std::max(group.size(), targets.size())); }
    /// Brings `screen` and `wrap` up to date with the live camera, and keeps the cameras that can go live at one size.
    void take_screen();

    /// Tells a camera the zoom that `bounds.fit` goes by.
    void share_main_zoom(SceneCamera& one);

    /// A camera's box is what it saw when it was last brought up to date.
    [[nodiscard]] Entity entity(EntityId id) const;

    /// Works out `order`. False if cameras follow each other in a ring.
    bool sort_cameras();

    /// Makes the right camera live. Without a transition, the cameras' own options give it. `leaving` stands in for the
    /// options of a live camera that has been removed.
    void direct(std::optional<Transition> transition = {}, const CameraOptions* leaving = nullptr);
    /// Starts the sequence's shot at `place`. Past the last it hands back, by that shot's blend.
    void start_shot(std::uint32_t place);

    /// Runs a step's cameras, zone crossings, shots and blends, each from its own moment.
    void run_step(Step step);
    /// Takes account of a camera's warps.
    void notice_warp(SceneCamera& one);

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
