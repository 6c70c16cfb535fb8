#include "io/ldtk_tiles.hpp"

#include "geometry/plane.hpp"
#include "io/reading.hpp"
#include "io/tile_data.hpp"
#include "rig/wording.hpp"

namespace leash::io {
namespace {

constexpr std::size_t max_stacked_tiles = 64;

/// The definition with this uid, or an absent node.
Node definition(const std::map<std::string_view, Node>& all, Node uid) {
    const auto found = all.find(uid.text());
    return found == all.end() ? uid[""] : found->second;
}

} // namespace

Vec2 pair_in(Node list) {
    std::vector<double> values;
    for (const Node item : list.items()) values.push_back(item.as_number());
    if (list && values.size() != 2) list.place().fail(in_quotes(list.key()) + " must be [x, y]");
    return list ? Vec2{values[0], values[1]} : Vec2{};
}

LdtkTiles::LdtkTiles(Node root, LevelReading& reading) : root_(root), reading_(reading) {
    for (const Node layer : root["defs"]["layers"].items()) layers_.emplace(layer["uid"].text(), layer);
    for (const Node tileset : root["defs"]["tilesets"].items()) tilesets_.emplace(tileset["uid"].text(), tileset);
}

void LdtkTiles::read(Node level, const Box& box) {
    if (!reading_.level.background) reading_.level.background = colour_of(level["__bgColor"]);
    std::vector<Node> instances;
    for (const Node instance : level["layerInstances"].items()) instances.push_back(instance);
    // LDtk lists its layers front to back.
    std::ranges::reverse(instances);
    for (const Node instance : instances) {
        if (instance["__type"].text() == "Entities") continue;
        const Node own = definition(layers_, instance["layerDefUid"]);
        TileLayer layer;
        layer.name = instance["__identifier"].text();
        layer.origin = box.least() + offset_of(instance);
        layer.step = Pair(instance.number("__gridSize"));
        if (layer.step.x <= 0)
            instance.place().fail("the tile layer " + in_quotes(layer.name) + " needs a grid size above 0");
        layer.visible = !instance["visible"] || is_set(instance["visible"]);
        layer.opacity = instance.number("__opacity", 1);
        layer.parallax = {1 - own.number("parallaxFactorX", 0), 1 - own.number("parallaxFactorY", 0)};
        layer.parallax_origin = box.middle();
        if (instance["__type"].text() == "IntGrid") read_values(instance, layer);
        read_tiles(instance, std::move(layer));
    }
}

void LdtkTiles::read_values(Node instance, TileLayer layer) {
    layer.int_grid = true;
    // LDtk draws an IntGrid's values only if the layer has no tileset.
    layer.visible = layer.visible && !instance["__tilesetRelPath"] && !instance["__tilesetDefUid"];
    for (const Node value : definition(layers_, instance["layerDefUid"])["intGridValues"].items()) {
        const auto place = static_cast<double>(layer.colours.size() + 1);
        const std::uint32_t number = tile_number(value.number("value", place));
        layer.colours[number] = colour_of(value["color"]).value_or(0);
        if (value["identifier"]) layer.value_names[number] = value["identifier"].text().substr(0, 64);
    }
    reading_.count_copied(layer.colours.size() * 192, instance);
    const Vec2 size{instance.number("__cWid"), instance.number("__cHei")};
    if (instance["intGridCsv"]) {
        paint({instance["intGridCsv"], {}, size}, layer, reading_);
    } else {
        // Before LDtk 0.8, the file lists only the painted cells, with values from 0.
        for (const Node cell : instance["intGrid"].items()) {
            const double place = cell.number("coordId");
            layer.put(cell_number(std::fmod(place, size.x), cell), cell_number(std::floor(place / size.x), cell),
                      tile_number(cell.number("v") + 1));
        }
        reading_.count_copied(layer.bytes(), instance);
    }
    reading_.level.tiles.push_back(std::move(layer));
}

Tileset LdtkTiles::tileset_of(Node instance) const {
    const Node own = definition(tilesets_, instance["__tilesetDefUid"]);
    const Node image = own["relPath"] ? own["relPath"] : instance["__tilesetRelPath"];
    // A level's own file is in a folder beside its project.
    const std::string path = (root_["pxWid"] ? "../" : "") + std::string(image.text());
    Tileset tileset{.name = std::string(own["identifier"].text()),
                    .image = image ? beside(*root_.place().file, path).lexically_normal() : "",
                    .tile = Pair(own.number("tileGridSize", instance.number("__gridSize"))),
                    .margin = own.number("padding", 0),
                    .spacing = own.number("spacing", 0)};
    const double pitch = std::max(tileset.tile.x + tileset.spacing, 1.0);
    tileset.columns =
        tile_number(own.number("__cWid", std::ceil((own.number("pxWid", 0) - 2 * tileset.margin) / pitch)));
    return tileset;
}

void LdtkTiles::read_tiles(Node instance, TileLayer empty) {
    const Tileset tileset = tileset_of(instance);
    empty.tilesets = std::make_shared<const std::vector<Tileset>>(1, tileset);
    std::vector<TileLayer> sheets;
    for (const char* list : {"gridTiles", "autoLayerTiles"}) {
        for (const Node tile : instance[list].items()) {
            const Vec2 cell = detail::rounded(pair_in(tile["px"]) / empty.step.x);
            const std::int32_t column = cell_number(cell.x, tile);
            const std::int32_t row = cell_number(cell.y, tile);
            auto sheet = std::ranges::find_if(sheets, [&](const TileLayer& one) { return !one.at(column, row); });
            if (sheet == sheets.end() && sheets.size() == max_stacked_tiles)
                tile.place().fail("the tile layer " + in_quotes(empty.name) + " has more than 64 tiles in one cell");
            if (sheet == sheets.end()) sheet = sheets.insert(sheet, empty);
            // Before LDtk 0.6, a tile has no id, only its position in the image.
            const Vec2 source = detail::rounded_down((pair_in(tile["src"]) - Pair(tileset.margin)) /
                                                     std::max(tileset.tile.x + tileset.spacing, 1.0));
            const std::uint32_t flips = tile_number(tile.number("f", 0));
            const std::size_t before = sheet->bytes();
            sheet->put(column, row,
                       tile_number(tile.number("t", source.x + source.y * tileset.columns) + 1) | (flips & 1U) << 31 |
                           (flips & 2U) << 29,
                       pair_in(tile["px"]) - cell * empty.step.x);
            reading_.count_copied(sheet->bytes() - before, tile);
        }
    }
    std::ranges::move(sheets, std::back_inserter(reading_.level.tiles));
}

} // namespace leash::io
