#pragma once

#include "camera/wrap.hpp"
#include "geometry/polygon_index.hpp"

#include <leash/detail/state.hpp>

// Which bounds are in force: the box of `set_bounds`, the room, or the rig's rect or polygon.

namespace leash::detail {

inline const Room* current_room(const Bounds& settings, const BoundsState& state) {
    if (state.room == 0) return nullptr;
    const auto rooms = settings.rooms.all();
    return state.room <= rooms.size() ? &rooms[state.room - 1] : nullptr;
}

/// A rect, which may be `everywhere`, or else a polygon.
struct Walls {
    Box rect = everywhere;
    const Polygon* polygon = nullptr;
};

inline Walls walls_of(const Polygon& polygon, const Box& otherwise) {
    if (polygon.empty()) return {otherwise};
    return polygon.index()->outline->upright_rect() ? Walls{polygon.box()} : Walls{everywhere, &polygon};
}

inline Walls walls_in_force(const Bounds& settings, const BoundsState& state, const Box& rig_rect) {
    if (state.locked) return {state.arena};
    if (const Room* room = current_room(settings, state)) return walls_of(room->polygon, room->box);
    return walls_of(settings.polygon, rig_rect);
}

/// The room for a target, from 1. It keeps its room while it is in that one or in none, and starts in the nearest.
inline std::uint32_t room_for(const Bounds& settings, const BoundsState& state, Vec2 target) {
    if (settings.rooms.empty()) return 0;
    const Room* room = current_room(settings, state);
    if (room && room->contains(target)) return state.room;
    const auto found = settings.rooms.find(target);
    if (!found && room) return state.room;
    return static_cast<std::uint32_t>(found ? *found : settings.rooms.nearest(target)) + 1;
}

/// False only if a target that moves inside `path` keeps its room.
inline bool may_change_room(const Bounds& settings, const BoundsState& state, const Box& path) {
    if (settings.rooms.empty()) return false;
    const Room* room = current_room(settings, state);
    return !room || !room->polygon.empty() || hull(room->box, path) != room->box;
}

} // namespace leash::detail
