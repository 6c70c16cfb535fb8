#include "support/play.hpp"

namespace leash::test {
namespace {

/// Moves a target at a steady velocity, and returns where it ends.
Vec2 run_along(Camera& camera, Vec2 from, Vec2 velocity, double seconds) {
    camera.update(Entity{.position = from}, 0);
    const long count = std::lround(seconds / frame);
    for (long number = 1; number <= count; ++number)
        camera.update(Entity{.position = from + velocity * (static_cast<double>(number) * frame)}, frame);
    return from + velocity * seconds;
}

TEST(LookAhead, LeadsByVelocityTimesTimeUpToItsCap) {
    Rig rig = plain_rig();
    rig.lens.zoom = 2;
    rig.look_ahead = {.time = 0.25, .max = Pair{500, 30}};
    Camera camera(rig);
    const Vec2 end = run_along(camera, {}, {200, -200}, 0.2);
    EXPECT_TRUE(near(camera.view().centre - end, {25, -7.5}));
}

TEST(LookAhead, ANewTargetAPausedMoveAndANewMemberAreNotSpeed) {
    Rig rig = plain_rig();
    rig.look_ahead.time = 0.5;
    Camera camera(rig);
    camera.update(Entity{.id = 1}, frame);
    camera.update(Entity{.position = {900, 0}, .id = 2}, frame);
    camera.update(Entity{.position = {-900, 0}, .id = 2}, 0);
    camera.update(std::vector{Entity{.position = {-900, 0}, .id = 2}, Entity{.position = {-300, 0}, .id = 3}}, frame);
    EXPECT_EQ(camera.view().centre, Vec2(-600, 0));
    camera.update(std::vector{Entity{.position = {-300, 0}, .id = 3}}, frame);
    EXPECT_EQ(camera.view().centre, Vec2(-300, 0));
    EXPECT_EQ(camera.inspect().lead, Vec2());
}

TEST(Facing, IgnoresATapAndSwingsAfterTheThreshold) {
    Rig rig = plain_rig();
    rig.look_ahead = {.half_life = 0, .facing = {80, 0}, .threshold = 25};
    Camera camera(rig);
    Vec2 place = run_along(camera, {}, {120, 120}, 1);
    EXPECT_EQ(camera.inspect().lead, Vec2(80, 0));
    for (int tap = 0; tap < 5; ++tap) {
        place = run_along(camera, run_along(camera, place, {-120, 0}, 0.2), {120, 0}, 0.2);
        EXPECT_EQ(camera.inspect().lead, Vec2(80, 0));
    }
    run_along(camera, place, {-120, 0}, 0.25);
    EXPECT_EQ(camera.inspect().lead, Vec2(-80, 0));
}

TEST(SetLead, EasesByTheLookAheadsHalfLife) {
    Camera camera(plain_rig());
    stand(camera, at(0, 0), 0.1);
    camera.set_lead({0, -100});
    stand(camera, at(0, 0), 0.2);
    EXPECT_TRUE(near(camera.view().centre, {0, -50}));
}

TEST(Attractor, DrawsFocusAndZoomWithinItsRadii) {
    Rig rig = plain_rig();
    rig.attractors = {{{1000, 0}, 100, 300, 0.5, 4}};
    Camera camera(rig);
    // Half way through the fade, the pull is half its weight.
    for (const auto& [x, centre, zoom] :
         {std::tuple{600, 600, 1.0}, {800, 850, std::sqrt(2)}, {940, 970, 2.0}, {1400, 1400, 1.0}}) {
        stand(camera, at(x, 0), 0.1);
        EXPECT_TRUE(near(camera.view().centre, {centre, 0}));
        EXPECT_NEAR(camera.view().zoom, zoom, 1e-9);
    }
}

TEST(Attractor, TwoWholePullsMeetBetweenThem) {
    Rig rig = plain_rig();
    rig.attractors = {{{0, 0}, 500, 600}, {{200, 0}, 500, 600}};
    Camera camera(rig);
    stand(camera, at(-100, 70), 0.1);
    EXPECT_TRUE(near(camera.view().centre, {100, 0}));
}

Camera on_rail(std::vector<Vec2> points) {
    Rig rig = plain_rig();
    rig.rail.points = std::move(points);
    return Camera(rig);
}

/// The largest move of the view in a frame, while the target runs.
double largest_step(Camera& camera, Vec2& place, Vec2 velocity, double seconds) {
    double largest = 0;
    for (long left = std::lround(seconds / frame); left > 0; --left) {
        const Vec2 before = camera.view().centre;
        place += velocity * frame;
        camera.update(Entity{.position = place}, frame);
        largest = std::max(largest, distance(before, camera.view().centre));
    }
    return largest;
}

TEST(Rail, KeepsToItsOwnStretchWhereTheLinePassesNearItself) {
    Camera camera = on_rail({{0, 0}, {3000, 0}, {3000, 60}, {0, 60}});
    const Vec2 end = run_along(camera, {100, 0}, {300, 50}, 2);
    EXPECT_TRUE(near(camera.view().centre, {end.x, 0}));
}

TEST(Rail, RunsRoundAnInsideCornerWithNoJump) {
    Camera camera = on_rail({{0, 0}, {1000, 0}, {1000, 1000}});
    Vec2 place{500, 100};
    camera.update(Entity{.position = place}, 0);
    EXPECT_LT(largest_step(camera, place, {200, 0}, 2), 4);
    EXPECT_LT(largest_step(camera, place, {0, 200}, 4), 14);
    EXPECT_TRUE(near(camera.view().centre, {1000, 900}, 0.01));
}

TEST(Rail, GoesToAnotherStretchRatherThanLoseTheTarget) {
    Camera camera = on_rail({{0, 0}, {3000, 0}, {3000, 500}, {0, 500}});
    const Vec2 end = run_along(camera, {100, 0}, {0, 250}, 2);
    stand(camera, Entity{.position = end}, 4);
    EXPECT_TRUE(near(camera.view().centre, end, 0.01));
}

TEST(Rail, ALoopHasNoSeam) {
    Camera camera = on_rail({{0, 0}, {600, 0}, {600, 600}, {0, 600}, {0, 0}});
    Vec2 place;
    camera.update(Entity{.position = place}, 0);
    for (int lap = 0; lap < 2; ++lap) {
        for (const Vec2 velocity : {Vec2{0, 300}, {300, 0}, {0, -300}, {-300, 0}}) {
            EXPECT_LT(largest_step(camera, place, velocity, 2), 5.01);
            EXPECT_TRUE(near(camera.view().centre, place));
        }
    }
}

} // namespace
} // namespace leash::test
