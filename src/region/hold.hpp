#pragma once

#include "geometry/optics.hpp"

namespace leash::detail {

/// A reach less a margin, for a view with this half size. The margin is more than a soft hold gives.
inline Vec2 with_margin(Vec2 reach, Vec2 half) { return reach - Pair(smaller(half) / 16); }

/// Asks that a view's middle be within `reach` world units of the target, along each of the screen's axes.
struct Hold {
    Vec2 target;
    Vec2 reach = everywhere.most();
    /// Taken off the soft reach.
    Vec2 tighter{};
    /// It has no margin, and hardly gives.
    bool hard = false;

    [[nodiscard]] Vec2 on(const Axes& axes, Vec2 middle) const { return kept_within(axes, middle, target, reach); }
    /// Walls that move the view from `wish` start to slide it along them a little before the target is at its edge.
    [[nodiscard]] Vec2 soft_reach(const ViewShape& view, Vec2 wish) const {
        return hard ? reach : max(with_margin(reach, view.half), abs(view.axes.to_screen(wish - target))) - tighter;
    }
};

/// px from a target to a view's middle, with its peek or without: a peek may show a target, and must not hide one.
inline Vec2 least_away(Vec2 px, Vec2 peek) { return min(abs(px), abs(px + peek)); }

/// px from the view's middle within which bounds must keep the target, which an open world would show `open` px from
/// there. It loosens quickly once the open world loses the target too.
inline Vec2 hold_in_px(Vec2 size, Vec2 open) {
    const double lost = std::max(larger(abs(open) - size * 0.499999), 0.0);
    return size * 0.499999 + Pair(lost * (2 + lost / 16));
}

} // namespace leash::detail
