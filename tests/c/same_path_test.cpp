#include "handles.hpp"

// Each test gives C and C++ the same calls, and wants the same bits from both.

namespace leash::test {
namespace {

Rig busy_rig() {
    Rig rig = plain_rig({320, 180});
    rig.view.snap = true;
    rig.lens.half_life = 0.1;
    rig.follow = {.slack = {10, 20, 30, 40}, .platform_snap = true};
    rig.smoothing = {.kind = Smoothing::Kind::spring, .half_life = {0.1, 0.2}};
    rig.look_ahead.time = 0.2;
    rig.attractors = {{{300, 300}, 50, 400, 0.5, 1.5}};
    rig.bounds.polygon = {{-900, -900}, {900, -900}, {900, 200}, {300, 200}, {300, 900}, {-900, 900}};
    return rig;
}

void expect_alike(leash_status code, Status status) { EXPECT_EQ(int(code), int(status)); }

void command_both(Random& random, leash_camera* c, Camera& camera) {
    const Vec2 v = random.point(0, 180);
    const leash_vec2 px = xy(v);
    // Now and then it is below 0, which most commands refuse.
    const double k = random.between(-0.2, 2);
    const Box box = Box::around(v, {500, 400});
    switch (random.whole(0, 120)) {
    case 0: return camera.cut(), expect_alike(leash_camera_cut(c), Status::ok);
    case 1: return camera.release(), expect_alike(leash_camera_release(c), Status::ok);
    case 2: return expect_alike(leash_camera_warp(c, px), camera.warp(v));
    case 3: return expect_alike(leash_camera_set_zoom(c, k), camera.set_zoom(k));
    case 4: return expect_alike(leash_camera_set_angle(c, k), camera.set_angle(k));
    case 5: return expect_alike(leash_camera_zoom_at(c, px, k), camera.zoom_at(v, k));
    case 6: return expect_alike(leash_camera_set_lead(c, px), camera.set_lead(v));
    case 7: return expect_alike(leash_camera_pan(c, px), camera.pan(v));
    case 8: return expect_alike(leash_camera_grab(c, px), camera.grab(v));
    case 9: return expect_alike(leash_camera_drag(c, px), camera.drag(v));
    case 10: return expect_alike(leash_camera_edge_pan(c, &px), camera.edge_pan(v));
    case 11: return expect_alike(leash_camera_edge_pan(c, nullptr), camera.edge_pan({}));
    case 12: return expect_alike(leash_camera_add_trauma(c, k), camera.add_trauma(k));
    case 13: return expect_alike(leash_camera_add_trauma_at(c, k, px, 900), camera.add_trauma(k, v, 900));
    case 14: return expect_alike(leash_camera_kick(c, px), camera.kick(v));
    case 15: return expect_alike(leash_camera_set_bounds(c, c_box(box), k), camera.set_bounds(box, k));
    case 16: return expect_alike(leash_camera_clear_bounds(c, k), camera.clear_bounds(k));
    case 17: return expect_alike(leash_camera_resize(c, xy(v + v)), camera.resize(v + v));
    case 19:
        return expect_alike(leash_camera_pinch(c, {{{0, 0}, px}, {{5, 9}, {90, 60}}, k > 1}),
                            camera.pinch({{Vec2{}, v}, {Vec2{5, 9}, {90, 60}}, k <= 1}));
    case 20: return expect_alike(leash_camera_frame(c, c_box(box), k, {9, 4}), camera.frame(box, k, {9, 4}));
    case 18:
        EXPECT_FALSE(camera.set_rig(busy_rig()));
        return expect_alike(leash_camera_set_rig(c, c_rig(busy_rig())), Status::ok);
    default: return;
    }
}

TEST(CSamePath, ACameraUnderEveryCommand) {
    Random random(1);
    Camera camera(busy_rig());
    const auto c = c_camera(c_rig(busy_rig()));
    std::array<Entity, 2> targets{{{.size = {8, 12}, .id = 7}, {.id = 9, .weight = 0.25}}};
    for (int i = 0; i < 6000; ++i) {
        command_both(random, c, camera);
        for (Entity& target : targets) target.position += random.point(-12, 12);
        targets[0].grounded = i % 50 < 20;
        const std::array group{c_entity(targets[0]), c_entity(targets[1])};
        const double dt = random.between(0, 0.03);
        switch (i / 250 % 4) {
        case 0: expect_alike(leash_camera_update(c, group.data(), dt), camera.update(targets[0], dt)); break;
        case 1: expect_alike(leash_camera_update_scaled(c, nullptr, dt, frame), camera.update(dt, frame)); break;
        case 2: expect_alike(leash_camera_update_scaled(c, &group[1], dt, 0), camera.update(targets[1], dt, 0)); break;
        default: expect_alike(leash_camera_update_group(c, group.data(), 2, dt, 1), camera.update(targets, dt, 1));
        }
        leash_view steady;
        leash_camera_steady_view(c, 0.7, &steady);
        ASSERT_TRUE(same_bits(c_view(c), camera.view()) && same_bits(c_view(c, 0.3), camera.view(0.3)) &&
                    same_bits(steady, camera.steady_view(0.7)))
            << "frame " << i;

        leash_camera_info info;
        leash_camera_inspect(c, &info);
        const Inspection seen = camera.inspect();
        ASSERT_TRUE(seen.lead == Vec2(info.lead) && seen.focus == Vec2(info.focus) && seen.goal == Vec2(info.goal));
        ASSERT_TRUE(info.has_target ? seen.target == box_of(info.target) : !seen.target);
        ASSERT_TRUE(info.has_bounds ? seen.bounds == box_of(info.bounds) : !seen.bounds);
    }
}

/// A player, a main camera, one with a zone and a manual one, on both sides.
struct TwinScenes {
    Scene scene;
    Owned<leash_scene> c = c_scene();
    std::array<EntityId, 4> ids{};
    std::array<leash_id, 4> c_ids{};

