#pragma once

#include "support/oracles.hpp"

// Plays a route through a camera, and measures what it showed.

namespace leash::test {

/// A leg of a route takes this many seconds, which is a whole number of frames at each rate that the tests use.
inline constexpr double leg_seconds = 1.0 / 3;

/// Where a leg ends, and the zoom and angle that the game asks for there.
struct Stop {
    Vec2 place;
    double zoom = 0;
    double angle = 0;
};
using Route = std::vector<Stop>;

/// Straight from point to point, at no more than `speed`.
inline Route route_through(const Points& points, double speed = 300) {
    Route route{{points[0]}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const int legs =
            std::max(1, static_cast<int>(std::ceil(norm(points[i] - points[i - 1]) / speed / leg_seconds)));
        for (int leg = 1; leg <= legs; ++leg)
            route.push_back({points[i - 1] + (points[i] - points[i - 1]) * leg / legs});
    }
    return route;
}

inline Route and_wait(Route route, double seconds) {
    route.insert(route.end(), static_cast<std::size_t>(std::ceil(seconds / leg_seconds)), {route.back().place});
    return route;
}

/// It keeps its heading until it meets a wall, so it finds corners and passages, and it pauses now and then.
inline Route wander(Random& random, const Points& points, int legs, bool through_walls = false) {
    Vec2 place;
    do place = random.point(-2000, 2000);
    while (!encloses(points, place));
    const double stride = random.between(30, 200);
    double heading = random.between(0, 7);
    Route route{{place}};
    while (std::ssize(route) <= legs) {
        if (random.chance(0.05)) route = and_wait(route, 1);
        const Vec2 next = place + polar(stride * random.between(0.3, 1), heading);
        if (through_walls ? norm(next) > 4000 : meets_outline(points, place, next)) {
            heading += random.between(-1, 1);
        } else {
            route.push_back({place = next});
        }
    }
    return route;
}

struct Still {
    Vec2 target;
    View view;
};
using Film = std::vector<Still>;

inline Film film_of(const Rig& rig, const Route& route, int hz = 60) {
    Camera camera(rig);
    camera.update(Entity{.position = route[0].place}, 0);
    Film film{{route[0].place, camera.view()}};
    const int per_leg = hz / 3;
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        if (route[leg - 1].zoom > 0) {
            camera.set_zoom(route[leg - 1].zoom);
            camera.set_angle(route[leg - 1].angle);
        }
        for (int done = 1; done <= per_leg; ++done) {
            const Vec2 target = route[leg - 1].place + (route[leg].place - route[leg - 1].place) * done / per_leg;
            camera.update(Entity{.position = target}, 1.0 / hz);
            film.push_back({target, camera.view()});
        }
    }
    return film;
}

/// Seconds: the longest that `holds` does without a break.
double longest(const Film& film, auto holds) {
    int run = 0;
    int most = 0;
    for (const Still& still : film) most = std::max(most, run = holds(still) ? run + 1 : 0);
    return most * frame;
}

/// The longest that the view is outside, or the target off screen, although it could be otherwise.
inline double longest_yield(const Points& points, const Film& film, bool counts_target = true) {
    return longest(film, [&](const Still& still) {
        const bool served = is_inside(points, still.view) && (!counts_target || shows(still.view, still.target));
        return !served && could_show(points, still.view, still.target);
    });
}

/// px: the most that the view's middle moves in a frame, beyond what the target and the lens account for twice over.
inline double largest_jump(const Film& film) {
    double most = 0;
    for (std::size_t i = 1; i < film.size(); ++i) {
        const View& from = film[i - 1].view;
        const View& to = film[i].view;
        const double lens = norm((to.to_world({}) - to.centre) - (from.to_world({}) - from.centre));
        const double cause = norm(film[i].target - film[i - 1].target) + lens;
        most = std::max(most, (norm(to.centre - from.centre) - 2 * cause) * std::min(from.zoom, to.zoom));
    }
    return most;
}

/// px: the most that the path at any rate differs from that at 240 Hz, at the ends of legs.
inline double frame_rate_spread(const Rig& rig, const Route& route) {
    return spread_over_rates([&](int hz) {
        const Film film = film_of(rig, route, hz);
        std::vector<View> views;
        for (std::size_t i = 0; i < film.size(); i += hz / 3) views.push_back(film[i].view);
        return views;
    });
}

inline Rig rig_in(const Points& points) {
    Rig rig = plain_rig({640, 480});
    rig.bounds.polygon = points;
    return rig;
}

inline const Points l_shape{{0, 0}, {1000, 0}, {1000, 1200}, {2600, 1200}, {2600, 2000}, {0, 2000}};
inline const Points diamond{{0, -1500}, {1500, 0}, {0, 1500}, {-1500, 0}};

/// Two halls, joined from x 1000 to 2500 by a passage that is so high, round y 700.
inline Points two_halls(double height) {
    const double top = 700 - height / 2;
    const double bottom = 700 + height / 2;
    return {{0, 0},       {1000, 0},    {1000, top},    {2500, top},    {2500, 0},    {3500, 0},
            {3500, 1200}, {2500, 1200}, {2500, bottom}, {1000, bottom}, {1000, 1200}, {0, 1200}};
}

/// A random rig and route.
struct Trial {
    Rig rig;
    Route route;

    Trial(Random& random, const Points& points, int legs, bool through_walls = false)
        : rig(rig_in(points)), route(wander(random, points, legs, through_walls)) {
        rig.view.y_up = random.chance(0.2);
        if (random.chance(0.5)) rig.lens.zoom = random.between(0.7, 2.5);
        if (random.chance(0.4)) rig.lens.angle = random.between(-3, 3);
        if (random.chance(0.4)) rig.follow.slack = {random.between(0, 120), random.between(0, 90)};
        if (random.chance(0.5)) rig.smoothing.half_life = random.between(0.02, 0.2);
        if (random.chance(0.3)) rig.smoothing.kind = Smoothing::Kind::spring;
        if (random.chance(0.3)) rig.bounds.transition = random.between(0.25, 1);
        if (random.chance(0.7)) return;
        rig.lens.half_life = random.between(0.1, 0.4);
        for (Stop& stop : route) {
            if (random.chance(0.1)) stop = {stop.place, random.between(0.7, 2.5), random.between(-1, 1)};
        }
    }
};

} // namespace leash::test
