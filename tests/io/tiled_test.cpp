#include "io/shapes.hpp"

namespace leash::test {
namespace {

/// A map of 10 x 5 tiles. The body begins on line 2.
std::string tmx(const std::string& body, const std::string& header = R"(tilewidth="32" tileheight="16")") {
    return "<map " + header + R"( width="10" height="5">)" + '\n' + body + "\n</map>";
}
std::string layer(const std::string& objects) { return R"(<objectgroup name="rooms">)" + objects + "</objectgroup>"; }

io::Result<io::Level> tiled(const std::string& text, std::map<std::string, std::string> others = {}) {
    return io::parse_level(text, "maps/m.tmx", {.layer = "rooms", .read = files_in_memory(std::move(others))});
}
io::Shape only_shape(const std::string& object) { return tiled(tmx(layer(object)))->shapes.at(0); }
Box map_box(const std::string& header, const std::string& body = "") { return io::parse_level(tmx(body, header))->box; }

const std::string json_map = R"({"type": "map", "width": 10, "height": 5, "tilewidth": 32, "tileheight": 16,
 "layers": [{"type": "tilelayer", "data": [1, 2]}, {"type": "group", "name": "g", "offsetx": 100.5, "layers": [
  {"type": "objectgroup", "name": "rooms", "offsety": -10, "objects": [
   {"id": 1, "name": "Höhle", "x": 1, "y": 2, "ellipse": false, "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 0, "y": 6}],
    "properties": [{"name": "lens", "type": "class", "value": {"zoom": 1.5}}, {"name": "on", "type": "bool", "value": true},
                   {"name": "l", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "int", "value": 2}]}]}]}]}]})";
const std::string xml_map = tmx(R"(<layer><data><tile gid="1"/></data></layer><group name="g" offsetx="100.5">
 <objectgroup name="rooms" offsety="-10"><object id="1" name="H&#246;hle" x="1" y="2"><polygon points="0,0 8,0  0,6 "/><properties>
  <property name="lens" type="class"><properties><property name="zoom" value="1.5"/></properties></property>
  <property name="on">true</property><property name="l" type="list"><item value="1"/><item value="2"/></property>
 </properties></object></objectgroup></group>)");

TEST(Tiled, XmlAndJsonGiveOneShapeWithTheOffsetsOfItsGroups) {
    for (const std::string& text : {xml_map, json_map, "\xEF\xBB\xBF\r\n" + xml_map, "\xEF\xBB\xBF" + json_map}) {
        const io::Shape shape = tiled(text)->shapes.at(0);
        EXPECT_TRUE(are_points(shape.points, {{101.5, -8}, {109.5, -8}, {101.5, -2}}));
        EXPECT_EQ(shape.name + shape.id, "Höhle1");
        EXPECT_EQ(properties_of(shape), "lens.zoom=1.5 on=true l=[1, 2] ");
    }
}

TEST(Tiled, EveryCutOffFileIsRefusedWithItsNameAndALine) {
    for (const std::string& text : {xml_map, json_map}) {
        for (std::size_t size = 0; size < text.size(); ++size) {
            const auto level = tiled(text.substr(0, size));
            ASSERT_FALSE(level) << size;
            EXPECT_EQ(level.error().file, "maps/m.tmx");
            EXPECT_GT(level.error().line, 0);
            EXPECT_HAS(level.error().message, size == 0 ? "empty" : "cut off");
        }
    }
}

TEST(Tiled, WithoutALayerTheShapeIsTheMap) {
    const auto level = io::parse_level(xml_map);
    EXPECT_EQ(census(*level), "1 map");
    EXPECT_EQ(level->shapes[0].box, (Box{0, 0, 320, 80}));
}

TEST(Tiled, EachOrientationHasItsOwnExtent) {
    const std::string tile = R"(tilewidth="32" tileheight="16" orientation=)";
    EXPECT_EQ(map_box(tile + R"("isometric")"), (Box{0, 0, 15 * 16, 15 * 8}));
    EXPECT_EQ(map_box(tile + R"("oblique" skewx="-4")"), (Box{-20, 0, 320, 80}));
    EXPECT_EQ(map_box(tile + R"("staggered" staggeraxis="y")"), (Box{0, 0, 320 + 16, 5 * 8 + 8}));
    EXPECT_EQ(map_box(tile + R"("staggered" staggeraxis="x" hexsidelength="6")"), (Box{0, 0, 10 * 16 + 16, 80 + 8}));
    EXPECT_EQ(map_box(tile + R"("hexagonal" staggeraxis="y" hexsidelength="6")"), (Box{0, 0, 320 + 16, 5 * 11 + 5}));
    EXPECT_EQ(map_box(tile + R"("hexagonal" staggeraxis="x" hexsidelength="6")"), (Box{0, 0, 10 * 19 + 13, 80 + 8}));
}

