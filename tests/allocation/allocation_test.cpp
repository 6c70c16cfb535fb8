#include "support/chaos.hpp"

#include <leash/split.hpp>

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
} // namespace

// Out of line, or g++ takes the `free` inside one for the wrong partner of the other.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size > 0 ? size : 1);
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace leash::test {
namespace {

TEST(Camera, NoCallButSetUpAllocates) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Chaos chaos(seed);
        Camera camera(random_rig(chaos.random, {480, 270}));
        const std::array boxes{chaos_level};
        std::array<std::uint32_t, 1> seen{};
        const std::size_t before = allocations;
        for (int step = 0; step < 300; ++step) {
            chaos.frame_of(camera);
            camera.restore(camera.state());
            ASSERT_LE(camera.view(0.5).parallax(0.5).cull(boxes, seen), 1U);
        }
        ASSERT_EQ(allocations, before) << "seed " << seed;
    }
}

TEST(Scene, AFrameAllocatesNothingInACopyEither) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Scene original;
        SceneChaos chaos(original, seed);
        Scene scene = original;
        const std::size_t before = allocations;
        for (int step = 0; step < 300; ++step) {
            chaos.frame_of(scene);
            ASSERT_GT(scene.view(0.5).zoom, 0);
        }
        ASSERT_EQ(allocations, before) << "seed " << seed;
    }
}

TEST(Split, AFrameAllocatesNothing) {
    const std::size_t before_set_up = allocations;
    Split split({.view = {.size = {320, 180}, .snap = true}, .attractors = {{.outer = 50}}});
    const std::size_t before_play = allocations;
    ASSERT_GT(before_play, before_set_up);

    int joined = 0;
    for (int frame = 0; frame < 100; ++frame) {
        split.update({.position = {-frame, 0}}, {.position = {frame * 2, frame}}, 1.0 / 60);
        split.add_trauma(0.01);
        split.set_lead(1, {frame, 0});
        split.set_zoom(1 + frame * 0.001);
        split.set_bounds({-900, -900, 900, 900}, 1);
        split.restore(split.state());
        joined += split.view(0.5).joined ? 1 : 0;
    }
    EXPECT_EQ(allocations, before_play);
    EXPECT_TRUE(joined > 0 && joined < 100);
}

} // namespace
} // namespace leash::test
