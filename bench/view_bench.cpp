#include <leash/viewport.hpp>

#include <benchmark/benchmark.h>

#include <random>

namespace {

void view_query(benchmark::State& state, auto query) {
    leash::View view{.centre = {1000, 500}, .zoom = 2, .size = {640, 360}, .snapped = true};
    leash::Vec2 point{1010.4, 490.7};
    for ([[maybe_unused]] auto run : state) {
        benchmark::DoNotOptimize(view);
        benchmark::DoNotOptimize(point);
        benchmark::DoNotOptimize(query(view, point));
    }
}

BENCHMARK_CAPTURE(view_query, to_screen, [](const leash::View& view, leash::Vec2 at) { return view.to_screen(at); });
BENCHMARK_CAPTURE(view_query, to_pixel, [](const leash::View& view, leash::Vec2 at) { return view.to_pixel(at); });
BENCHMARK_CAPTURE(view_query, sees,
                  [](const leash::View& view, leash::Vec2 at) { return view.sees(leash::Box::at(at, {8, 8})); });
BENCHMARK_CAPTURE(view_query, parallax, [](const leash::View& view, leash::Vec2) { return view.parallax(0.3); });
BENCHMARK_CAPTURE(view_query, tiles, [](const leash::View& view, leash::Vec2 at) { return view.tiles(16, at); });
BENCHMARK_CAPTURE(view_query, mouse, [](const leash::View& view, leash::Vec2 at) {
    return leash::Viewport(view.size, {.points = {1920, 1200}}).to_world(view, at);
});

void view_random_off_screen(benchmark::State& state) {
    std::minstd_rand generator(1);
    view_query(state, [&](const leash::View& view, leash::Vec2) { return view.random_off_screen(generator, 32); });
}
BENCHMARK(view_random_off_screen);

} // namespace
