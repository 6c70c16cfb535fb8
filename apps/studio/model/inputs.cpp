#include "model/inputs.hpp"

#include "model/document.hpp"

#include <algorithm>
#include <cctype>

namespace leash::studio {
namespace {

constexpr double longest_recording = 3600;
constexpr std::size_t most_rows = 2'000'000;

std::string lower_case(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

} // namespace

std::optional<FileKind> kind_of(const std::filesystem::path& path) {
    const std::string ending = lower_case(text_of(path.extension()));
    if (ending == ".toml") return FileKind::rig;
    if (ending == ".csv" || ending == ".tsv" || ending == ".txt") return FileKind::recording;
    for (const char* level : {".tmx", ".tmj", ".json", ".ldtk", ".ldtkl"})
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
        if (frame.time - start > longest_recording || rows > most_rows)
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
    io::Result<io::Level> level = io::load_level(path, {.layer = layer.value_or(""), .y_up = y_up});
    if (!level) return level.error();
    for (const std::string& name : layer ? std::vector<std::string>() : level->layers) {
        const std::string words = lower_case(name);
        if (words.find("room") == std::string::npos && words.find("camera") == std::string::npos) continue;
        if (io::Result<OpenLevel> guessed = read_level(path, name, y_up)) return guessed;
    }
    const io::Result<Rooms> rooms = level->rooms();
    if (!rooms) return rooms.error();
    return OpenLevel{path, layer.value_or(""), std::move(*level), *rooms};
}

io::RigFile within(const OpenLevel& level, io::RigFile file) {
    const auto confine = [&](Rig& rig) {
        rig.bounds = {
            .rooms = level.rooms, .transition = rig.bounds.transition, .shake_margin = rig.bounds.shake_margin};
        rig.world.wrap = {};
    };
    confine(file.rig);
    for (io::NamedCamera& camera : file.cameras) confine(camera.rig);
    return file;
}

} // namespace leash::studio
