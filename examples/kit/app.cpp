#include "kit/app.hpp"

#include <leash/adapters/sdl2.hpp>
#include <stb_image_write.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace kit {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// The height, in window points, of the bar under the picture that lists the keys.
constexpr double key_bar_height = 32;
/// A script that has not finished after so many seconds of play is stuck.
constexpr double longest_script = 600;

Vec2 first_window_size(const Settings& settings) { return settings.size * settings.scale + Vec2{0, key_bar_height}; }

int fail(const char* what, const char* why) {
    std::fprintf(stderr, "%s: %s\n", what, why);
    return 1;
}

void draw_keys(Canvas& canvas, const Settings& settings, leash::Window window) {
    double width = 0;
    for (const auto& [key, use] : settings.keys) width += 6.0 * static_cast<double>(key.size() + use.size() + 3);
    canvas.aim({{width, 12}, window, leash::Fit::whole});
    Vec2 pen{6, 2};
    for (const auto& [key, use] : settings.keys) {
        canvas.text(pen, key, {.colour = paint('y')});
        pen.x += 6.0 * static_cast<double>(key.size() + 1);
        canvas.text(pen, use, {.colour = paint('l')});
        pen.x += 6.0 * static_cast<double>(use.size() + 2);
    }
}

void draw_frame(Game& game, const Settings& settings, SDL_Renderer* renderer, Canvas& canvas, leash::Window window,
                double alpha) {
    // The viewport fits the view into the window above the key bar, at any window size and pixel density.
    window.part.bottom = 1 - key_bar_height / window.points.y;
    const leash::Viewport viewport(settings.size, window, settings.fit);
    constexpr Colour bars = rgb(0x100e18);
    SDL_SetRenderDrawColor(renderer, bars.r, bars.g, bars.b, bars.a);
    SDL_RenderClear(renderer);
    if (viewport.empty()) return;
    canvas.aim(viewport);
    game.draw(canvas, alpha);
    window.part = {0, window.part.bottom, 1, 1};
    draw_keys(canvas, settings, window);
}

/// False once the player has quit.
bool read_keys(Keys& keys) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat) continue;
        keys.down[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
        if (event.type == SDL_KEYDOWN) keys.pressed.set(event.key.keysym.scancode);
    }
    return !keys.pressed[SDL_SCANCODE_ESCAPE];
}

int run_window(Game& game, const Settings& settings) {
    const auto points = first_window_size(settings).as<SDL_Point>();
    const std::string title = std::string("leash: ") + settings.name;
    const Owned<SDL_Window> window(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                    points.x, points.y,
                                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                                   SDL_DestroyWindow);
    if (!window) return fail("cannot open a window", SDL_GetError());
    const Owned<SDL_Renderer> renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                                       SDL_DestroyRenderer);
    if (!renderer) return fail("cannot draw in the window", SDL_GetError());
    Canvas canvas(renderer.get());

    const auto now = [] {
        return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
    };
    const double dt = 1.0 / settings.steps_a_second;
    double played_to = now() - dt;
    for (Keys keys; read_keys(keys);) {
        const double time = now();
        // After a stall, such as a dragged window, catch up by at most 0.25 s and drop the rest.
        played_to = std::max(played_to, time - 0.25);
        while (time - played_to >= dt) {
            game.step(keys, dt);
            keys.pressed.reset();
            played_to += dt;
        }
        draw_frame(game, settings, renderer.get(), canvas, leash::sdl_window(window.get(), renderer.get()),
                   (time - played_to) / dt);
        SDL_RenderPresent(renderer.get());
        // Vsync does not throttle a hidden window, so sleep to avoid spinning.
        if (now() - time < 0.001) SDL_Delay(1);
    }
    return 0;
}

int report(const Script& script) {
    bool kept = true;
    for (const auto& [promise, held] : script.promises) {
        std::printf("%s: %s\n", held ? "ok" : "FAILED", promise.c_str());
        kept = kept && held;
    }
    return kept ? 0 : 1;
}

int run_script(Game& game, const Settings& settings, const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail(folder.string().c_str(), error.message().c_str());
    const auto size = first_window_size(settings).as<SDL_Point>();
    const Owned<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888),
                                     SDL_FreeSurface);
    const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer);
    if (!renderer) return fail("cannot draw", SDL_GetError());
    Canvas canvas(renderer.get());
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size.x) * size.y * 3);

    std::printf("%s plays itself.\n", settings.name);
    const double dt = 1.0 / settings.steps_a_second;
    Script script;
    Keys keys;
    while (!script.finished && script.time < longest_script) {
        game.step(keys, dt);
        script.time += dt;
        script.keys.reset();
        game.play(script);
        keys = {.down = script.keys, .pressed = script.keys & ~keys.down};
        for (auto& [name, written] : script.pictures) {
            if (written) continue;
            written = true;
            draw_frame(game, settings, renderer.get(), canvas, {.points = size}, 1);
            const std::string file = (folder / (settings.name + ('-' + name) + ".png")).string();
            if (SDL_RenderReadPixels(renderer.get(), nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(), size.x * 3) != 0 ||
                !stbi_write_png(file.c_str(), size.x, size.y, 3, pixels.data(), size.x * 3))
                return fail(file.c_str(), "cannot write the picture");
            std::printf("wrote %s\n", file.c_str());
        }
    }
    script.expect(script.finished, "the game is played to its end");
    return report(script);
}

bool open_display() {
#ifdef __linux__
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY") && !SDL_getenv("SDL_VIDEODRIVER")) return false;
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy";
}

} // namespace

void Script::steer(Vec2 way, double least, const Pad& pad) {
    if (std::abs(way.x) > least) keys.set(way.x < 0 ? pad.left : pad.right);
    if (std::abs(way.y) > least) keys.set(way.y < 0 ? pad.up : pad.down);
}

int run(Game& game, const Settings& settings, int argc, char** argv) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    if (!words.empty() && (words[0] != "--script" || words.size() > 2)) {
        const bool asked = words[0] == "--help" || words[0] == "-h";
        std::fprintf(
            asked ? stdout : stderr,
            "usage: %s [--script [FOLDER]]\n"
            "With --script or with no display, it plays itself and writes pictures to FOLDER, or else to\n%s\n",
            settings.name, PICTURES_FOLDER);
        return asked ? 0 : 2;
    }
    const int status = words.empty() && open_display()
                           ? run_window(game, settings)
                           : run_script(game, settings, words.size() == 2 ? words[1] : PICTURES_FOLDER);
    SDL_Quit();
    return status;
}

} // namespace kit
