#pragma once

#include "model/world.hpp"

// The kinds of file that the studio opens, and the reading of those that are not rigs.

namespace leash::studio {

enum class FileKind : std::uint8_t { rig, recording, level };

/// By its extension.
std::optional<FileKind> kind_of(const std::filesystem::path& path);

/// A whole recording, with its first frame at time 0. One too long to keep in memory is refused.
io::Result<playback::Motion> read_recording(const std::filesystem::path& path);

/// A level that the user opened directly. Its rooms replace the rig's bounds, but are not saved with the rig.
struct OpenLevel {
    std::filesystem::path path{};
    /// The layer that the rooms come from. If it is empty, they are the whole Tiled map, or LDtk's levels.
    std::string layer{};
    io::Level level{};
    Rooms rooms{};
    /// How it was read.
    io::LevelOptions options{};
};

/// With no layer given, it uses one with "room" or "camera" in its name, if there is one.
io::Result<OpenLevel> read_level(const std::filesystem::path& path, const std::optional<std::string>& layer, bool y_up);
/// With just these options.
io::Result<OpenLevel> read_level(const std::filesystem::path& path, const io::LevelOptions& options);

/// Polls files for changes. It reports one only when two polls in a row agree, so as not to read a half-written file.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::filesystem::path> files = {});
    bool changed(double dt);

private:
    using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    [[nodiscard]] Stamps look() const;

    std::vector<std::filesystem::path> files_;
    Stamps taken_;
    Stamps last_;
    double waited_ = 0;
};

/// The rig file with every camera's bounds given the shape of `shape`, and its `world.wrap` set to `wrap`.
io::RigFile within(const Bounds& shape, Vec2 wrap, io::RigFile file);

} // namespace leash::studio
