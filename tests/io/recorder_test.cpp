#include <leash/io/recorder.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <sstream>

namespace leash::test {
namespace {

const std::string columns = "t,id,x,y,w,h,grounded,weight,cut,zoom,angle_deg,trauma,camera\n";

TEST(Recorder, WritesARowForEachTargetAndEachCommandOnce) {
    std::ostringstream out;
    io::Recorder recorder(out);
    recorder.record({.position = {0.1, -2}, .size = {3, 4}, .grounded = true}, 5);
    recorder.cut();
    recorder.set_zoom(2);
    recorder.set_angle(std::numbers::pi / 6);
    recorder.add_trauma(0.25);
    recorder.add_trauma(0.5);
    recorder.activate("boss");
    recorder.record(Entity{}, 0);
    const Entity group[]{{.id = 1}, {.weight = 0.5}};
    recorder.record(group, 0.25);
    EXPECT_EQ(out.str(),
              columns + "0,p0,0.1,-2,3,4,1,1,,,,,\n0.25,1,0,0,0,0,0,1,1,2,30,0.75,boss\n0.25,p1,0,0,0,0,0,0.5,,,,,\n");
}

TEST(Recorder, BadNumbersAreReportedAndNeverWritten) {
    std::ostringstream out;
    io::Recorder recorder(out);
    EXPECT_EQ(recorder.record(Entity{}, -1), Status::bad_time);
    EXPECT_EQ(recorder.record({.position = {std::nan(""), 0}}, 1), Status::bad_target);
    EXPECT_EQ(recorder.set_zoom(0), Status::bad_zoom);
    EXPECT_EQ(recorder.set_angle(HUGE_VAL), Status::bad_value);
    EXPECT_EQ(recorder.add_trauma(std::nan("")), Status::bad_value);
    EXPECT_EQ(recorder.record(Entity{}, 1), Status::ok);
    EXPECT_EQ(out.str(), columns + "1,p0,0,0,0,0,0,1,,,,,\n");
}

TEST(CsvCell, TextStaysText) {
    EXPECT_EQ(io::csv_cell("a,\"b\"\n"), "\"a,\"\"b\"\"\n\"");
    EXPECT_EQ(io::csv_cell("=1+1"), "'=1+1");
    for (const char* text : {"", "plain", "'tis", "@a", "-1", "'=a", "''+a"})
        EXPECT_EQ(io::csv_cell_text(io::csv_cell(text)), text);
}

} // namespace
} // namespace leash::test
