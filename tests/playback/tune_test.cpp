#include "playback/recordings.hpp"

#include <cmath>

namespace leash::test {
namespace {

playback::Motion hops() {
    return sampled(4, 15,
                   [](double t) { return Vec2{120 * t + 30 * std::sin(3 * t), -50 * std::abs(std::sin(4 * t))}; });
}

/// The least RMS acceleration of a rig that has only a half-life on each axis, and keeps within the share.
double calmest_by_half_life_alone(io::RigFile file, const playback::Motion& motion, double share) {
    double calmest = 1e300;
    for (const auto kind : {Smoothing::Kind::exponential, Smoothing::Kind::spring}) {
        Box search{0, 0, 8, 8};
        const auto run = [&](Vec2 half_life) {
            file.rig.smoothing = {kind, half_life};
            return *playback::measure(file, motion);
        };
        for (int halving = 0; halving < 14; ++halving) {
            const Vec2 middle = search.middle();
            const Vec2 reach = run(middle).reach_by_axis;
            (reach.x <= share ? search.left : search.right) = middle.x;
            (reach.y <= share ? search.top : search.bottom) = middle.y;
        }
        calmest = std::min(calmest, run(search.least()).rms_acceleration);
    }
    return calmest;
}

TEST(Tune, BeatsHalfLifeAloneOnRecordedPlay) {
    SKIP_WITHOUT_DATA();
    const std::string rig = "view.size = [256, 224]\n";
    const playback::Motion motion = recorded("smw_run_1.csv");
    const std::string tuned = playback::tune(rig, "rig", motion, {.keep_within = 0.6})->text;

    const std::vector<View> views = views_of(*io::parse_rig(tuned), motion.frames);
    for (std::size_t i = 0; i < views.size(); ++i) {
        const Box middle = Box::around({128, 112}, Vec2{128, 112} * 0.6).grown(1e-6);
        ASSERT_TRUE(middle.contains(views[i].to_screen(motion.frames[i].targets[0].position))) << i;
    }
    const double ratio =
        report_on(tuned, motion).rms_acceleration / calmest_by_half_life_alone(*io::parse_rig(rig), motion, 0.6);
    RecordProperty("ratio", std::to_string(ratio));
    EXPECT_LT(ratio, 0.9);
}

TEST(Tune, KeepsOtherKeysAndTheirCommentsAndFollowsItsSeed) {
    const std::string rig = "# mine\n[view]\nsize = [320, 180] # small\n\n[smoothing]\ntween = 0.02\n\n"
                            "[follow]\nslack = 3 # a little\noffset = [0, -10]\n";
    const auto tuned = playback::tune(rig, "rig", hops(), {0.6, 7});
    for (const char* kept : {"# mine\n[view]\nsize = [320, 180] # small\n", "\noffset = [0, -10]\n"})
        EXPECT_NE(tuned->text.find(kept), std::string::npos) << tuned->text;
    EXPECT_EQ(tuned->text.find("a little"), std::string::npos) << tuned->text;
    EXPECT_LE(tuned->after.reach->value, 0.6 + 1e-9);
    EXPECT_LT(tuned->after.rms_acceleration, tuned->before.rms_acceleration / 2);
    EXPECT_EQ(report_on(tuned->text, hops()).rms_acceleration, tuned->after.rms_acceleration);
    EXPECT_EQ(playback::tune(rig, "rig", hops(), {0.6, 7})->text, tuned->text);
}

TEST(Tune, CountsTheCamerasThatInheritWhatItChanges) {
    const std::string rig = "view.size = [320, 180]\ncameras.close = {zone = [200, -500, 900, 900], lens.zoom = 2}\n";
    const auto tuned = playback::tune(rig, "rig", hops(), {0.6});
    const playback::Report report = report_on(tuned->text, hops());
    EXPECT_LE(report.reach->value, 0.6 + 1e-9);
    EXPECT_LT(report.rms_acceleration, tuned->before.rms_acceleration / 2);
}

TEST(Tune, ByDefaultMakesNothingWorseAndKeepsEvenSides) {
    const playback::Motion demo = *playback::load_motion(LEASH_SOURCE_DIR "/rigs/demo.csv");
    for (const std::string name : {"platformer", "top-down"}) {
        const auto tuned =
            playback::tune(*io::read_file(LEASH_SOURCE_DIR "/rigs/" + name + ".toml", 1), "rig", demo, {});
        const playback::Report& before = tuned->before;
        const playback::Report after = report_on(tuned->text, demo);
        EXPECT_LE(after.rms_acceleration, before.rms_acceleration * (name == "top-down" ? 0.95 : 1)) << name;
        EXPECT_TRUE(after.reach->value <= before.reach->value + 1e-9 && after.reversals <= before.reversals &&
                    after.mean_ahead >= before.mean_ahead - 1e-9 && after.near_edge <= before.near_edge + 1e-9)
            << name;
        const Rig rig = io::parse_rig(tuned->text)->rig;
        EXPECT_TRUE(rig.follow.slack.left == rig.follow.slack.right &&
                    rig.look_ahead.time.left == rig.look_ahead.time.right);
    }
}

TEST(Tune, SaysWhenNoRigCanKeepToTheShare) {
    // The wall holds the view's middle at x 150, so the target begins 150 of 160 px from it.
    const std::string rig = "view.size = [320, 180]\nbounds.rect = [-10, -500, 2000, 1000]\n";
    const auto tuned = playback::tune(rig, "rig", hops(), {0.6});
    ASSERT_FALSE(tuned);
    EXPECT_NE(tuned.error().message.find("needs 0.938, at t = 0.000"), std::string::npos) << tuned.error().text();
    EXPECT_NE(playback::tune(rig, "rig", hops(), {.keep_within = 0.6, .ignore_bounds = true})
                  ->text.find("[-10, -500, 2000, 1000]"),
              std::string::npos);
}

} // namespace
} // namespace leash::test
