#include "playback/report.hpp"

#include "playback/members.hpp"

#include <leash/io/audit.hpp>
#include <leash/math.hpp>

namespace leash::playback {
namespace {

/// px that the view must move back to count as a reversal, so that invisible wobbles are not counted.
constexpr double reversal_px = 1;
/// A tolerance for rounding errors, in px, so that a target held exactly at an edge does not count as past it.
constexpr double hair = 1e-6;

void keep_most(std::optional<Moment>& worst, double value, double time) {
    if (!worst || value > worst->value + hair) worst = {value, time};
}

void keep_least(std::optional<Moment>& worst, double value, double time) {
    if (!worst || value < worst->value - hair) worst = {value, time};
}

/// A step in the world as px on the screen, the short way if the world wraps.
Vec2 on_screen(const View& view, Vec2 step) {
    if (view.wrap.x > 0) step.x = std::remainder(step.x, view.wrap.x);
    if (view.wrap.y > 0) step.y = std::remainder(step.y, view.wrap.y);
    return view.axes().to_screen(step) * view.zoom;
}

/// px from `at` along `heading` to the edge of a view centred on (0, 0). It is 0 if `at` is outside the view.
double px_ahead(Vec2 at, Vec2 heading, Vec2 half) {
    if (!Box::around({}, half).contains(at)) return 0;
    const auto steps = [](double from, double step, double edge) {
        return step == 0 ? math::infinity : (std::copysign(edge, step) - from) / step;
    };
    return std::min(steps(at.x, heading.x, half.x), steps(at.y, heading.y, half.y)) * math::length(heading);
}

} // namespace

void Meter::add(const Frame& frame, const View& seen, const View& steady) {
    cut_ |= frame.commands.cut;
    if (!frame.shown) return;
    if (report_.frames++ == 0) start_ = time_ = frame.time;
    const double dt = frame.time - time_;
    const Vec2 centre = steady.centre + steady.axes().to_world(steady.subpixel()) / steady.zoom;
    if (cut_ || report_.frames == 1) {
        targets_.clear();
        last_dt_ = 0;
        runs_.fill({.began = frame.time});
    } else if (dt > 0) {
        add_movement(on_screen(steady, centre - centre_), frame.time, dt);
    }
    add_framing(frame, seen, dt);
    if (const double share = io::share_outside(level_, steady); share > 1e-4) {
        report_.outside += dt;
        keep_most(report_.most_outside, share, frame.time);
    }
    time_ = frame.time;
    targets_ = frame.targets;
    centre_ = centre;
    cut_ = false;
}

void Meter::add_framing(const Frame& frame, const View& view, double dt) {
    const Vec2 half = view.size * 0.5;
    Vec2 middles;
    Vec2 corners;
    double ahead = math::infinity;
    for (const Entity& target : frame.targets) {
        if (target.weight == 0) continue;
        const Vec2 at = on_screen(view, target.middle() - view.centre);
        middles = math::max(middles, math::abs(at));
        corners = math::max(corners, math::abs(at) + view.screen_box(Box::at(view.centre, target.size)).size() * 0.5);
        const Entity* before = find_member(targets_, target.id);
        const Vec2 heading = before ? on_screen(view, target.middle() - before->middle()) : Vec2{};
        if (math::dot(heading, heading) > hair * hair) ahead = std::min(ahead, px_ahead(at, heading, half));
    }

    if (const double past = std::max(middles.x - half.x, middles.y - half.y); past > hair) {
        report_.off_screen += dt;
        keep_most(report_.farthest_off, past, frame.time);
    }
    if (!Box::around({}, half * report_.safe_share).grown(hair).contains(corners)) report_.near_edge += dt;
    const Vec2 reach{corners.x / half.x, corners.y / half.y};
    report_.reach_by_axis = math::max(report_.reach_by_axis, reach);
    keep_most(report_.reach, std::max(reach.x, reach.y), frame.time);
    if (ahead < math::infinity) {
        ahead_sum_ += ahead * dt;
        ahead_seconds_ += dt;
        keep_least(report_.least_ahead, ahead, frame.time);
    }
}

void Meter::add_movement(Vec2 step, double time, double dt) {
    const Vec2 velocity = step / dt;
    report_.travel += math::length(step);
    keep_most(report_.peak_speed, math::length(velocity), time);
    add_step(runs_[0], step.x, time);
    add_step(runs_[1], step.y, time);
    if (last_dt_ > 0) {
        // Each velocity belongs to the middle of its step, so their change belongs to the frame between the steps.
        const double span = (last_dt_ + dt) / 2;
        const Vec2 acceleration = (velocity - velocity_) / span;
        squares_sum_ += math::dot(acceleration, acceleration) * span;
        squares_seconds_ += span;
        keep_most(report_.peak_acceleration, math::length(acceleration), time_);
    }
    velocity_ = velocity;
    last_dt_ = dt;
}

void Meter::add_step(Run& run, double step, double time) {
    if (run.way == 0) {
        run.back += step;
        if (std::abs(run.back) > reversal_px) run = {std::copysign(1.0, run.back), run.began, 0, time};
        return;
    }
    run.back -= step * run.way;
    if (run.back <= 0) {
        run.back = 0;
        run.turned = time;
    } else if (run.back > reversal_px) {
        ++report_.reversals;
        keep_least(report_.quickest_reversal, run.turned - run.began, run.turned);
        run = {-run.way, run.turned, 0, time};
    }
}

Report Meter::report() const {
    Report report = report_;
    report.seconds = time_ - start_;
    if (ahead_seconds_ > 0) report.mean_ahead = ahead_sum_ / ahead_seconds_;
    if (squares_seconds_ > 0) report.rms_acceleration = std::sqrt(squares_sum_ / squares_seconds_);
    return report;
}

io::Result<Report> measure(const io::RigFile& file, const Motion& motion, double safe_share) {
    Player player(file);
    Meter meter(file.rig.bounds, safe_share);
    for (const Frame& frame : motion.frames) {
        if (auto error = player.play(frame)) {
            if (error->file.empty()) error->file = motion.name;
            return *error;
        }
        meter.add(frame, player.view(), player.steady_view());
    }
    return meter.report();
}

} // namespace leash::playback
