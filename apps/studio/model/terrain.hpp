#pragma once

#include <leash/io/level.hpp>

#include <set>

// A user's level as a place to play in: the tiles that are drawn, and what is solid.

namespace leash::studio {

/// Finds the boxes that are near an area, at a cost that does not grow with their number.
class BoxGrid {
public:
    BoxGrid() = default;
    explicit BoxGrid(const std::vector<Box>& boxes);
    /// Their places in the list, in order.
    [[nodiscard]] std::vector<std::size_t> near(const Box& area) const;

private:
    static constexpr int side = 32;
    void each_square(const Box& area, const std::function<void(std::size_t)>& take) const;

    Box all_{};
    std::vector<std::vector<std::size_t>> squares_;
};

/// A level's file with its tiles.
struct Map {
    io::Level level;
    io::LevelOptions options;
    /// Of the tile layers.
    BoxGrid grid{};
    /// The size of a cell, and the names of the tile layers and then those of the layers of shapes.
    double cell = 32;
    std::vector<std::string> names{};
};

io::Result<std::shared_ptr<const Map>> read_map(const std::filesystem::path& path, io::LevelOptions options);

/// What stops the player.
struct Solid {
    /// Empty for nothing.
    std::string layer{};
    /// IntGrid values that do not, such as those of ladders and water.
    std::set<std::uint32_t> open{};
};

/// A guess, by the layers' names and kinds.
Solid likely_solid(const Map& map);

class Terrain {
public:
    /// The void outside `rooms` is solid too.
    Terrain(std::shared_ptr<const Map> map, Solid solid, Rooms rooms);

    [[nodiscard]] const Map& map() const { return *map_; }
    [[nodiscard]] const Solid& solid() const { return solid_; }
    /// The solid shapes near an area.
    [[nodiscard]] std::vector<const Room*> shapes_near(const Box& area) const;
    [[nodiscard]] bool stops(const Box& body) const;
    /// Its names, or else the shape of what is solid, are those of a game that is seen from the side.
    [[nodiscard]] bool looks_side_on() const;
    /// The free place for a body that is nearest to where it is. With `down`, it also has ground that way.
    [[nodiscard]] std::optional<Box> free_near(const Box& body, Vec2 down = {}) const;

private:
    [[nodiscard]] bool is_solid(const io::TileLayer& layer, std::int64_t column, std::int64_t row) const;
    [[nodiscard]] bool holds(const Box& body) const;

    std::shared_ptr<const Map> map_;
    Solid solid_;
    Rooms rooms_;
    /// The layer is an IntGrid. Its values are solid then, and not the tiles that are drawn for them.
    bool by_value_ = false;
    std::vector<Room> shapes_;
    BoxGrid shape_grid_;
};

std::string lower_case(std::string text);
/// Whether a name has one of these words in it, in any letter case.
bool speaks_of(std::string name, std::initializer_list<std::string_view> words);

} // namespace leash::studio
