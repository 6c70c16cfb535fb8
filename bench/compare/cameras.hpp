#pragma once

#include <leash/box.hpp>

#include <array>
#include <cmath>
#include <optional>
#include <vector>

// leash and its peers behind one call.

namespace leash::compare {

struct Sample {
    double time = 0;
    Vec2 at{};
};
using Path = std::vector<Sample>;

/// Straight lines between the corners, at `rate` frames a second.
Path sampled(const Path& corners, int rate);

inline constexpr Vec2 view_size{640, 360};
inline constexpr double half_life = 0.15;

struct Settings {
    std::optional<Vec2> slack{};
    std::optional<Box> bounds{};
    double angle = 0;
    /// px, all the time.
    double shake = 0;
    bool snap = false;
    std::vector<Box> rooms{};
    /// Seconds in which a peer's bounds move to the room that the target enters. leash always takes half a second.
    double tween = 0;
};

struct Contender {
    const char* name;
    const char* colour;
    /// The path of the view's middle, or nothing if the camera lacks one of the settings.
    std::optional<Path> (*follow)(const Path& target, const Settings& settings);
};

/// leash is the first.
extern const std::array<Contender, 5> contenders;

/// The tutorial's listing, with the tween that gives `half_life` at 60 Hz, where it takes each frame for 10 ms.
inline Vec2 tutorial_step(Vec2 camera, Vec2 target, double dt) {
    static const double tween = (1 - std::exp2(-1 / (60 * half_life))) / 10;
    const Vec2 step = (target - camera) * tween * std::fmin(std::round(dt * 1000), 10);
    return camera + Vec2{std::ceil(step.x), std::ceil(step.y)};
}

} // namespace leash::compare
