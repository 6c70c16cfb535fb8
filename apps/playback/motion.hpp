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
/// For a recording that is kept in memory.
inline constexpr std::size_t max_loaded_rows = 2'000'000;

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
    /// Sorted by id. Ids count from 1, and a target that leaves and comes back gets a new one.
    std::vector<Entity> targets{};
    Commands commands{};
    /// The line that errors refer to: that of the `camera` command, or else the frame's first row.
    std::uint64_t line = 0;
    /// False for a frame that resampling keeps between two output frames. It is played, but not printed or measured.
    bool shown = true;
};

/// Receives frames in order. Returning an error stops the reading; if it names no file, the motion's name is filled in.
using FrameSink = std::function<std::optional<Error>(const Frame&)>;

/// Streams a file, or standard input for "-", in constant memory.
[[nodiscard]] std::optional<Error> stream_motion(const std::filesystem::path& path, const FrameSink& sink);
/// Streams from memory. `name` stands for the file in errors.
[[nodiscard]] std::optional<Error> parse_motion(std::string_view text, const FrameSink& sink,
                                                const std::string& name = "motion");

/// A whole recording in memory, to play more than once. It has at least one frame.
struct Motion {
    std::string name{};
    std::vector<Frame> frames{};
};

/// With `fps`, the frames are `resampled`.
io::Result<Motion> load_motion(const std::filesystem::path& path, std::optional<double> fps = {}, Vec2 wrap = {});

inline constexpr double min_fps = 0.001;
inline constexpr double max_fps = 100'000;

/// Returns a sink that passes the motion on to `sink` at `fps` frames a second, counted from the first frame and
/// linearly interpolated. Commands, landings, take-offs and targets joining or leaving keep their own times, in frames
/// that are not `shown`, so the camera's path does not depend on where the new frames fall. In a world with a `wrap`,
/// targets go the short way round.
[[nodiscard]] FrameSink resampled(double fps, FrameSink sink, Vec2 wrap = {});

/// Interpolates the targets, with `share` from 0 at `from` to 1 at `to`, as a camera does within an update.
void place_between(const Frame& from, const Frame& to, double share, Vec2 wrap, std::vector<Entity>& targets);

} // namespace leash::playback
