#pragma once

#include "kit/app.hpp"

// Tile maps, and bodies that run and jump in them. No camera code is here.

namespace kit {

/// A number from 0 to 999 that looks random and is fixed for a place: for scattering scenery.
int scatter(std::int64_t x, std::int64_t y);

/// The colours of solid tiles.
struct Ground {
    Colour deep, body, edge, top, shine;
};

/// A grid with its corner at (0, 0). `#` and capitals are solid, and `=` is a ledge that holds only from above.
class Tiles {
public:
    /// From rows of letters with white space between them.
    Tiles(const char* rows, double tile);
    /// All solid.
    Tiles(Vec2 size, double tile);

    [[nodiscard]] Box box() const { return Box::at({}, Vec2{rows_[0].size(), rows_.size()} * tile_); }
    /// Past the edge is the nearest tile inside.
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

    /// Goes by its velocity and stops at walls, at the map's sides and, unless it drops through them, on ledges.
    void slide(const Tiles& tiles, double dt, bool drop = false);
    /// Where to draw it between two steps.
    [[nodiscard]] Box box_at(double alpha) const { return Box::at(previous + (position - previous) * alpha, size); }
};

/// A body that the keys run and jump: 3 tiles high and 4 wide.
struct Runner : Body {
    /// Jumps that it may make in the air.
    int air_jumps = 0;
    int air_jumps_left = 0;
    /// Seconds. A jump counts if it comes a little after leaving the ground, or a little before landing.
    double since_ground = 1;
    double since_jump_key = 1;

    void step(const Keys& keys, const Tiles& tiles, double dt);
    /// Presses the keys that take its feet to a point. True once they are there.
    bool go_to(Vec2 feet, const Tiles& tiles, Script& script) const;
};

/// Stands at a point.
inline Runner runner_at(Vec2 feet, Vec2 size) {
    return {{{.position = feet - Vec2{size.x / 2, size.y}, .size = size}}};
}

} // namespace kit
