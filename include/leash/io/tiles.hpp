#pragma once

#include <leash/box.hpp>
#include <leash/cells.hpp>

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

// The tile layers of a level: which cell holds what. `LevelOptions::tiles` asks for them.

namespace leash::io {

/// A part of an image file, in its pixels.
struct Picture {
    std::filesystem::path image{};
    Box part{};
};

struct Tileset {
    std::string name{};
    /// The number in a layer's cells that stands for its tile 0.
    std::uint32_t first = 1;
    /// One image that is cut into tiles. It is empty if the tileset's file could not be read.
    std::filesystem::path image{};
    Vec2 tile{};
    double margin = 0;
    double spacing = 0;
    /// 0 if the file does not say.
    std::uint32_t columns = 0;
    /// px by which its tiles are drawn away from their cells. `Tile::offset` includes it.
    Vec2 offset{};
    /// In a collection, each tile has an image of its own.
    std::map<std::uint32_t, Picture> pictures{};

    /// `columns`, or else as many as an image of this width holds.
    [[nodiscard]] std::uint32_t columns_in(double image_width) const;
    /// The image file that has a tile's picture, and the part of it. `image_width` is needed only if `columns` is 0.
    [[nodiscard]] const std::filesystem::path& image_of(std::uint32_t id) const;
    [[nodiscard]] Box part_of(std::uint32_t id, double image_width = 0) const;
};

struct Tile {
    /// Its place in its tileset, from 0; or the value of an IntGrid cell.
    std::uint32_t id = 0;
    /// Null for an IntGrid value. It lives as long as the layer.
    const Tileset* tileset = nullptr;
    /// The picture is first mirrored about its diagonal from the top-left, then left to right, then top to bottom.
    bool flip_diagonal = false;
    bool flip_x = false;
    bool flip_y = false;
    /// World units by which it is drawn away from its cell, by its tileset's offset or by one of LDtk's rules.
    Vec2 offset{};
};

/// A layer of one map or level. Where LDtk stacks several tiles in a cell, each further one is in a further layer.
class TileLayer {
public:
    /// With its groups, as "group/layer".
    std::string name;
    /// Its cells hold the values of an LDtk IntGrid, and not tiles.
    bool int_grid = false;
    /// The world point of the top-left corner of cell (0, 0), and from there to the next column and row. With `y_up`,
    /// `step.y` is negative.
    Vec2 origin;
    Vec2 step;
    bool visible = true;
    double opacity = 1;
    /// How fast it scrolls, as for `View::parallax`, and the view's middle at which it lies where it is drawn.
    Vec2 parallax{1, 1};
    Vec2 parallax_origin;
    /// In the order of their `first`.
    std::shared_ptr<const std::vector<Tileset>> tilesets;
    /// The colour of each IntGrid value, as 0xRRGGBB, and its name in the editor.
    std::map<std::uint32_t, std::uint32_t> colours;
    std::map<std::uint32_t, std::string> value_names;

    /// Nothing for an empty cell, or one outside the layer.
    [[nodiscard]] std::optional<Tile> at(std::int64_t column, std::int64_t row) const;
    /// The columns and rows around all that is painted; and those of them that a world box overlaps.
    [[nodiscard]] Cells painted() const { return {painted_[0], painted_[1], painted_[2], painted_[3], origin, step}; }
    [[nodiscard]] Cells under(const Box& area) const;
    /// In the world. This holds for an orthogonal map.
    [[nodiscard]] Box box_of(std::int64_t column, std::int64_t row) const;

    /// Paints a cell with a number as Tiled stores it, flips and all, or with an IntGrid value. 0 paints nothing.
    void put(std::int32_t column, std::int32_t row, std::uint32_t number, Vec2 offset = {});
    /// The memory that its cells take.
    [[nodiscard]] std::size_t bytes() const { return pages_.size() * sizeof(Page); }

private:
    /// 16 x 16 cells, so that an endless map takes memory only where it is painted.
    using Page = std::array<std::uint32_t, 256>;
    std::unordered_map<std::uint64_t, Page> pages_;
    std::map<std::pair<std::int64_t, std::int64_t>, Vec2> offsets_;
    std::array<std::int64_t, 4> painted_{};
};

} // namespace leash::io
