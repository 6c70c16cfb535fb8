#include "support/play.hpp"

namespace leash::test {
namespace {

Rig fitting_rig() {
    Rig rig = plain_rig();
    rig.group = {Range{0.25, 2}, 50};
    rig.lens.half_life = 0.4;
    rig.smoothing.half_life = 0.3;
    return rig;
}

TEST(Group, LandsOnTheBoxsMiddleAtTheZoomThatFitsItsPadding) {
    for (const auto& [width, zoom] : {std::pair{10, 2.0}, {1400, 0.5}, {3100, 0.25}}) {
        Camera camera(fitting_rig());
        camera.set_zoom(7);
        camera.update(std::vector{at(0, 0), at(1, 1), at(width, 100)}, frame);
        EXPECT_TRUE(near(camera.view().centre, {width / 2, 50}));
        EXPECT_EQ(camera.view().zoom, zoom);
    }
}

TEST(Group, NoMemberLeavesTheViewHoweverLazyTheRig) {
    Random random(8);
    for (int round = 0; round < 30; ++round) {
        Rig rig = fitting_rig();
        rig.follow.slack = random.between(0, 100);
        rig.view.snap = random.chance(0.3);
        const Box area{0, 0, 2000, 1200};
        if (random.chance(0.5)) {
            rig.bounds.rect = Box{0, 0, 2400, 1800};
        } else {
            rig.lens.angle = random.between(-3, 3);
        }
        std::vector<Walk> walks;
        for (int left = round % 10 == 0 ? 30 : random.whole(1, 5); left > 0; --left)
            walks.emplace_back(random, area, 12, 2500);
        Camera camera(rig);
        std::vector<Entity> members(walks.size());
        for (int number = 0; number < 240; ++number) {
            for (std::size_t i = 0; i < walks.size(); ++i) members[i].position = walks[i].at(number, 60);
            camera.update(members, frame);
            for (const Entity& member : members) {
                ASSERT_TRUE(Box({0, 0, 800, 600}).grown(1e-6).contains(camera.view().to_screen(member.position)))
                    << "round " << round << ", frame " << number << ": "
                    << testing::PrintToString(camera.view().to_screen(member.position));
            }
        }
    }
}

TEST(Group, OpensAtOnceAndClosesAtItsHalfLife) {
    Camera camera(fitting_rig());
    const std::vector together{at(-10, 0), at(10, 0)};
    camera.update(together, 0);
    camera.update(std::vector{at(-800, 0), at(800, 0)}, 0);
    EXPECT_NEAR(camera.view().zoom, 0.5, 1e-5);
    camera.update(together, 0);
    camera.update(together, 0.4);
    EXPECT_NEAR(camera.view().zoom, 1, 1e-5);
}

TEST(Group, BoundsOutrankTheLeastZoom) {
    Rig rig = fitting_rig();
    rig.bounds.rect = Box{0, 0, 4000, 1000};
    Camera camera(rig);
    camera.update(std::vector{at(0, 500), at(4000, 500)}, frame);
    EXPECT_NEAR(camera.view().zoom, 0.6, 1e-9);
    EXPECT_LT(past(camera.view(), *rig.bounds.rect), 1e-9);
}

TEST(Group, AMemberFadesInByWeightWithNoJump) {
    Camera camera(plain_rig());
    for (int step = 0; step <= 100; ++step) {
        const double before = camera.view().centre.x;
        camera.update(std::vector{at(0, 0), Entity{.position = {700, 0}, .weight = step / 100.0}}, frame);
        ASSERT_NEAR(camera.view().centre.x, before + 5, 5);
    }
    EXPECT_EQ(camera.view().centre.x, 350);
}

TEST(Group, AnEmptyOneHoldsTheCameraStill) {
    Camera camera(fitting_rig());
    camera.update(std::vector{at(0, 0), at(100, 0)}, frame);
    camera.update(std::vector{at(300, 0), at(900, 0)}, frame);
    const View before = camera.view();
    for (int number = 0; number < 30; ++number) EXPECT_EQ(camera.update(std::vector<Entity>{}, frame), Status::ok);
    EXPECT_TRUE(same(camera.view(), before));
}

TEST(Group, MembersThatShareAnIdAreNotTakenToMove) {
    Rig rig = plain_rig();
    rig.look_ahead.time = 0.3;
    Camera camera(rig);
    for (int number = 0; number < 30; ++number)
        camera.update(std::vector{Entity{.id = 1}, Entity{.position = {500, 0}, .id = 1}}, frame);
    EXPECT_EQ(camera.view().centre, Vec2(250, 0));
}

TEST(Group, ANanMemberIsSkippedAndReported) {
    Camera camera(plain_rig());
    EXPECT_EQ(camera.update(std::vector{at(0, 0), at(NAN, 0), at(100, 40)}, frame), Status::bad_target);
    EXPECT_EQ(camera.view().centre, Vec2(50, 20));
}

} // namespace
} // namespace leash::test
