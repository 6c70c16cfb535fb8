#include "kit/canvas.hpp"
#include "pixel/naive_camera.hpp"

#include <leash/camera.hpp>

#include <SDL_render.h>
#include <gtest/gtest.h>

#include <cmath>
#include <memory>
#include <vector>

// Frames are drawn at 144 Hz over a 60 Hz step with SDL's software renderer, and judged by their pixels alone.

namespace leash {
namespace {

constexpr int width = 320;
constexpr int height = 180;
constexpr Vec2 hero_size{12, 14};
constexpr Colour hero_colour{255, 0, 255};

struct Frame {
    /// The screen pixel of the hero's top-left corner.
    Vec2 hero{-1, -1};
    /// The pixel of the world, and of a far layer, in the screen's top-left corner.
    Vec2 ground{};
    Vec2 far{};
};

class Film {
public:
    Frame shoot(const View& view, Vec2 hero) {
        canvas_.aim({view.size, {.points = view.size}});
        canvas_.fill({0, 0, 0});
        draw_rulers(view, 0);
        draw_rulers(view.parallax(0.4), 1);
        canvas_.box(Box::at(view.to_screen(hero), hero_size), hero_colour);
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, pixels_.data(), width * 4);

        Frame frame{.ground = read_rulers(0), .far = read_rulers(1)};
        for (int i = 0; i < width * height && frame.hero.x < 0; ++i)
            if (pixels_[i] == hero_colour) frame.hero = {i % width, i / width};
        return frame;
    }

private:
    /// A row and a column of the screen, `place` px in, get the layer's pixels, each coloured by its coordinate.
    void draw_rulers(const View& layer, double place) {
        const auto colour = [](std::int64_t n) {
            return Colour{static_cast<std::uint8_t>(n & 255), static_cast<std::uint8_t>((n >> 8) + 128), 0};
        };
        for (const Cell cell : layer.repeats({0, -1e6, 1, 1e6}, {1, 0}))
            canvas_.box(Box::at({layer.to_screen(cell.position).x, place}, {1, 1}), colour(cell.column));
        for (const Cell cell : layer.repeats({-1e6, 0, 1e6, 1}, {0, 1}))
            canvas_.box(Box::at({place, layer.to_screen(cell.position).y}, {1, 1}), colour(cell.row));
    }

    [[nodiscard]] Vec2 read_rulers(int place) const {
        constexpr int along = 8;
        const auto number = [&](int x, int y) {
            const Colour pixel = pixels_[y * width + x];
            return pixel.r + 256 * (pixel.g - 128) - along;
        };
        return {number(along, place), number(place, along)};
    }

    std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface_{
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32), SDL_FreeSurface};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{SDL_CreateSoftwareRenderer(surface_.get()),
                                                                     SDL_DestroyRenderer};
    kit::Canvas canvas_{renderer_.get()};
    std::vector<Colour> pixels_ = std::vector<Colour>(std::size_t{width} * height);
};

struct Faults {
    /// Frames in which the hero is on another pixel than in the frame before.
    int flickers = 0;
    /// Frames in which a layer moved against the hero's way.
    int backward_steps = 0;
    /// px that the ground scrolled in all.
    Vec2 scrolled{};
};

/// Films one second of a hero at a steady velocity, once the camera has had three to settle.
template <class Step, class Look>
Faults film(Vec2 velocity, Step step, Look look) {
    const auto hero_at = [&](double time) { return Vec2{1000.3, 2000.6} + velocity * time; };
    const auto backward = [&](Vec2 moved) { return moved.x * velocity.x < 0 || moved.y * velocity.y < 0; };
    Film film;
    Faults faults;
    std::optional<Frame> last;
    int steps = 0;
    for (int tick = 3 * 144; tick <= 4 * 144; ++tick) {
        while (steps * 144 <= tick * 60) step(hero_at(++steps / 60.0));
        const double alpha = tick * 60 / 144.0 - (steps - 1);
        const Vec2 before = hero_at((steps - 1) / 60.0);
        const Frame frame = film.shoot(look(alpha), before + (hero_at(steps / 60.0) - before) * alpha);
        EXPECT_GT(frame.hero.x, 0);
        if (last) {
            faults.flickers += frame.hero != last->hero;
            faults.backward_steps += backward(frame.ground - last->ground) || backward(frame.far - last->far);
            faults.scrolled += frame.ground - last->ground;
        }
        last = frame;
    }
    return faults;
}

constexpr std::array<Vec2, 4> velocities{{{110, 0}, {-37.3, 0}, {83.1, -51.7}, {7.9, 171.3}}};

TEST(RealPixels, UnderASnappedCameraTheHeroNeverFlickersAndNoLayerStepsBack) {
    for (const Vec2 velocity : velocities) {
        Camera camera({.view = {.size = {width, height}, .snap = true}, .smoothing = {.half_life = 0.11}});
        const Faults faults = film(
            velocity, [&](Vec2 hero) { camera.update(Entity{.position = hero, .size = hero_size}, 1.0 / 60); },
            [&](double alpha) { return camera.view(alpha); });
        EXPECT_EQ(faults.flickers, 0) << velocity.x;
        EXPECT_EQ(faults.backward_steps, 0) << velocity.x;
        EXPECT_NEAR(faults.scrolled.x, velocity.x, 1);
        EXPECT_NEAR(faults.scrolled.y, velocity.y, 1);
    }
}

TEST(RealPixels, UnderTheNaiveCameraTheHeroFlickers) {
    for (const Vec2 velocity : velocities) {
        pixel::NaiveCamera camera{{1000, 2000}};
        const Faults faults = film(
            velocity, [&](Vec2 hero) { camera.step(hero + hero_size / 2); },
            [&](double /*alpha*/) { return camera.view({width, height}); });
        EXPECT_GT(faults.flickers, 20) << velocity.x;
    }
}

// A common cure for that flicker is to round the distance from the hero instead. The ground then steps back whenever
// that distance is changing, as it is here behind a lazy lerp.
TEST(RealPixels, WithTheNaiveCameraRoundedFromTheHeroTheGroundStepsBack) {
    const Vec2 velocity{7.9, 0};
    Vec2 hero{};
    double middle = 1000;
    const Faults faults = film(
        velocity,
        [&](Vec2 now) {
            hero = now;
            middle += (hero.x - middle) * 0.005;
        },
        [&](double /*alpha*/) {
            return View{.centre = {std::round(hero.x) + std::round(middle - hero.x), 2000}, .size = {width, height}};
        });
    EXPECT_GT(faults.backward_steps, 0);
}

} // namespace
} // namespace leash
