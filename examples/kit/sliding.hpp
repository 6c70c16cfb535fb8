#pragma once

#include <leash/entity.hpp>

#include <cmath>

// How a body moves among walls, in the examples and in the studio. No camera code is here.

namespace kit {

/// Moves a body by its velocity, first along x and then along y, as far as `blocked(from, to)` lets its box go. The
/// velocity is zeroed on an axis where the body is stopped. Returns true if it was stopped along y.
bool slide(leash::Entity& body, leash::Vec2& velocity, double dt, const auto& blocked) {
    using leash::Vec2;
    bool stopped = false;
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        const auto go_to = [&](double place) {
            leash::Entity moved = body;
            moved.position.*axis = place;
            const bool free = !blocked(body.box(), moved.box());
            if (free) body = moved;
            return free;
        };
        double step = velocity.*axis * dt;
        stopped = !go_to(body.position.*axis + step);
        if (!stopped) continue;
        for (int halvings = 0; halvings < 12; ++halvings) go_to(body.position.*axis + (step /= 2));
        // Most walls are at whole coordinates, so rounding closes the tiny gap that the halving leaves.
        if (const double whole = std::round(body.position.*axis); std::abs(whole - body.position.*axis) < 0.01)
            go_to(whole);
        velocity.*axis = 0;
    }
    return stopped;
}

} // namespace kit
