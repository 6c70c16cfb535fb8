#include "model/run.hpp"

#include <leash/io/recorder.hpp>
#include <leash/math.hpp>

#include <sstream>

namespace leash::studio {
namespace {

/// Limits in seconds: on the autopilot's run, and on the user's play.
constexpr double longest_route = 120;
constexpr double longest_play = 1800;

bool in_use(const Controls& controls, Play play) {
    if (controls.commands.any() || controls.place) return true;
    return play == Play::hand ? controls.held : controls.steer[0] != Vec2{} || controls.steer[1] != Vec2{};
}

} // namespace

Run::Run(World world, std::vector<playback::Frame> recording, std::vector<io::RigFile> rigs, Pace pace)
    : world_(std::move(world)), motion_(std::move(recording)), rigs_(std::move(rigs)), pace_(pace) {
    if (motion_.empty()) {
        Game game(world_);
        do {
            motion_.push_back(game.step(world_));
            games_.push_back(game);
        } while (!game.finished() && length() < longest_route);
    }
    replay();
}

void Run::set_rigs(std::vector<io::RigFile> rigs) {
    rigs_ = std::move(rigs);
    replay();
}

std::string Run::recording() const {
    std::ostringstream text;
    io::Recorder recorder(text);
    for (const playback::Frame& frame : motion_) {
        const playback::Commands& commands = frame.commands;
        if (commands.cut) recorder.cut();
        if (commands.zoom) recorder.set_zoom(*commands.zoom);
        if (commands.angle) recorder.set_angle(*commands.angle);
        if (commands.trauma > 0) recorder.add_trauma(commands.trauma);
        recorder.record(frame.targets, 1 / Game::steps_a_second);
    }
    return text.str();
}

void Run::set_pace(Pace pace) {
    pace_ = pace;
    replay();
}

void Run::replay() {
    tracks_.clear();
    for (const io::RigFile& rig : rigs_) {
        tracks_.push_back(std::make_unique<Track>(rig, world_.play, pace_));
        tracks_.back()->catch_up(motion_);
    }
}

void Run::advance(double dt, const Controls& controls) {
    if (playable() && (!live_ || paused) && in_use(controls, world_.play)) take_over();
    if (!paused) time_ += dt;
    if (live_ && !paused) play_on(controls);
    if (time_ > length()) seek(0);
    for (const auto& track : tracks_) track->catch_up(motion_);
}

void Run::take_over() {
    if (played_) time_ = length();
    const auto kept = std::min(static_cast<std::size_t>(time_ * Game::steps_a_second) + 1, motion_.size());
    motion_.resize(kept);
    games_.erase(games_.begin() + static_cast<std::ptrdiff_t>(kept), games_.end());
    live_ = played_ = true;
    paused = false;
    replay();
}

void Run::play_on(Controls controls) {
    // Several frames can pass between two steps of the game, and each may have a command.
    playback::Commands& waiting = waiting_.commands;
    if (controls.commands.zoom) waiting.zoom = controls.commands.zoom;
    if (controls.commands.angle) waiting.angle = controls.commands.angle;
    waiting.trauma += controls.commands.trauma;
    waiting.cut |= controls.commands.cut;
    if (controls.place) waiting_.place = controls.place;
    const View view = track().at(time_).viewer.steady_view();
    // An auto-scrolling or one-way view would leave the player behind for good, so keep the player inside it.
    const Scroll& scroll = rigs_.front().rig.scroll;
    std::optional<Box> pen;
    if (world_.fenced && rigs_.front().rig.rail.speed != 0) pen = view.visible_box();
    if (world_.fenced && (scroll.one_way != Scroll::Way::none || scroll.speed != Vec2{}))
        pen = Box{view.visible_box().left, world_.box.top, view.visible_box().right, world_.box.bottom};
    while (length() < std::min(time_, longest_play)) {
        controls.commands = std::exchange(waiting_.commands, {});
        controls.place = std::exchange(waiting_.place, {});
        // `Play::hand` has no target, so it cannot be saved as a recording and is never unsaved.
        unsaved = unsaved || (world_.play != Play::hand && in_use(controls, world_.play));
        Game game = games_.back();
        motion_.push_back(game.step(world_, controls, view, pen));
        games_.push_back(std::move(game));
    }
}

void Run::seek(double time) {
    time_ = math::clamp(time, 0, length());
    live_ = false;
}

void Run::step(int frames) {
    paused = true;
    const std::span<const Sample> samples = track().samples();
    const std::ptrdiff_t now = std::ssize(track().at(time_).past) - 1;
    seek(samples[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(now + frames, 0, std::ssize(samples) - 1))].time);
}

} // namespace leash::studio
