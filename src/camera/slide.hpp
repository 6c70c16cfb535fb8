#pragma once

#include "camera/easing.hpp"

#include <leash/detail/state.hpp>

#include <span>

// When the bounds change, the stages jump into the new ones and a slide hides that jump: an offset that fades out. The
// offsets of slides that overlap add up, so turning back in a doorway changes neither position nor velocity at once.

namespace leash::detail {

using Slide = SlideState::Slide;

/// What is left of the slides' offsets.
inline Slide remaining(std::span<const Slide> slides) {
    Slide sum;
    for (const Slide& slide : slides) {
        const double left = 1 - smoothstep(slide.age / std::max(slide.seconds, instant));
        sum.offset += slide.offset * left;
        sum.log_zoom += slide.log_zoom * left;
    }
    return sum;
}

/// `middles` is where the view's middle could be before the jump.
inline void start_slide(SlideState& state, Slide slide, const Box& middles) {
    if (slide.seconds < instant) {
        state.count = 0;
        return;
    }
    state.middles = state.count > 0 ? hull(state.middles, middles) : middles;
    if (state.count == SlideState::capacity) {
        // The newest has the least speed to lose, so this one takes it over.
        const Slide newest = remaining({&state.slides[--state.count], 1});
        slide.offset += newest.offset;
        slide.log_zoom += newest.log_zoom;
    }
    state.slides[state.count++] = slide;
}

inline void age_slides(SlideState& state, double seconds) {
    std::uint32_t kept = 0;
    for (Slide slide : std::span(state.slides, state.count)) {
        slide.age += seconds;
        if (slide.age < slide.seconds - instant) state.slides[kept++] = slide;
    }
    state.count = kept;
}

/// Adds the slides to a pose whose middle may be in `middles`, and whose view reaches `half` from it.
inline void slide_pose(const SlideState& state, const Box& middles, Vec2 half, Pose& pose) {
    const Slide left = remaining({state.slides, state.count});
    const Box between = hull(state.middles, middles);
    const double zoomed = portable_exp(left.log_zoom);
    pose.centre = clamp(pose.centre + left.offset, between);
    pose.zoom *= zoomed;
    pose.fence = between.grown(half / zoomed);
}

} // namespace leash::detail
