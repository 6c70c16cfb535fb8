#pragma once

// SDL2's own flags give <SDL.h>. A game that passes none reaches it through its folder.
#if __has_include(<SDL.h>)
#include <SDL.h>
#else
#include <SDL2/SDL.h>
#endif

#include <leash/adapters/detail/sdl.hpp>

namespace leash {

/// The window's size in points and in pixels. Call it while the renderer draws to the window, not to a texture.
inline Window sdl_window(SDL_Window* window, SDL_Renderer* renderer) {
    SDL_Point points{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window, &points.x, &points.y);
    SDL_GetRendererOutputSize(renderer, &pixels.x, &pixels.y);
    return {points, pixels};
}

} // namespace leash
