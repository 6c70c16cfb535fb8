#pragma once

#include "follow/lens.hpp"
#include "follow/max_lag.hpp"

// Keeps a group on screen. In order of priority: the bounds, the least zoom, showing everyone, smoothing.

namespace leash::detail {

/// The most zoom in the range at which a size along the screen's axes fits in so many px.
inline double fitting_zoom(Range range, Vec2 size, Vec2 px) {
    double zoom = range.most;
    if (size.x * zoom > px.x) zoom = px.x / size.x;
    if (size.y * zoom > px.y) zoom = px.y / size.y;
    return std::max(zoom, range.least);
}

/// Half the view in px, less a margin so that rounding or snap cannot push a target at the very edge off screen.
inline Vec2 usable_half(const Screen& screen) {
    return max(screen.size * 0.499999 - Pair(screen.snap ? 1 : 1e-6), screen.size * 0.25);
}

/// Asks for the zoom that fits the box around the targets, and its padding.
inline void zoom_to_group(Piece& piece) {
    const Group& settings = piece.rig.group;
    if (!settings.zoom_range) return;
    const Vec2 size = extent(piece.optics.axes, piece.motion.target.box.size());
    const Vec2 px = max(piece.rig.view.size - settings.padding * 2, {});
    piece.wanted_zoom =
        piece.following() ? zoom_of(fitting_zoom(*settings.zoom_range, size, px)) : piece.motion.lens.zoom;
}

/// Keeps the position where the least zoom would show everyone, or as many as it can.
inline void shift_to_group(Piece& piece) {
    const auto& range = piece.rig.group.zoom_range;
    if (!range) return;
    const Vec2 spreading = extent(piece.optics.axes, piece.spreading);
    const auto shift = [&](const Held& held, double least, Chase& chase) {
        const Vec2 size = extent(piece.optics.axes, held.box.size());
        const Vec2 play = max(usable_half(piece.rig.view) / least - size * 0.5, {});
        tether(piece, held, play, {play.x > 0 ? -spreading.x : 0, play.y > 0 ? -spreading.y : 0}, chase);
    };
    shift({piece.motion.target, true}, piece.least_zoom(), piece.motion.walled);
    shift({piece.motion.target, false}, range->least, piece.motion.open);
}

/// Zooms out at once if a target would leave the view, by `LensState::opening`, which eases back like any zoom. That is
/// separate from the lens's zoom, which would change the dead zone and so feed back into the position.
inline void open_to_group(Piece& piece) {
    const auto& range = piece.rig.group.zoom_range;
    if (!range) return;
    LensState& lens = piece.motion.lens;
    const Box& bounds = piece.keeper.region().box;
    const Box group = common(Held(piece.motion.target, true).box, piece.motion.target.box);
    const Vec2 position = piece.keeper.place(piece.optics.shape(piece.rig.view.size), piece.motion.walled.position);
    // A view against a wall grows away from it twice as fast, so half the distance from that wall is enough.
    const Box seen = spanning(clamp(group.least(), bounds), clamp(group.most(), bounds));
    const Vec2 ahead = min(seen.most() - position, (seen.most() - bounds.least()) * 0.5);
    const Vec2 behind = min(position - seen.least(), (bounds.most() - seen.least()) * 0.5);
    const double least = piece.least_zoom();
    const double most =
        fitting_zoom({least, range->most}, extent(lens.axes, max(max(ahead, behind), {})), usable_half(piece.rig.view));
    const double shown = lens.zoom.value * lens.opening.value;
    if (const double kept = clamp(shown, least, most); kept != shown) lens.opening = zoom_of(kept / lens.zoom.value);
}

} // namespace leash::detail
