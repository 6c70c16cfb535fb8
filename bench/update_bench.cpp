#include "bench_motion.hpp"

#include <leash/leash.hpp>
#include <leash/saved.hpp>

#include <benchmark/benchmark.h>

// What a frame costs: one update and one view.

namespace leash::bench {
namespace {

using Change = void (*)(Rig&);

void lead(Rig& rig) { rig.look_ahead = {.time = 0.25, .max = 120, .facing = {40, 0}}; }
void lag(Rig& rig) { rig.follow.max_lag = {200, 120}; }
void attractors(Rig& rig) { rig.attractors = {{{600, 400}, 100, 400, 0.6, 1.3}, {{1500, 600}, 50, 300, 0.8}}; }
void rail(Rig& rig) { rig.rail.points = {{0, 500}, {500, 450}, {1000, 550}, {1500, 450}, {2000, 500}}; }
void group(Rig& rig) {
    rig.group = {Range{0.4, 1.5}, 40};
    rig.lens.half_life = 0.3;
}
void rooms(Rig& rig) {
    rig.bounds = {.rooms = {Box{0, 0, 700, 1000}, Box{700, 0, 1400, 1000}, Box{1400, 0, 2100, 1000}}};
}

void everything(Rig& rig) {
    for (const Change change : {lead, lag, attractors, rail, group}) change(rig);
    rig.smoothing.kind = Smoothing::Kind::spring;
    rig.follow.recentre = 2;
    rig.follow.platform_snap = true;
    rig.shake.max_angle = 0.03;
    rig.view.snap = true;
}

void update(benchmark::State& state, Change change, double alpha = 1) {
    Rig rig = classic_rig();
    change(rig);
    Camera camera(rig);
    const Motion motion;
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        camera.update(Entity{.position = motion.position(frame)}, motion.dt(frame));
        benchmark::DoNotOptimize(camera.view(alpha));
        ++frame;
    }
}

BENCHMARK_CAPTURE(update, classic, [](Rig&) {});
BENCHMARK_CAPTURE(update, spring, [](Rig& rig) { rig.smoothing.kind = Smoothing::Kind::spring; });
BENCHMARK_CAPTURE(update, stepped, [](Rig& rig) { rig.smoothing = {.kind = Smoothing::Kind::stepped, .tween = 0.01}; });
BENCHMARK_CAPTURE(update, interpolated, [](Rig&) {}, 0.5);
BENCHMARK_CAPTURE(update, snap, [](Rig& rig) { rig.view.snap = true; }, 0.5);
BENCHMARK_CAPTURE(update, turned, [](Rig& rig) { rig.lens.angle = 0.5; });
BENCHMARK_CAPTURE(update, max_lag, lag);
BENCHMARK_CAPTURE(update, look_ahead, lead);
BENCHMARK_CAPTURE(update, platform_snap, [](Rig& rig) { rig.follow.platform_snap = true; });
BENCHMARK_CAPTURE(update, recentre, [](Rig& rig) { rig.follow.recentre = 2; });
BENCHMARK_CAPTURE(update, one_way, [](Rig& rig) { rig.scroll.one_way = Scroll::Way::right; });
BENCHMARK_CAPTURE(update, attractors, attractors);
BENCHMARK_CAPTURE(update, rail, rail);
BENCHMARK_CAPTURE(update, rail_speed, [](Rig& rig) { rail(rig), rig.rail.speed = 100; });
BENCHMARK_CAPTURE(update, max_speed, [](Rig& rig) { rig.follow.max_speed = 300; });
BENCHMARK_CAPTURE(update, rooms, rooms);
BENCHMARK_CAPTURE(update, wrap, [](Rig& rig) { rig.world.wrap = {2000, 0}; });

/// A frame with a command before it.
void commanded(benchmark::State& state, void (*command)(Camera&, std::size_t)) {
    Rig rig = classic_rig();
    rig.lens.half_life = 0.2;
    rig.shake.max_angle = 0.03;
    Camera camera(rig);
    const Motion motion;
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        if (frame % 30 == 0) command(camera, frame / 30);
        camera.update(Entity{.position = motion.position(frame)}, motion.dt(frame));
        benchmark::DoNotOptimize(camera.view());
        ++frame;
    }
}

