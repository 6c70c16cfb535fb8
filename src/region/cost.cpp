#include "region/cost.hpp"

namespace leash::detail {
namespace {

/// The t at which `start + way * t` costs least. The cost's slope is linear between the hold's four sides.
double least_along(const Cost& cost, Vec2 start, Vec2 way) {
    const auto slope = [&](double t) {
        const Vec2 point = start + way * t;
        return dot(point - cost.wish + (point - clamp(point, cost.hold)) * cost.hold_weight, way);
    };
    double from = dot(cost.wish - start, way);
    double at_from = slope(from);
    if (std::abs(at_from) < cost.give) return from;
    // The slope rises by 1 a unit or more, so it has changed sign by here.
    double to = from - at_from;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (way.*axis == 0) continue;
        for (const Vec2 corner : {cost.hold.least(), cost.hold.most()}) {
            const double t = (corner.*axis - start.*axis) / way.*axis;
            if ((t - from) * (t - to) < 0) (slope(t) * at_from > 0 ? from : to) = t;
        }
    }
    at_from = slope(from);
    const double rise = slope(to) - at_from;
    return rise == 0 ? from : from - at_from * (to - from) / rise;
}

} // namespace

std::optional<Vec2> Cost::best_on(const Side& side, const Area* area) const {
    const Vec2 start = side.normal * side.least;
    const Vec2 way{-side.normal.y, side.normal.x};
    // The range of the line that is in the area. In each pair, x is the strict limit and y is the limit with `give`.
    Vec2 first = Pair(-infinity);
    Vec2 last = Pair(infinity);
    for (; area; area = area->rest) {
        const double lack = -area->side.clearance(start);
        const double speed = dot(area->side.normal, way);
        if (std::abs(speed) < 1e-12) {
            if (lack > give) return {};
        } else if (speed > 0) {
            first = max(first, Vec2{lack, lack - give} * (1 / speed));
        } else {
            last = min(last, Vec2{lack, lack - give} * (1 / speed));
        }
    }
    if (first.y > last.y) return {};
    const double t = least_along(*this, start, way);
    return start + way * (first.x <= last.x ? clamp(t, first.x, last.x) : clamp(t, first.y, last.y));
}

// The cost is convex, so if the best point for the other sides breaks this one, the true best is on this side's line.
std::optional<Vec2> Cost::best_in(const Area* area) const {
    if (!area) return wish;
    const std::optional<Vec2> best = best_in(area->rest);
    return !best || area->side.clearance(*best) >= -give / 1000 ? best : best_on(area->side, area->rest);
}

} // namespace leash::detail
