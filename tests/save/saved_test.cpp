#include "save/games.hpp"
#include "save/words.hpp"

#include <leash/saved.hpp>

#include <fstream>
#include <iterator>

namespace leash::test {
namespace {

Rig saved_rig() {
    Rig rig = plain_rig();
    rig.smoothing.half_life = 0.5;
    rig.follow.start = {0, 0};
    return rig;
}

/// Half way to a target at 800.
Camera moving_camera() {
    Camera camera(saved_rig());
    camera.update(at(800, 0), 0.5);
    return camera;
}

struct Stage {
    Scene scene;
    EntityId player = scene.add(at(0, 0));
    EntityId statue = scene.add(at(1000, 0));
    EntityId main = scene.add_camera(plain_rig(), player);
    EntityId shot = scene.add_camera(plain_rig(), statue);
};

/// A quarter of the way through a blend of two seconds.
Stage blending_stage() {
    Stage stage;
    stage.scene.activate(stage.shot, 2);
    stage.scene.update(0.5);
    return stage;
}

std::vector<std::byte> stored(const char* name) {
    std::ifstream file(std::string(LEASH_SOURCE_DIR "/tests/save/") + name, std::ios::binary);
    const std::vector<char> text(std::istreambuf_iterator<char>(file), {});
    const auto bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

testing::AssertionResult is_view(const View& view, Vec2 centre, double zoom) {
    if (std::abs(view.zoom - zoom) > 1e-6) return testing::AssertionFailure() << "the zoom is " << view.zoom;
    return near(view.centre, centre);
}

// These files are what version 1 wrote. They are never written again: a later version must go on reading them.
TEST(Saved, VersionOneStillLoads) {
    Camera camera(saved_rig());
    ASSERT_EQ(load(camera, stored("camera_1.bin")), Status::ok);
    camera.update(at(800, 0), 0.5);
    EXPECT_TRUE(near(camera.view().centre, {600, 0}));

    Stage stage;
    ASSERT_EQ(load(stage.scene, stored("scene_1.bin")), Status::ok);
    stage.scene.update(0.5);
    EXPECT_TRUE(near(stage.scene.view().centre, {500, 0}));
}

TEST(Saved, VersionOneOfACameraInADoorOrAtACornerGivesTheSameViewAndPlaceOfRest) {
    Camera in_rooms(rooms_rig());
    ASSERT_EQ(load(in_rooms, stored("door_1.bin")), Status::ok);
    EXPECT_TRUE(is_view(in_rooms.steady_view(), {1124.7506, 279.6035}, 1.2770544));
    EXPECT_EQ(in_rooms.room()->name, "west");
    stand(in_rooms, at(960, 390), 8);
    EXPECT_TRUE(near(in_rooms.view().centre, {1000 - 160, 400 - 90}));
    EXPECT_NEAR(in_rooms.view().zoom, 1.5, 1e-6);

    Camera in_polygon(corner_rig());
    ASSERT_EQ(load(in_polygon, stored("corner_1.bin")), Status::ok);
    EXPECT_TRUE(is_view(in_polygon.steady_view(), {760.0000, 1251.4243}, 1.0000000));
    stand(in_polygon, at(970, 1130), 8);
    EXPECT_TRUE(near(in_polygon.view().centre, {760, 1130}));
}

TEST(Saved, VersionOneOfASceneGivesTheSameEntitiesViewAndPlaceOfRest) {
    Dungeon played;
    played.play();
    Dungeon game;
    ASSERT_EQ(load(game.scene, stored("dungeon_1.bin")), Status::ok);
    EXPECT_TRUE(is_view(game.scene.steady_view(), {1000.0097, 270.0000}, 1.0526852));
    EXPECT_EQ(game.scene.entity(game.player)->position, played.scene.entity(played.player)->position);
    EXPECT_FALSE(game.scene.entity(game.bat));
    EXPECT_EQ(game.scene.live(), game.shrine);
    EXPECT_TRUE(game.scene.blending());
    wait(game.scene, 8);
    EXPECT_TRUE(near(game.scene.view().centre, {1000 - 120, 400 - 67.5}));
    EXPECT_EQ(game.scene.effects().bars, 1);

    game.scene.remove(game.shrine);
    EXPECT_EQ(load(game.scene, stored("dungeon_1.bin")), Status::other_cameras);
}

TEST(Saved, ASaveInADoorGoesOnInALevelWithAnotherRoomAtTheHeadOfItsList) {
    Camera played = camera_in_door();
    Rig patched = rooms_rig();
    std::vector<Room> rooms{Box{5000, 0, 6000, 400}};
    rooms.insert(rooms.end(), patched.bounds.rooms.all().begin(), patched.bounds.rooms.all().end());
    patched.bounds.rooms = rooms;
    Camera loaded(patched);
    ASSERT_EQ(load(loaded, save(played)), Status::ok);
    for (int i = 0; i < 90; ++i) {
        ASSERT_LT(apart(loaded.view(), played.view()), 0.001) << i;
        for (Camera* one : {&played, &loaded}) one->update(at(960, 390), frame);
    }
}

TEST(Saved, CamerasAreMatchedByNameKeepTheirIdsAndTakeTheirNewSettings) {
    const auto add = [](Scene& scene, EntityId target, const char* name, double zoom) -> EntityId {
        Rig rig = plain_rig();
        rig.lens.zoom = zoom;
        return scene.add_camera(rig, target, {.manual = name != std::string("main"), .name = name});
    };
    Scene played;
    const EntityId player = played.add(at(70, 0));
    add(played, player, "main", 1);
    add(played, player, "gone", 1);
    played.activate(add(played, player, "close", 2), 0);
    played.update(1);

    Scene patched;
    add(patched, {}, "main", 1);
    const EntityId close = add(patched, {}, "close", 3);
    add(patched, {}, "new", 1);
    ASSERT_EQ(load(patched, save(played)), Status::ok);
    EXPECT_EQ(patched.live(), close);
    EXPECT_TRUE(same(patched.view(), played.view()));
    ASSERT_EQ(patched.move(player, {90, 0}), Status::ok);
    wait(patched, 2);
    EXPECT_TRUE(is_view(patched.view(), {90, 0}, 3));
}

template <class Subject>
void check_damage_is_refused(const std::vector<std::byte>& bytes, Subject& subject) {
    const auto before = save(subject);
    for (std::size_t place = 0; place < bytes.size(); place += 3) {
        ASSERT_EQ(load(subject, std::span(bytes).first(place)), Status::bad_bytes) << "cut at " << place;
        auto damaged = bytes;
        damaged[place] ^= static_cast<std::byte>(1 << place % 8);
        ASSERT_EQ(load(subject, damaged), place < 8 ? Status::foreign_bytes : Status::bad_bytes)
            << "damaged at " << place;
    }
    auto longer = bytes;
    longer.emplace_back();
    EXPECT_EQ(load(subject, longer), Status::bad_bytes);
    EXPECT_EQ(save(subject), before);
    EXPECT_EQ(load(subject, bytes), Status::ok);
    EXPECT_EQ(save(subject), bytes);
}

TEST(Saved, CutOffOrDamagedBytesAreRefusedAndChangeNothing) {
    Camera camera(saved_rig());
    check_damage_is_refused(save(moving_camera()), camera);
    Stage stage;
    check_damage_is_refused(save(blending_stage().scene), stage.scene);
}

TEST(Saved, ForeignBytesAreRefused) {
    Camera camera = moving_camera();
    Stage stage;
    EXPECT_EQ(load(camera, save(stage.scene)), Status::foreign_bytes);
    EXPECT_EQ(load(stage.scene, save(camera)), Status::foreign_bytes);
    EXPECT_EQ(load(camera, std::as_bytes(std::span("a picture, perhaps"))), Status::foreign_bytes);
}

TEST(Saved, ALaterFormatSaysSo) {
    Camera camera = moving_camera();
    detail::Words words = detail::words_of(save(camera));
    words.pop_back();
    ++words[1];
    EXPECT_EQ(load(camera, detail::sealed(words)), Status::later_format);
}

} // namespace
} // namespace leash::test
