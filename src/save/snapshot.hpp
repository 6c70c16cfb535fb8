#pragma once

#include <leash/split.hpp>

#include "save/words.hpp"
#include "scene/scene_data.hpp"

// What a saved game holds, in whichever version it was written.

namespace leash::detail {

struct SavedCamera {
    /// Of this, the axes, a polygon's walls, the room's place in its list and the film's poses are not saved.
    /// The view at the save, which does not yet show every command that `state` has taken in.
    std::optional<Pose> shown;
    CameraState state;
    /// These are absent while they are the rig's own.
    std::optional<double> asked_zoom;
    std::optional<double> asked_angle;
    /// Absent in version 1, which has the room's place instead of its name and box.
    std::optional<Vec2> view_size;
};

/// A camera of a scene. Its ids are those of the scene that saved it.
struct SavedRole {
    /// A hash of its name, and its order among those with that name, which for most is none. A spare has no key.
    std::pair<std::uint64_t, std::uint64_t> key;
    EntityId id;
    std::vector<EntityId> targets;
    ZoneOrders orders;
    /// None while it sleeps, and else one.
    std::vector<SavedCamera> awake;
};

struct SavedScene {
    /// A zone that is not among them sleeps, has no orders and follows `usual_targets`.
    std::vector<SavedRole> cameras;
    std::vector<EntityId> usual_targets;
    ScenePlay play;
};

struct SavedSplit {
    std::array<SavedCamera, 2> cameras;
    SplitMemory memory;
};

/// False if the contents are not those that version 1 wrote. A scene's cameras have no names.
bool read_version_1(std::span<const std::uint64_t> contents, SavedCamera& camera);
bool read_version_1(std::span<const std::uint64_t> contents, SavedScene& scene);
inline bool read_version_1(std::span<const std::uint64_t> /*contents*/, SavedSplit& /*split*/) { return false; }

/// The contents of version 2.
Words fields_of(SavedCamera camera);
Words fields_of(SavedScene scene);
Words fields_of(SavedSplit split);
bool read_fields(std::span<const std::uint64_t> contents, SavedCamera& camera);
bool read_fields(std::span<const std::uint64_t> contents, SavedScene& scene);
bool read_fields(std::span<const std::uint64_t> contents, SavedSplit& split);

} // namespace leash::detail
