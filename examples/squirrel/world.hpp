#pragma once

#include "kit/app.hpp"

#include <random>

// The rules of the game, after Al Sweigart's Squirrel Eat Squirrel. Speeds are px a frame.

namespace squirrel {

using leash::Box;
using leash::Vec2;

inline constexpr int first_size = 25;
inline constexpr int winning_size = 300;
inline constexpr int player_speed = 9;
inline constexpr int full_health = 3;
inline constexpr int largest_rival = 85;
inline constexpr int plant_size = 32;

struct Squirrel {
    Vec2 corner{};
    int size = first_size;
    Vec2 velocity{};
    bool faces_left = false;
    /// Frames into its hop.
    int hop = 0;

    [[nodiscard]] Box box() const { return Box::at(corner, {size, size}); }
    [[nodiscard]] Vec2 centre() const { return corner + Vec2{size / 2, size / 2}; }
    [[nodiscard]] int hop_frames() const { return 7 + size / 20; }

    void move() {
        corner += velocity;
        if (velocity.x != 0) faces_left = velocity.x < 0;
        if (velocity != Vec2{} || hop > 0) hop = (hop + 1) % hop_frames();
    }
};

struct Plant {
    Vec2 corner{};
    int kind = 0;

    [[nodiscard]] Box box() const { return Box::at(corner, {plant_size, plant_size}); }
};

struct World {
    std::mt19937 random;
    Squirrel player{};
    int health = full_health;
    /// Seconds for which the player cannot be hurt.
    double safe_for = 0;
    std::vector<Squirrel> rivals{};
    std::vector<Plant> plants{};

    [[nodiscard]] bool won() const { return player.size > winning_size; }
    [[nodiscard]] bool lost() const { return health == 0; }

    int between(int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); }
    Vec2 any_velocity() {
        const auto speed = [&] {
            const int pace = between(3, 7);
            return between(0, 1) ? pace : -pace;
        };
        return {speed(), speed()};
    }

    void add_rival(Vec2 corner) {
        const int build = between(5, 25);
        const int times = between(1, 3);
        rivals.push_back({.corner = corner, .size = build * times + between(0, 10), .velocity = any_velocity()});
    }
    void add_plant(Vec2 corner) { plants.push_back({corner, between(0, 5)}); }

    void step(Vec2 way, double dt) {
        for (Squirrel& rival : rivals) {
            if (between(1, 50) == 1) rival.velocity = any_velocity();
            rival.move();
        }
        if (lost()) return;
        player.velocity = way * player_speed;
        player.move();
        safe_for -= dt;
        if (!won()) std::erase_if(rivals, [&](const Squirrel& rival) { return meet(rival); });
    }

    /// Handles a collision with a rival, if there is one. Returns true if the player eats the rival.
    bool meet(const Squirrel& rival) {
        if (!rival.box().overlaps(player.box())) return false;
        const bool smaller = rival.size <= player.size;
        if (smaller) {
            player.size += 1 + static_cast<int>(std::pow(rival.size, 0.4));
        } else if (safe_for <= 0) {
            --health;
            safe_for = 2;
        }
        return smaller;
    }
};

} // namespace squirrel
