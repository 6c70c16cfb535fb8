#pragma once

#include <leash/box.hpp>

#include <span>
#include <vector>

namespace leash::io {

/// The corners of the outline around boxes that are joined through shared edges, with any hole filled.
std::vector<Vec2> union_outline(std::span<const Box> boxes);

} // namespace leash::io