TEST(Tiled, AnInfiniteMapIsTheBoxAroundWhatIsPainted) {
    const std::string header = R"(tilewidth="2" tileheight="1" infinite="1")";
    EXPECT_EQ(map_box(header, R"(<layer><data><chunk x="-16" y="0" width="2" height="2">0,0,0,7</chunk></data></layer>
        <group><layer><data><chunk x="16" y="32" width="2" height="2">0,7,0,0</chunk></data></layer></group>)"),
              (Box{-30, 1, 36, 33}));
    EXPECT_EQ(map_box(header), (Box{0, 0, 20, 5}));
}

TEST(Tiled, ObjectsOfAHexagonalMapAreWhereTheyAreStored) {
    const auto level = tiled(tmx(layer(R"(<object x="5" y="6" width="7" height="8"/>)"),
                                 R"(orientation="hexagonal" tilewidth="32" tileheight="16" hexsidelength="6")"));
    EXPECT_TRUE(is_rect(level->shapes.at(0).box, 5, 6, 7, 8));
}

TEST(Tiled, AQuarterTurnLeavesARectangleAndAnyOtherMakesAnOutline) {
    const io::Shape on_end = only_shape(R"(<object x="100" y="100" width="40" height="10" rotation="-270"/>)");
    EXPECT_EQ(on_end.box, (Box{90, 100, 100, 140}));
    EXPECT_TRUE(on_end.points.empty());
    EXPECT_TRUE(are_points(only_shape(R"(<object width="2" height="2" rotation="30"/>)").points,
                           {{0, 0}, {1.732, 1}, {0.732, 2.732}, {-1, 1.732}}));
}

