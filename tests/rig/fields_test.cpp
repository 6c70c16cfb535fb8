#include <leash/fields.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <set>

namespace leash {
namespace {

using Numbers = std::vector<double>;

std::string set(Rig& rig, std::string_view key, const Numbers& values) {
    const auto error = set_field(rig, key, values);
    return error ? error->message : "";
}

/// A valid value that is not the field's default.
Numbers unusual(const Field& field) {
    if (field.kind == FieldKind::attractors) return {1, 2, 3, 4, 0.5, 2};
    if (field.kind == FieldKind::points) return {0, 0, 9, 0, 0, 9};
    Numbers values;
    const bool whole = field.kind <= FieldKind::whole;
    for (std::size_t i = 0; i < width(field.kind); ++i)
        values.push_back(whole ? 1 : 0.375 + 0.125 * static_cast<double>(i));
    return values;
}

TEST(Fields, EachSetsAMemberOfItsOwn) {
    for (const Field& field : fields()) {
        Rig rig;
        ASSERT_EQ(set(rig, field.key, unusual(field)), "");
        EXPECT_NE(field.get(Rig{}), unusual(field)) << field.key;
        for (const Field& other : fields())
            EXPECT_EQ(other.get(rig), &other == &field ? unusual(field) : other.get(Rig{}))
                << field.key << ' ' << other.key;
    }
}

// A binding with too few names does not compile, so a member cannot be added to a rig and left out of the table.
TEST(Fields, EveryMemberOfARigHasOne) {
    const Rig rig;
    [[maybe_unused]] const auto& [view, lens, follow, smoothing, ahead, scroll, group, attractors, rail, pan, bounds,
                                  world, shake] = rig;
    [[maybe_unused]] const auto& [a1, a2, a3] = view;
    [[maybe_unused]] const auto& [b1, b2, b3, b4] = lens;
    [[maybe_unused]] const auto& [c1, c2, c3, c4, c5, c6, c7, c8] = follow;
    [[maybe_unused]] const auto& [d1, d2, d3] = smoothing;
    [[maybe_unused]] const auto& [e1, e2, e3, e4, e5, e6] = ahead;
    [[maybe_unused]] const auto& [f1, f2, f3] = scroll;
    [[maybe_unused]] const auto& [g1, g2] = group;
    [[maybe_unused]] const auto& [h1, h2, h3] = rail;
    [[maybe_unused]] const auto& [i1, i2, i3] = pan;
    [[maybe_unused]] const auto& [j1, j2, j3, j4, j5, j6, j7, j8] = bounds;
    [[maybe_unused]] const auto& [k1] = world;
    [[maybe_unused]] const auto& [l1, l2, l3, l4, l5, l6, l7] = shake;
    [[maybe_unused]] const auto [m1, m2, m3, m4, m5] = Attractor{};
    EXPECT_EQ(fields().size(), 3 + 4 + 8 + 3 + 6 + 3 + 2 + 1 + 3 + 3 + 8 + 1 + 7);
    EXPECT_EQ(attractor_fields().size(), 5);
}

TEST(Fields, KeysAreDistinctAndGroupedByTable) {
    std::set<std::string> keys;
    std::set<std::string> tables;
    std::string last;
    for (const Field& field : fields()) {
        const std::string key = field.key;
        EXPECT_TRUE(keys.insert(key).second) << key;
        const std::string table = key.substr(0, key.find('.'));
        EXPECT_EQ(tables.insert(table).second, table != last) << key;
        last = table;
    }
}

TEST(Fields, SlidersAreInsideTheValidRangeAndReachTheDefault) {
    for (const Field& field : fields()) {
        EXPECT_LE(field.valid.least, field.slider.least) << field.key;
        EXPECT_LT(field.slider.least, field.slider.most) << field.key;
        EXPECT_LE(field.slider.most, field.valid.most) << field.key;
        if (&field == find_field("view.size")) continue;
        for (const double value : field.get(Rig{}))
            EXPECT_TRUE(value >= field.slider.least && value <= field.slider.most) << field.key;
    }
}

TEST(Fields, AWrongNumberOrCountNamesTheKeyAndChangesNothing) {
    for (const Field& field : fields()) {
        std::vector<Numbers> wrong{Numbers(7, 1.0)};
        for (const double bad : {std::nan(""), HUGE_VAL, -HUGE_VAL, 2e12})
            for (std::size_t i = 0; i < unusual(field).size(); ++i) wrong.emplace_back(unusual(field))[i] = bad;
        for (const Numbers& values : wrong) {
            Rig rig;
            EXPECT_TRUE(set(rig, field.key, values).starts_with(field.key)) << field.key;
            EXPECT_EQ(field.get(rig), field.get(Rig{})) << field.key;
        }
    }
}

TEST(Fields, NoNumbersClearOnlyWhatMayBeAbsent) {
    Rig rig;
    rig.follow.max_lag = 5;
    EXPECT_EQ(set(rig, "follow.max_lag", {}), "");
    EXPECT_FALSE(rig.follow.max_lag);
    EXPECT_EQ(set(rig, "lens.zoom", {}), "lens.zoom must be a number from 1e-6 to 1000000, not 0 numbers");
}

TEST(Fields, PairsAndSidesTakeTheirShortForms) {
    Rig rig;
    EXPECT_EQ(set(rig, "follow.slack", {3, 4}) + set(rig, "smoothing.half_life", {0.5}), "");
    EXPECT_EQ(find_field("follow.slack")->get(rig), (Numbers{3, 3, 4, 4}));
    EXPECT_EQ(rig.smoothing.half_life, Vec2(0.5, 0.5));
    EXPECT_NE(set(rig, "follow.slack", {1, 2, 3}), "");
    EXPECT_NE(set(rig, "follow.offset", {1}), "");
    EXPECT_NE(set(rig, "shake.seed", {1.5}), "");
}

TEST(Fields, DegreesAndRectsReadBackAsTheyWereTyped) {
    Rig rig;
    for (int tenths = -3600; tenths <= 3600; ++tenths) {
        const double typed = tenths / 10.0;
        const Numbers rect{typed, 0.1, 0.2, 640.3};
        ASSERT_EQ(set(rig, "lens.angle_deg", {typed}) + set(rig, "bounds.rect", rect), "");
        ASSERT_NEAR(rig.lens.angle, typed * std::numbers::pi / 180, 1e-14);
        ASSERT_EQ(rig.bounds.rect->right, typed + 0.2);
        ASSERT_EQ(find_field("lens.angle_deg")->get(rig), Numbers{typed});
        ASSERT_EQ(find_field("bounds.rect")->get(rig), rect);
    }
}

TEST(Fields, AnUnknownKeySuggestsTheNearest) {
    const std::pair<const char*, std::string> slips[]{{"follow.slak", "follow.slack"},
                                                      {"folow.slack", "follow.slack"},
                                                      {"slack", "follow.slack"},
                                                      {"lens.angle", "lens.angle_deg"},
                                                      {"view.zoom", "lens.zoom"},
                                                      {"Smoothing.HalfLife", "smoothing.half_life"},
                                                      {"lookahead.time", "look_ahead.time"},
                                                      {"shake.max_angle", "shake.max_angle_deg"},
                                                      {"smooth.half-life", "smoothing.half_life"},
                                                      {"follow.recenter", "follow.recentre"},
                                                      {"bounds.room", "bounds.rooms"},
                                                      {"view_size", "view.size"}};
    for (const auto& [typed, meant] : slips)
        EXPECT_TRUE(unknown_key(typed).message.ends_with("did you mean \"" + meant + "\"?"))
            << unknown_key(typed).message;
}

} // namespace
} // namespace leash
