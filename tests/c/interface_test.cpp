#include "handles.hpp"

#include <leash/saved.hpp>

// What C has that C++ does not: null, zeros, keys, buffers and handles.

namespace leash::test {
namespace {

TEST(CBadInput, EveryCallRefusesNullWithAMessage) {
    expect_refuse_null(leash_rig_create, leash_rig_set, leash_rig_set_number, leash_rig_set_xy, leash_rig_set_choice,
                       leash_rig_get, leash_rig_set_rooms, leash_rig_validate);
    expect_refuse_null(leash_camera_create, leash_camera_update, leash_camera_update_scaled, leash_camera_update_group,
                       leash_camera_view, leash_camera_steady_view, leash_camera_cut, leash_camera_warp,
                       leash_camera_set_zoom, leash_camera_set_angle, leash_camera_zoom_at, leash_camera_set_lead,
                       leash_camera_pan, leash_camera_grab, leash_camera_drag, leash_camera_release,
                       leash_camera_edge_pan, leash_camera_add_trauma, leash_camera_add_trauma_at, leash_camera_kick,
                       leash_camera_set_rig, leash_camera_get_rig, leash_camera_set_bounds, leash_camera_clear_bounds,
                       leash_camera_resize, leash_camera_inspect, leash_camera_copy, leash_camera_save,
                       leash_camera_load, leash_camera_hold_room, leash_scene_hold_room);
    expect_refuse_null(leash_scene_create, leash_scene_add, leash_scene_add_camera, leash_scene_remove,
                       leash_scene_move, leash_scene_set, leash_scene_entity, leash_scene_follow,
                       leash_scene_set_options, leash_scene_options, leash_scene_cameras, leash_scene_camera,
                       leash_scene_update, leash_scene_update_scaled, leash_scene_view, leash_scene_steady_view,
                       leash_scene_activate, leash_scene_release, leash_scene_play, leash_scene_skip, leash_scene_fade,
                       leash_scene_flash, leash_scene_bars, leash_scene_cut, leash_scene_warp, leash_scene_add_trauma,
                       leash_scene_add_trauma_at, leash_scene_kick, leash_scene_resize, leash_scene_inspect,
                       leash_scene_copy, leash_scene_save, leash_scene_load);
    expect_refuse_null(leash_camera_pinch, leash_camera_frame, leash_scene_pinch, leash_scene_frame, leash_view_marker,
                       leash_view_to_pixel_with, leash_split_part, leash_pane_contains, leash_split_create,
                       leash_split_update, leash_split_update_scaled, leash_split_view, leash_split_steady_view,
                       leash_split_cut, leash_split_cut_player, leash_split_warp, leash_split_set_zoom,
                       leash_split_set_angle, leash_split_zoom_at, leash_split_set_lead, leash_split_set_player_lead,
                       leash_split_add_trauma, leash_split_add_trauma_at, leash_split_kick, leash_split_set_bounds,
                       leash_split_clear_bounds, leash_split_hold_room, leash_split_resize, leash_split_set_rig,
                       leash_split_get_rig, leash_split_inspect, leash_split_copy, leash_split_save, leash_split_load);
    expect_refuse_null(leash_view_to_screen, leash_view_to_world, leash_view_to_pixel, leash_view_screen_box,
                       leash_view_visible_box, leash_view_active_area, leash_view_sees, leash_view_cull,
                       leash_view_random_off_screen, leash_view_parallax, leash_view_tiles, leash_view_repeats,
                       leash_view_matrix, leash_view_clip_matrix, leash_viewport_place, leash_viewport_contains,
                       leash_viewport_to_view, leash_viewport_to_window);
    expect_refuse_null(leash_rig_copy, leash_rig_field, leash_rig_room, leash_rig_find_room, leash_rig_nearest_room,
                       leash_rig_polygon_contains, leash_rig_validate_split, leash_keys_between,
                       leash_scene_camera_view, leash_trail_add, leash_overlay_draw_camera, leash_overlay_draw_scene,
                       leash_overlay_draw_split, leash_overlay_draw_trail);
    leash_rig_destroy(nullptr);
    leash_camera_destroy(nullptr);
    leash_scene_destroy(nullptr);
}

TEST(CBadInput, ANullBesideAGoodHandleIsRefused) {
    const auto rig = c_rig();
    const auto camera = c_camera();
    const auto scene = c_scene();
    std::size_t size = 0;
    for (const leash_status status :
         {leash_rig_set(rig, nullptr, nullptr, 0), leash_rig_set(rig, "view.size", nullptr, 2),
          leash_rig_get(rig, "view.size", nullptr, 2, &size), leash_rig_get(rig, "view.size", nullptr, 0, nullptr),
          leash_rig_set_rooms(rig, nullptr, 1), leash_camera_view(camera, 1, nullptr),
          leash_camera_update_group(camera, nullptr, 1, 0, 0), leash_camera_copy(nullptr, camera),
          leash_camera_load(camera, nullptr, 9), leash_scene_add_camera(scene, nullptr, 0, nullptr, nullptr),
          leash_scene_follow(scene, 0, nullptr, 1), leash_scene_play(scene, nullptr, 1)})
        EXPECT_EQ(status, LEASH_NULL);
}

TEST(CBadInput, ASettingThatIsRefusedIsNamedAndKeepsItsValue) {
    const auto rig = c_rig();
    const std::array three{1.0, 2.0, 3.0};
    EXPECT_OK(leash_rig_set_number(rig, "follow.slack", 90));
    EXPECT_FAILS(leash_rig_set_number(rig, "follow.slak", 1), LEASH_UNKNOWN_KEY, "follow.slack");
    EXPECT_FAILS(leash_rig_set(rig, "follow.slack", three.data(), 3), LEASH_BAD_VALUE, "not 3 numbers");
    EXPECT_FAILS(leash_rig_set_number(rig, "follow.slack", -1), LEASH_BAD_VALUE, "follow.slack must be");
    EXPECT_FAILS(leash_rig_set_choice(rig, "follow.slack", "spring"), LEASH_BAD_VALUE, "follow.slack must be");
    EXPECT_FAILS(leash_rig_set_choice(rig, "smoothing.kind", "sprung"), LEASH_BAD_VALUE, "\"spring\"");
    EXPECT_FAILS(leash_rig_set_number(rig, std::string(5000, 'k').c_str(), 1), LEASH_UNKNOWN_KEY, "kkk");

    std::array<double, 4> slack{};
    std::size_t count = 0;
    EXPECT_FAILS(leash_rig_get(rig, "follow.slack", slack.data(), 3, &count), LEASH_TOO_SMALL, "too small");
    EXPECT_EQ(count, 4U);
    EXPECT_OK(leash_rig_get(rig, "follow.slack", slack.data(), 4, &count));
    EXPECT_EQ(slack, (std::array{90.0, 90.0, 90.0, 90.0}));
}

TEST(CBadInput, ABadRigIsACodeWhereCppWouldStop) {
    const auto rig = c_rig();
    const auto good = c_camera();
    EXPECT_OK(leash_rig_set_choice(rig, "smoothing.kind", "stepped"));
    leash_camera* camera = good;
    leash_id id = 1;
    EXPECT_FAILS(leash_camera_create(rig, &camera), LEASH_BAD_RIG, "smoothing.tween");
    EXPECT_FAILS(leash_scene_add_camera(c_scene(), rig, 0, nullptr, &id), LEASH_BAD_RIG, "smoothing.tween");
    EXPECT_FAILS(leash_camera_set_rig(good, rig), LEASH_BAD_RIG, "smoothing.tween");
    EXPECT_TRUE(!camera && id == 0);
}

TEST(CBadInput, ValuesOutsideTheirListsAreRefused) {
    const auto scene = c_scene();
    leash_camera_options options{};
    options.ease = 5;
    EXPECT_FAILS(leash_scene_add_camera(scene, c_rig(), 0, &options, nullptr), LEASH_BAD_VALUE, "LEASH_EASE");
    EXPECT_FAILS(leash_scene_add_camera(scene, c_rig(), 7, nullptr, nullptr), LEASH_STALE_ID, "never added");
    EXPECT_FAILS(leash_scene_play(scene, std::vector<leash_shot>(65).data(), 65), LEASH_TOO_MANY, "64");
    const leash_viewport viewport{{320, 180}, {640, 360}, {}, {}, -1};
    EXPECT_FAILS(leash_viewport_place(&viewport).empty, true, "LEASH_FIT");
}

TEST(CDefaults, ZerosAreAWholeMemberAWholeWindowAndZoomOne) {
    const auto camera = c_camera();
    std::array<leash_entity, 2> group{};
    group[1].position = {100, 40};
    EXPECT_OK(leash_camera_update_group(camera, group.data(), 2, 0, 0));
    EXPECT_EQ(Vec2(c_view(camera).centre), Vec2(50, 20));

    const leash_viewport viewport{{320, 180}, {640, 480}, {}, {}, 0};
    EXPECT_EQ(box_of(leash_viewport_place(&viewport).box), (Box{0, 60, 640, 420}));

    leash_view view{};
    view.size = {200, 100};
    EXPECT_EQ(Vec2(leash_view_to_screen(&view, {5, 6})), Vec2(105, 56));
}

TEST(CRig, KeysCanBeListedAndACamerasRigReadBack) {
    EXPECT_STREQ(leash_rig_key(0), "view.size");
    EXPECT_EQ(leash_rig_key(fields().size()), nullptr);

    const auto rig = c_rig();
    std::array<double, 2> size{};
    std::size_t count = 0;
    EXPECT_OK(leash_camera_get_rig(c_camera(c_rig(plain_rig({30, 20}))), rig));
    EXPECT_OK(leash_rig_get(rig, "view.size", size.data(), 2, &count));
    EXPECT_EQ(size, (std::array{30.0, 20.0}));
}

TEST(CRig, RoomsHaveNamesAndOutlines) {
    const auto rig = c_rig();
    const std::array<leash_vec2, 3> outline{{{1000, 0}, {9000, 0}, {1000, 8000}}};
    std::array<leash_room, 2> rooms{{{{0, 0, 1000, 1000}, nullptr, nullptr, 0}, {{}, "cave", outline.data(), 3}}};
    EXPECT_OK(leash_rig_set_rooms(rig, rooms.data(), 2));
    rooms[1].outline_count = 2;
    EXPECT_FAILS(leash_rig_set_rooms(rig, rooms.data(), 2), LEASH_BAD_VALUE, "bounds.rooms");

    const auto camera = c_camera(rig);
    leash_camera_info info;
    for (const Entity& target : {at(500, 500), at(2000, 500)}) {
        const leash_entity player = c_entity(target);
        EXPECT_OK(leash_camera_update(camera, &player, frame));
    }
    EXPECT_OK(leash_camera_inspect(camera, &info));
    EXPECT_TRUE(info.room == 1 && info.changing_room);
    EXPECT_STREQ(info.room_name, "cave");
    EXPECT_OK(leash_camera_inspect(c_camera(), &info));
    EXPECT_EQ(info.room, -1);
}

TEST(CScene, ACamerasHandleOutlivesOthersComingAndGoing) {
    const auto scene = c_scene();
    std::array<leash_id, 40> ids{};
    leash_camera* second = nullptr;
    for (leash_id& id : ids) {
        EXPECT_OK(leash_scene_add_camera(scene, c_rig(), 0, nullptr, &id));
        if (&id == &ids[1]) leash_scene_camera(scene, id, &second);
    }
    std::array<leash_id, 40> listed{};
    std::size_t count = 0;
    EXPECT_OK(leash_scene_cameras(scene, listed.data(), listed.size(), &count));
    EXPECT_EQ(listed, ids);

    EXPECT_OK(leash_scene_remove(scene, ids[0]));
    leash_camera_destroy(second);
    EXPECT_OK(leash_camera_set_zoom(second, 2));
    leash_entity seen;
    EXPECT_OK(leash_scene_entity(scene, ids[1], &seen));
    EXPECT_EQ(Vec2(seen.size), Vec2(400, 300));

    EXPECT_OK(leash_scene_remove(scene, ids[1]));
    EXPECT_OK(leash_scene_add_camera(scene, c_rig(), 0, nullptr, nullptr));
    EXPECT_FAILS(leash_camera_set_zoom(second, 2), LEASH_STALE_ID, "removed");
}

TEST(CScene, OptionsReadBackAsTheyCanBeSetAgain) {
    const auto scene = c_scene();
    leash_id id = 0;
    leash_camera_options options{3, {1, 2, 3, 4}, LEASH_ZERO, LEASH_EASE_OUT, 0, false, "boss", nullptr, 0,
                                 0, false,        {}};
    EXPECT_OK(leash_scene_add_camera(scene, c_rig(), 0, &options, &id));
    options = {};
    EXPECT_OK(leash_scene_options(scene, id, &options));
    EXPECT_TRUE(options.priority == 3 && options.zone.bottom == 4 && options.blend == LEASH_ZERO &&
                options.ease == LEASH_EASE_OUT && options.margin == 4 && !options.manual);
    EXPECT_STREQ(options.name, "boss");
}

TEST(CCamera, AHeldSquareOfAGridStaysAndHasNoPlaceInTheListOfRooms) {
    Rig rig = plain_rig();
    rig.bounds.grid = {800, 600};
    const auto camera = c_camera();
    EXPECT_OK(leash_camera_set_rig(camera, c_rig(rig)));
    leash_entity player{};
    player.position = {700, 10};
    EXPECT_OK(leash_camera_update(camera, &player, 1));
    player.position.x = 900;
    for (const bool held : {true, false}) {
        EXPECT_OK(leash_camera_hold_room(camera, held));
        EXPECT_OK(leash_camera_update(camera, &player, 1));
        EXPECT_EQ(Vec2(c_view(camera).centre), Vec2(held ? 400 : 1200, 300));
    }
    leash_camera_info info;
    EXPECT_OK(leash_camera_inspect(camera, &info));
    EXPECT_EQ(info.room, -1);
}

TEST(CSaved, ACamerasBytesAreCppsAndCutOffOnesChangeNothing) {
    Camera camera(plain_rig());
    camera.update(at(70, 80), frame);
    const std::vector<std::byte> bytes = save(camera);
    const auto c = c_camera();
    EXPECT_FAILS(leash_camera_load(c, bytes.data(), bytes.size() - 1), LEASH_BAD_BYTES, "cut off");
    EXPECT_EQ(Vec2(c_view(c).centre), Vec2());
    EXPECT_OK(leash_camera_load(c, bytes.data(), bytes.size()));

    const auto spare = c_camera();
    EXPECT_OK(leash_camera_copy(spare, c));
    std::size_t size = 0;
    EXPECT_OK(leash_camera_save(spare, nullptr, 0, &size));
    std::vector<std::byte> again(size);
    EXPECT_EQ(leash_camera_save(spare, again.data(), size - 1, &size), LEASH_TOO_SMALL);
    EXPECT_OK(leash_camera_save(spare, again.data(), size, &size));
    EXPECT_TRUE(again == bytes);
}

TEST(CSaved, ASceneGoesBackByCopyAndByBytesAndKeepsItsHandles) {
    const auto scene = c_scene();
    const auto spare = c_scene();
    leash_id id = 0;
    leash_camera* camera = nullptr;
    EXPECT_OK(leash_scene_add_camera(scene, c_rig(), 0, nullptr, &id));
    EXPECT_OK(leash_scene_camera(scene, id, &camera));
    EXPECT_OK(leash_camera_set_zoom(camera, 2));
    std::vector<std::byte> bytes(100'000);
    std::size_t size = 0;
    EXPECT_OK(leash_scene_save(scene, bytes.data(), bytes.size(), &size));
    EXPECT_OK(leash_scene_copy(spare, scene));

    EXPECT_OK(leash_scene_remove(scene, id));
    EXPECT_OK(leash_scene_copy(scene, spare));
    EXPECT_EQ(c_view(camera).zoom, 2);
    EXPECT_OK(leash_camera_set_zoom(camera, 3));
    EXPECT_OK(leash_scene_load(scene, bytes.data(), size));
    EXPECT_EQ(c_view(camera).zoom, 2);
}

TEST(CScene, AZoneOfPriorityZeroTiesWithTheMainCameraAndBeatsALowerOne) {
    for (const int main_priority : {0, -1}) {
        const auto scene = c_scene();
        const leash_entity hero{};
        leash_id player = 0;
        leash_id zone = 0;
        leash_camera_options options{};
        options.priority = main_priority;
        EXPECT_OK(leash_scene_add(scene, &hero, &player));
        EXPECT_OK(leash_scene_add_camera(scene, c_rig(), player, &options, nullptr));
        options.priority = LEASH_ZERO_PRIORITY;
        options.zone = {-10, -10, 10, 10};
        EXPECT_OK(leash_scene_add_camera(scene, c_rig(), player, &options, &zone));
        EXPECT_OK(leash_scene_update(scene, frame));
        leash_scene_info info{};
        EXPECT_OK(leash_scene_inspect(scene, &info));
        EXPECT_EQ(info.live == zone, main_priority < 0);
        options.priority = 7;
        EXPECT_OK(leash_scene_options(scene, zone, &options));
        EXPECT_EQ(options.priority, LEASH_ZERO_PRIORITY);
    }
}

TEST(CRig, GivesItsRoomsBackAndASceneNamesTheOneThatItKeepsTo) {
    const leash_vec2 corners[] = {{1000, 0}, {3000, 0}, {3000, 2000}};
    const leash_room rooms[] = {{{0, 0, 1000, 800}, "hall", nullptr, 0}, {{}, "cave", corners, 3}};
    const auto rig = c_rig();
    const auto copy = c_rig();
    EXPECT_EQ(leash_rig_nearest_room(rig, {}), -1);
    EXPECT_OK(leash_rig_set_rooms(rig, rooms, 2));
    std::uint64_t changes = 0;
    EXPECT_OK(leash_keys_between(rig, copy, &changes));
    EXPECT_EQ(changes & ~LEASH_NO_KEYS, leash_key("bounds.rooms"));
    EXPECT_OK(leash_rig_copy(copy, rig));
    leash_room room{};
    ASSERT_TRUE(leash_rig_room(copy, 1, &room));
    EXPECT_TRUE(room.outline_count == 3 && room.outline[2].y == 2000 && std::string_view(room.name) == "cave");
    EXPECT_FALSE(leash_rig_room(copy, 2, &room));
    EXPECT_EQ(leash_rig_find_room(copy, {2900, 100}), 1);
    EXPECT_EQ(leash_rig_find_room(copy, {-5, 100}), -1);
    EXPECT_EQ(leash_rig_nearest_room(copy, {-5, 100}), 0);

    const auto scene = c_scene();
    const leash_entity hero = c_entity({.position = {2500, 500}});
    leash_id player = 0;
    leash_id camera = 0;
    EXPECT_OK(leash_scene_add(scene, &hero, &player));
    EXPECT_OK(leash_scene_add_camera(scene, copy, player, nullptr, &camera));
    EXPECT_OK(leash_scene_update(scene, frame));
    leash_scene_info info{};
    EXPECT_OK(leash_scene_inspect(scene, &info));
    EXPECT_STREQ(info.room_name, "cave");
    EXPECT_EQ(box_of(info.room), (Box{1000, 0, 3000, 2000}));
    leash_view view{};
    EXPECT_OK(leash_scene_camera_view(scene, camera, 1, &view));
    EXPECT_EQ(Vec2(view.centre), Vec2(2500, 500));
    EXPECT_EQ(leash_scene_camera_view(scene, player, 1, &view), LEASH_NOT_A_CAMERA);
}

TEST(CRig, DescribesASettingAndTestsAPointAgainstItsPolygon) {
    leash_field field{};
    EXPECT_OK(leash_rig_field("smoothing.kind", &field));
    EXPECT_TRUE(field.whole && field.choice_count == 3 && std::string_view(field.choices[1]) == "spring");
    EXPECT_OK(leash_rig_field("bounds.polygon", &field));
    EXPECT_TRUE(field.list && field.optional && field.width == 2 && std::string_view(field.unit) == "world");
    EXPECT_FAILS(leash_rig_field("follow.slak", &field), LEASH_UNKNOWN_KEY, "follow.slack");

    const auto rig = c_rig({.view = {.size = {64, 48}}, .bounds = {.polygon = {{0, 0}, {900, 0}, {0, 900}}}});
    EXPECT_TRUE(leash_rig_polygon_contains(rig, {100, 100}));
    EXPECT_FALSE(leash_rig_polygon_contains(rig, {800, 800}));
    const leash_cells inside = leash_cells_within({-3, 2, 50, 4, {}, {}}, 10, 3);
    EXPECT_EQ((std::array{inside.left, inside.top, inside.right, inside.bottom}),
              (std::array<std::int64_t, 4>{0, 2, 10, 3}));
}

} // namespace
} // namespace leash::test
