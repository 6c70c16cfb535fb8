#pragma once

#include <leash/vec2.hpp>

#include <optional>
#include <span>

namespace leash::detail {

/// Orders points by x, then by y, as a slightly tilted sweep line would meet them.
inline bool sweeps_before(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

/// A place where an outline meets itself.
struct SelfContact {
    Vec2 place;
    /// Two edges pass through each other there. Otherwise a corner lies on another edge.
    bool crosses;
};

/// Takes n log n steps for any shape. The ring has three corners or more, and no two in a row are the same.
std::optional<SelfContact> find_self_contact(std::span<const Vec2> ring);

} // namespace leash::detail
