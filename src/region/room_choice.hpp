#pragma once

#include "geometry/optics.hpp"
#include "geometry/room_index.hpp"

#include <leash/detail/state.hpp>

// Which room, or square of the grid, the view keeps to.

namespace leash::detail {

/// Null unless the rig has a list of rooms.
inline const Room* chosen_room(const Bounds& bounds, const RegionChoice& choice) {
    if (choice.room == 0 || bounds.rooms.empty()) return nullptr;
    const auto& rooms = bounds.rooms.index()->rooms;
    return choice.room <= rooms.size() ? &rooms[choice.room - 1] : nullptr;
}

/// The room is a rect or a square of the grid.
inline bool is_box(const Bounds& bounds, const RegionChoice& choice) {
    const Room* room = chosen_room(bounds, choice);
    return !room || room->polygon.empty();
}

inline bool has_doors(const Bounds& bounds) { return !bounds.rooms.empty() || bounds.grid; }

/// Chooses the room that contains the target, or else the nearest. A rig without rooms gets its rect or polygon.
void choose_room(const Rig& rig, Vec2 target, RegionChoice& choice);

/// True if the target has left its room for another. A target that is in no room keeps the one that it has.
bool leaves_room(const Bounds& bounds, const RegionChoice& choice, const Optics& optics, Vec2 target);

/// The share of the way from `from` to `to` at which `leaves_room` turns true. It must be true at `to`.
double share_at_door(const Bounds& bounds, const RegionChoice& choice, const Optics& optics, Vec2 from, Vec2 to);

/// Finds the room again after the rig has changed or the camera has `warped`. True if the room's box is unchanged.
bool find_room_again(const Rig& rig, Vec2 target, bool warped, RegionChoice& choice);

} // namespace leash::detail
