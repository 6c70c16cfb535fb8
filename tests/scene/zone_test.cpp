#include "scene/zoned.hpp"
#include "support/oracles.hpp"

#include <leash/fields.hpp>
#include <leash/saved.hpp>

namespace leash::test {
namespace {

constexpr Box big_zone{1000, -500, 3000, 500};
constexpr Box small_zone{1800, -200, 2200, 200};

TEST(Zone, AnAutoScrollStartsAtThePlayer) {
    Rig rig = Zoned::smooth_rig();
    rig.bounds.rect = Box{0, -200, 4000, 600};
    Zoned game{.rig = rig, .place = {100, 100}};
    game.zone({2000, -200, 4000, 600}, [](Rig& own) { own.scroll.speed = {160, 0}; });
    game.walk({100, 100}, 10);
    game.walk({3300, 100}, 20, 60, [&] { ASSERT_TRUE(shows(game.scene.view(), game.place)); });
    const double before = game.scene.view().centre.x;
    wait(game.scene, 1);
    EXPECT_NEAR(game.scene.view().centre.x - before, 160, 0.01);
}

TEST(Zone, ALockHoldsWhereItWokeOrOnTheLineThatItNames) {
    for (const bool names_line : {false, true}) {
        Zoned game{.rig = Zoned::smooth_rig(), .place = {100, 400}};
        game.zone({2000, 0, 4000, 200}, [&](Rig& own) {
            own.scroll.lock = Scroll::Lock::y;
            if (names_line) own.follow.start = {0, 60};
        });
        game.walk({1700, 100}, 10);
        game.walk({2500, 100}, 5);
        EXPECT_TRUE(near(game.settle_at({3300, 180}).centre, {3300, names_line ? 60 : 100}, 0.01));
    }
}

TEST(Zone, OneWayForgetsAnEarlierVisit) {
    Zoned game{.rig = Zoned::smooth_rig()};
    game.zone(big_zone, [](Rig& own) { own.scroll.one_way = Scroll::Way::right; });
    game.settle_at({2900, 0});
    game.settle_at({2900, 900});
    game.settle_at({900, 900});
    game.settle_at({900, 0});
    EXPECT_TRUE(near(game.settle_at({1200, 0}).centre, {1200, 0}));
}

TEST(Zone, ForOneKeyPriorityWinsThenTheInnerZoneThenTheFirstEntered) {
    const auto zoom_in_both = [](const Box& second, int first_priority) {
        Zoned game{.rig = Zoned::smooth_rig()};
        game.zoom_zone(second, 2);
        game.zoom_zone(big_zone, 1.5, {.priority = first_priority});
        return game.settle_at({2000, 0}).zoom;
    };
    EXPECT_EQ(zoom_in_both(small_zone, 1), 2);
    EXPECT_EQ(zoom_in_both(small_zone, 2), 1.5);
    EXPECT_EQ(zoom_in_both({1800, -200, 3500, 200}, 1), 1.5);
}

TEST(Zone, ChangesToDifferentKeysCombineAndComeApartAgain) {
    Zoned game{.rig = Zoned::smooth_rig()};
    const EntityId outer = game.zoom_zone(big_zone, 2);
    const EntityId inner = game.zone(small_zone, [](Rig& own) { own.follow.offset = {0, -60}; });
    const View both = game.settle_at({2000, 0});
    EXPECT_TRUE(both.zoom == 2 && game.scene.live() == inner);
    EXPECT_TRUE(near(both.centre, {2000, -30}));
    EXPECT_TRUE(near(game.settle_at({2500, 0}).centre, {2500, 0}));
    EXPECT_EQ(game.scene.live(), outer);
    EXPECT_EQ(game.settle_at({3500, 0}).zoom, 1);
}

TEST(Zone, ItsZoomReplacesAGroupsZoom) {
    Rig rig = Zoned::smooth_rig();
    rig.group.zoom_range = {0.7, 1};
    Zoned game{.rig = rig};
    game.zoom_zone(big_zone, 2);
    EXPECT_EQ(game.settle_at({2000, 0}).zoom, 2);
}

TEST(Zone, AnArenaHoldsThroughItWhetherTheSceneOrTheLiveCameraWasTold) {
    for (const bool tells_scene : {false, true}) {
        Zoned game{.rig = Zoned::smooth_rig(), .place = {800, 0}};
        game.zoom_zone({1200, -500, 2000, 500}, 1.2);
        const Box arena{0, -400, 1300, 400};
        tells_scene ? game.scene.set_bounds(arena) : game.scene.camera(game.main)->set_bounds(arena);
        game.walk({1290, 0}, 4, 60, [&] { ASSERT_LT(past(game.scene.view(), arena), 1e-6); });
        game.scene.clear_bounds(0.5);
        EXPECT_TRUE(near(game.settle_at({1290, 0}).centre, {1290, 0}));
    }
}

TEST(Zone, TheScenesLeadAndZoomLastThroughZonesThatDoNotNameThem) {
    Zoned game{.rig = Zoned::smooth_rig()};
    game.zone(big_zone, [](Rig& own) { own.follow.offset = {0, -60}; });
    game.zoom_zone(small_zone, 3);
    game.settle_at({1500, 0});
    game.scene.set_lead({40, 0});
    game.scene.set_zoom(2);
    EXPECT_TRUE(near(game.settle_at({1500, 0}).centre, {1520, -30}));
    EXPECT_EQ(game.settle_at({2000, 0}).zoom, 3);
    EXPECT_TRUE(near(game.settle_at({3500, 0}).centre, {3520, 0}));
}

TEST(Zone, ACommandToOneThatSleepsIsKeptUntilItWakes) {
    Zoned game{.rig = Zoned::smooth_rig()};
    const EntityId zone = game.zoom_zone(big_zone, 2);
    game.settle_at({500, 0});
    game.scene.camera(zone)->set_zoom(3);
    EXPECT_EQ(game.settle_at({600, 0}).zoom, 1);
    EXPECT_TRUE(same(game.scene.view(zone), game.scene.view()));
    EXPECT_EQ(game.settle_at({2000, 0}).zoom, 3);
}

TEST(Zone, APolygonIsLiveOnlyInsideItsOutlineAndMayConfine) {
    Zoned game{.rig = Zoned::smooth_rig()};
    const Polygon wedge{{1000, -1000}, {3000, -1000}, {3000, 1000}};
    const EntityId zone = game.zone({}, [](Rig&) {}, {.outline = wedge, .confine = true});
    game.settle_at({1500, 0});
    EXPECT_EQ(game.scene.live(), game.main);
    const View view = game.settle_at({2050, 0});
    EXPECT_EQ(game.scene.live(), zone);
    EXPECT_TRUE(is_inside({{1000, -1000}, {3000, -1000}, {3000, 1000}}, view) && shows(view, game.place));
}

TEST(Zone, ALockAreaKeepsTheViewInItsBox) {
    Zoned game{.rig = Zoned::smooth_rig()};
    game.zone(big_zone, [](Rig&) {}, {.confine = true});
    EXPECT_TRUE(near(game.settle_at({1010, 490}).centre, {1240, 365}));
    EXPECT_TRUE(near(game.settle_at({900, 490}).centre, {900, 490}));
}

TEST(Zone, ARampGoesByDepthAndNotByTime) {
    Zoned game{.rig = Zoned::smooth_rig()};
    game.zoom_zone(big_zone, 4, {.ease = Ease::linear, .ramp = {400, 100, 0, 0}});
    for (const auto& [x, zoom] : {std::pair{1200, 2.0}, {1500, 4.0}, {2950, 2.0}, {1100, std::sqrt(2.0)}, {900, 1.0}})
        EXPECT_NEAR(game.settle_at({x, 0}).zoom, zoom, 1e-9) << x;
}

TEST(Zone, RampsAndOverlapsGiveOnePathAtAnyRate) {
    const auto play = [](int rate) {
        Zoned game{.rig = Zoned::smooth_rig()};
        game.zoom_zone(big_zone, 1.5, {.ramp = 300});
        game.zone(small_zone, [](Rig& own) { own.follow.offset = {0, -60}; });
        game.zone({2100, -300, 2600, 300}, [](Rig& own) { own.scroll.lock = Scroll::Lock::y; });
        std::vector<View> views;
        for (int leg = 1; leg < 36; ++leg) {
            game.walk({leg * 97, leg % 3 * 40}, 1.0 / 3, rate);
            views.push_back(game.scene.view());
        }
        return views;
    };
    EXPECT_LT(spread_over_rates(play), 0.1);
}

TEST(Zone, RampsThatOverlapEachShowByTheirOwnDepth) {
    const CameraOptions linear{.ease = Ease::linear, .ramp = {400, 0}};
    Zoned game{.rig = Zoned::smooth_rig()};
    game.zoom_zone({1000, -500, 2200, 500}, 4, linear);
    game.zone({1800, -500, 3000, 500}, [](Rig& own) { own.lens.angle = 0.4; }, linear);
    for (const double x : {1500, 1900, 2100, 2190, 2050, 1850}) {
        const View view = game.settle_at({x, 0});
        EXPECT_NEAR(view.zoom, std::pow(4, std::min((2200 - x) / 400, 1.0)), 1e-6) << x;
        EXPECT_NEAR(view.angle, 0.4 * std::max((x - 1800) / 400, 0.0), 1e-6) << x;
    }
}

TEST(Zone, TheStrongerOfTwoRampsFadesIntoTheWeaker) {
    Zoned game{.rig = Zoned::smooth_rig()};
    game.zoom_zone({1000, -500, 2200, 500}, 4, {.priority = 2, .ease = Ease::linear, .ramp = {400, 0}});
    game.zoom_zone({1200, -500, 3000, 500}, 2, {.ease = Ease::linear, .ramp = {100, 0}});
    for (const auto& [x, zoom] : {std::pair{1600, 4.0}, {2000, std::sqrt(8.0)}, {2300, 2.0}})
        EXPECT_NEAR(game.settle_at({x, 0}).zoom, zoom, 1e-6) << x;
}

TEST(Zone, ALockIsWhereItWasAfterACutsceneEvenOneThatWasSavedIn) {
    Zoned game{.rig = Zoned::smooth_rig()};
    game.zone(big_zone, [](Rig& own) { own.scroll.lock = Scroll::Lock::y; });
    Rig far = game.rig;
    far.follow.look_at = {9000, 4000};
    const EntityId shot = game.scene.add_camera(far, EntityId{}, {.manual = true});
    game.settle_at({1500, 0});
    game.settle_at({1500, 80});
    game.scene.activate(shot);
    wait(game.scene, 2);
    ASSERT_EQ(load(game.scene, save(game.scene)), Status::ok);
    game.scene.release(shot);
    EXPECT_TRUE(near(game.settle_at({1500, 80}).centre, {1500, 0}));

    game.settle_at({500, 80});
    game.scene.activate(shot);
    game.settle_at({1500, 80});
    game.scene.release(shot);
    EXPECT_TRUE(near(game.settle_at({1500, 120}).centre, {1500, 80}));
}

TEST(Zone, ALockInsideAnAutoScrollLeavesItsPaceAlone) {
    const auto scrolled = [](bool locks) {
        Zoned game{.rig = Zoned::smooth_rig(), .place = {900, 0}};
        game.zone(big_zone, [](Rig& own) { own.scroll.speed = {160, 0}; });
        if (locks) game.zone(small_zone, [](Rig& own) { own.scroll.lock = Scroll::Lock::y; });
        game.walk({2500, 0}, 10);
        return game.scene.view().centre.x;
    };
    EXPECT_NEAR(scrolled(true), scrolled(false), 0.01);
}

TEST(Zone, ALineThatIsEditedWhileItIsHeldIsEasedTo) {
    Zoned game{.rig = Zoned::smooth_rig()};
    const EntityId zone = game.zone(big_zone, [](Rig& own) {
        own.scroll.lock = Scroll::Lock::y;
        own.follow.start = {0, 60};
    });
    game.settle_at({2000, 0});
    Rig edited = game.scene.camera(zone)->rig();
    edited.follow.start = {0, -60};
    ASSERT_FALSE(game.scene.camera(zone)->set_rig(edited));
    game.scene.update(frame);
    EXPECT_GT(game.scene.view().centre.y, 40);
    EXPECT_TRUE(near(game.settle_at({2000, 0}).centre, {2000, -60}));
}

TEST(Zone, ALockAreaWithSlopesNeverHidesThePlayer) {
    Zoned game{.rig = Zoned::smooth_rig(), .place = {800, 0}};
    const Polygon diamond{{1000, 0}, {2000, -500}, {3000, 0}, {2000, 500}};
    game.zone({}, [](Rig&) {}, {.outline = diamond, .confine = true});
    View last = game.settle_at({800, 0});
    game.walk({3200, 0}, 16, 60, [&] {
        ASSERT_TRUE(shows(game.scene.view(), game.place)) << game.place.x;
        ASSERT_LT(apart(std::exchange(last, game.scene.view()), game.scene.view()), 20) << game.place.x;
    });
}

TEST(Zone, ALockAreaThatIsSmallOrTooLargeKeepsToTheLevel) {
    Rig rig = Zoned::smooth_rig();
    rig.bounds.rect = Box{0, 0, 2000, 1000};
    for (const Box& box : {Box{1800, 900, 2000, 1000}, Box{1200, 400, 2600, 1400}}) {
        Zoned game{.rig = rig, .place = {1000, 990}};
        game.zone(box, [](Rig&) {}, {.confine = true});
        game.walk({1990, 990}, 6, 60, [&] { ASSERT_LT(past(game.scene.view(), *rig.bounds.rect), 1e-6); });
        EXPECT_TRUE(near(game.settle_at({1990, 990}).centre, {1760, 865}));
    }
}

TEST(Zone, ALockAreaThatIsMovedAwayDoesNotTakeTheViewWithIt) {
    Zoned game{.rig = Zoned::smooth_rig()};
    const EntityId zone = game.zone(big_zone, [](Rig&) {}, {.confine = true});
    View last = game.settle_at({1010, 0});
    CameraOptions options = *game.scene.options(zone);
    options.zone = big_zone.moved({5000, 0});
    game.scene.set_options(zone, options);
    game.walk(game.place, 2, 60,
              [&] { ASSERT_LT(apart(std::exchange(last, game.scene.view()), game.scene.view()), 30); });
    EXPECT_TRUE(near(last.centre, game.place, 0.1));
}

TEST(Zone, ALockAreaShowsTheCopyOfAWrappingWorldThatThePlayerIsIn) {
    Rig rig = Zoned::smooth_rig();
    rig.world.wrap = {4000, 0};
    Zoned game{.rig = rig, .place = {4800, 0}};
    game.zone(big_zone, [](Rig&) {}, {.confine = true});
    game.walk({7300, 0}, 12, 60, [&] { ASSERT_TRUE(shows(game.scene.view(), game.place)) << game.place.x; });
}

TEST(Zone, RepeatsWithAWorldThatWraps) {
    Rig rig = Zoned::smooth_rig();
    rig.world.wrap = {4000, 0};
    Zoned game{.rig = rig};
    game.zoom_zone(small_zone, 2);
    for (const auto& [x, zoom] : {std::pair{1000, 1}, {2000, 2}, {3900, 1}, {5000, 1}, {6000, 2}})
        EXPECT_EQ(game.settle_at({x, 0}).zoom, zoom) << x;
}

TEST(Zone, APairOfCamerasMayHaveItsOwnBlendOneWay) {
    Zoned game{.rig = Zoned::smooth_rig(), .place = {900, 0}};
    const EntityId zone = game.zoom_zone(big_zone, 4, {.blend = 0.25});
    ASSERT_EQ(game.scene.set_blend(game.main, zone, 2, Ease::linear), Status::ok);
    game.walk({1100, 0}, 2);
    EXPECT_NEAR(game.scene.view().zoom, 2, 1e-9);
    game.settle_at({1100, 0});
    game.walk({900, 0}, 1);
    EXPECT_EQ(game.scene.view().zoom, 1);
}

TEST(Zone, ThatMakesTheWorldWrapDoesNotHangAnUpdate) {
    Rig wrapping = plain_rig();
    wrapping.world.wrap = {0, 2000};
    Scene scene;
    const EntityId player = scene.add({.position = {0, -500}});
    scene.add_camera(plain_rig(), player);
    scene.add_camera(wrapping, player, {.zone = Box{-500, -100, 500, 900}});
    scene.update(frame);
    scene.move(player, {0, 1990});
    ASSERT_EQ(scene.update(frame), Status::ok);
    EXPECT_TRUE(std::isfinite(scene.view().centre.y));
}

TEST(Zone, BadOptionsAreRefusedWhenItIsAdded) {
    Zoned game{.rig = Zoned::smooth_rig()};
    const Polygon bow_tie{{0, 0}, {9, 9}, {9, 0}, {0, 9}};
    for (const CameraOptions& options : {CameraOptions{.outline = bow_tie},
                                         {.zone = big_zone, .changes = {"lens.zom"}},
                                         {.zone = big_zone, .ramp = -1}})
        EXPECT_NE(game.scene.add_camera(game.rig, game.player, options).status, Status::ok);
}

constexpr Box late_zone{9000, 2800, 9200, 3200};

/// Numbers that are not the default: for a place, one at `late_zone`.
std::vector<double> telling_value(const Field& field) {
    const auto [left, top, right, bottom] = late_zone.grown(100 + 200.0 * (field.key[0] == 'b'));
    const bool place = field.unit == std::string_view("world") && field.valid.least < 0;
    const double some =
        field.slider.least + (field.slider.most - field.slider.least) * (field.slider.least < 0 ? 0.55 : 0.17);
    switch (field.kind) {
    case FieldKind::flag:
    case FieldKind::choice:
    case FieldKind::whole: return {1};
    case FieldKind::range: return {1.25, 2};
    case FieldKind::rect:
    case FieldKind::rects: return {left, top, right - left, bottom - top};
    case FieldKind::points: return {left, 2950, right, 2950, right, bottom, left, bottom};
    case FieldKind::attractors: return {9100, 2950, 50, 200, 0.5, 1.5};
    default: return place ? std::vector{9100.0, 2950.0} : std::vector(width(field.kind), some);
    }
}

/// px: the largest step on the way through the zone and out, at this rate. The other two promises are checked on the
/// way.
double largest_step_through(const Rig& base, const Rig& own, int rate) {
    Zoned game{.rig = base, .place = {300, 300}};
    game.zone(late_zone, [&](Rig& rig) { rig = own; });
    game.walk({8900, 3000}, 40, 15);
    wait(game.scene, 2);
    Camera open(own);
    Rig unbounded = own;
    unbounded.bounds = {};
    EXPECT_FALSE(open.set_rig(unbounded));
    View last = game.scene.view();
    double most = 0;
    bool was_live = false;
    game.walk({9500, 3000}, 4, rate, [&] {
        const View view = game.scene.view();
        most = std::max(most, apart(std::exchange(last, view), view));
        was_live = was_live || game.scene.live() != game.main;
        if (game.place.x > late_zone.left) open.update(Entity{.position = game.place}, 1.0 / rate);
        const bool may_hide = game.place.x > late_zone.left && !shows(open.view(), game.place);
        ASSERT_TRUE(shows(view, game.place) || may_hide) << game.place.x;
        ASSERT_LT(past(view, base.bounds.rect.value_or(Box{})), own.view.snap ? 1 : 1e-6);
    });
    EXPECT_TRUE(was_live);
    EXPECT_TRUE(near(game.settle_at({9500, 3000}).centre, {9500, 3000}));
    return most;
}

TEST(Zone, EveryKeyKeepsThePromisesWhenEnteredLateAndFarFromTheSpawn) {
    Rig base = Zoned::smooth_rig();
    base.bounds.rect = Box{0, 0, 12000, 4000};
    for (const Field& field : fields()) {
        const std::string_view key = field.key;
        SCOPED_TRACE(key);
        Rig own = base;
        if (Keys{"bounds.rect"}.has(key)) own.bounds.rect.reset();
        if (key == "smoothing.tween") own.smoothing.half_life = 0;
        ASSERT_FALSE(field.set(own, telling_value(field)));
        ASSERT_TRUE(Keys::between(base, own).has(key));
        if (key == "view.size" || key == "view.y_up") {
            Zoned game{.rig = base};
            EXPECT_EQ(game.scene.add_camera(own, game.player, {.zone = late_zone}).status, Status::different_view);
        } else {
            const double coarse = largest_step_through(base, own, 120);
            EXPECT_LT(largest_step_through(base, own, 1200), own.view.snap ? 1.5 : coarse * 0.15);
        }
    }
}

TEST(Zone, IsNotMovedByAMemberOfNoWeight) {
    Scene scene;
    const std::array<EntityId, 2> party{scene.add({.position = {50, 50}}),
                                        scene.add({.position = {9000, 50}, .weight = 0})};
    scene.add_camera(plain_rig(), party);
    const EntityId zone = scene.add_camera(plain_rig(), party, {.zone = Box{0, 0, 100, 100}});
    scene.update(frame);
    EXPECT_EQ(scene.live(), zone);
}

} // namespace
} // namespace leash::test
