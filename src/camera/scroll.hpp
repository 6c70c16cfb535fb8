#pragma once

#include "geometry/plane.hpp"

#include <leash/rig.hpp>

// Axis lock, one-way scrolling and auto-scroll are all slack without end: on that side the focus never drags the goal.

namespace leash::detail {

inline Sides loosened(Sides slack, const Scroll& settings) {
    using Lock = Scroll::Lock;
    using Way = Scroll::Way;
    const auto loosen = [&](double& side, Lock lock, double speed, Way way, Way back) {
        const bool locked = settings.lock == lock || settings.lock == Lock::both;
        if (locked || settings.one_way == back || (speed != 0 && settings.one_way != way)) side = infinity;
    };
    loosen(slack.left, Lock::x, settings.speed.x, Way::left, Way::right);
    loosen(slack.right, Lock::x, settings.speed.x, Way::right, Way::left);
    loosen(slack.up, Lock::y, settings.speed.y, Way::up, Way::down);
    loosen(slack.down, Lock::y, settings.speed.y, Way::down, Way::up);
    return slack;
}

} // namespace leash::detail
