#include "region/polygon_model.hpp"

namespace leash::test {
namespace {

/// px a frame: a slide across the whole view in the default transition, at its fastest.
constexpr double fastest_slide = 1.7 * 800 / 0.5 * frame;

Vec2 landing(const Rig& rig, Vec2 target) { return film_of(rig, {{target}})[0].view.centre; }

/// Holds a walk to the promises, with and without smoothing, and checks where the view comes to rest.
void expect_kept(const Points& points, const Points& path, Vec2 end, int corners = 1) {
    for (const auto& [half_life, speed] : {std::pair{0.0, 200}, {0.0, 900}, {0.1, 600}}) {
        SCOPED_TRACE(testing::Message() << "half-life " << half_life << ", speed " << speed);
        Rig rig = rig_in(points);
        rig.smoothing.half_life = half_life;
        const Route route = and_wait(route_through(path, speed), half_life * 25 + 0.6);
        const Film film = film_of(rig, route);
        EXPECT_LE(largest_jump(film), fastest_slide);
        EXPECT_LE(longest_yield(points, film, half_life == 0), 0.5 * corners);
        EXPECT_TRUE(near(film.back().view.centre, end));
        if (half_life > 0) {
            EXPECT_LE(frame_rate_spread(rig, route), 1);
        }
    }
}

TEST(PolygonShapes, TheViewGoesRoundTheInnerCornerOfAnL) {
    expect_kept(l_shape, {{2000, 1210}, {990, 1210}, {990, 100}}, {680, 240});
    expect_kept(l_shape, {{900, 500}, {900, 1300}, {2550, 1300}}, {2280, 1440});
    expect_kept(l_shape, {{1300, 1500}, {700, 900}}, {680, 900});
}

TEST(PolygonShapes, TheViewFollowsUpTheOtherArmOfAU) {
    for (const double wall : {2, 60, 900}) {
        const double arm = 900 + wall;
        const Points u{{0, 0},   {900, 0},       {900, 1200},       {arm, 1200},
                       {arm, 0}, {arm + 900, 0}, {arm + 900, 2000}, {0, 2000}};
        expect_kept(u, {{880, 600}, {880, 1220}, {arm + 20, 1220}, {arm + 20, 600}}, {arm + 320, 600}, 2);
    }
}

TEST(PolygonShapes, TheViewRunsAlongTheMiddleOfANarrowPassage) {
    for (const double height : {20, 200, 478, 480}) {
        SCOPED_TRACE(height);
        const double y = 700 + height * 0.4;
        const Points path{{500, y}, {3000, y}};
        expect_kept(two_halls(height), path, {3000, y});
        for (const Still& still : film_of(rig_in(two_halls(height)), route_through(path))) {
            if (still.target.x < 1300 || still.target.x > 2450) continue;
            ASSERT_TRUE(near(still.view.centre, {still.target.x, 700}));
        }
    }
}

TEST(PolygonShapes, TheViewRunsAlongTheMiddleOfAPassageAtAnyAngle) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Vec2 along = polar(1, random.between(0, 7));
        const Vec2 across = Vec2{-along.y, along.x} * random.between(10, 220);
        Rig rig =
            rig_in({along * -5000 + across, along * 5000 + across, along * 5000 - across, along * -5000 - across});
        rig.lens.angle = random.chance(0.5) ? 0 : random.between(-3, 3);
        const Vec2 target = along * random.between(-2000, 2000) + across * random.between(-1, 1);
        const View view = film_of(rig, {{target}})[0].view;
        ASSERT_NEAR(side_of({}, along, view.centre), 0, 0.001) << "trial " << trial;
        ASSERT_TRUE(shows(view, target)) << "trial " << trial;
    }
}

TEST(PolygonShapes, TheViewFollowsRoundABendInANarrowPassageAndStopsAtItsEnd) {
    const Points bend{{0, 0}, {2000, 0}, {2000, 2000}, {1800, 2000}, {1800, 200}, {0, 200}};
    expect_kept(bend, {{100, 150}, {1950, 150}, {1950, 1990}}, {1900, 1760});
    const Film film = film_of(rig_in(bend), route_through({{100, 150}, {1950, 150}, {1950, 1990}}));
    EXPECT_TRUE(near(film[0].view.centre, {320, 100}));
    EXPECT_EQ(longest(film, [](const Still& still) { return !shows(still.view, still.target); }), 0);
}

TEST(PolygonShapes, TheViewFollowsDownALongTaper) {
    const Points taper{{0, -400}, {5000, -50}, {5000, 50}, {0, 400}};
    const Film film = film_of(rig_in(taper), and_wait(route_through({{500, 0}, {4000, 0}}), 1));
    EXPECT_LE(longest(film, [](const Still& still) { return !shows(still.view, still.target); }), 0.5);
    EXPECT_NEAR(film.back().view.centre.y, 0, 0.001);
}

TEST(PolygonShapes, TheViewStaysOutOfACornerThatItCannotFill) {
    EXPECT_TRUE(near(landing(rig_in(diamond), {1499, 0}), {1500 - 320 - 240, 0}));
    EXPECT_TRUE(near(landing(rig_in(diamond), {0, -9000}), {0, -1500 + 320 + 240}));
}

