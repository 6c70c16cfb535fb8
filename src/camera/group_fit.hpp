#pragma once

#include "camera/lens.hpp"
#include "camera/smoothing.hpp"

// Keeps a group on screen. Bounds outrank the least zoom, which outranks seeing everyone, which outranks smoothing.

namespace leash::detail {

template <class AnyAxes>
class GroupFit {
public:
    /// `settings` has a zoom range. `least` is a further limit on it.
    GroupFit(const Group& settings, const Screen& screen, const AnyAxes& axes, const Box& bounds, double least)
        : axes_(axes), bounds_(bounds), padded_(max(screen.size - settings.padding * 2, {})),
          // Rounding, or snap, must not put a target that is on the very edge over it.
          half_(max(screen.size * 0.5 - Pair(screen.snap ? 1 : 1e-6), screen.size * 0.25)),
          range_(settings.zoom_range.value_or(Range{})) {
        const Vec2 shown = extent(axes, screen.size);
        const Vec2 space = bounds.size();
        range_.least = clamp(std::max({least, shown.x / space.x, shown.y / space.y}), range_.least, range_.most);
    }

    /// The zoom that fits the box around the targets, and its padding.
    [[nodiscard]] Zoom wanted(const Box& group) const { return zoom_of(fitting(extent(axes_, group.size()), padded_)); }

    /// Raises a zoom that the bounds, or the range, do not allow.
    void raise(Zoom& zoom) const {
        if (zoom.value < range_.least) zoom = zoom_of(range_.least);
    }

    /// Keeps the position where the least zoom would show everyone, or as many as it can.
    std::uint32_t shift(const TargetState& group, Chain& chain) const {
        const Vec2 play = max(half_ / range_.least - extent(axes_, group.box.size()) * 0.5, {});
        const Vec2 spreading = extent(axes_, group.spreading);
        return tether(axes_, group, play, {play.x > 0 ? -spreading.x : 0, play.y > 0 ? -spreading.y : 0}, chain);
    }

    /// Opens the view at once where a target would leave it; the opening eases shut like any zoom. It is kept apart
    /// from the lens's zoom so that it does not change the slack, and through that the position that it depends on.
    /// Returns a bit for holding a target in, and one for being at the least zoom.
    std::uint32_t open(LensState& lens, const Box& group, Vec2 position) const {
        // A view that meets a wall grows away from it, twice as fast.
        const Box seen = spanning(clamp(group.least(), bounds_), clamp(group.most(), bounds_));
        const Vec2 ahead = min(seen.most() - position, (seen.most() - bounds_.least()) * 0.5);
        const Vec2 behind = min(position - seen.least(), (bounds_.most() - seen.least()) * 0.5);
        const double most = fitting(extent(axes_, max(ahead, behind)), half_);
        const double shown = lens.zoom.value * lens.opening.value;
        const double kept = clamp(shown, range_.least, most);
        if (kept == shown) return 0;
        lens.opening = zoom_of(kept / lens.zoom.value);
        return kept > range_.least * (1 + 1e-9) ? 1 : 2;
    }

private:
    /// The most zoom at which a size along the screen's axes fits in so many px.
    [[nodiscard]] double fitting(Vec2 size, Vec2 px) const {
        double zoom = range_.most;
        if (size.x * zoom > px.x) zoom = px.x / size.x;
        if (size.y * zoom > px.y) zoom = px.y / size.y;
        return std::max(zoom, range_.least);
    }

    AnyAxes axes_;
    Box bounds_;
    Vec2 padded_;
    Vec2 half_;
    Range range_;
};

} // namespace leash::detail
