#pragma once

#include "save/snapshot.hpp"

// Takes a snapshot of a camera, and puts one back into a camera whose rig and level may have changed.

namespace leash::detail {

SavedCamera snapshot(Camera camera);
void put_back(const SavedCamera& saved, Camera& camera);

/// Restarts the film from the `saved` view, or else from `pose`. It keeps the film's loaded pixel-snapping state.
void restart_film(const Screen& screen, Pose pose, const std::optional<Pose>& saved, const RegionChoice& choice,
                  Film& film);

} // namespace leash::detail
