#pragma once

#include <leash/io/level.hpp>

#include "io/tree.hpp"

// Where Tiled draws a map and its objects.

namespace leash::io {

/// Takes (x, y) to origin + x * across + y * down.
struct Affine {
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 origin{};

    [[nodiscard]] Vec2 step(Vec2 v) const { return across * v.x + down * v.y; }
    Vec2 operator()(Vec2 point) const { return origin + step(point); }
};

class TiledGrid {
public:
    explicit TiledGrid(Node map);

    /// The size of a tile in px, and the map's extent in cells as its header gives it.
    Vec2 tile;
    Box cells;
    bool isometric = false;
    /// From an object's stored position to where it is drawn.
    Affine projection;

    /// The box around a block of cells, in px.
    [[nodiscard]] Box box_of(const Box& block) const;

private:
    /// The axis along which every other row or column is shifted, if any is.
    char stagger_axis_ = 0;
    bool stagger_even_ = false;
    double hex_side_ = 0;
};

/// An object as it is stored, with its template filled in.
struct TiledObject {
    Shape shape;
    Vec2 size;
    double degrees = 0;
    /// For a tile object, the offset from its position to its top-left corner, as a fraction of its size.
    Vec2 corner;
    /// The class and properties that its tile gives it, if any.
    const Shape* tile = nullptr;
};

/// The object's shape as it is drawn, in a layer with this offset.
Shape drawn(TiledObject object, Vec2 position, Vec2 offset, const TiledGrid& grid);

} // namespace leash::io
