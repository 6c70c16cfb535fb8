#include "follow/rail.hpp"

#include "geometry/plane.hpp"
#include "region/slide.hpp"

namespace leash::detail {
namespace {

/// A rail with its lengths. One whose ends meet is a loop.
struct RailLine {
    std::span<const Vec2> points;
    std::span<const double> lengths;
};

RailLine line_of(const Plan& plan) { return {plan.lists.rail.items, plan.lists.rail_lengths.items}; }

struct Spot {
    double along;
    double distance;
};

/// The length after which `along` repeats; 0 for a rail with ends.
double period(const RailLine& line) { return line.points.front() == line.points.back() ? line.lengths.back() : 0; }

std::size_t segment_at(const RailLine& line, double along) {
    const auto inner = line.lengths.subspan(1, line.lengths.size() - 2);
    return static_cast<std::size_t>(std::upper_bound(inner.begin(), inner.end(), along) - inner.begin());
}

Vec2 point_on(const RailLine& line, std::size_t segment, double along) {
    const double size = line.lengths[segment + 1] - line.lengths[segment];
    const double share = size > 0 ? clamp((along - line.lengths[segment]) / size, 0, 1) : 0;
    return mix(line.points[segment], line.points[segment + 1], share);
}

double in_first_lap(const RailLine& line, double along) {
    return along + laps(along, line.lengths.back() / 2, period(line));
}

Vec2 point_at(const RailLine& line, double along) {
    along = in_first_lap(line, along);
    return point_on(line, segment_at(line, along), along);
}

/// Improves `best` with the stretch from `from` to `to` of the lap that starts at `lap`.
void search(const RailLine& line, Vec2 point, double from, double to, double lap, Spot& best) {
    from = std::max(from - lap, 0.0);
    to = std::min(to - lap, line.lengths.back());
    if (from > to) return;
    const std::size_t segments = line.points.size() - 1;
    for (std::size_t segment = segment_at(line, from); segment < segments && line.lengths[segment] <= to;) {
        const Vec2 end = line.points[segment + 1];
        const double end_along = line.lengths[segment + 1];
        const double foot = mix(line.lengths[segment], end_along, nearest_share(line.points[segment], end, point));
        const double along = clamp(foot, from, to);
        const double distance = length(point_on(line, segment, along) - point);
        if (distance < best.distance) best = {along + lap, distance};
        if (end_along > to) break;
        // The distance to the point falls by at most the length travelled, so much of a far stretch can be skipped.
        segment = std::max(segment + 1, segment_at(line, end_along + length(end - point) - best.distance));
    }
}

/// The nearest spot within `reach` of `start` along the line.
Spot nearest(const RailLine& line, Vec2 point, Spot start, double reach) {
    Spot best = start;
    const double loop = period(line);
    if (loop > 0) reach = std::min(reach, loop / 2);
    search(line, point, start.along - reach, start.along + reach, 0, best);
    if (loop > 0) {
        for (const double lap : {-loop, loop}) search(line, point, start.along - reach, start.along + reach, lap, best);
    }
    return best;
}

/// Moves from `along` in the direction `way` (1 or -1) while that comes nearer to the point, but by at most `stride`.
/// Unlike the nearest point, the result does not leap on the inside of a corner.
double walk(const RailLine& line, double along, Vec2 point, double stride, double way) {
    for (std::size_t steps = 0; steps < line.points.size() && stride > 0; ++steps) {
        const double lap = along + way * 1e-9 - in_first_lap(line, along + way * 1e-9);
        const std::size_t segment = segment_at(line, along - lap + way * 1e-9);
        const Vec2 from = line.points[segment];
        const Vec2 leg = line.points[segment + 1] - from;
        if (leg == Vec2{}) break;
        const double foot = lap + line.lengths[segment] + dot(point - from, leg) / length(leg);
        stride = std::min(stride, (foot - along) * way);
        const double step = clamp(stride, 0, std::max((lap + line.lengths[segment + (way > 0)] - along) * way, 0.0));
        if (step == 0) break;
        along += step * way;
        stride -= step;
    }
    return along;
}

/// Chooses the stretch of rail that the focus belongs on, and returns how far the focus has moved along it in this
/// piece.
double way_to_focus(const RailLine& line, const Rig& rig, Vec2 focus, double scale, RailState& state) {
    // The choice uses the focus at the piece's start. The farther that is from the rail, the more of the rail is
    // searched: three times the distance reaches round a corner of 40 degrees or more.
    const double sight = smaller(rig.view.size) * 0.5 * scale;
    const double distance = length(point_at(line, state.along) - state.seen);
    const Spot spot = nearest(line, state.seen, {state.along, distance}, distance > sight ? infinity : 3 * distance);
    if (const double leap = spot.along - state.along; std::abs(leap) > 1e-9 * sight) {
        restart(state.behind, state.behind.offset - leap, 2 * rig.rail.half_life);
        state.along = spot.along;
    }

    const double stride = length(focus - state.seen);
    return walk(line, state.along, focus, stride, 1) + walk(line, state.along, focus, stride, -1) - 2 * state.along;
}

} // namespace

std::vector<double> rail_lengths(std::span<const Vec2> points) {
    std::vector<double> lengths(points.size());
    for (std::size_t i = 1; i < points.size(); ++i) lengths[i] = lengths[i - 1] + length(points[i] - points[i - 1]);
    return lengths;
}

RailState rail_place(const Plan& plan, Vec2 point) {
    const RailLine line = line_of(plan);
    const double along = nearest(line, point, {0, infinity}, infinity).along;
    return {true, along, point_at(line, along), point, {}};
}

void keep_to_rail(const Rig& rig, const Plan& plan, double seconds, double scale, Motion& motion) {
    const RailLine line = line_of(plan);
    RailState& state = motion.rail;
    const Vec2 focus = motion.focus;
    const double speed = rig.rail.speed;
    if (!state.placed) state = rail_place(plan, speed == 0 ? focus : motion.walled.position);
    if (seconds == 0) state.seen = focus;
    const double moved = speed == 0 ? way_to_focus(line, rig, focus, scale, state) : speed * seconds;
    fade(state.behind, seconds);
    state.along = clamp(in_first_lap(line, state.along + moved), 0, line.lengths.back());
    state.point = point_at(line, state.along);
    state.seen = focus;
    motion.focus = state.behind.left > 0 ? point_at(line, state.along + state.behind.offset) : state.point;
}

void check_rail(const Plan& plan, RailState& state) {
    const RailLine line = line_of(plan);
    if (line.points.empty() || length(point_at(line, state.along) - state.point) > 1e-6 * line.lengths.back())
        state = {};
}

} // namespace leash::detail
