#include "io/shapes.hpp"

namespace leash::test {
namespace {

std::string world(const std::string& layout, const std::string& more = "") {
    return R"({"worldLayout": ")" + layout + R"(", )" + more + R"("levels": [
        {"identifier": "A", "iid": "a", "worldX": -1, "worldY": -1, "pxWid": 100, "pxHei": 50, "worldDepth": 0},
        {"identifier": "B", "uid": 7, "worldX": 300, "worldY": 400, "pxWid": 20, "pxHei": 30, "worldDepth": 2,
         "layerInstances": null, "externalRelPath": "p/B.ldtkl"}]})";
}

io::Result<io::Level> ldtk(const std::string& text, const io::LevelOptions& options = {}) {
    return io::parse_level(text, "p.ldtk", options);
}

TEST(Ldtk, FreeLayoutsStoreTheirPlacesAndLinearOnesLieEndToEnd) {
    for (const char* layout : {"Free", "GridVania"}) EXPECT_EQ(ldtk(world(layout))->box, (Box{-1, -1, 320, 430}));
    EXPECT_TRUE(is_rect(ldtk(world("LinearHorizontal"))->shapes.at(1).box, 100, 0, 20, 30));
    EXPECT_TRUE(is_rect(ldtk(world("LinearVertical"))->shapes.at(1).box, 0, 50, 20, 30));
    EXPECT_HAS(error_of(ldtk(world("Round"))), "p.ldtk:1: \"worldLayout\" must be");
}

TEST(Ldtk, RoomsHaveTheLevelsNamesAndIds) {
    const Rooms rooms = *ldtk(world("Free"))->rooms();
    EXPECT_EQ(rooms.all()[0].name + rooms.all()[0].id + rooms.all()[1].name + rooms.all()[1].id, "AaB7");
}

TEST(Ldtk, ADepthLeavesOutTheOthersWithoutMovingIt) {
    const auto level = ldtk(world("LinearHorizontal"), {.depth = 2});
    EXPECT_EQ(census(*level), "1 level");
    EXPECT_TRUE(is_rect(level->box, 100, 0, 20, 30));
    EXPECT_EQ(error_of(ldtk(world("Free"), {.depth = 1})),
              "p.ldtk: there is no level at depth 1; there are some at [0, 2]");
    EXPECT_EQ(error_of(ldtk(R"({"levels": []})")), "p.ldtk: there are no levels");
}

TEST(Ldtk, RoomsComeFromOneWorld) {
    const std::string project = R"({"levels": [], "worlds": [)" + world("Free", R"("identifier": "Land", )") + ',' +
                                world("LinearVertical", R"("identifier": "Sea", )") + "]}";
    EXPECT_EQ(census(*ldtk(project)), "4 level");
    EXPECT_HAS(error_of(ldtk(project)->rooms()), R"(choose one world of "Land", "Sea")");
    EXPECT_EQ(ldtk(project, {.world = "Sea"})->rooms()->all()[1].box, (Box{0, 50, 20, 80}));
    EXPECT_EQ(ldtk(project, {.layer = "Sea"})->rooms()->all()[1].box, (Box{0, 50, 20, 80}));
    EXPECT_HAS(error_of(ldtk(project, {.world = "Sky"})), R"(there is no world "Sky"; there are "Land", "Sea")");
    EXPECT_HAS(error_of(ldtk(project, {.layer = "Sky"})), R"(the worlds are "Land", "Sea")");
}

TEST(Ldtk, EntitiesArePlacedByLevelLayerAndPivotFromExternalFiles) {
    const auto read = files_in_memory({{"p/B.ldtkl", R"({"pxWid": 20, "pxHei": 30, "layerInstances": [
        {"__identifier": "Marks", "__type": "Entities", "__gridSize": 8, "__pxTotalOffsetX": 1, "__pxTotalOffsetY": 2,
         "entityInstances": [{"__identifier": "Rail", "iid": "e", "px": [10, 20], "__pivot": [0.5, 1], "width": 4, "height": 6,
          "fieldInstances": [{"__identifier": "name", "__type": "String", "__value": "track"},
                             {"__identifier": "none", "__type": "Int", "__value": null},
                             {"__identifier": "pair", "__type": "Array<Float>", "__value": [1, 2.5]},
                             {"__identifier": "to", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 0}]}]}]}]})"}});
    const io::Shape entity = ldtk(world("Free"), {.layer = "Marks", .read = read})->shapes.at(0);
    EXPECT_EQ(entity.name + entity.type + entity.id, "trackRaile");
    EXPECT_TRUE(is_rect(entity.box, 300 + 1 + 10 - 2, 400 + 2 + 20 - 6, 4, 6));
    EXPECT_TRUE(are_points(entity.path, {{301 + 12, 402 + 4}}));
    EXPECT_EQ(properties_of(entity), "name=track pair=[1, 2.5] to= ");
    EXPECT_HAS(error_of(ldtk(world("Free"), {.layer = "Mark", .read = read})),
               R"(no entity layer "Mark"; there are "Marks")");
    EXPECT_EQ(error_of(ldtk(world("Free"), {.layer = "Marks", .read = files_in_memory({})})),
              "p.ldtk:4: level \"p/B.ldtkl\": no such file");
}

TEST(Ldtk, YUpNegatesY) {
    EXPECT_EQ(ldtk(world("Free"), {.y_up = true})->shapes.at(1).box, (Box{300, -430, 320, -400}));
}

TEST(Ldtk, ALevelWithoutASizeIsNamedByItsLine) {
    EXPECT_EQ(error_of(ldtk("{\"levels\": [\n{\"worldX\": 0, \"worldY\": 0, \"pxWid\": 5}]}")),
              "p.ldtk:2: \"pxHei\" is missing");
    EXPECT_HAS(error_of(ldtk(R"({"pxWid": 0, "pxHei": 5})")), "above 0");
    EXPECT_HAS(error_of(ldtk(R"({"pxWid": 5, "pxHei": 5, "worldX": null})")), "\"worldX\" must be a number");
    EXPECT_HAS(error_of(ldtk(R"({"levels": 3})")), "\"levels\" must be a list");
}

} // namespace
} // namespace leash::test
