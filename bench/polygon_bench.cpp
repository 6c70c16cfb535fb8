#include "geometry/shapes.hpp"

#include <leash/leash.hpp>

#include <benchmark/benchmark.h>

// What polygons and rooms cost: a frame at 60 Hz, by the number of points, and setting up.

namespace leash::bench {
namespace {

constexpr int lap_frames = 3600;

/// One frame of a lap, at about 300 px a second, where `place(i)` is the target at frame i. With `zooms`
/// the zoom is set anew each frame, which fits the view once more.
void run_laps(benchmark::State& state, const test::Points& points, bool zooms, auto place) {
    Rig rig;
    rig.view.size = {640, 480};
    rig.follow.slack = {60, 40};
    rig.smoothing.half_life = 0.15;
    rig.bounds.polygon = points;
    Camera camera(rig);
    std::vector<std::pair<Vec2, double>> lap;
    lap.reserve(lap_frames);
    for (int i = 0; i < lap_frames; ++i) lap.emplace_back(place(i), 1 + 0.2 * std::sin(i * std::numbers::pi / 90));
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        const auto& [target, zoom] = lap[frame++ % lap_frames];
        if (zooms) camera.set_zoom(zoom);
        camera.update(Entity{.position = target}, 1.0 / 60);
        benchmark::DoNotOptimize(camera.view());
    }
}

test::Points cave_of(std::int64_t count, double roughness) {
    test::Random random(1);
    return test::cave(random, static_cast<int>(count), 2500, roughness);
}

/// The target laps a cave at this share of the way to its wall.
void polygon(benchmark::State& state, double share, double roughness, bool zooms = true) {
    const test::Points path = cave_of(lap_frames, 0);
    run_laps(state, cave_of(state.range(0), roughness), zooms, [&](int i) { return path[i] * share; });
}

BENCHMARK_CAPTURE(polygon, inside, 0.5, 0)->Arg(100)->Arg(1000)->Arg(100'000);
BENCHMARK_CAPTURE(polygon, wall, 0.93, 0)->Arg(100)->Arg(1000)->Arg(100'000);
BENCHMARK_CAPTURE(polygon, wall_at_one_zoom, 0.93, 0, false)->Arg(100)->Arg(1000)->Arg(100'000);
BENCHMARK_CAPTURE(polygon, touching_wall, 0.995, 0)->Arg(100)->Arg(1000)->Arg(100'000);
BENCHMARK_CAPTURE(polygon, rough_wall, 0.93, 5)->Arg(100)->Arg(1000)->Arg(100'000);

/// A ring 300 wide, cut open where the target does not go.
void polygon_passage(benchmark::State& state) {
    const auto side = static_cast<std::size_t>(state.range(0) / 2);
    test::Points points(2 * side);
    for (std::size_t i = 0; i < side; ++i) {
        const double angle = 6 * static_cast<double>(i) / static_cast<double>(side - 1);
        points[i] = test::polar(1850, angle);
        points[2 * side - 1 - i] = test::polar(2150, angle);
    }
    run_laps(state, points, true,
             [](int i) { return test::polar(2050, 0.5 + 5 * std::abs(2.0 * i / lap_frames - 1)); });
}
BENCHMARK(polygon_passage)->Arg(100)->Arg(1000)->Arg(100'000);

void polygon_set_up(benchmark::State& state, test::Points (*shape)(int)) {
    const test::Points points = shape(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto pass : state) {
        if (!Polygon(points).problem().empty()) state.SkipWithError("the shape was refused");
    }
}

void set_up_sizes(benchmark::internal::Benchmark* one) {
    one->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(polygon_set_up, cave, [](int count) { return cave_of(count, 5); })->Apply(set_up_sizes);
BENCHMARK_CAPTURE(polygon_set_up, spiral, [](int count) {
    return test::spiral(count, count / 100);
})->Apply(set_up_sizes);
BENCHMARK_CAPTURE(polygon_set_up, comb, test::comb)->Apply(set_up_sizes);
BENCHMARK_CAPTURE(polygon_set_up, urchin, test::urchin)->Apply(set_up_sizes);

/// Rooms in rows, and a point that runs through them.
void rooms_find(benchmark::State& state) {
    const auto count = static_cast<int>(state.range(0));
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    std::vector<Box> boxes;
    boxes.reserve(count);
    for (int i = 0; i < count; ++i) boxes.push_back(Box::at({700 * (i % columns), 500 * (i / columns)}, {700, 500}));
    const Rooms rooms(boxes);
    std::size_t step = 0;
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(rooms.find(boxes[step++ / 8 % boxes.size()].middle()));
    }
}
BENCHMARK(rooms_find)->Arg(10)->Arg(10'000);

} // namespace
} // namespace leash::bench