TEST(Tiled, RoundShapesAreRoomsWithRoundCorners) {
    const auto level = tiled(tmx(layer(R"(<object width="200" height="100"><ellipse/></object>
        <object width="200" height="100"><capsule/></object><object width="20" height="20" rotation="45"><ellipse/></object>)")));
    const Rooms rooms = *level->rooms();
    EXPECT_EQ(rooms.all()[0].box, (Box{0, 0, 200, 100}));
    EXPECT_TRUE(rooms.all()[0].contains({100, 1}));
    EXPECT_FALSE(rooms.all()[0].contains({50, 1}));
    EXPECT_TRUE(rooms.all()[1].contains({50, 1}));
    EXPECT_FALSE(rooms.all()[1].contains({10, 10}));
    EXPECT_TRUE(is_rect(level->shapes[2].box, -10, std::sqrt(200) - 10, 20, 20));
}

TEST(Tiled, TileObjectsHangFromTheirTilesetsAlignment) {
    const std::string tilesets =
        R"(<tileset firstgid="1" source="gone.tsx"/><tileset firstgid="10" objectalignment="center"/>
        <tileset firstgid="20" source="../t.tsj"/><tileset firstgid="30"><tile id="1"><image width="7" height="9"/></tile></tileset>)";
    const std::string size = R"( x="100" y="100" width="40" height="20"/>)";
    const auto level = tiled(
        tmx(tilesets + layer(R"(<object gid="9")" + size + R"(<object gid="2147483658")" + size +
                             R"(<object gid="20")" + size + R"(<object gid="31"/>)")),
        {{"t.tsj",
          R"({"objectalignment": "topright", "tilewidth": 10, "tileheight": 10, "tileoffset": {"x": 1, "y": 1}})"}});
    EXPECT_TRUE(is_rect(level->shapes.at(0).box, 100, 80, 40, 20));
    EXPECT_TRUE(is_rect(level->shapes.at(1).box, 80, 90, 40, 20));
    EXPECT_TRUE(is_rect(level->shapes.at(2).box, 60 + 4, 100 + 2, 40, 20));
    EXPECT_TRUE(is_rect(level->shapes.at(3).box, 0, -9, 7, 9));

    const auto standing =
        tiled(tmx(layer(R"(<object gid="1")" + size), R"(orientation="isometric" tilewidth="32" tileheight="16")"));
    EXPECT_TRUE(is_rect(standing->shapes.at(0).box, 80 - 20, 100 - 20, 40, 20));
}

TEST(Tiled, AnObjectOverridesItsTemplateWhichMayHaveOneOfItsOwn) {
    const auto level = tiled(
        tmx(layer(R"(<object id="4" template="t\a.tx" x="1" y="2" width="5" height="6"><properties>
            <property name="p" value="own"/></properties></object><object template="t/a.tx" name="other" rotation="0"/>)")),
        {{"maps/t/a.tx", R"(<template><object template="../b.tj" name="hall"/></template>)"},
         {"maps/b.tj", R"({"object": {"id": 9, "name": "b", "class": "zone", "width": 30, "height": 40, "rotation": 90,
                           "properties": [{"name": "p", "value": 1}, {"name": "q", "value": 2}]}})"}});
    const io::Shape& first = level->shapes.at(0);
    EXPECT_EQ(first.name + first.id + first.type, "hall4zone");
    EXPECT_TRUE(is_rect(first.box, -5, 2, 6, 5));
    EXPECT_EQ(properties_of(first), "q=2 p=own ");
    EXPECT_EQ(level->shapes.at(1).name, "other");
    EXPECT_TRUE(is_rect(level->shapes.at(1).box, 0, 0, 30, 40));
    EXPECT_EQ(level->files.size(), 3);
}

TEST(Tiled, ATemplateThatIsMissingBrokenOrCircularIsNamed) {
    const std::string map = tmx(layer(R"(<object template="a.tx"/>)"));
    EXPECT_EQ(error_of(tiled(map)), "maps/m.tmx:2: template \"a.tx\": no such file");
    EXPECT_HAS(error_of(tiled(map, {{"maps/a.tx", "<template><obj"}})), "maps/a.tx:1: the XML is cut off");
    EXPECT_HAS(error_of(tiled(map, {{"maps/a.tx", "<tileset/>"}})), "not a Tiled template");
    EXPECT_HAS(error_of(tiled(map, {{"maps/a.tx", R"(<template><object template="b.tx"/></template>)"},
                                    {"maps/b.tx", R"(<template><object template="./a.tx"/></template>)"}})),
               "maps/b.tx:1: template \"./a.tx\" refers to itself");
}

TEST(Tiled, ALayerIsFoundByItsNameOrPathAndAWrongOneListsTheOthers) {
    const std::string map =
        tmx(R"(<group name="a">)" + layer("<object/>") + R"(</group><group name="b">)" + layer("") + "</group>");
    EXPECT_EQ(census(*io::parse_level(map, "m", {.layer = "a/rooms"})), "1 rectangle");
    EXPECT_HAS(error_of(tiled(map)), R"(several layers are named "rooms"; choose one of "a/rooms", "b/rooms")");
    EXPECT_EQ(error_of(io::parse_level(map, "m", {.layer = "ooms"})),
              R"(m: there is no object layer "ooms"; there are "a/rooms", "b/rooms")");
}

TEST(Tiled, OnlyShapesWithAnInsideAreRooms) {
    const std::string others =
        R"(<object><point/></object><object width="9" height="9"><text>0</text></object><object x="3"/>
                                  <object><polyline points="0,0 5,5 9,0"/></object>)";
    EXPECT_HAS(error_of(tiled(tmx(layer(others)))->rooms()), "no shape has an inside");
    const Rooms rooms =
        *tiled(tmx(layer(others + R"(<object id="7" name="cave" x="10"><polygon points="0,0 9,0 0,9"/></object>)")))
             ->rooms();
    ASSERT_EQ(rooms.all().size(), 1);
    EXPECT_EQ(rooms.all()[0].name + rooms.all()[0].id, "cave7");
    EXPECT_TRUE(rooms.find({11, 1}));
    EXPECT_FALSE(rooms.find({18, 8}));
}

TEST(Tiled, ARoomThatCannotBeUsedIsNamedWithItsLine) {
    EXPECT_HAS(
        error_of(
            tiled(tmx(layer("\n<object id='3' name='bow'><polygon points='0,0 9,9 9,0 0,9'/></object>")))->rooms()),
        R"(maps/m.tmx:3: the polygon "bow" (id "3") cannot be a room: )");
    EXPECT_HAS(error_of(tiled(tmx(layer("<object width='5'/>")))->rooms()), "no area");
    EXPECT_HAS(error_of(tiled(tmx(layer("<object><polygon points=''/></object>")))->rooms()), "no area");
}

TEST(Tiled, WithYUpTheMapsBottomEdgeIsAtZero) {
    const auto level = io::parse_level(xml_map, "m", {.layer = "rooms", .y_up = true});
    EXPECT_EQ(level->box, (Box{0, 0, 320, 80}));
    EXPECT_TRUE(is_rect(level->shapes.at(0).box, 101.5, 82, 8, 6));
    EXPECT_TRUE(are_points(level->shapes[0].points, {{101.5, 88}, {109.5, 88}, {101.5, 82}}));
}

TEST(Tiled, AShapeThatYUpCarriesPastTheLimitIsRefused) {
    const std::string map = tmx(layer("<object y='-1e12' width='9' height='9'/>"));
    EXPECT_EQ(error_of(tiled(map)), "");
    EXPECT_HAS(error_of(io::parse_level(map, "m", {.layer = "rooms", .y_up = true})), "past 1e12");
}

TEST(Tiled, XmlThatIsNotUtf8IsRefusedUnlessItSaysThatItIsLatin1) {
    const std::string map = tmx(layer("<object name='H\xF6hle'/>"));
    EXPECT_EQ(error_of(tiled(map)), "maps/m.tmx:2: the text is not UTF-8; save the file as UTF-8");
    EXPECT_EQ(tiled("<?xml version='1.0' encoding='ISO-8859-1'?>" + map)->shapes.at(0).name, "Höhle");
}

TEST(Tiled, AWrongValueOrFileIsNamed) {
    for (const std::string number : {"1,5", "nan", "inf", "1e13", "", "3px"})
        EXPECT_EQ(error_of(tiled(tmx(layer("<object x='" + number + "'/>")))),
                  "maps/m.tmx:2: \"x\" must be a number from -1e12 to 1e12, not \"" + number + '"');
    EXPECT_HAS(error_of(tiled(tmx(layer("<object x='1e12' width='1' height='1'/>")))), "past 1e12");
    EXPECT_HAS(error_of(tiled(tmx(layer("<object><polygon points='1 2'/></object>")))), "a point must be x,y");
    EXPECT_HAS(error_of(tiled(tmx("", "tilewidth='8'"))), "\"tileheight\" is missing");
    EXPECT_HAS(error_of(tiled(tmx("", "tilewidth='8' tileheight='0'"))), "above 0");
    EXPECT_HAS(error_of(tiled("{\n\"layers\": [1,\n]}")), "maps/m.tmx:3: the JSON is broken");
    for (const char* other : {"<tileset/>", "{}", "[1]", "x,y"})
        EXPECT_HAS(error_of(tiled(other)), "this is not a Tiled");
    EXPECT_HAS(error_of(tiled(std::string("\xFF\xFE<\0", 4))), "UTF-16");
}

TEST(Tiled, EachLimitIsRefusedByName) {
    const auto nested = [](std::size_t groups) {
        return tmx(repeated("<group>", groups) + layer("") + repeated("</group>", groups));
    };
    EXPECT_EQ(error_of(tiled(nested(62))), "");
    EXPECT_HAS(error_of(tiled(nested(63))), "64 levels");
    EXPECT_HAS(error_of(tiled(nested(100'000))), "64 levels");
    EXPECT_HAS(error_of(tiled("{\"data\":" + repeated("[", 100'000))), "64 levels");
    EXPECT_HAS(error_of(tiled(tmx(layer("<object><polygon points='" + repeated("1,1 ", 1'000'001) + "'/></object>")))),
               "1,000,000 points");

    const auto endless = [](const std::filesystem::path&) {
        return std::string("<template><object template='x/a.tx'/></template>");
    };
    EXPECT_HAS(
        error_of(io::parse_level(tmx(layer("<object template='a.tx'/>")), "m", {.layer = "rooms", .read = endless})),
        "64 levels");
    const std::string long_name = "<template><object name='" + std::string(1 << 20, 'n') + "'/></template>";
    EXPECT_HAS(
        error_of(tiled(tmx(layer(repeated("<object template='a.tx' name='n'/>", 300))), {{"maps/a.tx", long_name}})),
        "256 MB");
}

TEST(Tiled, WhatAGamesReaderThrowsComesBackAsAnError) {
    const auto failing = [](const std::filesystem::path&) -> io::Result<std::string> {
        throw std::runtime_error("no archive");
    };
    EXPECT_EQ(error_of(io::load_level("m.tmx", {.read = failing})), "m.tmx: no archive");
}

} // namespace
} // namespace leash::test
