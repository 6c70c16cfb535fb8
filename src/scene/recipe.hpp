#pragma once

#include "scene/scene_data.hpp"

// How zones combine: which of them have a say, in what order, and the rig that they make together.

namespace leash::detail {

/// Fills `scene.ranked` with the entered zones that outrank the base camera, strongest first: by priority, then the one
/// that lies inside another, then the one entered first.
void rank_zones(SceneData& scene);

/// For one of the ranked zones, with all of them but those `left_out`.
Recipe recipe_for(const SceneData& scene, EntityId zone, std::span<const EntityId> left_out);

/// Gives the run's camera the rig of its recipe. It allocates nothing, and the rig is valid whatever the recipe.
/// A zone that has been moved away from a camera in this `state` does not confine it.
void cook(SceneData& scene, Run& run, const FollowerState* state = nullptr);
/// It changes when any of the recipe's cameras is given a rig or options, or is removed, and with the view's size.
std::uint64_t editions_of(const SceneData& scene, const Recipe& recipe);

/// Copies some settings, and shares the lists among them.
void copy_settings(Keys keys, const Rig& from, const Lists& from_lists, Rig& to, Lists& to_lists);

} // namespace leash::detail
