#pragma once

#include "kit/app.hpp"

// Tile maps, and bodies that run and jump in them. No camera code is here.

namespace kit {

/// A hash of a position, from 0 to 999: for scattering scenery that looks random but is the same in every frame.
int scatter(std::int64_t x, std::int64_t y);

/// The colours of solid tiles.
struct Ground {
    Colour deep, body, edge, top, shine;
};

/// A grid with its top-left corner at (0, 0). `#` and capitals are solid, and `=` is a ledge: a one-way platform.
class Tiles {
public:
    /// From rows of letters with white space between them.
    Tiles(const char* rows, double tile);
    /// A map of `size` world units, filled with `#`.
    Tiles(Vec2 size, double tile);

    [[nodiscard]] Box box() const { return Box::at({}, Vec2{rows_[0].size(), rows_.size()} * tile_); }
    /// A position outside the map gives the nearest tile inside it.
    [[nodiscard]] char at(std::int64_t column, std::int64_t row) const;
    [[nodiscard]] char at(Vec2 point) const;
    /// The cells of the map that a box overlaps.
    [[nodiscard]] leash::Cells under(const Box& area) const;
    /// The middle of each tile with this letter.
    [[nodiscard]] std::vector<Vec2> find(char letter) const;
    void set(const leash::Cell& cell, char letter) { rows_[cell.row][cell.column] = letter; }
    /// Changes every tile of one letter to another.
    void replace(char letter, char by);

    /// Draws the `#` and `=` tiles that are in view.
    void draw(const Stage& stage, const Ground& ground) const;

private:
    std::vector<std::string> rows_;
    double tile_;
};

struct Body : leash::Entity {
    Vec2 velocity{};
    /// Where it was a step ago.
    Vec2 previous = position;
    bool faces_left = false;

    /// Moves by `velocity`, stopping at walls and at the map's sides. It lands on ledges unless `drop` is true.
    void slide(const Tiles& tiles, double dt, bool drop = false);
    /// Where to draw it between two steps.
    [[nodiscard]] Box box_at(double alpha) const { return Box::at(previous + (position - previous) * alpha, size); }
};

/// A platformer body that the keyboard controls. A jump clears 3 tiles of 16 px in height, or 4 in distance.
struct Runner : Body {
    /// Jumps that it may make in the air.
    int air_jumps = 0;
    int air_jumps_left = 0;
    /// Seconds, for coyote time and jump buffering: a jump works just after leaving the ground or just before landing.
    double since_ground = 1;
    double since_jump_key = 1;

    void step(const Keys& keys, const Tiles& tiles, double dt);
    /// For scripted runs: presses the keys that move the runner's feet toward a point. Returns true on arrival.
    bool go_to(Vec2 feet, const Tiles& tiles, Script& script) const;
};

/// A runner with the middle of its bottom edge at `feet`.
inline Runner runner_at(Vec2 feet, Vec2 size) {
    return {{{.position = feet - Vec2{size.x / 2, size.y}, .size = size}}};
}

} // namespace kit
