#include "geometry/plane.hpp"
#include "io/level_reading.hpp"
#include "io/tiled_geometry.hpp"
#include "rig/wording.hpp"

#include <map>
#include <set>

namespace leash::io {
namespace {

namespace fs = std::filesystem;

/// JSON has a list under the plural where XML has elements with the singular.
std::vector<Node> children(Node parent, std::string_view plural, std::string_view singular) {
    std::vector<Node> found;
    for (const Node item : parent[plural].items()) found.push_back(item);
    for (const Node child : parent)
        if (child.key() == singular && child.type() == Tree::Type::table) found.push_back(child);
    return found;
}

/// JSON has `true` where XML has an element or "1".
bool is_set(Node flag) { return flag && flag.text() != "false" && flag.text() != "0"; }

std::vector<Vec2> read_points(Node line) {
    std::vector<Vec2> points;
    const Node attribute = line["points"];
    if (!attribute)
        for (const Node point : line.items()) points.emplace_back(point.number("x"), point.number("y"));
    for (std::string_view rest = attribute.text(); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
        if (pair.empty()) continue;
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos) line.place().fail("a point must be x,y, not " + in_quotes(pair));
        points.emplace_back(attribute.number_in(pair.substr(0, comma)), attribute.number_in(pair.substr(comma + 1)));
    }
    return points;
}

std::size_t bytes_of(const Shape& shape) {
    std::size_t bytes = shape.name.size() + shape.type.size() + shape.points.size() * sizeof(Vec2);
    for (const Property& property : shape.properties)
        bytes += sizeof property + property.name.size() + property.value.size();
    return bytes;
}

/// What a tileset says of where its tile objects are drawn.
struct Tileset {
    /// The share of a tile's size at which its position is.
    std::optional<Vec2> anchor{};
    Vec2 offset{};
    Vec2 tile{};
    /// In a collection of pictures, each has its own size.
    std::map<double, Vec2> sizes{};
};

std::optional<Vec2> read_anchor(Node alignment) {
    const std::vector<std::string> names{"topleft", "top",        "topright", "left",       "center",
                                         "right",   "bottomleft", "bottom",   "bottomright"};
    if (!alignment || alignment.text() == "unspecified") return {};
    const auto place = std::find(names.begin(), names.end(), alignment.text()) - names.begin();
    if (place == 9) alignment.place().fail("\"objectalignment\" must be one of " + detail::listed(names));
    return Vec2{place % 3, place / 3} / 2;
}

Tileset read_tileset(Node node) {
    Tileset tileset{read_anchor(node["objectalignment"]),
                    {node["tileoffset"].number("x", 0), node["tileoffset"].number("y", 0)},
                    {node.number("tilewidth", 0), node.number("tileheight", 0)}};
    if (node["tiles"].type() == Tree::Type::table) return tileset; // Tiled before 1.2.
    for (const Node tile : children(node, "tiles", "tile")) {
        const Vec2 picture{tile["image"].number("width", tile.number("imagewidth", 0)),
                           tile["image"].number("height", tile.number("imageheight", 0))};
        if (picture.x > 0 && picture.y > 0)
            tileset.sizes[tile.number("id", 0)] = {tile.number("width", picture.x), tile.number("height", picture.y)};
    }
    return tileset;
}

class TiledReader {
public:
    TiledReader(Node map, LevelReading& reading) : map_(map), reading_(reading), level_(reading.level), grid_(map) {}

    void read() {
        if (!reading_.options.world.empty() || reading_.options.depth)
            Place{map_.place().file}.fail("a Tiled map has no worlds or depths to choose from; those are LDtk's");
        find_layers(map_, "", {});
        // The header's size, unlike an infinite map's chunks, stays put while the map is painted.
        reading_.mirror = grid_.box_of(grid_.cells).bottom;
        const Box cells = is_set(map_["infinite"]) && chunks_ ? *chunks_ : grid_.cells;
        level_.box = grid_.box_of(cells);
        if (!reading_.options.layer.empty()) return read_chosen_layer();

        if (cells.size().x <= 0 || cells.size().y <= 0) map_.place().fail("the map's width and height must be above 0");
        Shape whole{.name = "map", .kind = ShapeKind::map, .box = level_.box};
        read_properties(map_["properties"], "", whole.properties);
        reading_.add(std::move(whole), map_);
    }

private:
    struct ObjectLayer {
        Node node;
        Vec2 offset;
    };
    /// The tilesets of a map or a template by their first gid, each read when it is first needed.
    using Tilesets = std::map<double, std::pair<Node, std::shared_ptr<const Tileset>>>;

