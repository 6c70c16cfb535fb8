#include "bench_motion.hpp"

#include <leash/fields.hpp>
#include <leash/leash.h>

#include <benchmark/benchmark.h>

// `update/classic` again, through the C interface.

namespace leash::bench {
namespace {

leash_camera* classic_c_camera() {
    const Rig classic = classic_rig();
    leash_rig* rig = nullptr;
    leash_rig_create(&rig);
    for (const Field& field : fields()) {
        const std::vector<double> values = field.get(classic);
        leash_rig_set(rig, field.key, values.data(), values.size());
    }
    leash_camera* camera = nullptr;
    leash_camera_create(rig, &camera);
    leash_rig_destroy(rig);
    return camera;
}

void update_from_c(benchmark::State& state) {
    leash_camera* camera = classic_c_camera();
    if (!camera) return state.SkipWithError(leash_error());
    const Motion motion;
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        leash_entity target{};
        target.position = motion.position(frame).as<leash_vec2>();
        leash_camera_update(camera, &target, motion.dt(frame));
        leash_view view;
        leash_camera_view(camera, 1, &view);
        benchmark::DoNotOptimize(view);
        ++frame;
    }
    leash_camera_destroy(camera);
}
BENCHMARK(update_from_c)->Name("update/classic_from_c");

} // namespace
} // namespace leash::bench
