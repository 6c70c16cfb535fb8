#include "io/tiled_parts.hpp"

#include "rig/wording.hpp"

#include <set>

namespace leash::io {
namespace {

std::optional<Vec2> read_alignment(Node alignment) {
    const std::vector<std::string> names{"topleft", "top",        "topright", "left",       "center",
                                         "right",   "bottomleft", "bottom",   "bottomright"};
    if (!alignment || alignment.text() == "unspecified") return {};
    const auto place = std::ranges::find(names, alignment.text()) - names.begin();
    if (place == 9) alignment.place().fail("\"objectalignment\" must be one of " + detail::listed(names));
    return Vec2{place % 3, place / 3} / 2;
}

std::string reference_in(Node property) {
    return std::string(property["type"].text() == "object" ? property["value"].text() : "");
}

/// Flattens properties into dotted names. `list` holds name and value entries or, in JSON, a class's members by key.
void read_properties(Node list, const std::string& prefix, std::vector<Property>& properties, LevelReading& reading) {
    const bool entries = list.type() == Tree::Type::list || list["property"]["name"];
    for (const Node item : list) {
        reading.count_copied(prefix.size(), item);
        const std::string name = prefix + std::string(entries ? item["name"].text() : item.key());
        const Node value = entries && item["value"] ? item["value"] : item;
        if (entries && value == item && item["type"].text() == "class")
            read_properties(item["properties"], name + '.', properties, reading);
        else if (value.type() == Tree::Type::table && !(entries && value == item))
            read_properties(value, name + '.', properties, reading);
        else
            properties.push_back({name, property_text(value), reference_in(item)});
    }
}

/// XML has an <image> element where JSON has only the file's name.
std::filesystem::path image_of(Node owner) {
    const Node name = owner["image"].type() == Tree::Type::table ? owner["image"]["source"] : owner["image"];
    return name.text().empty() ? std::filesystem::path() : LevelReading::named_by(name);
}

} // namespace

std::vector<Node> children(Node parent, std::string_view plural, std::string_view singular) {
    std::vector<Node> found;
    for (const Node item : parent[plural].items()) found.push_back(item);
    for (const Node child : parent)
        if (child.key() == singular && child.type() == Tree::Type::table) found.push_back(child);
    return found;
}

std::string_view class_of(Node node) { return (node["class"].text().empty() ? node["type"] : node["class"]).text(); }

void override_properties(std::vector<Property> own, std::vector<Property>& properties) {
    std::set<std::string_view> names;
    for (const Property& property : own) names.insert(property.name);
    std::erase_if(properties, [&](const Property& inherited) { return names.contains(inherited.name); });
    std::move(own.begin(), own.end(), std::back_inserter(properties));
}

void override_properties(Node list, std::vector<Property>& properties, LevelReading& reading) {
    std::vector<Property> own;
    read_properties(list, "", own, reading);
    override_properties(std::move(own), properties);
}

TiledTileset read_tileset(Node node, LevelReading& reading) {
    TiledTileset set{{.name = std::string(node["name"].text()),
                      .image = image_of(node),
                      .tile = {node.number("tilewidth", 0), node.number("tileheight", 0)},
                      .margin = node.number("margin", 0),
                      .spacing = node.number("spacing", 0),
                      .columns = tile_number(node.number("columns", 0)),
                      .offset = {node["tileoffset"].number("x", 0), node["tileoffset"].number("y", 0)}},
                     read_alignment(node["objectalignment"])};
    if (const double width = node["image"].number("width", node.number("imagewidth", 0)); width > 0)
        set.tiles.columns = set.tiles.columns_in(width);
    if (node["tiles"].type() == Tree::Type::table) return set; // Tiled before 1.2.
    for (const Node tile : children(node, "tiles", "tile")) {
        const std::uint32_t id = tile_number(tile.number("id", 0));
        const Vec2 whole{tile["image"].number("width", tile.number("imagewidth", 0)),
                         tile["image"].number("height", tile.number("imageheight", 0))};
        if (whole.x > 0 && whole.y > 0)
            set.tiles.pictures[id] = {image_of(tile),
                                      Box::at({tile.number("x", 0), tile.number("y", 0)},
                                              {tile.number("width", whole.x), tile.number("height", whole.y)})};
        if (class_of(tile).empty() && !tile["properties"]) continue;
        set.kinds[id].type = class_of(tile);
        override_properties(tile["properties"], set.kinds[id].properties, reading);
    }
    return set;
}

} // namespace leash::io
