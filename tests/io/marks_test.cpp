#include "io/rigs.hpp"

namespace leash::test {
namespace {

std::string object(const std::string& attributes, const std::map<std::string, std::string>& properties = {},
                   const std::string& inside = "") {
    std::string text = "\n<object " + attributes + "><properties>";
    for (const auto& [name, value] : properties)
        text.append("<property name='" + name).append("' value='" + value + "'/>");
    return text + "</properties>" + inside + "</object>";
}

io::Result<io::RigFile> marked(const std::string& objects, const std::string& more = "") {
    return parsed(sized + "marks = { level = 'm.tmx', layer = 'c' }\n" + more,
                  "<map width='9' height='9' tilewidth='9' tileheight='9'><objectgroup name='c'>" + objects +
                      "</objectgroup></map>");
}

const std::string zone = "class='zone' name='boss' x='1' y='2' width='3' height='4' ";

TEST(Marks, AZoneIsACameraWithItsPropertiesAsKeys) {
    const auto file = marked(
        object(zone,
               {{"priority", "5"}, {"lens.zoom", "2"}, {"smoothing.kind", "spring"}, {"follow.offset", "[0, -6]"}}) +
            object("class='door'"),
        "follow.slack = 8");
    ASSERT_EQ(file->cameras.size(), 1);
    const auto& [name, rig, options] = file->cameras[0];
    EXPECT_TRUE(name == "boss" && options.priority == 5 && !options.manual);
    EXPECT_EQ(options.zone, (Box{1, 2, 4, 6}));
    EXPECT_TRUE(rig.lens.zoom == 2 && rig.smoothing.kind == Smoothing::Kind::spring && rig.follow.slack.up == 8);
    EXPECT_EQ(rig.follow.offset, Vec2(0, -6));
}

TEST(Marks, APolygonZoneNamesOnlyItsOwnKeysAndMayRampAndConfine) {
    const auto file = marked(object(zone, {{"lens.zoom", "1"}, {"ramp", "[8, 4]"}, {"confine", "true"}},
                                    "<polygon points='0,0 90,0 0,90'/>"),
                             "[[blends]]\nfrom = 'boss'\nto = 'main'\nblend = 2\nease = 'in'");
    const CameraOptions& options = file->cameras.at(0).options;
    EXPECT_TRUE(options.outline.contains({10, 10}) && !options.outline.contains({80, 80}));
    EXPECT_TRUE(options.confine && options.ramp == Sides(8, 4) && options.changes == Keys{"lens.zoom"});
    const io::PairBlend& blend = file->blends.at(0);
    EXPECT_TRUE(blend.from == "boss" && blend.to == "main" && blend.blend == 2 && blend.ease == Ease::in);
}

TEST(Marks, ZonesTakeTheSettingsOfTheCameraWithTheirName) {
    const auto file = marked(object(zone + "id='1'", {{"blend", "3"}}) + object(zone + "id='2'"),
                             "[cameras.boss]\nlens.zoom = 4\npriority = 7");
    ASSERT_EQ(file->cameras.size(), 2);
    EXPECT_EQ(file->cameras[1].name, "boss_2");
    for (const io::NamedCamera& camera : file->cameras) {
        EXPECT_TRUE(camera.rig.lens.zoom == 4 && camera.options.priority == 7 && !camera.options.manual);
        EXPECT_EQ(camera.options.blend, camera.name == "boss" ? 3 : 0.5);
    }
}

TEST(Marks, AttractorsAndRailsBelongToMainUnlessTheyNameACamera) {
    const auto file = marked(
        object("class='rail' x='5'", {{"camera", "boss"}, {"half_life", "1"}}, "<polyline points='0,0 10,20'/>") +
        object("type='Attractor' width='40' height='40'", {{"weight", "0.5"}}, "<ellipse/>") + object(zone));
    const Attractor& attractor = file->rig.attractors.at(0);
    EXPECT_TRUE(attractor.position == Vec2(20, 20) && attractor.outer == 20 && attractor.weight == 0.5);
    EXPECT_TRUE(file->rig.rail.points.empty());
    const Rig& boss = file->cameras.at(0).rig;
    EXPECT_EQ(boss.rail.points, (std::vector<Vec2>{{5, 0}, {15, 20}}));
    EXPECT_TRUE(boss.rail.half_life == 1 && boss.attractors.size() == 1);
}

TEST(Marks, LdtkEntitiesUseUnderscoresAndPointFields) {
    const auto file =
        parsed(sized + "bounds.level = 'm.tmx'\nmarks.layer = 'C'", R"({"levels": [{"worldX": 100, "worldY": 0,
        "pxWid": 900, "pxHei": 900, "layerInstances": [{"__identifier": "C", "__type": "Entities", "__gridSize": 10, "entityInstances": [
         {"__identifier": "CameraZone", "px": [0, 0], "width": 5, "height": 5, "fieldInstances": [
           {"__identifier": "Lens_zoom", "__value": 2}, {"__identifier": "ease", "__value": "Linear"}, {"__identifier": "blend", "__value": null}]},
         {"__identifier": "Rail", "px": [0, 0], "width": 10, "height": 10, "fieldInstances": [
           {"__identifier": "path", "__type": "Array<Point>", "__value": [{"cx": 3, "cy": 0}]}]}]}]}]})");
    EXPECT_EQ(file->rig.rail.points, (std::vector<Vec2>{{105, 5}, {135, 5}}));
    const io::NamedCamera& camera = file->cameras.at(0);
    EXPECT_TRUE(camera.rig.lens.zoom == 2 && camera.options.ease == Ease::linear && camera.options.zone->left == 100);
}

TEST(Marks, AFaultIsNamedWithItsLineInTheLevel) {
    const std::string rail = object("class='rail'", {}, "<polyline points='0,0 1,1'/>");
    const std::pair<std::string, const char*> cases[]{
        {object(zone, {{"zoom", "2"}}), R"(m.tmx:2: unknown key "zoom"; did you mean "lens.zoom"?)"},
        {object(zone, {{"follow.slack", "[1, -2]"}}), "m.tmx:2: follow.slack must be"},
        {object(zone, {{"view.size", "[1, 2]"}}), "m.tmx:2: camera \"boss\": view.size must be the same"},
        {object(zone, {}, "<polygon points='0,0 9,9 9,0 0,9'/>"), R"(m.tmx:2: the zone "boss": the polygon crosses)"},
        {object("class='attractor'"), "m.tmx:2: an attractor with no size needs"},
        {object("class='rail'"), "m.tmx:2: a rail must be a polyline"},
        {object("class='rail'", {{"camera", "x"}}), "m.tmx:2: there is no camera \"x\""},
        {rail + rail, "m.tmx:3: camera \"main\" has a rail already"},
        {object("class='zome'"), "r.toml:2: no shape of marks.layer has the class"},
    };
    for (const auto& [objects, message] : cases) EXPECT_HAS(error_of(marked(objects)), message);
    EXPECT_HAS(error_of(parsed(sized + "marks.layer = 'c'")), "r.toml:2: marks need");
}

} // namespace
} // namespace leash::test
