#pragma once

#include "kit/tiles.hpp"

// The rules of the game, after Frederic Delorme's "Add Camera, Action!".

namespace tween {

using leash::Box;
using leash::Vec2;

inline constexpr Box play_area{0, 0, 500, 400};
inline constexpr int full_lives = 3;

/// 25 x 20 tiles of 20 px. `W` is the frame around the play area, `o` is a coin, and `x` is where a saw starts. Saws
/// stay in the gaps between ledges, so they never reach a player who stands still.
inline constexpr const char* map = R"(
    WWWWWWWWWWWWWWWWWWWWWWWWW
    W.......................W
    W.......................W
    W...........o...........W
    W.......................W
    W..o.......===.......o..W
    W.......o.......o.......W
    W.===.x.===...===.x.===.W
    W.......................W
    W....===.........===....W
    W.......................W
    W.o.....#########.....o.W
    W.......................W
    W===.===....x....===.===W
    W...........o...........W
    W.......===...===.......W
    W.....o...........o.....W
    W....===.........===....W
    W.......................W
    WWWWWWWWWWWWWWWWWWWWWWWWW
)";
inline constexpr Vec2 start{250, 220};

struct World {
    kit::Tiles tiles{map, 20};
    kit::Runner player = kit::runner_at(start, {16, 16});
    std::vector<Vec2> coins = tiles.find('o');
    std::vector<kit::Body> saws{};
    int score = 0;
    int lives = full_lives;
    /// Seconds for which the player cannot be hurt.
    double safe_for = 0;
    double time = 0;

    World() {
        for (const Vec2 middle : tiles.find('x'))
            saws.push_back({{.position = middle - Vec2{6, 6}, .size = {12, 12}}, {-45, 0}});
    }

    void step(const kit::Keys& keys, double dt) {
        time += dt;
        safe_for -= dt;
        player.step(lives > 0 ? keys : kit::Keys{}, tiles, dt);
        score +=
            100 * static_cast<int>(std::erase_if(coins, [&](Vec2 at) { return player.box().grown(4).contains(at); }));
        for (kit::Body& saw : saws) {
            const Vec2 ahead = saw.middle() + Vec2{std::copysign(8, saw.velocity.x), 0};
            if (tiles.at(ahead) == '=') saw.velocity = -saw.velocity;
            saw.slide(tiles, dt);
            if (safe_for > 0 || lives == 0 || coins.empty() || !saw.box().grown(-2).overlaps(player.box())) continue;
            --lives;
            safe_for = 1.5;
            player.velocity.y = -250;
        }
    }
};

} // namespace tween
