#include "support/play.hpp"

namespace leash::test {
namespace {

Camera free_camera(double half_life = 0, std::optional<Box> rect = {}) {
    Rig rig = plain_rig();
    rig.follow.start = {1000, 500};
    rig.lens = {.half_life = half_life, .zoom_range = Range{0.25, 4}};
    rig.bounds.rect = rect;
    return Camera(rig);
}

TEST(Lens, ZoomEasesInItsLogarithm) {
    Camera camera = free_camera(0.5);
    camera.set_zoom(4);
    wait(camera, 0.5);
    EXPECT_NEAR(camera.view().zoom, 2, 1e-9);
    wait(camera, 30);
    EXPECT_EQ(camera.view().zoom, 4);
}

TEST(Lens, TheAngleGoesTheShortWayRound) {
    Camera camera = free_camera(0.5);
    camera.set_angle(degrees(340));
    wait(camera, 0.5);
    EXPECT_NEAR(camera.view().angle, degrees(-10), 1e-9);
}

TEST(ZoomAt, KeepsThePointUnderTheCursorAllThroughTheEase) {
    for (const double half_life : {0.0, 0.1}) {
        Camera camera = free_camera(half_life);
        const std::pair<double, Vec2> turns[]{
            {2, {1100, 425}}, {4, {1150, 387.5}}, {2, {1150, 387.5}}, {0.25, {1000, 500}}};
        for (const auto& [factor, centre] : turns) {
            camera.zoom_at({600, 150}, factor);
            for (int number = 0; number < 200; ++number) {
                ASSERT_TRUE(near(camera.view().to_world({600, 150}), {1200, 350}, 1e-6));
                camera.update(frame);
            }
            EXPECT_TRUE(near(camera.view().centre, centre));
        }
    }
}

TEST(Pan, MovesByScreenPixelsAndAnswersAtOnceAtTheBounds) {
    Camera camera = free_camera(0, Box{0, 0, 2000, 2000});
    camera.set_zoom(2);
    camera.pan({100, -40});
    EXPECT_EQ(camera.view().centre, Vec2(1050, 480));
    camera.pan({90'000, 0});
    camera.pan({-10, 0});
    EXPECT_EQ(camera.view().centre, Vec2(1795, 480));
}

TEST(Drag, KeepsTheGrabbedPointUnderTheHandAndGlidesOnRelease) {
    Camera camera = free_camera();
    camera.set_angle(0.7);
    const Vec2 held = camera.view().to_world({100, 100});
    camera.grab({100, 100});
    for (int number = 1; number <= 60; ++number) {
        camera.drag({100 + 5 * number, 100});
        camera.update(frame);
    }
    EXPECT_TRUE(near(camera.view().to_screen(held), {400, 100}));
    camera.release();
    wait(camera, 5);
    EXPECT_TRUE(near(camera.view().to_screen(held), {400 + 300 * 0.15 / std::log(2), 100}, 0.01));
}

TEST(Drag, AHandThatStoppedFirstLeavesNoGlide) {
    Camera camera = free_camera();
    camera.grab({100, 100});
    camera.drag({300, 100});
    wait(camera, 0.6);
    camera.release();
    wait(camera, 2);
    EXPECT_TRUE(near(camera.view().centre, {800, 500}));
}

TEST(EdgePan, GoesByHowDeepTheCursorIsInTheBand) {
    Camera camera = free_camera();
    camera.edge_pan(Vec2{788, 0});
    wait(camera, 1);
    EXPECT_TRUE(near(camera.view().centre, {1300, -100}));
    camera.edge_pan({});
    wait(camera, 1);
    EXPECT_TRUE(near(camera.view().centre, {1300, -100}));
}

} // namespace
} // namespace leash::test
