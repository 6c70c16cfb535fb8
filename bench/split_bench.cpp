#include <leash/split.hpp>

#include <benchmark/benchmark.h>

#include <cmath>

namespace {

/// An update and a view, of players who part and join about once a second.
void split_frame(benchmark::State& state, const leash::Bounds& bounds) {
    leash::Rig rig{.view = {.size = {640, 360}}};
    rig.follow.slack = 30;
    rig.smoothing.half_life = 0.15;
    rig.bounds = bounds;
    leash::Split split(rig);
    std::array<leash::Vec2, 256> path{};
    for (std::size_t i = 0; i < path.size(); ++i) {
        const double turn = static_cast<double>(i) * 6.283185307179586 / path.size();
        path[i] = {500 * std::sin(2 * turn), 100 * std::sin(turn)};
    }
    std::size_t frame = 0;
    for ([[maybe_unused]] auto run : state) {
        const leash::Vec2 at = path[frame++ % path.size()];
        split.update({.position = at}, {.position = -at}, 1.0 / 60);
        benchmark::DoNotOptimize(split.view());
    }
}
BENCHMARK_CAPTURE(split_frame, rect, {.rect = leash::Box{-1000, -500, 1000, 500}});
BENCHMARK_CAPTURE(split_frame, rooms, {.rooms = {leash::Box{-1000, -500, 100, 500}, leash::Box{100, -500, 1000, 500}}});

} // namespace
