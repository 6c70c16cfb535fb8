#include "handles.hpp"

#include <leash/saved.hpp>

namespace leash::test {
namespace {

Rig in_rooms() {
    Rig rig = plain_rig({320, 180});
    rig.smoothing.half_life = 0.1;
    rig.bounds.rooms = {Box{-900, -400, 0, 400}, Box{0, -400, 900, 400}};
    return rig;
}

Owned<leash_split> c_split() {
    leash_split* split = nullptr;
    EXPECT_OK(leash_split_create(c_rig(in_rooms()), &split));
    return {split, leash_split_destroy};
}

std::pair<leash_status, Status> command_both(Random& random, leash_split* c, Split& split) {
    const Vec2 v = random.point(-40, 40);
    const double k = random.between(-0.2, 2);
    const int player = random.whole(0, 2);
    const Box box = Box::around(v, {500, 400});
    switch (random.whole(0, 150)) {
    case 0: return split.cut(), std::pair{leash_split_cut(c), Status::ok};
    case 1: return {leash_split_cut_player(c, player), split.cut(player)};
    case 2: return {leash_split_warp(c, xy(v)), split.warp(v)};
    case 3: return {leash_split_set_zoom(c, k), split.set_zoom(k)};
    case 4: return {leash_split_set_angle(c, k), split.set_angle(k)};
    case 5: return {leash_split_zoom_at(c, xy(v), k), split.zoom_at(v, k)};
    case 6: return {leash_split_set_lead(c, xy(v)), split.set_lead(v)};
    case 7: return {leash_split_set_player_lead(c, player, xy(v)), split.set_lead(player, v)};
    case 8: return {leash_split_add_trauma(c, k), split.add_trauma(k)};
    case 9: return {leash_split_add_trauma_at(c, k, xy(v), 700), split.add_trauma(k, v, 700)};
    case 10: return {leash_split_kick(c, xy(v)), split.kick(v)};
    case 11: return {leash_split_set_bounds(c, c_box(box), k), split.set_bounds(box, k)};
    case 12: return {leash_split_clear_bounds(c, k), split.clear_bounds(k)};
    case 13: return {leash_split_hold_room(c, k > 1.5), split.hold_room(k > 1.5)};
    case 14: return {leash_split_resize(c, {300 + v.x, 200}), split.resize({300 + v.x, 200})};
    case 15:
        return {leash_split_set_rig(c, c_rig(in_rooms())), split.set_rig(in_rooms()) ? Status::bad_rig : Status::ok};
    default: return {LEASH_OK, Status::ok};
    }
}

bool same_pane(const leash_pane& c, const Pane& pane) {
    return same_bits(c.view, pane.view) && leash_pane_contains(&c, {90, 70}) == pane.contains({90, 70}) &&
           std::ranges::equal(std::span(c.mask, c.mask_count), pane.mask(), [](Vec2 a, Vec2 b) { return a == b; });
}

TEST(CSplit, GivesTheSameBitsUnderEveryCommand) {
    Random random(5);
    Split split(in_rooms());
    const auto c = c_split();
    std::array<Entity, 2> players{};
    for (int i = 0; i < 3000; ++i) {
        const auto [code, status] = command_both(random, c, split);
        ASSERT_EQ(int(code), int(status));
        for (Entity& player : players) player.position += random.point(-12, 12);
        const std::array both{c_entity(players[0]), c_entity(players[1])};
        EXPECT_OK(leash_split_update(c, both.data(), &both[1], frame));
        split.update(players[0], players[1], frame);
        leash_split_views views;
        (i % 2 ? leash_split_view : leash_split_steady_view)(c, 0.4, &views);
        const SplitView seen = i % 2 ? split.view(0.4) : split.steady_view(0.4);
        ASSERT_TRUE(same_pane(views.panes[0], seen.panes[0]) && same_pane(views.panes[1], seen.panes[1])) << i;
        ASSERT_TRUE(views.joined == seen.joined && views.parted == seen.parted && seen.line[1] == Vec2(views.line[1]));
        leash_camera_info info;
        EXPECT_OK(leash_split_inspect(c, i % 2, &info));
        ASSERT_EQ(info.room, split.room(i % 2) - split.rig().bounds.rooms.all().data());
    }
    std::vector<std::byte> bytes(save(split).size());
    std::size_t size = 0;
    const auto copy = c_split();
    EXPECT_OK(leash_split_copy(copy, c));
    EXPECT_OK(leash_split_save(copy, bytes.data(), bytes.size(), &size));
    EXPECT_EQ(bytes, save(split));
    EXPECT_OK(leash_split_load(c, bytes.data(), size));
}

TEST(CSplit, RefusesWhatItCannotDoAndSaysWhy) {
    Rig rig = plain_rig();
    rig.group.zoom_range = {1, 2};
    leash_split* split = nullptr;
    EXPECT_EQ(leash_split_create(c_rig(rig), &split), LEASH_BAD_RIG);
    EXPECT_TRUE(said("group.zoom_range") && !split);
    leash_box part{};
    EXPECT_EQ(leash_split_part(2, 2, LEASH_LAYOUT_GRID, &part), LEASH_BAD_VALUE);
    EXPECT_OK(leash_split_part(1, 2, LEASH_LAYOUT_ROWS, &part));
    EXPECT_EQ(box_of(part), Box({0, 0.5, 1, 1}));
}

} // namespace
} // namespace leash::test
