#include "model/corners.hpp"
#include "ui/art.hpp"
#include "ui/images.hpp"

#include <leash/math.hpp>

// A user's level, from its own tiles.

namespace leash::studio {
namespace {

/// When cells are smaller than this many screen points, one tile is stretched over a block of them.
constexpr double least_points = 5;
/// Cells round the view that are drawn too, for tiles that are larger than their cells.
constexpr double overhang = 4;

/// The texture coordinates of a tile's corners, clockwise from the top-left.
std::array<Vec2, 4> corners_in_image(const io::Tile& tile, const Box& part, Vec2 image) {
    // A little inside, so that no px of the next tile shows.
    const Box inner = part.grown(-0.02);
    std::array<Vec2, 4> shares{Vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (Vec2& share : shares) {
        if (tile.flip_y) share.y = 1 - share.y;
        if (tile.flip_x) share.x = 1 - share.x;
        if (tile.flip_diagonal) std::swap(share.x, share.y);
        const Vec2 px = inner.least() + math::times(inner.size(), share);
        share = {px.x / image.x, px.y / image.y};
    }
    return shares;
}

Colour flat_colour(const io::TileLayer& layer, const io::Tile& tile) {
    if (const auto own = layer.colours.find(tile.id); layer.int_grid && own != layer.colours.end())
        return rgb(own->second, layer.opacity);
    const std::uint64_t chance = math::scramble(tile.id + std::hash<std::string>()(layer.name));
    return rgb(0x38445cU + (static_cast<std::uint32_t>(chance) & 0x1f1f1fU), layer.opacity);
}

void paint_tile(const Brush& brush, const io::TileLayer& layer, const io::Tile& tile, const Box& cell, bool whole) {
    const bool pictured = tile.tileset && !tile.tileset->image_of(tile.id).empty();
    const Images::Image* image = pictured ? &images().get(tile.tileset->image_of(tile.id)) : nullptr;
    if (!image || !image->texture) return brush.fill(cell, flat_colour(layer, tile));
    const Box part = tile.tileset->part_of(tile.id, image->size.x);
    // A tile stands on the bottom-left corner of its cell.
    const Vec2 size = tile.flip_diagonal ? Vec2{part.size().y, part.size().x} : part.size();
    const Vec2 corner{cell.left, layer.step.y > 0 ? cell.bottom - size.y : cell.top};
    const Box box = Box::at(corner + tile.offset, size);
    brush.picture(whole ? box : cell, image->texture.get(), corners_in_image(tile, part, image->size), layer.opacity);
}

void paint_layer(const Brush& brush, const io::TileLayer& layer) {
    const auto stride =
        static_cast<std::int64_t>(math::clamp(std::ceil(least_points / (layer.step.x * brush.scale())), 1, 1e9));
    const Cells cells = layer.under(brush.view().visible_box().grown(math::abs(layer.step) * overhang));
    const auto first = [&](std::int64_t least) { return least - (least % stride + stride) % stride; };
    for (std::int64_t row = first(cells.top); row < cells.bottom; row += stride) {
        for (std::int64_t column = first(cells.left); column < cells.right; column += stride) {
            if (const std::optional<io::Tile> tile = layer.at(column + stride / 2, row + stride / 2))
                paint_tile(brush, layer, *tile,
                           math::hull(layer.box_of(column, row), layer.box_of(column + stride - 1, row + stride - 1)),
                           stride == 1);
        }
    }
}

} // namespace

void paint_terrain(const Brush& brush, const Terrain& terrain, Backdrop backdrop) {
    const Map& map = terrain.map();
    const Box seen = brush.view().visible_box();
    if (map.level.background)
        for (const io::Shape& level : map.level.shapes) brush.fill(level.box, rgb(*map.level.background));
    for (const std::size_t place : map.grid.near(seen.grown(map.cell * overhang))) {
        const io::TileLayer& layer = map.level.tiles[place];
        View view = brush.view();
        if (backdrop == Backdrop::shown)
            view.centre -= math::times(view.centre - layer.parallax_origin, Vec2{1, 1} - layer.parallax);
        if (layer.visible) paint_layer(brush.through(view), layer);
    }
    for (const Room* shape : terrain.shapes_near(seen)) {
        const std::vector<Vec2> corners = corners_of(shape->box, shape->polygon.points());
        for (std::size_t i = 0; i < corners.size(); ++i)
            brush.stroke(corners[i], corners[(i + 1) % corners.size()], 1.5, rgb(0x5fc49a));
    }
}

} // namespace leash::studio
