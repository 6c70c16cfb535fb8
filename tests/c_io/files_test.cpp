#include "c/handles.hpp"
#include "io/folder.hpp"

#include <leash/io/rig_file.hpp>
#include <leash/leash_io.h>

#include <cstring>

namespace leash::test {
namespace {

const std::string rooms_rig = LEASH_SOURCE_DIR "/examples/rooms/rig.toml";

const char* const small_map = R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16"
    backgroundcolor="#102030">
  <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" columns="2"><image source="rock.png"/></tileset>
  <layer name="ground" width="2" height="1"><data encoding="csv">0,2147483652</data></layer>
  <objectgroup name="rooms">
    <object id="1" name="hall" class="room" x="0" y="0" width="100" height="480"/>
    <object id="2" name="cave" class="room" x="100" y="0"><polygon points="0,0 900,0 900,900"/>
      <properties><property name="music" value="drip"/></properties></object>
    <object id="3" class="door" x="90" y="0" width="20" height="20"/>
  </objectgroup>
</map>)";

class CFiles : public InFolder {
protected:
    [[nodiscard]] std::string path(const char* name) const { return (folder / name).string(); }
};

Owned<leash_rig_file> parsed(std::string_view text, const leash_reader* reader = nullptr) {
    leash_rig_file* file = nullptr;
    EXPECT_OK(leash_rig_file_parse(text.data(), text.size(), "rigs/player.toml", reader, &file));
    return {file, leash_rig_file_destroy};
}

double first_number(const leash_rig* rig, const char* key) {
    std::array<double, 4> values{};
    std::size_t count = 0;
    EXPECT_OK(leash_rig_get(rig, key, values.data(), values.size(), &count));
    return values[0];
}

TEST_F(CFiles, EveryCallRefusesNullWithAMessage) {
    expect_refuse_null(leash_rig_load, leash_rig_save, leash_rig_text, leash_edit_rig, leash_edit_camera,
                       leash_rig_file_load, leash_rig_file_parse, leash_rig_file_name, leash_rig_file_camera,
                       leash_rig_file_add_to, leash_rig_file_apply_to, leash_camera_ids_find, leash_watcher_create,
                       leash_watcher_poll, leash_watcher_file, leash_watcher_error, leash_level_load, leash_level_parse,
                       leash_level_rooms, leash_level_inspect, leash_level_cells_under, leash_level_tile, leash_audit,
                       leash_share_outside, leash_recorder_create, leash_recorder_record, leash_recorder_cut,
                       leash_recorder_set_zoom, leash_recorder_set_angle, leash_recorder_add_trauma,
                       leash_recorder_activate);
}

TEST_F(CFiles, AWrongOrMissingFileIsNamedWithItsLineAndGivesNoHandle) {
    put("rig.toml", "view.size = [640, 360]\nfollow.slak = 3\n");
    const auto other = c_rig();
    leash_rig* rig = other;
    EXPECT_FAILS(leash_rig_load(path("rig.toml").c_str(), &rig), LEASH_BAD_FILE, "rig.toml:2: unknown key");
    EXPECT_EQ(rig, nullptr);
    EXPECT_FAILS(leash_rig_load(path("absent.toml").c_str(), &rig), LEASH_BAD_FILE, "absent.toml: cannot be read");
}

TEST_F(CFiles, ALevelWithRoomsAndZonesPlaysToTheSameBitsAsInCpp) {
    Scene scene;
    const EntityId hero = scene.add({});
    const auto file = io::load_rig(rooms_rig);
    ASSERT_TRUE(file->add_to(scene, hero));

    const auto handle = c_scene();
    const leash_entity entity{};
    leash_id player = 0;
    leash_rig_file* loaded = nullptr;
    EXPECT_OK(leash_scene_add(handle, &entity, &player));
    EXPECT_OK(leash_rig_file_load(rooms_rig.c_str(), nullptr, &loaded));
    EXPECT_OK(leash_rig_file_add_to(loaded, handle, &player, 1, nullptr));
    leash_rig_file_destroy(loaded);

    int changes = 0;
    for (const io::NamedCamera& zone : file->cameras) {
        const Vec2 from = scene.entity(hero)->position;
        for (int step = 1; step <= 120; ++step) {
            const Vec2 at = from + (zone.options.zone->middle() - from) * (step / 120.0);
            scene.move(hero, at);
            scene.update(frame);
            leash_view view{};
            EXPECT_OK(leash_scene_move(handle, player, xy(at)));
            EXPECT_OK(leash_scene_update(handle, frame));
            EXPECT_OK(leash_scene_view(handle, 1, &view));
            ASSERT_TRUE(same_bits(view, scene.view()));
            changes += scene.live_changed();
        }
    }
    EXPECT_GE(changes, 3);
}

TEST_F(CFiles, AFilesCamerasAreListedAndGiveTheirSettingsAndOptions) {
    const auto file =
        parsed("view.size = [640, 360]\n[cameras.den]\nzone = [[0, 0], [90, 0], [0, 90]]\nlens.zoom = 2\n");
    EXPECT_STREQ(leash_rig_file_name(file, 0), "main");
    EXPECT_STREQ(leash_rig_file_name(file, 1), "den");
    EXPECT_EQ(leash_rig_file_name(file, 2), nullptr);
    const auto rig = c_rig();
    leash_camera_options options{};
    EXPECT_OK(leash_rig_file_camera(file, "den", rig, &options));
    EXPECT_EQ(first_number(rig, "lens.zoom"), 2);
    EXPECT_TRUE(options.outline_count == 3 && (options.changes & leash_key("lens.zoom")));
    EXPECT_FAILS(leash_rig_file_camera(file, "dne", rig, nullptr), LEASH_BAD_VALUE, "there are \"main\", \"den\"");

    const auto scene = c_scene();
    leash_camera_ids* ids = nullptr;
    EXPECT_OK(leash_rig_file_add_to(file, scene, nullptr, 0, &ids));
    EXPECT_OK(leash_scene_options(scene, leash_camera_ids_find(ids, "den"), &options));
    EXPECT_EQ(options.outline[1].x, 90);
    EXPECT_EQ(leash_camera_ids_find(ids, "dne"), 0U);
    EXPECT_TRUE(said("no camera \"dne\""));
    leash_camera_ids_destroy(ids);
}

TEST_F(CFiles, HotReloadChangesTheSceneAndKeepsTheLastGoodVersionWhileTheFileIsWrong) {
    put("rig.toml", "view.size = [640");
    leash_watcher* watcher = nullptr;
    EXPECT_OK(leash_watcher_create(path("rig.toml").c_str(), &watcher));
    EXPECT_EQ(leash_watcher_file(watcher), nullptr);
    const auto reloads = [&](const char* text) {
        put("rig.toml", text);
        EXPECT_FALSE(leash_watcher_poll(watcher, 1)) << "it waits for a second look";
        return leash_watcher_poll(watcher, 1);
    };
    ASSERT_TRUE(reloads("view.size = [640, 360]\n"));
    const auto scene = c_scene();
    leash_camera_ids* ids = nullptr;
    EXPECT_OK(leash_rig_file_add_to(leash_watcher_file(watcher), scene, nullptr, 0, &ids));
    EXPECT_FALSE(reloads("view.size = [640, 360]\nlens.zoom = -1\n"));
    EXPECT_NE(std::string_view(leash_watcher_error(watcher)).find("rig.toml:2"), std::string_view::npos);
    EXPECT_NE(leash_watcher_file(watcher), nullptr);
    ASSERT_TRUE(reloads("view.size = [640, 360]\nlens.zoom = 3\n"));
    EXPECT_EQ(leash_watcher_error(watcher), nullptr);
    EXPECT_OK(leash_rig_file_apply_to(leash_watcher_file(watcher), scene, ids));
    leash_view view{};
    EXPECT_OK(leash_scene_update(scene, frame));
    EXPECT_OK(leash_scene_view(scene, 1, &view));
    EXPECT_EQ(view.zoom, 3);
    leash_camera_ids_destroy(ids);
    leash_watcher_destroy(watcher);
}

TEST_F(CFiles, SavingAndEditingKeepComments) {
    const char* const before = "# mine\nview.size = [640, 360]\nlens.zoom = 2\n";
    const std::string after = "# mine\nview.size = [640, 360]\nlens.zoom = 4\n";
    put("rig.toml", before);
    leash_rig* rig = nullptr;
    EXPECT_OK(leash_rig_load(path("rig.toml").c_str(), &rig));
    EXPECT_OK(leash_rig_set_number(rig, "lens.zoom", 4));
    EXPECT_OK(leash_rig_save(rig, path("rig.toml").c_str(), nullptr));
    EXPECT_EQ(get("rig.toml"), after);

    std::array<char, 200> text{};
    std::size_t size = 0;
    EXPECT_EQ(leash_edit_rig(before, nullptr, nullptr, nullptr, rig, text.data(), after.size(), &size),
              LEASH_TOO_SMALL);
    EXPECT_OK(leash_edit_rig(before, nullptr, nullptr, nullptr, rig, text.data(), size, &size));
    EXPECT_EQ(text.data(), after);
    EXPECT_OK(leash_rig_text(rig, text.data(), text.size(), &size));
    EXPECT_EQ(io::parse_rig(text.data())->rig.lens.zoom, 4);
    leash_camera_options options{};
    options.zone = {0, 0, 50, 60};
    EXPECT_OK(leash_edit_camera(before, nullptr, nullptr, "den", &options, text.data(), text.size(), &size));
    EXPECT_EQ(io::parse_rig(text.data())->cameras.at(0).options.zone, (Box{0, 0, 50, 60}));
    leash_rig_destroy(rig);
}

TEST_F(CFiles, ALevelGivesItsShapesPropertiesTilesAndRooms) {
    put("map.tmx", small_map);
    const char* const classes[] = {"room"};
    leash_level_options options{};
    options.layer = "rooms";
    options.classes = classes;
    options.class_count = 1;
    options.tiles = true;
    leash_level* level = nullptr;
    ASSERT_EQ(leash_level_load(path("map.tmx").c_str(), &options, &level), LEASH_OK) << leash_error();
    leash_level_info info{};
    EXPECT_OK(leash_level_inspect(level, &info));
    ASSERT_TRUE(info.shape_count == 2 && info.tile_layer_count == 1 && info.shapes[1].property_count == 1);
    EXPECT_STREQ(info.shapes[1].kind, "polygon");
    EXPECT_STREQ(info.shapes[1].properties[0].value, "drip");
    EXPECT_EQ(Vec2(info.shapes[1].points[2]), Vec2(1000, 900));
    EXPECT_EQ(info.background, 0x102030);

    leash_tile tile{};
    EXPECT_FALSE(leash_level_tile(level, 0, 0, 0, 0, &tile));
    EXPECT_FALSE(leash_level_tile(level, 1, 1, 0, 0, &tile));
    ASSERT_TRUE(leash_level_tile(level, 0, 1, 0, 0, &tile));
    EXPECT_TRUE(tile.id == 3 && tile.flip_x && tile.image == path("rock.png"));
    EXPECT_EQ(box_of(tile.part), (Box{16, 16, 32, 32}));
    EXPECT_EQ(box_of(tile.box), (Box{16, 0, 32, 16}));
    EXPECT_EQ(leash_level_cells_under(level, 0, {-99, -99, 99, 99}).right, 2);

    const auto rig = c_rig();
    EXPECT_OK(leash_level_rooms(level, rig));
    leash_level_destroy(level);
    EXPECT_EQ(leash_rig_find_room(rig, {900, 10}), 1);
    options.layer = "roms";
    EXPECT_FAILS(leash_level_parse(small_map, std::strlen(small_map), nullptr, &options, &level), LEASH_BAD_FILE,
                 "roms");
}

TEST_F(CFiles, AnArchiveSuppliesTheLevelAndTheCheckFindsItsSmallRoom) {
    const leash_reader archive{nullptr, [](void* /*user*/, const char* name, std::size_t* size) -> const void* {
                                   *size = std::strlen(small_map);
                                   return std::string_view(name) == "maps/map.tmx" ? small_map : nullptr;
                               }};
    const auto file = parsed(
        "view.size = [320, 180]\nbounds = { level = '../maps/map.tmx', layer = 'rooms', class = 'room' }", &archive);
    std::vector<std::string> found;
    const auto take = [](void* list, const leash_finding* it) {
        static_cast<std::vector<std::string>*>(list)->push_back(std::string(it->kind) + ' ' + it->text);
    };
    EXPECT_OK(leash_audit(file, nullptr, 0, take, &found));
    EXPECT_TRUE(found.at(0).starts_with("small_room finding: room \"hall\"")) << found.at(0);
    const leash_vec2 no_size{};
    EXPECT_FAILS(leash_audit(file, &no_size, 1, take, &found), LEASH_BAD_VALUE, "view.size");

    const auto rig = c_rig();
    EXPECT_OK(leash_rig_file_camera(file, nullptr, rig, nullptr));
    leash_view view{};
    view.centre = {0, 400};
    view.size = {100, 100};
    double share = 0;
    EXPECT_OK(leash_share_outside(rig, &view, &share));
    EXPECT_NEAR(share, 0.5, 1e-9);
    leash_rig_file* absent = nullptr;
    EXPECT_FAILS(leash_rig_file_load("player.toml", &archive, &absent), LEASH_BAD_FILE, "player.toml: cannot be read");
}

TEST_F(CFiles, ARecordingHasEachFrameAndCommandAndAFailedWriteIsReported) {
    leash_recorder* recorder = nullptr;
    const leash_entity hero = c_entity({.position = {1.5, 2}});
    EXPECT_OK(leash_recorder_create(path("play.csv").c_str(), &recorder));
    EXPECT_OK(leash_recorder_record(recorder, &hero, 1, 0.25));
    EXPECT_OK(leash_recorder_cut(recorder));
    EXPECT_OK(leash_recorder_set_zoom(recorder, 2));
    EXPECT_OK(leash_recorder_set_angle(recorder, to_radians(30)));
    EXPECT_OK(leash_recorder_add_trauma(recorder, 0.5));
    EXPECT_OK(leash_recorder_activate(recorder, "den"));
    EXPECT_OK(leash_recorder_record(recorder, &hero, 1, 0.25));
    EXPECT_OK(leash_recorder_destroy(recorder));
    EXPECT_TRUE(get("play.csv").ends_with("\n0,p0,1.5,2,0,0,0,1,,,,,\n0.25,p0,1.5,2,0,0,0,1,1,2,30,0.5,den\n"));

    EXPECT_FAILS(leash_recorder_create(path("no/play.csv").c_str(), &recorder), LEASH_BAD_FILE, "cannot be written");
    if (!std::filesystem::exists("/dev/full")) return;
    EXPECT_OK(leash_recorder_create("/dev/full", &recorder));
    EXPECT_FAILS(leash_recorder_destroy(recorder), LEASH_BAD_FILE, "cannot be written");
}

} // namespace
} // namespace leash::test
