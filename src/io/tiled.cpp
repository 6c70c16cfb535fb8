#include "geometry/plane.hpp"
#include "io/tile_data.hpp"
#include "io/tiled_geometry.hpp"
#include "io/tiled_parts.hpp"
#include "rig/wording.hpp"

#include <map>
#include <set>

namespace leash::io {
namespace {

namespace fs = std::filesystem;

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

class TiledReader {
public:
    TiledReader(Node map, const MapPlace& place, LevelReading& reading)
        : map_(map), place_(place), reading_(reading), grid_(map), map_tilesets_(list_tilesets(map)) {}

    bool read() {
        const LevelOptions& options = reading_.options;
        if (!options.world.empty() || options.depth)
            Place{map_.place().file}.fail("a Tiled map has no worlds or depths to choose from; those are LDtk's");
        if (!map_["orientation"].text().empty()) reading_.level.orientation = map_["orientation"].text();
        if (map_["backgroundcolor"]) reading_.level.background = colour_of(map_["backgroundcolor"]);
        find_layers(map_, {.offset = place_.offset});
        // Mirror about the header's height. Unlike an infinite map's painted extent, that is stable under editing.
        reading_.mirror = grid_.box_of(grid_.cells).bottom;
        const Box cells = is_set(map_["infinite"]) && extent_ ? *extent_ : grid_.cells;
        const Box box = grid_.box_of(cells).moved(place_.offset);
        reading_.cover(box);
        if (!options.layer.empty()) return read_chosen_layer();

        if (cells.size().x <= 0 || cells.size().y <= 0) map_.place().fail("the map's width and height must be above 0");
        Shape whole{.name = place_.name, .type = std::string(map_["class"].text()), .kind = ShapeKind::map, .box = box};
        override_properties(map_["properties"], whole.properties, reading_);
        add(std::move(whole), map_);
        return true;
    }

private:
    /// A layer's attributes, combined with those of the groups that contain it.
    struct Nesting {
        std::string path{};
        Vec2 offset{};
        Vec2 parallax{1, 1};
        double opacity = 1;
        bool visible = true;

        [[nodiscard]] Nesting of(Node layer) const {
            return {path + std::string(layer["name"].text()),
                    offset + Vec2{layer.number("offsetx", 0), layer.number("offsety", 0)},
                    detail::times(parallax, {layer.number("parallaxx", 1), layer.number("parallaxy", 1)}),
                    opacity * layer.number("opacity", 1), visible && (!layer["visible"] || is_set(layer["visible"]))};
        }
    };
    struct ObjectLayer {
        Node node;
        Nesting nesting;
    };
    /// The tilesets of a map or a template by their first gid, each read when it is first needed.
    using Tilesets = std::map<double, std::pair<Node, std::shared_ptr<const TiledTileset>>>;

    void find_layers(Node group, const Nesting& outer) {
        const bool json = map_.key().empty();
        for (const Node layer : json ? group["layers"].items() : group) {
            const std::string_view type = json ? layer["type"].text() : layer.key();
            const bool tiles = type == "layer" || type == "tilelayer";
            if (!tiles && type != "group" && type != "objectgroup") continue;
            reading_.count_copied(outer.path.size(), layer);
            Nesting nesting = outer.of(layer);
            if (tiles) {
                read_tile_layer(layer, json ? layer : layer["data"], nesting);
            } else if (type == "group") {
                nesting.path += '/';
                find_layers(layer, nesting);
            } else {
                reading_.level.layers.push_back(nesting.path);
                layers_.push_back({layer, std::move(nesting)});
            }
        }
    }

