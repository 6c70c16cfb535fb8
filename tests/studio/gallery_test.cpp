#include "model/session.hpp"
#include "ui/display.hpp"
#include "ui/workbench.hpp"

#include "geometry/plane.hpp"

#include <leash/fields.hpp>

#include <gtest/gtest.h>
#include <imgui.h>

#include <set>

namespace leash::studio {
namespace {

TEST(Gallery, HasASceneForEachFeature) {
    for (const char* name :
         {"slack", "tween",  "spring",      "look-ahead", "platform",      "scrolling", "turned", "rooms",
          "cave",  "groups", "attractors",  "rail",       "free",          "shake",     "wrap",   "pixel",
          "zones", "split",  "flip-screen", "ladders",    "auto-scroller", "couch-coop"})
        EXPECT_TRUE(find_exhibit(name)) << name;
}

TEST(Gallery, EverySceneFinishesItsRoutesWithTheTargetOnScreen) {
    for (const Exhibit& exhibit : gallery()) {
        SCOPED_TRACE(exhibit.name);
        Session session(exhibit);
        const studio::Run& run = session.run();
        EXPECT_GT(run.length(), 5);
        EXPECT_LT(run.length(), 30) << "an actor is stuck";
        EXPECT_TRUE(exhibit.world.cues.empty() || exhibit.world.cues.back().time < run.length());
        EXPECT_FALSE(run.track().error());
        const bool may_leave = session.document().rig("main").bounds.leave != Sides{};
        EXPECT_LE(run.track().report().off_screen, may_leave ? 1 : 0);
        EXPECT_GT(run.track().report().travel, 300);
    }
}

TEST(Gallery, EverySceneIsDrawnAndMoves) {
    Display display(Display::Kind::memory, {1100, 620});
    Session session;
    Workbench workbench(session);
    // Rows of pixels across the player's view.
    const auto row_at = [&](double time) {
        session.run().seek(time);
        display.frame([&] { workbench.frame(0); });
        const std::vector<std::uint8_t> pixels = display.pixels();
        std::vector<std::uint8_t> rows;
        for (const std::ptrdiff_t y : {250, 350, 450}) {
            const auto first = pixels.begin() + (y * 1100 + 180) * 3;
            rows.insert(rows.end(), first, first + std::ptrdiff_t{400} * 3);
        }
        return rows;
    };
    for (const Exhibit& exhibit : gallery()) {
        session.show(exhibit);
        const std::vector<std::uint8_t> early = row_at(1);
        EXPECT_GT(std::set(early.begin(), early.end()).size(), 6U) << exhibit.name;
        EXPECT_NE(early, row_at(4)) << exhibit.name;
    }
}

TEST(Gallery, EverySceneTakesEachSettingAtItsLimits) {
    Display display(Display::Kind::memory, {1100, 620});
    Session session;
    Workbench workbench(session);
    const std::vector<std::pair<const char*, std::vector<double>>> limits{{"lens.zoom", {1e-6}},
                                                                          {"lens.zoom", {1e6}},
                                                                          {"view.size", {1e-6, 1e-6}},
                                                                          {"view.size", {1e12, 1e12}},
                                                                          {"view.size", {1, 1e9}},
                                                                          {"view.size", {1e9, 1}},
                                                                          {"world.wrap", {1e-9, 1e-9}},
                                                                          {"follow.look_at", {1e12, -1e12}},
                                                                          {"view.y_up", {1}}};
    for (const char* scene : {"pixel", "split", "free", "wrap"}) {
        session.show(*find_exhibit(scene));
        const Rig first = session.document().rig("main");
        for (const auto& [key, value] : limits) {
            Rig rig = first;
            ASSERT_FALSE(set_field(rig, key, value));
            session.preview("main", rig);
            session.run().seek(3);
            display.frame([&] { workbench.frame(0.001); });
            EXPECT_LT(ImGui::GetDrawData()->TotalVtxCount, 500'000) << scene << ' ' << key;
        }
        session.preview("main", first);
    }
}

Snapshot moment(Session& session) { return session.run().track().at(session.run().time()); }

TEST(StudioRun, AKeyTakesTheGameOverFromThatMoment) {
    Session session(*find_exhibit("slack"));
    session.run().seek(2);
    const Vec2 start = moment(session).frame.targets[0].position;
    for (int i = 0; i < 60; ++i) session.advance(1.0 / 60, 0, {.steer = {Vec2{0, -1}}});
    EXPECT_TRUE(session.run().live());
    EXPECT_NEAR(session.run().length(), 3, 0.02);
    // A second at 220, less the run-up.
    EXPECT_NEAR(moment(session).frame.targets[0].position.y - start.y, -205, 25);
    session.restart();
    session.answer(1);
    EXPECT_FALSE(session.run().played());
}

TEST(StudioRun, NoKeysLeadOutOfAnyWorld) {
    for (const char* scene : {"platform", "scrolling", "rooms", "cave", "turned"}) {
        Session session(*find_exhibit(scene));
        for (const Vec2 keys : {Vec2{-1, -1}, {1, 1}, {1, -1}}) {
            for (int i = 0; i < 60; ++i) session.advance(0.1, 0, {.steer = {keys}});
            EXPECT_TRUE(session.run().world().box.contains(moment(session).frame.targets[0].middle())) << scene;
        }
    }
}

TEST(StudioRun, AHandDragsTheWorldWithIt) {
    Session session(*find_exhibit("free"));
    session.advance(0.05, 0, {.cursor = {400, 200}, .held = true});
    const Vec2 grabbed = moment(session).viewer.steady_view().to_world({400, 200});
    for (int i = 0; i < 3; ++i) session.advance(0.05, 0, {.cursor = {300, 150}, .held = true});
    EXPECT_LT(detail::length(moment(session).viewer.steady_view().to_world({300, 150}) - grabbed), 1e-6);
}

TEST(StudioRun, ScrubbingShowsWhatPlainPlayGives) {
    Session session(*find_exhibit("zones"));
    const World& world = session.run().world();
    Game game(world);
    playback::Player player(session.document().file());
    for (int i = 0; i < 400; ++i) {
        const playback::Frame frame = game.step(world);
        ASSERT_FALSE(player.play(frame));
        ASSERT_EQ(session.run().track().at(frame.time).viewer.seen().panes[0].view.centre, player.view().centre) << i;
    }
}

/// A rigid camera on a target that goes right at 100 a second, recorded once a second.
Run steady_run(Pace pace) {
    std::vector<playback::Frame> frames;
    for (int t = 0; t <= 3; ++t) frames.push_back({static_cast<double>(t), {{.position = {100 * t, 0}, .id = 1}}});
    return {{}, frames, {{{.view = {.size = {640, 360}}}}}, pace};
}

double centre_at(const studio::Run& run, double time) { return run.track().at(time).viewer.steady_view().centre.x; }

TEST(StudioRun, TheDisplayRateIsSmoothAndASimulatedRateHoldsEachFrame) {
    EXPECT_NEAR(centre_at(steady_run({}), 1.234), 123.4, 1e-6);
    EXPECT_NEAR(centre_at(steady_run({.fps = 10}), 1.234), 120, 1e-6);
}

TEST(StudioRun, AHitchFreezesThePictureAndThenCatchesUp) {
    const studio::Run run = steady_run({.fps = 50, .hitches = true});
    EXPECT_NEAR(centre_at(run, 1.49), 130, 2.001);
    EXPECT_NEAR(centre_at(run, 1.53), 152, 1e-6);
}

TEST(StudioRun, AStepIsOneSimulatedFrameAndStopsAtTheEnds) {
    studio::Run run = steady_run({.fps = 10});
    run.step(-1);
    EXPECT_EQ(run.time(), 0);
    for (int i = 0; i < 3; ++i) run.step(1);
    run.advance(1);
    EXPECT_NEAR(run.time(), 0.3, 1e-9);
    run.step(1000);
    EXPECT_EQ(run.time(), 3);
}

} // namespace
} // namespace leash::studio
