#pragma once

#include <leash/leash.h>

#include <leash/entity.hpp>
#include <leash/view.hpp>

#include <atomic>
#include <cstddef>
#include <new>

// Plain values between C's types and C++'s.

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

static_assert(std::is_trivially_copyable_v<View>);
static_assert(sizeof(leash_view) == sizeof(View));
static_assert(alignof(leash_view) == alignof(View));
#define LEASH_SAME_PLACE(in_c, in_cpp) static_assert(offsetof(leash_view, in_c) == offsetof(View, in_cpp))
LEASH_SAME_PLACE(centre, centre);
LEASH_SAME_PLACE(zoom, zoom);
LEASH_SAME_PLACE(angle, angle);
LEASH_SAME_PLACE(size, size);
LEASH_SAME_PLACE(y_up, y_up);
LEASH_SAME_PLACE(wrap, wrap);
LEASH_SAME_PLACE(subpixel, remainder);
LEASH_SAME_PLACE(cache.angle, cache.angle);
LEASH_SAME_PLACE(cache.y_up, cache.y_up);
LEASH_SAME_PLACE(cache.right, cache.axes.right);
LEASH_SAME_PLACE(cache.down, cache.axes.down);
LEASH_SAME_PLACE(snapped, snapped);
#undef LEASH_SAME_PLACE

/// Has `make` build its view in the caller's memory, since a copy is a large part of a plain frame's cost.
template <class Make>
void write_view(leash_view* into, Make make) {
    new (into) View(make());
    // With link-time optimisation, this keeps C's reads behind these writes of another type.
    std::atomic_signal_fence(std::memory_order_seq_cst);
}

} // namespace leash::c
