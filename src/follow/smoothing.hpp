#pragma once

#include "follow/piece.hpp"

// The position chases the aim.

namespace leash::detail {

inline Vec2 smoothing_rate(const Smoothing& settings) {
    const Vec2 half_life = settings.tween ? Pair(ln_2 / (1000 * *settings.tween)) : settings.half_life;
    switch (settings.kind) {
    case Smoothing::Kind::exponential: return exponential_rate(half_life);
    case Smoothing::Kind::spring: return {spring_rate(half_life.x), spring_rate(half_life.y)};
    default: return {};
    }
}

/// One axis's smoother, through one stretch of time.
struct Smoother {
    bool springs;
    double rate;
    Decay decay;

    void straight(double from, double to, const Decay& part, double& position, double& velocity) const {
        if (springs) {
            spring(position, velocity, from, to, rate, part);
        } else {
            position = ease(position, from, to, part);
        }
    }

    /// Chases a point that the focus dragged from `from` to `to`. If the point moved less than the focus, it stood
    /// still for part of the time: first while the focus crossed the dead zone, or last at a wall, which the goal
    /// passed by `blocked`. Each part is solved separately.
    void chase(double from, double to, double focus_moved, double blocked, double& position, double& velocity) const {
        const double lost = focus_moved - (to - from);
        if ((to - from) * lost <= 0 || std::abs(lost) < 1e-9) return straight(from, to, decay, position, velocity);
        const double idle = lost / focus_moved;
        const double rests = clamp(blocked / focus_moved, 0, idle);
        const auto leg = [&](double start, double end, double share) {
            if (share > 0) straight(start, end, Decay(decay.x, share), position, velocity);
        };
        leg(from, from, idle - rests);
        leg(from, to, 1 - idle);
        leg(to, to, rests);
    }
};

/// The most world units a second that the view may go along each of the screen's axes.
inline Vec2 speed_limit(const Follow& settings, double scale) {
    const auto limit = [&](double px) { return px > 0 ? px * scale : everywhere.right; };
    return {limit(settings.max_speed.x), limit(settings.max_speed.y)};
}

/// Limits a chase's velocity, and its move from `start` in so many seconds, to `follow.max_speed`.
inline void limit_speed(const Follow& settings, const Optics& optics, double seconds, Vec2 start, Chase& chase) {
    if (all_zero(settings.max_speed)) return;
    const Vec2 limit = speed_limit(settings, optics.scale);
    const auto reach = [&](double cap, double speed) { return cap > 0 ? speed * seconds : infinity; };
    chase.position = kept_within(optics.axes, chase.position, start,
                                 {reach(settings.max_speed.x, limit.x), reach(settings.max_speed.y, limit.y)});
    chase.velocity = kept_within(optics.axes, chase.velocity, {}, limit);
}

inline void smooth(Piece& piece) {
    Motion& motion = piece.motion;
    const Turn& axes = piece.optics.axes;
    const Vec2 rate = piece.plan.smoothing_rate;
    const double seconds = is_free(piece.rig, piece.plan, motion) ? piece.real_seconds : piece.seconds;
    const Decays decays(rate, seconds);
    const bool springs = piece.rig.smoothing.kind == Smoothing::Kind::spring;
    const Vec2 moved = axes.to_screen(motion.focus - piece.old_focus);
    const auto run = [&](Chase& chase, Vec2 from, Vec2 to) {
        const Vec2 blocked = axes.to_screen(motion.goal - to);
        const Vec2 start = chase.position;
        Chase along{axes.to_screen(start), axes.to_screen(chase.velocity)};
        from = axes.to_screen(from);
        to = axes.to_screen(to);
        Smoother{springs, rate.x, decays.x}.chase(from.x, to.x, moved.x, blocked.x, along.position.x, along.velocity.x);
        Smoother{springs, rate.y, decays.y}.chase(from.y, to.y, moved.y, blocked.y, along.position.y, along.velocity.y);
        put_back(axes, along.position, chase.position);
        put_back(axes, along.velocity, chase.velocity);
        limit_speed(piece.rig.follow, piece.optics, seconds, start, chase);
    };
    const bool alike =
        all_zero(motion.walled.position - motion.open.position, motion.walled.velocity - motion.open.velocity,
                 piece.old_aim - piece.old_goal, motion.aim - motion.goal);
    run(motion.walled, piece.old_aim, motion.aim);
    if (alike) {
        motion.open = motion.walled;
    } else {
        run(motion.open, piece.old_goal, motion.goal);
    }
}

/// One update of the `stepped` smoother. The order of multiplication matters: a port must get exactly the pixels of the
/// original formula.
inline void step_tween(double tween, double dt, Vec2 aim, Vec2& position) {
    const double ms = std::min(nearest_whole(dt * 1000), 10.0);
    const Vec2 step = tween * ms > 1 ? aim - position : (aim - position) * tween * ms;
    position += Vec2{std::ceil(step.x), std::ceil(step.y)};
}

/// Keeps a position inside limits whose sides move at `speeds`. A spring that meets a side takes its speed.
inline void keep_inside(Chase& chase, const Box& limits, const Box& speeds) {
    if (limits.contains(chase.position)) return;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        double& speed = chase.velocity.*axis;
        if (chase.position.*axis < limits.least().*axis) speed = std::max(speed, speeds.least().*axis);
        if (chase.position.*axis > limits.most().*axis) speed = std::min(speed, speeds.most().*axis);
    }
    chase.position = clamp(chase.position, limits);
}

} // namespace leash::detail
