#pragma once

#include "follow/piece.hpp"

// When a group is too wide for the view, the view shows its leader: the first member of the greatest weight.

namespace leash::detail {

/// The middle of the box around a group, or the nearest point to that from which the view shows the leader. The more
/// the group outgrows the view, the farther from the edge the leader is kept, up to the padding or an eighth of the
/// view, whichever is more. With `walled`, the bounds limit the zoom.
inline Vec2 middle_of(const Piece& piece, const Box& group, Vec2 leader, bool walled = false) {
    if (group.middle() == leader) return leader;
    const Turn& axes = piece.optics.axes;
    const Vec2 size = piece.rig.view.size;
    const auto& range = piece.rig.group.zoom_range;
    const double zoom = !range ? piece.optics.zoom : walled ? piece.least_zoom() : range->least;
    const Vec2 excess = max(extent(axes, group.size()) * zoom - size, {});
    const Vec2 margin = min(excess / 2, clamp(piece.rig.group.padding, spanning(size / 8, size / 2)));
    return kept_within(axes, group.middle(), leader, (size / 2 - margin) / zoom);
}

} // namespace leash::detail
