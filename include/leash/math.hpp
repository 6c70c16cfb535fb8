#pragma once

#include <leash/box.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

// The arithmetic that leash does on points and boxes, for tools that work on its answers. A game needs none of it.

// <windows.h> has macros of these names.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace leash::math {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Halves go up, so that moving by a whole number never changes the rounding.
inline double nearest_whole(double value) { return std::floor(value + 0.5); }

inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline Vec2 times(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
inline Vec2 abs(Vec2 v) { return {std::abs(v.x), std::abs(v.y)}; }
inline Vec2 min(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
inline Vec2 max(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }
inline double clamp(double value, double least, double most) { return std::min(std::max(value, least), most); }
inline Vec2 clamp(Vec2 point, const Box& box) { return min(max(point, box.least()), box.most()); }

inline Box spanning(Vec2 least, Vec2 most) { return {least.x, least.y, most.x, most.y}; }
/// A box's corners, clockwise from the top-left when y points down.
inline std::array<Vec2, 4> corners(const Box& box) {
    return {{box.least(), {box.right, box.top}, box.most(), {box.left, box.bottom}}};
}
/// The box around both.
inline Box hull(const Box& a, const Box& b) { return spanning(min(a.least(), b.least()), max(a.most(), b.most())); }

/// Exactly `a` at share 0, and exactly `b` at share 1.
inline double mix(double a, double b, double share) { return share == 1 ? b : a + (b - a) * share; }
inline Vec2 mix(Vec2 a, Vec2 b, double share) { return share == 1 ? b : a + (b - a) * share; }
inline Box mix(const Box& a, const Box& b, double share) {
    return spanning(mix(a.least(), b.least(), share), mix(a.most(), b.most(), share));
}

/// The share of the way from `a` to `b` at which that segment is nearest to the point.
inline double nearest_share(Vec2 a, Vec2 b, Vec2 point) {
    const double squared = dot(b - a, b - a);
    return squared > 0 ? clamp(dot(point - a, b - a) / squared, 0, 1) : 0;
}

/// Where the middle of a box with this half size may be, for it to be inside `bounds`. On an axis where it does not
/// fit, that is the middle of the bounds.
inline Box middles_inside(const Box& bounds, Vec2 half) {
    const Vec2 middle = bounds.middle();
    return spanning(min(bounds.least() + half, middle), max(bounds.most() - half, middle));
}

/// In a world that repeats, the whole periods to add to `value` to bring it nearest to `beside`. A period of 0 does not
/// repeat.
inline double laps(double value, double beside, double period) {
    return period > 0 ? nearest_whole((beside - value) / period) * period : 0;
}
inline Vec2 laps(Vec2 point, Vec2 beside, Vec2 wrap) {
    return {laps(point.x, beside.x, wrap.x), laps(point.y, beside.y, wrap.y)};
}

/// The bounds, without walls across an axis that repeats.
inline Box opened(const Box& bounds, Vec2 wrap) {
    const Box& x = wrap.x > 0 ? detail::everywhere : bounds;
    const Box& y = wrap.y > 0 ? detail::everywhere : bounds;
    return {x.left, y.top, x.right, y.bottom};
}

/// Spreads a change in any bit over all of them, with the constants of SplitMix64.
inline std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

} // namespace leash::math

#pragma pop_macro("min")
#pragma pop_macro("max")
