#include "geometry/plane.hpp"
#include "io/level_reading.hpp"
#include "io/reading.hpp"
#include "io/room_shapes.hpp"
#include "rig/wording.hpp"

#include <charconv>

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
        for (Property& property : shape.properties) {
            for (Vec2& point : property.points) point.y = about - point.y;
        }
    }
    for (TileLayer& layer : level.tiles) {
        for (Vec2* point : {&layer.origin, &layer.parallax_origin}) point->y = about - point->y;
        layer.step.y = -layer.step.y;
    }
}

void keep_classes(const std::vector<std::string>& classes, Level& level) {
    const std::vector<std::string> known = classes_of(level.shapes);
    std::erase_if(level.shapes, [&](const Shape& shape) { return !std::ranges::contains(classes, shape.type); });
    if (level.shapes.empty())
        Place{&level.files.front()}.fail(
            "class", "no shape has the class " + detail::listed(classes) + "; " +
                         (known.empty() ? "the layer has no shapes" : "the classes are " + detail::listed(known)));
}

void read_map(Node map, LevelReading& reading) {
    if (!reading.options.only.empty())
        Place{map.place().file}.fail("only",
                                     "a Tiled map has no levels to choose from; a .world file or LDtk project has");
    if (!read_tiled(map, {}, reading)) reading.fail_on_layer("object layer");
}

Level read_level(std::string_view text, const fs::path& path, const LevelOptions& options) {
    LevelReading reading(path, options);
    const std::unique_ptr<Tree> tree = reading.parse(text, path);
    const Node root = tree->root();
    const bool json = root.key().empty();
    if (json && (root["levels"] || root["worlds"] || root["pxWid"]))
        read_ldtk(root, reading);
    else if (is_tiled_map(root))
        read_map(root, reading);
    else if (json && (root["maps"] || root["patterns"]))
        read_tiled_world(root, reading);
    else
        root.place().fail("this is not a Tiled map or world, or an LDtk project or level");
    if (!options.classes.empty()) keep_classes(options.classes, reading.level);
    if (options.y_up) mirror(reading.level, reading.mirror);
    // Mirroring may have carried a shape past the limit.
    bool usable = detail::usable(reading.level.box);
    for (const Shape& shape : reading.level.shapes) usable = usable && detail::usable(shape.box);
    if (!usable) root.place().fail("the level reaches past 1e12, which is the limit");
    return std::move(reading.level);
}

} // namespace

fs::path LevelReading::named_by(Node name) { return beside(*name.place().file, name.text()).lexically_normal(); }

void LevelReading::note(const fs::path& path) {
    if (places_.try_emplace(path, level.files.size()).second) level.files.push_back(path);
}

std::unique_ptr<Tree> LevelReading::parse(std::string_view text, const fs::path& path) const {
    auto tree = std::make_unique<Tree>(text, path, options.tiles);
    const bool needs_extent = !options.tiles && options.layer.empty() && is_set(tree->root()["infinite"]);
    return needs_extent ? std::make_unique<Tree>(text, path, true) : std::move(tree);
}

std::unique_ptr<Tree> LevelReading::open(const fs::path& path, Node source, const char* what) {
    note(path);
    const Result<std::string> text = read_with(options.read, path, max_level_megabytes);
    if (text) return parse(*text, path);
    if (what) source.place().fail(what + (' ' + in_quotes(source.text())) + ": " + text.error().message);
    return nullptr;
}

void LevelReading::cover(const Box& box) {
    level.box = std::exchange(covered_, true) ? detail::hull(level.box, box) : box;
}

void LevelReading::add(Shape shape, Node source) {
    if (shape.points.size() > Polygon::max_points)
        source.place().fail("the " + std::string(describe(shape.kind)) +
                            " has more than 1,000,000 points, which is the limit");
    if (!detail::usable(shape.box)) source.place().fail("the shape reaches past 1e12, which is the limit");
    shape.line = source.place().line;
    if (level.files.size() > 1) shape.file = places_.at(*source.place().file);
    level.shapes.push_back(std::move(shape));
}

void LevelReading::count_copied(std::size_t bytes, Node source) {
    copied_ += bytes;
    if (copied_ > max_level_megabytes << 20)
        source.place().fail(
            "with its templates, groups and tiles written out the level is past 256 MB, which is the limit");
}

void LevelReading::count_cells(std::size_t cells, Node source) {
    cells_ += cells;
    if (cells_ > max_level_megabytes << 20)
        source.place().fail("the tile layers have more than 268,435,456 cells in all, which is the limit");
}

void LevelReading::fail_on_only(const char* kind, std::span<const std::string> names) const {
    Place{&level.files.front()}.fail("only", "there is no " + (kind + (' ' + in_quotes(options.only))) +
                                                 "; there are " + detail::listed(names));
}

void LevelReading::fail_on_layer(const char* kind) const {
    const std::string known = level.layers.empty() ? "the file has none" : "there are " + detail::listed(level.layers);
    Place{&level.files.front()}.fail("layer",
                                     "there is no " + (kind + (' ' + in_quotes(options.layer))) + "; " + known);
}

std::string property_text(Node value) {
    // An item of a Tiled list wraps its value. In XML, the items are the property's own children.
    if (value.type() == Tree::Type::table && value["value"]) return property_text(value["value"]);
    if (value.type() != Tree::Type::list && value["type"].text() != "list") return std::string(value.text());
    std::string items;
    for (const Node item : value)
        if (value.type() == Tree::Type::list || item.key() == "item")
            items += (items.empty() ? "" : ", ") + property_text(item);
    return '[' + items + ']';
}

std::optional<std::uint32_t> colour_of(Node text) {
    const std::string_view digits = text.text().substr(text.text().starts_with('#') ? 1 : 0);
    std::uint32_t colour = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), colour, 16).ec != std::errc()) return {};
    return colour & 0xffffffU;
}

std::uint32_t tile_number(double value) { return static_cast<std::uint32_t>(detail::clamp(value, 0, 0x0fffffff)); }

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
    return guarded<Result<Rooms>>(file, [&] { return rooms_of(room_shapes(*this), *this); });
}

Result<Level> load_level(const fs::path& path, const LevelOptions& options) {
    return guarded<Result<Level>>(
        path, [&] { return read_level(unwrap(read_with(options.read, path, max_level_megabytes)), path, options); });
}

Result<Level> parse_level(std::string_view text, const fs::path& path, const LevelOptions& options) {
    return guarded<Result<Level>>(path, [&] { return read_level(text, path, options); });
}

} // namespace leash::io
