#include "support/oracles.hpp"

#include <leash/saved.hpp>

namespace leash::test {
namespace {

Rig smooth_rig() {
    Rig rig = plain_rig({480, 270});
    rig.smoothing.half_life = 0.1;
    return rig;
}

SplitView settled(Split& split, const Entity& first, const Entity& second) {
    for (int left = 600; left > 0; --left) split.update(first, second, frame);
    return split.view();
}

TEST(SplitLead, MovesASharedViewByTheMeanAndAPartedOneByItsOwn) {
    Split split(smooth_rig());
    split.set_lead(1, {0, -60});
    EXPECT_TRUE(near(settled(split, at(0, 0), at(40, 0)).panes[0].view.centre, {20, -30}));
    const SplitView parted = settled(split, at(0, 0), at(2000, 0));
    EXPECT_NEAR(parted.panes[0].view.centre.y, 0, 1e-6);
    EXPECT_NEAR(parted.panes[1].view.centre.y, -60, 1e-6);
    EXPECT_EQ(split.set_lead(2, {}), Status::bad_value);
}

TEST(SplitShake, GoesByTheViewThatIsNearerToItsSource) {
    for (const auto& [x, shakes] : {std::pair{0, true}, {1000, false}, {2000, true}}) {
        Split split(smooth_rig());
        settled(split, at(0, 0), at(2000, 0));
        split.add_trauma(1, {x, 0}, 500);
        split.update(at(0, 0), at(2000, 0), frame);
        EXPECT_EQ(split.view().panes[0].view.centre != split.steady_view().panes[0].view.centre, shakes) << x;
    }
}

TEST(SplitDropIn, APlayerOfNoWeightHasNoSideAndIsGlidedToOnJoining) {
    Split split(smooth_rig());
    Entity second{.position = {900, 300}, .weight = 0};
    SplitView last = settled(split, at(0, 0), second);
    EXPECT_TRUE(last.joined && near(last.panes[0].view.centre, {0, 0}));
    second.weight = 1;
    for (int left = 600; left > 0; --left) {
        split.update(at(0, 0), second, frame / 10);
        ASSERT_LT(apart(std::exchange(last, split.view()).panes[1].view, split.view().panes[1].view), 4);
    }
    EXPECT_TRUE(last.panes[1].contains(last.panes[1].view.to_screen(second.position)) && !last.joined);
}

TEST(SplitDropIn, APlayerWhoIsOutNeedsNoPlaceAndHasNoSayInTheLead) {
    Split split(smooth_rig());
    const Entity absent{.position = {NAN, NAN}, .weight = 0};
    split.set_lead(0, {0, -80});
    split.set_lead(1, {50, 0});
    EXPECT_EQ(split.update(at(500, 500), absent, frame), Status::ok);
    EXPECT_TRUE(near(settled(split, at(500, 500), absent).panes[0].view.centre, {500, 420}));
}

TEST(SplitDropIn, WorksWhileTheGameIsPaused) {
    Split split(smooth_rig());
    settled(split, at(0, 0), at(2000, 0));
    for (int left = 60; left > 0; --left) split.update(at(0, 0), {.position = {2000, 0}, .weight = 0}, 0, frame);
    EXPECT_TRUE(split.view().joined && shows(split.view().panes[0].view, {0, 0}));
}

TEST(SplitRooms, EachPlayerHasARoom) {
    Rig rig = smooth_rig();
    rig.bounds.grid = {500, 300};
    Split split(rig);
    settled(split, at(100, 100), at(1490, 100));
    split.update(at(100, 100), at(1510, 100), 0.1);
    EXPECT_TRUE(split.room(0)->box.left == 0 && split.room(1)->box.left == 1500);
    EXPECT_TRUE(!split.changing_room(0) && split.changing_room(1));
}

TEST(SplitSaved, GoesOnWithinAPxAndIsNoCamerasSave) {
    const Polygon cave{{0, 0}, {900, 0}, {900, 400}, {2000, 400}, {2000, 900}, {0, 900}};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Rig rig = smooth_rig();
        rig.view.snap = seed % 4 == 0;
        if (seed % 3 == 0) rig.bounds.rooms = {Box{0, 0, 900, 900}, Box{900, 400, 2000, 900}};
        if (seed % 3 == 1) rig.bounds.polygon = cave;
        const Box floor{0, 410, 2000, 890};
        const std::array walks{Walk(random, floor, 12, 400), Walk(random, floor, 12, 400)};
        Split split(rig);
        Split loaded(rig);
        split.set_lead(0, random.point(-40, 40));
        for (int number = 0, saved_at = random.whole(1, 150); number < 240; ++number) {
            for (Split* one : {&split, &loaded}) {
                const Entity second{.position = walks[1].at(number, 60), .weight = number / 70 == 1 ? 0.0 : 1.0};
                if (one == &split || number > saved_at)
                    one->update({.position = walks[0].at(number, 60)}, second, frame);
            }
            if (number < saved_at) continue;
            ASSERT_TRUE(number > saved_at || load(loaded, save(split)) == Status::ok);
            for (const std::size_t side : {0U, 1U})
                ASSERT_LE(apart(loaded.view().panes[side].view, split.view().panes[side].view), rig.view.snap ? 1.5 : 1)
                    << "seed " << seed << ", frame " << number - saved_at;
        }
        Camera camera(rig);
        EXPECT_EQ(load(camera, save(split)), Status::foreign_bytes);
    }
}

TEST(Split, ARefusedWarpChangesNothing) {
    // The camera starts far from its players and never follows, so only its own place is past the limit after the warp.
    Rig rig = plain_rig({480, 270});
    rig.follow.start = {1e12, 0};
    rig.scroll.lock = Scroll::Lock::both;
    Split split(rig);
    const Entity player{.position = {-9e11, 0}};
    split.update(player, player, frame);
    const std::vector<std::byte> before = save(split);
    EXPECT_EQ(split.warp({1.5e12, 0}), Status::bad_value);
    EXPECT_EQ(save(split), before);
}

} // namespace
} // namespace leash::test
