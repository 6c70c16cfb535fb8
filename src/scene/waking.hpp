#pragma once

#include "scene/scene_data.hpp"

// A zone's camera runs only while it is in the blend. It wakes from the live view, and takes its orders from the
// cameras under it.

namespace leash::detail {

/// Makes the camera a zone, which is awake only if it is in the blend; or makes it one no longer.
void make_zone(SceneData& scene, SceneCamera& one);
void unmake_zone(SceneData& scene, SceneCamera& one);

/// Has the zone's camera run this recipe from now. It goes on from `below` if it can.
void wake(SceneData& scene, SceneCamera& zone, const Recipe& recipe, const SceneCamera* below);
/// A camera that scrolls goes on from the live view after a zone, as the zone did from it.
void take_over(SceneData& scene, SceneCamera& base);
/// Puts to sleep those that have left the blend, unless that was only for a cutscene.
void rest_zones(SceneData& scene);
void put_to_sleep(SceneData& scene, SceneCamera& one);

/// Takes in the rig and the commands that the game has given to a zone's camera.
void notice(SceneData& scene, SceneCamera& one);
/// Brings the zones that are awake up to date with those.
void refresh_zones(SceneData& scene);

} // namespace leash::detail
