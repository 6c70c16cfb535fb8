#include <leash/adapters/sdl3.hpp>

#include "adapters/sdl_cases.hpp"

namespace leash::test {

SDL_Window* open_window(int width, int height) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_Init(SDL_INIT_VIDEO);
    return SDL_CreateWindow("", width, height, 0);
}

SDL_Renderer* open_renderer(SDL_Window* window) { return SDL_CreateRenderer(window, SDL_SOFTWARE_RENDERER); }

void draw_sprite(SDL_Renderer* renderer, SDL_Texture* texture, const SdlSprite& sprite) {
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
    SDL_RenderTextureRotated(renderer, texture, nullptr, &sprite.rect, sprite.angle, nullptr, SDL_FLIP_NONE);
}

std::uint32_t colour_at(SDL_Renderer* renderer, SDL_Point pixel) {
    const SDL_Rect rect{pixel.x, pixel.y, 1, 1};
    SDL_Surface* surface = SDL_RenderReadPixels(renderer, &rect);
    SDL_Color c{};
    SDL_ReadSurfacePixel(surface, 0, 0, &c.r, &c.g, &c.b, &c.a);
    SDL_DestroySurface(surface);
    return SDL_MapRGBA(SDL_GetPixelFormatDetails(SDL_PIXELFORMAT_ARGB8888), nullptr, c.r, c.g, c.b, c.a);
}

Vec2 sdl_to_view(SDL_Renderer* renderer, SDL_Point size, Fit fit, SDL_Point point) {
    SDL_SetRenderLogicalPresentation(renderer, size.x, size.y,
                                     fit == Fit::whole ? SDL_LOGICAL_PRESENTATION_INTEGER_SCALE
                                                       : SDL_LOGICAL_PRESENTATION_LETTERBOX);
    auto px = Vec2(point).as<SDL_FPoint>();
    SDL_RenderCoordinatesFromWindow(renderer, px.x, px.y, &px.x, &px.y);
    return px;
}

} // namespace leash::test
