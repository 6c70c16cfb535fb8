#pragma once

#include "io/level_reading.hpp"

// What Tiled's maps, templates and tilesets have in common.

namespace leash::io {

/// JSON has a list under the plural where XML has elements with the singular.
std::vector<Node> children(Node parent, std::string_view plural, std::string_view singular);
/// Tiled has called it "type" and "class" in turn.
std::string_view class_of(Node node);
/// Adds the properties of a list, each in place of any that has its name.
void override_properties(Node list, std::vector<Property>& properties, LevelReading& reading);
void override_properties(std::vector<Property> own, std::vector<Property>& properties);

/// A tileset, with what it says of the objects that show its tiles.
struct TiledTileset {
    Tileset tiles{};
    /// The share of a tile's size at which its position is.
    std::optional<Vec2> anchor{};
    /// The class and properties of some tiles.
    std::map<std::uint32_t, Shape> kinds{};
};

TiledTileset read_tileset(Node node, LevelReading& reading);

} // namespace leash::io
