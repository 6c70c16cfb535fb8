#pragma once

#include "kit/canvas.hpp"

#include <SDL_main.h>
#include <SDL_scancode.h>

#include <bitset>
#include <vector>

// The window, the loop and the scripted run that every example shares.

namespace kit {

/// Four keys that steer.
struct Pad {
    SDL_Scancode left, right, up, down;
};

inline constexpr Pad arrows{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN};
inline constexpr Pad wasd{SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_S};

struct Keys {
    std::bitset<SDL_NUM_SCANCODES> down;
    /// Went down since the last step.
    std::bitset<SDL_NUM_SCANCODES> pressed;

    /// A tap shorter than a step counts too.
    [[nodiscard]] bool held(SDL_Scancode key) const { return down[key] || pressed[key]; }
    /// -1, 0 or 1 on each axis.
    [[nodiscard]] Vec2 steer(const Pad& pad) const {
        return {held(pad.right) - held(pad.left), held(pad.down) - held(pad.up)};
    }
    /// The arrows or WASD.
    [[nodiscard]] Vec2 steer() const { return steer(arrows) == Vec2{} ? steer(wasd) : steer(arrows); }
};

/// A scripted run, in which a game plays itself. After each step, `Game::play` uses this to press keys, check the
/// camera and ask for screenshots.
struct Script {
    /// Seconds played.
    double time = 0;
    /// The keys that are down in the coming step.
    std::bitset<SDL_NUM_SCANCODES> keys;
    /// Set this to end the run.
    bool finished = false;
    /// For each `expect`, by its description: whether it has been true every time.
    std::map<std::string, bool> promises;
    /// Whether each picture has been written yet.
    std::map<std::string, bool> pictures;

    /// Holds down the keys for the direction `way`, on each axis where its magnitude is more than `least`.
    void steer(Vec2 way, double least, const Pad& pad = arrows);
    void expect(bool holds, const char* promise) { promises.try_emplace(promise, true).first->second &= holds; }
    /// Saves a screenshot of this frame, unless one of this name has been saved already.
    void picture(const char* name) { pictures.try_emplace(name, false); }
};

class Game {
public:
    virtual ~Game() = default;

    virtual void step(const Keys& keys, double dt) = 0;
    /// `alpha` interpolates between the last two steps: 0 is the earlier one and 1 the latest.
    virtual void draw(Canvas& canvas, double alpha) = 0;
    virtual void play(Script& script) = 0;
};

struct Settings {
    const char* name = "";
    /// The view, in px.
    Vec2 size{};
    /// Window points per view px when the window opens.
    int scale = 1;
    int steps_a_second = 60;
    leash::Fit fit = leash::Fit::letterbox;
    /// Each key and what it does, shown under the picture.
    std::vector<std::pair<std::string_view, std::string_view>> keys{};
};

/// Runs the game in a window. With `--script` or no display, the game plays itself instead. Returns the exit status.
int run(Game& game, const Settings& settings, int argc, char** argv);

} // namespace kit
