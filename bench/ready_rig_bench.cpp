#include "playback/motion.hpp"

#include <leash/io/rig_file.hpp>

#include <benchmark/benchmark.h>

#include <cstdlib>

// What a frame costs under each ready rig that follows one target, with the rig file as it is.

namespace leash::bench {
namespace {

/// Recorded play if LEASH_DATA names a folder that has some, and else the demo.
std::filesystem::path recording() {
    const char* data = std::getenv("LEASH_DATA");
    return data ? std::filesystem::path(data) / "motion/smw_run_1.csv" : LEASH_SOURCE_DIR "/rigs/demo.csv";
}

void ready_rig(benchmark::State& state, const std::string& name) {
    const auto motion = playback::load_motion(recording());
    std::vector<std::pair<Entity, double>> frames;
    double time = 0;
    for (const playback::Frame& frame : motion->frames)
        frames.emplace_back(frame.targets[0], frame.time - std::exchange(time, frame.time));
    Camera camera(io::load_rig(LEASH_SOURCE_DIR "/rigs/" + name + ".toml")->rig);
    // A whole play is one batch, so that every run has the same share of doors.
    while (state.KeepRunningBatch(std::ssize(frames))) {
        camera.cut();
        for (const auto& [target, dt] : frames) {
            camera.update(target, dt);
            benchmark::DoNotOptimize(camera.view());
        }
    }
}

[[maybe_unused]] const bool registered = [] {
    for (const std::string name : {"auto-scroller", "flip-screen", "ladders", "metroidvania", "platformer", "runner",
                                   "slack", "top-down", "tween", "twin-stick"})
        benchmark::RegisterBenchmark(("ready_rig/" + name).c_str(), ready_rig, name);
    return true;
}();

} // namespace
} // namespace leash::bench
