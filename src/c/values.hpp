#pragma once

#include <leash/leash.h>

#include <leash/entity.hpp>
#include <leash/view.hpp>

// Plain values between C's types and C++'s. They go field by field, so neither side's layout binds the other.

namespace leash::c {

inline Vec2 from_c(leash_vec2 v) { return {v.x, v.y}; }
inline leash_vec2 to_c(Vec2 v) { return {v.x, v.y}; }
inline Box from_c(const leash_box& box) { return {box.left, box.top, box.right, box.bottom}; }
inline leash_box to_c(const Box& box) { return {box.left, box.top, box.right, box.bottom}; }

inline Entity from_c(const leash_entity& one) {
    return {from_c(one.position), from_c(one.size), one.grounded, one.id, 1 - one.faded};
}
inline leash_entity to_c(const Entity& one) {
    return {to_c(one.position), to_c(one.size), one.grounded, one.id, 1 - one.weight};
}

inline View from_c(const leash_view& view) {
    const detail::Axes axes{from_c(view.cache.right), from_c(view.cache.down)};
    return {.centre = from_c(view.centre),
            .zoom = view.zoom == 0 ? 1 : view.zoom,
            .angle = view.angle,
            .size = from_c(view.size),
            .y_up = view.y_up,
            .wrap = from_c(view.wrap),
            .remainder = from_c(view.subpixel),
            .cache = axes.right == Vec2{} ? View::Cache{} : View::Cache{view.cache.angle, view.cache.y_up, axes},
            .snapped = view.snapped};
}

inline leash_view to_c(const View& view) {
    return {to_c(view.centre),
            view.zoom,
            view.angle,
            to_c(view.size),
            view.y_up,
            view.snapped,
            to_c(view.wrap),
            to_c(view.remainder),
            {view.cache.angle, view.cache.y_up, to_c(view.cache.axes.right), to_c(view.cache.axes.down)}};
}

} // namespace leash::c
