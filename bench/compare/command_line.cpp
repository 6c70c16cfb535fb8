#include "bench_motion.hpp"
#include "page.hpp"
#include "shell.hpp"
#include "studio/own_map.hpp"

#include <algorithm>
#include <chrono>
#include <format>
#include <functional>

// The `leash` program on generated inputs, at one size and at ten times that.

namespace leash::compare {
namespace {

constexpr const char* plain_rig = R"(view.size = [640, 360]
follow.slack = [90, 60]
smoothing.half_life = 0.15
bounds.rect = [0, 0, 2000, 1000]
)";

constexpr const char* full_rig = R"(view = { size = [640, 360], snap = true }
follow = { slack = [90, 60], max_lag = [200, 120], recentre = 2 }
smoothing = { kind = "spring", half_life = 0.15 }
look_ahead = { time = 0.25, max = 120, facing = [40, 0] }
attractors = [{ position = [600, 400], inner = 100, outer = 400, weight = 0.6 }]
bounds.rooms = [[0, 0, 1000, 1000], [1000, 0, 1000, 1000]]
cameras.boss = { zone = [1400, 0, 600, 1000], lens.zoom = 1.5 }
)";

std::string joined(int count, const char* separator, const std::function<std::string(int)>& item) {
    std::string text;
    for (int i = 0; i < count; ++i) text.append(i > 0 ? separator : "").append(item(i));
    return text;
}

std::string motion_file(int rows) {
    const bench::Motion motion;
    double time = 0;
    return "t,x,y\n" + joined(rows, "\n", [&](int row) {
               time += motion.dt(row);
               return std::format("{:.4f},{:.2f},{:.2f}", time, motion.position(row).x, motion.position(row).y);
           });
}

/// Rooms in rows of 100. `pattern` takes a room's number, x and y.
std::string room_list(int count, const char* separator, std::format_string<int, int, int> pattern) {
    return joined(count, separator, [&](int i) { return std::format(pattern, i + 1, i % 100 * 640, i / 100 * 360); });
}

std::string tmx_file(int rooms) {
    return R"(<map width="9" height="9" tilewidth="16" tileheight="16"><objectgroup name="rooms">)" +
           room_list(rooms, "\n", R"(<object id="{0}" name="r{0}" x="{1}" y="{2}" width="640" height="360"/>)") +
           "</objectgroup></map>";
}

/// Every other column of rooms is lower, so that the view slides at each door between columns.
std::string stepped_file(int rooms) {
    return R"(<map width="9" height="9" tilewidth="16" tileheight="16"><objectgroup name="rooms">)" +
           joined(rooms, "\n",
                  [](int i) {
                      return std::format(R"(<object id="{}" x="{}" y="{}" width="800" height="600"/>)", i + 1,
                                         i % 100 * 800, i / 100 * 600 + i % 2 * 250);
                  }) +
           "</objectgroup></map>";
}

/// An infinite map, whose rectangle can only be known by reading every tile. It is 4,000 tiles wide.
std::string tiles_file(int tiles) {
    const std::string cells = joined(40 * 40, ",", [](int i) { return std::to_string(1 + i * 7 % 200); });
    return R"(<map infinite="1" width="9" height="9" tilewidth="16" tileheight="16">)"
           R"(<layer name="ground"><data encoding="csv">)" +
           joined(tiles / (40 * 40), "\n",
                  [&](int i) {
                      return std::format(R"(<chunk x="{}" y="{}" width="40" height="40">{}</chunk>)", i % 100 * 40,
                                         i / 100 * 40, cells);
                  }) +
           "</data></layer></map>";
}

std::string tmj_file(int rooms) {
    return R"({"type":"map","width":9,"height":9,"tilewidth":16,"tileheight":16,)"
           R"("layers":[{"type":"objectgroup","name":"rooms","objects":[)" +
           room_list(rooms, ",\n", R"({{"id":{0},"name":"r{0}","x":{1},"y":{2},"width":640,"height":360}})") + "]}]}";
}

std::string ldtk_file(int rooms) {
    return R"({"worlds":[{"identifier":"rooms","worldLayout":"Free","levels":[)" +
           room_list(rooms, ",\n", R"({{"identifier":"r{0}","worldX":{1},"worldY":{2},"pxWid":640,"pxHei":360}})") +
           "]}]}";
}

