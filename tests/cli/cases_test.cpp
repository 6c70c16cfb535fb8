#include "cli/program.hpp"

#include <cmath>

// Recorded play in levels where features meet.

namespace leash::test {
namespace {

class Traced : public Program {
protected:
    /// Each row begins with the time, the view's middle and its zoom.
    [[nodiscard]] std::vector<std::vector<double>> trace(const std::string& name, int rate) const {
        const std::string path = "\"$SOURCE\"/tests/cli/cases/" + name;
        return numbers(output("leash trace " + path + ".toml " + path + ".csv --fps " + std::to_string(rate)));
    }
};

TEST_F(Traced, APairInACaveHasOnePathAtTwoRates) {
    const auto coarse = trace("cave_pair", 30);
    const auto fine = trace("cave_pair", 60);
    ASSERT_GT(coarse.size(), 300U);
    for (std::size_t i = 0; 2 * i < fine.size(); ++i) {
        ASSERT_NEAR(coarse[i][0], fine[2 * i][0], 1e-6);
        ASSERT_LT(std::hypot(coarse[i][1] - fine[2 * i][1], coarse[i][2] - fine[2 * i][2]) * coarse[i][3], 1) << i;
    }
}

TEST_F(Traced, RunningOffALedgeAtAnInnerCornerChangesTheViewsSpeedGently) {
    const auto rows = trace("ledge", 60);
    ASSERT_GT(rows.size(), 300U);
    for (std::size_t i = 2; i < rows.size(); ++i) {
        const auto change = [&](std::size_t axis) { return rows[i][axis] - 2 * rows[i - 1][axis] + rows[i - 2][axis]; };
        ASSERT_LE(std::hypot(change(1), change(2)), 3) << i;
    }
}

} // namespace
} // namespace leash::test
