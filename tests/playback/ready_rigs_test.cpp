#include "playback/recordings.hpp"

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

TEST(ReadyRigs, ThePlatformerShowsTheGroundInAFallAndHardlyPassesTheLanding) {
    for (const char* fall :
         {"t,x,y\n0,0,0\n1,0,0\n3,0,1200\n6,0,1200\n", "t,x,y,grounded\n0,0,0,1\n1,0,0,0\n3,0,1200,1\n6,0,1200,1\n"}) {
        const std::vector<View> views = views_of(ready_rig("platformer"), frames_of(fall, 60));
        for (std::size_t i = 105; i <= 180; ++i)
            ASSERT_GE(views[i].visible_box().bottom - 10.0 * static_cast<double>(i - 60), 80 + 8) << i;
        for (const View& view : views) ASSERT_LE(view.centre.y - (1200 - 24), 32);
    }
}

TEST(ReadyRigs, ThePlatformerPeeksUpFromTheFloor) {
    Rig rig = ready_rig("platformer").rig;
    rig.bounds.rect = Box{0, 0, 3200, 540};
    Camera camera(rig);
    camera.set_lead({0, -80});
    for (int left = 120; left > 0; --left) camera.update(Entity{{900, 492}, {16, 16}, true}, 1.0 / 60);
    EXPECT_NEAR(camera.view().visible_box().bottom, 500, 0.01);
}

TEST(ReadyRigs, TheBrawlerEasesWhenAFighterJoinsOrAllComeBackElsewhere) {
    Camera camera(ready_rig("brawler").rig);
    const Entity first{.id = 1};
    const Entity second{.position = {800, 0}, .id = 2};
    camera.update(std::vector{first}, 0);
    View last = camera.view();
    for (const std::vector<Entity>& group : std::vector<std::vector<Entity>>{
             {first, second}, {}, {{.position = {3000, 0}, .id = 1}, {.position = {3100, 0}, .id = 2}}}) {
        for (int left = 180; left > 0; --left) {
            camera.update(group, 1.0 / 60);
            ASSERT_NEAR(camera.view().zoom / last.zoom, 1, 0.08);
            last = camera.view();
        }
        for (const Entity& fighter : group) EXPECT_TRUE(last.visible_box().contains(fighter.position));
    }
}

TEST(ReadyRigs, ThePlatformerHoldsLevelThroughAJump) {
    const char* jump = "t,x,y,grounded\n0,0,0,1\n1,100,0,1\n1.3,140,-70,0\n1.6,180,0,1\n2,220,0,1\n";
    const std::vector<View> views = views_of(ready_rig("platformer"), frames_of(jump, 60));
    for (const View& view : views) EXPECT_EQ(view.centre.y, views[0].centre.y);
}

} // namespace
} // namespace leash::test
