#include "support/oracles.hpp"

// Peeking, falling, a speed cap, a rail that runs by itself, and commands in slow motion.

namespace leash::test {
namespace {

Rig small_rig() { return plain_rig({480, 270}); }

TEST(SetLead, MovesTheViewByWhatWasAskedWhateverTheSlack) {
    Rig rig = small_rig();
    rig.follow.slack = 40;
    rig.smoothing.half_life = 0.1;
    Camera camera(rig);
    stand(camera, at(0, 0), 0.1);
    for (const double y : {-40, -80, 0}) {
        camera.set_lead({0, y});
        stand(camera, at(0, 0), 10);
        EXPECT_EQ(camera.view().centre, Vec2(0, y));
    }
}

TEST(SetLead, LeavesAWallAtOnceAndStopsWhereThePlayerWouldLeaveTheScreen) {
    Rig rig = small_rig();
    rig.bounds.rect = Box{0, 0, 2000, 1000};
    Camera camera(rig);
    const Entity player = at(1000, 950);
    for (const auto& [lead, y] : {std::pair{0, 865}, {-30, 835}, {-80, 815}, {60, 865}, {0, 865}}) {
        camera.set_lead({0, lead});
        stand(camera, player, 10);
        EXPECT_TRUE(near(camera.view().centre, {1000, y})) << lead;
    }
}

TEST(SetLead, StaysInsideAPolygon) {
    const Points cave{{0, 0}, {900, 0}, {900, 400}, {2000, 400}, {2000, 900}, {0, 900}};
    for (const double half_life : {0.0, 0.2}) {
        Rig rig = small_rig();
        rig.bounds.polygon = cave;
        rig.look_ahead.half_life = half_life;
        Camera camera(rig);
        stand(camera, at(1400, 580), 1);
        camera.set_lead({0, -120});
        for (int left = 200; left > 0; --left) {
            camera.update(at(1400, 580), frame);
            ASSERT_TRUE(is_inside(cave, camera.view()));
        }
        EXPECT_TRUE(near(camera.view().centre, {1400, 535}, 0.01));
    }
}

/// The lead after a second at this velocity.
Vec2 lead_at(const LookAhead& settings, Vec2 velocity) {
    Rig rig = small_rig();
    rig.look_ahead = settings;
    rig.look_ahead.half_life = 0;
    Camera camera(rig);
    camera.update(Entity{}, 0);
    camera.update(Entity{.position = velocity}, 1);
    return camera.inspect().lead;
}

TEST(LookAhead, HasATimeAndACapForEachSide) {
    const LookAhead settings{.time = {0.1, 0.2, 0, 0.5}, .max = Sides{500, 500, 500, 40}};
    EXPECT_TRUE(near(lead_at(settings, {-100, -100}), {-10, 0}));
    EXPECT_TRUE(near(lead_at(settings, {100, 100}), {20, 40}));
}

TEST(LookAhead, GivesNoLeadBelowItsLeastSpeed) {
    EXPECT_TRUE(near(lead_at({.time = 0.1, .min_speed = 300}, {-290, 310}), {0, 31}));
}

TEST(MaxSpeed, CapsEachAxisAndGivesWayToMaxLag) {
    for (const double half_life : {0.0, 0.1}) {
        Rig rig = small_rig();
        rig.smoothing = {Smoothing::Kind::spring, half_life};
        rig.follow.max_speed = {120, 0};
        rig.lens.zoom = 2;
        Camera camera(rig);
        camera.update(Entity{.id = 1}, 0);
        stand(camera, {.position = {900, 900}, .id = 2}, 3);
        EXPECT_TRUE(near(camera.view().centre, {180, 900}, 0.2));

        rig.follow.max_lag = 100;
        Camera held(rig);
        held.update(at(0, 0), 0);
        held.update(at(900, 0), 1);
        EXPECT_TRUE(near(held.view().centre, {850, 0}));
    }
}

TEST(RailSpeed, TravelsFromTheNearestPointAndWaitsAtTheEnd) {
    Rig rig = small_rig();
    rig.rail = {.points = {{0, 0}, {500, 0}, {500, 400}}, .speed = 100};
    Camera camera(rig);
    stand(camera, at(300, 50), 3);
    EXPECT_TRUE(near(camera.view().centre, {500, 100}));
    stand(camera, at(300, 50), 9);
    EXPECT_TRUE(near(camera.view().centre, {500, 400}));
    camera.cut();
    camera.update(at(100, 9), 0);
    EXPECT_TRUE(near(camera.view().centre, {100, 0}));
}

TEST(RailSpeed, NeedsNoTargetGoesRoundALoopAndStopsWithTheGame) {
    Rig rig = small_rig();
    rig.rail = {.points = {{0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 0}}, .speed = -100};
    Camera camera(rig);
    wait(camera, 5.5);
    camera.update(0, 3);
    EXPECT_TRUE(near(camera.view().centre, {50, 100}));
    EXPECT_EQ(camera.pan({5, 0}), Status::has_target);
}

TEST(UnscaledTime, TheLensAndThePeekEaseOnIt) {
    for (const double scale : {0.0, 0.05, 3.0}) {
        Rig rig = small_rig();
        rig.lens.half_life = 0.5;
        rig.look_ahead.half_life = 0.5;
        Camera camera(rig);
        camera.update(at(0, 0), 0);
        camera.set_zoom(4);
        camera.set_angle(1);
        camera.set_lead({80, 0});
        for (int left = 30; left > 0; --left) camera.update(at(0, 0), frame * scale, frame);
        EXPECT_NEAR(camera.view().zoom, 2, 1e-9);
        EXPECT_NEAR(camera.view().angle, 0.5, 1e-9);
        EXPECT_TRUE(near(camera.view().to_screen({0, 0}), {200, 135}));
    }
}

TEST(UnscaledTime, AMapPansWhileTheGameIsPaused) {
    Rig rig = small_rig();
    rig.smoothing.half_life = 0.5;
    Camera camera(rig);
    camera.pan({100, 0});
    camera.update(0, 0.5);
    EXPECT_TRUE(near(camera.view().centre, {50, 0}));
}

} // namespace
} // namespace leash::test
