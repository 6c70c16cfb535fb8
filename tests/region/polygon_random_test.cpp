#include "region/polygon_model.hpp"

namespace leash::test {
namespace {

TEST(RandomPolygons, TheViewNeverJumpsAndYieldsForNoLongerThanTheTransition) {
    int yielded = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Points points = any_shape(random);
        const Trial trial(random, points, 30);
        const Film film = film_of(trial.rig, trial.route);
        const double transition = trial.rig.bounds.transition;
        const double yield = longest_yield(points, film);
        EXPECT_LE(yield, transition + frame) << "seed " << seed;
        // Three of the view's diagonals in a transition, or 3,300 px a second: a leap may come on top of a slide. A
        // target that comes back into the level is caught faster than that. A view that is turning must run along a
        // wall as fast as it takes to keep the target.
        const auto settled = [](const View& from, const View& to) { return std::abs(to.angle - from.angle) < 0.02; };
        for (std::size_t i = 1; i < film.size(); ++i) {
            if (!settled(film[i - 1].view, film[i].view)) continue;
            const double speed =
                shows(film[i - 1].view, film[i - 1].target) ? std::max(3 * 800 / transition, 3300.0) : 10000;
            EXPECT_LE(largest_jump({film[i - 1], film[i]}), speed * frame) << "seed " << seed;
        }
        yielded += yield > 0;
    }
    EXPECT_GT(yielded, 15);
}

TEST(RandomPolygons, TheViewNeverSticks) {
    int servable = 0;
    for (int seed = 100; seed < 200; ++seed) {
        Random random(seed);
        const Points points = any_shape(random);
        Trial trial(random, points, 12);
        trial.rig.lens.half_life /= 4;
        const auto [target, view] = film_of(trial.rig, and_wait(trial.route, 3), 15).back();
        const bool inside = is_inside(points, view);
        if (could_show(points, view, target)) {
            ++servable;
            EXPECT_TRUE(inside && shows(view, target)) << "seed " << seed;
        } else {
            EXPECT_TRUE(inside || shows(view, target)) << "seed " << seed;
            EXPECT_LE(norm(view.centre - target) * view.zoom, 1000) << "seed " << seed;
        }
    }
    EXPECT_GT(servable, 30);
}

TEST(RandomPolygons, ThePathIsTheSameFrom15To240Hz) {
    for (int seed = 300; seed < 310; ++seed) {
        Random random(seed);
        const Trial trial(random, any_shape(random), 15, seed % 3 == 0);
        EXPECT_LE(frame_rate_spread(trial.rig, trial.route), 1) << "seed " << seed;
    }
}

TEST(RandomPolygons, AConvexOneHoldsTheViewThroughAnyJumpOfTargetZoomOrAngle) {
    for (int seed = 400; seed < 440; ++seed) {
        Random random(seed);
        const Points points = convex(random);
        Camera camera(Trial(random, points, 1).rig);
        Vec2 target;
        for (int i = 0; i < 150; ++i) {
            target = random.chance(0.1) ? random.point(-4000, 4000) : target + random.point(-30, 30);
            camera.update(Entity{.position = target}, random.chance(0.1) ? 0 : random.between(0, 0.03));
            ASSERT_TRUE(is_inside(points, camera.view(random.between(0, 1)))) << "seed " << seed << ", frame " << i;
            if (random.chance(0.1)) camera.set_zoom(random.between(0.7, 3));
            if (random.chance(0.1)) camera.set_angle(random.between(-3, 3));
            ASSERT_TRUE(is_inside(points, camera.view())) << "seed " << seed << ", frame " << i;
        }
    }
}

TEST(RandomPolygons, ShakeAndSnapShowNothingOutsideAndShakeIsFelt) {
    int shaken = 0;
    for (int seed = 500; seed < 515; ++seed) {
        Random random(seed);
        const Points points = any_shape(random);
        Trial trial(random, points, 100);
        trial.rig.view.snap = seed % 2 == 0;
        trial.rig.shake.max_angle = seed % 3 == 0 ? 0.05 : 0;
        Rig calm = trial.rig;
        calm.view.snap = false;
        Camera camera(trial.rig);
        Camera steady(calm);
        double felt = 0;
        for (const Stop& stop : trial.route) {
            camera.add_trauma(1);
            for (Camera* one : {&camera, &steady}) one->update(Entity{.position = stop.place}, 0.11);
            felt += apart(camera.view(), steady.view());
            if (!is_inside(points, steady.view())) continue;
            ++shaken;
            ASSERT_TRUE(is_inside(points, camera.view())) << "seed " << seed;
            ASSERT_TRUE(is_inside(points, camera.steady_view())) << "seed " << seed;
        }
        EXPECT_GT(felt / 100, 4) << "seed " << seed;
    }
    EXPECT_GT(shaken, 600);
}

TEST(RandomPolygons, ARoughWallOfManyPointsHoldsTheView) {
    Random random(600);
    Random same_lobes = random;
    const Points points = cave(random, 20'000, 1500, 4);
    const Points path = cave(same_lobes, 40, 1300, 0);
    const Film film = film_of(rig_in(points), route_through({path.begin(), path.begin() + 8}, 600), 15);
    const auto outside =
        std::ranges::count_if(film, [&](const Still& still) { return !is_inside(points, still.view); });
    EXPECT_LT(outside, std::ssize(film) / 4);
    EXPECT_TRUE(
        std::ranges::all_of(film, [](const Still& still) { return norm(still.view.centre - still.target) < 600; }));
}

} // namespace
} // namespace leash::test
