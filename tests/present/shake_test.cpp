#include "support/play.hpp"

namespace leash::test {
namespace {

/// The views of a second and a bit at 240 Hz.
std::vector<View> shaken_views(const Rig& rig, Vec2 target, double trauma, Vec2 kick = {}) {
    Camera camera(rig);
    camera.update(Entity{.position = target}, 0);
    camera.add_trauma(trauma);
    camera.kick(kick);
    std::vector<View> views;
    for (int number = 0; number < 260; ++number) {
        views.push_back(camera.view());
        camera.update(Entity{.position = target}, 1.0 / 240);
    }
    return views;
}

double farthest_from(const std::vector<View>& views, Vec2 centre) {
    double most = 0;
    for (const View& view : views) most = std::max(most, distance(view.centre, centre));
    return most;
}

TEST(Shake, IsSmoothAndKeepsWithinTraumaSquared) {
    const auto views = shaken_views(plain_rig(), {}, 0.5);
    for (std::size_t i = 1; i < views.size(); ++i) {
        const double trauma = std::max(0.5 - static_cast<double>(i) / 240, 0.0);
        ASSERT_TRUE(Box::around({}, Pair(16 * trauma * trauma + 1e-9)).contains(views[i].centre));
        ASSERT_LT(std::abs(views[i].centre.x - views[i - 1].centre.x), 2.1);
    }
    EXPECT_GT(farthest_from(views, {}), 2);
}

TEST(Shake, DependsOnItsSeedAlone) {
    Rig other = plain_rig();
    other.shake.seed = 1;
    EXPECT_TRUE(same(shaken_views(plain_rig(), {}, 1)[9], shaken_views(plain_rig(), {}, 1)[9]));
    EXPECT_FALSE(same(shaken_views(plain_rig(), {}, 1)[9], shaken_views(other, {}, 1)[9]));
}

TEST(Shake, IsFeltInBoundsTheSizeOfTheView) {
    for (const double margin : {0, 16}) {
        for (const bool kicked : {false, true}) {
            Rig rig = plain_rig();
            rig.bounds = {.rect = Box{0, 0, 800, 600}, .shake_margin = margin};
            const auto views = shaken_views(rig, {400, 300}, kicked ? 0 : 1, {kicked ? 12 : 0, 0});
            EXPECT_GT(farthest_from(views, {400, 300}), 8);
            for (const View& view : views) {
                ASSERT_LE(past(view, *rig.bounds.rect), margin + 1e-9);
                ASSERT_LE(view.zoom, margin > 0 ? 1 : 300.0 / (300 - 16));
            }
            EXPECT_EQ(views.back().centre, Vec2(400, 300));
            EXPECT_EQ(views.back().zoom, 1);
        }
    }
}

TEST(Shake, MovesInwardFromACornerAndAlongACorridorWithoutZooming) {
    for (const double height : {600, 2000}) {
        Rig rig = plain_rig();
        rig.bounds.rect = Box{0, 0, 5000, height};
        const auto views = shaken_views(rig, {0, 0}, 1);
        for (std::size_t i = 0; i < 200; ++i) {
            ASSERT_GT(views[i].centre.x, 400);
            ASSERT_EQ(views[i].zoom, 1);
        }
    }
}

TEST(Shake, WithRollShowsNothingPastTheBounds) {
    Random random(9);
    int rolled = 0;
    for (int round = 0; round < 100; ++round) {
        Rig rig = plain_rig();
        rig.lens = {.zoom = random.between(0.5, 3), .angle = random.chance(0.5) ? 0 : random.between(-3, 3)};
        rig.view = {rig.view.size, random.chance(0.5), random.chance(0.5)};
        rig.shake = {.max_offset = random.between(0, 60), .max_angle = degrees(random.between(0, 25))};
        rig.bounds.rect = Camera(rig).view().visible_box().grown(random.point(0, random.chance(0.5) ? 3 : 200));
        for (const View& view : shaken_views(rig, random.point(-300, 300), 1, random.point(-30, 30))) {
            ASSERT_LT(past(view, *rig.bounds.rect), 1e-6) << "round " << round;
            rolled += std::abs(view.angle - rig.lens.angle) > degrees(2);
        }
    }
    EXPECT_GT(rolled, 1000);
}

TEST(Shake, LeavesNoTraceAndTheSteadyViewNeverSeesIt) {
    Rig rig = plain_rig();
    rig.view.snap = true;
    rig.smoothing.half_life = 0.2;
    Camera shaken(rig), calm(rig);
    shaken.add_trauma(1);
    shaken.kick({9, 9});
    for (int number = 0; number < 90; ++number) {
        shaken.update(at(number * 2.3, 0), frame);
        calm.update(at(number * 2.3, 0), frame);
        ASSERT_TRUE(same(shaken.steady_view(), calm.view()));
        ASSERT_TRUE(number < 60 || same(shaken.view(), calm.view()));
    }
}

TEST(Shake, StandsStillInAPauseAndGoesOnAsIfThereWereNone) {
    Rig rig = plain_rig();
    rig.smoothing = {Smoothing::Kind::spring, 0.2};
    rig.lens.angle = 0.3;
    Camera paused(rig);
    paused.add_trauma(1);
    for (int number = 0; number < 10; ++number) paused.update(at(number * 7, 0), frame);
    Camera running = paused;
    for (int number = 0; number < 100; ++number) {
        paused.update(at(63, 0), 0);
        ASSERT_TRUE(same(paused.view(), running.view()));
    }
    stand(paused, at(70, 0), 0.2);
    stand(running, at(70, 0), 0.2);
    EXPECT_TRUE(same(paused.view(), running.view()));
}

TEST(Shake, RunsOnTheUnscaledTimeWhileTheWorldIsFrozen) {
    Camera camera(plain_rig());
    camera.add_trauma(1);
    camera.update(at(0, 0), 0, 0.5);
    EXPECT_NE(camera.view().centre, Vec2());
    camera.update(at(0, 0), 0, 0.5);
    EXPECT_EQ(camera.view().centre, Vec2());
}

TEST(Shake, FadesWithDistanceFromItsSource) {
    Camera far(plain_rig()), half(plain_rig()), model(plain_rig());
    far.add_trauma(1, {600, 800}, 999);
    half.add_trauma(1, {600, 800}, 2000);
    model.add_trauma(0.5);
    EXPECT_EQ(far.view().centre, Vec2());
    EXPECT_TRUE(same(half.view(), model.view()));
}

TEST(Kick, SpringsBackAtItsHalfLife) {
    const auto views = shaken_views(plain_rig(), {}, 0, {20, -10});
    EXPECT_EQ(views[0].centre, Vec2(20, -10));
    EXPECT_TRUE(near(views[12].centre, {10, -5}));
}

TEST(MotionScale, TurnsDownShakeKickAndRoll) {
    Rig rig = plain_rig();
    rig.shake.max_angle = 0.1;
    const View whole = shaken_views(rig, {}, 1, {20, 0})[5];
    for (const double scale : {0.0, 0.25}) {
        rig.shake.motion_scale = scale;
        const View view = shaken_views(rig, {}, 1, {20, 0})[5];
        EXPECT_TRUE(near(view.centre, whole.centre * scale, 1e-9));
        EXPECT_NEAR(view.angle, whole.angle * scale, 1e-12);
    }
}

} // namespace
} // namespace leash::test
