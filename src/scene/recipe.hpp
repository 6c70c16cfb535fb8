#pragma once

#include "scene/scene_data.hpp"

// How overlapping zones combine: which of them apply, in what order, and the rig that they make together.

namespace leash::detail {

/// Fills `scene.ranked` with the entered zones that outrank the base camera, strongest first: by priority, then the one
/// that lies inside another, then the one entered first.
void rank_zones(SceneData& scene);

/// The recipe for `zone`, which must be in `scene.ranked`. It draws on all ranked zones except those `left_out`.
Recipe recipe_for(const SceneData& scene, EntityId zone, std::span<const EntityId> left_out);

/// Builds the rig of the run's camera from its recipe. It allocates nothing, and the rig is valid for any recipe. If
/// `state` is given, a lock area that has been moved far from that state's view does not confine the camera.
void cook(SceneData& scene, Run& run, const FollowerState* state = nullptr);
/// A hash that changes with the view's size, and when a camera of the recipe gets a rig or options or is removed.
std::uint64_t editions_of(const SceneData& scene, const Recipe& recipe);

/// Copies the settings named by `keys`. Lists (attractors and the rail) are shared, not copied.
void copy_settings(Keys keys, const Rig& from, const Lists& from_lists, Rig& to, Lists& to_lists);

} // namespace leash::detail
