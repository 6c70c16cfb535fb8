#include "support/data.hpp"
#include "support/motion.hpp"
#include "support/play.hpp"

#include <functional>

namespace leash::test {
namespace {

/// One frame of a display, along x, in px.
struct Shown {
    double t;
    double corner;
    double exact;
    /// The target's pixel on the screen, and where it is with no snap and no rounding.
    double pixel;
    double exact_pixel;
};

/// A fixed-step game on a display of another rate, with a snapped camera and one that is not.
std::vector<Shown> display(Rig rig, const std::function<Entity(int)>& at_step, double step_rate, double display_rate,
                           double seconds) {
    Camera plain(rig);
    rig.view.snap = true;
    Camera snapped(rig);
    std::vector<Shown> frames;
    int step = -1;
    for (int number = 1; number < seconds * display_rate; ++number) {
        const double steps = number * step_rate / display_rate;
        while (step < steps) {
            ++step;
            for (Camera* camera : {&plain, &snapped}) camera->update(at_step(step), step == 0 ? 0 : 1 / step_rate);
        }
        const double alpha = steps - (step - 1);
        const double from = at_step(step - 1).position.x, to = at_step(step).position.x;
        const double x = (alpha == 1 ? to : from + (to - from) * alpha) * rig.lens.zoom;
        const View view = snapped.view(alpha);
        const double corner = view.to_world({0, 0}).x * rig.lens.zoom;
        const double exact = plain.view(alpha).to_world({0, 0}).x * rig.lens.zoom;
        EXPECT_NEAR(corner, std::round(corner), 1e-5);
        EXPECT_LE(std::abs(corner - exact), 1 + 1e-5);
        EXPECT_NEAR(corner + view.subpixel().x, exact, 1e-5);
        frames.push_back(
            {number / display_rate, std::round(corner), exact, std::floor(x + 0.5) - std::round(corner), x - exact});
    }
    return frames;
}

/// Steps against the camera's motion, or while it is still. A frame that spans a turn is not judged.
int backward_steps(const std::vector<Shown>& frames) {
    int count = 0;
    for (std::size_t i = 2; i + 1 < frames.size(); ++i) {
        const auto moved = [&](std::size_t to) { return frames[to].exact - frames[to - 1].exact; };
        if (moved(i - 1) * moved(i) < 0 || moved(i) * moved(i + 1) < 0) continue;
        const double stepped = frames[i].corner - frames[i - 1].corner;
        count += stepped * moved(i) < 0 || (stepped != 0 && moved(i) == 0);
    }
    return count;
}

TEST(Snap, ASteadyTargetKeepsItsPixelAndTheBackgroundNeverStepsBack) {
    Random random(10);
    for (int round = 0; round < 300; ++round) {
        Rig rig = plain_rig({random.whole(150, 400), 181});
        rig.lens.zoom = random.chance(0.5) ? 1 : random.whole(2, 4);
        rig.follow.slack = random.chance(0.5) ? 0 : random.whole(0, 12);
        rig.smoothing = {random.chance(0.5) ? Smoothing::Kind::spring : Smoothing::Kind::exponential,
                         random.chance(0.3) ? 0 : random.between(0.02, 0.1)};
        if (random.chance(0.3)) rig.look_ahead = {.time = 1, .max = 7, .half_life = 0.1};
        const double per_step =
            (random.chance(0.3) ? random.whole(1, 16) / 4.0 : random.between(0.2, 9)) * (random.chance(0.5) ? 1 : -1);
        const double start = random.chance(0.2) ? 1e8 : random.whole(-400, 400) / 4.0;
        const double width = random.whole(0, 17);
        const double step_rate = random.chance(0.5) ? 60 : random.whole(30, 120);
        const auto frames = display(
            rig, [&](int step) { return Entity{.position = {start + step * per_step, 0}, .size = {width, 16}}; },
            step_rate, random.chance(0.3) ? step_rate : random.whole(60, 240), 9);
        ASSERT_EQ(backward_steps(frames), 0) << "round " << round;
        for (const Shown& one : frames)
            ASSERT_TRUE(one.t < 4 || one.pixel == frames.back().pixel) << "round " << round << " at " << one.t;
    }
}

TEST(Snap, NothingShimmersOnRecordedPlay) {
    SKIP_WITHOUT_DATA();
    int steady = 0;
    for (const char* name : {"smw_run_1.csv", "smw_run_2.csv", "melee_2p_1.csv", "melee_2p_2.csv"}) {
        const auto motion = read_motion(data_folder() / "motion" / name);
        for (const double half_life : {0.0, 0.03, 0.15}) {
            for (const double rate : {60, 144}) {
                Rig rig = plain_rig({321, 180});
                rig.follow.slack = 16;
                rig.smoothing.half_life = half_life;
                const auto frames = display(
                    rig, [&](int step) { return motion[static_cast<std::size_t>(step)].targets[0]; }, 60, rate, 30);
                EXPECT_EQ(backward_steps(frames), 0) << name;
                // A flicker is a pixel that changes and changes back while the true place holds.
                for (std::size_t i = 2; i < frames.size(); ++i) {
                    const auto held = [&](std::size_t other) {
                        return std::abs(frames[other].exact_pixel - frames[i].exact_pixel) < 0.01;
                    };
                    if (!held(i - 1) || !held(i - 2) || frames[i].exact == frames[i - 1].exact) continue;
                    ++steady;
                    ASSERT_FALSE(frames[i].pixel == frames[i - 2].pixel && frames[i].pixel != frames[i - 1].pixel)
                        << name << " at " << frames[i].t;
                }
            }
        }
    }
    EXPECT_GT(steady, 5000);
}

TEST(Snap, ACameraThatSettlesOnAWholePixelEndsOnIt) {
    Random random(11);
    for (int round = 0; round < 100; ++round) {
        Rig rig = plain_rig({320, 180});
        rig.smoothing.half_life = random.chance(0.3) ? 0 : 0.1;
        const double end = random.whole(-200, 200), start = random.between(-200, 200);
        const auto frames = display(
            rig, [&](int step) { return at(step < 50 ? start + (end - start) * step / 50 : end, 0); }, 60, 144, 3);
        ASSERT_EQ(frames.back().corner, end - 160);
        ASSERT_EQ(backward_steps(frames), 0);
    }
}

TEST(Snap, StillSpritesKeepTheirDistance) {
    Rig rig = plain_rig();
    rig.view.snap = true;
    Camera camera(rig);
    for (int step = 0; step <= 100; ++step) {
        camera.update(at(step * 0.13, 0), frame);
        const View view = camera.view();
        ASSERT_TRUE(view.snapped);
        ASSERT_EQ(std::round(view.to_screen({110.4, 0}).x) - std::round(view.to_screen({100, 0}).x), 10);
    }
}

TEST(Snap, KeepsInsideBoundsThatAreNotOnWholePixels) {
    Rig rig = plain_rig({320, 180});
    rig.view.snap = true;
    rig.bounds.rect = Box{0.3, 0.25, 1000.7, 180.25};
    Camera camera(rig);
    camera.update(at(0, 0), frame);
    EXPECT_EQ(camera.view().to_world({0, 0}), Vec2(1, 0.25));
    camera.update(at(2000, 0), frame);
    EXPECT_EQ(camera.view().to_world({0, 0}), Vec2(680, 0.25));
}

TEST(Interpolation, AFastDisplayMovesEvenlyOverAFixedStep) {
    Rig rig = plain_rig();
    rig.smoothing.half_life = 0.1;
    const auto frames = display(rig, [](int step) { return at(step * 288.0 / 60, 0); }, 60, 144, 6);
    for (std::size_t i = 500; i < frames.size(); ++i) {
        ASSERT_NEAR(frames[i].exact - frames[i - 1].exact, 2, 0.001);
        ASSERT_NEAR(frames[i].exact_pixel - 400, 41.550, 0.001);
    }
}

TEST(Interpolation, ACutIsNeverInterpolatedAndAWarpLeavesNoStreak) {
    Camera camera(plain_rig());
    camera.update(at(0, 0), frame);
    camera.cut();
    camera.update(at(5000, 0), frame);
    EXPECT_EQ(camera.view(0.25).centre, Vec2(5000, 0));
    camera.warp({-9000, 0});
    camera.update(at(-3992, 0), frame);
    EXPECT_EQ(camera.view(0.25).centre, Vec2(-3998, 0));
}

TEST(Interpolation, CoversAZoomThatTheGameSetsEachStep) {
    Camera camera(plain_rig());
    camera.update(at(0, 0), frame);
    camera.set_zoom(4);
    camera.update(at(0, 0), frame);
    EXPECT_NEAR(camera.view(0.5).zoom, 2, 1e-12);
    EXPECT_EQ(camera.view(7).zoom, 4);
    EXPECT_EQ(camera.view(NAN).zoom, 4);
}

TEST(Snap, ARiderAndItsPlatformEachStayOnOnePixel) {
    for (const double along : {10.4, 10.5}) {
        Rig rig = plain_rig({480, 270});
        rig.view.snap = true;
        Camera camera(rig);
        std::optional<std::pair<Vec2, Vec2>> first;
        for (int number = 0; number < 600; ++number) {
            const Vec2 platform{3000.1 + 30 * number * frame, 200};
            const Vec2 rider = platform + Vec2{along, -16};
            camera.update(Entity{.position = rider}, frame);
            const std::pair drawn{camera.view().to_pixel(rider), camera.view().to_pixel(platform, rider)};
            ASSERT_EQ(drawn, first.value_or(drawn)) << number;
            ASSERT_TRUE(near(drawn.second, camera.view().to_screen(platform), 1.001));
            first = drawn;
        }
    }
}

} // namespace
} // namespace leash::test
