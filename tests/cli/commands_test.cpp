#include "cli/program.hpp"
#include "support/data.hpp"

#include <format>

namespace leash::test {
namespace {

TEST_F(Program, HelpAndVersionSucceed) {
    EXPECT_EQ(output("leash --version"), "leash " LEASH_VERSION "\n");
    const std::string help = output("leash --help");
    for (const char* command : {"trace", "report", "tune", "check", "level"}) EXPECT_TRUE(has(help, command));
    EXPECT_TRUE(has(output("leash trace --help"), "--plot"));
}

TEST_F(Program, BadUsageIsStatusTwo) {
    expect_failure("leash", 2, "a command is required");
    expect_failure("leash trce", 2, "\"trce\" is not a command");
    expect_failure("leash trace rig.toml", 2, "MOTION");
    expect_failure("leash trace rig.toml walk.csv --fast", 2, "--fast");
    for (const std::string fps : {"0", "-5", "nan", "inf", "soon"})
        expect_failure("leash trace rig.toml walk.csv --fps " + fps, 2, "--fps");
    expect_failure("leash tune rig.toml walk.csv --keep-within 60", 2, "from 0 to 1");
}

TEST_F(Program, BadInputIsStatusOneAndNamesFileAndLine) {
    write("typo.toml", "view.size = [640, 480]\nfollow.slak = 3\n");
    expect_failure("leash check typo.toml", 1, "typo.toml:2: ");
    expect_failure("leash trace typo.toml walk.csv", 1, "follow.slack");
    expect_failure("leash trace rig.toml absent.csv", 1, "absent.csv: ");
    expect_failure("leash trace rig.toml .", 1, "directory");
    expect_failure("printf 't,x,y\\n0,0,0\\n1,?,0\\n' | leash report rig.toml -", 1, "<stdin>:3: x is \"?\"");
    expect_failure("printf 't,x,y,camera\\n0,0,0,boss\\n' | leash tune rig.toml -", 1, "<stdin>:2: ");
    write("level.toml", "view.size = [640, 480]\nbounds.level = 'absent.tmx'\n");
    expect_failure("leash check level.toml", 1, "absent.tmx");
}

TEST_F(Program, TracePrintsTheShortestNumbers) {
    write("m.csv", "t,x,y,zoom,angle_deg\n-0,-0,0.1,,\n0.3,0.3,0,2,90\n");
    EXPECT_EQ(output("leash trace rig.toml - < m.csv"), "t,x,y,zoom,angle_deg,left,top,right,bottom\n"
                                                        "0,0,0.1,1,0,-320,-239.9,320,240.1\n"
                                                        "0.3,0.3,0,2,90,-119.7,-160,120.3,160\n");
    write("m.csv", "t,x,y,angle_deg\n0,0,0,30\n1,0,0,-12.7\n");
    const std::string turned = output("leash trace rig.toml m.csv");
    EXPECT_TRUE(has(turned, "\n0,0,0,1,30,") && has(turned, "\n1,0,0,1,-12.7,")) << turned;
}

TEST_F(Program, TraceResamplesIntoAFile) {
    EXPECT_EQ(output("leash trace rig.toml walk.csv --fps 4 -o path.csv"), "");
    const auto rows = numbers(read("path.csv"));
    ASSERT_EQ(rows.size(), 9U);
    EXPECT_EQ(rows[1], (std::vector<double>{0.25, 25, 0, 1, 0, -295, -240, 345, 240}));
}

TEST_F(Program, SlackAndBoundsGivePhasersPath) {
    SKIP_WITHOUT_DATA();
    if (run("node -e 'require.resolve(\"phaser/package.json\")'").status != 0)
        GTEST_SKIP() << "node cannot find Phaser on NODE_PATH";
    write("rig.toml", "view.size = [256, 224]\nfollow.slack = [24, 40]\nbounds.rect = [0, 100, 4800, 500]\n");
    for (const char* name : {"smw_run_1.csv", "smw_run_2.csv"}) {
        const std::string motion = std::filesystem::absolute(data_folder() / "motion" / name);
        const auto ours = numbers(output(std::format("leash trace rig.toml '{}'", motion)));
        const auto theirs = numbers(
            output(std::format("node \"$SOURCE/bench/peers/phaser.cjs\" trace '{}' < '{}'",
                               R"({"size": [256, 224], "slack": [24, 40], "rect": [0, 100, 4800, 500]})", motion)));
        ASSERT_GT(ours.size(), 1000U);
        ASSERT_EQ(ours.size(), theirs.size());
        for (std::size_t i = 0; i < ours.size(); ++i)
            ASSERT_EQ(std::vector(ours[i].begin(), ours[i].begin() + 3), theirs[i]) << name;
    }
}

TEST_F(Program, LevelPrintsShapesAndNamesStayText) {
    write("map.tmx", R"(<map orientation="orthogonal" width="10" height="5" tilewidth="16" tileheight="16">
        <objectgroup name="rooms"><object id="1" name="=1+1" x="0" y="0" width="80" height="40.5"/>
        <object id="2" name="a, &quot;b&quot;" x="80" y="8"><point/></object></objectgroup></map>)");
    EXPECT_EQ(output("leash level map.tmx --layer rooms"),
              "name,kind,left,top,right,bottom\n'=1+1,rectangle,0,0,80,40.5\n\"a, \"\"b\"\"\",point,80,8,80,8\n");
    EXPECT_TRUE(has(output("leash level map.tmx"), ",map,0,0,160,80\n"));
    expect_failure("leash level map.tmx --layer roms", 1, "rooms");
}

TEST_F(Program, EveryReadyRigPassesCheckAndRunsOnTheDemo) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(LEASH_SOURCE_DIR "/rigs")) {
        if (entry.path().extension() != ".toml") continue;
        ++count;
        const std::string rig = entry.path();
        EXPECT_TRUE(has(output(std::format("leash check '{}'", rig)), ": ok"));
        EXPECT_GT(numbers(output(std::format("leash trace '{}' \"$SOURCE/rigs/demo.csv\"", rig))).size(), 500U);
    }
    EXPECT_GE(count, 9);
}

