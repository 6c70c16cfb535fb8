#include "support/play.hpp"

namespace leash::test {
namespace {

TEST(ClassicShortcut, GivesThePathOfTheGeneralUpdate) {
    for (int seed = 0; seed < 90; ++seed) {
        Random random(seed);
        Rig rig = plain_rig({480, 270});
        rig.view.y_up = random.chance(0.3);
        rig.lens.zoom = random.between(0.7, 2);
        rig.follow.slack = {random.between(0, 90), random.between(0, 90), random.between(0, 60), random.between(0, 60)};
        rig.follow.offset = random.point(-30, 30);
        rig.smoothing = {.kind = static_cast<Smoothing::Kind>(seed % 2), .half_life = random.point(0, 0.3)};
        if (random.chance(0.8)) rig.bounds.rect = Box::at({}, random.point(300, 1200));
        if (seed % 3 == 1) {
            rig.bounds = {.rooms = {Box{0, 0, 600, 500}, Box{600, 0, 1200, 700}, Box{0, 700, 1200, 1200}}};
        } else if (seed % 6 == 2) {
            rig.bounds = {.grid = Vec2{500, 300}, .leave = 10};
        }
        Camera classic(rig);
        // An attractor rules out the shortcut, however far away it is.
        rig.attractors = {{{1e7, 0}, 1, 2}};
        Camera general(rig);
        const Walk walk(random, {0, 0, 1200, 1200}, 15, 700);
        for (int number = 0; number < 300; ++number) {
            for (Camera* one : {&classic, &general}) one->update(Entity{.position = walk.at(number, 60)}, frame);
            ASSERT_LT(apart(classic.view(), general.view()), 1e-6) << "seed " << seed << ", frame " << number;
        }
    }
}

} // namespace
} // namespace leash::test
