#include "analysis/recordings.hpp"

#include "geometry/plane.hpp"

namespace leash::test {
namespace {

io::RigFile ready_rig(const std::string& name) { return *io::load_rig(LEASH_SOURCE_DIR "/rigs/" + name + ".toml"); }

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

TEST(ReadyRigs, TheBrawlerShowsBothFightersInATightView) {
    SKIP_WITHOUT_DATA();
    const io::RigFile file = ready_rig("brawler");
    const Vec2 size = file.rig.view.size;
    const Range range = file.rig.group.zoom_range.value_or(Range{});
    for (const std::string match : {"melee_2p_1.csv", "melee_2p_2.csv"}) {
        const playback::Motion motion = recorded(match.c_str());
        const std::vector<View> views = views_of(file, motion.frames);
        // How many times wider each view is than the tightest, with the rig's padding and zoom range and without.
        std::vector<double> allowed;
        std::vector<double> bare;
        for (std::size_t i = 0; i < views.size(); ++i) {
            const std::vector<Entity>& fighters = motion.frames[i].targets;
            for (const Entity& fighter : fighters)
                ASSERT_TRUE(views[i].visible_box().contains(fighter.position)) << match << " frame " << i;
            const Vec2 apart = detail::max(detail::abs(fighters.at(0).position - fighters.at(1).position), Pair(1e-9));
            const auto fitting = [&](Vec2 px) { return std::min(px.x / apart.x, px.y / apart.y); };
            allowed.push_back(std::clamp(fitting(size - file.rig.group.padding * 2), range.least, range.most) /
                              views[i].zoom);
            bare.push_back(fitting(size) / views[i].zoom);
        }
        RecordProperty(match, std::to_string(median(allowed)) + ", bare " + std::to_string(median(bare)));
        EXPECT_LE(median(allowed), 1.25) << match;
    }
}

TEST(ReadyRigs, TheSideScrollersKeepARunnerOnScreenWithRoomAhead) {
    SKIP_WITHOUT_DATA();
    for (const char* name : {"platformer", "runner"}) {
        for (const char* run : {"smw_run_1.csv", "smw_run_2.csv"}) {
            const playback::Motion motion = recorded(run);
            const std::vector<View> views = views_of(ready_rig(name), motion.frames);
            std::vector<double> leads;
            for (std::size_t i = 0; i < views.size(); ++i) {
                const Vec2 runner = motion.frames[i].targets[0].position;
                ASSERT_TRUE(views[i].visible_box().grown(-16).contains(runner)) << name << " on " << run;
                leads.push_back(views[i].centre.x - runner.x);
            }
            EXPECT_GT(median(leads), 16) << name << " on " << run;
        }
    }
}

TEST(ReadyRigs, ThePlatformerHoldsLevelThroughAJump) {
    const char* jump = "t,x,y,grounded\n0,0,0,1\n1,100,0,1\n1.3,140,-70,0\n1.6,180,0,1\n2,220,0,1\n";
    const std::vector<View> views = views_of(ready_rig("platformer"), frames_of(jump, 60));
    for (const View& view : views) EXPECT_EQ(view.centre.y, views[0].centre.y);
}

} // namespace
} // namespace leash::test
