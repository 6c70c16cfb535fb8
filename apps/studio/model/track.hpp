#pragma once

#include "model/viewer.hpp"
#include "playback/report.hpp"

namespace leash::studio {

/// The frame rate that the studio simulates.
struct Pace {
    /// 0 is the motion's own frames, drawn smoothly at the display's rate.
    int fps = 0;
    /// The simulated game stalls for 0.2 s in every 1.5 s.
    bool hitches = false;

    friend bool operator==(Pace, Pace) = default;
};

/// One frame's figures. Speeds are world units a second.
struct Sample {
    double time = 0;
    Vec2 camera{};
    /// The middle of the targets.
    Vec2 target{};
    double camera_speed = 0;
    double target_speed = 0;
};

/// Everything needed to draw one moment.
struct Snapshot {
    Viewer viewer;
    playback::Frame frame{};
    /// The targets a moment earlier, which tell the way that each faces.
    std::vector<Entity> earlier{};
    double since_trauma = 0;
    /// The samples up to this moment.
    std::span<const Sample> past{};
};

/// One rig file played over a motion, kept so that any moment can be looked at.
class Track {
public:
    Track(const io::RigFile& file, Play play, Pace pace);
    Track(const Track&) = delete;
    Track& operator=(const Track&) = delete;

    /// Plays the frames that are new since the last call, up to a limit that keeps the window responsive.
    void catch_up(const std::vector<playback::Frame>& motion);
    /// `catch_up` must have been called at least once.
    [[nodiscard]] Snapshot at(double time) const;

    [[nodiscard]] std::span<const Sample> samples() const { return samples_; }
    [[nodiscard]] playback::Report report() const { return meter_.report(); }
    /// The first error in playback. The cameras skip what they refused, and carry on.
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }

private:
    std::optional<Error> take(playback::Frame frame);
    void measure(const playback::Frame& frame);

    Play play_;
    Pace pace_;
    Vec2 wrap_;
    Viewer viewer_;
    playback::FrameSink sink_;
    std::size_t fed_ = 0;
    std::size_t targets_kept_ = 0;
    bool cut_ = false;
    /// The view's middle at the last sample, without shake, which would drown the plot of its speed.
    Vec2 last_steady_;
    std::vector<Entity> unwrapped_;
    /// The frames as played, and a copy of the viewer from before every `frames_a_checkpoint` of them, for seeking.
    std::vector<playback::Frame> frames_;
    std::vector<Viewer> checkpoints_;
    std::vector<Sample> samples_;
    playback::Meter meter_;
    std::optional<Error> error_;
};

} // namespace leash::studio
