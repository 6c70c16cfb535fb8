#include "geometry/plane.hpp"
#include "io/ldtk_tiles.hpp"
#include "rig/wording.hpp"

#include <set>

namespace leash::io {
namespace {

/// Versions before 1.0 have no iid.
std::string id_of(Node node) { return std::string((node["iid"] ? node["iid"] : node["uid"]).text()); }

/// Where a layer's cells are in the world.
struct LayerGrid {
    Vec2 corner;
    double size = 0;

    [[nodiscard]] Vec2 middle(Node cell) const {
        return corner + Vec2{cell.number("cx") + 0.5, cell.number("cy") + 0.5} * size;
    }
};

void read_fields(Node owner, const LayerGrid& cells, Shape& shape) {
    for (const Node field : owner["fieldInstances"].items()) {
        const Node value = field["__value"];
        const std::string_view type = field["__type"].text();
        if (!value) continue;
        Property property{std::string(field["__identifier"].text())};
        if (type == "Point") {
            property.points = {cells.middle(value)};
        } else if (type == "Array<Point>") {
            for (const Node cell : value.items())
                if (cell) property.points.push_back(cells.middle(cell));
        } else {
            property.refers_to = value["entityIid"].text();
            property.value = property.refers_to.empty() ? property_text(value) : property.refers_to;
        }
        shape.path.insert(shape.path.end(), property.points.begin(), property.points.end());
        shape.properties.push_back(std::move(property));
    }
}

class LdtkReader {
public:
    LdtkReader(Node root, LevelReading& reading)
        : root_(root), reading_(reading), level_(reading.level), tiles_(root, reading) {}

    void read() {
        for (const Node layer : root_["defs"]["layers"].items()) note_layer(layer["identifier"], layer);
        for (const Node layer : root_["layerInstances"].items()) note_layer(layer["__identifier"], layer);
        for (const Node entity : root_["defs"]["entities"].items())
            entities_.emplace(entity["identifier"].text(), entity);
        std::vector<std::string> worlds;
        for (const Node world : root_["worlds"].items()) worlds.emplace_back(world["identifier"].text());
        choose(worlds);

        if (root_["pxWid"]) {
            // A level's own file does not say where a linear layout puts it.
            const Vec2 stored{root_.number("worldX", 0), root_.number("worldY", 0)};
            read_level(root_, stored == Vec2{-1, -1} ? Vec2{} : stored);
        } else if (worlds.empty()) {
            read_world(root_);
        }
        for (const Node world : root_["worlds"]) {
            if (!world_.empty() && world["identifier"].text() != world_) continue;
            const std::size_t before = read_.size();
            read_world(world);
            if (worlds.size() > 1 && (read_.size() > before || reading_.options.only.empty()))
                level_.worlds.emplace_back(world["identifier"].text());
        }
        if (read_.empty()) fail_without_levels();
        follow_references();
        if (!layer_.empty() && !layer_known()) reading_.fail_on_layer("entity layer");
    }

private:
    void note_layer(Node name, Node layer) {
        if (layer["__type"].text() == "Entities" && layers_.emplace(name.text()).second)
            level_.layers.emplace_back(name.text());
    }

    [[nodiscard]] bool layer_known() const { return layers_.contains(layer_); }

    void choose(const std::vector<std::string>& worlds) {
        const auto known = [&](const std::string& name) { return std::ranges::contains(worlds, name); };
        layer_ = reading_.options.layer;
        world_ = reading_.options.world;
        if (world_.empty() && !layer_known() && known(layer_)) std::swap(world_, layer_);
        const Place file{&level_.files.front()};
        if (!layer_.empty() && !layer_known() && world_.empty() && worlds.size() > 1)
            file.fail("layer", "there is no entity layer or world " + in_quotes(layer_) + "; the worlds are " +
                                   detail::listed(worlds) +
                                   (layers_.empty() ? "" : ", and the layers " + detail::listed(level_.layers)));
        if (!world_.empty() && !known(world_))
            file.fail("world",
                      "there is no world " + in_quotes(world_) + "; " +
                          (worlds.empty() ? "the file has one, with no name" : "there are " + detail::listed(worlds)));
    }

    [[noreturn]] void fail_without_levels() const {
        const Place file{&level_.files.front()};
        if (depths_.empty() && !names_.empty()) reading_.fail_on_only("level", names_);
        if (depths_.empty()) file.fail("there are no levels");
        std::vector<double> some(depths_.begin(), depths_.end());
        some.resize(std::min<std::size_t>(some.size(), 40));
        file.fail("depth", "there is no level at depth " + std::to_string(*reading_.options.depth) +
                               "; there are some at " + detail::numbers_text(some));
    }

    void read_world(Node world) {
        const std::string_view layout = world["worldLayout"].text();
        const Vec2 along{layout == "LinearHorizontal" ? 1 : 0, layout == "LinearVertical" ? 1 : 0};
        if (along == Vec2{} && !layout.empty() && layout != "Free" && layout != "GridVania")
            world["worldLayout"].place().fail(
                "\"worldLayout\" must be Free, GridVania, LinearHorizontal or LinearVertical, not " +
                in_quotes(layout));
        // A linear layout stores no positions: its levels lie end to end.
        Vec2 next;
        for (const Node level : world["levels"].items()) {
            read_level(level, along == Vec2{} ? Vec2{level.number("worldX"), level.number("worldY")} : next);
            next += detail::times(along, {level.number("pxWid"), level.number("pxHei")});
        }
    }

