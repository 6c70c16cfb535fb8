#include "io/rigs.hpp"
#include "support/random.hpp"

#include <numbers>

namespace leash::test {
namespace {

TEST(RigFile, EachKindOfValueLandsInItsMember) {
    const Rig rig = parsed(R"(
        view = { size = [320, 180.5], y_up = true }
        lens.angle_deg = 90
        lens.zoom_range = [0.5, 4]
        shake.seed = 4294967295
        [follow]
        slack = [1, 2, 3, 4]
        offset = 0
        max_lag = 7
        [smoothing]
        kind = "spring"
        half_life = [0.1, 0.3]
        [[attractors]]
        position = [5, 6]
        outer = 100
        zoom = 2
        [rail]
        points = [[0, 0], [8, 9]]
        [bounds]
        rooms = [[10, 20, 30, 40], { name = "cave", polygon = [[0, 0], [9, 0], [0, 9]] }])")
                        ->rig;
    EXPECT_EQ(rig.view.size, Vec2(320, 180.5));
    EXPECT_TRUE(rig.view.y_up);
    EXPECT_EQ(rig.lens.angle, std::numbers::pi / 2);
    EXPECT_EQ(rig.lens.zoom_range->most, 4);
    EXPECT_EQ(rig.shake.seed, 4294967295U);
    EXPECT_EQ(rig.follow.slack.up, 3);
    EXPECT_EQ(rig.follow.max_lag, Vec2(7, 7));
    EXPECT_EQ(rig.smoothing.kind, Smoothing::Kind::spring);
    EXPECT_EQ(rig.smoothing.half_life, Vec2(0.1, 0.3));
    EXPECT_EQ(rig.attractors.at(0).zoom, 2);
    EXPECT_EQ(rig.attractors[0].weight, 1);
    EXPECT_EQ(rig.rail.points.at(1), Vec2(8, 9));
    EXPECT_EQ(rig.bounds.rooms.all()[0].box, (Box{10, 20, 40, 60}));
    EXPECT_EQ(rig.bounds.rooms.all()[1].name, "cave");
    EXPECT_FALSE(rig.bounds.rooms.all()[1].contains({8, 8}));
}

TEST(RigFile, AFaultIsNamedWithItsLineAndWhatWouldBeRight) {
    const std::pair<const char*, const char*> cases[]{
        {"[follow]\nslak = 3", R"(3: unknown key "follow.slak"; did you mean "follow.slack"?)"},
        {"[folow]", "2: unknown key \"folow\"; did you mean \"follow."},
        {"follow = 3", "2: follow must be a table of keys such as follow.start, not 3"},
        {"\"lens.zoom\" = 3", "2: unknown key \"lens.zoom\"; write a dotted key without quotes"},
        {"zone = [0, 0, 1, 1]", "2: unknown key \"zone\" here; it belongs under [cameras.NAME]"},
        {"lens.zoom = \"2\"", "2: lens.zoom must be a number from 1e-6 to 1000000, not the text \"2\""},
        {"lens.zoom = nan", "2: lens.zoom must be a number from 1e-6 to 1000000, not nan"},
        {"lens.zoom = [2]", "2: lens.zoom must be a number"},
        {"lens.zoom.x = 2", "2: lens.zoom must be a number from 1e-6 to 1000000, not a table"},
        {"view.snap = 1", "2: view.snap must be true or false, not 1"},
        {"follow.slack = [1, 2, 3]", "2: follow.slack must be a number, [x, y] or [left, right, up, down]"},
        {"follow.offset = 5", "2: follow.offset must be [x, y]"},
        {"smoothing.kind = \"sprung\"", R"(2: smoothing.kind must be one of "exponential", "spring", "stepped")"},
        {"smoothing.kind = 1", "2: smoothing.kind must be one of"},
        {"smoothing.kind = \"stepped\"", "2: smoothing.kind \"stepped\" needs smoothing.tween"},
        {"[smoothing]\ntween = 0.1\nhalf_life = 0", "4: smoothing.half_life and smoothing.tween exclude each other"},
        {"[bounds]\nlevel = 'm.tmx'\nrect = [0, 0, 1, 1]", "4: bounds.rect and bounds.level exclude each other"},
        {"bounds.rect = [0, 0, -5, 5]", "2: bounds.rect must be [x, y, width, height] with a size above 0"},
        {"bounds.rooms = []", "2: bounds.rooms must be a list of"},
        {"bounds.rooms = [\n[0, 0, 1, 1],\n[0, 0, 1]]", "4: bounds.rooms must be a list of"},
        {"bounds.rooms = [{ name = 'a' }]", "2: each table of bounds.rooms must have a rect or a polygon"},
        {"bounds.polygon = [[0, 0], [9, 9], [9, 0], [0, 9]]", "2: bounds.polygon: "},
        {"bounds.layer = 'rooms'", "2: bounds.layer needs bounds.level"},
        {"bounds.level = 'gone.tmx'", "2: bounds.level: rigs/gone.tmx: no such file"},
        {"[bounds]\nlevel = 'm.tmx'\nlayer = 'room'",
         R"(4: bounds.layer: rigs/m.tmx: there is no object layer "room"; there are "rooms")"},
        {"[[attractors]]\nposition = [0, 0]", "2: each of the attractors must have a position and an outer"},
        {"[[attractors]]\nouter = 1\ninner = 2", "2: attractors.inner must be at most attractors.outer"},
        {"[[attractors]]\nwieght = 1", "3: unknown key \"attractors.wieght\"; did you mean \"attractors.weight\"?"},
        {"[cameras.main]", "2: a camera cannot be named \"main\""},
        {"[cameras]\nzone = [0, 0, 1, 1]", "3: each camera must be a table with a name"},
        {"[[cameras]]", "2: each camera must be a table with a name"},
        {"[cameras.a]\npriority = 1.5", "3: priority must be a whole number"},
        {"[cameras.a]\nblnd = 1", "3: unknown key \"blnd\"; did you mean \"blend\"?"},
        {"[cameras.a]\nzone = [0, 0, 1, 1]\nview.size = [1, 1]",
         "4: camera \"a\": view.size must be the same as main's"},
        {"[cameras.a]\nzone = [0, 0, 1, 1]\nview.y_up = true", "4: camera \"a\": view.y_up must be the same as main's"},
        {"\nlens.zoom = 1,5", "3: "},
        {"smoothing.kind = “spring”", "2: the character \"“\" is not ASCII"},
        {"[=]", "2: a table's header must be a name in brackets"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_HAS(error_of(parsed(sized + text)), std::string("rigs/r.toml:") + message);
    EXPECT_HAS(error_of(parsed("")), "rigs/r.toml:1: view.size must be set");
    EXPECT_HAS(error_of(parsed(std::string("\xFF\xFEv\0", 4))), "save it as UTF-8");
}

TEST(RigFile, NamedCamerasInheritInFileOrderAndTheirChoicesReplace) {
    const auto file = parsed(R"(
        [cameras.zed]
        zone = [1, 2, 3, 4]
        smoothing.tween = 0.01
        bounds.rect = [0, 0, 5, 5]
        follow.max_lag = []
        [cameras.map]
        view.size = [64, 64]
        priority = -3
        blend = 2
        margin = 9
        ease = "linear"
        [view]
        size = [640, 480]
        [follow]
        max_lag = 50
        [smoothing]
        kind = "spring"
        half_life = 0.2
        [bounds]
        level = "m.tmx"
        layer = "rooms"
        transition = 3)");
    const auto& [zed_name, zed, zed_options] = file->cameras.at(0);
    EXPECT_EQ(zed_name, "zed");
    EXPECT_EQ(zed_options.zone, (Box{1, 2, 4, 6}));
    EXPECT_TRUE(zed_options.priority == 1 && zed_options.blend == 0.5 && !zed_options.manual);
    EXPECT_TRUE(zed.smoothing.half_life == Vec2{} && zed.smoothing.kind == Smoothing::Kind::spring);
    EXPECT_TRUE(zed.bounds.rooms.empty() && zed.bounds.rect && zed.bounds.transition == 3 && !zed.follow.max_lag);

    const auto& [map_name, map, map_options] = file->cameras.at(1);
    EXPECT_TRUE(map_options.manual && map_options.priority == -3 && map_options.blend == 2 && map_options.margin == 9);
    EXPECT_EQ(map_options.ease, Ease::linear);
    EXPECT_EQ(map.follow.max_lag, Vec2(50, 50));
    EXPECT_TRUE(map.bounds.rooms.empty() && file->rig.bounds.rooms.all().size() == 2);
    EXPECT_EQ(file->files, (std::vector<std::filesystem::path>{"rigs/r.toml", "rigs/m.tmx"}));
}

TEST(RigFile, AMapWithoutALayerIsARectAndYUpMirrorsRooms) {
    EXPECT_EQ(parsed(sized + "bounds.level = 'm.tmx'")->rig.bounds.rect, (Box{0, 0, 320, 160}));
    const auto file = parsed(sized + "view.y_up = true\nbounds = { level = 'm.tmx', layer = 'rooms' }");
    EXPECT_EQ(file->rig.bounds.rooms.all()[0].box, (Box{0, 60, 200, 160}));
}

TEST(RigFile, EachLimitIsRefusedByName) {
    EXPECT_HAS(error_of(parsed(sized + std::string(16 << 20, ' '))), "16 MB");
    for (const std::string& deep : {"a = " + repeated("[", 65) + repeated("]", 65), "a = " + repeated("{a=", 100'000),
                                    repeated("a.", 100'000) + "a = 1", '[' + repeated("'a'.", 100'000) + "a]",
                                    "a = " + repeated("{a.a.a.a=", 20) + '1' + repeated("}", 20),
                                    '[' + repeated("a.", 40) + "a]\n" + repeated("a.", 40) + "a = 1"})
        EXPECT_HAS(error_of(parsed(sized + deep)), "64 levels");
    EXPECT_HAS(error_of(parsed(repeated("a.b = 1\n", 200'001))), "200,000 dots");

    const std::string noise = repeated("[.{é", 100);
    const std::string name = "'" + noise + "'";
    EXPECT_EQ(error_of(parsed(sized + "rail.points = [" + repeated("[0.5, 1.5],", 100) + "] # " + noise +
                              "\n[cameras." + name + ']')),
              "");
}

TEST(RigFile, DamagedTextGivesARigOrAnErrorWithALine) {
    const std::string good = sized + "# é\nlens = { zoom = 2.5 }\n[[attractors]]\nposition = [1, 2]\nouter = 3\n" +
                             "[cameras.\"é\"]\nsmoothing.kind = \"\"\"spring\"\"\"\nzone = [0, 0, 1e3, 0x10]\n";
    const std::string_view letters = "[]{}=.,\"'#\\\n\r \t-+_:0e\xC3\xA9";
    Random random(5);
    for (int trial = 0; trial < 5000; ++trial) {
        std::string text = good;
        const auto anywhere = [&](std::string_view in) {
            return static_cast<std::size_t>(random.whole(0, static_cast<int>(in.size()) - 1));
        };
        for (int slips = random.whole(1, 3); slips > 0; --slips) text[anywhere(text)] = letters[anywhere(letters)];
        if (random.chance(0.3)) text.resize(anywhere(text));
        const auto file = parsed(text);
        ASSERT_TRUE(file ? !validate(file->rig) : file.error().line > 0) << text;
    }
}

TEST(RigFile, OneCallAddsItsCamerasToASceneAndAnotherKeepsThemUpToDate) {
    Scene scene;
    const EntityId player = scene.add({.position = {50, 50}});
    io::CameraIds ids = *parsed(sized + "[cameras.boss]\nzone = [0, 0, 100, 100]\n[cameras.map]\nview.size = [9, 9]")
                             ->add_to(scene, player);
    scene.update(0);
    EXPECT_EQ(scene.live(), ids["boss"]);
    EXPECT_EQ(scene.view(ids["map"]).size, Vec2(9, 9));
    EXPECT_EQ(error_of(ids.find("bos")), R"(there is no camera "bos"; there are "main", "boss", "map")");

    const io::CameraIds old = ids;
    ASSERT_EQ(
        error_of(parsed("view.size = [800, 600]\n[cameras.new]\n[cameras.boss]\nzone = [0, 0, 100, 100]\nlens.zoom = 2")
                     ->apply_to(scene, ids)),
        "");
    scene.update(1);
    EXPECT_TRUE(ids.main == old.main && scene.live() == old["boss"] && scene.camera(ids["new"]) &&
                !scene.camera(old["map"]));
    EXPECT_EQ(scene.view().zoom, 2);
    EXPECT_EQ(scene.view().size, Vec2(800, 600));
}

TEST(RigFile, AReloadKeepsTheSizeThatTheGameGaveTheScene) {
    Scene scene;
    const auto file = parsed(sized + "cameras.a.zone = [0, 0, 1, 1]");
    io::CameraIds ids = *file->add_to(scene);
    scene.resize({1000, 500});
    ASSERT_EQ(error_of(file->apply_to(scene, ids)), "");
    EXPECT_EQ(scene.camera(ids["a"])->rig().view.size, Vec2(1000, 500));
}

TEST(RigFile, ACameraThatASceneRefusesLeavesTheSceneAsItWas) {
    Scene scene;
    scene.add_camera({.view = {.size = {10, 10}}});
    EXPECT_HAS(error_of(parsed(sized + "cameras.a.zone = [0, 0, 1, 1]")->add_to(scene)), "camera \"a\": ");
    EXPECT_EQ(scene.cameras().size(), 1);
}

} // namespace
} // namespace leash::test
