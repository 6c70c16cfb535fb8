#pragma once

#include "camera/easing.hpp"
#include "camera/wrap.hpp"

#include <leash/detail/state.hpp>

// Zoom eases in its logarithm, so that each doubling takes as long as the last. The angle goes the short way round.

namespace leash::detail {

inline Zoom zoom_of(double value) { return {value, portable_log(value)}; }

inline void ask_zoom(const Lens& settings, LensState& state, double zoom) {
    const Range range = settings.zoom_range.value_or(Range{min_zoom, max_zoom});
    state.asked_zoom = zoom_of(clamp(zoom, range.least, range.most));
}

inline void ask_angle(const Lens& settings, LensState& state, double angle) {
    state.asked_angle = settings.half_life > 0 ? angle + laps(angle, state.angle, 2 * pi) : angle;
}

inline bool easing(const LensState& state) {
    return state.zoom.log != state.wanted_log || state.angle != state.asked_angle || state.opening.log != 0;
}

inline void ease_angle(LensState& state, bool y_up, const Decay& decay) {
    if (state.angle == state.asked_angle) return;
    state.angle = ease(state.angle, state.asked_angle, state.asked_angle, decay);
    state.axes = Axes::at(state.angle, y_up);
}

/// The logarithm of the wanted zoom was `from` as the piece began.
inline void ease(Zoom& zoom, double from, Zoom wanted, const Decay& decay) {
    const double log = ease(zoom.log, from, wanted.log, decay);
    if (log == wanted.log) {
        zoom = wanted;
    } else if (log != zoom.log) {
        zoom = {portable_exp(log), log};
    }
}

inline void ease_zoom(LensState& state, Zoom wanted, const Decay& decay) {
    ease(state.zoom, state.wanted_log, wanted, decay);
    ease(state.opening, 0, Zoom{}, decay);
    state.wanted_log = wanted.log;
}

} // namespace leash::detail
