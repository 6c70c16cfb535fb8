#pragma once

#include "kit/tiles.hpp"

// The rules of the game: part ways to fetch two keys, go through the gate together, and beat the golem.

namespace coop {

using leash::Box;
using leash::Vec2;

inline constexpr int full_health = 5;
inline constexpr int golem_full_health = 40;
inline constexpr Box arena{320, 32, 704, 272};
/// The camera's rooms: the west wood, the east wood, and the golem's hall.
inline constexpr std::array<Box, 3> rooms{{{0, 280, 560, 672}, {544, 280, 1024, 672}, {256, 0, 768, 280}}};

/// `T` is a tree, `W` water, `#` wall, `G` the shut gate (`g` when open), `,` path, `_` paving and `k` a key.
inline constexpr const char* map = R"(
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT##########################TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTTTTTT#________________________#TTTTTTTTTTTTTTTTTTT
    TTTTTTTT....TTTTTTT#________________________#T....TTTTTTTT....TT
    TTTTTTT......TTTTTT#________________________#......TTTTTTT.....T
    T.TTTT......T.TTTT.###########GGGG###########.......TTTT.....TTT
    TT.............................,,.TT............T.T............T
    TTTT........T..................,,.TT...........T..............TT
    T..............................,,.TT..........................TT
    T..T..,........................,,.TT.T......WWWWWWW...........TT
    T....,k,,,.....................,,.TT.......WWWWWWWWW...........T
    TT....,,,,,,.........T.........,,.TT......WWWWWWWWWWW..........T
    TT......,,,,,,,................,,.TT.......WWWWWWWWW........T..T
    T..........,,,,,,...........T..,,.TT........WWWWWWW...........TT
    T............,,,,,,,...........,,.TT..........................TT
    TT.............,,,,,,,,,,......,,......................T......TT
    TT...........T....,,,,,,,,,,,,,,,....................T.........T
    T....................,,,,,,,,,,,,,,,,,,,,,,,,,,,..............TT
    TT.........................,,,,,,,,,,,,,,,,,,,,,,,..........T.TT
    TT............WWW.............................,,,,,,..........TT
    TT.........WWWWWWWWW..............TT............,,,,,,....T...TT
    T..........WWWWWWWWW..............TT..............,,,,,,......TT
    T.........WWWWWWWWWWW.............TT.................,,,,,....TT
    TT.........WWWWWWWWW..............TT...................,,k,...TT
    TT.........WWWWWWWWW..............TT......WWWWW..........,....TT
    TT............WWW.................TT.....WWWWWWW..............TT
    TT..........T.....................TTT.....WWWWW................T
    T.................................TT..........................TT
    T..TTT..TTT.T.TTTTTTTT.T..TT.TT.TT...T...TT..T...T..TT.TT.TTTT.T
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
)";

/// A ball that a player throws, or a spark from the golem.
struct Missile {
    Vec2 position{};
    Vec2 velocity{};
    bool hostile = false;
};

struct World {
    kit::Tiles tiles{map, 16};
    /// While the second player has not joined, its `weight` is 0, so cameras ignore it, and it is kept on the first.
    std::array<kit::Body, 2> players{{{{.position = {488, 470}, .size = {12, 10}}}, {{.size = {12, 10}, .weight = 0}}}};
    std::vector<Vec2> keys = tiles.find('k');
    kit::Body golem{{.position = {496, 64}, .size = {32, 32}}};
    std::vector<Missile> missiles{};
    /// Shared by both players.
    int health = full_health;
    int golem_health = golem_full_health;
    bool golem_awake = false;
    /// Countdowns in seconds: until the players can be hurt again, until they throw, and until the golem stamps.
    double safe_for = 0;
    double next_throw = 0;
    double next_stamp = 1;

    [[nodiscard]] bool over() const { return health <= 0 || golem_health <= 0; }

    [[nodiscard]] bool plays(std::size_t player) const { return players[player].weight > 0; }

    void wake_golem() {
        golem_awake = true;
        tiles.replace('g', 'G');
    }

    /// Returns the trauma (screen shake, 0 to 1) that this step causes. With `dt` 0 the world stands still.
    double step(const kit::Keys& input, double dt) {
        if (input.steer(kit::arrows) != Vec2{}) players[1].weight = 1;
        if (input.pressed[SDL_SCANCODE_BACKSPACE]) players[1].weight = 0;
        for (const std::size_t i : {0, 1}) {
            kit::Body& player = players[i];
            if (!plays(i)) {
                player.previous = player.position = players[0].position;
                continue;
            }
            player.velocity = kit::with_length(input.steer(i == 0 ? kit::wasd : kit::arrows), dt > 0 ? 105 : 0);
            player.slide(tiles, dt);
            std::erase_if(keys, [&](Vec2 key) { return player.box().grown(8).contains(key); });
        }
        if (keys.empty() && !golem_awake) tiles.replace('G', 'g');
        safe_for -= dt;
        golem.velocity = {};
        const double trauma = golem_awake && !over() ? fight(dt) : 0;
        golem.slide(tiles, dt);
        if (over()) missiles.clear();
        return trauma;
    }

    double fight(double dt) {
        const int health_before = health;
        golem.velocity = kit::with_length((players[0].middle() + players[1].middle()) / 2 - golem.middle(), 14);
        next_throw -= dt;
        if (next_throw < 0) {
            next_throw = 0.5;
            for (const kit::Body& player : std::span(players).first(plays(1) ? 2 : 1))
                missiles.push_back({player.middle(), kit::with_length(golem.middle() - player.middle(), 220)});
        }
        next_stamp -= dt;
        const bool stamps = next_stamp < 0;
        if (stamps) {
            next_stamp = 1.8;
            for (int i = 0; i < 12; ++i) {
                const double angle = 0.5236 * i + golem_health;
                missiles.push_back({golem.middle(), Vec2{std::cos(angle), std::sin(angle)} * 70, true});
            }
        }
        for (Missile& missile : missiles) missile.position += missile.velocity * dt;
        std::erase_if(missiles, [&](const Missile& missile) { return hits(missile); });
        return stamps || health < health_before ? 0.6 : 0;
    }

    bool hits(const Missile& missile) {
        const auto struck = [&](const kit::Body& body) { return body.box().contains(missile.position); };
        if (!missile.hostile && struck(golem)) {
            --golem_health;
            return true;
        }
        if (missile.hostile && safe_for <= 0 && (struck(players[0]) || struck(players[1]))) {
            --health;
            safe_for = 1.5;
            return true;
        }
        return !arena.contains(missile.position) || missile.velocity == Vec2{};
    }
};

} // namespace coop