    TwinScenes() {
        Rig close = busy_rig();
        close.lens.zoom = 2;
        ids[0] = scene.add({});
        ids[1] = scene.add_camera(busy_rig(), ids[0]);
        const std::array<leash_vec2, 3> wedge{{{-50, -300}, {600, 0}, {-50, 300}}};
        ids[2] = scene.add_camera(close, ids[0],
                                  {.outline = {{-50, -300}, {600, 0}, {-50, 300}},
                                   .changes = {"lens.zoom"},
                                   .confine = true,
                                   .ramp = {10, 20, 30, 40}});
        ids[3] = scene.add_camera(close, EntityId{}, {.blend = 0.9, .ease = Ease::in, .margin = 0, .manual = true});
        const leash_entity player{};
        const leash_camera_options zoned{
            0, {}, 0, 0, 0, false, nullptr, wedge.data(), 3, leash_key("lens.zoom"), true, {10, 20, 30, 40}};
        const leash_camera_options manual{0,       {}, 0.9, LEASH_EASE_IN, LEASH_ZERO, true, nullptr,
                                          nullptr, 0,  0,   false,         {}};
        EXPECT_OK(leash_scene_add(c, &player, &c_ids[0]));
        EXPECT_OK(leash_scene_add_camera(c, c_rig(busy_rig()), c_ids[0], nullptr, &c_ids[1]));
        EXPECT_OK(leash_scene_add_camera(c, c_rig(close), c_ids[0], &zoned, &c_ids[2]));
        EXPECT_OK(leash_scene_add_camera(c, c_rig(close), 0, &manual, &c_ids[3]));
    }

