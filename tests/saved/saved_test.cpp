#include "support/play.hpp"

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
    std::ifstream file(std::string(LEASH_SOURCE_DIR "/tests/saved/") + name, std::ios::binary);
    const std::vector<char> text(std::istreambuf_iterator<char>(file), {});
    const auto bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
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

template <class Subject>
void check_damage_is_refused(const std::vector<std::byte>& bytes, Subject& subject) {
    const auto before = save(subject);
    for (std::size_t place = 0; place < bytes.size(); place += 3) {
        ASSERT_EQ(load(subject, std::span(bytes).first(place)), Status::bad_bytes) << "cut at " << place;
        auto damaged = bytes;
        damaged[place] ^= static_cast<std::byte>(1 << place % 8);
        ASSERT_EQ(load(subject, damaged), Status::bad_bytes) << "damaged at " << place;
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
    EXPECT_EQ(load(camera, save(stage.scene)), Status::bad_bytes);
    EXPECT_EQ(load(stage.scene, save(camera)), Status::bad_bytes);
    stage.scene.remove(stage.shot);
    EXPECT_EQ(load(stage.scene, save(blending_stage().scene)), Status::bad_bytes);
}

} // namespace
} // namespace leash::test
