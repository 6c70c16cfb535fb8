#pragma once

#include <leash/rooms.hpp>

#include "geometry/box_tree.hpp"

namespace leash::detail {

/// What the copies of a `Rooms` share.
class RoomIndex {
public:
    explicit RoomIndex(std::vector<Room> given);

    std::vector<Room> rooms;
    std::string problem;
    /// For each item of the tree, its index in `rooms`. This and the tree are empty if there is a problem.
    std::vector<std::uint32_t> order;
    BoxTree tree;
};

} // namespace leash::detail
