#include <leash/adapters/sdl2.hpp>

#include "adapters/sdl_cases.hpp"

namespace leash::test {

SDL_Window* open_window(int width, int height) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_Init(SDL_INIT_VIDEO);
    return SDL_CreateWindow("", 0, 0, width, height, 0);
}

SDL_Renderer* open_renderer(SDL_Window* window) { return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE); }

void draw_sprite(SDL_Renderer* renderer, SDL_Texture* texture, const SdlSprite& sprite) {
    SDL_RenderCopyExF(renderer, texture, nullptr, &sprite.rect, sprite.angle, nullptr, SDL_FLIP_NONE);
}

std::uint32_t colour_at(SDL_Renderer* renderer, SDL_Point pixel) {
    const SDL_Rect rect{pixel.x, pixel.y, 1, 1};
    std::uint32_t colour = 0;
    SDL_RenderReadPixels(renderer, &rect, SDL_PIXELFORMAT_ARGB8888, &colour, 4);
    return colour;
}

Vec2 sdl_to_view(SDL_Renderer* renderer, SDL_Point size, Fit fit, SDL_Point point) {
    SDL_RenderSetLogicalSize(renderer, size.x, size.y);
    SDL_RenderSetIntegerScale(renderer, fit == Fit::whole ? SDL_TRUE : SDL_FALSE);
    SDL_FPoint px{};
    SDL_RenderWindowToLogical(renderer, point.x, point.y, &px.x, &px.y);
    return px;
}

} // namespace leash::test
