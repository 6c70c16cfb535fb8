#pragma once

#include <leash/adapters/detail/degrees.hpp>
#include <leash/viewport.hpp>

#include <raylib.h>
#include <rlgl.h>

namespace leash {

namespace detail {
struct WholePoint {
    int x;
    int y;
};
} // namespace detail

/// The window's size in the mouse's units, and in those that `BeginMode2D` draws in. Under `FLAG_WINDOW_HIGHDPI` the
/// two differ on some platforms and releases, so the second is read from raylib's projection. Call it outside texture
/// mode.
inline Window raylib_window() {
    const ::Matrix projection = rlGetMatrixProjection();
    const auto drawn = Vec2{2 / projection.m0, -2 / projection.m5}.as<detail::WholePoint>();
    return {Vec2{GetScreenWidth(), GetScreenHeight()}, Vec2(drawn)};
}

/// Clips drawing to the viewport's picture, until `EndScissorMode`. It sets the rectangle in the framebuffer's own
/// pixels, since releases of raylib differ in how `BeginScissorMode` scales one.
inline void raylib_begin_clip(const Viewport& viewport) {
    BeginScissorMode(0, 0, 0, 0);
    if (viewport.empty()) return;
    const double scale = GetRenderWidth() / viewport.window_size().x;
    const auto least = (viewport.clip().least() * scale).as<detail::WholePoint>();
    const auto most = (viewport.clip().most() * scale).as<detail::WholePoint>();
    rlScissor(least.x, GetRenderHeight() - most.y, most.x - least.x, most.y - least.y);
}

/// Where to draw a world point under `raylib_camera`. A `Camera2D` cannot flip, so with `y_up` this negates y.
inline ::Vector2 raylib_point(const View& view, Vec2 world, Vec2 origin = {}) {
    const Vec2 point = world - origin;
    return Vec2{point.x, view.y_up ? -point.y : point.y}.as<::Vector2>();
}

/// Where to draw a world box under `raylib_camera`.
inline ::Rectangle raylib_rect(const View& view, const Box& world, Vec2 origin = {}) {
    const ::Vector2 corner = raylib_point(view, {world.left, view.y_up ? world.bottom : world.top}, origin);
    const auto size = world.size().as<::Vector2>();
    return {corner.x, corner.y, size.x, size.y};
}

/// For `BeginMode2D`, on a window or render texture of the view's size.
inline ::Camera2D raylib_camera(const View& view, Vec2 origin = {}) {
    return {(view.size * 0.5).as<::Vector2>(), raylib_point(view, view.centre, origin),
            static_cast<float>(detail::clockwise_degrees(view)), static_cast<float>(view.zoom)};
}

/// The same, in the viewport's part of the window. A `Camera2D` has one scale, so it cannot do `Fit::stretch`.
inline ::Camera2D raylib_camera(const View& view, const Viewport& viewport, Vec2 origin = {}) {
    ::Camera2D camera = raylib_camera(view, origin);
    if (viewport.empty()) return camera;
    camera.offset = viewport.to_window(view.size * 0.5, Unit::pixels).as<::Vector2>();
    camera.zoom = static_cast<float>(view.zoom * viewport.scale().x);
    return camera;
}

} // namespace leash
