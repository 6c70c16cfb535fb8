#include "model/inputs.hpp"

#include "model/document.hpp"

#include <algorithm>

namespace leash::studio {
namespace {

constexpr double longest_recording = 3600;

io::Result<OpenLevel> with_rooms(const std::filesystem::path& path, io::Level level, const io::LevelOptions& options) {
    const io::Result<Rooms> rooms = level.rooms();
    if (!rooms) return rooms.error();
    return OpenLevel{path, options.layer, std::move(level), *rooms, options};
}

} // namespace

std::optional<FileKind> kind_of(const std::filesystem::path& path) {
    const std::string ending = lower_case(text_of(path.extension()));
    if (ending == ".toml") return FileKind::rig;
    if (ending == ".csv" || ending == ".tsv" || ending == ".txt") return FileKind::recording;
    for (const char* level : {".tmx", ".tmj", ".json", ".world", ".ldtk", ".ldtkl"})
        if (ending == level) return FileKind::level;
    return {};
}

io::Result<playback::Motion> read_recording(const std::filesystem::path& path) {
    playback::Motion motion{text_of(path)};
    double start = 0;
    std::size_t rows = 0;
    const auto error = playback::stream_motion(path, [&](const playback::Frame& frame) -> std::optional<Error> {
        if (motion.frames.empty()) start = frame.time;
        rows += frame.targets.size();
        if (frame.time - start > longest_recording || rows > playback::max_loaded_rows)
            return Error{.message = "the studio opens up to an hour of play and 2,000,000 rows (is t in seconds?); "
                                    "`leash report` takes any length",
                         .line = frame.line};
        motion.frames.push_back(frame);
        motion.frames.back().time -= start;
        return {};
    });
    if (error) return *error;
    if (motion.frames.empty()) return Error{.message = "it has no frames", .file = motion.name};
    return motion;
}

io::Result<OpenLevel> read_level(const std::filesystem::path& path, const std::optional<std::string>& layer,
                                 bool y_up) {
    io::LevelOptions options{.layer = layer.value_or(""), .y_up = y_up};
    io::Result<io::Level> level = io::load_level(path, options);
    if (!level) return level.error();
    // LDtk's worlds lie over each other, and so do its depths.
    if (level->worlds.size() > 1) options.world = level->worlds.front();
    if (speaks_of(text_of(path.extension()), {"ldtk"})) {
        options.depth = 0;
        level = io::load_level(path, options);
        if (!level) {
            options.depth.reset();
            level = io::load_level(path, options);
        }
        if (!level) return level.error();
    }
    for (const std::string& name : layer ? std::vector<std::string>() : level->layers) {
        if (!speaks_of(name, {"room", "camera"})) continue;
        if (io::Result<OpenLevel> guessed = read_level(path, name, y_up)) return guessed;
    }
    return with_rooms(path, std::move(*level), options);
}

io::Result<OpenLevel> read_level(const std::filesystem::path& path, const io::LevelOptions& options) {
    io::Result<io::Level> level = io::load_level(path, options);
    return level ? with_rooms(path, std::move(*level), options) : level.error();
}

FileWatch::FileWatch(std::vector<std::filesystem::path> files)
    : files_(std::move(files)), taken_(look()), last_(taken_) {}

FileWatch::Stamps FileWatch::look() const {
    Stamps stamps;
    std::error_code absent;
    for (const auto& file : files_) stamps.emplace_back(last_write_time(file, absent), file_size(file, absent));
    return stamps;
}

bool FileWatch::changed(double dt) {
    waited_ += dt;
    if (waited_ < 0.2) return false;
    waited_ = 0;
    const Stamps before = std::exchange(last_, look());
    return last_ == before && std::exchange(taken_, last_) != last_;
}

io::RigFile within(const Bounds& shape, Vec2 wrap, io::RigFile file) {
    const auto confine = [&](Rig& rig) {
        rig.bounds.rect = shape.rect;
        rig.bounds.polygon = shape.polygon;
        rig.bounds.rooms = shape.rooms;
        rig.bounds.grid = shape.grid;
        rig.world.wrap = wrap;
    };
    confine(file.rig);
    for (io::NamedCamera& camera : file.cameras) confine(camera.rig);
    return file;
}

} // namespace leash::studio
