#include "model/shapes.hpp"

#include "model/corners.hpp"
#include <leash/math.hpp>

#include <toml++/toml.h>

namespace leash::studio {
namespace {

using Kind = Shape::Kind;

Box box_around(std::span<const Vec2> points) {
    Box box = Box::at(points.front(), {});
    for (const Vec2 point : points) box = math::hull(box, Box::at(point, {}));
    return box;
}

std::vector<Vec2> points_of(const Polygon& polygon) { return {polygon.points().begin(), polygon.points().end()}; }

/// Replaces an item, or adds one at the end.
template <class T>
void put_at(std::vector<T>& items, std::size_t place, T item) {
    if (place < items.size()) {
        items[place] = std::move(item);
    } else {
        items.push_back(std::move(item));
    }
}

void put_room(Bounds& bounds, const Shape& shape) {
    std::vector<Room> rooms(bounds.rooms.all().begin(), bounds.rooms.all().end());
    // Existing rect or polygon bounds become the first room, since a rig cannot have both those and rooms.
    if (const auto rect = std::exchange(bounds.rect, {})) rooms.emplace_back(*rect);
    if (!bounds.polygon.empty()) rooms.emplace_back(std::exchange(bounds.polygon, {}));
    put_at(rooms, shape.place,
           shape.points.empty() ? Room(shape.box, shape.name) : Room(Polygon(shape.points), shape.name));
    bounds.rooms = std::move(rooms);
}

} // namespace

std::vector<Vec2> Shape::grips() const { return corners_of(box, points); }

Shape Shape::dragged(std::optional<std::size_t> grip, Vec2 by) const {
    Shape moved = *this;
    std::vector<Vec2> all = grips();
    for (std::size_t i = 0; i < all.size(); ++i)
        if (grip.value_or(i) == i) all[i] += by;
    if (!points.empty()) moved.points = all;
    if (grip && points.empty()) all = {all[*grip], all[(*grip + 2) % 4]};
    moved.box = box_around(all);
    if (grip && kind == Kind::attractor) {
        const Vec2 reach = math::abs(all[0] - box.middle());
        moved.box = Box::around(box.middle(), Pair(std::max(reach.x, reach.y)));
    }
    return moved;
}

std::vector<Shape> shapes_of(const io::RigFile& file, const std::string& text) {
    const toml::table table = toml::parse(text);
    const Rig& rig = file.rig;
    std::vector<Shape> shapes;
    if (rig.bounds.rect && table["bounds"]["rect"]) shapes.push_back({Kind::bounds, 0, *rig.bounds.rect});
    if (const Polygon& polygon = rig.bounds.polygon; !polygon.empty())
        shapes.push_back({Kind::bounds, 0, polygon.box(), points_of(polygon)});
    for (std::size_t i = 0; i < rig.bounds.rooms.all().size() && table["bounds"]["rooms"]; ++i) {
        const Room& room = rig.bounds.rooms.all()[i];
        shapes.push_back({Kind::room, i, room.box, points_of(room.polygon), room.name});
    }
    for (std::size_t i = 0; i < file.cameras.size(); ++i) {
        const io::NamedCamera& camera = file.cameras[i];
        if (camera.options.zone && table["cameras"][camera.name]["zone"])
            shapes.push_back({Kind::zone, i, *camera.options.zone, points_of(camera.options.outline), camera.name});
    }
    for (std::size_t i = 0; i < rig.attractors.size() && table["attractors"][i]; ++i)
        shapes.push_back({Kind::attractor, i, Box::around(rig.attractors[i].position, Pair(rig.attractors[i].outer))});
    if (!rig.rail.points.empty() && table["rail"]["points"])
        shapes.push_back({Kind::rail, 0, box_around(rig.rail.points), rig.rail.points});
    return shapes;
}

Shape new_shape(const io::RigFile& file, Kind kind, const Box& box) {
    Shape shape{kind, std::numeric_limits<std::size_t>::max(), box};
    if (kind == Kind::attractor) shape.box = Box::around(box.middle(), Pair(box.size().y / 2));
    if (kind == Kind::rail) shape.points = {{box.left, box.middle().y}, box.middle(), {box.right, box.middle().y}};
    for (int number = 1; kind == Kind::zone && shape.name.empty(); ++number) {
        const std::string name = "zone" + std::to_string(number);
        if (!std::ranges::contains(file.cameras, name, &io::NamedCamera::name)) shape.name = name;
    }
    return shape;
}

Rig with_shape(Rig rig, const Shape& shape) {
    if (shape.kind == Kind::bounds) {
        rig.bounds.rect = shape.points.empty() ? std::optional(shape.box) : std::nullopt;
        rig.bounds.polygon = shape.points.empty() ? Polygon() : Polygon(shape.points);
    }
    if (shape.kind == Kind::room) put_room(rig.bounds, shape);
    if (shape.kind == Kind::rail) rig.rail.points = shape.points;
    if (shape.kind == Kind::attractor) {
        Attractor attractor =
            shape.place < rig.attractors.size() ? rig.attractors[shape.place] : Attractor{.weight = 0.6};
        attractor.position = shape.box.middle();
        attractor.outer = shape.box.size().x / 2;
        attractor.inner = std::min(attractor.inner, attractor.outer);
        put_at(rig.attractors, shape.place, attractor);
    }
    return rig;
}

Rig without_shape(Rig rig, const Shape& shape) {
    const auto place = static_cast<std::ptrdiff_t>(shape.place);
    if (shape.kind == Kind::bounds) {
        rig.bounds.rect.reset();
        rig.bounds.polygon = {};
    }
    if (shape.kind == Kind::room) {
        std::vector<Room> rooms(rig.bounds.rooms.all().begin(), rig.bounds.rooms.all().end());
        rooms.erase(rooms.begin() + place);
        rig.bounds.rooms = std::move(rooms);
    }
    if (shape.kind == Kind::rail) rig.rail.points.clear();
    if (shape.kind == Kind::attractor) rig.attractors.erase(rig.attractors.begin() + place);
    return rig;
}

CameraOptions with_zone(CameraOptions options, const Shape& shape) {
    options.zone = shape.box;
    options.outline = shape.points.empty() ? Polygon() : Polygon(shape.points);
    return options;
}

} // namespace leash::studio
