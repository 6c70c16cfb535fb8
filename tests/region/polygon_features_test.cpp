#include "region/polygon_model.hpp"

#include <leash/saved.hpp>

namespace leash::test {
namespace {

const Points round_the_corner{{1500, 1230}, {970, 1230}, {970, 600}};

TEST(PolygonBounds, ZoomEasingOutAgainstAWallKeepsTheViewOnIt) {
    Rig rig = rig_in(l_shape);
    rig.lens = {.zoom = 3, .half_life = 0.1};
    rig.smoothing.half_life = 0.3;
    const Route route = and_wait({{{1800, 1990}, 0.8}}, 2);
    for (const Still& still : film_of(rig, route))
        ASSERT_TRUE(near(still.view.centre, {1800, 2000 - 240 / still.view.zoom}));
    EXPECT_LE(frame_rate_spread(rig, route), 0.1);
}

TEST(PolygonBounds, ZoomingOutUntilAPassageIsTooNarrowLeavesTheViewOnItsMiddle) {
    Rig rig = rig_in(two_halls(300));
    rig.lens = {.zoom = 3, .half_life = 0.2};
    const Film film = film_of(rig, and_wait({{{1750, 820}, 1}}, 3));
    for (const Still& still : film)
        ASSERT_TRUE(near(still.view.centre, {1750, std::max(700.0, 850 - 240 / still.view.zoom)}));
}

TEST(PolygonBounds, OutrankAGroupsLeastZoom) {
    const Points l{{0, 0}, {1000, 0}, {1000, 1200}, {2600, 1200}, {2600, 2000}, {0, 2000}};
    Rig rig = rig_in(l);
    rig.group.zoom_range = {0.1, 2};
    rig.lens.half_life = 0.2;
    // The pair go from the narrow arm, which is 1000 wide, to the long one, which is 800 high, and back.
    const auto play = [&](int rate) {
        Camera camera(rig);
        std::vector<View> views;
        for (int number = 0; number <= 8 * rate; ++number) {
            const double share = std::clamp(2.5 - std::abs(4 - 1.0 * number / rate), 0.0, 2.0);
            const Vec2 middle{500 + 1100 * std::max(share - 1, 0.0), 600 + 1000 * std::min(share, 1.0)};
            camera.update(
                std::vector{Entity{.position = middle - Vec2{480, 390}}, Entity{.position = middle + Vec2{480, 390}}},
                number ? 1.0 / rate : 0);
            if (number % rate == 0) views.push_back(camera.view());
        }
        return views;
    };
    const auto views = play(60);
    for (const std::size_t second : {0, 1, 8}) {
        EXPECT_TRUE(is_inside(l, views[second])) << second;
        EXPECT_NEAR(views[second].size.x / views[second].zoom, 950, 50) << second;
    }
    const auto slow = play(30);
    for (std::size_t second = 0; second < views.size(); ++second)
        EXPECT_LT(apart(views[second], slow[second]), 1) << second;
}

TEST(PolygonBounds, TheTransitionSetsHowLongACornerTakes) {
    for (const double transition : {0.0, 0.2, 1.5}) {
        Rig rig = rig_in(l_shape);
        rig.bounds.transition = transition;
        const double yield = longest_yield(l_shape, film_of(rig, and_wait(route_through(round_the_corner), 2)));
        EXPECT_LE(yield, transition);
        EXPECT_GE(yield, transition / 5);
    }
}

TEST(PolygonBounds, ACutLandsWithNoSlide) {
    Camera camera(rig_in(two_halls(200)));
    stand(camera, at(900, 750), 1);
    camera.cut();
    camera.update(at(1700, 750), frame);
    EXPECT_TRUE(near(camera.view().centre, {1700, 700}));
}

TEST(PolygonBounds, AWarpOrAJumpOfZoomLandsInsideAtOnce) {
    Rig rig = rig_in(l_shape);
    rig.smoothing.half_life = 0.2;
    Camera camera(rig);
    stand(camera, at(1500, 1600), 1);
    camera.warp({-520, -1000});
    camera.update(at(980, 600), frame);
    EXPECT_TRUE(near(camera.view().centre, {680, 600}));
    camera.set_zoom(0.8);
    EXPECT_TRUE(near(camera.view().centre, {600, 600}));
}

TEST(PolygonBounds, AStepOfHoursEndsWhereTheTargetIs) {
    Rig rig = rig_in(l_shape);
    rig.smoothing.half_life = 0.2;
    Camera camera(rig);
    camera.update(at(2000, 1300), 0);
    camera.update(at(990, 100), 36'000);
    EXPECT_TRUE(near(camera.view().centre, {680, 240}));
}

TEST(PolygonBounds, UpdatesThatTakeNoTimeChangeNothing) {
    Rig rig = rig_in(l_shape);
    rig.smoothing.half_life = 0.1;
    Camera camera(rig);
    double dt = 0;
    for (const Still& still : film_of(rig, route_through(round_the_corner))) {
        camera.update(Entity{.position = still.target}, std::exchange(dt, frame));
        camera.update(Entity{.position = still.target}, 0);
        ASSERT_TRUE(near(camera.view().centre, still.view.centre));
    }
}

TEST(PolygonBounds, TheViewBetweenUpdatesMovesEvenlyAlongAWall) {
    Camera camera(rig_in(l_shape));
    camera.update(at(1500, 1990), 0);
    camera.update(at(1508, 1990), frame);
    for (const double alpha : {0.0, 0.25, 0.5, 1.0})
        EXPECT_TRUE(near(camera.view(alpha).centre, {1500 + 8 * alpha, 1760}));
}

TEST(PolygonBounds, MaxLagHoldsAlongAPassageAndDoesNotPullTheViewOffItsMiddle) {
    Rig rig = rig_in(two_halls(300));
    rig.smoothing.half_life = 0.4;
    rig.follow.max_lag = 40;
    const Film film = film_of(rig, route_through({{1300, 830}, {2300, 830}}));
    EXPECT_TRUE(near(film.back().view.centre, {2260, 700}));
    rig.bounds.polygon = l_shape;
    EXPECT_LE(largest_jump(film_of(rig, route_through(round_the_corner))), 40);
}

TEST(PolygonBounds, AnOffsetThatHidesTheTargetIsObeyed) {
    Rig rig = rig_in(l_shape);
    rig.follow.offset = {500, 0};
    EXPECT_TRUE(near(film_of(rig, {{{1200, 1990}}})[0].view.centre, {1700, 1760}));
}

TEST(PolygonBounds, AFreeCameraStopsAtAWallSlidesAlongItAndComesAwayAtOnce) {
    Rig rig = rig_in(diamond);
    rig.follow.start = Vec2{0, 400};
    Camera camera(rig);
    for (int i = 0; i < 300; ++i) {
        camera.pan({10, 0});
        camera.update(frame);
        ASSERT_TRUE(is_inside(diamond, camera.view()));
    }
    EXPECT_TRUE(near(camera.view().centre, {940, 0}));
    camera.pan({-10, 0});
    EXPECT_TRUE(near(camera.view().centre, {930, 0}));
}

TEST(PolygonBounds, AFreeCameraGlidesRoundAnInnerCornerAndStaysInside) {
    Rig rig = rig_in(l_shape);
    rig.follow.start = Vec2{1500, 1600};
    Camera camera(rig);
    for (int i = 0; i < 600; ++i) {
        camera.pan({-4, -4});
        camera.update(frame);
        ASSERT_TRUE(is_inside(l_shape, camera.view())) << "frame " << i;
    }
    EXPECT_TRUE(near(camera.view().centre, {320, 240}));
}

TEST(PolygonBounds, ShakeInAPassageMovesAlongItOnly) {
    Camera camera(rig_in(two_halls(480)));
    camera.update(at(1750, 700), 0);
    camera.add_trauma(1);
    double felt = 0;
    for (int i = 0; i < 70; ++i) {
        camera.update(at(1750, 700), frame);
        ASSERT_NEAR(camera.view().centre.y, 700, 0.001);
        felt = std::max(felt, std::abs(camera.view().centre.x - 1750));
    }
    EXPECT_GT(felt, 5);
    EXPECT_TRUE(camera.view().centre == Vec2(1750, 700));
}

TEST(PolygonBounds, ASnappedViewRestsFlushWithTheWalls) {
    Rig rig = rig_in(l_shape);
    rig.view.snap = true;
    rig.smoothing.half_life = 0.1;
    const Film film = film_of(rig, and_wait(route_through({{2000.3, 1500.7}, {2590.3, 1990.7}}), 3));
    EXPECT_TRUE(film.back().view.centre == Vec2(2280, 1760));
}

TEST(PolygonRooms, TheViewSlidesFromOneToTheNextAndKeepsToEach) {
    const Points cave{{2600, 1200}, {3400, 600}, {4400, 1400}, {4000, 2400}, {2600, 2000}};
    Rig rig = plain_rig({640, 480});
    rig.bounds.rooms = {Room(Polygon(l_shape)), Room(Polygon(cave)), Room(Box{-900, 1000, 0, 2000})};
    rig.smoothing.half_life = 0.08;
    const Route route =
        and_wait(route_through({{-400, 1900}, {2500, 1300}, {3400, 900}, {3000, 1700}, {2000, 1900}}, 600), 2);
    const Film film = film_of(rig, route);
    EXPECT_LE(largest_jump(film), 40);
    const auto strays = [&](const Still& still) {
        if (still.target.x < 0) return past(still.view, rig.bounds.rooms.all()[2].box) > 0.01;
        return !is_inside(still.target.x < 2600 ? l_shape : cave, still.view);
    };
    EXPECT_LE(longest(film, strays), 0.5 + frame / 2);
    EXPECT_TRUE(near(film.back().view.centre, {2000, 1760}));
    EXPECT_LE(frame_rate_spread(rig, route), 1);
}

TEST(PolygonState, SavedAtAnyMomentOfACornerGoesOnAsItWould) {
    Rig rig = rig_in(l_shape);
    rig.smoothing.half_life = 0.1;
    Camera camera(rig);
    for (const Still& still : film_of(rig, route_through(round_the_corner))) {
        Camera loaded(rig);
        ASSERT_EQ(load(loaded, save(camera)), Status::ok);
        for (Camera* one : {&camera, &loaded}) one->update(Entity{.position = still.target}, 0.016666);
        ASSERT_LT(apart(loaded.view(), camera.view()), 0.1);
    }
}

TEST(PolygonState, FromAnotherPolygonIsOutgrown) {
    Random random(7);
    Camera elsewhere(rig_in(cave(random, 5000, 1500, 2)));
    stand(elsewhere, at(3000, 100), 0.2);
    Camera camera(rig_in(l_shape));
    camera.restore(elsewhere.state());
    stand(camera, at(990, 100), 1);
    EXPECT_TRUE(near(camera.view().centre, {680, 240}));
}

} // namespace
} // namespace leash::test
