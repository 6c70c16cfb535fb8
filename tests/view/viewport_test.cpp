#include <leash/viewport.hpp>

#include "view/views.hpp"

namespace leash::test {
namespace {

constexpr std::array fits{Fit::letterbox, Fit::whole, Fit::expand, Fit::whole_expand, Fit::crop, Fit::stretch};

TEST(Viewport, TheMouseMapsThroughALetterbox) {
    const View view{.centre = {1000, 500}, .zoom = 2, .size = {800, 600}};
    const Viewport viewport(view.size, {.points = {1920, 1080}});
    EXPECT_EQ(viewport.box(), (Box{240, 0, 1680, 1080}));
    EXPECT_TRUE(is_near(viewport.to_window(view, {1100, 550}), {1320, 720}));
    EXPECT_TRUE(is_near(viewport.to_world(view, {1320, 720}).value_or(Vec2{}), {1100, 550}));
    EXPECT_FALSE(viewport.to_world(view, {100, 540}));
}

TEST(Viewport, PointsAndPixelsAgreeInHalfOfAHiDpiWindow) {
    const View view{.centre = {5000, 300}, .size = {400, 600}};
    const Viewport viewport(view.size, {.points = {800, 600}, .pixels = Vec2{1600, 1200}, .part = {0.5, 0, 1, 1}});
    EXPECT_EQ(viewport.to_world(view, {700, 150}), Vec2(5100, 150));
    EXPECT_EQ(viewport.to_world(view, {1400, 300}, Unit::pixels), Vec2(5100, 150));
    EXPECT_EQ(viewport.to_window(view, {5100, 150}), Vec2(700, 150));
    EXPECT_FALSE(viewport.contains({399, 150}));
}

TEST(Viewport, EachFitPlacesTheView) {
    const auto fitted = [](Fit fit) { return Viewport({320, 180}, {.points = {800, 601}}, fit); };
    EXPECT_EQ(fitted(Fit::letterbox).box(), (Box{0, 75.5, 800, 525.5}));
    EXPECT_EQ(fitted(Fit::letterbox).clip(), (Box{0, 76, 800, 526}));
    EXPECT_EQ(fitted(Fit::whole).box(), (Box{80, 120, 720, 480}));
    EXPECT_EQ(fitted(Fit::expand).view_size(), Vec2(320, 240.4));
    EXPECT_EQ(fitted(Fit::whole_expand).view_size(), Vec2(400, 300));
    EXPECT_EQ(fitted(Fit::whole_expand).box(), (Box{0, 0, 800, 600}));
    EXPECT_TRUE(is_near(fitted(Fit::crop).box().least(), {400 - 160 * 601 / 180.0, 0}));
    EXPECT_EQ(fitted(Fit::stretch).scale(), Vec2(2.5, 601 / 180.0));
    for (const Fit fit : {Fit::expand, Fit::crop, Fit::stretch}) EXPECT_EQ(fitted(fit).clip(), (Box{0, 0, 800, 601}));
}

TEST(Viewport, AWholeScaleIsCountedInPixelsAndShrinksOnlyWhenItMust) {
    EXPECT_EQ(Viewport({320, 180}, {.points = {800, 450}, .pixels = Vec2{1600, 900}}, Fit::whole).scale(), Vec2(5, 5));
    EXPECT_EQ(Viewport({320, 180}, {.points = {160, 180}}, Fit::whole).box(), (Box{0, 45, 160, 135}));
}

TEST(Viewport, AnyFitMapsBackAndKeepsInsideTheWindow) {
    Random random(1);
    for (int run = 0; run < 500; ++run) {
        const Vec2 size{random.whole(100, 900), random.whole(100, 900)};
        const Vec2 points{random.whole(50, 2000), random.whole(50, 2000)};
        for (const Fit fit : fits) {
            const Viewport viewport(size, {.points = points, .pixels = points * 2}, fit);
            const Vec2 px = random.point(-100, 1000);
            ASSERT_TRUE(is_near(viewport.to_view(viewport.to_window(px)), px));
            ASSERT_TRUE(is_near(viewport.to_window(viewport.view_size(), Unit::pixels), viewport.box().most()));
            const Box window = Box::at({}, points * 2);
            const Box inner = fit == Fit::crop ? viewport.clip() : viewport.box();
            ASSERT_TRUE(window.contains(inner.least()) && window.contains(inner.most()));
            ASSERT_TRUE(viewport.view_size().x >= size.x && viewport.view_size().y >= size.y);
        }
    }
}

TEST(Viewport, NeighbouringPartsShareNoPixelAndLeaveNone) {
    const auto half = [](Box part) { return Viewport({400, 600}, {.points = {801, 600}, .part = part}, Fit::expand); };
    for (const int x : {0, 399, 400, 401, 402, 800})
        EXPECT_NE(half({0, 0, 0.5, 1}).contains({x, 10}), half({0.5, 0, 1, 1}).contains({x, 10})) << x;
}

TEST(Viewport, AMinimisedOrBadWindowIsEmptyAndGivesNoNaN) {
    const View view{.size = {320, 180}};
    const std::array<Window, 7> windows{{{},
                                         {.points = {800, 0}},
                                         {.points = {-800, 600}},
                                         {.points = {800, std::nan("")}},
                                         {.points = {800, 600}, .pixels = Vec2{}},
                                         {.points = {800, 600}, .part = {1, 0, 0, 1}},
                                         {.points = {800, 600}, .part = {0, 0, std::nan(""), 1}}}};
    for (const Window& window : windows) {
        for (const Fit fit : fits) {
            const Viewport viewport(view.size, window, fit);
            EXPECT_TRUE(viewport.empty());
            EXPECT_EQ(viewport.view_size(), view.size);
            EXPECT_EQ(viewport.to_view({5, 5}), Vec2(160, 90));
            EXPECT_EQ(viewport.to_window(view, {5, 5}), Vec2());
            EXPECT_FALSE(viewport.to_world(view, {0, 0}));
        }
    }
    EXPECT_TRUE(Viewport({}, {.points = {800, 600}}).empty());
}

} // namespace
} // namespace leash::test
