#pragma once

#include <leash/box.hpp>

#include <cstdint>

namespace leash {

/// A box in the world: what a camera follows.
struct Entity {
    /// Its top-left corner, or its bottom-left one when y points up.
    Vec2 position{};
    Vec2 size{};
    /// It stands on something. `follow.platform_snap` reads this.
    bool grounded = false;
    /// Tells targets apart, so that a change of target is not mistaken for movement. With 0, a member of a group is
    /// known by its place in the list.
    std::uint64_t id = 0;
    /// How much it counts in a group, from 0 to 1. Ease it to fade a member in or out of the frame.
    double weight = 1;

    [[nodiscard]] constexpr Box box() const { return Box::at(position, size); }
    [[nodiscard]] constexpr Vec2 middle() const { return position + size * 0.5; }
};

} // namespace leash