    void read_level(Node level, Vec2 corner) {
        if (const std::string& only = reading_.options.only; !only.empty()) {
            if (names_.emplace_back(level["identifier"].text()) != only && id_of(level) != only) return;
            corner = {};
        }
        const double depth = level.number("worldDepth", 0);
        depths_.insert(depth);
        if (reading_.options.depth && *reading_.options.depth != depth) return;
        const Box box = Box::at(corner, {level.number("pxWid"), level.number("pxHei")});
        if (box.right <= box.left || box.bottom <= box.top) level.place().fail("a level's size must be above 0");
        reading_.cover(box);

        if (layer_.empty()) {
            Shape shape{.name = std::string(level["identifier"].text()),
                        .id = id_of(level),
                        .kind = ShapeKind::level,
                        .box = box};
            read_fields(level, {corner}, shape);
            shape.path.clear();
            reading_.add(std::move(shape), level);
        }
        read_.emplace_back(level, corner);
        if (layer_.empty() && !reading_.options.tiles) return;
        const Node contents = contents_of(level);
        if (reading_.options.tiles) tiles_.read(contents, box);
        each_entity(contents, corner, layer_, [&](Node entity, const LayerGrid& cells) { read_entity(entity, cells); });
    }

    /// The node that holds a level's layers: the level itself, or the root of its external file.
    Node contents_of(Node level) {
        const Node external = level["externalRelPath"];
        if (!external || level["layerInstances"]) return level;
        const std::filesystem::path path = LevelReading::named_by(external);
        auto found = externals_.find(path);
        if (found == externals_.end())
            found = externals_.emplace(path, std::pair(level, reading_.open(path, external, "level"))).first;
        if (found->second.first != level)
            external.place().fail("two levels name the file " + in_quotes(external.text()));
        return found->second.second->root();
    }

    /// Calls `take` for each entity of the named layer, or of every layer if there is no name.
    void each_entity(Node level, Vec2 corner, std::optional<std::string_view> name, auto take) {
        for (const Node layer : level["layerInstances"].items()) {
            note_layer(layer["__identifier"], layer);
            if (name && layer["__identifier"].text() != name) continue;
            const LayerGrid cells{corner + offset_of(layer), layer.number("__gridSize", 0)};
            for (const Node entity : layer["entityInstances"].items()) take(entity, cells);
        }
    }

    /// Resolves each entity reference to that entity's centre, if the entity is in a level that was read.
    void follow_references() {
        std::multimap<std::string_view, Property*> references;
        for (Shape& shape : level_.shapes) {
            for (Property& property : shape.properties) {
                if (!property.refers_to.empty()) references.emplace(property.refers_to, &property);
            }
        }
        if (references.empty()) return;
        for (const auto& [level, corner] : read_) {
            each_entity(contents_of(level), corner, {}, [&](Node entity, const LayerGrid& cells) {
                auto [first, end] = references.equal_range(entity["iid"].text());
                for (; first != end; first = references.erase(first))
                    first->second->points = {box_of(entity, cells).middle()};
            });
        }
    }

    /// Before LDtk 0.8, an entity's size and pivot are in its definition.
    [[nodiscard]] Box box_of(Node entity, const LayerGrid& cells) const {
        const auto known = entities_.find(entity["__identifier"].text());
        const Node usual = known == entities_.end() ? entity[""] : known->second;
        const Node sized = entity["width"] ? entity : usual;
        const Vec2 size{sized.number("width", 0), sized.number("height", 0)};
        if (size.x < 0 || size.y < 0) entity.place().fail("an entity's size must be 0 or more");
        const Vec2 pivot =
            entity["__pivot"] ? pair_in(entity["__pivot"]) : Vec2{usual.number("pivotX", 0), usual.number("pivotY", 0)};
        return Box::at(cells.corner + pair_in(entity["px"]) - detail::times(pivot, size), size);
    }

    void read_entity(Node entity, const LayerGrid& cells) {
        const std::string type(entity["__identifier"].text());
        Shape shape{type, id_of(entity), type, ShapeKind::entity, box_of(entity, cells)};
        read_fields(entity, cells, shape);
        for (const Property& property : shape.properties)
            if ((property.name == "name" || property.name == "Name") && !property.value.empty())
                shape.name = property.value;
        reading_.add(std::move(shape), entity);
    }

    Node root_;
    LevelReading& reading_;
    Level& level_;
    std::string layer_;
    std::string world_;
    LdtkTiles tiles_;
    std::map<std::string_view, Node> entities_;
    /// The levels that were read, with their corners; and the names that `only` was compared with.
    std::vector<std::pair<Node, Vec2>> read_;
    std::vector<std::string> names_;
    std::set<std::string> layers_;
    std::set<double> depths_;
    /// The external level files, each with the level that names it.
    std::map<std::filesystem::path, std::pair<Node, std::unique_ptr<Tree>>> externals_;
};

} // namespace

void read_ldtk(Node root, LevelReading& reading) { LdtkReader(root, reading).read(); }

} // namespace leash::io
