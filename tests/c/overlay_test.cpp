#include "handles.hpp"

#include <leash/overlay.hpp>

#include <sstream>

namespace leash::test {
namespace {

/// Writes down every drawing call, from C++ or from C.
struct Log : Painter {
    std::ostringstream text;

    void line(Vec2 from, Vec2 to, Colour colour) override { note("line", {from.x, from.y, to.x, to.y}, colour); }
    void box(const Box& box, Colour colour) override { note("box", box, colour); }
    void label(Vec2 at, const char* words, Colour colour) override { note(words, Box::at(at, {}), colour); }
    void note(const char* what, const Box& box, Colour colour) {
        text << what << ' ' << box.left << ' ' << box.top << ' ' << box.right << ' ' << box.bottom << ' '
             << std::bit_cast<std::uint32_t>(colour) << '\n';
    }

    leash_overlay for_c() {
        leash_overlay overlay{};
        overlay.painter = {this,
                           [](void* log, const leash_vec2* from, const leash_vec2* to, const leash_colour* colour) {
                               static_cast<Log*>(log)->line(*from, *to, std::bit_cast<Colour>(*colour));
                           },
                           [](void* log, const leash_box* box, const leash_colour* colour) {
                               static_cast<Log*>(log)->box(box_of(*box), std::bit_cast<Colour>(*colour));
                           },
                           [](void* log, const leash_vec2* at, const char* words, const leash_colour* colour) {
                               static_cast<Log*>(log)->label(*at, words, std::bit_cast<Colour>(*colour));
                           }};
        return overlay;
    }
};

TEST(COverlay, DrawsWhatCppDrawsWithTheSameMarksHiddenAndRecoloured) {
    Rig rig = plain_rig();
    rig.follow.slack = 30;
    const Entity hero{.position = {40, 50}, .size = {16, 16}};
    const leash_entity c_hero = c_entity(hero);
    Log cpp;
    Log c;
    Overlay overlay;
    leash_overlay c_overlay = c.for_c();
    overlay[Mark::goal].shown = false;
    c_overlay.hidden[LEASH_MARK_GOAL] = true;
    overlay[Mark::slack].colour = {1, 2, 3, 4};
    c_overlay.colours[LEASH_MARK_SLACK] = {1, 2, 3, 4};

    Camera camera(rig);
    const auto handle = c_camera(c_rig(rig));
    camera.update(hero, frame);
    EXPECT_OK(leash_camera_update(handle, &c_hero, frame));
    const leash_view into = c_view(handle);
    overlay.draw(cpp, camera.view(), camera);
    EXPECT_OK(leash_overlay_draw_camera(&c_overlay, &into, handle, 1));

    Scene scene;
    const auto scene_handle = c_scene();
    scene.add_camera(rig);
    scene.add_camera(rig, EntityId{}, {.zone = Box{0, 0, 90, 90}, .name = "porch"});
    leash_camera_options zone{};
    zone.zone = {0, 0, 90, 90};
    zone.name = "porch";
    EXPECT_OK(leash_scene_add_camera(scene_handle, c_rig(rig), 0, nullptr, nullptr));
    EXPECT_OK(leash_scene_add_camera(scene_handle, c_rig(rig), 0, &zone, nullptr));
    overlay.draw(cpp, camera.view(), scene);
    EXPECT_OK(leash_overlay_draw_scene(&c_overlay, &into, scene_handle, 1));

    Split split(rig);
    leash_split* split_handle = nullptr;
    EXPECT_OK(leash_split_create(c_rig(rig), &split_handle));
    split.update(hero, hero, frame);
    EXPECT_OK(leash_split_update(split_handle, &c_hero, &c_hero, frame));
    overlay.draw(cpp, camera.view(), split);
    EXPECT_OK(leash_overlay_draw_split(&c_overlay, &into, split_handle, 1));
    leash_split_destroy(split_handle);

    Trail trail;
    leash_trail c_trail{};
    for (int i = 0; i < 300; ++i) {
        trail.add({i / 2, i % 7});
        EXPECT_OK(leash_trail_add(&c_trail, xy({i / 2, i % 7})));
    }
    overlay.draw(cpp, camera.view(), trail, Mark::camera_trail);
    EXPECT_OK(leash_overlay_draw_trail(&c_overlay, &into, &c_trail, LEASH_MARK_CAMERA_TRAIL));

    EXPECT_EQ(c.text.str(), cpp.text.str());
    for (const char* drawn : {"line", "box", "porch"}) EXPECT_NE(c.text.str().find(drawn), std::string::npos) << drawn;
}

TEST(COverlay, NeedsOnlyALineAndRefusesWhatIsNoMark) {
    Log log;
    leash_overlay overlay = log.for_c();
    overlay.painter.box = nullptr;
    overlay.painter.label = nullptr;
    const auto camera = c_camera();
    const leash_view into = c_view(camera);
    EXPECT_OK(leash_overlay_draw_camera(&overlay, &into, camera, 1));
    EXPECT_TRUE(log.text.str().starts_with("line"));
    const leash_trail trail{};
    EXPECT_EQ(leash_overlay_draw_trail(&overlay, &into, &trail, LEASH_MARK_COUNT), LEASH_BAD_VALUE);
    EXPECT_STREQ(leash_mark_name(LEASH_MARK_SLACK), name(Mark::slack));
    EXPECT_EQ(leash_mark_name(-1), nullptr);
    overlay.painter.line = nullptr;
    EXPECT_EQ(leash_overlay_draw_camera(&overlay, &into, camera, 1), LEASH_NULL);
}

} // namespace
} // namespace leash::test
