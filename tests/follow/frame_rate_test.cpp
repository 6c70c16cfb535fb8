#include "support/play.hpp"

#include <functional>
#include <string>

namespace leash::test {
namespace {

/// A way to set up a rig at random, and to command its camera at the corners of a walk.
struct RateCase {
    std::string name;
    double tolerance;
    std::function<void(Rig&, Random&)> set_up;
    std::function<void(Camera&, Random&)> command = {};
    int targets = 1;
};

void PrintTo(const RateCase& one, std::ostream* out) { *out << one.name; }

constexpr Box rate_level{0, 0, 2400, 1500};
constexpr int rate_legs = 18;

std::vector<View> play_at_rate(const Rig& rig, const RateCase& one, const std::vector<Walk>& walks, int rate) {
    Camera camera(rig);
    Random commands(7);
    Random ground(8);
    std::vector<Entity> targets(walks.size());
    std::vector<View> views;
    const int per_leg = rate / Walk::legs_per_second;
    bool grounded = true;
    for (int number = 0; number <= rate_legs * per_leg; ++number) {
        const bool corner = number % per_leg == 0;
        const bool was_grounded = grounded;
        if (corner) grounded = ground.chance(0.5);
        for (std::size_t i = 0; i < walks.size(); ++i) {
            targets[i] = {
                .position = walks[i].at(number, rate), .size = {16, 24}, .grounded = grounded || was_grounded};
        }
        camera.update(targets, number == 0 ? 0 : 1.0 / rate);
        if (!corner) continue;
        if (one.command) one.command(camera, commands);
        camera.update(targets, 0);
        views.push_back(camera.view());
    }
    return views;
}

void smoothed(Rig& rig, Random& random) {
    rig.smoothing.kind = random.chance(0.5) ? Smoothing::Kind::spring : Smoothing::Kind::exponential;
    rig.smoothing.half_life = {random.between(0.02, 0.4), random.chance(0.2) ? 0 : random.between(0.02, 0.4)};
}

void classic(Rig& rig, Random& random) {
    smoothed(rig, random);
    rig.follow.slack = {random.between(0, 90), random.between(0, 90), random.between(0, 60), random.between(0, 60)};
    rig.follow.offset = random.point(-40, 40);
    rig.lens.zoom = random.between(0.7, 2);
    rig.view.y_up = random.chance(0.3);
    rig.bounds.rect = rate_level;
}

template <class Change>
auto classic_with(Change change) {
    return [change](Rig& rig, Random& random) {
        classic(rig, random);
        change(rig, random);
    };
}

void lagging(Rig& rig, Random& random) { rig.follow.max_lag = random.point(40, 160); }
void turned(Rig& rig, Random& random) { rig.lens.angle = random.between(-3, 3); }
void eased_lens(Rig& rig, Random& random) { rig.lens.half_life = random.between(0.1, 0.5); }

void grouped(Rig& rig, Random& random) {
    eased_lens(rig, random);
    rig.group = {Range{random.between(0.2, 0.5), 2}, random.between(0, 60)};
    if (random.chance(0.5)) rig.bounds.rect.reset();
}

void roomed(Rig& rig, Random& random) {
    std::vector<Box> rooms;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            if (random.chance(0.85))
                rooms.push_back(Box::at({column * 600, row * 500}, {600, 500}).grown(random.chance(0.3) ? 40 : 0));
        }
    }
    rig.bounds = {.rooms = rooms, .transition = random.between(0.1, 0.9)};
}

