// Plays a step of the tutorial, and checks what is on the screen. It takes the place of SDL's keys and clock, so it can
// be linked into the reader's program, or preloaded, without a change to that program.
//
// TUTORIAL_STEP names the step. If TUTORIAL_FILM is set, every third frame goes to standard output as raw RGBA.

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <vector>

namespace {

constexpr int width = 640;
constexpr int height = 360;
/// The robot jumps once, runs to the shaft, waits at its bottom, and runs on to the end of the crypt.
constexpr int jump = 20, run = 80, wait = 340, run_on = 400, edit = 720, last = 810;

/// What one frame shows.
struct Shown {
    int player_top = height;
    int player_height = 0;
    int black_pixels = 0;
    /// Of one column of pixels, so it changes when the view moves.
    std::uint32_t column_hash = 0;
    bool dead_zone = false;
};

std::vector<Shown> frames;
int frame() { return static_cast<int>(frames.size()); }
int step() { return SDL_atoi(SDL_getenv("TUTORIAL_STEP")); }

Shown look(SDL_Renderer* renderer) {
    std::vector<SDL_Color> pixels(std::size_t{width} * height);
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, pixels.data(), width * 4);
    if (SDL_getenv("TUTORIAL_FILM") && frame() % 3 == 1) std::fwrite(pixels.data(), 4, pixels.size(), stdout);
    Shown shown;
    for (int place = 0; place < width * height; ++place) {
        const SDL_Color colour = pixels[place];
        if (place % width == width - 5) shown.column_hash = shown.column_hash * 31 + colour.b;
        shown.black_pixels += colour.r + colour.g + colour.b == 0;
        const bool player = colour.r == 255 && colour.g == 200 && colour.b == 60;
        shown.dead_zone = shown.dead_zone || (!player && colour.r > 240 && colour.g > 180 && colour.b < 130);
        if (!player) continue;
        shown.player_top = std::min(shown.player_top, place / width);
        shown.player_height = place / width - shown.player_top + 1;
    }
    return shown;
}

void expect(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "step %d of the tutorial: it is not so that %s\n", step(), promise);
    std::_Exit(1);
}

int view_moves(int from, int to) {
    int count = 0;
    for (int i = from + 1; i < to; ++i) count += frames[i].column_hash != frames[i - 1].column_hash;
    return count;
}

/// How often the player goes down the screen and then up it.
int bounces(int from, int to) {
    int count = 0;
    bool down = false;
    for (int i = from + 1; i < to; ++i) {
        const int moved = frames[i].player_top - frames[i - 1].player_top;
        count += down && moved < 0;
        if (moved != 0) down = moved > 0;
    }
    return count;
}

void judge() {
    const auto any = [](auto test) { return std::any_of(frames.begin() + 2, frames.end(), test); };
    expect(!any([](const Shown& it) { return it.player_height < 20; }), "the player is always on screen");
    expect(view_moves(run, wait) > 10, "the view follows");
    expect((view_moves(jump, run) == 0) == (step() >= 2), "a jump moves the view only in step 1");
    expect(frames[run].dead_zone == (step() == 2), "step 2 draws the dead zone");
    const auto much_black = [](const Shown& it) { return it.black_pixels > 0.12 * width * height; };
    const bool black_at_rest = frames[run].black_pixels + frames[run_on].black_pixels + frames[edit].black_pixels > 0;
    expect((any(much_black) || black_at_rest) == (step() < 3), "rooms hide what is outside");
    expect((bounces(run, run_on) > 4) == (step() >= 4), "a hard landing shakes the view");
    expect(std::abs(frames[edit].player_height - (step() >= 4 ? 64 : 32)) <= 2, "the zone zooms in");
    expect((frames.back().player_height == 96) == (step() == 5), "an edit shows at once");
}

/// Changes the zone's zoom, which is the last digit in the file.
void edit_rig_file(char zoom) {
    std::stringstream whole;
    whole << std::ifstream("camera.toml").rdbuf();
    std::string text = whole.str();
    text.at(text.size() - 2) = zoom;
    std::ofstream("camera.toml") << text;
}

} // namespace

Uint64 SDL_GetPerformanceFrequency() { return 60; }
Uint64 SDL_GetPerformanceCounter() { return frames.size(); }

int SDL_CreateWindowAndRenderer(int /*width*/, int /*height*/, Uint32 flags, SDL_Window** window,
                                SDL_Renderer** renderer) {
    *window = SDL_CreateWindow("", 0, 0, width, height, flags);
    *renderer = SDL_CreateSoftwareRenderer(SDL_GetWindowSurface(*window));
    return *renderer ? 0 : -1;
}

const Uint8* SDL_GetKeyboardState(int* /*count*/) {
    static std::array<Uint8, SDL_NUM_SCANCODES> keys;
    keys[SDL_SCANCODE_SPACE] = frame() == jump;
    keys[SDL_SCANCODE_RIGHT] = (frame() >= run && frame() < wait) || frame() >= run_on;
    return keys.data();
}

void SDL_RenderPresent(SDL_Renderer* renderer) {
    frames.push_back(look(renderer));
    if (step() == 5 && frame() == edit + 1) edit_rig_file('3');
    if (frame() < last) return;
    if (step() == 5) edit_rig_file('2');
    judge();
    SDL_DestroyRenderer(renderer);
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
}
