#include <leash/overlay.hpp>

#include "geometry/plane.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <numbers>
#include <set>
#include <string>
#include <vector>

namespace leash {
namespace {

struct Recording : Painter {
    struct Line {
        Vec2 from, to;
        Colour colour;
    };
    std::vector<Line> lines;
    std::vector<Box> boxes;
    std::vector<std::pair<std::string, Vec2>> labels;

    void line(Vec2 from, Vec2 to, Colour colour) override { lines.push_back({from, to, colour}); }
    void box(const Box& box, Colour /*colour*/) override { boxes.push_back(box); }
    void label(Vec2 at, const char* text, Colour /*colour*/) override { labels.emplace_back(text, at); }

    [[nodiscard]] bool empty() const { return lines.empty() && boxes.empty() && labels.empty(); }

    /// The box around all that was drawn.
    [[nodiscard]] Box extent() const {
        Box all{detail::infinity, detail::infinity, -detail::infinity, -detail::infinity};
        for (const Line& line : lines)
            all = detail::hull(all, detail::hull(Box::at(line.from, {}), Box::at(line.to, {})));
        for (const Box& box : boxes) all = detail::hull(all, box);
        for (const auto& [text, at] : labels) all = detail::hull(all, Box::at(at, {}));
        return all;
    }
};

Overlay only(std::optional<Mark> shown) {
    Overlay overlay;
    for (std::size_t i = 0; i < mark_count; ++i) overlay[static_cast<Mark>(i)].shown = static_cast<Mark>(i) == shown;
    return overlay;
}

template <class Subject>
Recording drawn(std::optional<Mark> mark, const View& into, const Subject& subject) {
    Recording recording;
    only(mark).draw(recording, into, subject);
    return recording;
}

testing::AssertionResult same_box(const Box& got, const Box& wanted) {
    if (detail::length(got.least() - wanted.least()) + detail::length(got.most() - wanted.most()) < 0.05)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << got.left << ' ' << got.top << ' ' << got.right << ' ' << got.bottom;
}

/// World and screen are the same in it.
const View plan{.centre = {2000, 2000}, .size = {4000, 4000}};

Rig plain_rig() { return {.view = {.size = {800, 600}}}; }

Camera resting_on(Vec2 middle, const Rig& rig) {
    Camera camera(rig);
    camera.update(Entity{.position = middle - Vec2{10, 20}, .size = {20, 40}}, 0);
    return camera;
}

Rig rig_with_every_mark() {
    Rig rig = plain_rig();
    rig.follow.slack = 40;
    rig.follow.max_lag = 200;
    rig.bounds.rooms = {Room(Polygon{{0, 0}, {3000, 100}, {2800, 2500}, {100, 2000}}, "cave"),
                        Room(Box{3000, 0, 3900, 700}, "hall")};
    rig.attractors = {{.position = {1200, 900}, .inner = 50, .outer = 150}};
    rig.rail.points = {{-1e9, 1000}, {1500, 1000}, {1e9, 1e9}};
    return rig;
}

TEST(Overlay, SlackAndMaxLagKeepTheirScreenSizeAtAnyZoomAndAngle) {
    for (const bool y_up : {false, true}) {
        Rig rig = plain_rig();
        rig.view.y_up = y_up;
        rig.lens = {.zoom = 2.5, .angle = 0.7};
        rig.follow.slack = {10, 20, 30, 40};
        rig.follow.max_lag = Pair{100, 150};
        const Camera camera = resting_on({1000, 1000}, rig);
        EXPECT_TRUE(same_box(drawn(Mark::slack, camera.view(), camera).extent(), {390, 270, 420, 340}));
        EXPECT_TRUE(same_box(drawn(Mark::max_lag, camera.view(), camera).extent(), {300, 150, 500, 450}));
    }
}

TEST(Overlay, TheSlackBoxIsWhereTheTargetStartsToDragTheCamera) {
    Rig rig = plain_rig();
    rig.follow.slack = {10, 20, 30, 40};
    Camera camera = resting_on({1000, 1000}, rig);
    camera.update(Entity{.position = {1500, 500}}, 1);
    const Box slack = drawn(Mark::slack, plan, camera).extent();
    EXPECT_TRUE(same_box(slack, {1470, 500, 1500, 570}));
}

TEST(Overlay, AMapShowsTheViewAsItLiesInTheWorld) {
    Rig rig = plain_rig();
    rig.lens = {.zoom = 2, .angle = std::numbers::pi / 2};
    const Camera camera = resting_on({1000, 1000}, rig);
    EXPECT_TRUE(same_box(drawn(Mark::view, plan, camera).extent(), {850, 800, 1150, 1200}));
}

TEST(Overlay, TheViewsOutlineSurvivesInItsOwnView) {
    test::Random random(1);
    for (int i = 0; i < 100; ++i) {
        Rig rig = plain_rig();
        rig.lens = {.zoom = random.between(0.1, 10), .angle = random.between(-3, 3)};
        const Camera camera = resting_on(random.point(-1e6, 1e6), rig);
        double length = 0;
        for (const auto& line : drawn(Mark::view, camera.view(), camera).lines)
            length += detail::length(line.to - line.from);
        EXPECT_NEAR(length, 2 * (800 + 600) + 20, 0.1);
    }
}

TEST(Overlay, TargetLeadFocusAndGoalAreWhereTheRigPutsThem) {
    Rig rig = plain_rig();
    rig.lens.zoom = 2;
    rig.follow.offset = {0, -60};
    rig.look_ahead.half_life = 0;
    Camera camera = resting_on({1000, 1000}, rig);
    camera.set_lead({100, 0});
    camera.update(Entity{.position = {990, 980}, .size = {20, 40}}, 1);
    EXPECT_TRUE(same_box(drawn(Mark::target, plan, camera).extent(), {990, 980, 1010, 1020}));
    EXPECT_TRUE(same_box(drawn(Mark::lead, plan, camera).extent(), {1000, 997, 1050, 1003}));
    EXPECT_TRUE(same_box(drawn(Mark::focus, plan, camera).extent(), Box::around({1050, 970}, {1.5, 1.5})));
    EXPECT_TRUE(same_box(drawn(Mark::goal, plan, camera).extent(), Box::around({1050, 970}, {5, 5})));
}

TEST(Overlay, TheLevelsShapesAreDrawnWhereTheyAre) {
    const Camera camera = resting_on({1000, 1000}, rig_with_every_mark());
    EXPECT_TRUE(same_box(drawn(Mark::rooms, plan, camera).extent(), {0, 0, 3900, 2500}));
    EXPECT_TRUE(same_box(drawn(Mark::bounds, plan, camera).extent(), {0, 0, 3000, 2500}));
    EXPECT_TRUE(same_box(drawn(Mark::attractors, plan, camera).extent(), {1050, 750, 1350, 1050}));
    EXPECT_TRUE(same_box(drawn(Mark::rail, plan, camera).extent(), {0, 1000, 4000, 3500}));
    const Recording polygon = drawn(Mark::polygon, plan, camera);
    ASSERT_EQ(polygon.lines.size(), 4U);
    EXPECT_EQ(polygon.lines[1].to, Vec2(2800, 2500));
}

TEST(Overlay, OnlyRoomsInViewAreNamedAndTheNameStaysOnScreen) {
    const Camera camera = resting_on({1000, 1000}, rig_with_every_mark());
    using Labels = decltype(Recording::labels);
    EXPECT_EQ(drawn(Mark::rooms, plan, camera).labels, (Labels{{"cave", {3, 3}}, {"hall", {3003, 3}}}));
    EXPECT_EQ(drawn(Mark::rooms, camera.view(), camera).labels, (Labels{{"cave", {3, 3}}}));
}

TEST(Overlay, NothingIsDrawnOutsideTheView) {
    const Camera camera = resting_on({1000, 1000}, rig_with_every_mark());
    test::Random random(2);
    for (int i = 0; i < 500; ++i) {
        const View into{.centre = random.point(700, 1300),
                        .zoom = std::pow(10, random.between(-2, 2)),
                        .angle = random.between(-3, 3),
                        .size = random.point(1, 500)};
        Recording recording;
        Overlay().draw(recording, into, camera);
        const Box screen = Box::at({}, into.size);
        EXPECT_EQ(detail::hull(recording.extent(), screen), screen);
    }
}

TEST(Overlay, MarksThatAreOffAndViewsOfNoSizeDrawNothing) {
    Scene scene;
    scene.add_camera(rig_with_every_mark(), scene.add({.position = {900, 900}}), {.zone = Box{0, 0, 999, 999}});
    scene.update(0);
    EXPECT_TRUE(drawn({}, plan, scene).empty());
    Recording recording;
    Overlay().draw(recording, View{}, scene);
    Overlay().draw(recording, plan, Scene());
    EXPECT_TRUE(recording.empty());
}

TEST(Overlay, EachMarkHasItsOwnNameAndTakesTheColourGiven) {
    std::set<std::string> names;
    for (std::size_t i = 0; i < mark_count; ++i) names.insert(name(static_cast<Mark>(i)));
    EXPECT_EQ(names.size(), mark_count);
    EXPECT_STREQ(name(Mark::max_lag), "max lag");

    Overlay overlay = only(Mark::target);
    overlay[Mark::target].colour = {1, 2, 3, 4};
    Recording recording;
    overlay.draw(recording, plan, resting_on({1000, 1000}, plain_rig()));
    ASSERT_EQ(recording.lines.size(), 4U);
    EXPECT_EQ(recording.lines[0].colour, (Colour{1, 2, 3, 4}));
}

TEST(Overlay, ASceneShowsItsZonesItsViewsAndTheLiveCamerasSlack) {
    Scene scene;
    const EntityId player = scene.add({.position = {1000, 1000}});
    Rig rig = plain_rig();
    rig.follow.slack = 50;
    scene.add_camera(rig, player);
    rig.follow.look_at = Vec2{3000, 3000};
    const EntityId boss = scene.add_camera(rig, player, {.priority = 7, .zone = Box{2000, 2100, 2500, 2600}});
    scene.update(0);

    const Recording zones = drawn(Mark::zones, plan, scene);
    EXPECT_TRUE(same_box(zones.extent(), {2000, 2100, 2500, 2600}));
    ASSERT_EQ(zones.labels.size(), 1U);
    EXPECT_EQ(zones.labels[0].first, "priority 7");
    EXPECT_TRUE(same_box(drawn(Mark::view, plan, scene).extent(), {600, 700, 1400, 1300})) << "the zone sleeps";
    EXPECT_TRUE(same_box(drawn(Mark::slack, plan, scene).extent(), {950, 950, 1050, 1050}));
    scene.activate(boss, 0);
    scene.update(0);
    EXPECT_TRUE(same_box(drawn(Mark::slack, plan, scene).extent(), {2950, 2950, 3050, 3050}));
}

TEST(Trail, KeepsTheNewestPointsInOrderAndFadesTheOldest) {
    Trail trail;
    for (int x = 1; x <= 1000; ++x) {
        trail.add({x, 7});
        trail.add({x, 7});
    }
    ASSERT_EQ(trail.size(), Trail::capacity);
    for (std::size_t i = 0; i < trail.size(); ++i) EXPECT_EQ(trail[i], Vec2(1001 - Trail::capacity + i, 7));

    const Recording recording = drawn(Mark::target_trail, plan, trail);
    ASSERT_EQ(recording.lines.size(), Trail::capacity - 1);
    EXPECT_LT(recording.lines.front().colour.a, 5);
    EXPECT_EQ(recording.lines.back().colour, Overlay()[Mark::target_trail].colour);
    trail.clear();
    EXPECT_TRUE(drawn(Mark::target_trail, plan, trail).empty());
}

TEST(Trail, APointThatIsNoNumberLeavesAGap) {
    Trail trail;
    for (const double x : {1.0, 2.0, std::nan(""), 4.0, detail::infinity}) trail.add({x, 1});
    for (const auto& line : drawn(Mark::target_trail, plan, trail).lines) EXPECT_EQ(line.to, Vec2(2, 1));
}

} // namespace
} // namespace leash