TEST(PolygonShapes, TheViewIsCentredOnAPolygonSmallerThanItself) {
    const Rig rig = rig_in({{0, 0}, {300, 40}, {400, 300}, {30, 200}});
    for (const Vec2 target : {Vec2{5, 5}, Vec2{390, 290}, Vec2{-800, 70}})
        EXPECT_TRUE(near(landing(rig, target), {200, 150}));
}

TEST(PolygonShapes, AtASlantedWallTheViewTakesTheNearestPlaceThatShowsTheTarget) {
    // The wall is x + y = 1500, so the view's middle keeps to x + y = 940.
    EXPECT_TRUE(near(landing(rig_in(diamond), {600, 500}), {520, 420}));
    const View view = film_of(rig_in(diamond), {{{745, 745}}})[0].view;
    EXPECT_NEAR(view.centre.x + view.centre.y, 940, 0.001);
    EXPECT_TRUE(shows(view, {745, 745}));
}

TEST(PolygonShapes, TheViewGlidesUpAFlightOfSteps) {
    Points stairs{{0, -600}, {3000, -600}, {3000, 0}};
    for (int i = 0; i < 30; ++i) stairs.insert(stairs.end(), {{2400 - 32 * i, 32 * i}, {2400 - 32 * i, 32 * i + 32}});
    stairs.emplace_back(0, 960);
    const Film film = film_of(rig_in(stairs), route_through({{1300, 900}, {1400, 900}, {2200, 100}}));
    EXPECT_LE(longest_yield(stairs, film), 0.125);
    for (std::size_t i = 120; i < film.size(); ++i) {
        const Vec2 step = film[i].target - film[i - 1].target;
        ASSERT_TRUE(near(film[i].view.centre - film[i - 1].view.centre, step, 0.7 * norm(step))) << "frame " << i;
    }
}

TEST(PolygonShapes, ATargetThatDithersAtACornerOrAMouthCausesNoJump) {
    for (const auto& [points, place] : {std::pair{l_shape, Vec2{995, 1200}}, {two_halls(200), Vec2{1005, 700}}}) {
        for (const int period : {6, 20, 50}) {
            Camera camera(rig_in(points));
            Film film;
            for (int i = 0; i < 300; ++i) {
                const Vec2 target = place + Vec2{place.y > 1000 ? 0 : 1, 1} * (20 * std::sin(6.283 * i / period));
                camera.update(Entity{.position = target}, frame);
                film.push_back({target, camera.view()});
            }
            EXPECT_LE(largest_jump(film), fastest_slide) << period;
            EXPECT_LE(longest(film, [](const Still& still) { return !shows(still.view, still.target); }), 0.5)
                << period;
        }
    }
}

TEST(PolygonShapes, ARectangleIsRectBounds) {
    Random random(2);
    for (int trial = 0; trial < 20; ++trial) {
        const Vec2 size = random.point(300, 1500);
        Trial polygon(random, {size, {size.x, 0}, {100, 0}, {0, 0}, {0, size.y}, size}, 12, true);
        Rig rect = polygon.rig;
        rect.bounds = {.rect = Box::at({}, size)};
        const Film expected = film_of(rect, polygon.route);
        const Film film = film_of(polygon.rig, polygon.route);
        for (std::size_t i = 0; i < film.size(); ++i) ASSERT_LT(apart(film[i].view, expected[i].view), 1e-6);
    }
}

TEST(PolygonShapes, ATurnedRectangleIsRectBoundsToAViewTurnedWithIt) {
    const Vec2 right = polar(1, 0.6);
    const auto turned = [&](Vec2 point) { return right * point.x + Vec2{-right.y, right.x} * point.y; };
    for (const double height : {300, 480, 900}) {
        Rig rig = rig_in({turned({0, 0}), turned({2000, 0}), turned({2000, height}), turned({0, height})});
        rig.lens.angle = 0.6;
        Random random(3);
        for (int trial = 0; trial < 100; ++trial) {
            const Vec2 target = random.point(-500, 2500);
            const double y = height <= 480 ? height / 2 : std::clamp(target.y, 240.0, height - 240);
            ASSERT_TRUE(near(landing(rig, turned(target)), turned({std::clamp(target.x, 320.0, 1680.0), y})))
                << height << ", trial " << trial;
        }
    }
}

TEST(PolygonShapes, ThePathIsTheSameAtAnyScaleWindingAndDistanceFromTheOrigin) {
    const Points path{{2000, 1230}, {970, 1230}, {970, 100}};
    const Film expected = film_of(rig_in(l_shape), route_through(path));
    for (const auto& [scale, shift] : {std::pair{1e-6, 0.0}, {1e6, 0.0}, {1.0, 1e11}}) {
        Points points(l_shape.rbegin(), l_shape.rend());
        for (Vec2& point : points) point = point * scale + Pair(shift);
        Route route = route_through(path);
        for (Stop& stop : route) stop.place = stop.place * scale + Pair(shift);
        Rig rig = rig_in(points);
        rig.lens.zoom = 1 / scale;
        const Film film = film_of(rig, route);
        for (std::size_t i = 0; i < film.size(); ++i)
            ASSERT_TRUE(near((film[i].view.centre - Pair(shift)) / scale, expected[i].view.centre, 0.1)) << scale;
    }
}

} // namespace
} // namespace leash::test
