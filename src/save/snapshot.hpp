#pragma once

#include <leash/split.hpp>

#include "save/words.hpp"
#include "scene/scene_data.hpp"

// What a saved game holds, in whichever version it was written.

namespace leash::detail {

struct SavedCamera {
    /// The view at the time of saving. It may not yet show every command that `state` includes.
    std::optional<Pose> shown;
    /// Its axes, room index and film poses are not saved.
    CameraState state;
    /// Each is absent if it equals the rig's own value.
    std::optional<double> asked_zoom;
    std::optional<double> asked_angle;
    /// Absent in version 1, which also saved the room's index instead of its name and box.
    std::optional<Vec2> view_size;
    /// The motion at the start of the piece of time that the camera is in, if it is in the middle of one.
    std::optional<Motion> piece_start{};
    /// A hash of the settings that it was saved under. Absent in version 1.
    std::optional<std::uint64_t> settings{};
};

/// A camera of a scene. Its ids are those of the scene that saved it.
struct SavedRole {
    /// A hash of the camera's name, and its order among cameras with that name (usually empty). Unused for a spare.
    std::pair<std::uint64_t, std::uint64_t> key;
    EntityId id;
    std::vector<EntityId> targets;
    ZoneOrders orders;
    /// The camera's state: one item, or none for a sleeping zone.
    std::vector<SavedCamera> awake;
};

struct SavedScene {
    /// A zone that is not listed here is asleep, has no orders and follows `usual_targets`.
    std::vector<SavedRole> cameras;
    std::vector<EntityId> usual_targets;
    ScenePlay play;
    /// Where the zones last saw their targets, which the game may have moved since.
    std::vector<Audience> audiences{};
};

struct SavedSplit {
    std::array<SavedCamera, 2> cameras;
    SplitMemory memory;
};

/// Returns false if the contents are not valid version 1 data. That version did not save cameras' names.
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
