#pragma once

#include "support/random.hpp"

#include <leash/leash.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ostream>
#include <vector>

// Rigs, motions and measures that the camera's and the scene's tests share.

namespace leash {
inline void PrintTo(Vec2 point, std::ostream* out) { *out << '(' << point.x << ", " << point.y << ')'; }
} // namespace leash

namespace leash::test {

inline constexpr double frame = 1.0 / 60;

constexpr double degrees(double count) { return count * std::numbers::pi / 180; }

inline Rig plain_rig(Vec2 size = {800, 600}) {
    Rig rig;
    rig.view.size = size;
    return rig;
}

inline Entity at(double x, double y) { return {.position = {x, y}}; }

inline double distance(Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y); }

inline testing::AssertionResult near(Vec2 actual, Vec2 expected, double tolerance = 0.001) {
    if (distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(actual) << " is not "
                                       << testing::PrintToString(expected);
}

inline bool same(const View& a, const View& b) {
    return a.centre == b.centre && a.zoom == b.zoom && a.angle == b.angle;
}

/// Updates at 60 Hz with a target that stands still.
inline void stand(Camera& camera, const Entity& target, double seconds) {
    for (long left = std::lround(seconds / frame); left > 0; --left) camera.update(target, frame);
}

/// Updates at 60 Hz: a scene, or a camera with no target.
inline void wait(auto& camera, double seconds) {
    for (long left = std::lround(seconds / frame); left > 0; --left) camera.update(frame);
}

inline std::vector<Vec2> corners(const View& view) {
    return {view.to_world({0, 0}), view.to_world({view.size.x, 0}), view.to_world(view.size),
            view.to_world({0, view.size.y})};
}

/// px by which the view's farthest corner is outside the box; 0 if none is.
inline double past(const View& view, const Box& box) {
    double most = 0;
    for (const Vec2 corner : corners(view)) {
        most = std::max({most, box.left - corner.x, corner.x - box.right, box.top - corner.y, corner.y - box.bottom});
    }
    return most * view.zoom;
}

/// Straight legs of a third of a second each, so that every rate that is a multiple of 3 samples each corner.
class Walk {
public:
    static constexpr int legs_per_second = 3;

    Walk(Random& random, const Box& area, int legs, double top_speed) {
        points_.emplace_back(random.between(area.left, area.right), random.between(area.top, area.bottom));
        Vec2 step;
        for (int leg = 0; leg < legs; ++leg) {
            if (random.chance(0.6)) step = random.point(-top_speed, top_speed) / legs_per_second;
            if (random.chance(0.15)) step = {};
            const Vec2 next = points_.back() + step;
            points_.emplace_back(std::clamp(next.x, area.left, area.right), std::clamp(next.y, area.top, area.bottom));
        }
    }

    /// Where it is at this frame of a game that runs at `rate`.
    [[nodiscard]] Vec2 at(int frame_number, int rate) const {
        const int per_leg = rate / legs_per_second;
        const auto leg = static_cast<std::size_t>(frame_number / per_leg);
        if (leg + 1 >= points_.size()) return points_.back();
        return points_[leg] + (points_[leg + 1] - points_[leg]) * (frame_number % per_leg) / per_leg;
    }

private:
    std::vector<Vec2> points_;
};

/// px between where two views draw the same point, at its worst over the screen.
inline double apart(const View& a, const View& b) {
    double most = 0;
    for (const Vec2 corner : corners(a)) most = std::max(most, distance(a.to_screen(corner), b.to_screen(corner)));
    return most;
}

/// The most px by which paths at 15 to 240 Hz differ. `play(rate)` gives the view at each corner of a walk.
inline double spread_over_rates(const auto& play) {
    const std::vector<View> finest = play(240);
    double most = 0;
    for (const int rate : {15, 24, 30, 60, 75, 144, 165}) {
        const std::vector<View> views = play(rate);
        for (std::size_t i = 0; i < finest.size(); ++i) most = std::max(most, apart(finest[i], views[i]));
    }
    return most;
}

} // namespace leash::test
