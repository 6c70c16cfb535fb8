#pragma once

#include "geometry/outline.hpp"

#include <leash/detail/polygon_state.hpp>

#include <optional>

// Where a view belongs in a polygon at one moment. The answers leap as the view goes round an inner corner.

namespace leash::detail {

/// A view without its place.
struct ViewShape {
    Axes axes;
    /// Half its size, in world units along the axes.
    Vec2 half;
};

struct Framing {
    Vec2 middle;
    /// The view is not inside: it is on the middle of a passage that is too narrow for it.
    bool passage = false;
};

/// The place nearest to `wish` at which the view is inside and shows `anchor`, or shows it as nearly as it can; or, for
/// an anchor in a passage, the passage's middle. `in_passage` says that it just was, so that the answer does not
/// flutter.
Framing frame(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 anchor, bool in_passage,
              FramingHints& hints);

/// A share of the view's size, close below the greatest, at which it fits somewhere that shows `anchor`.
double fitting_share(const Outline& outline, const ViewShape& view, Vec2 anchor, FramingHints& hints);

/// The point nearest to `anchor` that a view with this middle shows clear of its edges.
Vec2 nearest_shown(const ViewShape& view, Vec2 middle, Vec2 anchor);

/// The place nearest to `wish` at which the view is inside and shows `anchor`, unless all are far away.
std::optional<Vec2> confine(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 anchor, WallHints& hints);

} // namespace leash::detail
