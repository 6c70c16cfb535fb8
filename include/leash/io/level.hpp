#pragma once

#include <leash/io/files.hpp>
#include <leash/io/tiles.hpp>
#include <leash/rooms.hpp>

#include <vector>

// Shapes, rooms and tiles from Tiled (.tmx, .tmj, .json, .world) and LDtk (.ldtk, .ldtkl), in the editor's pixels.

namespace leash::io {

inline constexpr std::size_t max_level_megabytes = 256;

enum class ShapeKind : std::uint8_t {
    rectangle,
    ellipse,
    capsule,
    polygon,
    polyline,
    point,
    tile,
    text,
    map,    ///< A whole Tiled map.
    level,  ///< An LDtk level.
    entity, ///< An LDtk entity.
};

/// The word that names it above: "rectangle" and so on.
const char* describe(ShapeKind kind);

/// A custom property in Tiled, or a field in LDtk.
struct Property {
    /// The members of a Tiled class have dotted names, such as "lens.zoom".
    std::string name{};
    /// As text: "1.5", "true", "spring". An LDtk list is JSON.
    std::string value{};
    /// The editor's id of the object or entity that it refers to, if any. In Tiled, "0" is none.
    std::string refers_to{};
    /// Those of an LDtk Point field, or the middle of what it refers to.
    std::vector<Vec2> points{};
};

struct Shape {
    std::string name{};
    /// Tiled's object id, or LDtk's iid.
    std::string id{};
    /// Tiled's class, or the identifier of an LDtk entity.
    std::string type{};
    ShapeKind kind = ShapeKind::rectangle;
    /// The upright box around it.
    Box box{};
    /// The points of a polygon or polyline, or the outline of any other shape that does not fill its box.
    std::vector<Vec2> points{};
    /// For an LDtk entity, the points of its Point fields.
    std::vector<Vec2> path{};
    std::vector<Property> properties{};
    /// Its line, and the place in `Level::files` of the file that has it.
    std::uint64_t line = 0;
    std::size_t file = 0;
};

struct LevelOptions {
    /// A Tiled object layer, by name or as "group/layer", or an LDtk entity layer or world. Without one, the shapes are
    /// the Tiled map's rectangle, the maps of a Tiled world, or the LDtk levels.
    std::string layer{};
    /// Only this world of an LDtk project.
    std::string world{};
    /// Only the LDtk levels at this depth.
    std::optional<int> depth{};
    /// Mirrors the level for a world whose y points up. A Tiled map's bottom edge is then at 0; in a world, y is
    /// negated.
    bool y_up = false;
    /// Reads the level and the templates, tilesets and external levels that it names.
    FileReader read{};
    /// Only this LDtk level, or this map of a Tiled world, with its corner at (0, 0).
    std::string only{};
    /// Only the shapes of these classes.
    std::vector<std::string> classes{};
    /// Reads `Level::tiles` too.
    bool tiles = false;
};

struct Level {
    /// In file order.
    std::vector<Shape> shapes{};
    /// The box around the Tiled map, or around the chosen LDtk levels.
    Box box{};
    /// Every Tiled object layer or LDtk entity layer of the file.
    std::vector<std::string> layers{};
    /// The LDtk worlds that the shapes come from, if the project has several.
    std::vector<std::string> worlds{};
    /// The level's file, then the others that were read for it.
    std::vector<std::filesystem::path> files{};
    /// From the farthest to the nearest, if they were asked for.
    std::vector<TileLayer> tiles{};
    /// Of a Tiled map: "orthogonal", "isometric" and so on.
    std::string orientation = "orthogonal";
    /// The colour behind the tiles, as 0xRRGGBB, if the editor has one.
    std::optional<std::uint32_t> background{};

    /// The shapes as rooms. Points, polylines and text are left out, and rectangles that touch and have the same `room`
    /// property are joined. It fails if no room is left or one cannot be used.
    [[nodiscard]] Result<Rooms> rooms() const;
};

/// The format is told from the content. An error's `key` is the option at fault, if one is.
Result<Level> load_level(const std::filesystem::path& path, const LevelOptions& options = {});
/// From memory. `path` names it in errors, and the files that it names are found beside it.
Result<Level> parse_level(std::string_view text, const std::filesystem::path& path = "level",
                          const LevelOptions& options = {});

} // namespace leash::io
