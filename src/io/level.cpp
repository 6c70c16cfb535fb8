#include "geometry/plane.hpp"
#include "io/level_reading.hpp"
#include "io/reading.hpp"
#include "rig/wording.hpp"

namespace leash::io {
namespace {

namespace fs = std::filesystem;

void mirror(Box& box, double about) { box = {box.left, about - box.bottom, box.right, about - box.top}; }

void mirror(Level& level, double about) {
    mirror(level.box, about);
    for (Shape& shape : level.shapes) {
        mirror(shape.box, about);
        for (Vec2& point : shape.points) point.y = about - point.y;
        for (Vec2& point : shape.path) point.y = about - point.y;
    }
}

Level read_level(const Tree& tree, const fs::path& path, const LevelOptions& options) {
    LevelReading reading(path, options);
    const Node root = tree.root();
    const bool json = root.key().empty();
    if (json && (root["levels"] || root["worlds"] || root["pxWid"]))
        read_ldtk(root, reading);
    else if (json ? root["type"].text() == "map" || root["layers"] : root.key() == "map")
        read_tiled(root, reading);
    else
        root.place().fail("this is not a Tiled map or an LDtk project or level");
    if (options.y_up) mirror(reading.level, reading.mirror);
    // Mirroring may have carried a shape past the limit.
    bool usable = detail::usable(reading.level.box);
    for (const Shape& shape : reading.level.shapes) usable = usable && detail::usable(shape.box);
    if (!usable) root.place().fail("the level reaches past 1e12, which is the limit");
    return std::move(reading.level);
}

bool has_an_inside(const Shape& shape) {
    if (shape.kind == ShapeKind::polyline)
        return shape.points.size() > 3 && shape.points.front() == shape.points.back();
    // A rectangle with no size is what a click leaves in Tiled, and how its old versions marked a point.
    return shape.kind == ShapeKind::polygon || (shape.kind != ShapeKind::text && shape.box.size() != Vec2{});
}

Room room_of(const Shape& shape, const fs::path& file) {
    const bool outlined = shape.kind == ShapeKind::polygon || !shape.points.empty();
    Room room = outlined ? Room(Polygon(shape.points), shape.name, shape.id) : Room(shape.box, shape.name, shape.id);
    std::string_view problem = room.polygon.problem();
    if (problem.empty() && (room.box.size().x <= 0 || room.box.size().y <= 0)) problem = "it has no area";
    if (!problem.empty())
        Place{&file, shape.line}.fail(std::string(describe(shape.kind)) + ' ' + in_quotes(shape.name) + " (id " +
                                      in_quotes(shape.id) + ") cannot be a room: " + std::string(problem));
    return room;
}

} // namespace

fs::path LevelReading::named_by(Node name) { return beside(*name.place().file, name.text()).lexically_normal(); }

std::unique_ptr<Tree> LevelReading::open(Node name, const char* what) {
    const fs::path& path = level.files.emplace_back(named_by(name));
    const Result<std::string> text = read_with(options.read, path, max_level_megabytes);
    if (text) return std::make_unique<Tree>(*text, path);
    if (what) name.place().fail(what + (' ' + in_quotes(name.text())) + ": " + text.error().message);
    return nullptr;
}

void LevelReading::add(Shape shape, Node source) {
    if (shape.points.size() > Polygon::max_points)
        source.place().fail("the " + std::string(describe(shape.kind)) +
                            " has more than 1,000,000 points, which is the limit");
    if (!detail::usable(shape.box)) source.place().fail("the shape reaches past 1e12, which is the limit");
    if (*source.place().file == level.files.front()) shape.line = source.place().line;
    level.shapes.push_back(std::move(shape));
}

void LevelReading::count_copied(std::size_t bytes, Node source) {
    copied_ += bytes;
    if (copied_ > max_level_megabytes << 20)
        source.place().fail("with templates and groups written out the level is past 256 MB, which is the limit");
}

void LevelReading::fail_on_layer(const char* kind) const {
    const std::string known = level.layers.empty() ? "the file has none" : "there are " + detail::listed(level.layers);
    Place{&level.files.front()}.fail("layer",
                                     "there is no " + (kind + (' ' + in_quotes(options.layer))) + "; " + known);
}

std::string property_text(Node value) {
    // An item of a Tiled list holds its value; in XML, the list is the property's own children.
    if (value.type() == Tree::Type::table && value["value"]) return property_text(value["value"]);
    if (value.type() != Tree::Type::list && value["type"].text() != "list") return std::string(value.text());
    std::string items;
    for (const Node item : value)
        if (value.type() == Tree::Type::list || item.key() == "item")
            items += (items.empty() ? "" : ", ") + property_text(item);
    return '[' + items + ']';
}

const char* describe(ShapeKind kind) {
    switch (kind) {
    case ShapeKind::rectangle: return "rectangle";
    case ShapeKind::ellipse: return "ellipse";
    case ShapeKind::capsule: return "capsule";
    case ShapeKind::polygon: return "polygon";
    case ShapeKind::polyline: return "polyline";
    case ShapeKind::point: return "point";
    case ShapeKind::tile: return "tile";
    case ShapeKind::text: return "text";
    case ShapeKind::map: return "map";
    case ShapeKind::level: return "level";
    case ShapeKind::entity: return "entity";
    }
    return "unknown";
}

Result<Rooms> Level::rooms() const {
    const fs::path file = files.empty() ? fs::path() : files.front();
    return guarded<Result<Rooms>>(file, [&] {
        if (worlds.size() > 1)
            Place{&file}.fail("world", "the project's worlds lie over each other, so choose one world of " +
                                           detail::listed(worlds));
        std::vector<Room> rooms;
        for (const Shape& shape : shapes)
            if (has_an_inside(shape)) rooms.push_back(room_of(shape, file));
        if (rooms.empty())
            Place{&file}.fail("layer", "no shape has an inside to be a room; points, lines and text have none");
        return Rooms(std::move(rooms));
    });
}

Result<Level> load_level(const fs::path& path, const LevelOptions& options) {
    return guarded<Result<Level>>(path, [&] {
        const Tree tree(unwrap(read_with(options.read, path, max_level_megabytes)), path);
        return read_level(tree, path, options);
    });
}

Result<Level> parse_level(std::string_view text, const fs::path& path, const LevelOptions& options) {
    return guarded<Result<Level>>(path, [&] { return read_level(Tree(text, path), path, options); });
}

} // namespace leash::io