    /// If an infinite map's cells are not decoded, its extent is taken from its chunks.
    void read_tile_layer(Node node, Node data, const Nesting& nesting) {
        const bool wanted = reading_.options.tiles;
        const bool paints = wanted || (reading_.options.layer.empty() && is_set(map_["infinite"]));
        const auto extend = [&](const Box& cells) { extent_ = detail::hull(extent_.value_or(cells), cells); };
        TileLayer layer;
        layer.name = nesting.path;
        const auto read_block = [&](Node block, Vec2 corner, Vec2 size) {
            const Node text = map_.key().empty() ? block["data"] : block;
            if (paints)
                paint({text, corner, size, data["encoding"].text() == "base64", data["compression"].text()}, layer,
                      reading_);
        };
        for (const Node chunk : children(data, "chunks", "chunk")) {
            const Box box =
                Box::at({chunk.number("x"), chunk.number("y")}, {chunk.number("width"), chunk.number("height")});
            read_block(chunk, box.least(), box.size());
            if (!paints) extend(box);
        }
        if (wanted && data && !is_set(map_["infinite"]))
            read_block(data, {}, {node.number("width", grid_.cells.right), node.number("height", grid_.cells.bottom)});
        if (const Cells cells = layer.painted(); !cells.empty())
            extend(detail::spanning({cells.left, cells.top}, {cells.right, cells.bottom}));
        if (!wanted) return;
        layer.origin = nesting.offset;
        layer.step = grid_.tile;
        layer.visible = nesting.visible;
        layer.opacity = nesting.opacity;
        layer.parallax = nesting.parallax;
        layer.parallax_origin =
            place_.offset + Vec2{map_.number("parallaxoriginx", 0), map_.number("parallaxoriginy", 0)};
        layer.tilesets = all_tilesets();
        reading_.level.tiles.push_back(std::move(layer));
    }

    std::shared_ptr<const std::vector<Tileset>> all_tilesets() {
        if (all_tilesets_) return all_tilesets_;
        std::vector<Tileset> all;
        for (const auto& [first, entry] : map_tilesets_) {
            all.push_back(load_tileset(entry.first)->tiles);
            all.back().first = tile_number(first);
            reading_.count_copied(all.back().pictures.size() * 256, entry.first);
        }
        return all_tilesets_ = std::make_shared<const std::vector<Tileset>>(std::move(all));
    }

    /// The full path of the layer that the options name, if there is one. They may give only the end of the path.
    [[nodiscard]] std::optional<std::string> chosen_path() const {
        const std::string& wanted = reading_.options.layer;
        std::set<std::string> paths;
        for (const ObjectLayer& layer : layers_) {
            const std::string& path = layer.nesting.path;
            if (path == wanted) return path;
            if (path.ends_with('/' + wanted)) paths.insert(path);
        }
        if (paths.empty()) return {};
        if (paths.size() > 1)
            Place{map_.place().file}.fail("layer",
                                          "several layers are named " + in_quotes(wanted) + "; choose one of " +
                                              detail::listed(std::vector<std::string>(paths.begin(), paths.end())));
        return *paths.begin();
    }

    bool read_chosen_layer() {
        const std::optional<std::string> path = chosen_path();
        for (const ObjectLayer& layer : layers_) {
            if (layer.nesting.path != path) continue;
            for (const Node node : children(layer.node, "objects", "object")) add(shape_of(node, layer), node);
        }
        return path.has_value();
    }

    Shape shape_of(Node node, const ObjectLayer& layer) {
        TiledObject object = read_object(node, map_tilesets_);
        Shape& shape = object.shape;
        if (const Shape* tile = object.tile) {
            if (shape.type.empty()) shape.type = tile->type;
            override_properties(std::exchange(shape.properties, tile->properties), shape.properties);
            reading_.count_copied(bytes_of(*tile), node);
        }
        shape.id.insert(0, place_.prefix);
        return drawn(std::move(object), {node.number("x", 0), node.number("y", 0)}, layer.nesting.offset, grid_);
    }

    void add(Shape shape, Node source) {
        for (Property& property : shape.properties) {
            if (const auto middle = property.refers_to.empty() ? std::nullopt : middle_of(property.refers_to))
                property.points = {*middle};
        }
        reading_.add(std::move(shape), source);
    }

    /// The centre of the object with this id, on any layer.
    std::optional<Vec2> middle_of(const std::string& id) {
        for (; indexed_ < layers_.size(); ++indexed_) {
            for (const Node node : children(layers_[indexed_].node, "objects", "object"))
                objects_.try_emplace(node["id"].text(), Referred{node, &layers_[indexed_]});
        }
        const auto found = objects_.find(id);
        if (found == objects_.end()) return {};
        Referred& object = found->second;
        if (!object.middle) object.middle = shape_of(object.node, *object.layer).box.middle();
        return object.middle;
    }

