#include "cli/program.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace leash::test {
namespace {

class Check : public Program {
protected:
    void SetUp() override {
        Program::SetUp();
        write("rooms.toml", R"(view.size = [480, 270]
            bounds.rooms = [{name = "</text> & \"x\"\n", rect = [0, 0, 480, 540]}, [480, -200, 900, 470]])");
    }
};

TEST_F(Check, NotesPassStrictAndFindingsDoNot) {
    const std::string notes = output("leash check rooms.toml --strict");
    EXPECT_TRUE(notes.starts_with("rooms.toml: ok, 2 rooms\nnote: the door between")) << notes;
    const std::string findings = output("leash check --size 640x270 --size 700,270 rooms.toml");
    EXPECT_TRUE(findings.starts_with("rooms.toml: 2 findings, 2 rooms\nfinding: room ")) << findings;
    expect_failure("leash check rooms.toml --size 640x270 --strict", 1, "--strict is not met: 1 finding");
    for (const std::string size : {"640", "0x9", "ax9", "nanx9"})
        expect_failure("leash check rooms.toml --size " + size, 2, "--size");
}

TEST_F(Check, NamesStayTextInJsonAndSvg) {
    const auto json = nlohmann::json::parse(output("leash check rooms.toml --size 640x270 --json --plot map.svg"));
    const auto& finding = json.at("findings").at(0);
    EXPECT_TRUE(finding.at("kind") == "small_room" && finding.at("px") == 80 &&
                finding.at("place").at("bottom") == 540);
    EXPECT_TRUE(has(finding.at("shape").get<std::string>(), "</text> &"));
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(read("map.svg").c_str()));
    EXPECT_TRUE(svg.select_node("//text[contains(., 'finding: room \"</text> &')]"));
    expect_failure("leash check rooms.toml --plot rooms.toml", 1, "both an input and the output");
}

TEST_F(Program, LevelTakesClassesAndOneLevel) {
    write("a.ldtk",
          R"({"levels": [{"identifier": "b", "worldX": 50, "worldY": 9, "pxWid": 99, "pxHei": 99, "layerInstances": [
        {"__identifier": "c", "__type": "Entities", "entityInstances": [{"__identifier": "View", "px": [1, 2], "width": 3, "height": 4},
        {"__identifier": "Door", "px": [0, 0]}]}]}]})");
    EXPECT_EQ(output("leash level --class View a.ldtk --layer c --only b"),
              "name,kind,left,top,right,bottom\nView,entity,1,2,4,6\n");
}

TEST_F(Program, ReportCountsJumpsButNotCutsOrSpeed) {
    write("moves.csv", "t,x,y,cut,zoom\n0,0,0,,\n1,0,0,,\n1.01,900,0,,\n2,900,0,,\n3,0,0,1,\n4,0,0,,2\n5,0,0,,\n");
    const auto json = nlohmann::json::parse(output("leash report rig.toml moves.csv --json"));
    EXPECT_TRUE(json.at("jumps") == 1 && json.at("largest_jump").at("t") == 4);
    EXPECT_NEAR(json.at("largest_jump").at("value").get<double>(), 400, 1e-6);
    expect_failure("leash report rig.toml moves.csv --max-jumps 0", 1, "--max-jumps 0 is not met");
}

TEST_F(Program, ReportMeasuresTheTimeOutsideTheLevel) {
    write("low.toml", "view.size = [640, 480]\nbounds.rect = [-900, 0, 2000, 360]\n");
    const auto json = nlohmann::json::parse(output("leash report low.toml walk.csv --json"));
    EXPECT_EQ(json.at("outside"), 2);
    EXPECT_NEAR(json.at("most_outside").at("value").get<double>(), 0.25, 1e-9);
    EXPECT_TRUE(has(output("leash report rig.toml walk.csv --max-outside 0"), "outside the level"));
}

TEST_F(Program, AMotionFileInUtf16NamesTheEncoding) {
    write("wide.csv", std::string("\xFF\xFEt\0,\0x\0,\0y\0\n\0", 14));
    expect_failure("leash trace rig.toml wide.csv", 1, "UTF-16");
}

TEST_F(Program, TuneRefusesEndlessMotionAndSaysWhenItFindsNothingBetter) {
    write("long.csv", "t,x,y\n0,0,0\n1e9,9,9\n");
    expect_failure("leash tune rig.toml long.csv --fps 60", 1, "2,000,000 rows, which is the limit");
    EXPECT_TRUE(has(output("leash tune rig.toml walk.csv -o same.toml"), "found nothing better"));
    EXPECT_EQ(read("same.toml"), read("rig.toml"));
}

} // namespace
} // namespace leash::test
