#include "io/tiled_geometry.hpp"

#include "geometry/plane.hpp"
#include "geometry/portable_math.hpp"
#include "rig/values.hpp"
#include "rig/wording.hpp"

namespace leash::io {
namespace {

using Points = std::vector<Vec2>;

/// A quarter of an ellipse is this many edges.
constexpr int arc_edges = 8;

/// Exact at quarter turns, so that a rectangle stood on end is still a rectangle.
Vec2 direction(double degrees) { return detail::direction(to_radians(std::fmod(degrees, 360))); }

Points corners(const Box& box) {
    const std::array all = math::corners(box);
    return {all.begin(), all.end()};
}

Points mapped(Points points, const Affine& map) {
    for (Vec2& point : points) point = map(point);
    return points;
}

Box box_around(const Points& points) {
    Box box = Box::around(points.front(), {});
    for (const Vec2 point : points) box = detail::hull(box, Box::around(point, {}));
    return box;
}

/// Outlines a box whose corners are rounded with these radii, which covers both ellipses and capsules.
void draw_rounded(const Box& box, Vec2 radii, const Affine& map, Shape& shape) {
    const Points centres = corners(box.grown(-radii));
    for (std::size_t corner = 0; corner < 4; ++corner) {
        for (int edge = 0; edge <= arc_edges; ++edge) {
            const Vec2 out = direction(90 * (static_cast<double>(corner + 2) + static_cast<double>(edge) / arc_edges));
            const Vec2 point = map(centres[corner] + detail::times(out, radii));
            if (shape.points.empty() || point != shape.points.back()) shape.points.push_back(point);
        }
    }
    const Vec2 a = map.across * radii.x;
    const Vec2 b = map.down * radii.y;
    shape.box = box_around(mapped(centres, map)).grown({detail::length({a.x, b.x}), detail::length({a.y, b.y})});
}

} // namespace

TiledGrid::TiledGrid(Node map)
    : tile(map.number("tilewidth"), map.number("tileheight")), cells{0, 0, map.number("width"), map.number("height")} {
    if (tile.x <= 0 || tile.y <= 0) map.place().fail("the map's tilewidth and tileheight must be above 0");
    const std::string_view orientation = map["orientation"].text();
    if (orientation == "isometric") {
        isometric = true;
        const double stretch = tile.x / (2 * tile.y);
        projection = {{stretch, 0.5}, {-stretch, 0.5}, {cells.bottom * tile.x / 2, 0}};
    } else if (orientation == "oblique") {
        projection = {{1, map.number("skewy", 0) / tile.x}, {map.number("skewx", 0) / tile.y, 1}};
    } else if (orientation == "staggered" || orientation == "hexagonal") {
        stagger_axis_ = map["staggeraxis"].text() == "x" ? 'x' : 'y';
        stagger_even_ = map["staggerindex"].text() == "even";
        hex_side_ = orientation == "hexagonal" ? map.number("hexsidelength", 0) : 0;
    } else if (orientation != "orthogonal" && !orientation.empty()) {
        map["orientation"].place().fail(
            "\"orientation\" must be orthogonal, isometric, oblique, staggered or hexagonal, not " +
            in_quotes(orientation));
    }
}

Box TiledGrid::box_of(const Box& block) const {
    if (stagger_axis_ == 0) {
        // An isometric map stores both axes in units of the tile's height.
        const Vec2 unit = isometric ? Vec2{tile.y, tile.y} : tile;
        const Box stored = detail::spanning(detail::times(block.least(), unit), detail::times(block.most(), unit));
        return box_around(mapped(corners(stored), projection));
    }
    // Written for shifted rows; for shifted columns the axes are swapped. Tiled rounds half a tile down to whole px.
    const auto swapped = [&](Vec2 v) { return stagger_axis_ == 'x' ? Vec2{v.y, v.x} : v; };
    const Vec2 first = swapped(block.least());
    const Vec2 count = swapped(block.size());
    const double shift = std::floor(swapped(tile).x / 2);
    const double overlap = std::floor((swapped(tile).y - hex_side_) / 2);
    const Vec2 pitch{2 * shift, overlap + hex_side_};
    Vec2 corner = detail::times(first, pitch);
    Vec2 size = detail::times(count, pitch) + Vec2{0, overlap};
    if (count.y > 1)
        size.x += shift;
    else if ((std::fmod(first.y, 2) == 0) == stagger_even_)
        corner.x += shift;
    return Box::at(swapped(corner), swapped(size));
}

Shape drawn(TiledObject object, Vec2 position, Vec2 offset, const TiledGrid& grid) {
    Shape shape = std::move(object.shape);
    // Text, and tile objects on an isometric map, stand upright. Other shapes are projected. Rotation comes last.
    const bool upright = shape.kind == ShapeKind::text || (shape.kind == ShapeKind::tile && grid.isometric);
    const Affine ground = upright ? Affine{} : grid.projection;
    const Vec2 along = direction(object.degrees);
    const Affine turn{along, {-along.y, along.x}};
    const Affine map{turn(ground.across), turn(ground.down), grid.projection(position) + offset};

    const Vec2 corner = shape.kind == ShapeKind::tile ? detail::times(object.corner, object.size) : Vec2{};
    const Box box = box_around({corner, corner + object.size});
    const Vec2 half = box.size() / 2;
    switch (shape.kind) {
    case ShapeKind::point: shape.box = Box::around(map.origin, {}); break;
    case ShapeKind::ellipse: draw_rounded(box, half, map, shape); break;
    case ShapeKind::capsule: draw_rounded(box, Pair(std::min(half.x, half.y)), map, shape); break;
    case ShapeKind::polygon:
    case ShapeKind::polyline:
        shape.points = mapped(std::move(shape.points), map);
        shape.box = shape.points.empty() ? Box::around(map.origin, {}) : box_around(shape.points);
        break;
    default:
        const Points outline = mapped(corners(box), map);
        shape.box = box_around(outline);
        if (map.across.x * map.across.y != 0 || map.down.x * map.down.y != 0) shape.points = outline;
    }
    return shape;
}

} // namespace leash::io
