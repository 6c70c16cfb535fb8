#pragma once

#include <leash/io/level.hpp>

#include "io/tree.hpp"

#include <memory>

namespace leash::io {

/// What the readers of both editors share while they fill a level.
class LevelReading {
public:
    LevelReading(const std::filesystem::path& path, const LevelOptions& given) : options(given) { note(path); }

    const LevelOptions& options;
    Level level;
    /// With `y_up`, a point's y becomes this less its y.
    double mirror = 0;

    /// The file that a node's text names.
    static std::filesystem::path named_by(Node name);
    /// With its tiles if they are asked for, or tell an infinite map's size.
    [[nodiscard]] std::unique_ptr<Tree> parse(std::string_view text, const std::filesystem::path& path) const;
    /// Reads a file that `source` names. If it cannot be read, this throws an error that calls it a `what`, or without
    /// one returns null.
    std::unique_ptr<Tree> open(const std::filesystem::path& path, Node source, const char* what = nullptr);
    /// Adds a shape, whose file and line are those of `source`.
    void add(Shape shape, Node source);
    /// Makes `level.box` hold this too.
    void cover(const Box& box);
    /// These count bytes that are copies of others, and cells, so that a small file cannot ask for unbounded memory or
    /// time.
    void count_copied(std::size_t bytes, Node source);
    void count_cells(std::size_t cells, Node source);
    /// Throws an error that lists `level.layers`, which are of this kind.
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

/// A value as `Property::value` has it.
std::string property_text(Node value);
/// From "#RRGGBB" or "#AARRGGBB".
std::optional<std::uint32_t> colour_of(Node text);
/// A flag. JSON has `true` where XML has an element or "1".
inline bool is_set(Node flag) { return flag && flag.text() != "false" && flag.text() != "0"; }
/// A tile's number, or a count of them.
std::uint32_t tile_number(double value);

/// Where a map is in a Tiled world, and what it is called there.
struct MapPlace {
    std::string name = "map";
    Vec2 offset{};
    /// Goes before the ids of its objects, to tell them from those of other maps.
    std::string prefix{};
};

bool is_tiled_map(Node root);
/// False if it has no layer of the name that is asked for.
bool read_tiled(Node map, const MapPlace& place, LevelReading& reading);
void read_tiled_world(Node world, LevelReading& reading);
void read_ldtk(Node root, LevelReading& reading);

} // namespace leash::io
