#pragma once

#include "camera/smoothing.hpp"
#include "camera/target.hpp"

// The hard limit on how far the view's middle trails the target.

namespace leash::detail {

/// `widening` is how fast the world units in a px grow.
std::uint32_t limit_lag(Vec2 max_lag, const auto& optics, double widening, const TargetState& target, Chain& chain) {
    return tether(optics.axes, target, max_lag * optics.scale, max_lag * widening, chain);
}

/// False only if the limit cannot be met while the target runs its track. The position stays between where it is,
/// where it can coast to, and the aim, which goes the target's way and no farther.
bool may_lag(Vec2 max_lag, const auto& optics, const Track& track, const Chain& chain, Vec2 coast) {
    const Vec2 target = track.from.middle();
    const Vec2 position = optics.axes.to_screen(chain.position - target);
    const Vec2 aim = optics.axes.to_screen(chain.aim - target);
    const Vec2 worst = max(max(abs(position), abs(position + coast)), abs(aim)) +
                       abs(optics.axes.to_screen(track.to.middle() - target));
    return !Box::at({}, max_lag * optics.scale).contains(worst);
}

} // namespace leash::detail
