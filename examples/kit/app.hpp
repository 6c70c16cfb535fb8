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

/// What a game that plays itself can do after each step.
struct Script {
    /// Seconds played.
    double time = 0;
    /// The keys that are down in the coming step.
    std::bitset<SDL_NUM_SCANCODES> keys;
    /// The run ends now.
    bool finished = false;
    /// Whether each promise has held every time that it was checked.
    std::map<std::string, bool> promises;
    /// Whether each picture has been written yet.
    std::map<std::string, bool> pictures;

    /// Holds the keys that go this way, on each axis where it is longer than `least`.
    void steer(Vec2 way, double least, const Pad& pad = arrows);
    void expect(bool holds, const char* promise) { promises.try_emplace(promise, true).first->second &= holds; }
    /// Saves the frame, unless there is one of this name.
    void picture(const char* name) { pictures.try_emplace(name, false); }
};

class Game {
public:
    virtual ~Game() = default;

    virtual void step(const Keys& keys, double dt) = 0;
    /// `alpha` is how far the frame is from the last step but one to the last.
    virtual void draw(Canvas& canvas, double alpha) = 0;
    virtual void play(Script& script) = 0;
};

struct Settings {
    const char* name = "";
    /// The view, in px.
    Vec2 size{};
    /// Window points per px, at first.
    int scale = 1;
    int steps_a_second = 60;
    leash::Fit fit = leash::Fit::letterbox;
    /// Each key and what it does, shown under the picture.
    std::vector<std::pair<std::string_view, std::string_view>> keys{};
};

/// Plays in a window or, with no display or with `--script`, by the game's script. Returns the exit status.
int run(Game& game, const Settings& settings, int argc, char** argv);

} // namespace kit
