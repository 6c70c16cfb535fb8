#include "support/play.hpp"

namespace leash::test {
namespace {

Camera from_origin(const Smoothing& smoothing) {
    Rig rig = plain_rig();
    rig.follow.start = {0, 0};
    rig.smoothing = smoothing;
    return Camera(rig);
}

TEST(Smoothing, CoversTheSameWayAtAnyFrameRate) {
    for (const int rate : {30, 60, 120, 144}) {
        Camera camera = from_origin({.half_life = 0.1});
        for (int number = 0; number < rate / 2; ++number) camera.update(at(500, 0), 1.0 / rate);
        EXPECT_NEAR(camera.view().centre.x, 484.375, 1e-9) << rate << " Hz";
    }
}

TEST(Smoothing, BothKindsAreHalfWayAfterEachAxissHalfLife) {
    for (const auto kind : {Smoothing::Kind::exponential, Smoothing::Kind::spring}) {
        Camera camera = from_origin({kind, {0.2, 0.5}});
        stand(camera, at(100, 100), 0.2);
        EXPECT_NEAR(camera.view().centre.x, 50, 1e-9);
        stand(camera, at(100, 100), 0.3);
        EXPECT_NEAR(camera.view().centre.y, 50, 1e-9);
    }
}

TEST(Smoothing, AgreesWithTinyStepsOfTheEquationsUnderSlackLagAndBounds) {
    Random random(4);
    for (const bool springs : {false, true}) {
        Rig rig = plain_rig();
        rig.follow = {.slack = 40, .max_lag = 110};
        rig.smoothing = {springs ? Smoothing::Kind::spring : Smoothing::Kind::exponential, 0.2};
        rig.bounds.rect = Box{0, 0, 1600, 600};
        const double rate = (springs ? 1.678346990 : std::log(2)) / 0.2;
        const Walk walk(random, {0, 0, 1600, 600}, 15, 900);
        Camera camera(rig);
        camera.update(Entity{.position = walk.at(0, 30)}, 0);

        constexpr int fine = 300'000;
        double goal = camera.view().centre.x, x = goal, velocity = 0;
        for (int tick = 1; tick <= 5 * fine; ++tick) {
            const double target = walk.at(tick, fine).x;
            goal = std::clamp(std::clamp(goal, target - 40, target + 40), 400.0, 1200.0);
            velocity = springs ? velocity + (rate * rate * (goal - x) - 2 * rate * velocity) / fine : rate * (goal - x);
            const double free = x + velocity / fine;
            const double held = std::clamp(std::clamp(free, target - 110, target + 110), 400.0, 1200.0);
            if (held != free) velocity = held == 400 || held == 1200 ? 0 : (target - walk.at(tick - 1, fine).x) * fine;
            x = held;
            if (tick % (fine / 30) != 0) continue;
            camera.update(Entity{.position = walk.at(tick, fine)}, 1.0 / 30);
            ASSERT_NEAR(camera.view().centre.x, x, 0.02) << "spring " << springs << " at tick " << tick;
        }
    }
}

TEST(Smoothing, ASteadyTargetStaysPutOnScreenUnderUnevenSteps) {
    Camera camera = from_origin({.half_life = 0.1});
    Random random(5);
    for (double t = 0; t < 10;) {
        const double dt = random.between(0.001, 0.05);
        t += dt;
        camera.update(at(288 * t, 0), dt);
        if (t < 5) continue;
        ASSERT_NEAR(288 * t - camera.view().centre.x, 288 * 0.1 / std::log(2), 1e-6);
    }
}

TEST(Smoothing, AStepOfHoursEndsOnTheSteadyLag) {
    Rig rig = plain_rig();
    rig.smoothing.half_life = 0.3;
    rig.look_ahead.time = 0.1;
    Camera camera(rig);
    camera.update(at(0, 0), 0);
    camera.update(at(100 * 7200, 0), 7200);
    EXPECT_NEAR(camera.view().centre.x, 100 * (7200 + 0.1 - 0.3 / std::log(2)), 0.01);
}

TEST(Tween, IsTheExactSolutionAndArrivesFromEitherSide) {
    for (const double target : {-300.0, 300.0}) {
        Camera camera = from_origin({.tween = 0.002});
        stand(camera, at(target, 0), 0.5);
        EXPECT_NEAR(camera.view().centre.x, target * (1 - std::exp(-1)), 1e-9);
        stand(camera, at(target, 0), 20);
        EXPECT_EQ(camera.view().centre.x, target);
    }
}

TEST(Tween, ZeroNeverMovesAndOneNeverOvershoots) {
    Camera still = from_origin({.tween = 0});
    stand(still, at(300, 0), 1);
    EXPECT_EQ(still.view().centre, Vec2());
    Camera quick = from_origin({.tween = 1});
    quick.update(at(300, 0), 0.01);
    EXPECT_NEAR(quick.view().centre.x, 300 * (1 - std::exp(-10)), 1e-9);
}

TEST(Stepped, EqualsTheTutorialsListing) {
    Random random(6);
    for (const double tween : {0.002, 0.005, 0.02, 0.07, 0.1}) {
        Camera camera = from_origin({.kind = Smoothing::Kind::stepped, .tween = tween});
        Vec2 model, player;
        for (int number = 0; number < 5000; ++number) {
            const int ms = random.whole(0, 34);
            player += Vec2(random.whole(-12, 12), random.between(-12, 12));
            camera.update(Entity{.position = player, .size = {16, 16}}, ms / 1000.0);
            model.x += std::ceil((player.x + 8 - model.x) * tween * std::min(ms, 10));
            model.y += std::ceil(((player.y + (player.y + 16)) / 2 - model.y) * tween * std::min(ms, 10));
            ASSERT_EQ(camera.view().centre, model) << "tween " << tween << ", frame " << number;
        }
    }
}

TEST(Stepped, DoesNotDivergeAtALargeTween) {
    Camera camera = from_origin({.kind = Smoothing::Kind::stepped, .tween = 0.9});
    stand(camera, at(300, -200), 1);
    EXPECT_EQ(camera.view().centre, Vec2(300, -200));
}

TEST(MaxLag, HoldsAfterAGrabHasStoppedTheCamera) {
    Rig rig = plain_rig();
    rig.smoothing.half_life = 0.01;
    rig.follow = {.start = Vec2{0, 0}, .offset = {300, 0}, .max_lag = 50};
    Camera camera(rig);
    camera.update(at(0, 0), 0);
    camera.grab({});
    camera.update(at(0, 0), frame);
    EXPECT_EQ(camera.view().centre.x, 50);
}

TEST(MaxLag, HoldsTheTargetAndNotTheFocus) {
    Rig rig = plain_rig();
    rig.lens.zoom = 2;
    rig.smoothing.half_life = 1;
    rig.follow = {.offset = {-30, 0}, .max_lag = Pair{100, 50}};
    Camera camera(rig);
    for (int number = 0; number <= 60; ++number) camera.update(at(number * 20, number * -20), frame);
    EXPECT_TRUE(near(camera.view().to_screen({1200, -1200}), {500, 250}));
}

} // namespace
} // namespace leash::test
