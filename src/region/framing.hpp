#pragma once

#include "geometry/outline.hpp"
#include "region/hold.hpp"

#include <optional>

// Searches a whole polygon for the view's best place. The result can leap as the target goes round an inner corner.

namespace leash::detail {

/// A passage's width is measured by trying the view at this many scales, called rungs.
inline constexpr std::uint32_t rungs = 24;

struct Framing {
    Vec2 middle;
    /// Set if the view is in a passage, which is a part too narrow for it. It is the free space there, along the view's
    /// axes and measured from `middle`.
    std::optional<Box> passage{};
    /// In a passage, a measure of its width for `follow_passage`. Otherwise 0.
    std::uint32_t rung = 0;
};

/// The place nearest to `wish` at which the view is inside and shows `target`, or comes nearest to showing it. For a
/// target in a passage, it is the passage's middle. `passage` is the last result's rung, if that was in a passage,
/// which the view is then slower to leave.
Framing frame(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 target,
              std::optional<std::uint32_t> passage);
/// As `frame`, for a view that is known to be in a passage still. It is several times as quick.
Framing follow_passage(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 target, std::uint32_t rung);

/// Roughly the largest scale, up to 1, at which the view fits somewhere that shows `target`. It errs on the small side.
double fitting_share(const Outline& outline, const ViewShape& view, Vec2 target);

/// The best place in a convex polygon, if the view fits. Unlike the others, this answer never leaps.
std::optional<Vec2> place_in_convex(const Outline& outline, const ViewShape& view, Vec2 wish, const Hold& hold);

} // namespace leash::detail
