#include <leash/split.hpp>
#include <leash/viewport.hpp>

#include <gtest/gtest.h>

namespace leash::test {
namespace {

TEST(Layout, EveryPixelBelongsToOnePlayer) {
    for (const Layout layout : {Layout::grid, Layout::columns, Layout::rows}) {
        for (int players = 1; players <= 4; ++players) {
            for (int pixel = 0; pixel < 41 * 31; ++pixel) {
                int owners = 0;
                for (int player = 0; player < players; ++player) {
                    const Window window{.points = {41, 31},
                                        .part = split_part(player, players, layout).value_or(Box{})};
                    owners += Viewport({320, 180}, window, Fit::expand).contains({pixel % 41, pixel / 41}) ? 1 : 0;
                }
                ASSERT_EQ(owners, 1);
            }
        }
    }
}

TEST(Layout, PlayersAreInReadingOrder) {
    EXPECT_EQ(split_part(1, 2), (Box{0.5, 0, 1, 1}));
    EXPECT_EQ(split_part(1, 2, Layout::rows), (Box{0, 0.5, 1, 1}));
    EXPECT_EQ(split_part(0, 3), (Box{0, 0, 1, 0.5}));
    EXPECT_EQ(split_part(2, 3), (Box{0.5, 0.5, 1, 1}));
    EXPECT_EQ(split_part(2, 3, Layout::quarters), (Box{0, 0.5, 0.5, 1}));
    EXPECT_EQ(split_part(1, 4), (Box{0.5, 0, 1, 0.5}));
}

TEST(Layout, APlayerWhoIsNotThereHasNoPart) {
    EXPECT_FALSE(split_part(-1, 2));
    EXPECT_FALSE(split_part(2, 2));
    EXPECT_FALSE(split_part(0, 0));
    EXPECT_FALSE(split_part(0, 5));
}

} // namespace
} // namespace leash::test
