#pragma once

#include "model/game.hpp"
#include "model/track.hpp"

#include <memory>

namespace leash::studio {

/// A motion with a playhead, and one or two rig files played over it. The motion is recorded, or made by a `Game`.
class Run {
public:
    /// With no recording, the world's actors play their routes through.
    Run(World world, std::vector<playback::Frame> recording, std::vector<io::RigFile> rigs, Pace pace = {});

    /// Both of these replay the whole motion, so the current moment looks as if the new setting had always applied.
    void set_rigs(std::vector<io::RigFile> rigs);
    void set_pace(Pace pace);
    /// Keeps the frames played so far. Only later steps use the new world.
    void set_world(World world) { world_ = std::move(world); }

    /// Moves the playhead, looping at the end. Any input gives the user control of the game, from this moment or, if
    /// the user has played before, from the end of that play.
    void advance(double dt, const Controls& controls = {});
    /// `seek` and `step` both end the user's control, so that what was played can be watched.
    void seek(double time);
    /// Pauses, and goes so many drawn frames on or back.
    void step(int frames);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Pace pace() const { return pace_; }
    /// Seconds from the first frame.
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] double length() const { return motion_.back().time; }
    [[nodiscard]] bool playable() const { return !games_.empty(); }
    /// The play has a target whose motion can be saved as a recording.
    [[nodiscard]] bool recordable() const { return playable() && world_.play != Play::hand; }
    /// `live`: the user has control now. `played`: the user has had control, so the motion is not just the autopilot's.
    [[nodiscard]] bool live() const { return live_; }
    [[nodiscard]] bool played() const { return played_; }
    [[nodiscard]] std::size_t track_count() const { return tracks_.size(); }
    [[nodiscard]] const Track& track(std::size_t place = 0) const { return *tracks_[place]; }

    [[nodiscard]] const std::vector<io::RigFile>& rigs() const { return rigs_; }
    /// The motion, as the text of a motion file.
    [[nodiscard]] std::string recording() const;

    bool paused = false;
    /// The user has played since this was last cleared.
    bool unsaved = false;

private:
    void replay();
    void take_over();
    void play_on(Controls controls);

    World world_;
    std::vector<playback::Frame> motion_;
    /// The game after each frame of `motion_`.
    std::vector<Game> games_;
    std::vector<io::RigFile> rigs_;
    std::vector<std::unique_ptr<Track>> tracks_;
    Pace pace_;
    double time_ = 0;
    bool live_ = false;
    bool played_ = false;
    /// Commands and clicks that arrived between two steps of the game, kept for the next step.
    Controls waiting_;
};

} // namespace leash::studio
