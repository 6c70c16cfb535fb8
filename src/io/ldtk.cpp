#include "geometry/plane.hpp"
#include "io/level_reading.hpp"
#include "rig/wording.hpp"

#include <set>

namespace leash::io {
namespace {

/// Versions before 1.0 have no iid.
std::string id_of(Node node) { return std::string((node["iid"] ? node["iid"] : node["uid"]).text()); }

Vec2 pair_in(Node list) {
    std::vector<double> values;
    for (const Node item : list.items()) values.push_back(item.as_number());
    if (list && values.size() != 2) list.place().fail(in_quotes(list.key()) + " must be [x, y]");
    return list ? Vec2{values[0], values[1]} : Vec2{};
}

/// Where a layer's cells are in the world.
struct Cells {
    Vec2 corner;
    double size = 0;

    [[nodiscard]] Vec2 middle(Node cell) const {
        return corner + Vec2{cell.number("cx") + 0.5, cell.number("cy") + 0.5} * size;
    }
};

void read_fields(Node owner, const Cells& cells, Shape& shape) {
    for (const Node field : owner["fieldInstances"].items()) {
        const Node value = field["__value"];
        const std::string_view type = field["__type"].text();
        if (!value) continue;
        if (type == "Point") {
            shape.path.push_back(cells.middle(value));
        } else if (type == "Array<Point>") {
            for (const Node cell : value.items())
                if (cell) shape.path.push_back(cells.middle(cell));
        } else {
            shape.properties.push_back({std::string(field["__identifier"].text()), property_text(value)});
        }
    }
}

class LdtkReader {
public:
    LdtkReader(Node root, LevelReading& reading) : root_(root), reading_(reading), level_(reading.level) {}

    void read() {
        for (const Node layer : root_["defs"]["layers"].items()) note_layer(layer["identifier"], layer);
        for (const Node layer : root_["layerInstances"].items()) note_layer(layer["__identifier"], layer);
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
            if (worlds.size() > 1) level_.worlds.emplace_back(world["identifier"].text());
            read_world(world);
        }
        if (!any_level_) fail_without_levels();
        if (!layer_.empty() && !layer_known()) reading_.fail_on_layer("entity layer");
    }

private:
    void note_layer(Node name, Node layer) {
        if (layer["__type"].text() == "Entities" && layers_.emplace(name.text()).second)
            level_.layers.emplace_back(name.text());
    }

    [[nodiscard]] bool layer_known() const { return layers_.contains(layer_); }

    void choose(const std::vector<std::string>& worlds) {
        const auto known = [&](const std::string& name) { return std::count(worlds.begin(), worlds.end(), name) > 0; };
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
        // A linear layout stores no places: its levels lie end to end.
        Vec2 next;
        for (const Node level : world["levels"].items()) {
            read_level(level, along == Vec2{} ? Vec2{level.number("worldX"), level.number("worldY")} : next);
            next += detail::times(along, {level.number("pxWid"), level.number("pxHei")});
        }
    }

    void read_level(Node level, Vec2 corner) {
        const double depth = level.number("worldDepth", 0);
        depths_.insert(depth);
        if (reading_.options.depth && *reading_.options.depth != depth) return;
        const Box box = Box::at(corner, {level.number("pxWid"), level.number("pxHei")});
        if (box.right <= box.left || box.bottom <= box.top) level.place().fail("a level's size must be above 0");
        level_.box = any_level_ ? detail::hull(level_.box, box) : box;
        any_level_ = true;

        if (layer_.empty()) {
            Shape shape{.name = std::string(level["identifier"].text()),
                        .id = id_of(level),
                        .kind = ShapeKind::level,
                        .box = box};
            read_fields(level, {corner}, shape);
            shape.path.clear();
            reading_.add(std::move(shape), level);
        } else if (const Node external = level["externalRelPath"]; external && !level["layerInstances"]) {
            if (!externals_.insert(LevelReading::named_by(external)).second)
                external.place().fail("two levels name the file " + in_quotes(external.text()));
            read_layers(reading_.open(external, "level")->root(), corner);
        } else {
            read_layers(level, corner);
        }
    }

    void read_layers(Node level, Vec2 corner) {
        for (const Node layer : level["layerInstances"].items()) {
            note_layer(layer["__identifier"], layer);
            if (layer["__identifier"].text() != layer_) continue;
            const Vec2 offset{layer.number("__pxTotalOffsetX", 0), layer.number("__pxTotalOffsetY", 0)};
            const Cells cells{corner + offset, layer.number("__gridSize", 0)};
            for (const Node entity : layer["entityInstances"].items()) read_entity(entity, cells);
        }
    }

    void read_entity(Node entity, const Cells& cells) {
        const Vec2 size{entity.number("width", 0), entity.number("height", 0)};
        if (size.x < 0 || size.y < 0) entity.place().fail("an entity's size must be 0 or more");
        const Vec2 corner = cells.corner + pair_in(entity["px"]) - detail::times(pair_in(entity["__pivot"]), size);
        const std::string type(entity["__identifier"].text());
        Shape shape{type, id_of(entity), type, ShapeKind::entity, Box::at(corner, size)};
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
    bool any_level_ = false;
    std::set<std::string> layers_;
    std::set<double> depths_;
    std::set<std::filesystem::path> externals_;
};

} // namespace

void read_ldtk(Node root, LevelReading& reading) { LdtkReader(root, reading).read(); }

} // namespace leash::io