    static Tilesets list_tilesets(Node owner) {
        Tilesets tilesets;
        for (const Node node : children(owner, "tilesets", "tileset"))
            tilesets.try_emplace(node.number("firstgid", 1), node, nullptr);
        return tilesets;
    }

    /// Games often ship a map without its tilesets, so one that cannot be read has the defaults.
    std::shared_ptr<const TiledTileset> load_tileset(Node node) {
        if (!node["source"])
            return embedded_.emplace_back(std::make_shared<TiledTileset>(read_tileset(node, reading_)));
        const fs::path path = LevelReading::named_by(node["source"]);
        auto& known = tilesets_[path];
        if (!known) {
            const auto tree = reading_.open(path, node["source"]);
            known =
                std::make_shared<const TiledTileset>(tree ? read_tileset(tree->root(), reading_)
                                                          : TiledTileset{{.name = std::string(node["source"].text())}});
        }
        return known;
    }

    void read_tile(double gid, Tilesets& tilesets, TiledObject& object) {
        const double tile = std::fmod(gid, 0x1p28); // The top four bits flip the picture in its place.
        Vec2 alignment{grid_.isometric ? 0.5 : 0, 1};
        Vec2 picture = grid_.tile;
        Vec2 offset;
        if (auto found = tilesets.upper_bound(tile); found != tilesets.begin()) {
            auto& [node, tileset] = (--found)->second;
            if (!tileset) tileset = load_tileset(node);
            alignment = tileset->alignment.value_or(alignment);
            const Tileset& tiles = tileset->tiles;
            const std::uint32_t id = tile_number(tile - found->first);
            offset = tiles.offset;
            if (const Vec2 size = tiles.part_of(id).size(); size.x > 0 && size.y > 0) picture = size;
            const auto kind = tileset->kinds.find(id);
            object.tile = kind == tileset->kinds.end() ? nullptr : &kind->second;
        }
        object.shape.kind = ShapeKind::tile;
        object.shape.points.clear();
        object.corner = Vec2{offset.x / picture.x, offset.y / picture.y} - alignment;
        if (object.size.x == 0) object.size.x = picture.x;
        if (object.size.y == 0) object.size.y = picture.y;
    }

    const TiledObject& load_template(Node name) {
        const auto [entry, fresh] = templates_.try_emplace(LevelReading::named_by(name));
        if (entry->second) return *entry->second;
        if (!fresh)
            name.place().fail("template " + in_quotes(name.text()) + " refers to itself, directly or through others");
        if (++template_depth_ > max_nesting) name.place().fail(std::string("templates have ") + too_deep);
        const auto tree = reading_.open(entry->first, name, "template");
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
        if (!class_of(node).empty()) shape.type = class_of(node);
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
        override_properties(node["properties"], shape.properties, reading_);
        return object;
    }

    struct Referred {
        Node node;
        const ObjectLayer* layer;
        std::optional<Vec2> middle{};
    };

    Node map_;
    const MapPlace& place_;
    LevelReading& reading_;
    TiledGrid grid_;
    Tilesets map_tilesets_;
    std::shared_ptr<const std::vector<Tileset>> all_tilesets_;
    std::vector<ObjectLayer> layers_;
    /// The objects of the first `indexed_` layers, by id.
    std::map<std::string_view, Referred, std::less<>> objects_;
    std::size_t indexed_ = 0;
    /// The cells that an infinite map has.
    std::optional<Box> extent_;
    /// A template has no value while it is being read, which is how a cycle is detected.
    std::map<fs::path, std::optional<TiledObject>> templates_;
    std::size_t template_depth_ = 0;
    /// These keep the tilesets alive, since a template's object may point into one.
    std::map<fs::path, std::shared_ptr<const TiledTileset>> tilesets_;
    std::vector<std::shared_ptr<const TiledTileset>> embedded_;
};

} // namespace

bool is_tiled_map(Node root) {
    return root.key().empty() ? root["type"].text() == "map" || root["layers"] : root.key() == "map";
}

bool read_tiled(Node map, const MapPlace& place, LevelReading& reading) {
    return TiledReader(map, place, reading).read();
}

} // namespace leash::io
