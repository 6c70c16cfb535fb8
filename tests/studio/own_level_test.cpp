#include "io/folder.hpp"
#include "model/session.hpp"
#include "model/ways.hpp"
#include "studio/own_map.hpp"
#include "ui/display.hpp"
#include "ui/workbench.hpp"

#include <gtest/gtest.h>

namespace leash::studio {
namespace {

class OwnLevel : public test::InFolder {
protected:
    OwnLevel() {
        put("tiles.ppm", test::tiles_image());
        put("map.tmx", test::floor_map(60, 12));
    }

    Entity player() { return session.run().track().at(session.run().time()).frame.targets.at(0); }
    void play(int frames, const Controls& controls = {}) {
        for (; frames > 0; --frames) session.advance(1.0 / 60, 0, controls);
    }
    void wait() {
        for (int i = 0; i < 10; ++i) session.advance(0, 0.25);
    }
    std::string asked() { return session.question() ? session.question()->title : ""; }
    void open_rig(const std::string& text) {
        put("rig.toml", text);
        session.open(folder / "rig.toml");
    }

    Session session;
};

/// The mean x of the pixels of one pure colour, and how many they are.
std::pair<double, int> channel_in(Display& display, Workbench& workbench, std::size_t channel) {
    for (int i = 0; i < 4; ++i) display.frame([&] { workbench.frame(i < 3 ? 0.25 : 0); });
    const std::vector<std::uint8_t> pixels = display.pixels();
    double sum = 0;
    int count = 0;
    for (std::size_t at = 0; at < pixels.size(); at += 3) {
        if (pixels[at + channel] < 250 || pixels[at] + pixels[at + 1] + pixels[at + 2] > 260) continue;
        sum += static_cast<double>(at / 3 % 1100);
        ++count;
    }
    return {sum / count, count};
}

TEST_F(OwnLevel, ThePlayerStandsOnTheLayerThatIsGuessedAndJumpsAsHighAsIsSet) {
    session.open(folder / "map.tmx");
    ASSERT_EQ(session.run().world().play, Play::jump);
    play(30, {.steer = {Vec2{1, 0}}});
    EXPECT_NEAR(player().box().bottom, 128, 0.01);
    EXPECT_TRUE(player().grounded);
    double highest = 128;
    for (int i = 0; i < 50; ++i) {
        play(1, {.steer = {Vec2{0, i < 3 ? -1 : 0}}});
        highest = std::min(highest, player().box().bottom);
    }
    EXPECT_NEAR(128 - highest, session.run().world().jump * usual_jump, 1);
    play(600, {.steer = {Vec2{1, 0}}});
    EXPECT_NEAR(player().middle().x, 960, 0.1);
    session.set_solid({});
    play(60);
    EXPECT_NEAR(player().middle().y, 192, 0.1);
}

TEST_F(OwnLevel, ARigThatIsReloadedWithAnotherLevelGetsThatLevelsTiles) {
    put("tall.tmx", test::floor_map(60, 30));
    open_rig("view.size = [320, 180]\nbounds.level = 'map.tmx'\n");
    put("rig.toml", "view.size = [320, 180]\nbounds.level = 'tall.tmx'\n");
    wait();
    EXPECT_GE(session.run().world().box.bottom, 30 * 16);
}

TEST_F(OwnLevel, ALayerThatFillsTheMapIsNotTakenForSolid) {
    put("map.tmx", test::floor_map(60, 40, 2, 40));
    open_rig("view.size = [320, 180]\nfollow.platform_snap = true\nbounds.level = 'map.tmx'\n");
    EXPECT_EQ(session.run().world().play, Play::walk);
    EXPECT_EQ(session.run().track().report().off_screen, 0);
}

TEST_F(OwnLevel, ALevelThatARigNamesIsPlayedWithYUpToo) {
    open_rig("view = {size = [320, 180], y_up = true}\nbounds.level = 'map.tmx'\n");
    play(1, {.place = Vec2{100, 150}});
    play(90);
    EXPECT_NEAR(player().box().top, 64, 0.01);
    EXPECT_EQ(player().middle().x, 100);
}

TEST_F(OwnLevel, TilesAreDrawnWithTheirFlipsAndABrokenImageKeepsTheLastGoodOne) {
    Display display(Display::Kind::memory, {1100, 620});
    Workbench workbench(session);
    const auto green_past_red = [&](std::uint32_t floor) {
        put("map.tmx", test::floor_map(12, 12, floor));
        session.open(folder / "map.tmx");
        return channel_in(display, workbench, 1).first - channel_in(display, workbench, 0).first;
    };
    EXPECT_GT(green_past_red(1), 10);
    EXPECT_LT(green_past_red(0x80000001), -10);
    const int good = channel_in(display, workbench, 0).second;
    for (const char* bad : {"P6 nonsense", "P6 20000 20000 255\n"}) {
        put("tiles.ppm", bad);
        EXPECT_GT(channel_in(display, workbench, 0).second, good / 2);
        EXPECT_NE(test::error_of(images().watch(0)).find("tiles.ppm"), std::string::npos);
    }
}

TEST_F(OwnLevel, AFrameDrawsNoMoreOfALargerMap) {
    Display display(Display::Kind::memory, {1100, 620});
    Workbench workbench(session);
    const auto corners_drawn = [&](int side) {
        put("map.tmx", test::floor_map(side, side));
        session.open(folder / "map.tmx");
        play(2, {.place = Vec2{500, side * 16 - 80}});
        session.run().unsaved = false;
        for (int i = 0; i < 2; ++i) display.frame([&] { workbench.frame(0); });
        return ImGui::GetDrawData()->TotalVtxCount;
    };
    const int small = corners_drawn(100);
    EXPECT_NEAR(corners_drawn(400), small, small * 0.05);
}

TEST_F(OwnLevel, ALevelSavedHalfwayLeavesTheLastGoodOneAndThePlay) {
    session.open(folder / "map.tmx");
    play(30, {.steer = {Vec2{1, 0}}});
    put("map.tmx", test::floor_map(60, 12).substr(0, 400));
    wait();
    EXPECT_TRUE(session.level_error());
    EXPECT_EQ(session.run().world().terrain->map().level.box.bottom, 192);
    put("map.tmx", test::floor_map(60, 14));
    wait();
    EXPECT_FALSE(session.level_error());
    EXPECT_EQ(session.run().world().terrain->map().level.box.bottom, 224);
    EXPECT_TRUE(session.run().played());
}

TEST_F(OwnLevel, PlayIsSavedAsARecordingAndIsNotLostUnasked) {
    session.open(folder / "map.tmx");
    play(60, {.steer = {Vec2{1, 0}}});
    play(2, {.place = Vec2{100, 50}});
    const double length = session.run().length();
    session.run().seek(0.1);
    play(1, {.steer = {Vec2{1, 0}}});
    EXPECT_GT(session.run().length(), length);
    for (const auto& leave : std::vector<std::function<void()>>{[&] { session.quit(); }, [&] { session.restart(); },
                                                                [&] { session.show(gallery().back()); },
                                                                [&] { session.close(FileKind::level); }}) {
        leave();
        ASSERT_EQ(asked(), "Unsaved play");
        session.answer({});
    }
    session.save_as();
    session.answer(0, (folder / "play.csv").string());
    EXPECT_FALSE(exists(folder / "play.csv"));
    session.save_play();
    session.answer(0, (folder / "play").string());
    const playback::Report saved =
        *playback::measure(session.run().rigs()[0], *playback::load_motion(folder / "play.csv"));
    EXPECT_NEAR(saved.travel, session.run().track().report().travel, 0.01);
    EXPECT_GT(saved.travel, 50);
    session.quit();
    EXPECT_TRUE(session.finished());
}

TEST_F(OwnLevel, AReadyRigTakesOverThePlay) {
    session.open(folder / "map.tmx");
    play(60, {.steer = {Vec2{1, 0}}});
    const std::string before = session.run().recording();
    session.use(ready_rigs().front());
    EXPECT_TRUE(asked().empty() && session.run().unsaved);
    EXPECT_EQ(session.run().recording(), before);
    EXPECT_EQ(session.run().rigs()[0].rig.rail.points, io::parse_rig(ready_rigs().front().text)->rig.rail.points);
}

TEST_F(OwnLevel, EveryReadyRigPlaysInAGalleryScene) {
    session.show(*find_exhibit("platform"));
    for (const GalleryFile& ready : ready_rigs()) {
        session.use(ready);
        EXPECT_EQ(session.scene(), find_exhibit("platform"));
        EXPECT_EQ(session.document().path().stem(), ready.name);
        EXPECT_FALSE(session.run().track().error()) << ready.name;
    }
    session.keep_rig = true;
    session.show(*find_exhibit("cave"));
    EXPECT_EQ(session.document().path().stem(), ready_rigs().back().name);
    EXPECT_FALSE(session.run().rigs()[0].rig.bounds.polygon.empty());
}

TEST_F(OwnLevel, APlatformersRigGetsGroundAndItsRouteEnds) {
    session.open(LEASH_SOURCE_DIR "/rigs/platformer.toml");
    EXPECT_EQ(session.run().world().play, Play::jump);
    EXPECT_LT(session.run().length(), 30);
}

TEST_F(OwnLevel, TheWalkerGoesThroughDoorsAndNeverThroughTheVoid) {
    open_rig("view.size = [320, 180]\nbounds.rooms = [[0, 0, 2000, 200], [1680, 200, 320, 900], [0, 1100, 2000, 200], "
             "[0, 500, 400, 200]]\n");
    double lowest = 0;
    for (const Sample& sample : session.run().track().samples()) {
        ASSERT_TRUE(is_inside(session.document().file().rig.bounds, sample.target)) << sample.time;
        lowest = std::max(lowest, sample.target.y);
    }
    EXPECT_GT(lowest, 1100);
}

TEST_F(OwnLevel, EachKindOfShapeIsAddedDraggedDeletedAndUndone) {
    const std::string text = "# mine\n[view]\nsize = [320, 180] # small\n";
    open_rig(text);
    for (std::size_t i = 0; i < shape_names.size(); ++i) {
        SCOPED_TRACE(shape_names[i]);
        session.add(static_cast<Shape::Kind>(i), {0, 0, 400, 400});
        ASSERT_EQ(session.document().shapes().size(), 1U);
        const Shape added = session.document().shapes()[0];
        session.preview(added.dragged({}, {50, 0}).dragged(2, {20, 20}));
        session.commit();
        session.save();
        const Shape dragged = Document::open(folder / "rig.toml")->shapes().at(0);
        EXPECT_EQ(dragged.box.right, 470);
        EXPECT_TRUE(get("rig.toml").starts_with(text)) << get("rig.toml");
        session.remove(dragged);
        EXPECT_TRUE(session.document().shapes().empty() && session.document().unsaved());
        session.undo();
        EXPECT_FALSE(session.document().unsaved());
        session.undo();
        EXPECT_EQ(session.document().shapes().at(0).box, added.box);
        session.undo();
    }
}

} // namespace
} // namespace leash::studio
