#pragma once

#include <leash/vec2.hpp>

namespace leash {

/// An upright rectangle. `top` is always the least y, whichever way y points.
struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    /// From its size and its corner with the least x and y, which is the top-left one when y points down.
    static constexpr Box at(Vec2 corner, Vec2 size) {
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    /// From its middle and half its size.
    static constexpr Box around(Vec2 middle, Vec2 half) {
        return {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
    }

    /// Its top-left and bottom-right corners, when y points down.
    [[nodiscard]] constexpr Vec2 least() const { return {left, top}; }
    [[nodiscard]] constexpr Vec2 most() const { return {right, bottom}; }
    [[nodiscard]] constexpr Vec2 size() const { return most() - least(); }
    [[nodiscard]] constexpr Vec2 middle() const { return (least() + most()) * 0.5; }
    [[nodiscard]] constexpr Box moved(Vec2 by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    [[nodiscard]] constexpr Box grown(Pair by) const { return {left - by.x, top - by.y, right + by.x, bottom + by.y}; }

    /// The edge counts as inside.
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    }
    /// Boxes that only touch do not overlap.
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return other.left < right && other.right > left && other.top < bottom && other.bottom > top;
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

namespace detail {
/// Stands for no bounds. It is finite, so that it can be measured and blended.
inline constexpr Box everywhere{-1e30, -1e30, 1e30, 1e30};
} // namespace detail

} // namespace leash