std::vector<RateCase> rate_cases() {
    return {
        {"Smoothing", 1e-6, smoothed},
        {"SlackAndBounds", 1e-6, classic},
        {"MaxLag", 0.02, classic_with(lagging)},
        {"Turned", 0.02, classic_with(turned)},
        {"TurnedWithMaxLag", 0.02,
         classic_with([](Rig& rig, Random& random) { turned(rig, random), lagging(rig, random); })},
        {"LookAhead", 0.02, classic_with([](Rig& rig, Random& random) {
             rig.look_ahead = {random.point(0, 0.4), random.point(40, 200),
                               random.chance(0.2) ? 0 : random.between(0.1, 0.4)};
             if (random.chance(0.5)) lagging(rig, random);
         })},
        {"Facing", 0.02, classic_with([](Rig& rig, Random& random) {
             rig.look_ahead = {
                 .half_life = random.chance(0.2) ? 0 : 0.2, .facing = {80, 30}, .threshold = random.between(0, 60)};
         })},
        {"SetLead", 0.02, classic, [](Camera& camera, Random& random) { camera.set_lead(random.point(-100, 100)); }},
        {"FallAndLand", 0.1,
         classic_with([](Rig& rig, Random&) { rig.look_ahead = {.time = {0.2, 0.1, 0, 0.3}, .min_speed = 150}; })},
        {"MaxSpeed", 0.1,
         classic_with([](Rig& rig, Random& random) { rig.follow.max_speed = random.point(100, 500); })},
        {"RailSpeed", 0.1, classic_with([](Rig& rig, Random&) {
             rig.rail = {.points = {{0, 600}, {900, 900}, {2400, 500}}, .speed = 170};
         })},
        {"TwoTargetsInRooms",
         0.1,
         classic_with([](Rig& rig, Random& random) { grouped(rig, random), roomed(rig, random); }),
         {},
         2},
        {"PlatformSnap", 0.02, classic_with([](Rig& rig, Random&) { rig.follow.platform_snap = true; })},
        {"Recentre", 0.02, classic_with([](Rig& rig, Random& random) { rig.follow.recentre = random.point(0.3, 2); })},
        {"Scroll", 0.02, classic_with([](Rig& rig, Random& random) {
             rig.scroll = {.one_way = static_cast<Scroll::Way>(random.whole(0, 4)), .speed = {0, 0}};
             if (rig.scroll.one_way != Scroll::Way::left) rig.scroll.speed.x = random.whole(0, 1) * 120;
         })},
        {"Attractors", 0.02, classic_with([](Rig& rig, Random& random) {
             for (int i = 0; i < 5; ++i)
                 rig.attractors.push_back({random.point(0, 1500), 100, 500, random.between(0.3, 1)});
         })},
        {"Rail", 1.5, classic_with([](Rig& rig, Random& random) {
             for (int i = 0; i <= 6; ++i) rig.rail.points.emplace_back(i * 400, random.between(600, 900));
         })},
        {"Rooms", 0.02, classic_with(roomed)},
        {"SetBounds", 0.02, classic,
         [](Camera& camera, Random& random) {
             if (random.chance(0.3)) camera.set_bounds(Box::at(random.point(0, 800), random.point(500, 1500)), 0.8);
         }},
        {"Shake", 0.02, classic_with([](Rig& rig, Random&) { rig.shake.max_angle = degrees(4); }),
         [](Camera& camera, Random& random) {
             camera.add_trauma(random.between(0, 0.7)), camera.kick(random.point(-9, 9));
         }},
        {"ZoomEasing", 0.1, classic_with(eased_lens),
         [](Camera& camera, Random& random) { camera.set_zoom(random.between(0.6, 2.5)); }},
        {"AngleEasing", 1, classic_with(eased_lens),
         [](Camera& camera, Random& random) { camera.set_angle(random.between(-3, 3)); }},
        {"TwoTargets", 0.1, classic_with(grouped), {}, 2},
        {"FiveTargets", 0.1, classic_with(grouped), {}, 5},
        {"FortyTargets", 0.1, classic_with(grouped), {}, 40},
    };
}

class FrameRate : public testing::TestWithParam<RateCase> {};

TEST_P(FrameRate, OneMotionGivesOnePathFrom15To240Hz) {
    const RateCase& one = GetParam();
    double worst = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        Rig rig = plain_rig({640, 360});
        one.set_up(rig, random);
        std::vector<Walk> walks;
        walks.reserve(static_cast<std::size_t>(one.targets));
        for (int i = 0; i < one.targets; ++i) walks.emplace_back(random, rate_level, rate_legs, 700);
        const double spread = spread_over_rates([&](int rate) { return play_at_rate(rig, one, walks, rate); });
        EXPECT_LE(spread, one.tolerance) << "seed " << seed;
        worst = std::max(worst, spread);
    }
    RecordProperty("px", std::to_string(worst));
}

INSTANTIATE_TEST_SUITE_P(Feature, FrameRate, testing::ValuesIn(rate_cases()),
                         [](const auto& one) { return one.param.name; });

} // namespace
} // namespace leash::test