    void command(Random& random) {
        const Vec2 v = random.point(-30, 30);
        const double k = random.between(-0.1, 1);
        const auto n = static_cast<std::size_t>(random.whole(0, 3));
        const std::array<Shot, 2> shots{{{ids[3]}, {ids[2], 0, 0.2, Ease::linear}}};
        const std::array<leash_shot, 2> c_shots{{{c_ids[3], 0, 0, 0}, {c_ids[2], LEASH_ZERO, 0.2, LEASH_EASE_LINEAR}}};
        const Box arena{-900, -900, 900, 900};
        const leash_entity grown = c_entity({.size = {9, 9}});
        switch (random.whole(0, 200)) {
        case 0: return expect_alike(leash_scene_activate(c, c_ids[n], k), scene.activate(ids[n], k));
        case 1: return expect_alike(leash_scene_activate(c, c_ids[n], LEASH_OWN_BLEND), scene.activate(ids[n]));
        case 2: return expect_alike(leash_scene_release(c, c_ids[n], 0), scene.release(ids[n], 0));
        case 3: return expect_alike(leash_scene_release(c, c_ids[n], LEASH_OWN_BLEND), scene.release(ids[n]));
        case 4: return expect_alike(leash_scene_play(c, c_shots.data(), 2), scene.play(shots));
        case 5: return expect_alike(leash_scene_skip(c, k), scene.skip(k));
        case 6: return expect_alike(leash_scene_fade(c, k, 0.3), scene.fade(k, 0.3));
        case 7: return expect_alike(leash_scene_flash(c, k, 0.4), scene.flash(k, 0.4));
        case 8: return expect_alike(leash_scene_bars(c, k, 0.5), scene.bars(k, 0.5));
        case 9: return scene.cut(), expect_alike(leash_scene_cut(c), Status::ok);
        case 10: return expect_alike(leash_scene_warp(c, xy(v)), scene.warp(v));
        case 11: return expect_alike(leash_scene_add_trauma(c, k), scene.add_trauma(k));
        case 12: return expect_alike(leash_scene_add_trauma_at(c, k, xy(v), 700), scene.add_trauma(k, v, 700));
        case 13: return expect_alike(leash_scene_kick(c, xy(v)), scene.kick(v));
        case 14: return expect_alike(leash_scene_resize(c, {300 + v.x, 200}), scene.resize({300 + v.x, 200}));
        case 15: return expect_alike(leash_scene_set(c, c_ids[n], &grown), scene.set(ids[n], {.size = {9, 9}}));
        case 16:
            return expect_alike(leash_scene_follow(c, c_ids[3], c_ids.data(), n),
                                scene.follow(ids[3], {ids.data(), n}));
        case 17: return expect_alike(leash_scene_set_options(c, c_ids[1], nullptr), scene.set_options(ids[1], {}));
        case 18: return expect_alike(leash_scene_set_zoom(c, 1 + k), scene.set_zoom(1 + k));
        case 19: return expect_alike(leash_scene_set_angle(c, k), scene.set_angle(k));
        case 20: return expect_alike(leash_scene_zoom_at(c, xy(v), 1 + k), scene.zoom_at(v, 1 + k));
        case 21: return expect_alike(leash_scene_set_lead(c, xy(v)), scene.set_lead(v));
        case 22: return expect_alike(leash_scene_set_bounds(c, c_box(arena), k), scene.set_bounds(arena, k));
        case 23: return expect_alike(leash_scene_clear_bounds(c, k), scene.clear_bounds(k));
        case 24: return expect_alike(leash_scene_pan(c, xy(v)), scene.pan(v));
        case 25: return expect_alike(leash_scene_grab(c, xy(v)), scene.grab(v));
        case 26: return expect_alike(leash_scene_drag(c, xy(v)), scene.drag(v));
        case 27: return scene.release(), expect_alike(leash_scene_let_go(c), Status::ok);
        case 28: return expect_alike(leash_scene_edge_pan(c, nullptr), scene.edge_pan({}));
        case 29: return expect_alike(leash_scene_follow_all(c, c_ids.data(), 1), scene.follow({ids.data(), 1}));
        case 30:
            return expect_alike(leash_scene_set_blend(c, c_ids[n], c_ids[3], k, LEASH_EASE_OUT),
                                scene.set_blend(ids[n], ids[3], k, Ease::out));
        default: return;
        }
    }

