#pragma once

#include "model/game.hpp"
#include "model/track.hpp"

#include <memory>

namespace leash::studio {

/// A motion with a playhead, and one or two rig files played over it. The motion is a recording, or else a game's.
class Run {
public:
    /// With no recording, the world's actors play their routes through.
    Run(World world, std::vector<playback::Frame> recording, std::vector<io::RigFile> rigs, Pace pace = {});

    /// Both play the whole motion again, so the present moment is as it would have been.
    void set_rigs(std::vector<io::RigFile> rigs);
    void set_pace(Pace pace);
    /// What has been played stays, and play goes on in this world.
    void set_world(World world) { world_ = std::move(world); }

    /// Moves the playhead, and goes back to the start at the end. Any use of the controls takes the game over from this
    /// moment or, if the user has played before, from the end of that play.
    void advance(double dt, const Controls& controls = {});
    /// Both hand the game back, so that what the user played can be watched.
    void seek(double time);
    /// Pauses, and goes so many drawn frames on or back.
    void step(int frames);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Pace pace() const { return pace_; }
    /// Seconds from the first frame.
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] double length() const { return motion_.back().time; }
    [[nodiscard]] bool playable() const { return !games_.empty(); }
    /// The user has the controls now; the motion is no longer the routes'.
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
    /// Given between two of the game's steps.
    Controls waiting_;
};

} // namespace leash::studio
