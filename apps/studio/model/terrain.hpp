#pragma once

#include <leash/io/level.hpp>

#include <set>

// A user's level as a place to play in: the tiles that are drawn, and what is solid.

namespace leash::studio {

/// A uniform grid over a list of boxes, to find those near an area without testing them all.
class BoxGrid {
public:
    BoxGrid() = default;
    explicit BoxGrid(const std::vector<Box>& boxes);
    /// The indices of the boxes that may overlap the area, in increasing order.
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
    /// An index of the tile layers' extents.
    BoxGrid grid{};
    /// The smallest cell width of any tile layer, in world units.
    double cell = 32;
    /// The names of the tile layers, and then those of the object layers.
    std::vector<std::string> names{};
};

io::Result<std::shared_ptr<const Map>> read_map(const std::filesystem::path& path, io::LevelOptions options);

/// What stops the player.
struct Solid {
    /// The name of the solid layer, or empty if there is none.
    std::string layer{};
    /// IntGrid values in that layer that are not solid, such as those of ladders and water.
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
    /// Guesses whether the game is a side-scroller: by file and layer names, or else by having more floor than wall.
    [[nodiscard]] bool looks_side_on() const;
    /// The nearest place where the body is not blocked. With `down`, it must also have ground in that direction.
    [[nodiscard]] std::optional<Box> free_near(const Box& body, Vec2 down = {}) const;

private:
    [[nodiscard]] bool is_solid(const io::TileLayer& layer, std::int64_t column, std::int64_t row) const;
    [[nodiscard]] bool holds(const Box& body) const;

    std::shared_ptr<const Map> map_;
    Solid solid_;
    Rooms rooms_;
    /// The solid layer is an LDtk IntGrid, so its values decide what is solid, and not the tiles drawn for them.
    bool by_value_ = false;
    std::vector<Room> shapes_;
    BoxGrid shape_grid_;
};

std::string lower_case(std::string text);
/// Whether a name has one of these words in it, in any letter case.
bool speaks_of(std::string name, std::initializer_list<std::string_view> words);

} // namespace leash::studio
