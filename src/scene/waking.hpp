#pragma once

#include "scene/scene_data.hpp"

// A zone's camera is *awake*, and runs, only while it is in the blend. It starts from the live view, and inherits its
// orders from the cameras under it.

namespace leash::detail {

/// Turns a camera into a zone, or back into a plain camera. A new zone is awake only if it is already in the blend.
void make_zone(SceneData& scene, SceneCamera& one);
void unmake_zone(SceneData& scene, SceneCamera& one);

/// Starts the zone's camera on this recipe. It continues the motion of `below` if it can.
void wake(SceneData& scene, SceneCamera& zone, const Recipe& recipe, const SceneCamera* below);
/// When a zone hands back to a base camera that scrolls, this makes the base camera continue from the live view.
void take_over(SceneData& scene, SceneCamera& base);
/// Puts to sleep the zones that have left the blend. A zone that holds its target stays awake through a cutscene.
void rest_zones(SceneData& scene);
void put_to_sleep(SceneData& scene, SceneCamera& one);

/// Records in `one.zone` any rig or command that the game has given directly to the zone's camera.
void notice(SceneData& scene, SceneCamera& one);
/// Calls `notice` on the zones in use, and then brings each awake zone's rig and orders up to date.
void refresh_zones(SceneData& scene);

} // namespace leash::detail
