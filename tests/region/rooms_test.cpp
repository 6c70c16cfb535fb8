#include "support/oracles.hpp"

// Which room is taken, and what the bounds do to the zoom.

namespace leash::test {
namespace {

const std::vector<Room> three_rooms{Box{0, 20, 960, 320}, Box{960, -100, 1600, 320}, Box{1600, -100, 2500, 320}};

Rig explorer_rig(const std::vector<Room>& rooms = three_rooms) {
    Rig rig = plain_rig({480, 270});
    rig.follow.slack = {10, 10, 40, 16};
    rig.follow.max_lag = {180, 100};
    rig.smoothing = {.kind = Smoothing::Kind::spring, .half_life = 0.16};
    rig.bounds.rooms = rooms;
    return rig;
}

/// A few frames into the slide to the first room, with the target at (940, 264).
Camera sliding_left() {
    Camera camera(explorer_rig());
    for (int x = 1100; x >= 940; x -= 4) camera.update(at(x, 264), frame);
    EXPECT_TRUE(camera.changing_room());
    return camera;
}

void expect_same_slide(Camera& changed, Vec2 delta = {}) {
    Camera plain = sliding_left();
    for (int i = 0; i < 60; ++i) {
        plain.update(at(940, 264), frame);
        changed.update(at(940 + delta.x, 264 + delta.y), frame);
        ASSERT_TRUE(near(changed.view().centre - delta, plain.view().centre)) << i;
    }
}

TEST(RoomChoice, ARunnerIsOnScreenThroughEveryDoor) {
    for (const double speed : {2, 6, 15}) {
        Camera camera(explorer_rig());
        for (int i = 0; i * speed < 4600; ++i) {
            const Entity runner = at(2400 - std::abs(i * speed - 2300), 264);
            camera.update(runner, frame);
            ASSERT_TRUE(shows(camera.view(), runner.position)) << speed << " at " << runner.position.x;
        }
    }
}

TEST(RoomChoice, ACutToAPointInNoRoomLandsInTheNearest) {
    Camera camera(explorer_rig());
    stand(camera, at(2300, 264), 1);
    camera.cut();
    camera.update(at(100, -30), frame);
    EXPECT_TRUE(near(camera.view().centre, {240, 155}));
}

TEST(RoomChoice, ARoomPutAtTheHeadOfTheListChangesNothing) {
    std::vector<Room> rooms = three_rooms;
    rooms.insert(rooms.begin(), Box{-900, 0, -100, 300});
    Camera camera = sliding_left();
    ASSERT_FALSE(camera.set_rig(explorer_rig(rooms)));
    expect_same_slide(camera);
}

TEST(RoomChoice, MovingTheOriginInASlideChangesNothingInEitherOrder) {
    const Vec2 delta{-2048, 512};
    std::vector<Room> rooms = three_rooms;
    for (Room& room : rooms) room.box = room.box.moved(delta);
    for (const bool warp_first : {false, true}) {
        Camera camera = sliding_left();
        if (warp_first) camera.warp(delta);
        ASSERT_FALSE(camera.set_rig(explorer_rig(rooms)));
        if (!warp_first) camera.warp(delta);
        expect_same_slide(camera, delta);
    }
}

TEST(RoomChoice, AGridHasARoomEverywhere) {
    Rig rig = plain_rig({256, 176});
    rig.bounds.grid = {256, 176};
    Camera camera(rig);
    camera.update(at(250, 10), 0);
    EXPECT_TRUE(near(camera.view().centre, {128, 88}));
    stand(camera, at(260, 10), 0.25);
    EXPECT_TRUE(camera.changing_room());
    stand(camera, at(260, 10), 0.3);
    EXPECT_TRUE(near(camera.view().centre, {384, 88}));
    camera.cut();
    camera.update(at(-1e6, -1), frame);
    EXPECT_EQ(camera.room()->box, Box::at({-3907 * 256, -176}, {256, 176}));

    rig.bounds.rect = Box{0, 0, 900, 900};
    EXPECT_TRUE(validate(rig));
}

TEST(RoomChoice, TheTargetMustBePastTheEdgeByLeaveInPx) {
    Rig rig = plain_rig({512, 352});
    rig.lens.zoom = 2;
    rig.bounds.grid = {256, 176};
    rig.bounds.leave = {0, 0, 60, 0};
    Camera camera(rig);
    camera.update(at(100, 20), 0);
    stand(camera, at(100, -29), 1);
    EXPECT_TRUE(near(camera.view().centre, {128, 88}));
    stand(camera, at(100, -31), 1);
    EXPECT_TRUE(near(camera.view().centre, {128, -88}));
    stand(camera, at(100, 1), 1);
    EXPECT_TRUE(near(camera.view().centre, {128, 88}));
}

TEST(RoomChoice, AHeldRoomStaysUntilItIsLetGo) {
    Camera camera(explorer_rig());
    camera.update(at(900, 264), 0);
    camera.hold_room(true);
    stand(camera, at(1000, 264), 3);
    EXPECT_NEAR(camera.view().centre.x, 720, 0.001);
    camera.hold_room(false);
    camera.update(at(1000, 264), 1e-5);
    EXPECT_NEAR(camera.view().centre.x, 720, 0.1);
    stand(camera, at(1000, 264), 3);
    EXPECT_NEAR(camera.view().centre.x, 1200, 0.001);
}

double zoom_in_corridor(Bounds::Fit fit, double height, double asked) {
    Rig rig = plain_rig({320, 180});
    rig.bounds.rooms = {Box{0, 0, 3000, height}};
    rig.bounds.fit = fit;
    Camera camera(rig);
    camera.set_zoom(asked);
    stand(camera, at(500, 50), 1);
    return camera.view().zoom;
}

TEST(BoundsFit, LimitStopsAZoomWhereTheViewFillsTheRoomButIsNeverCloserThanTheRig) {
    EXPECT_NEAR(zoom_in_corridor(Bounds::Fit::limit, 192, 0.75), 0.9375, 1e-9);
    EXPECT_NEAR(zoom_in_corridor(Bounds::Fit::limit, 90, 0.75), 1, 1e-9);
    EXPECT_NEAR(zoom_in_corridor(Bounds::Fit::limit, 192, 1.5), 1.5, 1e-9);
}

TEST(BoundsFit, CoverZoomsInAndCentreDoesNothing) {
    EXPECT_NEAR(zoom_in_corridor(Bounds::Fit::cover, 90, 1), 2, 1e-9);
    EXPECT_NEAR(zoom_in_corridor(Bounds::Fit::centre, 192, 0.75), 0.75, 1e-9);
}

TEST(BoundsFit, AZonesZoomIsLimitedToo) {
    Rig rig = plain_rig({320, 180});
    rig.bounds.rooms = {Box{0, 0, 3000, 192}};
    Scene scene;
    const EntityId player = scene.add(at(500, 100));
    scene.add_camera(rig, player);
    rig.lens.zoom = 0.75;
    scene.add_camera(rig, player, {.zone = Box{400, 0, 900, 192}});
    wait(scene, 1);
    EXPECT_NEAR(scene.view().zoom, 0.9375, 1e-9);
}

TEST(RoomShake, UnderSnapItBorrowsFromTheRoomsNextDoorAndKeepsTheZoom) {
    Rig rig = plain_rig({320, 180});
    rig.view.snap = true;
    rig.bounds.rooms = {Box{0, 0, 320, 180}, Box{320, 0, 640, 180}};
    Camera camera(rig);
    camera.update(at(100, 100), 0);
    camera.add_trauma(0.8);
    double felt = 0;
    for (int i = 0; i < 60; ++i) {
        camera.update(at(100, 100), frame);
        ASSERT_EQ(camera.view().zoom, 1);
        ASSERT_EQ(past(camera.view(), {0, 0, 640, 180}), 0);
        felt = std::max(felt, camera.view().centre.x - 160);
    }
    EXPECT_GE(felt, 2);
}

} // namespace
} // namespace leash::test
