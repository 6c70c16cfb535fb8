#pragma once

#include "camera/optics.hpp"

#include <leash/rig.hpp>

// Axis lock, one-way scrolling and auto-scroll are all slack without end: on that side the focus never drags the goal.

namespace leash::detail {

inline bool locks(const Scroll& settings, Scroll::Lock axis) {
    return settings.lock == axis || settings.lock == Scroll::Lock::both;
}

/// Where a cut puts the goal: on the focus, but at `start` on a locked axis.
Vec2 cut_goal(const Scroll& settings, const auto& axes, Vec2 focus, Vec2 start) {
    const Vec2 followed = axes.to_screen(focus);
    const Vec2 locked = axes.to_screen(start);
    put_back(axes,
             {locks(settings, Scroll::Lock::x) ? locked.x : followed.x,
              locks(settings, Scroll::Lock::y) ? locked.y : followed.y},
             focus);
    return focus;
}

inline Sides loosened(Sides slack, const Scroll& settings) {
    using Lock = Scroll::Lock;
    using Way = Scroll::Way;
    const auto loosen = [&](double& side, Lock lock, double speed, Way way, Way back) {
        if (locks(settings, lock) || settings.one_way == back || (speed != 0 && settings.one_way != way))
            side = infinity;
    };
    loosen(slack.left, Lock::x, settings.speed.x, Way::left, Way::right);
    loosen(slack.right, Lock::x, settings.speed.x, Way::right, Way::left);
    loosen(slack.up, Lock::y, settings.speed.y, Way::up, Way::down);
    loosen(slack.down, Lock::y, settings.speed.y, Way::down, Way::up);
    return slack;
}

} // namespace leash::detail
