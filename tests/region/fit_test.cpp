#include "geometry/polygon_index.hpp"
#include "geometry/shapes.hpp"
#include "region/fit.hpp"

#include <leash/polygon.hpp>

#include <gtest/gtest.h>

namespace leash::test {
namespace {

using namespace detail;

/// A box of random size and angle, round a random point of a random polygon.
struct Spot {
    Points points;
    Polygon polygon{points};
    Surroundings around;
    Vec2 half;

    explicit Spot(Random& random)
        : points(random.chance(0.2) ? cave(random, 400, 1300, random.between(0, 5)) : any_shape(random)),
          around{*polygon.index()->outline, {}, Axes::at(random.chance(0.5) ? 0 : random.between(0, 7), false)},
          half(random.point(100, 400)) {
        do around.origin = random.point(-2000, 2000);
        while (!encloses(points, around.origin));
    }

    [[nodiscard]] bool holds(Vec2 middle, double spare) const {
        const Box box = Box::around(middle, half).grown(spare);
        const Points corners{around.to_world(box.least()), around.to_world({box.right, box.top}),
                             around.to_world(box.most()), around.to_world({box.left, box.bottom})};
        return holds_quad(points, corners);
    }
};

TEST(Fit, FindsAPlaceInsideThatNoPlaceOnAGridBeats) {
    Random random(1);
    int moved = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Spot spot(random);
        const Vec2 wish = random.point(-100, 100);
        const auto place = fit(spot.around, spot.half, wish, spot.half, 0);
        ASSERT_TRUE(!place || spot.holds(*place, -0.001)) << "trial " << trial;
        moved += place && *place != wish;
        for (int i = 0; i < 15 * 15; ++i) {
            const Vec2 other = times(spot.half, Vec2{i % 15 - 7, i / 15 - 7} / 7);
            if (place && norm(other - wish) > norm(*place - wish) - 0.001) continue;
            ASSERT_FALSE(spot.holds(other, 0)) << "trial " << trial;
        }
    }
    EXPECT_GT(moved, 50);
}

TEST(Surroundings, ABoxTravelsUntilItTouchesAWall) {
    Random random(3);
    int stopped = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Spot spot(random);
        if (!spot.holds({}, 0)) continue;
        const Vec2 way = polar(1, random.between(0, 7));
        const double far = spot.around.travel({}, spot.half, way, 1000);
        for (int step = 1; step <= 10; ++step) ASSERT_TRUE(spot.holds(way * (far * step / 10), -0.001));
        ASSERT_TRUE(far == 1000 || !spot.holds(way * far, 0.001)) << "trial " << trial;
        stopped += far < 1000;
    }
    EXPECT_GT(stopped, 50);
}

} // namespace
} // namespace leash::test