/// A rig whose bounds are a ring with a wavy wall.
std::string polygon_file(int points) {
    return "view.size = [640, 360]\nbounds.polygon = [" +
           joined(points, ",\n",
                  [&](int i) {
                      const double angle = 2 * std::numbers::pi * i / points;
                      const double radius = points + 20 * std::sin(i * 0.7);
                      return std::format("[{:.1f}, {:.1f}]", radius * std::cos(angle), radius * std::sin(angle));
                  }) +
           "]";
}

struct Job {
    const char* name;
    /// Of `leash`, which reads the file "input".
    const char* arguments;
    std::string (*input)(int count);
    /// The smaller input.
    int count;
    const char* unit;
};

constexpr std::array jobs{
    Job{"trace", "trace plain.toml input", motion_file, 100'000, "rows"},
    Job{"trace, full rig", "trace full.toml input", motion_file, 100'000, "rows"},
    Job{"trace --plot", "trace plain.toml input --plot plot.svg", motion_file, 100'000, "rows"},
    Job{"trace --fps 144", "trace plain.toml input --fps 144", motion_file, 100'000, "rows"},
    Job{"level, Tiled XML", "level input --layer rooms", tmx_file, 20'000, "rooms"},
    Job{"level, Tiled JSON", "level input --layer rooms", tmj_file, 20'000, "rooms"},
    Job{"level, LDtk", "level input --layer rooms", ldtk_file, 20'000, "rooms"},
    Job{"level, tiles", "level input", tiles_file, 1'600'000, "tiles"},
    Job{"check, rooms in line", "check level.toml", ldtk_file, 1'000, "rooms"},
    Job{"check, stepped rooms", "check level.toml", stepped_file, 1'000, "rooms"},
    Job{"check, polygon", "check input", polygon_file, 10'000, "points"},
};

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

/// The best of three runs.
Cost cost_of(const std::string& command) {
    using Clock = std::chrono::steady_clock;
    Clock::duration best = Clock::duration::max();
    for (int left = 3; left > 0; --left) {
        const Clock::time_point start = Clock::now();
        run(std::format("env -u DISPLAY -u WAYLAND_DISPLAY time --format %M --output kilobytes {} >/dev/null",
                        command));
        best = std::min(best, Clock::now() - start);
    }
    return {std::chrono::duration<double>(best).count(), std::stod(read_file("kilobytes")) / 1024};
}

Cost cost_of(const Job& job, int count) {
    write_file("input", job.input(count));
    const Cost cost = cost_of(std::string("leash ") + job.arguments);
    std::filesystem::remove("input");
    return cost;
}

/// The studio's work for a frame: the game, the cameras and the lists of what to draw, but not the painting.
void time_studio(Page& page) {
    constexpr int frames = 20'000;
    write_file("tiles.ppm", test::tiles_image());
    Table table{{"tiles", "opening: s", "MB", "a frame: ms"}};
    for (const int side : {100, 2000}) {
        write_file("map.tmx", test::floor_map(side, side, 2, side / 2));
        const Cost opening = cost_of("leash-studio map.tmx --frames 0");
        const Cost playing = cost_of(std::format("leash-studio map.tmx --frames {}", frames));
        table.push_back({std::format("{0} x {0}", side), figure(opening.seconds), figure(opening.megabytes),
                         figure((playing.seconds - opening.seconds) / frames * 1000)});
    }
    page.set("studio", table);
}

} // namespace

void time_command_line(Page& page) {
    write_file("plain.toml", plain_rig);
    write_file("full.toml", full_rig);
    write_file("level.toml", R"(view.size = [640, 360]
bounds = { level = "input", layer = "rooms" })");
    Table table{{"command", "input", "s", "MB", "10x input: s", "MB", "millions a second"}};
    for (const Job& job : jobs) {
        const Cost small = cost_of(job, job.count);
        const Cost large = cost_of(job, 10 * job.count);
        const double millions = 10 * job.count / large.seconds / 1e6;
        const auto grown = [](double from, double to) { return std::format("{} ({:.1f}x)", figure(to), to / from); };
        table.push_back({job.name, std::format("{} {}", job.count, job.unit), figure(small.seconds),
                         figure(small.megabytes), grown(small.seconds, large.seconds),
                         grown(small.megabytes, large.megabytes), figure(millions)});
        if (&job == jobs.data()) page.at_least("leash trace, millions of rows a second", millions, 1, "");
    }
    page.set("command line", table);
    time_studio(page);
}

} // namespace leash::compare