BENCHMARK_CAPTURE(commanded, shake, [](Camera& camera, std::size_t) { camera.add_trauma(0.8); });
BENCHMARK_CAPTURE(commanded, peek, [](Camera& camera, std::size_t turn) { camera.set_lead({0, turn % 2 * 80}); });
BENCHMARK_CAPTURE(commanded, zoom_easing, [](Camera& camera, std::size_t turn) { camera.set_zoom(turn % 2 ? 1 : 2); });
BENCHMARK_CAPTURE(commanded, angle_easing,
                  [](Camera& camera, std::size_t turn) { camera.set_angle(turn % 2 ? 0 : 1); });

void free_camera(benchmark::State& state) {
    Camera camera(classic_rig());
    const Motion motion;
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        camera.pan(motion.position(frame + 1) - motion.position(frame));
        camera.update(motion.dt(frame++));
        benchmark::DoNotOptimize(camera.view());
    }
}
BENCHMARK(free_camera);

void pinch(benchmark::State& state) {
    Camera camera(classic_rig());
    const std::array<std::array<Vec2, 2>, 2> fingers{{{{{100, 100}, {300, 200}}}, {{{98, 101}, {304, 199}}}}};
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        camera.pinch({fingers[frame % 2], fingers[1 - frame % 2]});
        camera.update(1.0 / 60);
        benchmark::DoNotOptimize(camera.view());
        ++frame;
    }
}
BENCHMARK(pinch);

/// The time includes moving the members.
void members(benchmark::State& state, Change change, double trauma) {
    Rig rig = classic_rig();
    change(rig);
    Camera camera(rig);
    const Motion motion;
    std::vector<Entity> targets(static_cast<std::size_t>(state.range(0)));
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        for (std::size_t i = 0; i < targets.size(); ++i) targets[i].position = motion.position(frame + i * 7 % 40);
        camera.add_trauma(trauma);
        camera.update(targets, motion.dt(frame++));
        benchmark::DoNotOptimize(camera.view());
    }
}
BENCHMARK_CAPTURE(members, group, group, 0)->Arg(2)->Arg(4)->Arg(100)->Arg(1000)->Arg(10000);
BENCHMARK_CAPTURE(members, group_in_rooms, [](Rig& rig) { group(rig), rooms(rig); }, 0)->Arg(4)->Arg(1000);
BENCHMARK_CAPTURE(members, every_feature, everything, 0.02)->Arg(4);

/// Two zones lie on the player's way, and the rest fill the level around it. Nobody follows the other entities.
void scene(benchmark::State& state) {
    Scene world;
    const EntityId player = world.add({});
    world.add_camera(classic_rig(), player);
    Rig close = classic_rig();
    close.lens.zoom = 1.5;
    for (int i = 0; i < state.range(0); ++i) {
        const Vec2 corner = i < 2 ? Vec2{400 + i * 800, 0} : Vec2{i % 100 * 400, 1200 + i / 100 * 1200};
        world.add_camera(close, player, {.zone = Box::at(corner, {200, 1000}), .changes = {"lens.zoom"}});
    }
    for (int i = 0; i < state.range(1); ++i) world.add({.position = {i, i}});
    world.update(0);
    const auto bytes = static_cast<double>(save(world).size());
    const Motion motion;
    std::size_t frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        world.move(player, motion.position(frame));
        world.update(motion.dt(frame++));
        benchmark::DoNotOptimize(world.view());
    }
    state.counters["saved_bytes"] = bytes;
}
BENCHMARK(scene)->ArgNames({"zones", "entities"})->ArgsProduct({{0, 2, 10000}, {0}})->Args({2, 100000});

} // namespace
} // namespace leash::bench
