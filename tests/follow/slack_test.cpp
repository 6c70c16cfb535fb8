#include "support/play.hpp"

namespace leash::test {
namespace {

TEST(Slack, EqualsTheClassicFormulaOnEveryFrameOfARandomWalk) {
    Rig rig = plain_rig({640, 480});
    rig.follow.slack = 90;
    Camera camera(rig);
    Random random(1);
    int x = 0, y = 0, model_x = 0, model_y = 0, step_x = 0, step_y = 0;
    for (int number = 0; number < 100'000; ++number) {
        camera.update(at(x, y), 1.0 / 30);
        model_x = std::clamp(model_x, x - 90, x + 90);
        model_y = std::clamp(model_y, y - 90, y + 90);
        ASSERT_EQ(camera.view().to_world({0, 0}), Vec2(model_x - 320, model_y - 240)) << "frame " << number;
        if (random.chance(0.1)) step_x = 9 * random.whole(-1, 1);
        if (random.chance(0.1)) step_y = random.whole(-40, 40);
        x += step_x;
        y += step_y;
    }
}

TEST(Slack, KeepsItsScreenSizeAndSidesAtAnyZoomAngleAndYDirection) {
    Random random(2);
    for (int round = 0; round < 50; ++round) {
        Rig rig = plain_rig();
        rig.follow.slack = {10, 20, 30, 40};
        rig.lens = {.zoom = random.between(0.2, 5), .angle = random.between(-4, 4)};
        rig.view.y_up = random.chance(0.5);
        Camera camera(rig);
        camera.update(at(0, 0), 0);
        for (const auto& [toward, rests] : {std::pair{Vec2{0, 0}, Vec2{390, 270}}, {Vec2{800, 600}, Vec2{420, 340}}}) {
            const Vec2 target = camera.view().to_world(toward);
            camera.update(Entity{.position = target}, frame);
            EXPECT_TRUE(near(camera.view().to_screen(target), rests, 1e-9));
        }
    }
}

TEST(Follow, FramesTheTargetsMiddleWithTheOffsetOnTheScreensAxes) {
    for (const bool y_up : {false, true}) {
        Rig rig = plain_rig();
        rig.view.y_up = y_up;
        rig.lens.zoom = 2;
        rig.follow.offset = {0, -60};
        Camera camera(rig);
        camera.update(Entity{.position = {100, 100}, .size = {16, 20}}, frame);
        EXPECT_EQ(camera.view().centre, Vec2(108, y_up ? 140 : 80));
    }
}

TEST(Follow, LooksAtAFixedPointInPlaceOfTheTarget) {
    Rig rig = plain_rig();
    rig.follow.look_at = {70, 80};
    Camera camera(rig);
    stand(camera, at(900, 900), 0.1);
    EXPECT_EQ(camera.view().centre, Vec2(70, 80));
}

TEST(PlatformSnap, DoesNotMoveInAJumpAndMovesOnLanding) {
    Rig rig = plain_rig();
    rig.follow = {.slack = {20, 120}, .platform_snap = true, .recentre = 1};
    Camera camera(rig);
    camera.update(Entity{.position = {0, 500}, .grounded = true}, frame);
    for (int tick = 1; tick < 40; ++tick) {
        camera.update(at(tick * 3, 500 - 0.25 * tick * (40 - tick)), frame);
        ASSERT_EQ(camera.view().centre.y, 500);
    }
    camera.update(Entity{.position = {120, 450}, .grounded = true}, frame);
    EXPECT_EQ(camera.view().centre.y, 450);
}

TEST(Recentre, HalvesTheGapInsideTheSlackEachHalfLife) {
    Rig rig = plain_rig();
    rig.follow = {.start = Vec2{0, 0}, .slack = 100, .recentre = {2, 0}};
    Camera camera(rig);
    stand(camera, at(80, 80), 2);
    EXPECT_TRUE(near(camera.view().centre, {40, 0}));
}

TEST(Scroll, ALockedAxisStaysWhereItLanded) {
    Rig rig = plain_rig();
    rig.scroll.lock = Scroll::Lock::y;
    Camera camera(rig);
    camera.update(at(10, 20), frame);
    camera.update(at(500, 900), frame);
    EXPECT_EQ(camera.view().centre, Vec2(500, 20));
}

TEST(Scroll, ALockedAxisKeepsItsStartThroughACut) {
    Rig rig = plain_rig();
    rig.scroll.lock = Scroll::Lock::y;
    rig.follow.start = {0, 180};
    Camera camera(rig);
    camera.cut();
    camera.update(at(500, 900), frame);
    EXPECT_EQ(camera.view().centre, Vec2(500, 180));
}

TEST(Scroll, OneWayNeverGoesBack) {
    Rig rig = plain_rig();
    rig.scroll.one_way = Scroll::Way::right;
    Camera camera(rig);
    Random random(3);
    double x = 0, farthest = 0;
    for (int number = 0; number < 500; ++number, x += random.between(-9, 10)) {
        camera.update(at(x, -x), frame);
        farthest = std::max(farthest, x);
        ASSERT_EQ(camera.view().centre, Vec2(farthest, -x));
    }
}

TEST(Scroll, RunsAtItsSpeedWhereverTheTargetIsAndWaitsAtAWall) {
    Rig rig = plain_rig();
    rig.scroll.speed = {120, 0};
    Camera camera(rig);
    camera.update(at(0, 0), 0);
    stand(camera, at(900, 50), 1);
    EXPECT_TRUE(near(camera.view().centre, {120, 50}));
    camera.set_bounds({-1000, -1000, 600, 1000});
    stand(camera, at(0, 50), 5);
    camera.clear_bounds();
    stand(camera, at(0, 50), 1);
    EXPECT_TRUE(near(camera.view().centre, {320, 50}));
}

TEST(Scroll, OneWayLetsTheTargetPushAhead) {
    Rig rig = plain_rig();
    rig.scroll = {.one_way = Scroll::Way::up, .speed = {0, -60}};
    Camera camera(rig);
    camera.update(at(0, 0), 0);
    camera.update(at(0, -500), 0);
    stand(camera, at(0, -500), 1);
    EXPECT_TRUE(near(camera.view().centre, {0, -560}));
}

} // namespace
} // namespace leash::test
