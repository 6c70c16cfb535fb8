#include "follow/sweep.hpp"
#include "support/play.hpp"

namespace leash::test {
namespace {

TEST(Sweep, TakesALoneTargetAsItTakesAGroupOfOne) {
    using namespace detail;
    Random random(1);
    Members members;
    TargetState target;
    for (int step = 0; step < 200; ++step) {
        const Entity entity{random.point(-500, 500), random.point(0, 40), random.chance(0.5), step / 50 + 1ULL};
        const Sweep lone(members, target, {&entity, 1}, {}, {});
        // A member of no weight is not followed, but makes this a group.
        const std::array both{entity, Entity{.id = 99, .weight = 0}};
        const Sweep group(members, target, both, {}, {});

        const auto summary = [](const Sweep& sweep) {
            Members after;
            sweep.remember(1, after);
            return std::tuple(sweep.end, sweep.leader, sweep.gauge, sweep.grounded, sweep.continues, sweep.same_members,
                              sweep.box_at(0.3), sweep.leader_at(0.3), after.roster, after.count, after.all[0].key);
        };
        ASSERT_TRUE(summary(lone) == summary(group)) << step;
        EXPECT_EQ(lone.same_members, step % 50 != 0);
        lone.remember(1, members);
        target = {true, lone.grounded, lone.end, lone.leader};
    }
}

} // namespace
} // namespace leash::test
