#include "view/views.hpp"

#include <set>
#include <vector>

namespace leash::test {
namespace {

TEST(View, TheScreensXAxisLiesAlongTheAngle) {
    for (const bool y_up : {false, true}) {
        const View view{.centre = {10, 20}, .zoom = 2, .angle = 0.5, .size = {800, 600}, .y_up = y_up};
        const Vec2 world{10 + 50 * std::cos(0.5), 20 + 50 * std::sin(0.5)};
        EXPECT_TRUE(is_near(view.to_screen(world), {500, 300}));
        EXPECT_TRUE(is_near(view.to_world({500, 300}), world));
    }
    EXPECT_EQ((View{.size = {800, 600}, .y_up = true}.to_screen({0, 100})), Vec2(400, 200));
}

TEST(View, TheActiveAreaIsTheViewGrownByOneViewOrByAMarginInPixels) {
    const View view{.centre = {100, 50}, .zoom = 2, .size = {640, 480}};
    EXPECT_EQ(view.visible_box(), (Box{-60, -70, 260, 170}));
    EXPECT_EQ(view.active_area(), (Box{-380, -310, 580, 410}));
    EXPECT_EQ(view.active_area(20), (Box{-70, -80, 270, 180}));
    EXPECT_EQ(view.active_area({20, 0}), (Box{-70, -70, 270, 170}));
}

TEST(View, AScreenBoxHoldsATurnedBox) {
    const View view{.angle = std::atan(1.0), .size = {800, 600}};
    const Box box = view.screen_box({-10, -10, 10, 10});
    EXPECT_TRUE(is_near(box.middle(), {400, 300}));
    EXPECT_TRUE(is_near(box.size(), Pair(20 * std::sqrt(2.0))));
}

TEST(ToPixel, HalvesGoUpOnBothSidesOfZero) {
    const View view{.size = {800, 600}};
    EXPECT_EQ(view.to_pixel({0.5, -0.5}), Vec2(401, 300));
    EXPECT_EQ(view.to_pixel({-402.5, -302.51}), Vec2(-2, -3));
}

TEST(ToPixel, IsTheNearestPixelInAnyView) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const View view = random_view(random);
        const Vec2 world = random.point(-2000, 2000);
        const Vec2 exact = view.to_screen(world);
        ASSERT_EQ(view.to_pixel(world), Vec2(std::round(exact.x), std::round(exact.y)));
    }
}

TEST(ToPixel, StillSpritesKeepTheirDistanceUnderASnappedView) {
    for (const double out : {0.0, -3000.0, 1e9}) {
        for (const int zoom : {1, 2, 3, 5, 6, 7, 11}) {
            // The second is on a half pixel, where the least noise would tip it.
            const Vec2 a{out + 100, 0};
            const Vec2 b{out + 110 + 0.5 / zoom, 0};
            std::set<double> distances;
            for (int step = -600; step < 600; ++step) {
                const View view = snapped_view({out * zoom + step, 0}, zoom, {321, 181});
                ASSERT_EQ(view.to_pixel(a).x, 100 * zoom - step);
                distances.insert(view.to_pixel(b).x - view.to_pixel(a).x);
            }
            EXPECT_EQ(distances.size(), 1U) << "zoom " << zoom << " at " << out;
        }
    }
}

TEST(Parallax, LayersStayInLineUnderZoom) {
    for (const double zoom : {0.5, 1.0, 2.0}) {
        const View view{.centre = {400, 200}, .zoom = zoom, .size = {800, 600}};
        EXPECT_TRUE(is_near(view.parallax(0.25).to_screen({100, 50}), {400, 300}));
        EXPECT_TRUE(is_near(view.parallax(0.5).to_screen({200, 100}), {400, 300}));
        EXPECT_TRUE(is_near(view.parallax(1).to_screen({400, 200}), {400, 300}));
        EXPECT_TRUE(is_near(view.parallax({0.5, 0}).to_screen({210, 0}), {400 + 10 * zoom, 300}));
    }
}

TEST(Parallax, ALayerCanIgnoreZoom) {
    for (const double zoom : {1.0, 2.0, 0.5}) {
        const View layer =
            View{.centre = {600, 200}, .zoom = zoom, .size = {800, 600}}.parallax(0.5, LayerZoom::ignore);
        EXPECT_TRUE(is_near(layer.to_screen({350, 100}), {450, 300}));
        EXPECT_TRUE(is_near(layer.to_screen({450, 100}), {550, 300}));
    }
}

