#pragma once

#include "scene/blend.hpp"
#include "scene/ramp.hpp"
#include "scene/slots.hpp"
#include "scene/zone.hpp"

#include <array>

namespace leash::detail {

/// A camera, and its part in the scene.
struct SceneCamera {
    EntityId id;
    Camera camera;
    std::vector<EntityId> targets;
    CameraOptions options;
    /// When it was activated, by `SceneData::activations`; 0 if it is not.
    std::uint64_t activated = 0;
    ZoneState zone{};
    /// The camera's `warped` when the scene last looked.
    Vec2 warped{};
};

struct Sequence {
    std::array<Shot, max_shots> shots{};
    std::uint32_t count = 0;
    std::uint32_t place = 0;
    /// Seconds until the shot ends.
    double left = 0;

    [[nodiscard]] const Shot* playing() const { return place < count ? &shots[place] : nullptr; }
};

struct SceneData {
    Slots slots;
    /// In the order added.
    std::vector<SceneCamera> cameras;
    /// Each camera comes after those that it follows.
    std::vector<EntityId> order;
    /// Space for the largest group.
    std::vector<Entity> group;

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

    /// The live camera's, or the last one's.
    Screen screen;
    Vec2 wrap;
    /// The size that the rigs give, which after `resize` stands for the present one.
    Vec2 rig_size;
    Pose pose;
    Film film;
    /// There has been an update. Until then, zones and priorities do not blend.
    bool started = false;
    /// The next update ends blends.
    bool cutting = false;
    /// The next update is not interpolated into.
    bool fresh = true;

    static SceneData& of(Scene& scene) { return *scene.data_; }
    static const SceneData& of(const Scene& scene) { return *scene.data_; }

    [[nodiscard]] const SceneCamera* find(EntityId id) const {
        const std::uint32_t place = slots.camera(id);
        return place > 0 ? &cameras[place - 1] : nullptr;
    }
    [[nodiscard]] SceneCamera* find(EntityId id) {
        const std::uint32_t place = slots.camera(id);
        return place > 0 ? &cameras[place - 1] : nullptr;
    }
    /// Why `find` gave nothing.
    [[nodiscard]] Status not_found(EntityId id) const {
        return slots.holds(id) ? Status::not_a_camera : Status::stale_id;
    }

    /// A camera with this view can be blended to.
    [[nodiscard]] bool shares_view(const Screen& other) const {
        return screen.size == Vec2{} ||
               ((other.size == screen.size || other.size == rig_size) && other.y_up == screen.y_up);
    }

    void make_space_for(std::span<const EntityId> targets) { group.resize(std::max(group.size(), targets.size())); }
    /// Brings `screen` and `wrap` up to date with the live camera, and keeps the cameras that can go live at one size.
    void take_screen();

    /// Works out `order`. False if cameras follow each other in a ring.
    bool sort_cameras();

    /// Makes the right camera live. Without a transition, the cameras' own options give it. `leaving` stands in for the
    /// options of a live camera that has been removed.
    void direct(std::optional<Transition> transition = {}, const CameraOptions* leaving = nullptr);
    /// Runs a step's zone crossings, shots and blends, each from its own moment.
    void run_timeline(double seconds, bool crossings);
    /// Brings `pose` up to date with the cameras.
    void compose();
    /// Takes account of a camera's warps.
    void notice_warp(SceneCamera& one);
};

} // namespace leash::detail