    void find_layers(Node group, const std::string& prefix, Vec2 offset) {
        const bool json = map_.key().empty();
        for (const Node layer : json ? group["layers"].items() : group) {
            const std::string_view type = json ? layer["type"].text() : layer.key();
            if (type == "layer" || type == "tilelayer") add_chunks(json ? layer : layer["data"]);
            if (type != "group" && type != "objectgroup") continue;
            reading_.count_copied(prefix.size(), layer);
            const std::string path = prefix + std::string(layer["name"].text());
            const Vec2 moved = offset + Vec2{layer.number("offsetx", 0), layer.number("offsety", 0)};
            if (type == "group") {
                find_layers(layer, path + '/', moved);
            } else {
                layers_.push_back({layer, moved});
                level_.layers.push_back(path);
            }
        }
    }

    void add_chunks(Node data) {
        for (const Node chunk : children(data, "chunks", "chunk")) {
            const Box box =
                Box::at({chunk.number("x"), chunk.number("y")}, {chunk.number("width"), chunk.number("height")});
            chunks_ = chunks_ ? detail::hull(*chunks_, box) : box;
        }
    }

    /// The whole path of the layer that the options name, by its path or by the end of it.
    [[nodiscard]] std::string chosen_path() const {
        const std::string& wanted = reading_.options.layer;
        std::set<std::string> paths;
        for (const std::string& path : level_.layers) {
            if (path == wanted) return path;
            if (path.ends_with('/' + wanted)) paths.insert(path);
        }
        if (paths.empty()) reading_.fail_on_layer("object layer");
        if (paths.size() > 1)
            Place{map_.place().file}.fail("layer",
                                          "several layers are named " + in_quotes(wanted) + "; choose one of " +
                                              detail::listed(std::vector<std::string>(paths.begin(), paths.end())));
        return *paths.begin();
    }

    void read_chosen_layer() {
        const std::string path = chosen_path();
        Tilesets tilesets = list_tilesets(map_);
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            if (level_.layers[i] != path) continue;
            for (const Node node : children(layers_[i].node, "objects", "object")) {
                const Vec2 position{node.number("x", 0), node.number("y", 0)};
                reading_.add(drawn(read_object(node, tilesets), position, layers_[i].offset, grid_), node);
            }
        }
    }

    static Tilesets list_tilesets(Node owner) {
        Tilesets tilesets;
        for (const Node node : children(owner, "tilesets", "tileset"))
            tilesets.try_emplace(node.number("firstgid", 1), node, nullptr);
        return tilesets;
    }

    /// Games often ship a map without its tilesets, so one that cannot be read has the defaults.
    std::shared_ptr<const Tileset> load_tileset(Node node) {
        if (!node["source"]) return std::make_shared<const Tileset>(read_tileset(node));
        auto& known = tilesets_[LevelReading::named_by(node["source"])];
        if (!known) {
            const auto tree = reading_.open(node["source"]);
            known = std::make_shared<const Tileset>(tree ? read_tileset(tree->root()) : Tileset{});
        }
        return known;
    }

    void read_tile(double gid, Tilesets& tilesets, TiledObject& object) {
        const double tile = std::fmod(gid, 0x1p28); // The top four bits flip the picture in its place.
        Vec2 anchor{grid_.isometric ? 0.5 : 0, 1};
        Vec2 picture = grid_.tile;
        Vec2 offset;
        if (auto found = tilesets.upper_bound(tile); found != tilesets.begin()) {
            auto& [node, tileset] = (--found)->second;
            if (!tileset) tileset = load_tileset(node);
            anchor = tileset->anchor.value_or(anchor);
            offset = tileset->offset;
            if (tileset->tile.x > 0 && tileset->tile.y > 0) picture = tileset->tile;
            if (const auto own = tileset->sizes.find(tile - found->first); own != tileset->sizes.end())
                picture = own->second;
        }
        object.shape.kind = ShapeKind::tile;
        object.shape.points.clear();
        object.corner = Vec2{offset.x / picture.x, offset.y / picture.y} - anchor;
        if (object.size.x == 0) object.size.x = picture.x;
        if (object.size.y == 0) object.size.y = picture.y;
    }