TEST(Parallax, ALayerOfASnappedViewNeitherShimmersNorStepsBack) {
    Random random(2);
    for (int run = 0; run < 200; ++run) {
        const double factor = run % 2 == 0 ? random.whole(0, 8) / 4.0 : random.between(0, 2);
        const double zoom = random.whole(1, 7);
        const LayerZoom layer_zoom = random.chance(0.5) ? LayerZoom::follow : LayerZoom::ignore;
        const Vec2 size{random.whole(100, 400), 180};
        const auto pixels = [&](int step) {
            View view = snapped_view({step, 0}, zoom, size);
            view.subpixel_ = {random.between(-1, 1), 0};
            const View layer = view.parallax(factor, layer_zoom);
            const double true_x = -(view.centre.x + view.subpixel_.x / zoom) * factor * layer.zoom + size.x / 2;
            EXPECT_NEAR(layer.to_screen({}).x - layer.subpixel().x, true_x, 1e-9);
            EXPECT_LE(std::abs(layer.subpixel().x), 0.5 + factor + 1e-9);
            return Vec2{layer.to_pixel({}).x, layer.to_pixel({10.4, 0}).x};
        };
        for (int step = -300; step < -200; ++step) {
            const Vec2 before = pixels(step);
            const Vec2 after = pixels(step + 1);
            ASSERT_LE(after.x, before.x);
            ASSERT_EQ(after.y - after.x, before.y - before.x);
        }
    }
}

TEST(Parallax, AHalfSpeedLayerStepsAtEverySecondPixel) {
    for (const double zoom : {1, 3, 7}) {
        const auto x = [&](int step) { return snapped_view({step, 0}, zoom, {320, 180}).parallax(0.5).to_pixel({}).x; };
        for (int step = -500; step < 500; ++step) ASSERT_EQ(x(step + 2), x(step) - 1) << step;
    }
}

TEST(Parallax, ALayersCopiesDoNotJumpWhenTheCameraWraps) {
    const auto first_copy = [](double x) {
        const View layer = View{.centre = {x, 0}, .size = {320, 180}, .wrap = {1000, 0}}.parallax(0.3);
        return layer.to_screen((*layer.copies({0, 0, 300, 10}).begin()).position);
    };
    EXPECT_TRUE(is_near(first_copy(1010), first_copy(10)));
}

TEST(Tiles, OnesThatOnlyTouchTheViewAreLeftOut) {
    const Cells tiles = snapped_view({-32, 8}, 1, {320, 180}).tiles(16);
    EXPECT_EQ((std::array{tiles.left, tiles.top, tiles.right, tiles.bottom}),
              (std::array<std::int64_t, 4>{-2, 0, 18, 12}));
}

TEST(Tiles, WithinAMapAreSafeIndices) {
    std::vector<Vec2> corners;
    for (const Cell& cell : View{.size = {320, 180}}.tiles({16, 8}, {1, 2}).within(2, 2))
        corners.push_back(cell.position);
    EXPECT_EQ(corners, (std::vector<Vec2>{{1, 2}, {17, 2}, {1, 10}, {17, 10}}));

    const Cells off_map = View{.centre = {5000, 0}, .size = {320, 180}}.tiles(16).within(10, 10);
    EXPECT_TRUE(off_map.empty());
    EXPECT_EQ(off_map.begin(), off_map.end());
}

TEST(Tiles, OfABadSizeAreNone) {
    const View view{.size = {320, 180}};
    for (const double tile : {0.0, -16.0, 1e-300, std::nan("")}) EXPECT_TRUE(view.tiles(tile).empty()) << tile;
    EXPECT_TRUE(view.repeats({0, 0, 9, 9}, -20).empty());
    EXPECT_TRUE(View{}.tiles(16, {8, 8}).empty());
}

TEST(Repeats, AreExactlyTheCopiesThatOverlapTheVisibleBox) {
    Random random(3);
    for (int run = 0; run < 200; ++run) {
        View view = random_view(random);
        view.wrap = {random.chance(0.3) ? 0 : random.between(300, 900),
                     random.chance(0.3) ? 0 : random.between(300, 900)};
        const Box box = Box::at(random.point(-500, 500), random.point(1, 1000));
        const int columns = view.wrap.x > 0 ? 20 : 0;
        const int rows = view.wrap.y > 0 ? 20 : 0;
        std::vector<Vec2> wanted;
        for (int row = -rows; row <= rows; ++row) {
            for (int column = -columns; column <= columns; ++column) {
                const Vec2 offset{column * view.wrap.x, row * view.wrap.y};
                if (view.visible_box().overlaps(box.moved(offset))) wanted.push_back(offset);
            }
        }
        std::vector<Vec2> got;
        for (const Cell& copy : view.copies(box)) got.push_back(copy.offset);
        ASSERT_EQ(got, wanted);
    }
}

TEST(Matrices, AgreeWithToScreenATrillionUnitsOut) {
    Random random(4);
    for (int run = 0; run < 200; ++run) {
        View view = random_view(random);
        const Vec2 origin{9e11, -1e9};
        view.centre += origin;
        const Vec2 local{random.whole(-1000, 1000), random.whole(-1000, 1000)};
        const auto [x, y] = std::array{static_cast<float>(local.x), static_cast<float>(local.y)};
        const Vec2 px = view.to_screen(origin + local);

        const auto m = view.matrix(origin);
        ASSERT_TRUE(is_near({m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]}, px, 0.005));
        const auto c = view.clip_matrix(origin);
        ASSERT_TRUE(is_near({c[0] * x + c[4] * y + c[12], c[1] * x + c[5] * y + c[13]},
                            {2 * px.x / view.size.x - 1, 1 - 2 * px.y / view.size.y}, 5e-5));
    }
}

} // namespace
} // namespace leash::test
