#include "playback/frames.hpp"

#include <format>

namespace leash::test {
namespace {

/// Each frame's x, after "~" if it is not shown and "!" if it has a command, and before "_" if it is grounded.
std::string sketch(std::string_view csv, double fps) {
    std::string text;
    for (const playback::Frame& frame : frames_of(csv, fps)) {
        text += std::format("{}{}{}", text.empty() ? "" : " ", frame.shown ? "" : "~", frame.commands.any() ? "!" : "");
        for (const Entity& target : frame.targets)
            text += std::format("{}{:g}{}", &target == frame.targets.data() ? "" : "+", target.position.x,
                                target.grounded ? "_" : "");
    }
    return text;
}

TEST(Resample, GoesAlongStraightLinesFromTheFirstFrame) {
    EXPECT_EQ(sketch("t,x,y\n10,0,0\n11,8,0\n11.6,2,0\n", 4), "0 2 4 6 8 5.5 3");
    EXPECT_EQ(sketch("t,x,y\n0,0,0\n0.25,9,0\n0.5,2,0\n1,4,0\n", 2), "0 2 4");
    const playback::Frame middle = frames_of("t,x,y,w,weight\n1,0,0,2,1\n2,0,0,4,0\n", 2).at(1);
    EXPECT_EQ(middle.time, 1.5);
    EXPECT_EQ(middle.targets.at(0).size.x, 3);
    EXPECT_EQ(middle.targets.at(0).weight, 0.5);
}

TEST(Resample, GoesTheShortWayInAWorldThatWraps) {
    std::vector<double> places;
    const playback::FrameSink keep = [&](const playback::Frame& frame) {
        places.push_back(frame.targets.at(0).position.x);
        return std::optional<Error>();
    };
    ASSERT_FALSE(playback::parse_motion("t,x,y\n0,1995,0\n1,0,0\n", playback::resampled(2, keep, {2000, 0})));
    EXPECT_EQ(places, std::vector({1995.0, 1997.5, 0.0}));
}

TEST(Resample, SixDecimalsStandForTheExactTime) {
    const char* csv = "t,x,y,cut\n0.000000,0,0,\n0.016667,6,0,1\n0.033333,10,0,\n";
    EXPECT_EQ(sketch(csv, 60), "0 !6 10");
    EXPECT_EQ(sketch(csv, 120), "0 0 !6 8 10");
    EXPECT_EQ(frames_of(csv, 60).back().time, 2.0 / 60);
}

TEST(Resample, NeverCrossesACut) {
    EXPECT_EQ(sketch("t,x,y,cut\n0,0,0,\n0.6,6,0,\n1.2,100,0,1\n2.2,110,0,\n", 2), "0 5 ~6 6 ~!100 103 108");
}

TEST(Resample, EachCommandComesOnceAtItsOwnTime) {
    const char* csv = "t,x,y,trauma\n0,0,0,0.1\n0.2,2,0,0.2\n0.3,3,0,0.3\n1,10,0,\n1.1,11,0,0.4\n";
    EXPECT_EQ(sketch(csv, 2), "!0 ~!2 ~!3 5 10 ~!11");
    EXPECT_EQ(frames_of(csv, 2).at(2).time, 0.3);
}

TEST(Resample, GroundedAndMembersHoldOverAStepThatHasThemAtBothEnds) {
    EXPECT_EQ(sketch("t,x,y,grounded\n0,0,0,1\n1,2,0,1\n2,4,0,0\n3,6,0,1\n", 2), "0_ 1_ 2_ 3 4 5 6_");
    EXPECT_EQ(sketch("t,id,x,y\n0,a,0,0\n1,a,2,0\n1,b,50,0\n2,b,52,0\n3,c,90,0\n", 2), "0 1 2+50 51 52 90 90");
}

TEST(Resample, ThePathIsTheSameAtAnyRateThoughEventsFallBetweenFrames) {
    const auto file = io::parse_rig("view.size = [640, 360]\nsmoothing.half_life = 0.2\nlens.half_life = 0.3\n"
                                    "follow.slack = [20, 60]\nfollow.platform_snap = true\n"
                                    "cameras.far = {follow.offset = [200, 0], blend = 0.9}\n");
    const char* csv = "t,id,x,y,grounded,cut,zoom,trauma,camera\n"
                      "0,a,0,0,1\n0.31,a,50,0,1,,2\n0.52,a,90,-40,0\n0.77,a,140,-30,1,,,0.9\n1.13,a,200,-30,1,,,,far\n"
                      "1.41,a,260,-30,1\n1.41,b,400,0,1\n1.83,a,280,-30,1\n1.83,b,440,0,1\n2.09,b,470,0,1\n"
                      "2.57,b,900,0,1,1\n2.71,b,930,0,1,,,,auto\n3,b,990,0,1\n";
    const std::vector<View> slow = views_of(*file, frames_of(csv, 15));
    ASSERT_EQ(slow.size(), 46U);
    for (const std::size_t times : {2, 4, 16}) {
        const std::vector<View> fast = views_of(*file, frames_of(csv, 15.0 * static_cast<double>(times)));
        for (std::size_t i = 0; i < slow.size(); ++i) {
            EXPECT_NEAR(fast.at(i * times).centre.x, slow[i].centre.x, 0.1) << i;
            EXPECT_NEAR(fast.at(i * times).centre.y, slow[i].centre.y, 0.1) << i;
            EXPECT_NEAR(fast.at(i * times).zoom, slow[i].zoom, 1e-6) << i;
        }
    }
}

} // namespace
} // namespace leash::test
