#include "playback/jumps.hpp"

#include <leash/math.hpp>

namespace leash::playback {
namespace {

/// px. A smaller jump cannot be seen.
constexpr double least_jump = 1;
constexpr int most_halvings = 24;

/// The farthest that any corner of the screen moves between two views, in px, ignoring pixel snapping.
double px_between(const View& from, const View& to) {
    const Vec2 lap = math::laps(from.centre, to.centre, to.wrap);
    double most = 0;
    for (const Vec2 corner : {Vec2{}, Vec2{from.size.x, 0}, from.size, Vec2{0, from.size.y}}) {
        const Vec2 world = from.to_world(corner + from.subpixel()) + lap;
        most = std::max(most, math::length(to.to_screen(world) - to.subpixel() - corner));
    }
    return most;
}

} // namespace

void JumpMeter::add(const Frame& frame, const View& view) {
    const double step = last_ && !frame.commands.cut ? px_between(behind_.steady_view(), view) : 0;
    // Only check frames where the distance moved changes suddenly, since smooth motion changes it gradually.
    if (step > least_jump && std::abs(step - last_step_) > least_jump / 2) {
        if (const double px = left_of_step(frame); px > least_jump) {
            ++count_;
            if (!largest_ || px > largest_->value) largest_ = {px, frame.time};
        }
    }
    last_step_ = step;
    static_cast<void>(behind_.play(frame));
    last_ = frame;
}

double JumpMeter::left_of_step(const Frame& frame) const {
    const Frame& last = last_ ? *last_ : frame;
    const auto played_to = [&](Player player, double share) {
        Frame between{.time = math::mix(last.time, frame.time, share)};
        place_between(last, frame, share, wrap_, between.targets);
        static_cast<void>(player.play(share == 1 ? frame : between));
        return player;
    };
    Player start = behind_;
    double from = 0;
    double px = math::infinity;
    for (int halvings = 1; halvings <= most_halvings && px > least_jump; ++halvings) {
        const double half = std::ldexp(1.0, -halvings);
        Player middle = played_to(start, from + half);
        const double first = px_between(start.steady_view(), middle.steady_view());
        const double second = px_between(middle.steady_view(), played_to(middle, from + 2 * half).steady_view());
        px = std::max(first, second);
        if (first >= second) continue;
        start = std::move(middle);
        from += half;
    }
    return px;
}

io::Result<Report> measure_with_jumps(const io::RigFile& file, const Motion& motion) {
    io::Result<Report> report = measure(file, motion);
    Player player(file);
    JumpMeter jumps(file);
    for (const Frame& frame : motion.frames) {
        if (!player.play(frame)) jumps.add(frame, player.steady_view());
    }
    return report ? jumps.added_to(*report) : report;
}

Report JumpMeter::added_to(Report report) const {
    report.jumps = count_;
    report.largest_jump = largest_;
    return report;
}

} // namespace leash::playback
