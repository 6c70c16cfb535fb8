#pragma once

// The tests that SDL2 and SDL3 share. The file that includes this has the adapter, and defines what is declared here.

#include <leash/camera.hpp>

#include "view/views.hpp"

#include <algorithm>
#include <vector>

namespace leash::test {

SDL_Window* open_window(int width, int height);
SDL_Renderer* open_renderer(SDL_Window* window);
void draw_sprite(SDL_Renderer* renderer, SDL_Texture* texture, const SdlSprite& sprite);
std::uint32_t colour_at(SDL_Renderer* renderer, SDL_Point pixel);
/// SDL's own answer for the mouse, with its own letterbox.
Vec2 sdl_to_view(SDL_Renderer* renderer, SDL_Point size, Fit fit, SDL_Point point);

class Sdl : public testing::Test {
protected:
    void SetUp() override {
        window = open_window(400, 300);
        ASSERT_NE(window, nullptr) << SDL_GetError();
        renderer = open_renderer(window);
        ASSERT_NE(renderer, nullptr) << SDL_GetError();
    }
    void TearDown() override {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        SDL_Quit();
    }

    /// 16 x 16, with a colour for each quarter, in reading order.
    SDL_Texture* quartered_texture() {
        std::array<std::uint32_t, 256> texels{};
        for (std::size_t i = 0; i < texels.size(); ++i) texels[i] = colours[i / 128 * 2 + i % 16 / 8];
        SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 16, 16);
        SDL_UpdateTexture(texture, nullptr, texels.data(), 16 * 4);
        return texture;
    }
    void clear() {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
    }

    static constexpr std::uint32_t black = 0xff000000;
    static constexpr std::array<std::uint32_t, 4> colours{0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
};

TEST_F(Sdl, ASpriteIsDrawnOverItsWorldBoxAtAnyZoomAndAngle) {
    SDL_Texture* texture = quartered_texture();
    Random random(1);
    for (int run = 0; run < 40; ++run) {
        View view = random_view(random);
        view.size = {200, 120};
        view.snapped = run % 2 == 0;
        const Viewport viewport(view.size, sdl_window(window, renderer));
        const Box box = Box::around(view.centre + random.point(-10, 10) / view.zoom, Vec2{30, 20} / view.zoom);
        clear();
        draw_sprite(renderer, texture, sdl_sprite(view, viewport, box));
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            const bool least_y = (quarter < 2) != view.y_up;
            const Vec2 corner{quarter % 2 == 0 ? box.left : box.right, least_y ? box.top : box.bottom};
            const auto colour = [&](double share) {
                const Vec2 world = box.middle() + (corner - box.middle()) * share;
                return colour_at(renderer, viewport.to_window(view, world, Unit::pixels).as<SDL_Point>());
            };
            ASSERT_EQ(colour(0.85), colours[quarter]) << "run " << run;
            ASSERT_EQ(colour(1.15), black) << "run " << run;
        }
    }
}

TEST_F(Sdl, TheViewportAgreesWithSdlsOwnLetterbox) {
    for (const Fit fit : {Fit::letterbox, Fit::whole}) {
        for (const SDL_Point size : {SDL_Point{160, 80}, SDL_Point{100, 120}}) {
            const Viewport viewport(size, {.points = {400, 300}}, fit);
            for (const SDL_Point point : {SDL_Point{10, 20}, SDL_Point{250, 170}})
                EXPECT_TRUE(is_near(viewport.to_view(point), sdl_to_view(renderer, size, fit, point), 1e-3));
        }
    }
}

TEST_F(Sdl, FramesOfASnappedViewAt144HzShowAStillPlayerAndScrollOneWay) {
    SDL_Texture* texture = quartered_texture();
    Camera camera({.view = {.size = {65, 41}, .snap = true}, .smoothing = {.half_life = 0.03}});
    const auto player_at = [](double seconds) { return Vec2{47.3 * seconds, 0}; };
    const auto row = [&](int y) {
        std::vector<std::uint32_t> pixels(65);
        for (int x = 0; x < 65; ++x) pixels[static_cast<std::size_t>(x)] = colour_at(renderer, {x, y});
        return pixels;
    };
    std::vector<std::uint32_t> player_before;
    std::vector<std::uint32_t> ground_before;
    int steps = 0;
    int scrolled = 0;
    for (int frame = 144; frame <= 288; ++frame) {
        const double t = frame / 144.0;
        for (; steps - 1 < t * 60; ++steps) camera.update({.position = player_at(steps / 60.0)}, 1.0 / 60);
        const View view = camera.view(t * 60 - (steps - 2));
        const auto draw = [&](Vec2 world) {
            draw_sprite(renderer, texture, {sdl_frect(Box::at(view.to_pixel(world), {4, 4}))});
        };
        clear();
        draw(player_at(t));
        for (int stone = 0; stone < 20; ++stone) draw({stone * 10.4, 10});

        const std::vector<std::uint32_t> player = row(22);
        const std::vector<std::uint32_t> ground = row(32);
        ASSERT_EQ(std::count(player.begin(), player.end(), black), 61);
        if (frame > 144) {
            ASSERT_EQ(player, player_before) << "frame " << frame;
            const bool moved = ground != ground_before;
            ASSERT_TRUE(!moved || std::equal(ground.begin(), ground.end() - 1, ground_before.begin() + 1))
                << "frame " << frame;
            scrolled += moved ? 1 : 0;
        }
        player_before = player;
        ground_before = ground;
    }
    EXPECT_NEAR(scrolled, 47.3, 1);
}

TEST_F(Sdl, TilesOfASnappedViewMeetOnWholePixels) {
    const View view = snapped_view({7, 3}, 1.5, {320, 180});
    const SDL_FRect first = sdl_sprite(view, {15, 0, 30, 15}).rect;
    const SDL_FRect second = sdl_sprite(view, {30, 0, 45, 15}).rect;
    EXPECT_EQ((std::array{first.x, first.w, second.x, second.w}), (std::array{16.F, 22.F, 38.F, 23.F}));
    const SDL_Rect rect = sdl_rect({0.4, -0.6, 10.6, 9.4});
    EXPECT_EQ((std::array{rect.x, rect.y, rect.w, rect.h}), (std::array{0, -1, 11, 10}));
}

} // namespace leash::test
