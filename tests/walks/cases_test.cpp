#include "support/oracles.hpp"

#include <leash/split.hpp>

// Particular places where features meet.

namespace leash::test {
namespace {

/// px: the largest step of the view at 6,000 frames a second.
double largest_fine_step(const Rig& rig, double seconds, auto targets_at) {
    constexpr double dt = 1.0 / 6000;
    Camera camera(rig);
    camera.update(targets_at(0), 0);
    double most = 0;
    for (int number = 1; number * dt < seconds; ++number) {
        const View before = camera.view();
        camera.update(targets_at(number * dt), dt);
        most = std::max(most, apart(before, camera.view()));
    }
    return most;
}

TEST(Cases, ADropPastALedgeOfAPolygonIsContinuous) {
    Rig rig = plain_rig({480, 270});
    rig.smoothing.half_life = 0.1;
    rig.bounds.polygon = {{1424, 264}, {2032, 264}, {2032, 472}, {3104, 472}, {3104, 824}, {1424, 824}};
    const auto falls = [](double time) {
        const double down = std::clamp((time - 1) / 0.55, 0.0, 1.0);
        return at(1950 + 90 * down + 210 * std::max(time - 1.55, 0.0) / 1.45, 400 + 324 * down);
    };
    EXPECT_LT(largest_fine_step(rig, 3, falls), 1);
}

TEST(Cases, AGroupThatSpreadsUpAShaftIsContinuous) {
    Rig rig = plain_rig({480, 270});
    rig.group = {Range{0.5, 1.5}, {60, 40}};
    rig.smoothing.half_life = 0.15;
    rig.lens.half_life = 0.25;
    rig.bounds.polygon = {{0, -328}, {944, -328}, {944, -696}, {1568, -696}, {1568, 152}, {0, 152}};
    const auto spreads = [](double time) { return std::array{at(1200, -120), at(1240, -200 - 75 * time)}; };
    EXPECT_LT(largest_fine_step(rig, 4, spreads), 1);
}

TEST(Cases, ANewTargetIsGlidedToDespiteMaxLag) {
    Rig rig = plain_rig({480, 270});
    rig.follow.max_lag = {180, 100};
    rig.smoothing = {.kind = Smoothing::Kind::spring, .half_life = 0.2};
    const auto swaps = [](double time) {
        return Entity{.position = {time < 0.1 ? 0 : 800, 0}, .id = time < 0.1 ? 1U : 2U};
    };
    EXPECT_LT(largest_fine_step(rig, 2, swaps), 0.5);
}

TEST(Cases, ABlendAcrossAnLGoesRound) {
    const Points outline{{0, 0}, {1600, 0}, {1600, 700}, {2600, 700}, {2600, 1100}, {0, 1100}};
    for (const bool rooms : {true, false}) {
        Rig rig = plain_rig({640, 360});
        if (rooms) rig.bounds.rooms = {Box{0, 0, 1600, 1100}, Box{1600, 700, 2600, 1100}};
        if (!rooms) rig.bounds.polygon = outline;
        Scene scene;
        const EntityId player = scene.add(at(2400, 1000));
        scene.add_camera(rig, player);
        rig.follow.look_at = {1500, 20};
        const EntityId door = scene.add_camera(rig, player, {.manual = true});
        scene.update(0);
        scene.activate(door, 1.5);
        for (int i = 0; i < 91; ++i) {
            scene.update(frame);
            ASSERT_LE(share_outside(outline, scene.view()), 0.1) << i;
        }
        EXPECT_TRUE(near(scene.view().centre, {1280, 180}));
    }
}

TEST(Cases, ABlendThatIsTurnedBackOnItsWayRoundKeepsToTheLevel) {
    const Points outline{{0, 0}, {2000, 0}, {2000, 2000}, {1200, 2000}, {1200, 500}, {0, 500}};
    for (int frames = 5; frames < 60; frames += 10) {
        Rig rig = plain_rig({480, 270});
        rig.bounds.polygon = outline;
        Scene scene;
        const EntityId player = scene.add(at(300, 250));
        scene.add_camera(rig, player);
        rig.follow.look_at = {1600, 1800};
        const EntityId far = scene.add_camera(rig, player, {.manual = true});
        scene.update(0);
        scene.activate(far, 1);
        for (int i = 0; i < 150; ++i) {
            if (i == frames) scene.release(far, 1);
            scene.update(frame);
            ASSERT_LE(share_outside(outline, scene.view()), 0.1) << frames << ", " << i;
        }
        EXPECT_TRUE(near(scene.view().centre, {300, 250}));
    }
}

TEST(Cases, ARoomThatWasLeftLateIsSlidToAndNotSnatched) {
    Rig rig = plain_rig({256, 176});
    rig.bounds.grid = {256, 176};
    rig.bounds.leave = {0, 0, 48, 0};
    const auto climbs = [](double time) { return at(128, 40 - 60 * time); };
    // A slide of 176 px in half a second peaks at 528 px a second.
    EXPECT_LT(largest_fine_step(rig, 3, climbs) * 6000, 700);
}

TEST(Cases, ASplitGlidesIntoAnArenaWhileTheWorldIsFrozen) {
    Split split(plain_rig({480, 270}));
    split.update(at(0, 0), at(20, 0), 0);
    split.set_bounds({-20, -20, 900, 900}, 0.5);
    for (int i = 0; i < 31; ++i) split.update(at(0, 0), at(20, 0), 0, frame);
    EXPECT_TRUE(near(split.view().panes[0].view.centre, {220, 115}));
}

TEST(Cases, AnUpdateWithEmptyBracesLetsTimePass) {
    Camera camera(plain_rig());
    camera.add_trauma(1);
    ASSERT_EQ(camera.update({}, 2), Status::ok);
    EXPECT_TRUE(same(camera.view(), camera.steady_view()));
}

TEST(Cases, TheIdOfAFailedAddIsRefusedAsATarget) {
    Scene scene;
    const EntityId failed = scene.add(at(std::nan(""), 0));
    EXPECT_EQ(scene.add_camera(plain_rig(), failed).status, Status::stale_id);
}

} // namespace
} // namespace leash::test
