#include "support/play.hpp"

namespace leash::test {
namespace {

TEST(Scene, ACameraFinishesItsMoveWhenItsTargetIsRemoved) {
    Rig rig = plain_rig();
    rig.follow.start = {0, 0};
    rig.smoothing.half_life = 0.25;
    Scene scene;
    const EntityId target = scene.add(at(400, 0));
    const EntityId camera = scene.add_camera(rig, target);
    wait(scene, 0.25);
    scene.remove(target);
    wait(scene, 1);
    EXPECT_NEAR(scene.view().centre.x, 387.5, 1e-9);
    scene.follow(camera, scene.add(at(1000, 0)).id);
    wait(scene, 0.25);
    EXPECT_NEAR(scene.view().centre.x, 693.75, 1e-9);
}

TEST(Scene, AStaleIdIsRefusedEvenWhenItsSlotIsUsedAgain) {
    Scene scene;
    const EntityId old = scene.add(at(1, 1));
    const EntityId camera = scene.add_camera(plain_rig());
    scene.remove(old);
    const EntityId reused = scene.add(at(2, 2));
    ASSERT_EQ(reused.index, old.index);
    for (const Status status :
         {scene.move(old, {}), scene.set(old, {}), scene.remove(old), scene.follow(camera, old), scene.activate(old),
          scene.release(old), scene.add_camera(plain_rig(), old).status, scene.move({}, {}), scene.move({99, 1}, {})}) {
        EXPECT_EQ(status, Status::stale_id);
    }
    EXPECT_FALSE(scene.entity(old));
    EXPECT_EQ(scene.view(old).size, Vec2());
    EXPECT_EQ(scene.entity(reused).value_or(Entity{}).position, Vec2(2, 2));
}

TEST(Scene, OtherBadInputIsReturned) {
    Scene scene;
    const EntityId player = scene.add({});
    const EntityId camera = scene.add_camera(plain_rig(), player);
    EXPECT_EQ(scene.add(at(NAN, 0)).status, Status::bad_target);
    EXPECT_EQ(scene.move(player, {0, INFINITY}), Status::bad_target);
    EXPECT_EQ(scene.add_camera(Rig{}, player).status, Status::bad_rig);
    EXPECT_EQ(scene.add_camera(plain_rig(), player, {.blend = -1}).status, Status::bad_time);
    EXPECT_EQ(scene.add_camera(plain_rig(), player, {.zone = Box{1, 1, 0, 0}}).status, Status::bad_value);
    EXPECT_EQ(scene.activate(player), Status::not_a_camera);
    EXPECT_EQ(scene.move(camera, {}), Status::not_a_camera);
    EXPECT_EQ(scene.update(NAN), Status::bad_time);
    EXPECT_EQ(scene.play(std::vector<Shot>(max_shots + 1, {camera})), Status::too_many);
    EXPECT_EQ(scene.fade(2, 1), Status::bad_value);
    EXPECT_EQ(scene.cameras().size(), 1U);
}

TEST(Scene, ACameraIsAnEntityThatAnotherFollowsInTheSameFrame) {
    Scene scene;
    const EntityId player = scene.add({});
    const EntityId first = scene.add_camera(plain_rig());
    const EntityId second = scene.add_camera(plain_rig(), player);
    ASSERT_EQ(scene.follow(first, second), Status::ok);
    scene.camera(second)->add_trauma(1);
    scene.move(player, {500, 700});
    scene.update(frame);
    EXPECT_EQ(scene.view(first).centre, Vec2(500, 700));
    EXPECT_EQ(scene.entity(second).value_or(Entity{}).box(), Box({100, 400, 900, 1000}));

    EXPECT_EQ(scene.follow(second, first), Status::cycle);
    EXPECT_EQ(scene.follow(first, first), Status::cycle);
    scene.move(player, {0, 0});
    scene.update(frame);
    EXPECT_EQ(scene.view(first).centre, Vec2(0, 0));
}

TEST(Scene, AMinimapMayDifferInSizeButNeverGoesLive) {
    Scene scene;
    const EntityId main = scene.add_camera(plain_rig(), scene.add({}).id);
    const Rig small = plain_rig({100, 100});
    const EntityId minimap = scene.add_camera(small, main);
    EXPECT_EQ(scene.add_camera(small, main, {.priority = 1}).status, Status::different_view);
    EXPECT_EQ(scene.add_camera(small, main, {.zone = Box{}}).status, Status::different_view);
    EXPECT_EQ(scene.activate(minimap), Status::different_view);
    scene.resize({640, 480});
    scene.remove(main);
    scene.update(frame);
    EXPECT_FALSE(scene.live());
    EXPECT_EQ(scene.view().size, Vec2(640, 480));
    EXPECT_EQ(scene.view(minimap).size, Vec2(100, 100));
}

TEST(Scene, KeepsItsCamerasAtOneSizeThroughResizesAndNewRigs) {
    Scene scene;
    const EntityId main = scene.add_camera(plain_rig());
    const EntityId other = scene.add_camera(plain_rig());
    scene.resize({1000, 600});
    const EntityId late = scene.add_camera(plain_rig(), EntityId{}, {.priority = 1});
    for (const Vec2 given : {Vec2{800, 600}, Vec2{320, 180}}) {
        EXPECT_FALSE(scene.camera(late)->set_rig(plain_rig(given)));
        EXPECT_FALSE(scene.camera(other)->set_rig(plain_rig()));
        scene.update(frame);
        for (const EntityId id : {main, other, late})
            EXPECT_EQ(scene.view(id).size, given.x == 800 ? Vec2(1000, 600) : given);
    }
}

TEST(Scene, FollowsAGroupAsItsMembersGo) {
    Scene scene;
    const std::vector<EntityId> group{scene.add(at(0, 0)), scene.add(at(100, 0)), scene.add(at(400, 0))};
    scene.add_camera(plain_rig(), group);
    scene.update(frame);
    EXPECT_EQ(scene.view().centre, Vec2(200, 0));
    scene.remove(group[2]);
    scene.update(frame);
    EXPECT_EQ(scene.view().centre, Vec2(50, 0));
}

TEST(Scene, WithOneCameraShowsWhatACameraAloneShows) {
    Rig rig = plain_rig();
    rig.view.snap = true;
    rig.smoothing.half_life = 0.1;
    rig.world.wrap = {0, 900};
    rig.bounds.rect = Box{0, 0, 1500, 900};
    Scene scene;
    const EntityId player = scene.add({});
    const EntityId id = scene.add_camera(rig, player);
    Camera alone(rig);
    Vec2 place{300, 0};
    for (int number = 1; number < 400; ++number) {
        place = {place.x + 3.3, std::fmod(place.y + 7.1, 900)};
        for (Camera* camera : {&alone, scene.camera(id)}) {
            if (number % 90 == 0) camera->add_trauma(0.6);
            if (number == 200) camera->warp({-400, 0});
            if (number == 300) camera->cut();
        }
        if (number % 100 == 0 && number > 100) place.x -= 400;
        scene.move(player, place);
        scene.update(frame);
        alone.update(Entity{.position = place}, frame);
        for (const double alpha : {0.3, 1.0})
            ASSERT_LT(apart(scene.view(alpha), alone.view(alpha)), 1e-9) << "frame " << number;
    }
}

TEST(Effects, RunOnUnscaledTimeFromWhereTheyAre) {
    Scene scene;
    scene.fade(1, 2);
    scene.flash(0.8, 4);
    scene.bars(1, 2);
    scene.update(0, 1);
    EXPECT_EQ(scene.effects().fade, 0.5);
    EXPECT_DOUBLE_EQ(scene.effects().flash, 0.6);
    EXPECT_EQ(scene.effects().bars, 0.5);
    scene.fade(0, 2);
    scene.bars(1, 2);
    scene.update(0, 1);
    EXPECT_EQ(scene.effects().fade, 0.25);
    EXPECT_EQ(scene.effects().bars, 1);
}

} // namespace
} // namespace leash::test
