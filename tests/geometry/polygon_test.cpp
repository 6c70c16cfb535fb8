#include "geometry/shapes.hpp"
#include "geometry/turn.hpp"

#include <leash/polygon.hpp>

#include <gtest/gtest.h>

#include <limits>
#include <string>

namespace leash::test {
namespace {

testing::AssertionResult refused(const Points& points, std::string_view words) {
    const Polygon polygon(points);
    if (polygon.problem().contains(words)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the problem is \"" << polygon.problem() << '"';
}

bool on_segment(Vec2 a, Vec2 b, Vec2 point) {
    return side_of(a, b, point) == 0 && (point.x - a.x) * (point.x - b.x) + (point.y - a.y) * (point.y - b.y) <= 0;
}

/// Tries every pair of edges. It is exact for small whole numbers.
bool is_simple(Points points) {
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.back() == points[0]) points.pop_back();
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = 0; j < points.size(); ++j) {
            if (segments_cross(points[i], after(points, i), points[j], after(points, j))) return false;
            const bool is_an_end = j == i || j == (i + 1) % points.size();
            if (!is_an_end && on_segment(points[i], after(points, i), points[j])) return false;
        }
    }
    return points.size() >= 3;
}

Points on_a_grid(Random& random) {
    Points points(static_cast<std::size_t>(random.whole(3, 8)));
    for (Vec2& point : points) point = {random.whole(0, 4), random.whole(0, 4)};
    return points;
}

TEST(Polygon, WithNoPointsIsEmpty) {
    for (const Polygon& polygon : {Polygon(), Polygon(Points{})}) {
        EXPECT_TRUE(polygon.empty());
        EXPECT_TRUE(polygon.points().empty());
        EXPECT_EQ(polygon.problem(), "");
        EXPECT_FALSE(polygon.contains({}));
    }
}

TEST(Polygon, TakesRepeatedCollinearAndClosingPointsAndKeepsThemAsGiven) {
    const Points points{{5, 0}, {5, 0}, {8, 0}, {10, 0}, {10, 9}, {10, 9}, {0, 9}, {0, 4}, {0, 0}, {2, 0}, {5, 0}};
    const Polygon polygon(points);
    EXPECT_EQ(polygon.problem(), "");
    EXPECT_TRUE(std::ranges::equal(polygon.points(), points));
    EXPECT_TRUE(polygon.box() == (Box{0, 0, 10, 9}));
}

TEST(Polygon, CopiesShareOneIndex) {
    const Polygon polygon{{0, 0}, {4, 0}, {0, 4}};
    EXPECT_EQ(Polygon(polygon).points().data(), polygon.points().data());
}

TEST(Polygon, NamesWhereItCrossesItself) {
    EXPECT_TRUE(refused({{0, 0}, {100, 50}, {100, 0}, {0, 50}}, "crosses itself at (50, 25)"));
}

TEST(Polygon, NamesWhereItTouchesItself) {
    EXPECT_TRUE(refused({{0, 0}, {8, 0}, {8, 8}, {4, 0}, {0, 8}}, "touches itself at (4, 0)"));
    EXPECT_TRUE(refused({{0, 0}, {4, 4}, {8, 0}, {8, 8}, {4, 4}, {0, 8}}, "touches itself at (4, 4)"));
    EXPECT_TRUE(refused({{0, 0}, {12, 0}, {8, 0}, {8, 8}, {0, 8}}, "touches itself at (8, 0)"));
}

TEST(Polygon, WithNoAreaIsRefused) {
    EXPECT_TRUE(refused({{3, 4}}, "at (3, 4) has no area"));
    EXPECT_TRUE(refused({{3, 4}, {3, 4}, {3, 4}}, "has no area"));
    EXPECT_TRUE(refused({{0, 0}, {5, 5}}, "has no area"));
    EXPECT_TRUE(refused({{0, 0}, {5, 5}, {2, 2}, {9, 9}}, "has no area"));
}

TEST(Polygon, NamesAPointWithABadCoordinate) {
    for (const double bad :
         {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity(), -2e12}) {
        EXPECT_TRUE(refused({{0, 0}, {9, 0}, {9, bad}, {0, 9}}, "point 3 is (9, "));
    }
    EXPECT_EQ(Polygon({{-1e12, -1e12}, {1e12, -1e12}, {0, 1e12}}).problem(), "");
}

TEST(Polygon, PastAMillionPointsIsRefused) {
    Points points(Polygon::max_points, Vec2{0, 9});
    points[0] = {0, 0};
    points[1] = {9, 0};
    EXPECT_EQ(Polygon(points).problem(), "");
    points.emplace_back(0, 9);
    EXPECT_TRUE(refused(points, "has 1000001 points; the limit is 1,000,000"));
}

TEST(Polygon, IsRefusedJustWhenTryingEveryPairOfEdgesSaysSo) {
    Random random(1);
    int simple = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Points points = on_a_grid(random);
        ASSERT_EQ(Polygon(points).problem().empty(), is_simple(points)) << "trial " << trial;
        simple += is_simple(points);
    }
    EXPECT_GT(simple, 2000);
}

TEST(Polygon, OneCrossingIsFoundAmongManyCloseEdges) {
    for (Points points : {spiral(10'000, 100), comb(10'000), urchin(10'000)}) {
        EXPECT_EQ(Polygon(points).problem(), "");
        std::swap(points[4001], points[4005]);
        EXPECT_TRUE(refused(points, " itself at "));
    }
}

TEST(Polygon, ContainsItsEdgeAndWhatTheEvenOddRuleEncloses) {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const Points points = on_a_grid(random);
        if (!is_simple(points)) continue;
        const Polygon polygon(points);
        for (int i = 0; i < 40; ++i) {
            const Vec2 point = Vec2{random.whole(-1, 9), random.whole(-1, 9)} / 2;
            bool expected = encloses(points, point);
            for (std::size_t j = 0; j < points.size(); ++j) {
                expected |= points[j] != after(points, j) && on_segment(points[j], after(points, j), point);
            }
            ASSERT_EQ(polygon.contains(point), expected) << "trial " << trial;
        }
    }
}

TEST(Polygon, ContainsTheArmsOfASpiralAndNotTheGaps) {
    const Points points = spiral(1000, 8);
    const Polygon polygon(points);
    Random random(3);
    for (int i = 0; i < 1000; ++i) {
        const Vec2 point = random.point(-1000, 1000);
        ASSERT_EQ(polygon.contains(point), encloses(points, point));
    }
}

TEST(Turn, IsExactForPointsThatAreAHairOutOfLine) {
    for (int across = 0; across < 40; ++across) {
        for (int down = 0; down < 40; ++down) {
            const Vec2 point{0.5 + across * 0x1p-53, 0.5 + down * 0x1p-53};
            ASSERT_EQ(detail::turn(point, {12, 12}, {24, 24}), (down > across) - (down < across));
        }
    }
}

} // namespace
} // namespace leash::test
