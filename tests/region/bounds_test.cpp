#include "support/play.hpp"

namespace leash::test {
namespace {

Rig bounded_by(const Box& rect) {
    Rig rig = plain_rig();
    rig.bounds.rect = rect;
    return rig;
}

TEST(Bounds, HoldFromTheFirstFrame) {
    for (const double dt : {frame, 0.0}) {
        Rig rig = bounded_by({0, 0, 5000, 2000});
        rig.smoothing.half_life = 0.5;
        Camera camera(rig);
        EXPECT_EQ(camera.view().centre, Vec2(400, 300));
        camera.update(at(3000, 1900), dt);
        EXPECT_EQ(camera.view().centre, Vec2(3000, 1700));
        EXPECT_EQ(camera.view(0).centre, Vec2(3000, 1700));
    }
}

TEST(Bounds, HoldATurnedViewsCorners) {
    for (const auto& [angle, centre] :
         {std::pair{30, Vec2{496.410, 459.808}}, {45, {494.975, 494.975}}, {90, {300, 400}}}) {
        Rig rig = bounded_by({0, 0, 2000, 2000});
        rig.lens.angle = degrees(angle);
        Camera camera(rig);
        camera.update(at(0, 0), frame);
        EXPECT_TRUE(near(camera.view().centre, centre));
    }
}

TEST(Bounds, CentreTheViewOnAnAxisWhereTheyAreSmaller) {
    Camera camera(bounded_by({0, 100, 5000, 300}));
    stand(camera, at(2000, -900), 0.1);
    EXPECT_EQ(camera.view().centre, Vec2(2000, 200));
}

TEST(Bounds, HoldAtOnceAfterAZoomOrAResize) {
    Camera camera(bounded_by({0, 0, 5000, 5000}));
    stand(camera, at(0, 0), 0.1);
    camera.set_zoom(0.5);
    EXPECT_EQ(camera.view().centre, Vec2(800, 600));
    camera.resize({1000, 700});
    EXPECT_EQ(camera.view().centre, Vec2(1000, 700));
    EXPECT_LT(past(camera.view(0.5), {0, 0, 5000, 5000}), 1e-9);
}

TEST(SetBounds, GlidesWithNoJumpOrTightensAtOnce) {
    Camera camera(bounded_by({0, 0, 4000, 600}));
    stand(camera, at(1000, 300), 0.1);
    Camera sudden = camera;
    sudden.set_bounds({0, 0, 1000, 600}, 0);
    EXPECT_EQ(sudden.view().centre, Vec2(600, 300));

    double last = 1000;
    for (int number = 0; number < 60; ++number) {
        camera.set_bounds({0, 0, 1000, 600}, 1);
        camera.update(at(1000, 300), frame);
        const double step = last - camera.view().centre.x;
        ASSERT_GT(step, 0);
        ASSERT_LT(step, 400 * 1.5 * frame + 1e-9);
        last -= step;
    }
    EXPECT_EQ(camera.view().centre, Vec2(600, 300));
    EXPECT_FALSE(camera.changing_room());

    camera.clear_bounds(1);
    stand(camera, at(1000, 300), 0.5);
    EXPECT_TRUE(near(camera.view().centre, {800, 300}));
}

Rig two_rooms() {
    Rig rig = plain_rig();
    rig.bounds.rooms = {Room(Box{0, 0, 4000, 600}, "hall", "7"), Room(Box{4000, -600, 8000, 600}, "tower", "9")};
    return rig;
}

TEST(Rooms, SlideOverTheTransitionEvenInAFrozenWorldAndSaySo) {
    Camera camera(two_rooms());
    stand(camera, at(3990, 300), 0.1);
    EXPECT_EQ(camera.room()->name, "hall");
    camera.update(at(4010, 300), 0);
    EXPECT_EQ(camera.room()->id, "9");
    EXPECT_EQ(camera.view().centre, Vec2(3600, 300));
    stand(camera, at(4010, 300), 0.25);
    EXPECT_TRUE(camera.changing_room());
    EXPECT_TRUE(near(camera.view().centre, {4000, 300}));
    camera.update(at(4010, 300), 0, 0.25);
    EXPECT_FALSE(camera.changing_room());
    EXPECT_EQ(camera.view().centre, Vec2(4400, 300));
}

TEST(Rooms, DitheringInADoorwayNeverJumpsOrShowsWhatIsInNeitherRoom) {
    Random random(7);
    for (const double chance : {0.03, 0.2, 0.9}) {
        Rig rig = two_rooms();
        rig.smoothing.half_life = chance / 5;
        Camera camera(rig);
        double x = 3995;
        camera.update(at(x, 300), 0);
        for (int number = 0; number < 2000; ++number) {
            if (random.chance(chance)) x = 8000 - x;
            const Vec2 before = camera.view().centre;
            camera.update(at(x, 300), frame);
            ASSERT_LT(distance(camera.view().centre, before), 800 * 2 / 0.5 * frame);
            ASSERT_LT(past(camera.view(), {3200, 0, 4800, 600}), 1e-9);
        }
        stand(camera, at(x, 300), 0.6);
        EXPECT_LT(past(camera.view(), camera.room()->box), 1e-9);
    }
}

TEST(Rooms, AreKeptInAGapAndInAnOverlap) {
    Rig rig = plain_rig();
    rig.bounds.rooms = {Room(Box{0, 0, 1000, 600}, "a"), Room(Box{900, 0, 2000, 600}, "b")};
    Camera camera(rig);
    for (const auto& [x, room] : {std::pair{2500, "b"}, {950, "b"}, {800, "a"}, {950, "a"}, {-300, "a"}}) {
        camera.update(at(x, 300), frame);
        EXPECT_EQ(camera.room()->name, room) << "at " << x;
    }
}

TEST(Rooms, ACutOrAWarpDoesNotSlide) {
    Camera camera(two_rooms());
    stand(camera, at(2000, 300), 0.1);
    camera.cut();
    camera.update(at(6000, 0), frame);
    EXPECT_EQ(camera.view(0).centre, Vec2(6000, 0));
    EXPECT_FALSE(camera.changing_room());
    camera.warp({-4000, 300});
    camera.update(at(2000, 300), frame);
    EXPECT_EQ(camera.view(0.5).centre, Vec2(2000, 300));
    EXPECT_EQ(camera.room()->name, "hall");
}

TEST(Wrap, TakesTheShortWayOverTheSeamAsIfThereWereNone) {
    Rig endless = plain_rig();
    endless.smoothing.half_life = 0.2;
    endless.look_ahead.time = 0.1;
    endless.view.snap = true;
    Rig ring = endless;
    ring.world.wrap = {1000, 0};
    ring.bounds.rect = Box{0, -500, 1000, 500};
    Camera model(endless), camera(ring);
    for (int number = 0; number < 900; ++number) {
        const double x = 500 + 1800 * std::sin(number / 90.0);
        const double lap = std::floor(x / 1000) * 1000;
        model.update(at(x, 0), frame);
        camera.update(at(x - lap, 0), frame);
        ASSERT_TRUE(near(camera.view(0.5).centre + Vec2{lap, 0}, model.view(0.5).centre, 1e-6)) << "frame " << number;
    }
}

TEST(Wrap, FramesAGroupAcrossTheSeam) {
    Rig rig = plain_rig();
    rig.world.wrap = {1000, 1000};
    Camera camera(rig);
    const std::vector group{at(980, 10), at(40, 970)};
    camera.update(group, frame);
    camera.update(group, frame);
    EXPECT_TRUE(near(camera.view().centre, {1010, -10}));
}

} // namespace
} // namespace leash::test
