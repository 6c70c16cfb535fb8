#include "model/track.hpp"

#include "playback/members.hpp"
#include <leash/math.hpp>

namespace leash::studio {
namespace {

using playback::Frame;

constexpr std::size_t frames_a_checkpoint = 64;
constexpr std::size_t frames_a_turn = 16'384;
/// Resampling can make a recording far larger than its file.
constexpr std::size_t most_targets_kept = 8'000'000;

bool in_hitch(double time) { return std::fmod(time, 1.5) > 1.3; }

Vec2 middle_of(const std::vector<Entity>& targets) {
    Box all = targets.front().box();
    for (const Entity& target : targets) all = math::hull(all, target.box());
    return all.middle();
}

/// The frame that a game would have had at a time between two of its own.
Frame frame_between(const Frame& from, const Frame& to, double time) {
    Frame found = from;
    const playback::FrameSink sink = playback::resampled(1 / (time - from.time), [&](const Frame& frame) {
        found = frame;
        return frame.time > from.time ? std::optional(Error{}) : std::nullopt;
    });
    if (!sink(from)) sink(to);
    return found;
}

/// How many of the items are at or before the time; one at least.
template <class Timed>
std::size_t count_until(const std::vector<Timed>& items, double time) {
    const auto after = std::ranges::partition_point(items, [&](const Timed& t) { return t.time <= time; });
    return std::max<std::size_t>(after - items.begin(), 1);
}

} // namespace

Track::Track(const io::RigFile& file, Play play, Pace pace)
    : play_(play), pace_(pace), wrap_(play == Play::hand ? Vec2{} : file.rig.world.wrap), viewer_(file, play),
      sink_([this](const Frame& frame) { return take(frame); }), meter_(file.rig.bounds) {
    if (pace.fps > 0) sink_ = playback::resampled(pace.fps, sink_, wrap_);
}

void Track::catch_up(const std::vector<Frame>& motion) {
    for (const std::size_t limit = frames_.size() + frames_a_turn; fed_ < motion.size() && frames_.size() < limit;) {
        Frame frame = motion[fed_++];
        // Unwrap positions in a world that wraps, or interpolating across the seam would cross the whole world.
        for (Entity& target : frame.targets)
            if (const Entity* last = playback::find_member(unwrapped_, target.id))
                target.position += math::laps(target.position, last->position, wrap_);
        unwrapped_ = frame.targets;
        if (auto full = sink_(frame)) error_ = std::move(full);
    }
}

std::optional<Error> Track::take(Frame frame) {
    targets_kept_ += frame.targets.size();
    if (targets_kept_ > most_targets_kept)
        return Error{.message = "at this frame rate the recording is too large to show to its end"};
    if (pace_.hitches && in_hitch(frame.time)) {
        if (!frame.commands.any()) return {};
        frame.shown = false;
    }
    if (frames_.size() % frames_a_checkpoint == 0) checkpoints_.push_back(viewer_);
    if (auto error = viewer_.play(frame); error && !error_) error_ = std::move(error);
    measure(frame);
    frames_.push_back(std::move(frame));
    return {};
}

void Track::measure(const Frame& frame) {
    const View steady = viewer_.steady_view();
    const View seen = viewer_.seen().panes[0].view;
    // A split screen is measured on its first player's side only. `Play::hand` has no target to measure.
    Frame framed;
    if (play_ == Play::hand || play_ == Play::split) {
        framed = frame;
        framed.targets.resize(play_ == Play::hand ? 0 : 1);
    }
    const Frame& measured = play_ == Play::hand || play_ == Play::split ? framed : frame;
    meter_.add(measured, seen, steady);

    cut_ = cut_ || frame.commands.cut;
    if (!frame.shown) return;
    Sample sample{frame.time, seen.centre, measured.targets.empty() ? seen.centre : middle_of(measured.targets)};
    if (!std::exchange(cut_, false) && !samples_.empty() && frame.time > samples_.back().time) {
        const Sample& last = samples_.back();
        sample.camera_speed = math::length(steady.centre - last_steady_) / (frame.time - last.time);
        sample.target_speed = math::length(sample.target - last.target) / (frame.time - last.time);
    }
    last_steady_ = steady.centre;
    samples_.push_back(sample);
}

Snapshot Track::at(double time) const {
    const std::span<const Sample> past(samples_.data(), count_until(samples_, time));
    const std::size_t last = count_until(frames_, past.back().time) - 1;
    Snapshot made{checkpoints_[last / frames_a_checkpoint], frames_[last],
                  frames_[count_until(frames_, time - 0.1) - 1].targets, math::infinity, past};
    // Errors are ignored here, since they were recorded when these frames were first played.
    for (std::size_t i = last - last % frames_a_checkpoint; i <= last; ++i) std::ignore = made.viewer.play(frames_[i]);
    for (std::size_t i = count_until(frames_, time - 1) - 1; i <= last; ++i)
        if (frames_[i].commands.trauma > 0) made.since_trauma = time - frames_[i].time;

    const bool smooth = pace_.fps == 0 && !(pace_.hitches && in_hitch(time));
    if (smooth && last + 1 < frames_.size() && time - made.frame.time > 1e-4 && time < frames_[last + 1].time) {
        made.frame = frame_between(frames_[last], frames_[last + 1], time);
        std::ignore = made.viewer.play(made.frame);
    }
    return made;
}

} // namespace leash::studio
