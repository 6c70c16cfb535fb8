#pragma once

#include "geometry/easing.hpp"

#include <leash/detail/state.hpp>

// The one way to hide a leap. What leapt goes on from its new value, and an offset back to the old one fades out, along
// the cubic that brings it to rest at 0 on time. A leap during a slide changes neither position nor velocity.

namespace leash::detail {

/// The slide is to be `offset` from now, and to take at least so long.
template <class Value>
void restart(Slide<Value>& slide, Value offset, double seconds) {
    slide = {offset, slide.velocity, std::max(slide.left, seconds)};
    if (slide.left < instant) slide = {};
}

/// The path is the same however the time is divided.
template <class Value>
void fade(Slide<Value>& slide, double seconds) {
    if (slide.left == 0) return;
    if (seconds > slide.left - instant) {
        slide = {};
        return;
    }
    const double t = seconds / slide.left;
    slide = {(slide.offset * (1 + 2 * t) + slide.velocity * seconds) * ((1 - t) * (1 - t)),
             (slide.velocity * (1 - 3 * t) - slide.offset * (6 * t / slide.left)) * (1 - t), slide.left - seconds};
}

} // namespace leash::detail
