#pragma once

#include <leash/io/level.hpp>

#include "io/tree.hpp"

#include <memory>

namespace leash::io {

/// The state that the Tiled and LDtk readers share while they fill a `Level`.
class LevelReading {
public:
    LevelReading(const std::filesystem::path& path, const LevelOptions& given) : options(given) { note(path); }

    const LevelOptions& options;
    Level level;
    /// With `y_up`, each y becomes `mirror - y`.
    double mirror = 0;

    /// The file that a node's text names.
    static std::filesystem::path named_by(Node name);
    /// Parses a level file. Tile data is kept only if the options ask for it, or an infinite map's size depends on it.
    [[nodiscard]] std::unique_ptr<Tree> parse(std::string_view text, const std::filesystem::path& path) const;
    /// Reads a file that `source` names. If that fails, it throws an error that calls the file a `what` (such as
    /// "template"), or returns null if `what` is null.
    std::unique_ptr<Tree> open(const std::filesystem::path& path, Node source, const char* what = nullptr);
    /// Adds a shape, whose file and line are those of `source`.
    void add(Shape shape, Node source);
    /// Grows `level.box` to include this box.
    void cover(const Box& box);
    /// These count copied bytes and tile cells, and throw past a limit, so that a small file cannot use unbounded
    /// memory or time.
    void count_copied(std::size_t bytes, Node source);
    void count_cells(std::size_t cells, Node source);
    /// Throws "no such layer", listing `level.layers`. `kind` is a name such as "object layer".
    [[noreturn]] void fail_on_layer(const char* kind) const;
    /// Throws an error that lists what `options.only` could have named.
    [[noreturn]] void fail_on_only(const char* kind, std::span<const std::string> names) const;

private:
    void note(const std::filesystem::path& path);

    std::map<std::filesystem::path, std::size_t> places_;
    bool covered_ = false;
    std::size_t copied_ = 0;
    std::size_t cells_ = 0;
};

/// A node's value as text, in the form of `Property::value`.
std::string property_text(Node value);
/// From "#RRGGBB" or "#AARRGGBB".
std::optional<std::uint32_t> colour_of(Node text);
/// A flag. JSON has `true` where XML has an element or "1".
inline bool is_set(Node flag) { return flag && flag.text() != "false" && flag.text() != "0"; }
/// Converts a tile number or a count of tiles, clamping it to 28 bits.
std::uint32_t tile_number(double value);

/// Where a map is in a Tiled world, and what it is called there.
struct MapPlace {
    std::string name = "map";
    Vec2 offset{};
    /// Put before the ids of the map's objects, to tell them from those of other maps.
    std::string prefix{};
};

bool is_tiled_map(Node root);
/// Returns false if the map has no layer with the name that the options ask for.
bool read_tiled(Node map, const MapPlace& place, LevelReading& reading);
void read_tiled_world(Node world, LevelReading& reading);
void read_ldtk(Node root, LevelReading& reading);

} // namespace leash::io
