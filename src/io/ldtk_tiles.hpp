#pragma once

#include "io/level_reading.hpp"

namespace leash::io {

/// `[x, y]`, or zeros if it is absent.
Vec2 pair_in(Node list);
/// The offset from a level's top-left corner to that of one of its layers.
inline Vec2 offset_of(Node layer) { return {layer.number("__pxTotalOffsetX", 0), layer.number("__pxTotalOffsetY", 0)}; }

/// Reads the IntGrid, tile and auto layers of LDtk's levels.
class LdtkTiles {
public:
    /// `root` is a project, or a level's own file.
    LdtkTiles(Node root, LevelReading& reading);
    void read(Node level, const Box& box);

private:
    void read_values(Node instance, TileLayer layer);
    void read_tiles(Node instance, TileLayer empty);
    [[nodiscard]] Tileset tileset_of(Node instance) const;

    Node root_;
    LevelReading& reading_;
    /// The project's definitions, by their uid.
    std::map<std::string_view, Node> layers_;
    std::map<std::string_view, Node> tilesets_;
};

} // namespace leash::io
