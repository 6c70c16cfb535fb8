#include "support/oracles.hpp"

#include <leash/saved.hpp>

// Groups in rooms, and members who come and go.

namespace leash::test {
namespace {

Rig in_three_rooms() {
    Rig rig = plain_rig({480, 270});
    rig.group.zoom_range = {0.5, 1.5};
    rig.smoothing.half_life = 0.15;
    rig.lens.half_life = 0.15;
    rig.bounds.rooms = {Box{0, 0, 960, 540}, Box{960, 0, 1920, 540}, Box{1920, 0, 2880, 540}};
    return rig;
}

View settled(Camera& camera, const std::vector<Entity>& group) {
    for (int left = 300; left > 0; --left) camera.update(group, frame);
    return camera.view();
}

TEST(Coop, PlayersOnBothSidesOfADoorAreSeenFromTheFirstFrame) {
    for (const bool zooms : {true, false}) {
        Rig rig = in_three_rooms();
        if (!zooms) rig.group = {};
        Camera camera(rig);
        camera.update(std::vector{at(800, 300), at(1050, 300)}, frame);
        EXPECT_TRUE(shows(camera.view(), {800, 300}) && shows(camera.view(), {1050, 300}));
        EXPECT_EQ(camera.room()->box.left, 0);

        Camera loaded(rig);
        ASSERT_EQ(load(loaded, save(camera)), Status::ok);
        EXPECT_TRUE(same(loaded.view(), camera.view()));
    }
}

TEST(Coop, NobodyIsLostAsAGroupWalksThroughADoorInEitherOrder) {
    for (const double gap : {-150, 150}) {
        Camera camera(in_three_rooms());
        for (double x = 600; x < 1400; x += 3) {
            camera.update(std::vector{at(x, 300), at(x + gap, 300)}, frame);
            ASSERT_TRUE(shows(camera.view(), {x, 300}) && shows(camera.view(), {x + gap, 300})) << x;
            ASSERT_LT(past(camera.view(), {0, 0, 2880, 540}), 1e-6);
        }
    }
}

TEST(Coop, PlayersTooFarApartLeaveTheViewInTheLeadersRoom) {
    for (const double x : {1900, 2500}) {
        Camera camera(in_three_rooms());
        settled(camera, {at(700, 300), at(1000, 300)});
        const View view = settled(camera, {at(700, 300), at(x, 300)});
        EXPECT_TRUE(shows(view, {700, 300}));
        EXPECT_LT(past(view, {0, 0, 960, 540}), 1e-6);
    }
}

TEST(Coop, ADoorIsLookedThroughGentlyWhenAFarMemberLeaves) {
    Camera camera(in_three_rooms());
    View last = settled(camera, {at(860, 300), at(1160, 300), at(2800, 300)});
    for (int left = 120; left > 0; --left) {
        camera.update(std::vector{at(860, 300), at(1160, 300)}, frame);
        ASSERT_LT(distance(std::exchange(last, camera.view()).centre, camera.view().centre), 40);
    }
    EXPECT_TRUE(shows(last, {860, 300}) && shows(last, {1160, 300}));
}

TEST(Coop, ADoorTooLowForTheViewIsNotLookedThrough) {
    Rig rig = in_three_rooms();
    rig.bounds.rooms = {Box{0, 0, 960, 540}, Box{960, 440, 1920, 1000}};
    Camera camera(rig);
    EXPECT_LT(past(settled(camera, {at(900, 500), at(1000, 500)}), {0, 0, 960, 540}), 1e-6);
}

TEST(Coop, ThreeRoomsInARowAreOneWhileTheViewSpansThem) {
    Rig rig = in_three_rooms();
    rig.bounds.rooms = {Box{0, 0, 960, 540}, Box{960, 0, 1200, 540}, Box{1200, 0, 2880, 540}};
    Camera camera(rig);
    const View view = settled(camera, {at(900, 300), at(1300, 300), at(1000, 300)});
    EXPECT_TRUE(shows(view, {900, 300}) && shows(view, {1300, 300}));
}

TEST(Coop, TheHeavierMemberStaysAsALighterOneDriftsAway) {
    Camera camera(plain_rig({480, 270}));
    for (double x = 0; x < 4000; x += 5) {
        camera.update(std::vector{Entity{.position = {x, 0}, .weight = 0.5}, at(0, 0)}, frame);
        ASSERT_TRUE(shows(camera.view(), {0, 0})) << x;
    }
}

} // namespace
} // namespace leash::test
