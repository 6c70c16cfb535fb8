#include "scene/zoned.hpp"
#include "support/oracles.hpp"

#include <leash/saved.hpp>

// Saves that are loaded after the level was edited.

namespace leash::test {
namespace {

struct Drawn {
    std::string name;
    Box box;
    double zoom;
    double ramp = 0;
};

struct Layout {
    std::vector<Drawn> zones;
    std::vector<Box> rooms{};

    [[nodiscard]] Zoned game() const {
        Rig rig = Zoned::smooth_rig();
        rig.lens.half_life = 0.1;
        rig.bounds.rooms = rooms;
        Zoned made{.rig = rig, .place = {100, 300}};
        for (const auto& [name, box, zoom, ramp] : zones) made.zoom_zone(box, zoom, {.name = name, .ramp = ramp});
        return made;
    }

    /// A game of this layout, loaded from one that is being played.
    [[nodiscard]] Zoned resumed(const Zoned& played) const {
        Zoned made = game();
        EXPECT_EQ(load(made.scene, save(played.scene)), Status::ok);
        made.place = played.place;
        return made;
    }
};

const Drawn west{"west", {500, 0, 1000, 600}, 2};
const Drawn east{"east", {1500, 0, 2000, 600}, 3};

TEST(Patched, AddingOrSwappingZonesChangesNothingInMidBlend) {
    Zoned played = Layout{{west, east}}.game();
    played.walk({540, 300}, 2);
    ASSERT_TRUE(played.scene.blending());
    Zoned loaded = Layout{{{"new", {3000, 0, 3100, 600}, 4}, east, west}}.resumed(played);
    for (int number = 0; number < 60; ++number) {
        ASSERT_LT(apart(loaded.scene.view(), played.scene.view()), 1) << number;
        for (Zoned* game : {&played, &loaded}) game->walk(game->place + Vec2{3, 0}, frame);
    }
}

TEST(Patched, AZoneThatWasMovedAndRetunedHasItsNewPlaceAndZoom) {
    Zoned played = Layout{{west}}.game();
    played.settle_at({900, 300});
    Zoned loaded = Layout{{{"west", {800, 0, 1400, 600}, 1.5}}}.resumed(played);
    EXPECT_NEAR(loaded.settle_at({1300, 300}).zoom, 1.5, 1e-9);
    EXPECT_NEAR(loaded.settle_at({600, 300}).zoom, 1, 1e-9);
}

TEST(Patched, ZonesThatSleepAddNoBytes) {
    Layout many{{west}};
    for (int i = 0; i < 300; ++i) many.zones.push_back({std::to_string(i), Box::at({i * 50, 900}, {40, 40}), 2});
    Zoned large = many.game();
    Zoned small = Layout{{west}}.game();
    for (Zoned* game : {&large, &small}) game->settle_at({700, 300});
    EXPECT_EQ(save(large.scene).size(), save(small.scene).size());
}

Drawn random_zone(Random& random, int number) {
    // Priorities are equal, so zones are kept apart: which of two wins would depend on the way that the player came.
    const Box box{number * 500 + random.between(0, 150), 0, number * 500 + random.between(330, 480), 600};
    return {std::to_string(number), box, random.between(1, 2), random.chance(0.3) ? 80.0 : 0.0};
}

Layout edited(Layout layout, Random& random) {
    for (int left = random.whole(1, 5); left > 0; --left) {
        const auto zone = layout.zones.begin() + random.whole(0, static_cast<int>(layout.zones.size()) - 1);
        switch (random.whole(0, 5)) {
        case 0: layout.zones.erase(zone); break;
        case 1: *zone = random_zone(random, std::stoi(zone->name)); break;
        case 2: std::rotate(layout.zones.begin(), zone, layout.zones.end()); break;
        case 3: layout.zones.push_back(random_zone(random, 10 + left)); break;
        case 4: layout.rooms.insert(layout.rooms.begin(), Box::at({-9000 * left, 0}, {500, 500})); break;
        default:
            for (Box& room : layout.rooms) room.bottom = random.between(380, 600);
        }
    }
    return layout;
}

TEST(Patched, AnyEditLoadsWithNoLeapAndApplies) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Layout layout{{}, {Box{0, 0, 1400, 600}, Box{1400, 0, 3000, 600}}};
        for (int number = 0; number < 6; ++number) layout.zones.push_back(random_zone(random, number));
        Zoned played = layout.game();
        const double x = random.between(200, 2900);
        played.walk({x, 300}, x / 300);

        const Layout patch = edited(layout, random);
        Zoned loaded = patch.resumed(played);
        View last = played.scene.view();
        ASSERT_LT(apart(loaded.scene.view(), last), 1e-6);
        loaded.walk(loaded.place, 1, 600, [&] {
            ASSERT_LT(apart(std::exchange(last, loaded.scene.view()), loaded.scene.view()), 3);
            ASSERT_TRUE(shows(last, loaded.place));
        });
        Zoned fresh = patch.game();
        for (const Vec2 place : {Vec2{x + 30, 300}, Vec2{x + 60, 300}}) {
            const View expected = fresh.settle_at(place);
            ASSERT_LT(apart(loaded.settle_at(place), expected), 0.01);
        }
    }
}

} // namespace
} // namespace leash::test
