#pragma once

#include "region/room_choice.hpp"

#include <span>

// A bridge is a box that runs through a door. It replaces the rooms as the region while the view shows players in each.

namespace leash::detail {

/// The largest box that runs from one room through their shared door into the other.
std::optional<Box> box_through_door(const Box& a, const Box& b);

/// The bridge from the leader's room, `choice`, to the other members' rooms, if one view inside it can show them all.
/// `optics` has the zoom that the game asked for, and `usual_zoom` is the one that `bounds.fit` goes by.
std::optional<Box> bridge_for(const Rig& rig, const RegionChoice& choice, std::span<const Members::Member> members,
                              const Optics& optics, double usual_zoom);

} // namespace leash::detail
