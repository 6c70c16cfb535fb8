#include "kit/canvas.hpp"

#include "kit/font.hpp"

#include <leash/adapters/sdl2.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <sstream>
#include <utility>
#include <vector>

namespace kit {
namespace {

void set_colour(SDL_Renderer* renderer, Colour colour) {
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
}

void set_tint(SDL_Texture* texture, Colour tint) {
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
}

} // namespace

Canvas::Canvas(SDL_Renderer* renderer) : renderer_(renderer) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
}

Canvas::~Canvas() {
    for (const auto& [rows, texture] : sprites_) SDL_DestroyTexture(texture);
    for (const auto& [size, texture] : layers_) SDL_DestroyTexture(texture);
}

void Canvas::aim(const leash::Viewport& viewport) {
    target_ = {viewport.box().least(), viewport.view_size(), viewport.scale().x};
    const SDL_Rect clip = leash::sdl_rect(viewport.clip());
    SDL_RenderSetClipRect(renderer_, &clip);
}

Vec2 Canvas::to_window(Vec2 px) const { return target_.origin + px * target_.scale; }

SDL_Rect Canvas::to_window(const Box& box) const {
    const Vec2 least = to_window(box.least());
    const Vec2 most = to_window(box.most());
    return leash::sdl_rect({least.x, least.y, most.x, most.y});
}

void Canvas::line(Vec2 from, Vec2 to, Colour colour) { stroke(from, to, 2 / scale(), colour); }

void Canvas::stroke(Vec2 from, Vec2 to, double width, Colour colour) {
    const Vec2 along = with_length(to - from, width / 2);
    const Vec2 side{-along.y, along.x};
    fan(std::array{from - along - side, to + along - side, to + along + side, from - along + side}, colour, nullptr);
}

void Canvas::box(const Box& box, Colour colour) {
    const SDL_Rect rect = to_window(box);
    set_colour(renderer_, colour);
    if (rect.w > 0 && rect.h > 0) SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::label(Vec2 at, const char* words, Colour colour) {
    text(at, words, {.colour = colour, .size = std::ceil(scale() / 2) / scale()});
}

void Canvas::gradient(const Box& area, Colour top, Colour bottom) {
    constexpr int bands = 18;
    const Vec2 band{area.size().x, area.size().y / bands};
    for (int i = 0; i < bands; ++i) {
        const auto mix = [i](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * i / (bands - 1)); };
        box({area.left, area.top + band.y * i, area.right, area.top + band.y * (i + 1)},
            {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b), mix(top.a, bottom.a)});
    }
}

void Canvas::disc(Vec2 middle, leash::Pair radius, Colour colour) {
    const int rows = static_cast<int>(std::round(radius.y));
    for (int row = -rows; row < rows; ++row) {
        const double share = (row + 0.5) / rows;
        const double half = std::round(radius.x * std::sqrt(1 - share * share));
        box({middle.x - half, middle.y + row, middle.x + half, middle.y + (row + 1)}, colour);
    }
}

SDL_Texture* Canvas::texture_of(Sprite sprite) {
    SDL_Texture*& texture = sprites_[sprite.rows];
    if (texture) return texture;
    std::vector<Colour> pixels;
    int height = 0;
    std::istringstream rows(sprite.rows);
    for (std::string row; rows >> row; ++height)
        for (const char letter : row) pixels.push_back(paint(letter));
    const int width = static_cast<int>(pixels.size()) / std::max(height, 1);
    texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(texture, nullptr, pixels.data(), width * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

void Canvas::sprite(Sprite sprite, const Box& area, Look look) {
    SDL_Texture* texture = texture_of(sprite);
    const SDL_Rect to = to_window(area);
    set_tint(texture, look.tint);
    SDL_RenderCopyEx(renderer_, texture, nullptr, &to, 0, nullptr, look.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Canvas::text(Vec2 at, std::string_view words, TextStyle style) {
    SDL_Texture* texture = texture_of(font);
    const Vec2 cell = Vec2{6, 8} * style.size;
    at.x -= std::floor(cell.x * static_cast<double>(words.size()) * style.align);
    const auto write = [&](Vec2 pen, Colour colour) {
        set_tint(texture, colour);
        for (const unsigned char letter : words) {
            const int glyph = std::clamp(std::toupper(letter) - ' ', 0, 63);
            const SDL_Rect from{glyph % 16 * 6, glyph / 16 * 8, 6, 8};
            const SDL_Rect to = to_window(Box::at(pen, cell));
            SDL_RenderCopy(renderer_, texture, &from, &to);
            pen.x += cell.x;
        }
    };
    write(at + Vec2{0, style.size}, paint('k', style.colour.a));
    write(at, style.colour);
}

void Canvas::hint(std::string_view words) {
    const double size = std::max(1.0, std::round(scale() * target_.size.x / 400)) / scale();
    const Vec2 middle{target_.size.x / 2, target_.size.y - 9 * size};
    box(Box::around(middle, Vec2{3 * words.size() + 5, 7} * size), paint('k', 200));
    text(middle - Vec2{0, 4 * size}, words, {.size = size, .align = 0.5});
}

void Canvas::banner(std::string_view headline, std::string_view small_print) {
    const double size = std::round(target_.size.x / 320);
    const Vec2 middle{target_.size.x / 2, std::round(target_.size.y * 0.28)};
    box(Box::around(middle, {middle.x, 21 * size}), paint('k', 210));
    text(middle - Vec2{0, 14 * size}, headline, {.colour = paint('y'), .size = 2 * size, .align = 0.5});
    text(middle + Vec2{0, 7 * size}, small_print, {.size = size, .align = 0.5});
}

void Canvas::begin_layer(Vec2 size, double scale) {
    const auto wanted = (size * scale).as<SDL_Point>();
    SDL_Texture*& texture = layers_[{size.x, size.y}];
    SDL_Point has{};
    if (texture) SDL_QueryTexture(texture, nullptr, nullptr, &has.x, &has.y);
    if (has.x != wanted.x || has.y != wanted.y) {
        if (texture) SDL_DestroyTexture(texture);
        texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, wanted.x, wanted.y);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
    window_ = target_;
    target_ = {{}, size, scale, texture};
    SDL_SetRenderTarget(renderer_, texture);
    set_colour(renderer_, rgb(0, 0));
    SDL_RenderClear(renderer_);
}

Canvas::Target Canvas::end_layer() {
    SDL_SetRenderTarget(renderer_, nullptr);
    return std::exchange(target_, window_);
}

void Canvas::paste_layer(Vec2 corner) {
    const Target layer = end_layer();
    const SDL_Rect to = to_window(Box::at(corner, layer.size));
    SDL_RenderCopy(renderer_, layer.texture, nullptr, &to);
}

void Canvas::fan(std::span<const Vec2> corners, Colour colour, SDL_Texture* texture) {
    const auto vertex = [&](Vec2 px) {
        const Vec2 share{px.x / target_.size.x, px.y / target_.size.y};
        return SDL_Vertex{
            to_window(px).as<SDL_FPoint>(), {colour.r, colour.g, colour.b, colour.a}, share.as<SDL_FPoint>()};
    };
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const std::array<SDL_Vertex, 3> triangle{vertex(corners[0]), vertex(corners[i - 1]), vertex(corners[i])};
        SDL_RenderGeometry(renderer_, texture, triangle.data(), 3, nullptr, 0);
    }
}

} // namespace kit
