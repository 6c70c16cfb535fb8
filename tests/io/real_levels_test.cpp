#include "io/shapes.hpp"
#include "support/data.hpp"

#include <algorithm>

// Levels of real games and of the editors' own samples. The figures were worked out by a script that shares no code
// with leash.

namespace leash::test {
namespace {

class RealLevels : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_DATA(); }

    static io::Level load(const std::string& file, const io::LevelOptions& options = {}) {
        auto level = io::load_level(data_folder() / file, options);
        if (!level) throw std::runtime_error(level.error().text());
        return *level;
    }
};

struct Known {
    const char* name;
    const char* id;
    double x, y, width, height;
};

void expect_shape(const io::Shape& shape, const Known& known) {
    EXPECT_EQ(shape.name, known.name);
    if (known.id) {
        EXPECT_EQ(shape.id, known.id);
    }
    EXPECT_TRUE(is_rect(shape.box, known.x, known.y, known.width, known.height)) << known.name;
}

const io::Shape& first_of(const io::Level& level, io::ShapeKind kind) {
    return level.shapes.at(
        static_cast<std::size_t>(std::ranges::find(level.shapes, kind, &io::Shape::kind) - level.shapes.begin()));
}

TEST_F(RealLevels, TiledMapsHaveTheirSizesAndShapes) {
    const char* const six = "1 ellipse, 1 point, 1 polygon, 1 rectangle, 1 text, 1 tile";
    const struct {
        const char* file;
        Box map;
        const char* layer;
        const char* census;
        Known first;
        std::optional<Known> last{};
    } maps[]{
        // clang-format off
        {"megaman-maverick/MoonMan_16x14_v5.tmx", {0, 0, 19200, 4000}, "game_rooms", "17 rectangle",
         {"room1", "45", 32, 3424, 2816, 448}, Known{"boss_room", "425", 16544, 800, 512, 448}},
        {"megaman-maverick/ReactorMan_v3.tmx", {0, 0, 16000, 6400}, "game_rooms", "19 rectangle",
         {"room1", "3", 32, 5504, 2208, 448}, Known{"room14", "624", 11008, 2336, 512, 448}},
        {"silly-sam/cliff.tmx", {0, 0, 3200, 9600}, "objects", "11 ellipse, 11 point, 38 rectangle",
         {"sam", "4", 240.333, 98.031, 0, 0}},
        {"monster-tamer/main_1.json", {0, 0, 2560, 5568}, "Camera-Bounds", "3 tile",
         {"", "57", 512, 1920, 1536, 3648}, Known{"", "60", 512, 64, 1600, 1088}},
        {"phaser-zelda-like/dungeon_1.json", {0, 0, 1024, 768}, "rooms", "6 tile",
         {"", "216", 0, 16, 256, 224}, Known{"", "221", 768, 288, 256, 464}},
        {"quillys-adventure/map1.tmx", {0, 0, 1536, 416}, "collision", "13 polygon, 1 polyline, 2 rectangle",
         {"", "1", -0.25, 287.75, 690.371, 14.5}},
        {"sticker-knight/sandbox.tmx", {0, 0, 2528, 1440}, "game", "9 tile",
         {"hero", "58", 45, 819.5, 128, 160}, Known{"", "202", 1697.45, 678.318, 64, 64}},
        {"bevy_ecs_tiled/group_layers.tmx", {0, 0, 320, 320}, "Parent/Intermediate/Collisions",
         "3 ellipse, 1 polygon, 3 tile", {"", "3", 33, 226, 254, 61}},
        {"bevy_ecs_tiled/finite_diamond.tmx", {0, 0, 2320, 1100}, "Object Layer 1", "3 point, 2 rectangle, 4 tile",
         {"", "1", 1066.934, 493.628, 0, 0}},
        // Tiles -16 to 16 of 16 x 8 make a diamond of 512 x 256 around (10 x 16 / 2, 0).
        {"excalibur-tiled/isometric-infinite.tmj", {-176, -128, 336, 128}, "Objects", "1 point",
         {"", "24", 105.5, -4.5, 0, 0}},
        {"dottiled/map-with-many-layers.tmx", {0, 0, 160, 160}, "Root/Objects", six,
         {"Object 1", "1", 25.667, 28.667, 31.333, 31.333}},
        {"dottiled/map-with-many-layers.tmj", {0, 0, 160, 160}, "Root/Objects", six,
         {"Object 1", "1", 25.667, 28.667, 31.333, 31.333}},
        {"flame/layers_test.tmx", {0, 0, 320, 192}, "MyObjectLayer", "1 text", {"", "9", 64, 128, 200, 40}},
        // clang-format on
    };
    for (const auto& map : maps) {
        SCOPED_TRACE(map.file);
        const io::Level level = load(std::string("tiled/") + map.file, {.layer = map.layer});
        EXPECT_EQ(level.box, map.map);
        ASSERT_EQ(census(level), map.census);
        expect_shape(level.shapes.front(), map.first);
        if (map.last) expect_shape(level.shapes.back(), *map.last);
    }
    const io::Level bare = load("tiled/flame/map.tmx");
    EXPECT_EQ(bare.shapes.at(0).box, (Box{0, 0, 512, 2048}));
    EXPECT_TRUE(bare.layers.empty());
}

