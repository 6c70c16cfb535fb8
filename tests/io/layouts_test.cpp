#include "io/rigs.hpp"
#include "support/random.hpp"

#include <leash/io/level.hpp>

// The ways in which real games lay out their camera in a level.

namespace leash::test {
namespace {

std::string rect(const Box& box, const std::string& attributes = "", const std::string& properties = "") {
    std::ostringstream text;
    text << "\n<object x='" << box.left << "' y='" << box.top << "' width='" << box.size().x << "' height='"
         << box.size().y << "' " << attributes << "><properties>" << properties << "</properties></object>";
    return text.str();
}

std::string property(const std::string& name, const std::string& value, const std::string& type = "string") {
    return "<property name='" + name + "' value='" + value + "' type='" + type + "'/>";
}

io::Result<io::RigFile> in_level(const std::string& level, const std::string& keys) {
    return io::parse_rig("view.size = [320, 180]\n" + keys, "rig.toml", files_in_memory({{"level", level}}));
}

io::Result<io::RigFile> in_rooms(const std::string& objects, const std::string& keys = "",
                                 const std::string& before = "") {
    return in_level("<map width='9' height='9' tilewidth='9' tileheight='9'>" + before + "<objectgroup name='c'>" +
                        objects + "</objectgroup></map>",
                    "bounds.level = 'level'\nbounds.layer = 'c'\n" + keys);
}

/// Two levels. The second has these entities, in the layer "c".
std::string project_with(const std::string& entities, const std::string& definitions = "") {
    return R"({"defs": {"entities": [)" + definitions + R"(]}, "levels": [
        {"identifier": "first", "worldX": 0, "worldY": 0, "pxWid": 900, "pxHei": 400, "layerInstances": []},
        {"identifier": "second", "worldX": 900, "worldY": 100, "pxWid": 800, "pxHei": 400, "layerInstances": [
        {"__identifier": "c", "__type": "Entities", "__gridSize": 16, "entityInstances": [)" +
           entities + "]}]}]}";
}

TEST(Layout, CameraRectsAreToldFromDoorsByTheirClassOrElseTheirSize) {
    const std::string objects = rect({0, 0, 320, 180}, "class='view'") + rect({320, 0, 400, 180}, "class='shaft'") +
                                rect({9, 9, 25, 41}, "class='door'") + rect({50, 9, 66, 25}, "class='view'");
    const auto guessed = in_rooms(objects);
    EXPECT_EQ(guessed->rig.bounds.rooms.all().size(), 2);
    EXPECT_HAS(guessed->findings.at(0).text(), "\"door\", \"shaft\", \"view\"");
    const auto named = in_rooms(objects, "bounds.class = ['view', 'shaft']");
    EXPECT_TRUE(named->rig.bounds.rooms.all().size() == 3 && named->findings.empty());
    EXPECT_HAS(error_of(in_rooms(objects, "bounds.class = 'veiw'")), "rig.toml:4: bounds.class");
    EXPECT_EQ(in_rooms(rect({0, 0, 9, 9}) + rect({9, 0, 400, 400}))->rig.bounds.rooms.all().size(), 2);
}

TEST(Layout, PartsOfARoomThatDisagreeAreAFinding) {
    const auto with_zooms = [](const std::string& first, const std::string& second) {
        return in_rooms(rect({0, 0, 400, 200}, "", property("room", "L") + property("lens.zoom", first)) +
                        rect({400, 0, 800, 200}, "", property("room", "L") + property("lens.zoom", second)));
    };
    EXPECT_TRUE(with_zooms("2", "2")->findings.empty());
    const auto file = with_zooms("2", "1.5");
    EXPECT_EQ(file->cameras.at(0).rig.lens.zoom, 2);
    EXPECT_HAS(file->findings.at(0).text(), "\"1.5\" is ignored");
}

TEST(Layout, OneLevelStandsAtTheOriginWithItsMarks) {
    const std::string project = project_with(R"({"__identifier": "Zone", "px": [16, 32], "width": 64, "height": 48})");
    const auto file = in_level(project, "bounds = {level = 'level', only = 'second'}\nmarks.layer = 'c'");
    EXPECT_EQ(file->rig.bounds.rooms.all().front().box, (Box{0, 0, 800, 400}));
    EXPECT_EQ(file->cameras.at(0).options.zone, (Box{16, 32, 80, 80}));
    EXPECT_HAS(error_of(in_level(project, "bounds = {level = 'level', only = 'third'}")),
               "there are \"first\", \"second\"");
}

TEST(Layout, RectanglesOfOneRoomAreJoinedAndItsHolesFilled) {
    Random random(4);
    for (int round = 0; round < 200; ++round) {
        // Cells of a grid of 6 x 6, inside a border that stays empty.
        std::array<std::array<bool, 8>, 8> drawn{};
        std::string objects;
        for (int x = 1, y = 1, left = random.whole(2, 40); left > 0; --left) {
            drawn.at(x).at(y) = true;
            objects += rect(Box::at(Vec2{x, y} * 10, {10, 10}), "", property("room", "hall"));
            int& axis = random.chance(0.5) ? x : y;
            axis = std::clamp(axis + random.whole(0, 1) * 2 - 1, 1, 6);
        }
        std::array<std::array<bool, 8>, 8> outside{};
        const auto flood = [&](auto& again, int x, int y) -> void {
            if (x < 0 || y < 0 || x > 7 || y > 7 || drawn.at(x).at(y) || std::exchange(outside.at(x).at(y), true))
                return;
            for (const auto& [right, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                again(again, x + right, y + down);
        };
        flood(flood, 0, 0);
        const auto file = in_rooms(objects);
        ASSERT_EQ(file->rig.bounds.rooms.all().size(), 1);
        const Room& room = file->rig.bounds.rooms.all()[0];
        EXPECT_EQ(room.name, "hall");
        for (int cell = 0; cell < 64; ++cell)
            ASSERT_EQ(room.contains(Vec2{cell / 8, cell % 8} * 10 + Vec2{5, 5}), !outside.at(cell / 8).at(cell % 8))
                << round;
    }
    const std::string same = property("room", "hall");
    EXPECT_EQ(in_rooms(rect({0, 0, 9, 9}, "", same) + rect({9, 9, 20, 20}, "", same))->rig.bounds.rooms.all().size(),
              2);
}

TEST(Layout, ARoomsSettingsApplyWhileTheTargetIsInIt) {
    const auto file =
        in_rooms(rect({0, 0, 640, 360}, "name='hall'", property("music", "calm") + property("priority", "high")) +
                 rect({640, 0, 1280, 360}, "name='hall' id='7'", property("lens.zoom", "2")));
    EXPECT_TRUE(file->findings.empty());
    Scene scene;
    const EntityId player = scene.add({});
    ASSERT_TRUE(file->add_to(scene, player));
    for (const auto& [x, zoom] : {std::pair{630, 1}, {650, 2}, {630, 1}}) {
        scene.move(player, {x, 100});
        for (int left = 3; left > 0; --left) scene.update(1);
        EXPECT_EQ(scene.view().zoom, zoom) << x;
    }
}

TEST(Layout, TheGamesOwnPropertiesAreIgnoredButASlipIsNot) {
    const auto on_zone = [](const std::string& name) {
        return in_rooms(rect({0, 0, 640, 360}) + rect({9, 9, 99, 99}, "class='zone' name='boss'", property(name, "2")),
                        "marks.layer = 'c'");
    };
    for (const char* own :
         {"music", "damage", "speed", "size", "level", "camp", "base", "time", "target", "enemy.kind", "color"})
        EXPECT_EQ(error_of(on_zone(own)), "") << own;
    for (const char* slip :
         {"lens.zom", "zoom", "CameraZoom", "lens_zooom", "priorty", "blned", "follow.speed", "lens.angle"}) {
        EXPECT_HAS(error_of(on_zone(slip)), "level:3: unknown key");
        EXPECT_HAS(error_of(on_zone(slip)), "\"boss\"");
    }
    const auto on_room = in_rooms(rect({0, 0, 640, 360}, "name='hall'", property("lens.zom", "2")));
    EXPECT_HAS(on_room->findings.at(0).text(),
               "\"hall\" of level from (0, 0) to (640, 360): its property \"lens.zom\"");
}

TEST(Layout, APointOrAReferenceIsAValue) {
    const std::string marks = "marks = {level = 'level', layer = 'c'}\n";
    const auto looked_at = [&](const std::string& level, const std::string& more = "") {
        return in_level(level, marks + more)->cameras.at(0).rig.follow.look_at;
    };
    const auto zone = [](const std::string& field) {
        return project_with(R"({"__identifier": "Statue", "iid": "s", "px": [100, 20], "width": 10, "height": 20},
            {"__identifier": "Zone", "px": [0, 0], "width": 64, "height": 48, "fieldInstances": [
            {"__identifier": "follow_look_at", )" +
                            field + "}]}");
    };
    const std::string point = zone(R"("__type": "Point", "__value": {"cx": 2, "cy": 1})");
    EXPECT_EQ(looked_at(point), Vec2(940, 124));
    EXPECT_EQ(looked_at(point, "view.y_up = true"), Vec2(940, -124));
    EXPECT_EQ(looked_at(zone(R"("__type": "EntityRef", "__value": {"entityIid": "s"})")), Vec2(1005, 130));

    const auto tiled = [](const char* id) {
        return "<map width='9' height='9' tilewidth='9' tileheight='9'><objectgroup name='c'>" +
               rect({0, 0, 99, 99}, "class='zone'", property("follow.look_at", id, "object")) +
               "</objectgroup><objectgroup name='props' offsetx='100'>" + rect({10, 20, 30, 60}, "id='5'") +
               "</objectgroup></map>";
    };
    EXPECT_EQ(looked_at(tiled("5")), Vec2(120, 40));
    EXPECT_EQ(looked_at(tiled("0")), std::nullopt);
    EXPECT_HAS(error_of(in_level(tiled("6"), marks)), "refers to an object that is not in the level");
}

TEST(Layout, ATileObjectHasTheClassAndPropertiesOfItsTile) {
    const std::string tileset =
        "<tileset firstgid='1' tilewidth='9' tileheight='9'><tile id='1' type='zone'><properties>" +
        property("lens.zoom", "2") + property("blend", "3") + "</properties></tile></tileset>";
    const auto file = in_rooms(rect({0, 0, 640, 360}) + rect({0, 100, 50, 200}, "gid='2'", property("blend", "4")),
                               "marks.layer = 'c'", tileset);
    EXPECT_TRUE(file->cameras.at(0).rig.lens.zoom == 2 && file->cameras.at(0).options.blend == 4);
}

TEST(Layout, AnOldLdtkEntityHasTheSizeOfItsDefinition) {
    const auto level = io::parse_level(
        project_with(R"({"__identifier": "Area", "px": [50, 80]})",
                     R"({"identifier": "Area", "width": 40, "height": 30, "pivotX": 0.5, "pivotY": 1})"),
        "level", {.layer = "c"});
    EXPECT_EQ(level->shapes.at(0).box, (Box{930, 150, 970, 180}));
}

} // namespace
} // namespace leash::test
