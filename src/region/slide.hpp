#pragma once

#include "geometry/easing.hpp"

#include <leash/detail/state.hpp>

// A slide is the one way to hide a leap. The value that leapt goes on from where it landed, and an offset back to the
// old value fades out, along the cubic that brings it to rest at 0 on time. A leap during a slide changes neither the
// position nor the velocity that is shown.

namespace leash::detail {

/// Sets the slide's offset and keeps its velocity. It will take at least `seconds`.
template <class Value>
void restart(Slide<Value>& slide, Value offset, double seconds) {
    slide = {offset, slide.velocity, std::max(slide.left, seconds)};
    if (slide.left < instant) slide = {};
}

/// Ends a slide sooner if it is going so fast that it would overshoot by more than a little.
inline void hurry(Slide<Vec2>& slide, double little) {
    const double closing = -dot(slide.offset, slide.velocity);
    const double reach = 3 * (dot(slide.offset, slide.offset) + little * little);
    if (closing * slide.left > reach) slide.left = std::max(reach / closing, std::min(slide.left, 0.1));
}

/// Advances the slide. Its path is the same however the time is divided.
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
