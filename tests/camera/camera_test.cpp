#include "support/play.hpp"

namespace leash::test {
namespace {

Rig lazy_rig() {
    Rig rig = plain_rig();
    rig.follow.slack = 30;
    rig.smoothing = {Smoothing::Kind::spring, 0.2};
    return rig;
}

TEST(Camera, ReportsBadNumbersAndKeepsItsView) {
    Rig rig = plain_rig();
    rig.lens.zoom = 2;
    Camera camera(rig);
    camera.update(at(100, 50), frame);
    const double inf = INFINITY;
    for (const double zoom : {0.0, -1.0, 1e7, inf, std::nan("")}) EXPECT_EQ(camera.set_zoom(zoom), Status::bad_zoom);
    for (const double bad : {inf, std::nan(""), -2e13}) {
        EXPECT_EQ(camera.update(at(bad, 0), frame), Status::bad_target);
        EXPECT_EQ(camera.update(Entity{.size = {0, bad}}, frame), Status::bad_target);
        EXPECT_EQ(camera.update(at(0, 0), bad), Status::bad_time);
        EXPECT_EQ(camera.update(frame, bad), Status::bad_time);
        const Vec2 px{0, bad};
        for (const Status status :
             {camera.set_angle(bad), camera.warp(px), camera.zoom_at(px, 2), camera.set_lead(px), camera.pan(px),
              camera.grab(px), camera.drag(px), camera.edge_pan(px), camera.add_trauma(bad), camera.kick(px),
              camera.add_trauma(1, px, 1), camera.set_bounds({0, 0, 1, bad}), camera.resize(px), camera.resize({})}) {
            EXPECT_EQ(status, Status::bad_value);
        }
    }
    camera.update(at(100, 50), frame);
    EXPECT_EQ(camera.view().to_world({600, 300}), Vec2(200, 50));
}

TEST(Camera, ABadRigIsRefusedByKeyAndTheOldOneKept) {
    Camera camera(plain_rig());
    Rig bad = plain_rig();
    bad.follow.slack = -1;
    EXPECT_EQ(camera.set_rig(bad).value_or(Error{}).key, "follow.slack");
    EXPECT_EQ(camera.rig().follow.slack.left, 0);
    EXPECT_DEATH_IF_SUPPORTED(Camera{Rig{}}, "view.size");
}

TEST(Camera, SetRigKeepsThePathAndAZoomThatTheGameSet) {
    Camera camera(lazy_rig());
    camera.set_zoom(3);
    for (int number = 0; number < 30; ++number) camera.update(at(number * 9, 0), frame);
    Camera untouched = camera;
    Rig rig = lazy_rig();
    rig.shake.frequency = 5;
    EXPECT_FALSE(camera.set_rig(rig));
    stand(camera, at(270, 0), 0.2);
    stand(untouched, at(270, 0), 0.2);
    EXPECT_LT(apart(camera.view(), untouched.view()), 1e-9);
    rig.lens.zoom = 2;
    EXPECT_FALSE(camera.set_rig(rig));
    EXPECT_EQ(camera.view().zoom, 2);
}

TEST(Camera, ACutLandsAtRest) {
    Rig rig = lazy_rig();
    rig.look_ahead.time = 0.3;
    rig.follow.start = {-50, -50};
    Camera camera(rig);
    for (int number = 0; number < 30; ++number) camera.update(at(number * 9, 0), frame);
    camera.cut();
    stand(camera, at(7000, 10), 0.1);
    EXPECT_EQ(camera.view().centre, Vec2(7000, 10));
}

TEST(Camera, ANewOriginKeepsTheFramingWhetherTheBoundsMoveFirstOrLast) {
    for (const bool bounds_first : {false, true}) {
        Rig rig = lazy_rig();
        rig.bounds.rect = Box{-1000, -1000, 1000, 1000};
        Camera camera(rig);
        for (int number = 0; number < 30; ++number) camera.update(at(number * 9, 0), frame);
        Camera unmoved = camera;
        const Vec2 delta{-8192, 4096};
        rig.bounds.rect = rig.bounds.rect->moved(delta);
        EXPECT_FALSE(bounds_first && camera.set_rig(rig));
        camera.warp(delta);
        EXPECT_FALSE(!bounds_first && camera.set_rig(rig));
        camera.update(Entity{.position = Vec2{270, 0} + delta}, frame);
        unmoved.update(at(270, 0), frame);
        EXPECT_TRUE(near(camera.view(0.5).centre, unmoved.view(0.5).centre + delta, 1e-9));
    }
}

TEST(Camera, AStateRestoredUnderOtherBoundsKeepsToThem) {
    Camera wide(plain_rig());
    stand(wide, at(0, 0), 0.1);
    Rig rig = plain_rig();
    rig.bounds.rect = Box{0, 0, 2000, 2000};
    Camera camera(rig);
    camera.restore(wide.state());
    EXPECT_EQ(camera.view().centre, Vec2(400, 300));
}

TEST(Camera, ABillionUnitsOutItMovesAsAtTheOrigin) {
    Rig rig = lazy_rig();
    rig.lens.angle = 0.4;
    Camera home(rig), away(rig);
    const Vec2 far{1e9, -1e9};
    Random random(12);
    const Walk walk(random, {0, 0, 3000, 3000}, 90, 500);
    for (int number = 0; number < 240 * 30; ++number) {
        home.update(Entity{.position = walk.at(number, 240)}, 1.0 / 240);
        away.update(Entity{.position = walk.at(number, 240) + far}, 1.0 / 240);
        ASSERT_TRUE(near(away.view().centre - far, home.view().centre, 0.001));
    }
}

TEST(Camera, ADayAt240HzABillionUnitsOutNeitherDriftsNorTrembles) {
    Camera camera(lazy_rig());
    // Five seconds there and five back.
    const auto lap = [&] {
        for (int number = 1; number <= 2400; ++number)
            camera.update(at(1e9 + 1.3 * std::min(number, 2400 - number), -1e9), 1.0 / 240);
        return camera.view().centre;
    };
    lap();
    const Vec2 second_lap = lap();
    for (int laps = 2; laps < 8640; ++laps) ASSERT_TRUE(near(lap(), second_lap, 1e-5)) << "lap " << laps;

    stand(camera, at(1e9, -1e9), 10);
    const View rest = camera.view();
    for (int number = 0; number < 240; ++number) {
        camera.update(at(1e9, -1e9), 1.0 / 240);
        ASSERT_TRUE(near(camera.view().centre, rest.centre, 1e-6));
    }
}

TEST(Vec2, ConvertsFromAndToAGamesVectorButNotFromARect) {
    struct Whole {
        int x, y;
    };
    struct Rect {
        float x, y, w, h;
    };
    static_assert(std::is_convertible_v<Whole, Vec2> && !std::is_convertible_v<Rect, Vec2>);
    EXPECT_EQ(Vec2(Vec2(-2.5, 2.6).as<Whole>()), Vec2(-2, 3));
}

} // namespace
} // namespace leash::test
