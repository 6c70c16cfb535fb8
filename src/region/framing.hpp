#pragma once

#include "geometry/outline.hpp"
#include "region/hold.hpp"

#include <optional>

// Searches a whole polygon for the view's best place. The result can leap as the target goes round an inner corner.

namespace leash::detail {

struct Framing {
    Vec2 middle;
    /// Set if the view is in a passage, which is a part too narrow for it. It is the free space there, along the view's
    /// axes and measured from `middle`.
    std::optional<Box> passage{};
    /// In a passage, a measure of its width for `follow_passage`. Otherwise 0.
    int rung = 0;
};

/// The place nearest to `wish` at which the view is inside and shows `target`, or comes nearest to showing it. For a
/// target in a passage, it is the passage's middle. `in_passage` is the last result, and adds hysteresis.
Framing frame(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 target, bool in_passage);
/// As `frame`, for a view that is known to be in a passage still. It is several times as quick.
Framing follow_passage(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 target, int rung);

/// Roughly the largest scale, up to 1, at which the view fits somewhere that shows `target`. It errs on the small side.
double fitting_share(const Outline& outline, const ViewShape& view, Vec2 target);

/// The best place in a convex polygon, if the view fits. Unlike the others, this answer never leaps.
std::optional<Vec2> place_in_convex(const Outline& outline, const ViewShape& view, Vec2 wish, const Hold& hold);

} // namespace leash::detail