    const TiledObject& load_template(Node name) {
        const auto [entry, fresh] = templates_.try_emplace(LevelReading::named_by(name));
        if (entry->second) return *entry->second;
        if (!fresh)
            name.place().fail("template " + in_quotes(name.text()) + " refers to itself, directly or through others");
        if (++template_depth_ > max_nesting) name.place().fail(std::string("templates have ") + too_deep);
        const auto tree = reading_.open(name, "template");
        const Node object = tree->root()["object"];
        if (!object) object.place().fail("this is not a Tiled template: it has no object");
        Tilesets tilesets = list_tilesets(tree->root());
        entry->second = read_object(object, tilesets);
        --template_depth_;
        return *entry->second;
    }

    TiledObject read_object(Node node, Tilesets& tilesets) {
        TiledObject object;
        if (const Node name = node["template"]; !name.text().empty()) {
            object = load_template(name);
            reading_.count_copied(bytes_of(object.shape), node);
        }
        Shape& shape = object.shape;
        shape.id = node["id"].text();
        if (!node["name"].text().empty()) shape.name = node["name"].text();
        for (const char* key : {"type", "class"})
            if (!node[key].text().empty()) shape.type = node[key].text();
        if (const double width = node.number("width", 0); width != 0) object.size.x = width;
        if (const double height = node.number("height", 0); height != 0) object.size.y = height;
        object.degrees = node.number("rotation", object.degrees);
        for (const ShapeKind kind : {ShapeKind::ellipse, ShapeKind::capsule, ShapeKind::point, ShapeKind::text,
                                     ShapeKind::polygon, ShapeKind::polyline}) {
            const Node mark = node[describe(kind)];
            if (kind == ShapeKind::text ? !mark : !is_set(mark)) continue;
            shape.kind = kind;
            shape.points =
                kind == ShapeKind::polygon || kind == ShapeKind::polyline ? read_points(mark) : std::vector<Vec2>();
        }
        if (const double gid = node.number("gid", 0); gid > 0) read_tile(gid, tilesets, object);
        override_properties(node["properties"], shape.properties);
        return object;
    }

    void override_properties(Node list, std::vector<Property>& properties) {
        std::vector<Property> own;
        read_properties(list, "", own);
        std::set<std::string_view> names;
        for (const Property& property : own) names.insert(property.name);
        std::erase_if(properties, [&](const Property& inherited) { return names.contains(inherited.name); });
        std::move(own.begin(), own.end(), std::back_inserter(properties));
    }

    /// A list of entries with a name and a value, or, in JSON, the members of a class by their keys.
    void read_properties(Node list, const std::string& prefix, std::vector<Property>& properties) {
        const bool entries = list.type() == Tree::Type::list || list["property"]["name"];
        for (const Node item : list) {
            reading_.count_copied(prefix.size(), item);
            const std::string name = prefix + std::string(entries ? item["name"].text() : item.key());
            const Node value = entries && item["value"] ? item["value"] : item;
            if (entries && value == item && item["type"].text() == "class")
                read_properties(item["properties"], name + '.', properties);
            else if (value.type() == Tree::Type::table && !(entries && value == item))
                read_properties(value, name + '.', properties);
            else
                properties.push_back({name, property_text(value)});
        }
    }

    Node map_;
    LevelReading& reading_;
    Level& level_;
    TiledGrid grid_;
    /// In the order of `level_.layers`.
    std::vector<ObjectLayer> layers_;
    /// The cells that an infinite map stores.
    std::optional<Box> chunks_;
    /// One that is being read has no value yet.
    std::map<fs::path, std::optional<TiledObject>> templates_;
    std::size_t template_depth_ = 0;
    std::map<fs::path, std::shared_ptr<const Tileset>> tilesets_;
};

} // namespace

void read_tiled(Node map, LevelReading& reading) { TiledReader(map, reading).read(); }

} // namespace leash::io
