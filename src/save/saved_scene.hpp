#pragma once

#include "save/snapshot.hpp"

// Takes a snapshot of a scene, and puts one back into a scene whose cameras and zones may have changed.

namespace leash::detail {

SavedScene snapshot(Scene copy);
/// On failure the scene is left unusable. Without `by_name`, cameras are matched by their order alone.
Status put_back(const SavedScene& saved, bool by_name, SceneData& scene);

} // namespace leash::detail
