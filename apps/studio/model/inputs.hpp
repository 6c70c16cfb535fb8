#pragma once

#include "model/world.hpp"

// The kinds of file that the studio opens, and the reading of those that are not rigs.

namespace leash::studio {

enum class FileKind : std::uint8_t { rig, recording, level };

/// By its extension.
std::optional<FileKind> kind_of(const std::filesystem::path& path);

/// A whole recording, with its first frame at time 0. One too long to keep in memory is refused.
io::Result<playback::Motion> read_recording(const std::filesystem::path& path);

/// A level opened by itself. Its rooms stand in for the rig's bounds, and are not saved with the rig.
struct OpenLevel {
    std::filesystem::path path{};
    /// Empty for the whole map, or LDtk's levels.
    std::string layer{};
    io::Level level{};
    Rooms rooms{};
    /// How it was read.
    io::LevelOptions options{};
};

/// With no layer given, it takes one whose name speaks of rooms or the camera, if there is one.
io::Result<OpenLevel> read_level(const std::filesystem::path& path, const std::optional<std::string>& layer, bool y_up);

/// Tells when files have changed and then stayed as they are for one more look.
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

/// The file, with every camera kept to the shape of other bounds, in a world with this wrap.
io::RigFile within(const Bounds& shape, Vec2 wrap, io::RigFile file);

} // namespace leash::studio
