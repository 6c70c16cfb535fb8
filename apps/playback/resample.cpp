#include "playback/members.hpp"
#include "playback/motion.hpp"

#include <leash/math.hpp>

namespace leash::playback {
namespace {

/// A recorded time within this many seconds of an output frame's is treated as equal to it, so 0.016667 stands for
/// 1/60. It allows for both that time and the first frame's having been rounded to six decimals.
constexpr double rounding = 1.001e-6;

/// True if the targets only move between the two frames: no cut, landing or take-off, and none joins or leaves.
bool plain_step(const Frame& from, const Frame& to) {
    const auto alike = [](const Entity& a, const Entity& b) { return a.id == b.id && a.grounded == b.grounded; };
    return !to.commands.cut &&
           std::equal(from.targets.begin(), from.targets.end(), to.targets.begin(), to.targets.end(), alike);
}

class Resampler {
public:
    Resampler(double fps, FrameSink sink, Vec2 wrap) : fps_(fps), wrap_(wrap), sink_(std::move(sink)) {}

    std::optional<Error> operator()(const Frame& recorded) {
        if (count_ == 0) start_ = last_.time = recorded.time;
        const bool plain = plain_step(last_, recorded);
        if (!plain && !last_played_) {
            if (auto error = sink_(last_)) return error;
        }
        if (auto error = fill_until(recorded)) return error;

        const bool on_time = due() <= recorded.time + rounding;
        const double time = on_time ? due() : std::max(recorded.time, last_.time);
        last_ = recorded;
        last_.time = time;
        last_.shown = on_time;
        count_ += on_time ? 1 : 0;
        last_played_ = on_time || !plain || recorded.commands.any();
        return last_played_ ? sink_(last_) : std::nullopt;
    }

private:
    /// The time of the next frame to show.
    [[nodiscard]] double due() const { return start_ + static_cast<double>(count_) / fps_; }

    std::optional<Error> fill_until(const Frame& recorded) {
        const double nearest = start_ + math::nearest_whole((recorded.time - start_) * fps_) / fps_;
        const double end = std::abs(nearest - recorded.time) <= rounding ? nearest : recorded.time;
        for (; due() < recorded.time - rounding; ++count_) {
            between_.time = due();
            between_.line = recorded.line;
            place_between(last_, recorded, (due() - last_.time) / (end - last_.time), wrap_, between_.targets);
            if (auto error = sink_(between_)) return error;
        }
        return {};
    }

    double fps_;
    Vec2 wrap_;
    FrameSink sink_;
    double start_ = 0;
    /// The number of frames shown so far.
    std::uint64_t count_ = 0;
    /// The last recorded frame.
    Frame last_;
    bool last_played_ = true;
    Frame between_;
};

} // namespace

void place_between(const Frame& from, const Frame& to, double share, Vec2 wrap, std::vector<Entity>& targets) {
    if (to.commands.cut) {
        targets = from.targets;
        return;
    }
    targets.clear();
    for (const Entity& end : to.targets) {
        if (const Entity* start = find_member(from.targets, end.id))
            targets.push_back(
                {.position =
                     math::mix(start->position, end.position + math::laps(end.position, start->position, wrap), share),
                 .size = math::mix(start->size, end.size, share),
                 .grounded = start->grounded && end.grounded,
                 .id = end.id,
                 .weight = math::mix(start->weight, end.weight, share)});
    }
    if (targets.empty()) targets = to.targets;
}

FrameSink resampled(double fps, FrameSink sink, Vec2 wrap) { return Resampler(fps, std::move(sink), wrap); }

} // namespace leash::playback
