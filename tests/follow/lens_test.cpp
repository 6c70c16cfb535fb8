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

TEST(Pinch, KeepsTheWorldUnderBothFingers) {
    for (const bool y_up : {false, true}) {
        Rig rig = free_camera(0.1).rig();
        rig.view.y_up = y_up;
        rig.smoothing.half_life = 0.1;
        Camera camera(rig);
        std::array<Vec2, 2> fingers{{{300, 200}, {420, 330}}};
        const std::array held{camera.view().to_world(fingers[0]), camera.view().to_world(fingers[1])};
        for (int number = 0; number < 60; ++number) {
            const std::array moved{fingers[0] + Vec2{5, -1}, fingers[1] + Vec2{-2, 2}};
            ASSERT_EQ(camera.pinch({std::exchange(fingers, moved), moved}), Status::ok);
            camera.update(frame);
            for (const std::size_t i : {0U, 1U}) ASSERT_TRUE(near(camera.view().to_screen(held[i]), fingers[i], 1e-6));
        }
    }
}

TEST(Pinch, MayStayUprightAndHoldsItsMiddleAtTheZoomsLimit) {
    Camera camera = free_camera();
    const Vec2 held = camera.view().to_world({110, 100});
    camera.pinch({{{{100, 100}, {120, 100}}}, {{{300, 0}, {300, 600}}}, false});
    EXPECT_TRUE(camera.view().zoom == 4 && camera.view().angle == 0);
    EXPECT_TRUE(near(camera.view().to_screen(held), {300, 300}));
}

TEST(Frame, GlidesToTheClosestViewOfABoxInItsTime) {
    Camera camera = free_camera(0.3);
    View last = camera.view();
    ASSERT_EQ(camera.frame({1500, 600, 1850, 700}, 1, 50), Status::ok);
    for (int number = 0; number < 60; ++number) {
        ASSERT_LT(apart(std::exchange(last, camera.view()), camera.view()), 45);
        camera.update(0, frame);
    }
    EXPECT_TRUE(near(camera.view().centre, {1675, 650}));
    EXPECT_NEAR(camera.view().zoom, 2, 1e-9);
}

TEST(Frame, MayShowAllOfTheBoundsAndZoomsBackInWithNoJump) {
    const Box map{0, 0, 3200, 800};
    Camera camera = free_camera(0.5, map);
    camera.frame(map);
    wait(camera, 2);
    EXPECT_EQ(camera.view().zoom, 0.25);
    camera.set_zoom(1);
    wait(camera, 0.5);
    EXPECT_NEAR(camera.view().zoom, 0.5, 1e-9);
    wait(camera, 5);
    camera.set_zoom(0.25);
    wait(camera, 20);
    EXPECT_NEAR(camera.view().zoom, 0.75, 1e-6);
}

TEST(Frame, StopsWhereAHandCatchesIt) {
    Camera camera = free_camera();
    camera.frame({3000, 0, 3200, 100}, 1);
    wait(camera, 0.4);
    const View caught = camera.view();
    camera.grab({100, 100});
    wait(camera, 1);
    EXPECT_LT(apart(caught, camera.view()), 1e-6);
}

TEST(Commands, SayWhenTheyCanHaveNoEffect) {
    Rig rig = plain_rig();
    rig.group.zoom_range = {0.5, 2};
    Camera camera(rig);
    EXPECT_EQ(camera.drag({1, 1}), Status::not_held);
    EXPECT_EQ(camera.hold_room(true), Status::no_rooms);
    for (const Status status : {camera.set_zoom(2), camera.zoom_at({}, 2), camera.pinch({}), camera.frame({})})
        EXPECT_EQ(status, Status::automatic_zoom);

    Camera following = free_camera();
    following.update(at(0, 0), frame);
    const View before = following.view();
    for (const Status status : {following.pan({9, 0}), following.grab({}), following.drag({9, 9}), following.frame({})})
        EXPECT_EQ(status, Status::has_target);
    following.release();
    EXPECT_EQ(following.edge_pan(Vec2{}), Status::has_target);
    following.update(at(0, 0), frame);
    EXPECT_TRUE(same(following.view(), before));
}

TEST(Pan, MovesALockedAxisOfACameraThatFollows) {
    Rig rig = plain_rig();
    rig.scroll.lock = Scroll::Lock::y;
    Camera camera(rig);
    camera.update(at(0, 0), frame);
    EXPECT_EQ(camera.pan({30, 40}), Status::ok);
    camera.update(at(0, 0), frame);
    EXPECT_EQ(camera.view().centre, Vec2(0, 40));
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
