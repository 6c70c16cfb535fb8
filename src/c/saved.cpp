#include "c/handles.hpp"

#include <leash/saved.hpp>

using namespace leash;
using namespace leash::c;

namespace {

template <class Handle>
leash_status copy_state(Handle* into, const Handle* from) {
    return with(from, [&](const auto& source) { return with_memory(into, [&](auto& it) { it = source; }); });
}

template <class Handle>
leash_status save_bytes(const Handle* handle, void* bytes, std::size_t capacity, std::size_t* size) {
    return with_memory(handle, [&](const auto& it) {
        return hand_over<std::byte>(save(it), static_cast<std::byte*>(bytes), capacity, size,
                                    [](std::byte byte) { return byte; });
    });
}

template <class Handle>
leash_status load_bytes(Handle* handle, const void* bytes, std::size_t size) {
    if (!bytes && size > 0) return null("the buffer");
    return with_memory(handle, [&](auto& it) { return load(it, {static_cast<const std::byte*>(bytes), size}); });
}

} // namespace

leash_status leash_camera_copy(leash_camera* into, const leash_camera* from) { return copy_state(into, from); }
leash_status leash_scene_copy(leash_scene* into, const leash_scene* from) { return copy_state(into, from); }

leash_status leash_camera_save(const leash_camera* camera, void* bytes, size_t capacity, size_t* size) {
    return save_bytes(camera, bytes, capacity, size);
}

leash_status leash_scene_save(const leash_scene* scene, void* bytes, size_t capacity, size_t* size) {
    return save_bytes(scene, bytes, capacity, size);
}

leash_status leash_camera_load(leash_camera* camera, const void* bytes, size_t size) {
    return load_bytes(camera, bytes, size);
}

leash_status leash_scene_load(leash_scene* scene, const void* bytes, size_t size) {
    return load_bytes(scene, bytes, size);
}

leash_status leash_split_copy(leash_split* into, const leash_split* from) { return copy_state(into, from); }

leash_status leash_split_save(const leash_split* split, void* bytes, size_t capacity, size_t* size) {
    return save_bytes(split, bytes, capacity, size);
}

leash_status leash_split_load(leash_split* split, const void* bytes, size_t size) {
    return load_bytes(split, bytes, size);
}
