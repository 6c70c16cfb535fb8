#pragma once

#include <leash/leash.h>

#include <leash/camera.hpp>

// Plain values between C's types and C++'s.

namespace leash::c {

inline Vec2 from_c(leash_vec2 v) { return {v.x, v.y}; }
inline leash_vec2 to_c(Vec2 v) { return {v.x, v.y}; }
inline Box from_c(const leash_box& box) { return {box.left, box.top, box.right, box.bottom}; }
inline leash_box to_c(const Box& box) { return {box.left, box.top, box.right, box.bottom}; }

/// C reads these in place.
inline const leash_vec2* points_to_c(std::span<const Vec2> points) {
    static_assert(sizeof(leash_vec2) == sizeof(Vec2) && offsetof(leash_vec2, y) == offsetof(Vec2, y));
    return points.empty() ? nullptr : reinterpret_cast<const leash_vec2*>(points.data());
}
inline std::vector<Vec2> points_from_c(const leash_vec2* points, std::size_t count) { return {points, points + count}; }

inline leash_cells to_c(const Cells& cells) {
    return {cells.left, cells.top, cells.right, cells.bottom, to_c(cells.origin), to_c(cells.step)};
}

inline Entity from_c(const leash_entity& one) {
    return {from_c(one.position), from_c(one.size), one.grounded, one.id, 1 - one.faded};
}
inline leash_entity to_c(const Entity& one) {
    return {to_c(one.position), to_c(one.size), one.grounded, one.id, 1 - one.weight};
}

/// Converts a group into `space`, which it reuses.
inline std::span<const Entity> group_from_c(const leash_entity* members, std::size_t count,
                                            std::vector<Entity>& space) {
    space.resize(count);
    for (std::size_t i = 0; i < count; ++i) space[i] = from_c(members[i]);
    return space;
}

inline Pinch from_c(const leash_pinch& it) {
    return {{from_c(it.from[0]), from_c(it.from[1])}, {from_c(it.to[0]), from_c(it.to[1])}, !it.upright};
}

inline leash_camera_info info_of(const Rig& rig, const Room* room, bool changing_room, const Inspection& seen) {
    const auto rooms = rig.bounds.rooms.all();
    const auto outline = seen.polygon ? seen.polygon->points() : std::span<const Vec2>();
    return {.room = room && !rooms.empty() ? room - rooms.data() : -1,
            .room_name = room ? room->name.c_str() : "",
            .changing_room = changing_room,
            .has_target = seen.target.has_value(),
            .has_bounds = seen.bounds.has_value(),
            .target = to_c(seen.target.value_or(Box{})),
            .bounds = to_c(seen.bounds.value_or(Box{})),
            .lead = to_c(seen.lead),
            .focus = to_c(seen.focus),
            .goal = to_c(seen.goal),
            .outline = points_to_c(outline),
            .outline_count = outline.size()};
}

inline View from_c(const leash_view& view) {
    const detail::Axes axes{from_c(view.cache.right), from_c(view.cache.down)};
    return {.centre = from_c(view.centre),
            .zoom = view.zoom == 0 ? 1 : view.zoom,
            .angle = view.angle,
            .size = from_c(view.size),
            .y_up = view.y_up,
            .wrap = from_c(view.wrap),
            .subpixel_ = from_c(view.subpixel),
            .cache = axes.right == Vec2{} ? View::Cache{} : View::Cache{view.cache.angle, view.cache.y_up, axes},
            .snapped = view.snapped};
}

inline leash_view to_c(const View& view) {
    const View::Cache& cache = view.cache;
    return {.centre = to_c(view.centre),
            .zoom = view.zoom,
            .angle = view.angle,
            .size = to_c(view.size),
            .y_up = view.y_up,
            .wrap = to_c(view.wrap),
            .subpixel = to_c(view.subpixel_),
            .cache = {cache.angle, cache.y_up, to_c(cache.axes.right), to_c(cache.axes.down)},
            .snapped = view.snapped};
}

} // namespace leash::c
