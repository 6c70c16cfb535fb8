#pragma once

#include "camera/lens.hpp"
#include "camera/optics.hpp"

// Keeps a group on screen. Bounds outrank the least zoom, which outranks seeing everyone, which outranks smoothing.

namespace leash::detail {

class GroupFit {
public:
    /// `settings` has a zoom range. `group` is the box around the targets.
    GroupFit(const Group& settings, const Screen& screen, const Axes& axes, const Box& group, const Box& bounds)
        : axes_(axes), group_(group), bounds_(bounds), padded_(max(screen.size - settings.padding * 2, {})),
          // Rounding, or snap, must not put a target that is on the very edge over it.
          half_(max(screen.size * 0.5 - Pair(screen.snap ? 1 : 1e-6), screen.size * 0.25)),
          range_(*settings.zoom_range) {
        const Vec2 shown = extent(axes, screen.size);
        const Vec2 space = bounds.size();
        range_.least = clamp(std::max(shown.x / space.x, shown.y / space.y), range_.least, range_.most);
    }

    /// The zoom that fits the group and its padding.
    [[nodiscard]] Zoom wanted() const { return zoom_of(fitting(on_screen(group_.size()), padded_)); }

    /// Opens the zoom at once if a target would leave a view at `position`. True if it had to.
    bool open(Zoom& zoom, Vec2 position) const {
        // A view that meets a wall grows away from it, twice as fast.
        const Box seen = spanning(clamp(group_.least(), bounds_), clamp(group_.most(), bounds_));
        const Vec2 ahead = min(seen.most() - position, (seen.most() - bounds_.least()) * 0.5);
        const Vec2 behind = min(position - seen.least(), (bounds_.most() - seen.least()) * 0.5);
        const double most = fitting(on_screen(max(ahead, behind)), half_);
        const double kept = clamp(zoom.value, range_.least, most);
        if (kept == zoom.value) return false;
        zoom = zoom_of(kept);
        return true;
    }

    /// Once the zoom can open no more, moves the view as far as it takes to show everyone.
    void shift(Vec2& position, double zoom) const {
        if (zoom > range_.least) return;
        const Vec2 play = max(half_ / zoom - on_screen(group_.size()) * 0.5, {});
        along(axes_, position, [&](Vec2& at) { at = clamp(at, Box::around(axes_.to_screen(group_.middle()), play)); });
    }

private:
    /// The size of a world box along the screen's axes.
    [[nodiscard]] Vec2 on_screen(Vec2 size) const { return extent(axes_, size); }

    /// The most zoom at which a world size fits in so many px.
    [[nodiscard]] double fitting(Vec2 size, Vec2 px) const {
        double zoom = range_.most;
        if (size.x * zoom > px.x) zoom = px.x / size.x;
        if (size.y * zoom > px.y) zoom = px.y / size.y;
        return std::max(zoom, range_.least);
    }

    Axes axes_;
    Box group_;
    Box bounds_;
    Vec2 padded_;
    Vec2 half_;
    Range range_;
};

} // namespace leash::detail
