#pragma once

#include "kit/tiles.hpp"

#include <leash/io/level.hpp>

#include <algorithm>

// The rules of the game: find the boots in the cave, jump up to the keep, beat the slime, and outrun the
// fire to the bone.

namespace rooms {

using leash::Box;
using leash::Vec2;

inline constexpr int full_health = 3;

/// The level is solid rock, except for the shapes in the Tiled layer "air". `things` is the layer of that name.
struct Level {
    kit::Tiles tiles;
    std::vector<leash::io::Shape> things;

    /// The box of the first thing with this name.
    [[nodiscard]] Box operator[](std::string_view name) const {
        const auto thing = std::ranges::find(things, name, &leash::io::Shape::name);
        return thing == things.end() ? Box{} : thing->box;
    }
};

inline leash::io::Result<Level> load_level(const std::filesystem::path& path) {
    const auto things = leash::io::load_level(path, {.layer = "things"});
    if (!things) return things.error();
    Level level{{things->box.size(), 16}, things->shapes};
    for (const auto& [layer, letter] : {std::pair{"air", '.'}, {"ledges", '='}}) {
        const auto read = leash::io::load_level(path, {.layer = layer});
        if (!read) return read.error();
        for (const leash::io::Shape& shape : read->shapes) {
            const leash::Polygon outline(shape.points);
            for (const leash::Cell cell : level.tiles.under(shape.box))
                if (shape.points.empty() || outline.contains(cell.position + Vec2{8, 8})) level.tiles.set(cell, letter);
        }
    }
    return level;
}

/// What happened in a step that the camera cares about.
struct Events {
    bool locked = false;
    bool unlocked = false;
    bool respawned = false;
    double trauma = 0;
};

struct World {
    Level level;
    kit::Runner player = kit::runner_at(level["start"].middle(), {12, 14});
    int health = full_health;
    /// Seconds for which the player cannot be hurt.
    double safe_for = 0;
    kit::Body slime{{.position = level["slime"].least(), .size = {28, 22}}};
    int slime_health = full_health;
    /// Seconds until the slime's next leap.
    double slime_rest = 1;
    bool fighting = false;
    bool chased = false;
    bool won = false;
    double time = 0;

    /// `seen` is the world box that the camera shows. During the chase, the fire burns along its left edge.
    Events step(const kit::Keys& keys, const Box& seen, double dt) {
        Events events;
        time += dt;
        safe_for -= dt;
        player.step(keys, level.tiles, dt);
        if (player.box().overlaps(level["boots"])) player.air_jumps = 1;
        won = won || player.box().overlaps(level["bone"]);

        chased = !won && player.position.x > level["fire"].right;
        if (chased && player.position.x < seen.left + 8) {
            player.position = player.previous = level["fire"].least();
            events.respawned = true;
        }

        const bool was_fighting = fighting;
        if (slime_health > 0) move_slime(dt, events);
        if (fighting && slime.box().overlaps(player.box())) meet_slime(events);
        fighting = slime_health > 0 && !events.respawned &&
                   (fighting || level["arena"].grown({-56, 0}).contains(player.middle()));
        events.locked = fighting && !was_fighting;
        events.unlocked = was_fighting && !fighting;
        for (const leash::io::Shape& thing : level.things)
            if (thing.name == "door")
                for (const leash::Cell cell : level.tiles.under(thing.box)) level.tiles.set(cell, fighting ? 'D' : '.');
        return events;
    }

    void move_slime(double dt, Events& events) {
        const bool was_grounded = slime.grounded;
        if (slime.grounded) slime.velocity.x = 0;
        if (slime.grounded && fighting) slime_rest -= dt;
        if (slime_rest <= 0) {
            slime.velocity = {std::clamp(player.middle().x - slime.middle().x, -90.0, 90.0), -260};
            slime_rest = 1.1;
        }
        slime.velocity.y += 600 * dt;
        slime.slide(level.tiles, dt, true);
        if (fighting && slime.grounded && !was_grounded) events.trauma = 0.6;
    }

    void meet_slime(Events& events) {
        if (player.velocity.y > 0 && player.position.y < slime.position.y) {
            --slime_health;
            player.velocity.y = -380;
            safe_for = std::max(safe_for, 0.09);
            events.trauma = 0.8;
        } else if (safe_for <= 0) {
            --health;
            safe_for = 1.5;
            events.trauma = 0.7;
        }
        if (health > 0) return;
        player.position = player.previous = level["door"].middle() - Vec2{64, 0};
        health = slime_health = full_health;
        events.respawned = true;
    }
};

} // namespace rooms
