#pragma once

#include "geometry/outline.hpp"
#include "region/hold.hpp"

#include <optional>

// Where in the whole of a polygon a view belongs. The answers leap as the target goes round an inner corner.

namespace leash::detail {

struct Framing {
    Vec2 middle;
    /// Set if the view is in a passage too narrow for it: the space there, along the view's axes and from `middle`.
    std::optional<Box> passage{};
};

/// The place nearest to `wish` at which the view is inside and shows `target`, or shows it as nearly as it can; or, for
/// a target in a passage, the passage's middle. `in_passage` says that it just was, so that the answer does not
/// flutter.
Framing frame(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 target, bool in_passage);

/// A share of the view's size, close below the greatest, at which it fits somewhere that shows `target`.
double fitting_share(const Outline& outline, const ViewShape& view, Vec2 target);

/// The best place in a convex polygon, if the view fits. Unlike the others, this answer never leaps.
std::optional<Vec2> place_in_convex(const Outline& outline, const ViewShape& view, Vec2 wish, const Hold& hold);

} // namespace leash::detail
