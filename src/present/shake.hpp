#pragma once

#include "geometry/inlining.hpp"
#include "geometry/optics.hpp"

#include <leash/detail/state.hpp>
#include <leash/view.hpp>

// Trauma and kicks. Shake is a function of time that is added to the pose, and never feeds back into it.

namespace leash::detail {

/// What shake does to the view at one moment, before the bounds limit it.
struct Jolt {
    /// px
    Vec2 offset;
    double roll = 0;
    /// px: the most that `offset` could be just now.
    Vec2 reach;
    /// px by which it may pass the bounds.
    double margin = 0;

    [[nodiscard]] bool any() const { return reach != Vec2{} || roll != 0; }
};

inline Jolt mix(const Jolt& a, const Jolt& b, double share) {
    return {mix(a.offset, b.offset, share), mix(a.roll, b.roll, share), mix(a.reach, b.reach, share),
            mix(a.margin, b.margin, share)};
}

inline bool shaking(const ShakeState::Moment& moment) { return !all_zero(moment.trauma, moment.kick); }

LEASH_NOT_INLINED void fade_shake(const Shake& settings, ShakeState& state, double seconds);

inline void advance_shake(const Shake& settings, ShakeState& state, double seconds) {
    state.before = state.now;
    state.now.clock += seconds;
    if (shaking(state.now)) fade_shake(settings, state, seconds);
}

Jolt jolt_at(const Rig& rig, const ShakeState& state, double alpha);

/// Shakes a steady view. `moves` is how far the view may move along the world's axes, and is updated to what is left.
void shake_view(const Jolt& jolt, Box& moves, View& view);

} // namespace leash::detail
