#include "playback/frames.hpp"

namespace leash::test {
namespace {

std::vector<View> played(const std::string& rig, std::string_view csv) {
    return views_of(*io::parse_rig("view.size = [800, 600]\n" + rig), frames_of(csv));
}

void expect_xs(const std::vector<View>& views, const std::vector<double>& xs) {
    ASSERT_EQ(views.size(), xs.size());
    for (std::size_t i = 0; i < xs.size(); ++i) EXPECT_NEAR(views[i].centre.x, xs[i], 1e-9) << "frame " << i;
}

const std::string directed = "cameras.a = {follow.offset = [100, 0], blend = 0}\n"
                             "cameras.b = {follow.offset = [200, 0], blend = 0}\n"
                             "cameras.z = {follow.offset = [300, 0], blend = 0, zone = [1000, -50, 100, 100]}\n";

TEST(Player, ACommandShowsInItsOwnFrameAndEasesFromThere) {
    const char* csv = "t,x,y,zoom\n0,0,0,\n1,0,0,4\n2,0,0,\n";
    EXPECT_EQ(played("", csv).at(1).zoom, 4);
    const std::vector<View> eased = played("lens.half_life = 1", csv);
    EXPECT_EQ(eased.at(1).zoom, 1);
    EXPECT_NEAR(eased.at(2).zoom, 2, 1e-9);
}

TEST(Player, ACutLandsAtRest) {
    const char* csv = "t,x,y,w,cut\n0,0,0,0,1\n1,100,0\n2,5000,0,20,1\n3,5000,0,20\n";
    const std::vector<View> views = played("smoothing = {kind = 'spring', half_life = 1}\nlook_ahead.time = 1", csv);
    expect_xs({views.begin() + 2, views.end()}, {5010, 5010});
}

TEST(Player, NamedCamerasGoLiveUntilAnotherIsNamedOrAuto) {
    expect_xs(played(directed, "t,x,y,camera\n0,0,0,\n1,0,0,a\n2,0,0,\n3,0,0,b\n4,0,0,b\n5,0,0,auto\n"
                               "6,1050,0,\n7,1050,0,main\n8,1050,0,auto\n"),
              {0, 100, 100, 200, 200, 0, 1350, 1050, 1350});
}

TEST(Player, AnUnknownCameraListsTheNames) {
    for (const std::string& cameras : {directed, std::string()}) {
        playback::Player player(*io::parse_rig("view.size = [8, 6]\n" + cameras));
        const auto frames = frames_of("t,x,y,camera\n0,0,0,main\n1,0,0,auto\n2,0,0,bos\n");
        EXPECT_FALSE(player.play(frames[0]));
        EXPECT_FALSE(player.play(frames[1]));
        const Error error = player.play(frames[2]).value_or(Error{});
        EXPECT_EQ(error.line, 4U);
        for (const char* word : {"bos", "main", "auto", cameras.empty() ? "main" : "\"z\""})
            EXPECT_NE(error.message.find(word), std::string::npos) << error.message;
    }
}

TEST(Player, AnIdleNamedCameraChangesNothing) {
    const std::string rig = "smoothing.half_life = 0.3\ngroup.zoom_range = [0.2, 2]\nlook_ahead.time = 0.2\n";
    const char* csv =
        "t,id,x,y,cut,angle_deg,trauma\n0,a,0,0\n0.2,a,30,5,,20\n0.2,b,900,0\n0.4,b,800,9,,,1\n0.4,a,50,0\n"
        "0.6,b,700,0\n0.8,c,0,0\n1,c,4000,0,1\n1.2,c,4100,0\n";
    const std::vector<View> alone = played(rig, csv);
    const std::vector<View> in_scene = played(rig + "cameras.idle.lens.half_life = 1", csv);
    for (std::size_t i = 0; i < alone.size(); ++i) {
        EXPECT_NEAR(in_scene.at(i).centre.x, alone[i].centre.x, 1e-9) << i;
        EXPECT_NEAR(in_scene.at(i).zoom, alone[i].zoom, 1e-12) << i;
        EXPECT_NEAR(in_scene.at(i).angle, alone[i].angle, 1e-12) << i;
    }
}

TEST(Player, ACopyGoesOnFromTheSameMoment) {
    const auto frames = frames_of("t,x,y,camera\n0,0,0,a\n1,50,0,\n2,90,0,b\n");
    playback::Player player(*io::parse_rig("view.size = [8, 6]\nsmoothing.half_life = 1\n" + directed));
    ASSERT_FALSE(player.play(frames[0]) || player.play(frames[1]));
    playback::Player copy = player;
    ASSERT_FALSE(player.play(frames[2]));
    EXPECT_NE(copy.view().centre, player.view().centre);
    ASSERT_FALSE(copy.play(frames[2]));
    EXPECT_EQ(copy.view().centre, player.view().centre);
}

} // namespace
} // namespace leash::test
