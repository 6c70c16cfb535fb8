#include "playback/frames.hpp"

#include <format>
#include <numbers>

namespace leash::test {
namespace {

std::string refusal(std::string_view csv) {
    const auto error = playback::parse_motion(csv, [](const playback::Frame&) { return std::optional<Error>(); }, "m");
    return error ? error->text() : "accepted";
}

std::string summary(std::string_view csv) {
    std::string text;
    for (const playback::Frame& frame : frames_of(csv)) {
        for (const Entity& target : frame.targets)
            text += std::format("{} #{} {} {}|", frame.time, target.id, target.position.x, target.position.y);
    }
    return text;
}

TEST(Motion, ReadsEveryColumn) {
    const auto frames = frames_of("camera,trauma,angle_deg,zoom,cut,weight,grounded,id,h,w,y,x,t\n"
                                  "boss,0.25,90,2,1,0.5,1,hero,4,3,2,0.3,-1\n"
                                  ",,,,,,,hero,,,6,5,0\n");
    ASSERT_EQ(frames.size(), 2U);
    const Entity& first = frames[0].targets.at(0);
    EXPECT_EQ(frames[0].time, -1);
    EXPECT_EQ(first.position, Vec2(0.3, 2));
    EXPECT_EQ(first.size, Vec2(3, 4));
    EXPECT_TRUE(first.grounded);
    EXPECT_EQ(first.weight, 0.5);
    EXPECT_TRUE(frames[0].commands.cut);
    EXPECT_EQ(frames[0].commands.zoom, 2);
    EXPECT_EQ(frames[0].commands.angle, std::numbers::pi / 2);
    EXPECT_EQ(frames[0].commands.trauma, 0.25);
    EXPECT_EQ(frames[0].commands.camera, "boss");

    const Entity& second = frames[1].targets.at(0);
    EXPECT_EQ(second.size, Vec2());
    EXPECT_FALSE(second.grounded);
    EXPECT_EQ(second.weight, 1);
    EXPECT_FALSE(frames[1].commands.any());
}

TEST(Motion, FilesFromSpreadsheetsReadLikeTheCleanOne) {
    for (const char* csv : {
             "t,x,y\n0,1.5,-2\n0.5,3,4\n",
             "\xEF\xBB\xBFt,x,y\r\n0,1.5,-2\r\n0.5,3,4",
             "\xEF\xBB\xBF\"t\",\"x\",\"y\"\r\"0\",\"1,5\",\"-2\"\r\"0,5\",\" 3 \",\"4\"\r",
             "t;x;y\n0;1,5;-2\n0,5;3;4\n;;\n",
             "t;x;y\n0;1.5;-2\n0.5;3;4\n",
             "\tt\tnote\tx\ty\n\t0\t\t1,5\t-2\n\t\t\t\t\n\t0,5\ta, b; c\t3\t4\n",
             " T , X ,Y,\n0, 1.5, -2,\n  \n5e-1, +3, 4.0,\n\n",
             "sep=;\nRun 3, \"final\n\nx;y\nt;x;y\n0;1,5;\u22122\n0,5;3;4\n",
             "t,x,y,\"a\nnote\"\n0,1.5,-2,\"two\r\n\"\"lines\"\"\"\n0.5,3,4,a 5\" nail\n",
         })
        EXPECT_EQ(summary(csv), "0 #1 1.5 -2|0.5 #1 3 4|") << csv;
    EXPECT_TRUE(frames_of("t,x,y,Angle Deg\n0,0,0,5").at(0).commands.angle);
    EXPECT_TRUE(frames_of("t,x,y,zoom\xC2\xA0\n0,0,0,\xC2\xA0 5").at(0).commands.zoom);
    EXPECT_TRUE(frames_of("t,x,y,cut\n0,0,0,TRUE").at(0).commands.cut);
    EXPECT_TRUE(frames_of("t,x,y,cut\n0,0,0,1.0").at(0).commands.cut);
    EXPECT_EQ(frames_of("t,x,y,camera\n0,0,0,'=boss").at(0).commands.camera, "=boss");
}

TEST(Motion, TheRestOfTheFileSettlesWhetherAMarkGroupsThousands) {
    EXPECT_EQ(summary("t\tx\ty\n0\t1,234\t0\n0,5\t1\t0\n"), "0 #1 1.234 0|0.5 #1 1 0|");
    EXPECT_EQ(summary("t;x;y\n0;1,234;0\n"), "0 #1 1.234 0|");
    EXPECT_EQ(summary("t;x;y\n0;1.234;0\n"), "0 #1 1.234 0|");
    for (const char* csv : {"t\tx\ty\n0\t1,234\t0\n", "t,x,y\n0,\"1,234\",0\n0.5,1,1\n", "t;x;y\n0.5;1,234;0\n",
                            "t;x;y\n0;1.234;0\n0,5;1;1\n"})
        EXPECT_NE(refusal(csv).find("m:2: \"1"), std::string::npos) << refusal(csv);
}

TEST(Motion, AnErrorNamesTheLineTheValueAndTheFix) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "m:1: the file is empty"},
        {"0,1,2\n", "m:1: found no header row"},
        {"Title\ntime,x,y\n0,1,2\n", "m:2: the header \"time,x,y\" has no column t"},
        {"t,x,y,X\n", "m:1: the header has two columns named x"},
        {"t,x,y\n", "m:1: there are no rows"},
        {"t,x,y\r\n\r\n0,abc,2\r\n", "m:3: x is \"abc\"; it must be a number from -1e12 to 1e12"},
        {"t,x,y\n0,1,12px\n", "m:2: y is \"12px\""},
        {"t,x,y\n0,nan,2\n", "m:2: x is \"nan\"; it must be a finite number"},
        {"t;x;y\n0;1.234,5;2\n", "m:2: x is \"1.234,5\""},
        {"t,x,y\n0,1\n", "m:2: y is empty"},
        {"t,x,y\n0,5,1,5,2\n", "m:2: \"5\" is in cell 4, and the header has only 3; if the row has decimal commas"},
        {"t,x,y\n1,0,0\n0.5,0,0\n", "m:3: t goes back from 1 to 0.5"},
        {"t,x,y\n0,0,0\n0,1,0\n", "m:3: the target is in two places at t = 0"},
        {"t,x,y,id\n0,0,0,a\n0,1,0,a\n", "m:3: \"a\" is in two places"},
        {"t,x,y,w\n0,0,0,-1\n", "m:2: w is \"-1\""},
        {"t,x,y,zoom\n0,0,0,0\n", "m:2: zoom is \"0\"; it must be a finite number from 1e-6 to 1000000"},
        {"t,x,y,trauma\n0,0,0,1.5\n", "m:2: trauma is \"1.5\""},
        {"t,x,y,cut\n0,0,0,2\n", "m:2: cut is \"2\"; it must be 1, 0 or empty"},
        {"t,x,y,n\n0,0,0,\"open\n1,0,0,\n", "m:2: a quote is not closed"},
        {"t,x,y,n\n0,0,0,\"hi\" there\n1,0,0,\"b\"\n", "m:2: a quote is not closed"},
        {"t,x,y,n\n0,0,0,\"a\nb\"\n1,z,0,\n", "m:4: x is \"z\""},
    };
    for (const auto& [csv, start] : cases) EXPECT_TRUE(refusal(csv).starts_with(start)) << refusal(csv);
}

TEST(Motion, IdsCountFromOneInAnyRowOrderAndAReturnIsNew) {
    EXPECT_EQ(summary("t,id,x,y\n0,0,1,0\n0,b,2,0\n1,b,3,0\n1,0,4,0\n2,b,5,0\n3,0,6,0\n3,b,7,0\n"),
              "0 #1 1 0|0 #2 2 0|1 #1 4 0|1 #2 3 0|2 #2 5 0|3 #2 7 0|3 #3 6 0|");
}

TEST(Motion, TheRowsOfAFrameShareTheirCommands) {
    const auto frames = frames_of("t,id,x,y,cut,zoom,trauma\n0,a,0,0,1,2,0.25\n0,b,0,0,,,0.5\n0,b,0,0,,3,\n");
    ASSERT_EQ(frames.size(), 1U);
    EXPECT_EQ(frames[0].targets.size(), 2U);
    EXPECT_TRUE(frames[0].commands.cut);
    EXPECT_EQ(frames[0].commands.zoom, 3);
    EXPECT_EQ(frames[0].commands.trauma, 0.75);
}

} // namespace
} // namespace leash::test
