#pragma once

#include "c/options.hpp"
#include "c/status.hpp"
#include "c/values.hpp"

#include <leash/scene.hpp>
#include <leash/split.hpp>

#include <map>
#include <type_traits>
#include <vector>

// What C's opaque handles are, and how a call gets from one to the C++ object.

struct leash_rig {
    leash::Rig rig;
};

struct leash_camera {
    /// Owned. Null for a scene's camera, which is looked up on each call, since it moves as others come and go.
    leash::Camera* own = nullptr;
    leash::Scene* scene = nullptr;
    leash::EntityId id{};
    /// Space to convert a group in.
    std::vector<leash::Entity> group{};
};

struct leash_scene {
    leash::Scene scene;
    /// Never erased, so that a game's handle cannot dangle.
    std::map<leash_id, leash_camera> cameras;
    /// Space to convert a group in.
    std::vector<leash::EntityId> group;
};

struct leash_split {
    leash::Split split;
};

namespace leash::c {

/// The handle of one of a scene's cameras. Each is made with its camera, so asking for it in a frame allocates nothing.
inline leash_camera& handle_for(leash_scene& scene, EntityId id) {
    return scene.cameras.try_emplace(id_to_c(id), leash_camera{.scene = &scene.scene, .id = id}).first->second;
}

/// Runs a call that returns a `Status`, a `leash_status` or nothing.
template <class Call, class Object>
leash_status run(Call call, Object& object) {
    using Result = std::invoke_result_t<Call, Object&>;
    if constexpr (std::is_void_v<Result>) {
        call(object);
        return LEASH_OK;
    } else if constexpr (std::is_same_v<Result, Status>) {
        return report(call(object));
    } else {
        return call(object);
    }
}

/// `inline` has g++ fold it into an update.
template <class Call>
inline leash_status with(const leash_camera* handle, Call call) {
    if (!handle) return null("the camera");
    Camera* camera = handle->own ? handle->own : handle->scene->camera(handle->id);
    return camera ? run(call, *camera) : fail(Status::stale_id);
}

template <class Call>
leash_status with(leash_scene* handle, Call call) {
    return handle ? run(call, handle->scene) : null("the scene");
}

template <class Call>
leash_status with(const leash_scene* handle, Call call) {
    return handle ? run(call, handle->scene) : null("the scene");
}

template <class Handle, class Call>
    requires std::is_same_v<std::remove_const_t<Handle>, leash_split>
leash_status with(Handle* handle, Call call) {
    return handle ? run(call, handle->split) : null("the split");
}

/// As `with`, for a call that allocates.
template <class Handle, class Call>
leash_status with_memory(Handle* handle, Call call) {
    return allocating([&] { return with(handle, call); });
}

/// Writes what a camera, a scene or a split answers.
template <class Handle, class Answer, class Ask>
leash_status answer(const Handle* handle, Answer* into, Ask ask) {
    return with(handle, [&](const auto& object) {
        if (!into) return null("the place for the answer");
        if constexpr (std::is_same_v<Answer, leash_view>) {
            *into = to_c(ask(object));
        } else {
            *into = ask(object);
        }
        return LEASH_OK;
    });
}

/// Writes null, and then lets `make` write a new handle.
template <class Handle, class Make>
leash_status create(Handle** handle, Make make) {
    if (!handle) return null("the place for the handle");
    *handle = nullptr;
    return allocating(make);
}

} // namespace leash::c
