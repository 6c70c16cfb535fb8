#include "support/play.hpp"

namespace leash::test {
namespace {

Rig looking_at(Vec2 point, double zoom = 1) {
    Rig rig = plain_rig();
    rig.follow.look_at = point;
    rig.lens.zoom = zoom;
    return rig;
}

/// The main camera is at the origin, whatever the player does.
struct Set {
    Scene scene;
    EntityId player = scene.add({});
    EntityId main = scene.add_camera(looking_at({0, 0}), player);

    EntityId add(Vec2 point, const CameraOptions& options = {}, double zoom = 1) {
        return scene.add_camera(looking_at(point, zoom), player, options);
    }
    [[nodiscard]] double x() const { return scene.view().centre.x; }
    void teleport(double to) {
        scene.move(player, {to, 0});
        scene.update(0);
    }
};

TEST(Blend, EasesPositionAndTheLogarithmOfZoomWhileTheWorldIsPaused) {
    Set set;
    set.scene.activate(set.add({1000, 0}, {}, 4), 1);
    for (int number = 0; number < 30; ++number) set.scene.update(0, frame);
    EXPECT_NEAR(set.x(), 500, 1e-9);
    EXPECT_NEAR(set.scene.view().zoom, 2, 1e-9);
    EXPECT_TRUE(set.scene.blending());
    for (int number = 0; number < 30; ++number) set.scene.update(0, frame);
    EXPECT_EQ(set.x(), 1000);
    EXPECT_FALSE(set.scene.blending());
}

TEST(Blend, EndsInsideAStepOfManyYears) {
    for (const double blend : {0.1, 0.3, 0.5, 0.7}) {
        Set set;
        const EntityId far = set.add({1000, 0}, {.zone = Box{100, -50, 1000, 50}, .blend = blend});
        set.scene.update(frame);
        set.scene.move(set.player, {900, 0});
        ASSERT_EQ(set.scene.update(1e12), Status::ok);
        EXPECT_TRUE(set.scene.live() == far && !set.scene.blending());
    }
}

TEST(Blend, FollowsItsCurve) {
    for (const auto& [ease, x] :
         {std::pair{Ease::smooth, 160}, {Ease::smoother, 106}, {Ease::linear, 256}, {Ease::in, 64}, {Ease::out, 448}}) {
        Set set;
        set.scene.activate(set.add({1024, 0}, {.blend = 4, .ease = ease}));
        set.scene.update(1);
        EXPECT_EQ(set.x(), x);
    }
}

TEST(Blend, ChoosesTheWayRoundOnce) {
    Set set;
    const EntityId turning = set.add({0, 0});
    set.scene.camera(turning)->set_angle(degrees(170));
    set.scene.activate(turning, 1);
    for (int number = 1; number <= 60; ++number) {
        const double before = set.scene.view().angle;
        set.scene.camera(turning)->set_angle(degrees(170 + 40 * number * frame));
        set.scene.update(frame);
        ASSERT_GT(set.scene.view().angle, before);
    }
    EXPECT_NEAR(set.scene.view().angle, degrees(210), 1e-9);
}

TEST(Blend, UnderRandomSwitchingIsSmoothNeverOvershootsAndEndsOnTheLastCommand) {
    Random random(13);
    for (const double chance : {0.005, 0.05, 1.0}) {
        Set set;
        const std::vector cameras{set.main, set.add({1000, 0}), set.add({300, 0}), set.add({650, 0})};
        constexpr double dt = 1.0 / 480;
        double x = 0, velocity = 0;
        std::size_t last = 0;
        for (int number = 0; number < 4000; ++number) {
            if (random.chance(chance)) {
                last = static_cast<std::size_t>(random.whole(0, 3));
                set.scene.activate(cameras[last], 1);
            }
            set.scene.update(dt);
            ASSERT_TRUE(set.x() >= 0 && set.x() <= 1000);
            // A lone blend's acceleration is at most 6000, and stacked ones add up. Stopping one dead would be 700,000.
            ASSERT_LT(std::abs((set.x() - x) / dt - velocity) / dt, 100'000)
                << "chance " << chance << ", frame " << number;
            velocity = (set.x() - x) / dt;
            x = set.x();
        }
        wait(set.scene, 1);
        EXPECT_EQ(set.scene.view().centre, set.scene.view(cameras[last]).centre);
    }
}

TEST(Blend, KeepsToTheRectBetweenTheTwoUnderShakeAndTurn) {
    Scene scene;
    const EntityId player = scene.add({});
    Rig from = plain_rig(), to = plain_rig();
    from.bounds.rect = Box{0, 0, 2000, 2000};
    to.bounds.rect = Box{400, 400, 3000, 3000};
    to.lens.angle = degrees(90);
    scene.add_camera(from, player);
    scene.activate(scene.add_camera(to, player, {.blend = 1, .ease = Ease::linear}));
    scene.add_trauma(1);
    for (int number = 1; number <= 60; ++number) {
        scene.update(frame);
        ASSERT_LT(past(scene.view(), {400 * number * frame, 400 * number * frame, 2000, 2000}), 1e-6);
    }
}

TEST(Blend, RemovingEitherCameraOrTheTargetInMidBlendDoesNotJump) {
    for (int victim = 0; victim < 3; ++victim) {
        Set set;
        const EntityId statue = set.scene.add(at(1000, 0));
        const EntityId shot = set.scene.add_camera(plain_rig(), statue);
        set.scene.activate(shot, 1);
        wait(set.scene, 0.5);
        set.scene.remove(victim == 0 ? set.main : victim == 1 ? shot : statue);
        for (double x = 500; set.scene.blending(); x = set.x()) {
            set.scene.update(frame);
            ASSERT_LT(std::abs(set.x() - x), 60);
        }
        EXPECT_EQ(set.x(), victim == 1 ? 0 : 1000);
    }
}

TEST(Blend, ACutEndsItAndIsNotInterpolated) {
    Set set;
    set.scene.activate(set.add({1000, 0}), 5);
    wait(set.scene, 1);
    set.scene.cut();
    set.scene.update(frame);
    EXPECT_FALSE(set.scene.blending());
    EXPECT_EQ(set.scene.view(0.5).centre.x, 1000);
    set.scene.activate(set.main, 0);
    set.scene.update(frame);
    EXPECT_EQ(set.scene.view(0.5).centre.x, 0);
}

TEST(Zone, BlendsInAndBackByItsOwnTimeAndReportsTheChange) {
    Set set;
    const EntityId boss = set.add({1000, 0}, {.priority = 1, .zone = Box{100, -50, 200, 50}, .blend = 2});
    set.teleport(0);
    set.teleport(100);
    EXPECT_TRUE(set.scene.live() == boss && set.scene.live_changed());
    set.scene.update(1);
    EXPECT_FALSE(set.scene.live_changed());
    EXPECT_EQ(set.x(), 500);
    set.scene.update(1);
    set.teleport(97);
    EXPECT_TRUE(set.scene.live() == boss) << "within the margin";
    set.teleport(95);
    set.scene.update(1);
    EXPECT_TRUE(set.scene.live() == set.main);
    EXPECT_EQ(set.x(), 500);
}

TEST(Zone, IsLiveFromTheFirstFrameWithNoBlend) {
    Set set;
    set.add({1000, 0}, {.zone = Box{-1, -1, 1, 1}});
    set.scene.update(frame);
    EXPECT_EQ(set.scene.view(0).centre.x, 1000);
}

TEST(Zone, TheHighestPriorityWinsAndATieKeepsTheLiveCamera) {
    Set set;
    const EntityId left = set.add({}, {.priority = 1, .zone = Box{100, -1, 300, 1}});
    const EntityId right = set.add({}, {.priority = 1, .zone = Box{200, -1, 400, 1}});
    const EntityId high = set.add({}, {.priority = 2, .zone = Box{340, -1, 360, 1}});
    for (const auto& [x, live] :
         {std::pair{150, left}, {250, left}, {320, right}, {350, high}, {320, right}, {250, right}, {0, set.main}}) {
        set.teleport(x);
        EXPECT_TRUE(set.scene.live() == live) << "at " << x;
    }
}

/// The views at the corners of a walk through random zones, with a sequence in the middle.
std::vector<View> walk_through_zones(std::uint64_t seed, int rate) {
    Random random(seed);
    const Walk walk(random, {0, 0, 1000, 600}, 24, 900);
    Scene scene;
    const EntityId player = scene.add({});
    std::vector<Shot> shots;
    for (int i = 0; i < 6; ++i) {
        Rig rig = plain_rig();
        rig.lens.zoom = random.between(0.5, 2);
        rig.follow.offset = random.point(-200, 200);
        rig.smoothing.half_life = random.between(0, 0.3);
        CameraOptions options{.priority = i == 0 ? 0 : random.whole(1, 2), .blend = random.between(0.2, 1)};
        if (i > 0) options.zone = Box::at(random.point(0, 600), random.point(5, 400));
        shots.push_back({scene.add_camera(rig, player, options), random.between(0, 0.3), random.between(0, 0.1)});
    }
    std::vector<View> views;
    for (int number = 0; number <= 8 * rate; ++number) {
        scene.move(player, walk.at(number, rate));
        scene.update(number == 0 ? 0 : 1.0 / rate);
        if (number == 5 * rate) scene.play(shots);
        if (number % (rate / Walk::legs_per_second) == 0) views.push_back(scene.view());
    }
    return views;
}

TEST(Zone, BlendsAndSequencesAreTheSameFrom15To240Hz) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        EXPECT_LT(spread_over_rates([&](int rate) { return walk_through_zones(seed, rate); }), 1e-6) << "seed " << seed;
    }
}

TEST(Activate, StacksAndHandsBack) {
    Set set;
    const EntityId a = set.add({1, 0}), b = set.add({2, 0}, {.priority = 9, .manual = true});
    set.scene.update(frame);
    EXPECT_TRUE(set.scene.live() == set.main);
    set.scene.activate(a);
    set.scene.activate(b);
    set.scene.release(b);
    EXPECT_TRUE(set.scene.live() == a);
    set.scene.release(a, 0);
    EXPECT_TRUE(set.scene.live() == set.main);
    EXPECT_FALSE(set.scene.blending());
}

TEST(Sequence, PlaysEachShotThenHandsBackOrIsSkipped) {
    Set set;
    const std::vector<Shot> shots{{set.add({1000, 0}), 1, 2}, {set.add({-400, 0}), 2, 1}};
    set.scene.play(shots);
    Scene skipped = set.scene;
    for (const double x : {1000, 1000, 1000, 300, -400, -400, -200, 0}) {
        set.scene.update(0, 1);
        EXPECT_EQ(set.x(), x);
    }
    EXPECT_FALSE(set.scene.shot());

    skipped.update(4);
    EXPECT_EQ(skipped.shot(), 1U);
    skipped.skip();
    EXPECT_EQ(skipped.view().centre.x, 0);
    EXPECT_FALSE(skipped.shot());
}

} // namespace
} // namespace leash::test
