#include "geometry/plane.hpp"
#include "geometry/portable_math.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <cfloat>

namespace leash::test {
namespace {

using namespace detail;

TEST(PortableMath, ExpIsWithinAFewUnitsInTheLastPlace) {
    Random random(1);
    for (const double range : {1e-9, 1.0, 30.0, 700.0}) {
        for (int i = 0; i < 5000; ++i) {
            const double x = random.between(-range, range);
            ASSERT_NEAR(portable_exp(x) / std::exp(x), 1, 4 * DBL_EPSILON) << x;
        }
    }
}

TEST(PortableMath, ExpIsOneAtZeroAndZeroFarBelow) {
    EXPECT_EQ(portable_exp(0), 1);
    EXPECT_EQ(portable_exp(-701), 0);
    EXPECT_EQ(portable_exp(-infinity), 0);
}

TEST(PortableMath, ExpSlopeLosesNothingNearZero) {
    Random random(2);
    for (const double range : {1e-12, 1e-4, ln_2 / 2}) {
        for (int i = 0; i < 5000; ++i) {
            const double x = random.between(-range, range);
            ASSERT_NEAR(exp_slope(x), std::expm1(x) / x, 4 * DBL_EPSILON) << x;
        }
    }
}

TEST(PortableMath, LogIsWithinAFewUnitsInTheLastPlace) {
    Random random(3);
    for (const double range : {1e-9, 1.0, 30.0, 700.0}) {
        for (int i = 0; i < 5000; ++i) {
            const double x = std::exp(random.between(-range, range));
            ASSERT_NEAR(portable_log(x), std::log(x), 4 * DBL_EPSILON * std::abs(std::log(x))) << x;
        }
    }
    EXPECT_EQ(portable_log(1), 0);
}

TEST(PortableMath, DirectionIsTheCosineAndSine) {
    Random random(4);
    for (const double range : {1e-9, 1.0, 7.0, 1e5}) {
        for (int i = 0; i < 5000; ++i) {
            const double angle = random.between(-range, range);
            ASSERT_NEAR(direction(angle).x, std::cos(angle), 2 * DBL_EPSILON) << angle;
            ASSERT_NEAR(direction(angle).y, std::sin(angle), 2 * DBL_EPSILON) << angle;
        }
    }
}

TEST(PortableMath, DirectionIsAUnitVectorAtTheLargestAngles) {
    Random random(5);
    for (int i = 0; i < 5000; ++i) ASSERT_NEAR(length(direction(random.between(-1e12, 1e12))), 1, 1e-14);
}

TEST(PortableMath, DirectionIsExactAtQuarterTurns) {
    const Vec2 expected[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int quarters = -12; quarters <= 12; ++quarters) {
        EXPECT_TRUE(direction(quarters * pi / 2) == expected[quarters & 3]) << quarters;
        EXPECT_TRUE(direction(quarters * 90 * (pi / 180)) == expected[quarters & 3]) << quarters;
    }
}

} // namespace
} // namespace leash::test
