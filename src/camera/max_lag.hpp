#pragma once

#include "camera/smoothing.hpp"
#include "camera/target.hpp"

// The hard limit on how far the view's middle trails the target.

namespace leash::detail {

/// Where the position may be, along the screen's axes.
inline Box lag_limits(Vec2 max_lag, const Optics& optics, Vec2 target) {
    return Box::around(optics.axes.to_screen(target), max_lag * optics.scale);
}

inline void limit_lag(Vec2 max_lag, const Optics& optics, const TargetState& target, Chain& chain) {
    const Box limits = lag_limits(max_lag, optics, target.box.middle());
    const Box speeds = Box::at(optics.axes.to_screen(target.velocity), {});
    along(optics.axes, chain.velocity, [&](Vec2& velocity) {
        along(optics.axes, chain.position, [&](Vec2& position) { hold(position, velocity, limits, speeds); });
    });
}

inline double until_lag_limit(Vec2 max_lag, const Optics& optics, const TargetState& target, const Chain& chain) {
    return until_held(optics.axes.to_screen(chain.position), optics.axes.to_screen(chain.velocity - target.velocity),
                      lag_limits(max_lag, optics, target.box.middle()));
}

/// False only if the limit cannot be met while the target runs its track, which takes the aim at most as far.
inline bool may_lag(Vec2 max_lag, const Optics& optics, const Track& track, const Chain& chain, Vec2 coast) {
    const Vec2 target = track.from.middle();
    const Vec2 position = abs(optics.axes.to_screen(chain.position - target)) + abs(coast);
    const Vec2 aim = abs(optics.axes.to_screen(chain.aim - target));
    const Vec2 worst = max(position, aim) + abs(optics.axes.to_screen(track.to.middle() - target)) * 2;
    return !Box::at({}, max_lag * optics.scale).contains(worst);
}

} // namespace leash::detail
