#pragma once

#include <leash/overlay.hpp>
#include <leash/viewport.hpp>

#include <cmath>
#include <map>
#include <string>
#include <string_view>

struct SDL_Rect;
struct SDL_Renderer;
struct SDL_Texture;

namespace kit {

using leash::Box;
using leash::Colour;
using leash::Vec2;
using leash::View;

inline double length(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }
/// `v` scaled to the length `wanted`. A zero vector stays zero.
inline Vec2 with_length(Vec2 v, double wanted) { return v == Vec2{} ? v : v * (wanted / length(v)); }

constexpr Colour rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            alpha};
}

/// The palette: the colour that a letter stands for in a sprite. Letters that are not in it are transparent.
constexpr Colour paint(char letter, std::uint8_t alpha = 255) {
    constexpr std::string_view letters = "kdsglw"  // ink to white
                                         "RrOoyc"  // reds to cream
                                         "BbFfEe"  // browns and greens
                                         "UuaVvp"; // blues to pink
    constexpr std::array<std::uint32_t, letters.size()> colours{
        0x1a1626, 0x2c2a45, 0x474a6b, 0x7a83a6, 0xb9c2d9, 0xf6f2e8, 0x8c2a3a, 0xd6453d,
        0xb8572b, 0xf08a3c, 0xffd45c, 0xf7dcb0, 0x553629, 0x8a5a3c, 0x1f4a3e, 0x2f7048,
        0x4fa14a, 0x8fd15b, 0x2f5fb3, 0x4aa3e8, 0x7fe3e0, 0x54378c, 0x9a63d6, 0xf58bb5};
    const std::size_t place = letters.find(letter);
    return place == std::string_view::npos ? rgb(0, 0) : rgb(colours[place], alpha);
}

/// A picture as text: rows of `paint` letters, with white space between them. The text must be a string literal, since
/// textures are cached by its address.
struct Sprite {
    const char* rows = "";
};

/// How a sprite is drawn.
struct Look {
    bool mirrored = false;
    /// Multiplies its colours.
    Colour tint = rgb(0xffffff);
};

struct TextStyle {
    Colour colour = paint('w');
    /// px for each dot of the 5 x 7 font.
    double size = 1;
    /// Which part of the text is at the given position: 0 is its left end, 0.5 its middle and 1 its right end.
    double align = 0;
};

/// Draws in view px on an SDL renderer. It is also the painter that leash's overlay draws with.
class Canvas final : public leash::Painter {
public:
    /// The renderer must outlive the canvas.
    explicit Canvas(SDL_Renderer* renderer);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas() override;

    /// Directs later drawing to the part of the window where the viewport puts the view.
    void aim(const leash::Viewport& viewport);
    /// Window pixels per view px.
    [[nodiscard]] double scale() const { return target_.scale; }

    void line(Vec2 from, Vec2 to, Colour colour) override;
    void box(const Box& box, Colour colour) override;
    void label(Vec2 at, const char* words, Colour colour) override;

    void fill(Colour colour) { box(Box::at({}, target_.size), colour); }
    void gradient(const Box& area, Colour top, Colour bottom);
    void disc(Vec2 middle, leash::Pair radius, Colour colour);
    void stroke(Vec2 from, Vec2 to, double width, Colour colour);
    void sprite(Sprite sprite, const Box& area, Look look = {});
    void text(Vec2 at, std::string_view words, TextStyle style = {});
    /// A line of text on a dark strip, at the bottom.
    void hint(std::string_view words);
    /// A headline and a line of small print, on a dark strip across the upper half of the view.
    void banner(std::string_view headline, std::string_view small_print);

    /// Directs drawing to a transparent texture of `size` view px, with `scale` texels per px, until `paste_layer`.
    void begin_layer(Vec2 size, double scale);
    void paste_layer(Vec2 corner);
    /// Pastes only the part of the layer that is inside a convex polygon. The layer must be as large as the view.
    void paste_layer(std::span<const Vec2> mask) { fan(mask, rgb(0xffffff), end_layer().texture); }

private:
    struct Target {
        Vec2 origin{};
        Vec2 size{};
        double scale = 1;
        SDL_Texture* texture = nullptr;
    };

    SDL_Texture* texture_of(Sprite sprite);
    Target end_layer();
    /// Fills a convex polygon. A texture, if given, is stretched over the whole target and clipped to the polygon.
    void fan(std::span<const Vec2> corners, Colour colour, SDL_Texture* texture);
    [[nodiscard]] Vec2 to_window(Vec2 px) const;
    [[nodiscard]] SDL_Rect to_window(const Box& box) const;

    SDL_Renderer* renderer_;
    Target target_{};
    Target window_{};
    std::map<const char*, SDL_Texture*> sprites_;
    /// The textures of `begin_layer`, kept for reuse and keyed by their size in view px.
    std::map<std::pair<double, double>, SDL_Texture*> layers_;
};

/// Draws in world units, through a view.
struct Stage {
    Canvas& canvas;
    View view;

    void box(const Box& world, Colour colour) const { canvas.box(view.screen_box(world), colour); }
    void disc(Vec2 middle, leash::Pair radius, Colour colour) const {
        canvas.disc(view.to_screen(middle), radius * view.zoom, colour);
    }
    void sprite(Sprite sprite, const Box& world, Look look = {}) const {
        if (view.sees(world)) canvas.sprite(sprite, view.screen_box(world), look);
    }
};

} // namespace kit