    [[nodiscard]] bool agree() const {
        leash_view view;
        leash_view steady;
        leash_scene_info info;
        leash_scene_view(c, 0.5, &view);
        leash_scene_steady_view(c, 1, &steady);
        leash_scene_inspect(c, &info);
        const auto live = static_cast<std::size_t>(std::find(ids.begin(), ids.end(), scene.live()) - ids.begin());
        const Effects effects = scene.effects();
        return same_bits(view, scene.view(0.5)) && same_bits(steady, scene.steady_view()) &&
               info.live == c_ids.at(live) && info.live_changed == scene.live_changed() &&
               info.blending == scene.blending() && std::size_t(info.shot) == scene.shot().value_or(SIZE_MAX) &&
               info.fade == effects.fade && info.flash == effects.flash && info.bars == effects.bars;
    }
};

TEST(CSamePath, ASceneUnderEveryCommand) {
    Random random(2);
    TwinScenes twins;
    for (int i = 0; i < 4000; ++i) {
        twins.command(random);
        const Vec2 at{std::abs(i % 200 - 100) * 3 - 150, 0};
        expect_alike(leash_scene_move(twins.c, twins.c_ids[0], xy(at)), twins.scene.move(twins.ids[0], at));
        if (i % 2 == 0) expect_alike(leash_scene_update(twins.c, frame), twins.scene.update(frame));
        if (i % 2 == 1) expect_alike(leash_scene_update_scaled(twins.c, 0.01, frame), twins.scene.update(0.01, frame));
        ASSERT_TRUE(twins.agree()) << "frame " << i;
    }
}

bool same_cells(const leash_cells& c, const Cells& cells) {
    return c.left == cells.left && c.top == cells.top && c.right == cells.right && c.bottom == cells.bottom &&
           cells.origin == Vec2(c.origin) && cells.step == Vec2(c.step);
}

TEST(CSamePath, EveryQueryOfAView) {
    Rig rig = plain_rig();
    rig.view.y_up = rig.view.snap = true;
    rig.lens.zoom = 1.5;
    rig.follow.start = {100.3, 50.7};
    Camera camera(rig);
    const auto handle = c_camera(c_rig(rig));
    camera.set_angle(0.4);
    leash_camera_set_angle(handle, 0.4);
    const View view = camera.view();
    const leash_view c = c_view(handle);
    const Vec2 p{31.5, 17};
    const Box box{10, 20, 50, 90};

    EXPECT_TRUE(same_bits(leash_view_to_world(&c, xy(p)), view.to_world(p)));
    EXPECT_TRUE(same_bits(leash_view_to_pixel(&c, xy(p)), view.to_pixel(p)));
    EXPECT_EQ(box_of(leash_view_screen_box(&c, c_box(box))), view.screen_box(box));
    EXPECT_EQ(box_of(leash_view_visible_box(&c)), view.visible_box());
    EXPECT_EQ(box_of(leash_view_active_area(&c, xy(p))), view.active_area(p));
    EXPECT_TRUE(same_bits(leash_view_parallax(&c, {0.5, 0.2}, false), view.parallax({0.5, 0.2})));
    EXPECT_TRUE(same_bits(leash_view_parallax(&c, {0.5, 0.2}, true), view.parallax({0.5, 0.2}, LayerZoom::ignore)));
    EXPECT_TRUE(same_cells(leash_view_tiles(&c, {16, 8}, xy(p)), view.tiles({16, 8}, p)));
    EXPECT_TRUE(same_cells(leash_view_repeats(&c, c_box(box), {200, 0}), view.repeats(box, {200, 0})));

    EXPECT_EQ(Vec2(leash_view_to_pixel_with(&c, xy(p), {3.3, 8})), view.to_pixel(p, {3.3, 8}));
    leash_marker marker{};
    EXPECT_TRUE(leash_view_marker(&c, {9000, 700}, {4, 6}, &marker));
    const Marker expected = view.marker({9000, 700}, {4, 6}).value_or(Marker{});
    EXPECT_TRUE(expected.position == Vec2(marker.position) && expected.direction == Vec2(marker.direction) &&
                expected.angle == marker.angle);

    std::array<float, 6> matrix{};
    std::array<float, 16> clip{};
    leash_view_matrix(&c, xy(p), matrix.data());
    leash_view_clip_matrix(&c, xy(p), clip.data());
    EXPECT_EQ(matrix, view.matrix(p));
    EXPECT_EQ(clip, view.clip_matrix(p));

    const std::array draws{0.1, 0.5, 0.8};
    leash_vec2 point{};
    EXPECT_TRUE(leash_view_random_off_screen(&c, draws.data(), xy(p), {90, 70}, &point));
    EXPECT_EQ(Vec2(point),
              view.random_off_screen([next = draws.data()]() mutable { return *next++; }, p, Pair{90, 70}));

    Random random(3);
    std::vector<leash_box> boxes;
    std::vector<std::uint32_t> seen;
    for (std::uint32_t i = 0; i < 200; ++i) {
        const Box one = Box::at(random.point(-600, 600), p);
        boxes.push_back(c_box(one));
        if (view.sees(one, p)) seen.push_back(i);
        EXPECT_EQ(leash_view_sees(&c, boxes.back(), xy(p)), view.sees(one, p));
    }
    std::vector<std::uint32_t> indices(boxes.size());
    indices.resize(leash_view_cull(&c, boxes.data(), boxes.size(), xy(p), indices.data(), indices.size()));
    EXPECT_EQ(indices, seen);
}

TEST(CSamePath, EveryFitOfAViewport) {
    for (int fit = LEASH_FIT_LETTERBOX; fit <= LEASH_FIT_STRETCH; ++fit) {
        const leash_viewport c{{320, 180}, {900, 700}, {1800, 1400}, {0.5, 0, 1, 1}, fit};
        const Viewport viewport({320, 180}, {{900, 700}, Vec2{1800, 1400}, {0.5, 0, 1, 1}}, static_cast<Fit>(fit));
        const leash_placement place = leash_viewport_place(&c);
        EXPECT_TRUE(!place.empty && viewport.view_size() == Vec2(place.view_size) &&
                    viewport.scale() == Vec2(place.scale) && viewport.box() == box_of(place.box) &&
                    viewport.clip() == box_of(place.clip));
        EXPECT_EQ(leash_viewport_contains(&c, {500, 20}), viewport.contains({500, 20}));
        EXPECT_TRUE(same_bits(leash_viewport_to_view(&c, {500, 20}), viewport.to_view({500, 20})));
        EXPECT_TRUE(same_bits(leash_viewport_to_window(&c, {50, 20}), viewport.to_window(Vec2{50, 20})));
    }
}

} // namespace
} // namespace leash::test
