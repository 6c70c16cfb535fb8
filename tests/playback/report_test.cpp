#include "playback/recordings.hpp"

#include <cmath>
#include <numbers>

namespace leash::test {
namespace {

const std::string rigid = "view.size = [800, 600]\n";
const std::string fixed = rigid + "follow.look_at = [0, 0]\n";

void expect_moment(const std::optional<playback::Moment>& moment, double value, double time) {
    EXPECT_NEAR(moment.value_or(playback::Moment{-1}).value, value, 1e-6);
    EXPECT_NEAR(moment.value_or(playback::Moment{}).time, time, 1e-9);
}

TEST(Report, TimesATargetThatWalksOutOfAFixedView) {
    // At 100 px/s it passes 0.8 of the half width at 3.2 s, and the edge at 4 s.
    const auto report = report_on(fixed, sampled(6, 50, [](double t) { return Vec2{100 * t, 0}; }));
    EXPECT_EQ(report.frames, 301U);
    EXPECT_EQ(report.seconds, 6);
    EXPECT_NEAR(report.near_edge, 2.8, 1e-9);
    EXPECT_NEAR(report.off_screen, 2, 1e-9);
    expect_moment(report.farthest_off, 200, 6);
    expect_moment(report.reach, 1.5, 6);
    expect_moment(report.least_ahead, 0, 4);
    // 398, 396, ... 2 px ahead, each for 0.02 s.
    EXPECT_NEAR(report.mean_ahead, 199 * 200 * 0.02 / 6, 1e-6);
    EXPECT_EQ(report.travel, 0);
}

TEST(Report, MeasuresInViewPixelsAlongTheScreen) {
    // Turned a quarter, the world's x runs along the screen's 600 px. Slack leaves the target 50 px past the middle.
    const auto report = report_on(rigid + "lens = {zoom = 2, angle_deg = 90}\nfollow.slack = 50",
                                  sampled(2, 20, [](double t) { return Vec2{100 * t, 0}; }));
    EXPECT_NEAR(report.travel, 350, 1e-9);
    expect_moment(report.least_ahead, 250, 0.25);
    expect_moment(report.peak_speed, 200, 0.3);
    expect_moment(report.peak_acceleration, 200 * 20, 0.25);
    EXPECT_EQ(report.off_screen, 0);
    EXPECT_FALSE(report.farthest_off);
}

TEST(Report, ASineHasItsTravelReversalsAndAcceleration) {
    constexpr double pi = std::numbers::pi;
    const auto report = report_on(rigid, sampled(10, 200, [](double t) { return Vec2{0, 100 * std::sin(pi * t)}; }));
    EXPECT_NEAR(report.travel, 5 * 400, 1e-6);
    EXPECT_EQ(report.reversals, 10U);
    expect_moment(report.quickest_reversal, 0.5, 0.5);
    EXPECT_NEAR(report.peak_acceleration->value, 100 * pi * pi, 0.05);
    EXPECT_EQ(report.peak_acceleration->time, 0.5);
    EXPECT_NEAR(report.rms_acceleration, 100 * pi * pi / std::sqrt(2), 0.5);
}

TEST(Report, UnevenFramesGiveAConstantAccelerationExactly) {
    const auto report = report_on(rigid, {"", frames_of("t,x,y\n0,0,0\n1,3,4\n1.5,6.75,9\n4,48,64\n")});
    EXPECT_NEAR(report.rms_acceleration, 10, 1e-9);
}

TEST(Report, CutsShakeSnapAndSeamsAreNoMovement) {
    const char* csv = "t,x,y,cut,trauma\n0,0,0,,1\n1,10.3,0\n2,900,0,1\n3,910.3,0\n4,920.6,0,,1\n4.5,925.75,0\n";
    const auto report = report_on(rigid + "view.snap = true", {"", frames_of(csv)});
    EXPECT_NEAR(report.travel, 3.5 * 10.3, 1e-9);
    EXPECT_NEAR(report.peak_acceleration->value, 0, 1e-9);
    const auto round_the_world = sampled(9, 10, [](double t) { return Vec2{std::fmod(500 * t, 2000), 0}; });
    EXPECT_NEAR(report_on(rigid + "world.wrap = [2000, 0]", round_the_world).travel, 4500, 1e-6);
}

TEST(Report, ReachTakesInEveryMembersWholeBox) {
    const char* csv = "t,id,x,y,w,h,weight\n0,a,0,0,0,0,\n0,b,0,-150,10,20,\n0,gone,9000,0,0,0,0\n";
    const auto report = report_on(fixed, {"", frames_of(csv)});
    expect_moment(report.reach, 0.5, 0);
    EXPECT_FALSE(report.least_ahead);
    EXPECT_FALSE(report.peak_acceleration);
}

} // namespace
} // namespace leash::test
