#include "view/views.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <vector>

namespace leash::test {
namespace {

/// The plain model: the box's corners on the screen against the screen, and the screen's in the world against the box.
bool model_sees(const View& view, const Box& box, Vec2 margin = {}) {
    const auto all_past_a_side = [](const Box& from, auto map, const Box& to) {
        const std::array<Vec2, 4> corners{map(from.least()), map(from.most()), map({from.left, from.bottom}),
                                          map({from.right, from.top})};
        const auto all = [&](auto test) { return std::all_of(corners.begin(), corners.end(), test); };
        return all([&](Vec2 p) { return p.x <= to.left; }) || all([&](Vec2 p) { return p.x >= to.right; }) ||
               all([&](Vec2 p) { return p.y <= to.top; }) || all([&](Vec2 p) { return p.y >= to.bottom; });
    };
    const Box screen = Box::at({}, view.size).grown(margin);
    return box.left < box.right && box.top < box.bottom &&
           !all_past_a_side(
               box, [&](Vec2 p) { return view.to_screen(p); }, screen) &&
           !all_past_a_side(screen, [&](Vec2 p) { return view.to_world(p); }, box);
}

TEST(Cull, EqualsThePlainModel) {
    Random random(1);
    std::size_t seen = 0;
    for (int run = 0; run < 300; ++run) {
        const View view = random_view(random);
        const Vec2 margin = random.chance(0.5) ? Vec2{} : random.point(-50, 100);
        std::vector<Box> boxes;
        std::vector<std::uint32_t> wanted;
        for (int i = 0; i < run; ++i) {
            boxes.push_back(Box::at(view.centre + random.point(-600, 600) / view.zoom, random.point(-20, 200)));
            const bool visible = model_sees(view, boxes.back(), margin);
            ASSERT_EQ(view.sees(boxes.back(), margin), visible);
            if (visible) wanted.push_back(static_cast<std::uint32_t>(i));
        }
        std::vector<std::uint32_t> got(boxes.size());
        got.resize(view.cull(boxes, got, margin));
        ASSERT_EQ(got, wanted);
        seen += got.size();
    }
    EXPECT_GT(seen, 5000U);
}

TEST(Cull, EmptyInvertedAndNaNBoxesAreNeverSeenAndEndlessOnesAre) {
    const double nan = std::nan("");
    const double endless = std::numeric_limits<double>::infinity();
    const std::vector<std::pair<Box, bool>> cases{
        {{0, 0, 0, 9}, false},        {{0, 0, 9, 0}, false},   {{9, 0, 0, 9}, false},
        {{9, 9, 0, 0}, false},        {{nan, 0, 9, 9}, false}, {{0, nan, 9, 9}, false},
        {{0, 0, nan, 9}, false},      {{0, 0, 9, nan}, false}, {{-endless, -endless, endless, endless}, true},
        {{-1e300, 0, 1e300, 1}, true}};
    for (const double angle : {0.0, 0.7}) {
        const View view{.angle = angle, .size = {800, 600}};
        for (const auto& [box, visible] : cases) {
            EXPECT_EQ(view.sees(box), visible);
            EXPECT_EQ(view.cull(std::vector(67, box), {}), visible ? 67U : 0U);
        }
    }
}

TEST(Cull, ABoxThatOnlyTouchesIsNotSeen) {
    const View view{.size = {800, 600}};
    EXPECT_FALSE(view.sees({400, 0, 410, 10}));
    EXPECT_TRUE(view.sees({399.999, 0, 410, 10}));
}

TEST(Cull, AViewWithNoAreaSeesNothing) {
    const Box box{-9, -9, 9, 9};
    EXPECT_FALSE(View{}.sees(box));
    EXPECT_FALSE((View{.angle = 0.7, .size = {800, 600}}.sees(box, {0, -301})));
    EXPECT_FALSE((View{.size = {800, 600}}.sees(box, std::nan(""))));
    EXPECT_FALSE((View{.centre = {std::nan(""), 0}, .size = {800, 600}}.sees(box)));
}

TEST(Cull, AShortSpanIsReportedAndNeverOverrun) {
    std::array<std::uint32_t, 4> out{9, 9, 9, 9};
    EXPECT_EQ((View{.size = {800, 600}}.cull(std::vector(100, Box{0, 0, 1, 1}), std::span(out).first(3))), 100U);
    EXPECT_EQ(out, (std::array<std::uint32_t, 4>{0, 1, 2, 9}));
}

TEST(OffScreen, TheWholeSpriteIsUnseenAndItsCornerIsInTheActiveArea) {
    Random random(2);
    // The generator's extremes are what would land on an edge.
    const auto generator = [&] { return random.chance(0.3) ? random.whole(0, 1) : random.between(0, 1); };
    for (int run = 0; run < 3000; ++run) {
        View view = random_view(random);
        if (run % 3 == 0) view.centre = view.centre * 1e8;
        const Vec2 sprite = random.point(1, 500);
        const Vec2 margin = random.point(5, 500);
        const Vec2 point = view.random_off_screen(generator, sprite, margin).value_or(view.centre);
        ASSERT_TRUE(view.active_area(margin).contains(point));
        ASSERT_FALSE(view.sees(Box::at(point, sprite)));
    }
}

TEST(OffScreen, IsAsUniformAsTryingUntilAPointFits) {
    const View view{.angle = 0.6, .size = {640, 360}};
    const Vec2 sprite{120, 40};
    const Box area = view.active_area(60);
    std::array<std::array<int, 2>, 36> counts{};
    const auto count = [&](Vec2 point, std::size_t method) {
        const auto column = static_cast<std::size_t>(6 * (point.x - area.left) / area.size().x);
        const auto row = static_cast<std::size_t>(6 * (point.y - area.top) / area.size().y);
        ++counts.at(row * 6 + column)[method];
    };
    std::mt19937 engine(3);
    Random random(3);
    for (int i = 0; i < 10000; ++i) {
        count(view.random_off_screen(engine, sprite, 60).value_or(Vec2{}), 0);
        Vec2 point{};
        while (model_sees(view, Box::at(point, sprite)))
            point = {random.between(area.left, area.right), random.between(area.top, area.bottom)};
        count(point, 1);
    }
    for (const auto& [got, wanted] : counts) EXPECT_NEAR(got, wanted, 4 * std::sqrt(got + wanted));
}

TEST(OffScreen, NoCopyIsSeenInAWorldThatWraps) {
    const View view{.size = {640, 360}, .wrap = {800, 500}};
    std::minstd_rand engine(4);
    for (int i = 0; i < 1000; ++i)
        ASSERT_TRUE(view.copies(Box::at(view.random_off_screen(engine, 50).value_or(Vec2{}), {50, 50})).empty());
}

TEST(OffScreen, GivesNothingWhereThereIsNoRoomOrANumberIsBad) {
    const View view{.size = {640, 360}};
    std::mt19937_64 engine(5);
    EXPECT_TRUE(view.random_off_screen(engine));
    EXPECT_FALSE(view.random_off_screen(engine, 0, 0));
    EXPECT_FALSE(view.random_off_screen(engine, -1));
    EXPECT_FALSE(view.random_off_screen(engine, 0, std::nan("")));
    EXPECT_FALSE(view.random_off_screen([] { return std::nan(""); }));
    EXPECT_FALSE((View{.size = {640, 360}, .wrap = {600, 300}}.random_off_screen(engine)));
}

} // namespace
} // namespace leash::test
