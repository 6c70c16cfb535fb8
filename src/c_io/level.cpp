#include "c_io/files.hpp"

#include <cmath>

using namespace leash;
using namespace leash::c;

/// A level, and lists in C's types that point into it.
struct leash_level {
    explicit leash_level(io::Level read);

    io::Level level;
    std::vector<leash_property> properties;
    std::vector<leash_shape> shapes;
    std::vector<leash_tile_layer> tile_layers;
    std::vector<const char*> layers;
    /// The path of each image, as UTF-8.
    std::map<std::filesystem::path, std::string> images;
};

leash_level::leash_level(io::Level read) : level(std::move(read)) {
    for (const io::Shape& shape : level.shapes) {
        for (const io::Property& it : shape.properties)
            properties.push_back(
                {it.name.c_str(), it.value.c_str(), it.refers_to.c_str(), points_to_c(it.points), it.points.size()});
    }
    const leash_property* own = properties.data();
    for (const io::Shape& it : level.shapes) {
        shapes.push_back({it.name.c_str(), it.id.c_str(), it.type.c_str(), describe(it.kind), to_c(it.box),
                          points_to_c(it.points), it.points.size(), own, it.properties.size()});
        own += it.properties.size();
    }
    for (const std::string& name : level.layers) layers.push_back(name.c_str());
    const std::vector<io::Tileset>* known = nullptr;
    for (const io::TileLayer& it : level.tiles) {
        tile_layers.push_back({it.name.c_str(), to_c(it.painted()), it.int_grid, it.visible, it.opacity,
                               to_c(it.parallax), to_c(it.parallax_origin)});
        if (!it.tilesets || it.tilesets.get() == std::exchange(known, it.tilesets.get())) continue;
        for (const io::Tileset& tileset : *it.tilesets) {
            images[tileset.image] = io::path_text(tileset.image);
            for (const auto& picture : tileset.pictures)
                images[picture.second.image] = io::path_text(picture.second.image);
        }
    }
}

namespace {

io::LevelOptions level_options(const leash_level_options* given) {
    if (!given) return {};
    const auto text = [](const char* it) { return it ? it : ""; };
    io::LevelOptions options{.layer = text(given->layer),
                             .world = text(given->world),
                             .y_up = given->y_up,
                             .read = reader_from_c(&given->reader),
                             .only = text(given->only),
                             .tiles = given->tiles};
    if (given->has_depth) options.depth = given->depth;
    for (std::size_t i = 0; given->classes && i < given->class_count; ++i)
        options.classes.emplace_back(text(given->classes[i]));
    return options;
}

const io::TileLayer* tile_layer(const leash_level* level, size_t layer) {
    if (level && layer < level->level.tiles.size()) return &level->level.tiles[layer];
    if (level) {
        fail(LEASH_BAD_VALUE, "there is no such tile layer; tiles are read only if the level's options ask for them");
    } else {
        null("the level");
    }
    return nullptr;
}

} // namespace

leash_status leash_level_load(const char* path, const leash_level_options* options, leash_level** level) {
    return create_from_file(level, path, [&] { return io::load_level(path_from_c(path), level_options(options)); });
}

leash_status leash_level_parse(const char* text, size_t size, const char* path, const leash_level_options* options,
                               leash_level** level) {
    return create_from_file(level, text, [&] {
        return io::parse_level({text, size}, path_from_c(path ? path : "level"), level_options(options));
    });
}

void leash_level_destroy(leash_level* level) { delete level; }

leash_status leash_level_rooms(const leash_level* level, leash_rig* rig) {
    if (!level || !rig) return null("the level or the rig");
    return allocating([&] {
        const auto rooms = level->level.rooms();
        if (rooms) rig->rig.bounds.rooms = *rooms;
        return rooms ? LEASH_OK : bad_file(rooms.error());
    });
}

leash_status leash_level_inspect(const leash_level* level, leash_level_info* info) {
    if (!level || !info) return null("the level or the place for the answer");
    const io::Level& it = level->level;
    *info = {.box = to_c(it.box),
             .shapes = level->shapes.data(),
             .shape_count = level->shapes.size(),
             .tile_layers = level->tile_layers.data(),
             .tile_layer_count = level->tile_layers.size(),
             .layers = level->layers.data(),
             .layer_count = level->layers.size(),
             .orientation = it.orientation.c_str(),
             .background = it.background ? static_cast<int32_t>(*it.background) : -1};
    return LEASH_OK;
}

leash_cells leash_level_cells_under(const leash_level* level, size_t layer, leash_box area) {
    const io::TileLayer* tiles = tile_layer(level, layer);
    return tiles ? to_c(tiles->under(from_c(area))) : leash_cells{};
}

bool leash_level_tile(const leash_level* level, size_t layer, int64_t column, int64_t row, double image_width,
                      leash_tile* tile) {
    const io::TileLayer* tiles = tile_layer(level, layer);
    if (!tile) null("the place for the tile");
    const auto found = tiles && tile ? tiles->at(column, row) : std::nullopt;
    if (!found) return false;
    *tile = {found->id,
             to_c(tiles->box_of(column, row)),
             to_c(found->offset),
             found->flip_diagonal,
             found->flip_x,
             found->flip_y,
             "",
             "",
             {}};
    if (const io::Tileset* tileset = found->tileset) {
        tile->tileset = tileset->name.c_str();
        tile->image = level->images.at(tileset->image_of(found->id)).c_str();
        tile->part = to_c(tileset->part_of(found->id, image_width));
    }
    return true;
}
