#include "cli/program.hpp"

namespace leash::test {
namespace {

TEST_F(Program, AFailedRunLeavesBothOutputsAsTheyWere) {
    write("late.csv", "t,x,y\n0,0,0\n100,9,9\n101,9,9\n102,x,0\n");
    write("path.csv", "old path");
    write("plot.svg", "old plot");
    const auto before = files();
    expect_failure("leash trace rig.toml late.csv --fps 60 -o path.csv --plot plot.svg", 1, "late.csv:5: ");
    expect_failure("leash trace rig.toml walk.csv -o path.csv --plot absent/plot.svg", 1, "absent/plot.svg: ");
    expect_failure("leash trace rig.toml walk.csv -o absent/path.csv --plot plot.svg", 1, "absent/path.csv: ");
    // A limit on the size of files fails a write as a full disk does.
    expect_failure("ulimit -f 2; leash trace rig.toml walk.csv --fps 600 -o path.csv --plot plot.svg", 1, "path.csv: ");
    expect_failure("ulimit -f 2; leash trace rig.toml walk.csv -o path.csv --plot plot.svg", 1, "plot.svg: ");
    EXPECT_EQ(read("path.csv"), "old path");
    EXPECT_EQ(read("plot.svg"), "old plot");
    EXPECT_EQ(files(), before);
}

TEST_F(Program, AnInputIsNeverWrittenOver) {
    const std::string walk = read("walk.csv");
    std::filesystem::create_symlink("walk.csv", path("link.csv"));
    for (const std::string arguments :
         {"trace rig.toml walk.csv -o ./walk.csv", "trace rig.toml walk.csv --plot link.csv",
          "trace rig.toml walk.csv -o rig.toml", "trace rig.toml - -o walk.csv < walk.csv",
          "trace rig.toml walk.csv >> walk.csv", "tune rig.toml walk.csv -o walk.csv"})
        expect_failure("leash " + arguments, 1, "both an input and the output");
    expect_failure("leash trace rig.toml walk.csv -o same --plot ./same", 1, "both the path and the plot");
    EXPECT_EQ(read("walk.csv"), walk);
}

TEST_F(Program, AFullDiskIsAnError) {
    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "there is no /dev/full";
    for (const std::string arguments :
         {"trace rig.toml walk.csv", "report rig.toml walk.csv", "check rig.toml", "--help"})
        expect_failure("leash " + arguments + " > /dev/full", 1, "<stdout>: cannot be written: No space");
}

TEST_F(Program, AClosedPipeEndsAnEndlessRunQuietly) {
    write("long.csv", "t,x,y\n0,0,0\n1e9,0,0\n");
    const Outcome outcome = run("(leash trace rig.toml long.csv --fps 60 --plot p.svg; echo $? >&2) | head -n 1");
    EXPECT_EQ(outcome.err, "1\n");
    EXPECT_EQ(files(), (std::set<std::string>{"long.csv", "rig.toml", "walk.csv"}));
}

TEST_F(Program, AnInterruptedRunLeavesNoDraft) {
    write("long.csv", "t,x,y\n0,0,0\n1e5,0,0\n");
    const Outcome outcome = run("leash trace rig.toml long.csv --fps 240 -o path.csv & "
                                "until [ $(ls -A | wc -l) -gt 3 ]; do sleep 0.01; done; kill $!; wait $!");
    EXPECT_EQ(outcome.status, 128 + SIGTERM);
    EXPECT_EQ(files(), (std::set<std::string>{"long.csv", "rig.toml", "walk.csv"}));
}

} // namespace
} // namespace leash::test
