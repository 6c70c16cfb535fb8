#pragma once

#include "io/level_reading.hpp"

// What Tiled's maps, templates and tilesets have in common.

namespace leash::io {

/// The children of one kind. JSON has a list named `plural`, where XML has elements named `singular`.
std::vector<Node> children(Node parent, std::string_view plural, std::string_view singular);
/// An object's or tile's class. Tiled stores it as "type" or "class", depending on its version.
std::string_view class_of(Node node);
/// Adds the properties of a list, replacing any that have the same name.
void override_properties(Node list, std::vector<Property>& properties, LevelReading& reading);
void override_properties(std::vector<Property> own, std::vector<Property>& properties);

/// A tileset, with what it says of the objects that show its tiles.
struct TiledTileset {
    Tileset tiles{};
    /// The point of a tile that an object's position refers to, as a fraction of the tile's size.
    std::optional<Vec2> alignment{};
    /// The class and properties of the tiles that have any, by tile id.
    std::map<std::uint32_t, Shape> kinds{};
};

TiledTileset read_tileset(Node node, LevelReading& reading);

} // namespace leash::io
