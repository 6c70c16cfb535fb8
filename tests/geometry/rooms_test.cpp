#include "geometry/shapes.hpp"

#include <leash/math.hpp>
#include <leash/rooms.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace leash::test {
namespace {

/// Whole numbers, so that points land on edges. `spread` and `largest` say how crowded the rooms are.
std::vector<Room> scattered(Random& random, int count, int spread, int largest) {
    std::vector<Room> rooms;
    for (int i = 0; i < count; ++i) {
        const Box box = Box::at({random.whole(0, spread), random.whole(0, spread)},
                                {random.whole(1, largest), random.whole(1, largest)});
        rooms.push_back(random.chance(0.8) ? Room(box)
                                           : Room(Polygon{box.least(), box.most(), {box.left, box.bottom}}));
    }
    if (random.chance(0.3)) rooms.emplace_back(Box::at({1e6, 1e6}, {5, 5}));
    return rooms;
}

double distance_to(const Room& room, Vec2 point) {
    if (room.polygon.empty()) return math::length(math::clamp(point, room.box) - point);
    double least = room.contains(point) ? 0 : math::infinity;
    const auto points = room.polygon.points();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 next = points[(i + 1) % points.size()];
        least = std::min(least,
                         math::length(math::mix(points[i], next, math::nearest_share(points[i], next, point)) - point));
    }
    return least;
}

TEST(Rooms, WithNoneAreEmpty) {
    const Rooms rooms(std::vector<Box>{});
    EXPECT_TRUE(rooms.empty());
    EXPECT_EQ(rooms.problem(), "");
    EXPECT_FALSE(rooms.find({}));
}

TEST(Rooms, KeepTheirOrderNamesAndIds) {
    const Rooms rooms{{Box{9, 0, 12, 3}, "hall", "7"}, {Polygon{{0, 0}, {4, 0}, {0, 6}}, "cave"}};
    ASSERT_EQ(rooms.all().size(), 2U);
    EXPECT_EQ(rooms.all()[0].id, "7");
    EXPECT_EQ(rooms.all()[1].name, "cave");
    EXPECT_TRUE(rooms.all()[1].box == (Box{0, 0, 4, 6}));
    EXPECT_EQ(rooms.find({2, 3}), 1U);
    EXPECT_FALSE(rooms.find({3, 5}));
    EXPECT_FALSE(rooms.find({std::numeric_limits<double>::quiet_NaN(), 1}));
}

TEST(Rooms, FindAndNearestGiveTheFirstThatLookingAtEachWould) {
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const int spread = random.whole(1, 300);
        const std::vector<Room> all = scattered(random, random.whole(1, 200), spread, random.whole(1, 100));
        const Rooms rooms(all);
        for (int i = 0; i < 100; ++i) {
            const Vec2 point{random.whole(-20, spread + 50), random.whole(-20, spread + 50)};
            const auto holder = std::ranges::find_if(all, [&](const Room& room) { return room.contains(point); });
            ASSERT_EQ(rooms.find(point).value_or(all.size()), static_cast<std::size_t>(holder - all.begin()));
            const auto distance = [&](const Room& room) { return distance_to(room, point); };
            ASSERT_NEAR(distance(all[rooms.nearest(point)]), distance(std::ranges::min(all, {}, distance)), 1e-9);
            const auto tied = std::ranges::find(all, distance(all[rooms.nearest(point)]), distance);
            if (tied->polygon.empty() && all[rooms.nearest(point)].polygon.empty()) {
                ASSERT_EQ(rooms.nearest(point), static_cast<std::size_t>(tied - all.begin()));
            }
        }
    }
}

TEST(Rooms, TheNearestGoesByAPolygonsEdgeAndNotItsBox) {
    const Rooms rooms{Room(Polygon{{0, 0}, {100, 0}, {0, 100}}), Room(Box{110, 60, 200, 100})};
    EXPECT_EQ(rooms.nearest({95, 95}), 1U);
    EXPECT_EQ(rooms.nearest({60, 60}), 0U);
}

TEST(Rooms, NameTheFirstAtFault) {
    const Room good(Box{0, 0, 5, 5});
    const Room flat(Box{0, 0, 5, 0}, "ledge");
    const Room crossed(Polygon{{0, 0}, {4, 4}, {4, 0}, {0, 4}});
    EXPECT_TRUE(Rooms({good, flat, crossed}).problem().starts_with("room 2 (\"ledge\"): it has no area"));
    EXPECT_TRUE(Rooms({crossed, good}).problem().starts_with("room 1: the polygon crosses itself at (2, 2)"));
    EXPECT_TRUE(Rooms({good, Room(Box{0, 0, 2e12, 5})}).problem().starts_with("room 2: a coordinate must be"));
    EXPECT_FALSE(Rooms({good, flat}).find({1, 1}));
}

} // namespace
} // namespace leash::test
