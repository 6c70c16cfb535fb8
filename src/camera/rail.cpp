#include "camera/rail.hpp"

#include "camera/wrap.hpp"

namespace leash::detail {
namespace {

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

Vec2 point_at(const RailLine& line, double along) {
    along += laps(along, line.lengths.back() / 2, period(line));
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
        // The line cannot come nearer faster than it runs, so much of a far stretch is skipped.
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

/// The farther the point, the more of the line it may choose from. Three times the distance sees round a corner of 40
/// degrees or more.
Spot choose(const RailLine& line, Vec2 point, Spot start, double sight) {
    return nearest(line, point, start, start.distance > sight ? infinity : 3 * start.distance);
}

} // namespace

std::vector<double> rail_lengths(std::span<const Vec2> points) {
    std::vector<double> lengths(points.size());
    for (std::size_t i = 1; i < points.size(); ++i) lengths[i] = lengths[i - 1] + length(points[i] - points[i - 1]);
    return lengths;
}

Vec2 keep_to_rail(const RailLine& line, RailState& state, Vec2 focus, double sight, double rate, const Decay& decay) {
    if (!state.placed) state = {nearest(line, focus, {0, infinity}, infinity).along, 0, 0, focus, true};
    spring(state.behind, state.speed, 0, 0, rate, decay);

    const Spot old{state.along, length(point_at(line, state.along) - focus)};
    const double moved = length(focus - state.seen) + 1e-9;
    Spot spot = choose(line, focus, old, sight);
    if (std::abs(spot.along - old.along) > moved) {
        // A leap. It began when the two spots were equally near, part of the way through this piece.
        const Spot left = nearest(line, focus, old, moved);
        spot = choose(line, focus, spot, sight);
        const double now = left.distance - spot.distance;
        const double before =
            length(point_at(line, left.along) - state.seen) - length(point_at(line, spot.along) - state.seen);
        const double since = before < 0 && now > 0 ? now / (now - before) : 1;
        double behind = left.along - spot.along;
        double speed = 0;
        spring(behind, speed, 0, 0, rate, rate == infinity ? decay : Decay(decay.x, since));
        state.behind += behind;
        state.speed += speed;
    }
    state.along = spot.along + laps(spot.along, line.lengths.back() / 2, period(line));
    state.seen = focus;
    return point_at(line, state.along + state.behind);
}

} // namespace leash::detail
