#pragma once

#include "follow/piece.hpp"
#include "geometry/plane.hpp"

// Zoom eases in its logarithm, so that each doubling takes as long as the last. The angle goes the short way round.

namespace leash::detail {

inline Zoom zoom_of(double value) { return {value, portable_log(value)}; }

inline void ask_zoom(const Lens& settings, LensState& lens, double zoom) {
    const Range range = settings.zoom_range.value_or(Range{min_zoom, max_zoom});
    lens.asked_zoom = zoom_of(clamp(zoom, range.least, range.most));
}

inline void ask_angle(const Lens& settings, LensState& lens, double angle) {
    lens.asked_angle = settings.half_life > 0 ? angle + laps(angle, lens.angle, 2 * pi) : angle;
}

inline bool at_rest(const LensState& lens) {
    return all_zero(lens.zoom.log - lens.wanted_log, lens.angle - lens.asked_angle, lens.opening.log,
                    lens.unlimited.log);
}

/// Eases toward `wanted`. `from` is the logarithm of the wanted zoom at the piece's start.
inline void ease(Zoom& zoom, double from, Zoom wanted, const Decay& decay) {
    const double log = ease(zoom.log, from, wanted.log, decay);
    if (log == wanted.log) {
        zoom = wanted;
    } else if (log != zoom.log) {
        zoom = {portable_exp(log), log};
    }
}

inline Decay lens_decay(const Piece& piece) { return piece.real_decay(piece.lands ? 0 : piece.rig.lens.half_life); }

/// Puts the lens at this zoom with no easing.
inline void take_zoom(LensState& lens, double zoom) {
    lens.zoom = lens.asked_zoom = zoom_of(zoom);
    lens.wanted_log = lens.zoom.log;
    lens.opening = lens.unlimited = {};
    lens.pivot = {};
}

inline void turn_lens(Piece& piece) {
    LensState& lens = piece.motion.lens;
    if (lens.angle == lens.asked_angle) return;
    lens.angle = ease(lens.angle, lens.asked_angle, lens.asked_angle, lens_decay(piece));
    piece.optics.axes = lens.axes = Axes::at(lens.angle, piece.rig.view.y_up);
}

inline void zoom_lens(Piece& piece) {
    LensState& lens = piece.motion.lens;
    // The bounds limit only a zoom that is wider than usual, unless they are to cover the view or hold a group.
    const bool limited = lens.zoom.value < piece.usual_zoom() || piece.rig.bounds.fit == Bounds::Fit::cover ||
                         piece.rig.group.zoom_range;
    if (!limited && lens.framed == 0 && at_rest(lens) && lens.zoom.log == piece.wanted_zoom.log) {
        lens.pivot = {};
        return;
    }
    if (lens.framed > 0) {
        const bool fits = lens.zoom.value >= piece.keeper.least_zoom(piece.optics.axes, piece.usual_zoom());
        lens.framed = fits ? 0 : std::max(lens.framed, lens.zoom.value);
    }
    const double least = piece.least_zoom();
    const Zoom wanted = piece.wanted_zoom.value < least ? zoom_of(least) : piece.wanted_zoom;
    // A group's zoom stays as it is while there are no targets.
    const bool waits = piece.rig.group.zoom_range && !piece.following();
    if ((waits || (at_rest(lens) && lens.zoom.log == piece.wanted_zoom.log)) && lens.zoom.value >= least) {
        lens.pivot = {};
        return;
    }
    // A group's zoom is part of following it, and so runs on the game's time.
    const bool commanded = piece.lands || !piece.rig.group.zoom_range;
    const Decay decay = commanded ? lens_decay(piece) : piece.decay(piece.rig.lens.half_life);
    const Zoom unlimited{piece.wanted_zoom.value / wanted.value, piece.wanted_zoom.log - wanted.log};
    ease(lens.zoom, lens.wanted_log, wanted, decay);
    ease(lens.opening, 0, Zoom{}, decay);
    ease(lens.unlimited, unlimited.log, unlimited, decay);
    lens.wanted_log = wanted.log;
    if (lens.zoom.value < least) {
        lens.unlimited = zoom_of(lens.unlimited.value * lens.zoom.value / least);
        lens.zoom = zoom_of(least);
    }

    const double grown = 1 / lens.zoom.value - piece.optics.scale;
    piece.optics = {piece.optics.axes, lens.zoom.value};
    piece.widening = piece.seconds > instant ? grown / piece.seconds : 0;
    if (lens.pivot != Vec2{}) shove(piece, lens.axes.to_world(lens.pivot * -grown));
    if (lens.zoom.log == wanted.log) lens.pivot = {};
}

} // namespace leash::detail
