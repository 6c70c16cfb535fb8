#include "region/route.hpp"

#include "region/coverage.hpp"

// A* over a grid with half a view between points, each of which is pulled inside the level. The path is then shortened
// by dropping the points that it can skip.

namespace leash::detail {
namespace {

/// A search gives up after so many points, which is about 250 screens of level.
constexpr std::size_t most_stops = 1024;
/// The share of the screen that may be outside the level along a route, on top of the share at its worse end.
constexpr double leeway = 0.03;

class RouteFinder {
public:
    RouteFinder(const Bounds& level, const ViewShape& view, Vec2 from, Vec2 to)
        : level_(level), view_(view), from_(from), to_(to), allowed_(std::max(outside(from), outside(to))) {}

    Route find() {
        if (screens(from_, to_) > most_stops / 2.0 || is_clear(from_, to_, 1e-3)) return {};
        stops_[count_++] = {{}, from_, 0, screens(from_, to_)};
        for (;;) {
            Stop& next = *std::min_element(stops_.begin(), stops_.begin() + count_,
                                           [](const Stop& a, const Stop& b) { return a.estimate < b.estimate; });
            if (next.estimate == infinity) return {};
            next.estimate = infinity;
            if (screens(next.place, to_) < 1 && is_clear(next.place, to_, 2 * leeway)) return pulled_tight(&next);
            for (const Vec2 step : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) go_on(next, next.square + step);
        }
    }

private:
    struct Stop {
        Vec2 square;
        Vec2 place;
        /// In screens: the distance from the start, and the estimate for the whole route through here. The estimate is
        /// set to infinity once the stop has been expanded.
        double travelled = 0;
        double estimate = infinity;
        const Stop* last = nullptr;
    };

    [[nodiscard]] double outside(Vec2 middle) const { return share_outside(level_, view_, middle); }
    [[nodiscard]] double screens(Vec2 from, Vec2 to) const {
        return length(over(view_.axes.to_screen(to - from), view_.half * 2));
    }

    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to, double excess) const {
        const int steps = 1 + static_cast<int>(screens(from, to) * 8);
        for (int step = 1; step <= steps; ++step) {
            if (outside(mix(from, to, 1.0 * step / steps)) > allowed_ + excess) return false;
        }
        return true;
    }

    void go_on(const Stop& last, Vec2 square) {
        const auto is_there = [&](const Stop& stop) { return stop.square == square; };
        if (count_ == std::ssize(stops_) || std::any_of(stops_.begin(), stops_.begin() + count_, is_there)) return;
        Vec2 place = from_ + view_.axes.to_world(times(square, view_.half));
        const Hold near{place, view_.half * 0.6};
        for (int step = 0; step < 4; ++step) place += step_inside(level_, view_, place, near, 0);
        if (!is_clear(last.place, place, 2 * leeway) || outside(place) > allowed_ + leeway) return;
        // The last term settles a tie the same way whatever the rounding.
        const double travelled = last.travelled + screens(last.place, place) + 1e-6 * static_cast<double>(count_);
        stops_[static_cast<std::size_t>(count_++)] = {square, place, travelled, travelled + 1.2 * screens(place, to_),
                                                      &last};
    }

    /// Goes back from the end, skipping each stop that it can.
    [[nodiscard]] Route pulled_tight(const Stop* stop) const {
        Route route{1, {to_}};
        for (; stop; stop = stop->last) {
            if (stop->last && is_clear(route.points[route.count - 1], stop->last->place, leeway / 3)) continue;
            if (route.count == Route::capacity) return {};
            route.points[route.count++] = stop->place;
        }
        std::reverse(route.points, route.points + route.count);
        return route;
    }

    const Bounds& level_;
    const ViewShape& view_;
    Vec2 from_;
    Vec2 to_;
    double allowed_;
    std::array<Stop, most_stops> stops_;
    std::ptrdiff_t count_ = 0;
};

} // namespace

Route find_route(const Bounds& level, const ViewShape& view, Vec2 from, Vec2 to) {
    if (!has_corners(level)) return {};
    Route route = RouteFinder(level, view, from, to).find();
    route.rounding = smaller(view.half) / 2;
    return route;
}

Vec2 along(const Route& route, Vec2 from, Vec2 to, double share) {
    if (route.count < 3 || share == 1) return mix(from, to, share);
    const auto point = [&](std::uint32_t i) { return i == 0 ? from : i + 1 == route.count ? to : route.points[i]; };
    double whole = 0;
    for (std::uint32_t i = 1; i < route.count; ++i) whole += length(point(i) - point(i - 1));
    const double gone = share * whole;

    // Each corner adds its change of heading times the distance past it. A parabola rounds that off on both sides.
    Vec2 place = from;
    Vec2 heading;
    double corner = 0;
    for (std::uint32_t i = 1; i < route.count; ++i) {
        const Vec2 leg = point(i) - point(i - 1);
        if (leg == Vec2{}) continue;
        const double radius = std::min({route.rounding, corner, whole - corner});
        const double near = radius - std::abs(gone - corner);
        place += (leg / length(leg) - heading) *
                 (std::max(gone - corner, 0.0) + (near > 0 ? near * near / (4 * radius) : 0));
        heading = leg / length(leg);
        corner += length(leg);
    }
    return place;
}

} // namespace leash::detail
