#pragma once

#include "geometry/optics.hpp"

namespace leash::detail {

/// `reach` less a margin, for a view of this half size. The margin is more than walls can stretch a soft hold by.
inline Vec2 with_margin(Vec2 reach, Vec2 half) { return reach - Pair(smaller(half) / 16); }

/// A hold keeps the target on screen. It asks that the view's middle be within `reach` world units of the target, along
/// each of the screen's axes. By default it is soft: walls can stretch it a little.
struct Hold {
    Vec2 target;
    Vec2 reach = everywhere.most();
    /// Subtracted from `soft_reach`.
    Vec2 tighter{};
    /// A hard hold has no margin, and hardly stretches.
    bool hard = false;

    [[nodiscard]] Vec2 on(const Turn& axes, Vec2 middle) const { return kept_within(axes, middle, target, reach); }
    [[nodiscard]] Hold widened(Vec2 by) const { return {target, reach + by}; }
    /// The hold that has the effect of this one and then `outer`.
    [[nodiscard]] Hold within(const Turn& axes, const Hold& outer) const {
        const Box own = Box::around(axes.to_screen(target - outer.target), reach);
        const Box limits = Box::around({}, outer.reach);
        const Box both = spanning(clamp(own.least(), limits), clamp(own.most(), limits));
        return {outer.target + axes.to_world(both.middle()), both.size() * 0.5};
    }
    /// The reach less its margin, so that a view that walls have pushed from `wish` starts to move along them a little
    /// before the target reaches the screen's edge.
    [[nodiscard]] Vec2 soft_reach(const ViewShape& view, Vec2 wish) const {
        return hard ? reach : max(with_margin(reach, view.half), abs(view.axes.to_screen(wish - target))) - tighter;
    }
};

/// The px from a target to the view's middle, with or without the peek of `set_lead`, whichever is less. A peek may
/// bring a target on screen, but must not hide one.
inline Vec2 least_away(Vec2 px, Vec2 peek) { return min(abs(px), abs(px + peek)); }

/// The hold's reach in px, for a target that a camera with no bounds would have `open` px from the view's middle. It is
/// half the screen, and grows quickly once that camera would lose the target too.
inline Vec2 hold_in_px(Vec2 size, Vec2 open) {
    const double lost = std::max(larger(abs(open) - size * 0.499999), 0.0);
    return size * 0.499999 + Pair(lost * (2 + lost / 16));
}

} // namespace leash::detail
