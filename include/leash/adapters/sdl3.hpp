#pragma once

#include <SDL3/SDL.h>

#include <leash/adapters/detail/sdl.hpp>

namespace leash {

/// The window's size in points and in pixels.
inline Window sdl_window(SDL_Window* window, SDL_Renderer* renderer) {
    SDL_Point points{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window, &points.x, &points.y);
    SDL_GetRenderOutputSize(renderer, &pixels.x, &pixels.y);
    return {points, pixels};
}

} // namespace leash