TEST_F(RealLevels, PolygonsAreMovedTurnedAndProjected) {
    const io::Level cave = load("tiled/quillys-adventure/map1.tmx", {.layer = "collision"});
    EXPECT_TRUE(are_points(first_of(cave, io::ShapeKind::polygon).points, {{736.75, 257},
                                                                           {820.75, 256.25},
                                                                           {807.75, 294},
                                                                           {775.75, 311.25},
                                                                           {741, 282.5},
                                                                           {750.5, 270.75},
                                                                           {736, 267.5}}));
    const io::Level turned = load("tiled/bevy_ecs_tiled/group_layers.tmx", {.layer = "Collisions"});
    EXPECT_TRUE(are_points(first_of(turned, io::ShapeKind::polygon).points, {{56.055, 102.91},
                                                                             {134.581, 166.24},
                                                                             {168.546, 218.108},
                                                                             {142.612, 235.091},
                                                                             {64.634, 172.598},
                                                                             {30.668, 120.729}}));
    const io::Level diamond = load("tiled/bevy_ecs_tiled/finite_diamond.tmx", {.layer = "Object Layer 1"});
    EXPECT_TRUE(are_points(first_of(diamond, io::ShapeKind::rectangle).points,
                           {{1349.561, 729.927}, {1078.636, 876.664}, {1115.086, 686.031}, {1386.011, 539.295}}));
    for (const std::string ending : {"tmx", "tmj"}) {
        const io::Level level = load("tiled/dottiled/map-with-many-layers." + ending, {.layer = "Objects"});
        const io::Shape& templated = first_of(level, io::ShapeKind::polygon);
        EXPECT_EQ(templated.name + templated.id, "Poly5");
        EXPECT_TRUE(are_points(templated.points, {{20.667, 114.667}, {124.667, 134.667}, {56.333, 147}}));
    }
}

TEST_F(RealLevels, PointsKeepTheirProperties) {
    const io::Level cliff = load("tiled/silly-sam/cliff.tmx", {.layer = "objects"});
    ASSERT_EQ(std::ranges::count(cliff.shapes, "cameraFocus", &io::Shape::name), 3);
    const io::Shape& focus = *std::ranges::find(cliff.shapes, "cameraFocus", &io::Shape::name);
    expect_shape(focus, {"cameraFocus", "53", 410.788, 500.637, 0, 0});
    EXPECT_HAS(properties_of(focus), "cameraDistance=425 ");
    EXPECT_HAS(properties_of(load("tiled/excalibur-tiled/isometric-infinite.tmj", {.layer = "Objects"}).shapes.at(0)),
               "zoom=5 ");
}

TEST_F(RealLevels, LdtkLevelsArePlacedByTheirLayout) {
    const struct {
        const char* file;
        const char* world;
        std::size_t count;
        Known first;
        Known last;
        Box all;
    } projects[]{
        // clang-format off
        {"WorldMap_GridVania_layout", "", 21, {"Entrance", nullptr, 0, 0, 512, 256},
         {"Shortcut_passage", nullptr, 512, 768, 768, 768}, Box::at({-1024, -256}, {4352, 2304})},
        {"Typical_2D_platformer_example", "", 4, {"Your_typical_2D_platformer", nullptr, 0, 0, 848, 336},
         {"World_Level_3", nullptr, 848, 0, 304, 320}, Box::at({0, -352}, {1152, 944})},
        {"AutoLayers_6_OptionalRules", "", 4, {"Green_hills", nullptr, 0, 0, 256, 256},
         {"Only_base_rules", nullptr, 768, 0, 256, 256}, {0, 0, 1024, 256}},
        {"SeparateLevelFiles", "", 3, {"World_Level_0", nullptr, 0, 0, 240, 240},
         {"World_Level_2", nullptr, 480, 0, 240, 240}, {0, 0, 720, 240}},
        {"multiWorldsTest", "Horizontal", 5, {"Horizontal_Level_0", nullptr, 0, 0, 256, 256},
         {"Horizontal_Level_4", nullptr, 1024, 0, 256, 256}, {0, 0, 1280, 256}},
        {"multiWorldsTest", "Vertical", 3, {"Vertical_Level_0", nullptr, 0, 0, 256, 256},
         {"Vertical_Level_2", nullptr, 0, 512, 256, 256}, {0, 0, 256, 768}},
        {"multiWorldsTest", "Free2D", 5, {"Free2D_Level_0", nullptr, 1024, 256, 256, 512},
         {"Free2D_Level_4", nullptr, 512, 256, 512, 512}, Box::at({512, 0}, {1280, 1024})},
        // clang-format on
    };
    for (const auto& project : projects) {
        const io::Level level = load(std::string("ldtk/") + project.file + ".ldtk", {.world = project.world});
        ASSERT_EQ(level.rooms()->all().size(), project.count) << project.file;
        expect_shape(level.shapes.front(), project.first);
        expect_shape(level.shapes.back(), project.last);
        EXPECT_EQ(level.box, project.all) << project.file;
    }
    EXPECT_EQ(census(load("ldtk/WorldMap_GridVania_layout.ldtk", {.depth = 0})), "17 level");
    EXPECT_EQ(census(load("ldtk/WorldMap_GridVania_layout.ldtk", {.depth = 1})), "4 level");
    EXPECT_EQ(census(load("ldtk/multiWorldsTest.ldtk")), "13 level");
    expect_shape(load("ldtk/SeparateLevelFiles/World_Level_1.ldtkl").shapes.at(0),
                 {"World_Level_1", nullptr, 0, 0, 240, 240});
}

} // namespace
} // namespace leash::test
