#include "model/terrain.hpp"

#include <leash/math.hpp>

#include <cctype>

namespace leash::studio {
namespace {

/// Limits two searches: cells each way in `looks_side_on`, and rings of half a cell in `free_near`.
constexpr int cells_searched = 64;

bool overlaps(const Room& shape, const Box& body) {
    if (!shape.box.overlaps(body) || shape.polygon.empty()) return shape.box.overlaps(body);
    const auto inside = [&](Vec2 point) { return shape.contains(point); };
    return std::ranges::any_of(math::corners(body), inside) ||
           std::ranges::any_of(shape.polygon.points(), [&](Vec2 point) { return body.contains(point); });
}

} // namespace

std::string lower_case(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

bool speaks_of(std::string name, std::initializer_list<std::string_view> words) {
    name = lower_case(std::move(name));
    return std::ranges::any_of(words, [&](std::string_view word) { return name.contains(word); });
}

BoxGrid::BoxGrid(const std::vector<Box>& boxes) : squares_(std::size_t{side} * side) {
    if (!boxes.empty()) all_ = boxes.front();
    for (const Box& box : boxes) all_ = math::hull(all_, box.grown(1));
    for (std::size_t i = 0; i < boxes.size(); ++i)
        each_square(boxes[i], [&](std::size_t square) { squares_[square].push_back(i); });
}

void BoxGrid::each_square(const Box& area, const std::function<void(std::size_t)>& take) const {
    if (!all_.overlaps(area.grown(1e-9)) || all_.size() == Vec2{}) return;
    const auto square = [&](double value, double least, double size) {
        return static_cast<std::size_t>(math::clamp((value - least) / size * side, 0, side - 1));
    };
    const Vec2 size = all_.size();
    for (auto row = square(area.top, all_.top, size.y); row <= square(area.bottom, all_.top, size.y); ++row)
        for (auto x = square(area.left, all_.left, size.x); x <= square(area.right, all_.left, size.x); ++x)
            take(row * side + x);
}

std::vector<std::size_t> BoxGrid::near(const Box& area) const {
    std::vector<std::size_t> found;
    each_square(
        area, [&](std::size_t square) { found.insert(found.end(), squares_[square].begin(), squares_[square].end()); });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

io::Result<std::shared_ptr<const Map>> read_map(const std::filesystem::path& path, io::LevelOptions options) {
    options.layer.clear();
    options.classes.clear();
    options.tiles = true;
    io::Result<io::Level> level = io::load_level(path, options);
    if (!level) return level.error();
    options.tiles = false;
    Map map{std::move(*level), options};
    if (map.level.orientation != "orthogonal") map.level.tiles.clear();
    const auto name = [&](const std::string& text) {
        if (!std::ranges::contains(map.names, text)) map.names.push_back(text);
    };
    std::vector<Box> boxes;
    for (const io::TileLayer& layer : map.level.tiles) {
        const Cells cells = layer.painted();
        const Box box = math::hull(layer.box_of(cells.left, cells.top), layer.box_of(cells.right, cells.bottom));
        // A layer that scrolls at its own speed can be seen from anywhere.
        boxes.push_back(layer.parallax == Vec2{1, 1} ? box : math::hull(box, map.level.box));
        map.cell = boxes.size() == 1 ? layer.step.x : std::min(map.cell, layer.step.x);
        name(layer.name);
    }
    for (const std::string& layer : map.level.layers) name(layer);
    map.cell = std::max(map.cell, 1.0);
    map.grid = BoxGrid(boxes);
    return std::make_shared<const Map>(std::move(map));
}

Solid likely_solid(const Map& map) {
    const auto merit = [&](const std::string& name) {
        const auto is_grid = [&](const io::TileLayer& layer) { return layer.int_grid && layer.name == name; };
        if (speaks_of(name, {"back", "bg", "shadow", "foreground", "parallax"})) return 0;
        return (speaks_of(name, {"colli", "solid"}) ? 8 : 0) + (speaks_of(name, {"wall", "block"}) ? 4 : 0) +
               (std::ranges::any_of(map.level.tiles, is_grid) ? 2 : 0) +
               (speaks_of(name, {"platform", "ground", "terrain"}) ? 1 : 0);
    };
    const auto best = std::ranges::max_element(map.names, {}, merit);
    Solid solid{best != map.names.end() && merit(*best) > 0 ? *best : ""};
    for (const io::TileLayer& layer : map.level.tiles)
        for (const auto& [value, name] : layer.value_names)
            if (layer.name == solid.layer && speaks_of(name, {"ladder", "water", "floor", "air", "empty"}))
                solid.open.insert(value);
    return solid;
}

Terrain::Terrain(std::shared_ptr<const Map> map, Solid solid, Rooms rooms)
    : map_(std::move(map)), solid_(std::move(solid)), rooms_(std::move(rooms)) {
    for (const io::TileLayer& layer : map_->level.tiles)
        by_value_ = by_value_ || (layer.int_grid && layer.name == solid_.layer);
    if (!std::ranges::contains(map_->level.layers, solid_.layer)) return;
    io::LevelOptions options = map_->options;
    options.layer = solid_.layer;
    const io::Result<io::Level> layer = io::load_level(map_->level.files.front(), options);
    std::vector<Box> boxes;
    for (const io::Shape& shape : layer ? std::span(layer->shapes) : std::span<const io::Shape>()) {
        if (shape.kind == io::ShapeKind::polyline || shape.box.size().x <= 0 || shape.box.size().y <= 0) continue;
        const Polygon outline(shape.points);
        shapes_.push_back(outline.empty() || !outline.problem().empty() ? Room(shape.box) : Room(outline));
        boxes.push_back(shape.box);
    }
    shape_grid_ = BoxGrid(boxes);
}

std::vector<const Room*> Terrain::shapes_near(const Box& area) const {
    std::vector<const Room*> found;
    for (const std::size_t place : shape_grid_.near(area)) found.push_back(&shapes_[place]);
    return found;
}

bool Terrain::is_solid(const io::TileLayer& layer, std::int64_t column, std::int64_t row) const {
    const std::optional<io::Tile> tile = layer.at(column, row);
    return tile && !(layer.int_grid && solid_.open.contains(tile->id));
}

/// True if the body is in a room. It may straddle a small gap between two rooms.
bool Terrain::holds(const Box& body) const {
    const auto spans = [&](Vec2 half) {
        return rooms_.find(body.middle() - half) && rooms_.find(body.middle() + half);
    };
    return rooms_.empty() || spans({}) || spans({body.size().x / 2, 0}) || spans({0, body.size().y / 2});
}

bool Terrain::stops(const Box& body) const {
    for (const std::size_t place : map_->grid.near(body)) {
        const io::TileLayer& layer = map_->level.tiles[place];
        if (layer.name != solid_.layer || layer.int_grid != by_value_) continue;
        for (const Cell cell : layer.under(body))
            if (is_solid(layer, cell.column, cell.row)) return true;
    }
    return !holds(body) ||
           std::ranges::any_of(shapes_near(body), [&](const Room* shape) { return overlaps(*shape, body); });
}

bool Terrain::looks_side_on() const {
    std::string names = map_->level.files.front().filename().string();
    for (const std::string& name : map_->names) names += ' ' + name;
    if (speaks_of(names, {"topdown", "top_down", "top-down", "floor", "roof"})) return false;
    if (speaks_of(names, {"platform", "ladder", "sky", "parallax", "background", "bg"})) return true;
    double floors = 0;
    double walls = 0;
    for (const io::TileLayer& layer : map_->level.tiles) {
        if (layer.name != solid_.layer || layer.int_grid != by_value_) continue;
        Cells cells = layer.painted();
        cells.right = std::min(cells.right, cells.left + cells_searched);
        cells.top = std::max(cells.top, cells.bottom - cells_searched);
        for (const Cell cell : cells) {
            if (!is_solid(layer, cell.column, cell.row)) continue;
            floors += is_solid(layer, cell.column, cell.row - 1) ? 0 : 1;
            walls += is_solid(layer, cell.column - 1, cell.row) ? 0 : 1;
        }
    }
    for (const Room& shape : shapes_) {
        floors += shape.box.size().x / map_->cell;
        walls += shape.box.size().y / map_->cell;
    }
    return floors > 1.3 * walls;
}

std::optional<Box> Terrain::free_near(const Box& body, Vec2 down) const {
    const double step = map_->cell / 2;
    for (int ring = 0; ring < cells_searched; ++ring) {
        for (int y = -ring; y <= ring; ++y) {
            for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                const Box box = body.moved(Vec2{x, y} * step);
                const Box below = box.moved(down * step);
                if (!stops(box) && (down == Vec2{} || (stops(below) && holds(below)))) return box;
            }
        }
    }
    return {};
}

} // namespace leash::studio
