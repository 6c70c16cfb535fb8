#include "bench_motion.hpp"
#include "cameras.hpp"
#include "page.hpp"
#include "shell.hpp"

#include <nlohmann/json.hpp>

#include <ctime>
#include <format>

// The library's speed, from leash-bench, beside the peers'.

namespace leash::compare {
namespace {

/// ns of CPU time by benchmark: the least of its repetitions, as the peers' drivers report too.
using Times = std::map<std::string, double>;

Times run_benchmarks() {
    const auto results = nlohmann::json::parse(
        run("leash-bench --benchmark_format=json --benchmark_min_time=0.03 --benchmark_repetitions=7 "
            "--benchmark_enable_random_interleaving"));
    const Times units{{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
    Times times;
    for (const auto& one : results.at("benchmarks")) {
        const std::string name = one.at("name");
        if (one.value("error_occurred", false)) throw std::runtime_error(name + ": " + one.value("error_message", ""));
        if (one.at("run_type") != "iteration") continue;
        const double time = one.at("cpu_time").get<double>() * units.at(one.at("time_unit"));
        double& least = times.try_emplace(name, time).first->second;
        least = std::min(least, time);
    }
    return times;
}

double time_of(const Times& times, const std::string& name) {
    if (!times.contains(name)) throw std::runtime_error("leash-bench has no " + name);
    return times.at(name);
}

double time_tutorial() {
    constexpr std::size_t frames = 5'000'000;
    const bench::Motion motion;
    Vec2 camera;
    const std::clock_t start = std::clock();
    for (std::size_t frame = 0; frame < frames; ++frame)
        camera = tutorial_step(camera, motion.position(frame), motion.dt(frame));
    [[maybe_unused]] const volatile double kept = camera.x + camera.y;
    return static_cast<double>(std::clock() - start) * (1e9 / CLOCKS_PER_SEC) / frames;
}

std::string beside(double theirs, double ours) { return std::format("{} ({:.1f}x)", figure(theirs), theirs / ours); }

void compare_speed(Page& page, const Times& times, double phaser_update) {
    const double update = time_of(times, "update/classic");
    page.at_least("update, Phaser's time over leash's", phaser_update / update, 4, "x");
    Table table{{"ns (times leash's)", "leash", "Phaser", "Godot", "tutorial", "reading the memory"},
                {"an update", figure(update), beside(phaser_update, update),
                 beside(std::stod(run_for_line(godot + "time-update")), update), beside(time_tutorial(), update), ""}};
    for (const int boxes : {100, 100'000, 10'000'000}) {
        const double cull = time_of(times, std::format("cull/upright/{}", boxes)) / boxes;
        const double read = time_of(times, std::format("cull_memory_read/{}", boxes)) / boxes;
        std::string theirs = "not run";
        if (boxes <= 100'000) {
            const double phaser_cull = std::stod(run_for_line(std::format("{}time-cull {}", phaser, boxes)));
            theirs = beside(phaser_cull, cull);
            page.at_least(std::format("culling {} boxes, Phaser's time over leash's", boxes), phaser_cull / cull, 15,
                          "x");
        }
        if (boxes >= 100'000)
            page.at_most(std::format("culling {} boxes, over reading them", boxes), cull / read, 1.5, "x");
        table.push_back({std::format("culling a box, of {}", boxes), figure(cull), theirs, "lacks it", "lacks it",
                         beside(read, cull)});
    }
    page.set("speed", table);
}

} // namespace

void time_library(Page& page) {
    const Times times = run_benchmarks();
    const double phaser_update = std::stod(run_for_line(phaser + "time-update"));
    compare_speed(page, times, phaser_update);

    Table table{{"benchmark", "ns"}};
    // Shorter names first within a family, so that sizes are in order.
    std::vector<std::pair<std::string, double>> sorted(times.begin(), times.end());
    const auto key = [](const std::string& name) {
        return std::pair(name.substr(0, name.find_first_of("0123456789")), name.size());
    };
    std::ranges::stable_sort(sorted, [&](auto& a, auto& b) { return key(a.first) < key(b.first); });
    for (const auto& [name, time] : sorted) {
        table.push_back({'`' + name + '`', figure(time)});
        if (name.starts_with("ready_rig/"))
            page.at_least("the ready rig " + name.substr(10) + ", Phaser's time over leash's", phaser_update / time, 1,
                          "x");
    }
    page.set("features", table);

    page.at_most("an update through C, over C++",
                 time_of(times, "update/classic_from_c") / time_of(times, "update/classic"), 1.2, "x");
    const auto in_phasers_updates = [&](const std::string& what, const char* name, double most) {
        page.at_most(what + ", over Phaser's update", time_of(times, name) / phaser_update, most, "x");
    };
    in_phasers_updates("every feature with four targets", "members/every_feature/4", 6);
    in_phasers_updates("the wall of a 1000-point cave", "polygon/wall/1000", 12);
    in_phasers_updates("a passage of 1000 points", "polygon_passage/1000", 40);
}

} // namespace leash::compare
