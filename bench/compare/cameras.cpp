#include "cameras.hpp"

#include "playback/motion.hpp"
#include "shell.hpp"

#include <leash/camera.hpp>
#include <leash/math.hpp>

#include <format>

namespace leash::compare {
namespace {

std::optional<Path> follow_with_leash(const Path& target, const Settings& settings) {
    Rig rig;
    rig.view = {.size = view_size, .snap = settings.snap};
    rig.smoothing.half_life = half_life;
    if (settings.slack) rig.follow.slack = {settings.slack->x, settings.slack->y};
    rig.bounds.rect = settings.bounds;
    rig.bounds.rooms = settings.rooms;
    rig.lens.angle = settings.angle;
    rig.shake.max_offset = settings.shake;
    Camera camera(rig);
    Path path;
    for (const auto& [time, at] : target) {
        camera.update(Entity{.position = at}, path.empty() ? 0 : time - path.back().time);
        if (settings.shake > 0) camera.add_trauma(1);
        path.push_back({time, camera.view().centre});
    }
    return path;
}

std::string as_json(const Box& box) {
    return std::format("[{},{},{},{}]", box.left, box.top, box.size().x, box.size().y);
}

/// Quoted for the shell.
std::string as_json(const Settings& settings, bool corrected = false) {
    std::string json =
        std::format(R"("size":[{},{}],"half_life":{},"angle":{},"shake":{},"snap":{},"corrected":{})", view_size.x,
                    view_size.y, half_life, settings.angle, settings.shake, settings.snap, corrected);
    if (const auto& slack = settings.slack) json += std::format(R"(,"slack":[{},{}])", slack->x, slack->y);
    if (settings.bounds) json += R"(,"rect":)" + as_json(*settings.bounds);
    std::string rooms;
    for (const Box& room : settings.rooms) rooms += (rooms.empty() ? "" : ",") + as_json(room);
    if (!rooms.empty()) json += std::format(R"(,"rooms":[{}],"tween":{})", rooms, settings.tween);
    return "'{" + json + "}'";
}

/// The command reads target.csv.
Path follow_with_driver(const Path& target, const std::string& command) {
    std::string csv = "t,x,y\n";
    for (const auto& [time, at] : target) csv += std::format("{},{},{}\n", time, at.x, at.y);
    write_file("target.csv", csv);
    Path path;
    const auto error = playback::parse_motion(run(command), [&](const playback::Frame& frame) {
        path.push_back({frame.time, frame.targets[0].position});
        return std::optional<Error>();
    });
    if (error || path.size() != target.size()) throw std::runtime_error(command + " gave no row for some frame");
    return path;
}

std::optional<Path> follow_with_phaser(const Path& target, const Settings& settings) {
    return follow_with_driver(target, phaser + "trace " + as_json(settings) + " <target.csv");
}

template <bool corrected>
std::optional<Path> follow_with_godot(const Path& target, const Settings& settings) {
    if (settings.shake > 0) return {};
    return follow_with_driver(target, godot + "trace target.csv " + as_json(settings, corrected));
}

std::optional<Path> follow_with_tutorial(const Path& target, const Settings& settings) {
    if (settings.slack || settings.bounds || settings.angle != 0 || settings.shake > 0) return {};
    Path path;
    for (const auto& [time, at] : target)
        path.push_back({time, path.empty() ? at : tutorial_step(path.back().at, at, time - path.back().time)});
    return path;
}

} // namespace

Path sampled(const Path& corners, int rate) {
    Path path;
    std::size_t next = 1;
    for (long frame = 0; frame <= std::lround(corners.back().time * rate); ++frame) {
        const double time = static_cast<double>(frame) / rate;
        while (time > corners[next].time && next + 1 < corners.size()) ++next;
        const Sample& from = corners[next - 1];
        const Sample& to = corners[next];
        path.push_back({time, math::mix(from.at, to.at, (time - from.time) / (to.time - from.time))});
    }
    return path;
}

const std::array<Contender, 5> contenders{{{"leash", "#0969da", follow_with_leash},
                                           {"Phaser", "#f0883e", follow_with_phaser},
                                           {"Godot", "#2da44e", follow_with_godot<false>},
                                           {"Godot, corrected", "#8250df", follow_with_godot<true>},
                                           {"tutorial", "#bf3989", follow_with_tutorial}}};

} // namespace leash::compare
