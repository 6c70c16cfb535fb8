#include "support/chaos.hpp"

#include <leash/saved.hpp>

#include <cstdlib>

// LEASH_STEPS in the environment sets how many steps each test takes, for a longer run.

namespace leash::test {
namespace {

constexpr int steps_per_rig = 400;

std::uint64_t rig_count(std::uint64_t usual_steps) {
    const char* steps = std::getenv("LEASH_STEPS");
    return (steps ? std::strtoull(steps, nullptr, 10) : usual_steps) / steps_per_rig;
}

bool finite(const View& view) {
    return std::isfinite(view.centre.x + view.centre.y + view.angle + view.zoom + view.subpixel().x +
                         view.subpixel().y) &&
           view.zoom > 0;
}

bool sliding(const Camera& camera) { return camera.state().follower.keeper.slide.left > 0; }

/// On each axis where the steady view fits in the rect, the final view is inside it. On the others it is centred.
testing::AssertionResult keeps_to(const Box& rect, const Camera& camera) {
    const Rig& rig = camera.rig();
    // Under snap, shake may show the room next door.
    const bool borrows = rig.view.snap && camera.room();
    const View steady = camera.steady_view(), view = borrows ? steady : camera.view();
    const Box seen = view.visible_box();
    const Vec2 spare = rect.size() - steady.visible_box().size();
    const Vec2 off = steady.centre - rect.middle();
    const double most = (rig.bounds.shake_margin + 1e-4) / steady.zoom, centred = (sliding(camera) ? 5
                                                                                   : rig.view.snap ? 1.5
                                                                                                   : 1e-4) /
                                                                                  steady.zoom;
    const bool x =
        rig.world.wrap.x > 0 ||
        (spare.x >= 0 ? std::max(rect.left - seen.left, seen.right - rect.right) <= most : std::abs(off.x) <= centred);
    const bool y =
        rig.world.wrap.y > 0 ||
        (spare.y >= 0 ? std::max(rect.top - seen.top, seen.bottom - rect.bottom) <= most : std::abs(off.y) <= centred);
    if (x && y) return testing::AssertionSuccess();
    return testing::AssertionFailure() << past(view, rect) << " px past, with " << testing::PrintToString(spare)
                                       << " to spare";
}

std::optional<Box> rect_in_force(const Camera& camera, const Chaos& chaos) {
    // A new target can make a glide last longer.
    if (chaos.gliding > 0 || camera.state().follower.pose.entering > 0) return {};
    if (chaos.arena) return chaos.arena;
    if (const auto bridge = camera.state().film.choice.bridge)
        return camera.steady_view().angle == 0 ? bridge : std::nullopt;
    // A turned view is let out of its room just before a door, which it could not reach from inside.
    if (const Room* room = camera.room(); room && room->polygon.empty() && camera.steady_view().angle == 0)
        return room->box;
    return camera.rig().bounds.rect;
}

/// `before` is the steady view before this frame's update and commands.
void check_promises(const Camera& camera, const Chaos& chaos, const View& before, bool updated) {
    for (const double alpha : {0.0, 0.37, 1.0}) ASSERT_TRUE(finite(camera.view(alpha)));
    if (const auto rect = rect_in_force(camera, chaos)) {
        // Not jumping comes first, so a view that was outside may slide in. On a grid it may slide across other
        // squares.
        const bool may_be_out = past(before, *rect) > 1e-4 || (camera.rig().bounds.grid && !chaos.arena);
        ASSERT_TRUE(may_be_out && sliding(camera) ? testing::AssertionSuccess() : keeps_to(*rect, camera));
    }
    const View view = camera.steady_view();
    ASSERT_LE(std::max(std::abs(view.subpixel().x), std::abs(view.subpixel().y)), 1.001);

    const Inspection seen = camera.inspect();
    const auto& max_lag = camera.rig().follow.max_lag;
    const bool newcomers = camera.state().follower.now.target.least.left > 0 || sliding(camera);
    if (!updated || !max_lag || newcomers || !seen.target || seen.bounds || chaos.gliding > 0) return;
    // A group that does not fit is followed by its leader.
    if (!Box::at({}, view.size).contains(view.screen_box(*seen.target).size())) return;
    const Vec2 peek = camera.state().follower.now.lead.peek;
    const Box allowed = Box::around(view.size / 2, *max_lag + Vec2{std::abs(peek.x), std::abs(peek.y)})
                            .grown(view.snapped ? 1.001 : 0.001);
    ASSERT_TRUE(allowed.contains(view.to_screen(seen.target->middle())));
}

void check_any_calls(std::uint64_t seed) {
    Chaos chaos(seed);
    Rig rig = random_rig(chaos.random, {480, 270});
    rig.view.y_up = chaos.random.chance(0.3);
    Camera camera(rig);
    for (int step = 0; step < steps_per_rig; ++step) {
        if (chaos.random.chance(0.002)) {
            rig = random_rig(chaos.random, {480, 270});
            ASSERT_FALSE(rig.world.wrap == camera.rig().world.wrap && camera.set_rig(rig));
        }
        const double gliding = chaos.gliding;
        const View before = camera.steady_view();
        chaos.frame_of(camera);
        ASSERT_NO_FATAL_FAILURE(check_promises(camera, chaos, before, chaos.gliding < gliding))
            << "seed " << seed << ", step " << step;
    }
}

TEST(AnyRig, KeepsItsPromisesUnderAnyCalls) {
    for (std::uint64_t seed = 0; seed < rig_count(40'000); ++seed) check_any_calls(seed);
}

/// Plays on from a copy of the game, and gives the views.
template <class Game, class Subject>
std::vector<View> play_on(Game game, Subject& subject) {
    std::vector<View> views;
    for (int step = 0; step < steps_per_rig / 4; ++step) {
        game.frame_of(subject);
        views.push_back(subject.view(step % 2 ? 1 : 0.5));
    }
    return views;
}

void walk_on(const Chaos& chaos, Camera& camera, Vec2 way) {
    std::array members = chaos.members;
    for (Entity& member : members) member.position += way;
    camera.update(std::span(members.data(), chaos.count), frame);
}

void walk_on(const SceneChaos& game, Scene& scene, Vec2 way) {
    for (std::size_t i = 0; i < game.players.size(); ++i)
        scene.move(game.players[i], game.chaos.members[i].position + way);
    scene.update(frame);
}

View before_snap(View view) {
    view.centre = view.to_world(view.size / 2 + view.subpixel());
    return view;
}

template <class Game, class Subject>
void check_replays(Game& game, Subject& subject, Subject& fresh) {
    for (int step = 0; step < steps_per_rig / 4; ++step) {
        game.frame_of(subject);
        if (step % 20 != 0) continue;
        Subject loaded = subject;
        ASSERT_EQ(load(loaded, save(subject)), Status::ok) << "step " << step;
    }
    Subject copy = subject;
    const auto state = subject.state();
    const auto first = play_on(game, subject);
    ASSERT_TRUE(std::all_of(first.begin(), first.end(), finite));

    if constexpr (std::is_same_v<Subject, Camera>) {
        // The size belongs to the rig.
        subject.resize(copy.rig().view.size);
        fresh.resize(copy.rig().view.size);
    } else if (fresh.cameras().size() != copy.cameras().size()) {
        fresh = copy;
    }
    subject.restore(state);
    const auto second = play_on(game, subject);
    ASSERT_TRUE(std::equal(first.begin(), first.end(), second.begin(), same));

    ASSERT_EQ(load(fresh, save(copy)), Status::ok);
    ASSERT_LT(apart(fresh.view(), copy.view()), 1e-3);
    // After a teleport the view may be crossing many screens in a frame.
    double allowed = 1;
    for (int step = 1; step <= 60; ++step) {
        const View last = copy.steady_view();
        for (Subject* one : {&copy, &fresh}) walk_on(game, *one, Vec2{4, -2} * step);
        allowed = std::max(allowed, apart(last, copy.steady_view()) / 100);
        ASSERT_LT(apart(before_snap(fresh.steady_view()), before_snap(copy.steady_view())), allowed) << "step " << step;
    }
}

TEST(AnyRig, ReplaysBitForBitFromItsStateAndWithinAPxFromItsBytes) {
    for (std::uint64_t seed = 0; seed < rig_count(400'000); ++seed) {
        Chaos chaos(seed);
        Camera camera(random_rig(chaos.random, {480, 270}));
        Camera fresh = camera;
        EXPECT_NO_FATAL_FAILURE(check_replays(chaos, camera, fresh)) << "seed " << seed;
    }
}

TEST(AnyScene, ReplaysBitForBitFromItsStateAndWithinAPxFromItsBytes) {
    for (std::uint64_t seed = 0; seed < rig_count(600'000) / 5; ++seed) {
        Scene scene;
        SceneChaos chaos(scene, seed);
        Scene fresh = scene;
        EXPECT_NO_FATAL_FAILURE(check_replays(chaos, scene, fresh)) << "seed " << seed;
    }
}

TEST(AnyScene, LoadsASaveWithARouteThatWasGivenNoTime) {
    Scene scene;
    SceneChaos chaos(scene, 4926);
    Scene fresh = scene;
    check_replays(chaos, scene, fresh);
}

} // namespace
} // namespace leash::test
