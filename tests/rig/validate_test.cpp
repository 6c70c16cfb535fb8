#include <leash/rig.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace leash {
namespace {

/// The key that `validate` blames after this change to a valid rig, or "" if it blames none.
std::string blamed(void (*change)(Rig&)) {
    Rig rig{.view = {.size = {640, 480}}};
    change(rig);
    const auto error = validate(rig);
    if (!error) return "";
    EXPECT_TRUE(error->message.starts_with(error->key)) << error->message;
    return error->key;
}

#define EXPECT_BLAMES(key, ...) EXPECT_EQ(blamed([](Rig& rig) { __VA_ARGS__; }), key)

TEST(Validate, OnlyTheViewsSizeHasNoDefault) {
    EXPECT_BLAMES("view.size", rig = {});
    EXPECT_BLAMES("", rig.view.size = {1, 1});
}

TEST(Validate, TheLimitsThemselvesPass) {
    EXPECT_BLAMES("", rig.lens.zoom = 1e-6; rig.follow.start = Vec2{-1e12, 1e12});
    EXPECT_BLAMES("", rig.lens.zoom = 1e6; rig.bounds.rect = Box{-1e12, -1e12, 1e12, 1e12});
    EXPECT_BLAMES("", rig.look_ahead.half_life = 0; rig.group.zoom_range = Range{2, 2}; rig.smoothing.tween = 0);
}

TEST(Validate, ANumberOutOfRangeIsBlamed) {
    EXPECT_BLAMES("view.size", rig.view.size = {640, 0});
    EXPECT_BLAMES("lens.zoom", rig.lens.zoom = 0);
    EXPECT_BLAMES("lens.angle_deg", rig.lens.angle = std::nan(""));
    EXPECT_BLAMES("follow.slack", rig.follow.slack.down = -1);
    EXPECT_BLAMES("smoothing.tween", rig.smoothing.tween = 1.5);
    EXPECT_BLAMES("smoothing.kind", rig.smoothing.kind = static_cast<Smoothing::Kind>(3));
    EXPECT_BLAMES("shake.duration", rig.shake.duration = 0);
    EXPECT_BLAMES("group.zoom_range", rig.group.zoom_range = Range{2, 1});
    EXPECT_BLAMES("bounds.rect", rig.bounds.rect = Box{0, 0, 10, 0});
    EXPECT_BLAMES("rail.points", rig.rail.points = {{0, 0}, {2e12, 0}});
    EXPECT_BLAMES("attractors.zoom", rig.attractors = {{.zoom = 0}});
}

TEST(Validate, SettingsThatDoNotGoTogetherAreBlamed) {
    EXPECT_BLAMES("smoothing.tween", rig.smoothing = {.half_life = {0, 1}, .tween = 0.1});
    EXPECT_BLAMES("smoothing.kind", rig.smoothing.kind = Smoothing::Kind::stepped);
    EXPECT_BLAMES("attractors.inner", rig.attractors = {{}, {.inner = 2, .outer = 1}});
    EXPECT_BLAMES("rail.points", rig.rail.points = {Vec2{1, 2}});
    EXPECT_BLAMES("bounds.rooms", rig.bounds = {.rect = Box{0, 0, 1, 1}, .rooms = {Box{0, 0, 1, 1}}});
    EXPECT_BLAMES("bounds.polygon", rig.bounds = {.rect = Box{0, 0, 1, 1}, .polygon = {{0, 0}, {1, 0}, {0, 1}}});
    EXPECT_BLAMES("bounds.rooms", rig.bounds = {.polygon = {{0, 0}, {1, 0}, {0, 1}}, .rooms = {Box{0, 0, 1, 1}}});
    EXPECT_BLAMES("world.wrap", rig.world.wrap = {9, 0}; rig.bounds.rooms = {Box{0, 0, 1, 1}});
    EXPECT_BLAMES("", rig.world.wrap = {9, 0}; rig.bounds.rect = Box{0, 0, 1, 1});
}

TEST(Validate, AShapeThatCannotBeUsedIsBlamed) {
    EXPECT_BLAMES("bounds.polygon", rig.bounds.polygon = {{0, 0}, {9, 9}, {9, 0}, {0, 9}});
    EXPECT_BLAMES("bounds.rooms", rig.bounds.rooms = {Box{0, 0, 1, 1}, Box{5, 5, 5, 9}});
}

} // namespace
} // namespace leash
