#pragma once

#include <leash/view.hpp>

#include <glm/gtc/type_ptr.hpp>

namespace leash {

/// From `vec3(world - origin, 1)` to view px.
inline glm::mat3x2 glm_matrix(const View& view, Vec2 origin = {}) {
    const std::array<float, 6> m = view.matrix(origin);
    return {m[0], m[1], m[2], m[3], m[4], m[5]};
}

/// From `vec4(world - origin, z, 1)` to clip space: projection times view.
inline glm::mat4 glm_clip_matrix(const View& view, Vec2 origin = {}) {
    return glm::make_mat4(view.clip_matrix(origin).data());
}

} // namespace leash
