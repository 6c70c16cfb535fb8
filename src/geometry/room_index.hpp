#pragma once

#include <leash/rooms.hpp>

#include "geometry/polygon_index.hpp"

namespace leash::detail {

/// The point itself, or else the nearest one on the room's edge.
inline Vec2 nearest_in(const Room& room, Vec2 point) {
    return room.polygon.empty() ? clamp(point, room.box) : room.polygon.index()->outline->nearest_inside(point);
}

/// What the copies of a `Rooms` share.
class RoomIndex {
public:
    explicit RoomIndex(std::vector<Room> given);

    /// Calls `take(room, place)` for each room whose box touches the area, where `place` is its index in `rooms`.
    void each_touching(const Box& area, auto take) const {
        tree.each_touching(area, [&](std::uint32_t item) { take(rooms[order[item]], std::size_t{order[item]}); });
    }

    std::vector<Room> rooms;
    std::string problem;
    /// For each item of the tree, its index in `rooms`. This and the tree are empty if there is a problem.
    std::vector<std::uint32_t> order;
    BoxTree tree;
};

} // namespace leash::detail
