#pragma once

#include <leash/detail/axes.hpp>
#include <leash/math.hpp>

#include <bit>
#include <string_view>

// The arithmetic on points and boxes that only the library needs.

namespace leash::detail {

using math::abs, math::clamp, math::cross, math::dot, math::hull, math::infinity, math::laps, math::length, math::max,
    math::middles_inside, math::min, math::mix, math::nearest_share, math::nearest_whole, math::opened, math::scramble,
    math::spanning, math::times;

/// Finite, and within the limit on coordinates.
inline bool usable(double value) { return std::abs(value) <= max_coordinate; }
inline bool usable(Vec2 v) { return usable(v.x) && usable(v.y); }
inline bool usable(const Box& box) { return usable(box.least()) && usable(box.most()); }

inline bool usable_time(double seconds) { return seconds >= 0 && seconds <= max_coordinate; }
inline bool usable_share(double share) { return share >= 0 && share <= 1; }

/// All these numbers and vectors are 0. One test of their bits is several times as quick as comparing each.
inline bool all_zero(const auto&... values) {
    const auto bits_of = []<class Value>(const Value& value) {
        std::uint64_t bits = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Value) / 8>>(value))
            bits |= word;
        return bits;
    };
    // The shift drops the signs.
    return (bits_of(values) | ...) << 1 == 0;
}

inline Vec2 rounded(Vec2 v) { return {nearest_whole(v.x), nearest_whole(v.y)}; }
inline Vec2 rounded_down(Vec2 v) { return {std::floor(v.x), std::floor(v.y)}; }

inline Vec2 over(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
inline double larger(Vec2 v) { return std::max(v.x, v.y); }
inline double smaller(Vec2 v) { return std::min(v.x, v.y); }
inline Vec2 at_most(Vec2 v, double most) { return length(v) > most ? v * (most / length(v)) : v; }

/// The intersection. It has no area if the boxes do not overlap. A NaN in `a` carries through.
inline Box common(const Box& a, const Box& b) { return spanning(max(a.least(), b.least()), min(a.most(), b.most())); }
/// They overlap, or share some of an edge.
inline bool touches(const Box& a, const Box& b) {
    return a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;
}
/// False for a box that is empty, inverted or NaN.
inline bool has_area(const Box& box) { return box.left < box.right && box.top < box.bottom; }

/// Bisects for the share at which `happened` turns true, and returns one just past it. It must be false at `before` and
/// true at `after`.
double first_share(double before, double after, auto happened) {
    while (after - before > 1e-10) {
        const double share = (before + after) / 2;
        (happened(share) ? after : before) = share;
    }
    return after;
}

/// Goes from 0 to 1 as `share` does, with no speed at either end.
inline double smoothstep(double share) { return share * share * (3 - 2 * share); }

/// The size of the upright box around a box that lies along the axes. It is also the size of the box along the axes
/// around an upright one.
inline Vec2 extent(const Axes& axes, Vec2 size) { return abs(axes.right) * size.x + abs(axes.down) * size.y; }

/// It is 0 for no name, and the same on every platform.
inline std::uint64_t name_hash(std::string_view name) {
    std::uint64_t hash = 0;
    for (const char letter : name) hash = scramble(hash + 1 + static_cast<unsigned char>(letter));
    return hash;
}

} // namespace leash::detail
