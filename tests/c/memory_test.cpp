#include "handles.hpp"

#include <cstdlib>
#include <new>

namespace {
bool memory_is_out = false;
} // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    if (memory_is_out) throw std::bad_alloc();
    return std::malloc(size + 1);
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return std::malloc(size + 1); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace leash::test {
namespace {

template <class Calls>
auto without_memory(Calls calls) {
    memory_is_out = true;
    const auto results = calls();
    memory_is_out = false;
    return results;
}

TEST(CMemory, AFrameNeedsNone) {
    const auto camera = c_camera();
    const auto spare = c_camera();
    const auto scene = c_scene();
    const std::vector<leash_entity> group(256);
    leash_id id = 0;
    EXPECT_OK(leash_scene_add_camera(scene, c_rig(), 0, nullptr, &id));
    const leash_shot shot{id, 0, 0, 0};
    leash_view view;
    leash_camera* member = nullptr;
    const auto results = without_memory([&] {
        return std::array{leash_camera_update(camera, group.data(), frame),
                          leash_camera_update_group(camera, group.data(), group.size(), frame, frame),
                          leash_camera_view(camera, 0.5, &view),
                          leash_camera_copy(spare, camera),
                          leash_scene_camera(scene, id, &member),
                          leash_camera_add_trauma(member, 1),
                          leash_scene_play(scene, &shot, 1),
                          leash_scene_update(scene, frame),
                          leash_scene_view(scene, 1, &view)};
    });
    EXPECT_EQ(results, decltype(results){});
    EXPECT_EQ(without_memory([&] { return leash_camera_set_zoom(camera, -1); }), LEASH_BAD_ZOOM);
}

TEST(CMemory, RunningOutIsACode) {
#ifdef __EMSCRIPTEN__
    GTEST_SKIP() << "Emscripten catches no exceptions unless it is asked to";
#endif
    const auto rig = c_rig();
    const auto scene = c_scene();
    const leash_entity entity{};
    leash_camera* camera = nullptr;
    const auto results = without_memory([&] {
        return std::array{leash_camera_create(rig, &camera), leash_scene_add(scene, &entity, nullptr),
                          leash_rig_set_number(rig, "no.such_key", 1)};
    });
    for (const leash_status status : results) EXPECT_EQ(status, LEASH_NO_MEMORY);
    EXPECT_EQ(camera, nullptr);
}

} // namespace
} // namespace leash::test
