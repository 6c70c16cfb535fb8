#pragma once

#include <leash/entity.hpp>
#include <leash/io/result.hpp>

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

// Recorded play, from the motion CSV that docs/command-line.md describes.

namespace leash::playback {

inline constexpr std::size_t max_line_bytes = 65'536;
inline constexpr std::size_t max_targets = 1024;

/// What the game asks of the camera in one frame.
struct Commands {
    bool cut = false;
    std::optional<double> zoom{};
    /// Radians.
    std::optional<double> angle{};
    double trauma = 0;
    /// A camera's name, "auto", or empty for no command.
    std::string camera{};

    [[nodiscard]] bool any() const { return cut || zoom || angle || trauma > 0 || !camera.empty(); }
};

struct Frame {
    /// Seconds.
    double time = 0;
    /// In order of their ids, which count from 1. One that leaves and comes back has a new id.
    std::vector<Entity> targets{};
    Commands commands{};
    /// The line to blame: that of the `camera` command, or else of the frame's first row.
    std::uint64_t line = 0;
    /// False for a frame that resampling adds between two of its own. It is played, but not printed or measured.
    bool shown = true;
};

/// Takes frames in order. An error stops the reading, and is given the motion's name if it has no file of its own.
using FrameSink = std::function<std::optional<Error>(const Frame&)>;

/// Streams a file, or standard input for "-", in constant memory.
[[nodiscard]] std::optional<Error> stream_motion(const std::filesystem::path& path, const FrameSink& sink);
/// Streams from memory. `name` stands for the file in errors.
[[nodiscard]] std::optional<Error> parse_motion(std::string_view text, const FrameSink& sink,
                                                const std::string& name = "motion");

/// A whole recording, to play more than once. It has a frame at least.
struct Motion {
    std::string name{};
    std::vector<Frame> frames{};
};

/// With `fps`, the frames are `resampled`.
io::Result<Motion> load_motion(const std::filesystem::path& path, std::optional<double> fps = {}, Vec2 wrap = {});

inline constexpr double min_fps = 0.001;
inline constexpr double max_fps = 100'000;

/// A sink that hands `sink` the same motion at `fps` frames a second, counted from the first frame, along straight
/// lines. Commands, landings, take-offs and changes of members keep their own times, in frames that are not `shown`, so
/// the camera's path does not depend on where the new frames fall. In a world with a `wrap`, targets go the short way.
[[nodiscard]] FrameSink resampled(double fps, FrameSink sink, Vec2 wrap = {});

/// The targets at a share of the way through a step, as a camera that took the step whole would have them.
void place_between(const Frame& from, const Frame& to, double share, Vec2 wrap, std::vector<Entity>& targets);

} // namespace leash::playback
