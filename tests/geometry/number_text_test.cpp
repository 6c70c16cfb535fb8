#include "support/random.hpp"

#include <leash/error.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>

namespace leash::test {
namespace {

TEST(NumberText, IsPlainUnlessThatIsMuchLonger) {
    const std::pair<double, const char*> cases[] = {{-0.0, "0"},
                                                    {0.15, "0.15"},
                                                    {-12.5, "-12.5"},
                                                    {100000, "100000"},
                                                    {1e-4, "0.0001"},
                                                    {1.5e-6, "1.5e-6"},
                                                    {1e12, "1e12"},
                                                    {4294967295, "4294967295"},
                                                    {0.1 + 0.2, "0.30000000000000004"},
                                                    {1e300, "1e300"},
                                                    {-HUGE_VAL, "-inf"},
                                                    {NAN, "nan"}};
    for (const auto& [value, text] : cases) EXPECT_EQ(number_text(value), text);
}

TEST(NumberText, ReadsBackToTheSameNumber) {
    Random random(1);
    for (int run = 0; run < 20000; ++run) {
        const double value = std::ldexp(random.between(-1, 1), run % 200 - 100);
        ASSERT_EQ(std::strtod(number_text(value).c_str(), nullptr), value);
    }
}

} // namespace
} // namespace leash::test
