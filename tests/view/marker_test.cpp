#include "support/play.hpp"

namespace leash::test {
namespace {

TEST(Marker, IsOnTheLineToAPointOffScreenAndInsideTheMargin) {
    const View view{.centre = {100, 100}, .zoom = 2, .size = {400, 200}};
    EXPECT_FALSE(view.marker({199, 149}, 10));
    const Marker marker = view.marker({400, 500}, 10).value_or(Marker{});
    EXPECT_TRUE(near(marker.position, {200 + 90 * 0.75, 190}));
    EXPECT_TRUE(near(marker.direction, {0.6, 0.8}));
    EXPECT_FALSE(view.marker({NAN, 0}));
}

TEST(Marker, PointsAlongTheScreenAtAnyAngle) {
    Random random(2);
    for (int round = 0; round < 1000; ++round) {
        const View view{.angle = random.between(-4, 4), .size = {400, 200}, .y_up = random.chance(0.5)};
        const double angle = round < 8 ? degrees(45 * round - 135) : random.between(-3.14, 3.14);
        const Marker marker =
            view.marker(view.to_world(view.size / 2 + Vec2{std::cos(angle), std::sin(angle)} * 900)).value_or(Marker{});
        ASSERT_NEAR(std::remainder(marker.angle - angle, degrees(360)), 0, 1e-12);
        ASSERT_TRUE(Box({0, 0, 400, 200}).grown(1e-9).contains(marker.position));
        ASSERT_FALSE(Box({0, 0, 400, 200}).grown(-1e-9).contains(marker.position));
    }
}

TEST(Marker, PointsToTheNearestCopyInAWorldThatWraps) {
    const View view{.centre = {100, 0}, .size = {400, 200}, .wrap = {2000, 0}};
    EXPECT_FALSE(view.marker({1950, 0}));
    EXPECT_EQ(view.marker({1500, 0}).value_or(Marker{}).direction, Vec2(-1, 0));
}

} // namespace
} // namespace leash::test
