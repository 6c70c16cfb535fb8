#include <leash/view.hpp>

#include "support/random.hpp"

#include <benchmark/benchmark.h>

#include <bit>
#include <vector>

namespace {

/// The boxes of `peers/phaser.cjs time-cull`: 32 x 32, strewn over 4000 x 4000.
std::vector<leash::Box> strewn_boxes(const benchmark::State& state) {
    leash::test::Random random(1);
    std::vector<leash::Box> boxes(static_cast<std::size_t>(state.range(0)));
    for (leash::Box& box : boxes) box = leash::Box::at(random.point(-2000, 2000), {32, 32});
    return boxes;
}

void report_per_box(benchmark::State& state) {
    using benchmark::Counter;
    state.counters["per_box"] = {static_cast<double>(state.range(0)),
                                 Counter::kIsIterationInvariantRate | Counter::kInvert};
}

void cull(benchmark::State& state, double angle) {
    const std::vector<leash::Box> boxes = strewn_boxes(state);
    std::vector<std::uint32_t> indices(boxes.size());
    leash::View view{.angle = angle, .size = {640, 360}};
    view.cache = {angle, false, view.axes()};
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(view.cull(boxes, indices));
    report_per_box(state);
}

/// The floor under `cull`: every byte of the boxes read once.
void cull_memory_read(benchmark::State& state) {
    const std::vector<leash::Box> boxes = strewn_boxes(state);
    for ([[maybe_unused]] auto run : state) {
        std::array<std::uint64_t, 4> sums{};
        for (const leash::Box& box : boxes) {
            sums[0] += std::bit_cast<std::uint64_t>(box.left);
            sums[1] += std::bit_cast<std::uint64_t>(box.top);
            sums[2] += std::bit_cast<std::uint64_t>(box.right);
            sums[3] += std::bit_cast<std::uint64_t>(box.bottom);
        }
        benchmark::DoNotOptimize(sums[0] ^ sums[1] ^ sums[2] ^ sums[3]);
    }
    report_per_box(state);
}

void box_counts(benchmark::internal::Benchmark* benchmark) { benchmark->Arg(100)->Arg(100'000)->Arg(10'000'000); }

BENCHMARK_CAPTURE(cull, upright, 0.0)->Apply(box_counts);
BENCHMARK_CAPTURE(cull, turned, 0.5)->Apply(box_counts);
BENCHMARK(cull_memory_read)->Apply(box_counts);

} // namespace