TEST_F(Program, ReportPrintsJsonAndThresholdsSetTheStatus) {
    const Outcome outcome = run("leash report rig.toml walk.csv --json --max-travel 149 --min-ahead 240");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, "rig.toml: --max-travel 149 is not met: it is 150\n");
    for (const char* part : {"{\n  \"frames\": 3,\n", "\"farthest_off\": null,\n", "\"travel\": 150,\n",
                             R"("least_ahead": {"value": 240, "t": 2},)", "\"failed\": [\"--max-travel\"]\n}\n"})
        EXPECT_TRUE(has(outcome.out, part)) << outcome.out;
    EXPECT_TRUE(has(output("leash report rig.toml walk.csv --max-travel 150"), "100.0 px/s at 1.00 s"));
    expect_failure("leash report rig.toml walk.csv --min-ahead 241", 1, "--min-ahead");
}

TEST_F(Program, TuneWritesARigThatKeepsItsPromise) {
    write("rig.toml", "view.size = [640, 480] # mine\n");
    const Outcome printed = run("leash tune rig.toml walk.csv --keep-within 0.1");
    EXPECT_TRUE(has(printed.err, "after"));
    EXPECT_TRUE(has(output("leash tune rig.toml walk.csv --keep-within 0.1 -o rig.toml"), "after"));
    EXPECT_EQ(read("rig.toml"), printed.out);
    EXPECT_TRUE(has(printed.out, "# mine"));
    EXPECT_NE(output("leash report rig.toml walk.csv --max-reach 0.1 --max-rms-acceleration 100"), "");

    write("apart.csv", "t,id,x,y\n0,a,0,0\n0,b,600,0\n");
    expect_failure("leash tune rig.toml apart.csv --keep-within 0.6 -o rig.toml", 1, "no rig");
    EXPECT_EQ(read("rig.toml"), printed.out);
}

} // namespace
} // namespace leash::test
