#pragma once

// What SDL2 and SDL3 spell alike. sdl2.hpp and sdl3.hpp include it after SDL's own header.

#include <leash/adapters/detail/degrees.hpp>
#include <leash/viewport.hpp>

namespace leash {

inline SDL_FRect sdl_frect(const Box& box) {
    const auto corner = box.least().as<SDL_FPoint>();
    const auto size = box.size().as<SDL_FPoint>();
    return {corner.x, corner.y, size.x, size.y};
}

/// Each edge goes to the nearest pixel, so boxes that touch still do.
inline SDL_Rect sdl_rect(const Box& box) {
    const auto least = box.least().as<SDL_Point>();
    const auto most = box.most().as<SDL_Point>();
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

/// The arguments of SDL2's `SDL_RenderCopyExF` and SDL3's `SDL_RenderTextureRotated`, with no centre and no flip.
struct SdlSprite {
    SDL_FRect rect{};
    /// Degrees, clockwise.
    double angle = 0;
};

namespace detail {
/// Where a sprite lands before it is turned about its middle, in view px.
inline Box unturned_screen_box(const View& view, const Box& world) {
    if (!view.snapped || view.angle != 0)
        return Box::around(view.to_screen(world.middle()), world.size() * view.zoom / 2);
    const Vec2 least = view.to_pixel(world.least());
    const Vec2 most = view.to_pixel(world.most());
    return {least.x, view.y_up ? most.y : least.y, most.x, view.y_up ? least.y : most.y};
}
} // namespace detail

/// Where to draw a texture for it to cover a world box, in view px. Under an upright snapped view, those are whole.
inline SdlSprite sdl_sprite(const View& view, const Box& world) {
    return {sdl_frect(detail::unturned_screen_box(view, world)), detail::clockwise_degrees(view)};
}

/// The same in window pixels. SDL cannot stretch a turned sprite: for that, draw to a texture and stretch it.
inline SdlSprite sdl_sprite(const View& view, const Viewport& viewport, const Box& world) {
    const Box px = detail::unturned_screen_box(view, world);
    const Vec2 corner = viewport.to_window(px.least(), Unit::pixels);
    return {sdl_frect(Box::at(corner, viewport.to_window(px.most(), Unit::pixels) - corner)),
            detail::clockwise_degrees(view)};
}

} // namespace leash
