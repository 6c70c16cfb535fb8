#include "io/room_shapes.hpp"

#include "geometry/plane.hpp"
#include "io/union_outline.hpp"
#include "rig/wording.hpp"

#include <set>

namespace leash::io {
namespace {

constexpr std::size_t max_parts_of_room = 1000;

bool has_an_inside(const Shape& shape) {
    if (shape.kind == ShapeKind::polyline)
        return shape.points.size() > 3 && shape.points.front() == shape.points.back();
    // A rectangle with no size is what a click leaves in Tiled, and how its old versions marked a point.
    return shape.kind == ShapeKind::polygon || (shape.kind != ShapeKind::text && shape.box.size() != Vec2{});
}

Room room_of(const Shape& shape, const Level& level) {
    const bool outlined = shape.kind == ShapeKind::polygon || !shape.points.empty();
    Room room = outlined ? Room(Polygon(shape.points), shape.name, shape.id) : Room(shape.box, shape.name, shape.id);
    std::string_view problem = room.polygon.problem();
    if (problem.empty() && (room.box.size().x <= 0 || room.box.size().y <= 0)) problem = "it has no area";
    if (!problem.empty()) place_of(shape, level).fail(named(shape) + " cannot be a room: " + std::string(problem));
    return room;
}

/// The value of its `room` property, if it is an upright rectangle.
std::string_view room_property(const Shape& shape) {
    if (!shape.points.empty() || !detail::has_area(shape.box)) return {};
    for (const Property& property : shape.properties) {
        if (property.name == "room" || property.name == "Room") return property.value;
    }
    return {};
}

/// Removes from `rest`, and returns, its first shape and all shapes connected to that one through shared edges.
std::vector<Shape*> take_neighbours(std::vector<Shape*>& rest) {
    std::vector<Shape*> parts{rest.front()};
    rest.erase(rest.begin());
    for (std::size_t done = 0; done < parts.size(); ++done) {
        const Box box = parts[done]->box;
        std::erase_if(rest, [&](Shape* other) {
            const bool meets = detail::touches(box, other->box) && detail::common(box, other->box).size() != Vec2{};
            if (meets) parts.push_back(other);
            return meets;
        });
    }
    return parts;
}

/// Merges the parts, and all their property values, into the first. The others become points, to be erased later.
void join(std::span<Shape* const> parts, const std::string& name) {
    Shape& whole = *parts.front();
    std::vector<Box> boxes{whole.box};
    std::set<std::pair<std::string, std::string>> known;
    for (const Property& property : whole.properties) known.emplace(property.name, property.value);
    for (Shape* part : parts.subspan(1)) {
        boxes.push_back(part->box);
        whole.box = detail::hull(whole.box, part->box);
        for (const Property& property : part->properties) {
            if (known.emplace(property.name, property.value).second) whole.properties.push_back(property);
        }
        *part = {.kind = ShapeKind::point};
    }
    whole.name = name;
    whole.points = union_outline(boxes);
    if (whole.points.size() == 4) whole.points.clear();
}

} // namespace

std::string named(const Shape& shape) {
    return std::string("the ") + describe(shape.kind) + ' ' + in_quotes(shape.name) +
           (shape.id.empty() ? "" : " (id " + in_quotes(shape.id) + ')');
}

std::vector<std::string> classes_of(std::span<const Shape> shapes) {
    std::set<std::string_view> classes;
    for (const Shape& shape : shapes) classes.insert(shape.type);
    return {classes.begin(), classes.end()};
}

std::vector<Shape> room_shapes(const Level& level) {
    if (level.worlds.size() > 1)
        Place{&level.files.front()}.fail("world", "the project's worlds lie over each other, so choose one world of " +
                                                      detail::listed(level.worlds));
    std::vector<Shape> shapes;
    std::ranges::copy_if(level.shapes, std::back_inserter(shapes), has_an_inside);
    std::map<std::string, std::vector<Shape*>, std::less<>> by_room;
    for (Shape& shape : shapes) {
        if (const std::string_view room = room_property(shape); !room.empty())
            by_room[std::string(room)].push_back(&shape);
    }
    for (auto& [name, rest] : by_room) {
        if (rest.size() > max_parts_of_room)
            place_of(*rest.back(), level)
                .fail("more than 1,000 rectangles have the room " + in_quotes(name) + ", which is the limit");
        while (!rest.empty()) {
            if (const std::vector<Shape*> parts = take_neighbours(rest); parts.size() > 1) join(parts, name);
        }
    }
    std::erase_if(shapes, [](const Shape& shape) { return !has_an_inside(shape); });
    return shapes;
}

std::vector<Shape> chosen_rooms(const Level& level, std::span<const std::string> classes, const Rig& rig,
                                std::vector<Finding>& findings) {
    std::vector<Shape> rooms = room_shapes(level);
    const std::vector<std::string> all = classes_of(level.shapes);
    const std::string layer = "the layer of rooms in " + path_text(level.files.front());
    for (const std::string& name : classes) {
        if (!std::ranges::contains(all, name))
            findings.push_back({Finding::Kind::classes,
                                layer,
                                {},
                                "no shape has the class " + in_quotes(name),
                                "check its spelling in bounds.class"});
    }
    if (!classes.empty() || all.size() < 2 || rooms.empty() || rooms.front().kind == ShapeKind::map) return rooms;

    const Vec2 half_view = rig.view.size / (2 * rig.lens.zoom);
    const std::size_t small =
        std::erase_if(rooms, [&](const Shape& shape) { return detail::larger(shape.box.size() - half_view) < 0; });
    if (rooms.empty())
        place_of({}, level).fail(
            "layer", "every shape is under half the view, so none is taken for a room; give bounds.class one of " +
                         detail::listed(all));
    const std::vector<std::string> kept = classes_of(rooms);
    if (small == 0 && kept.size() == 1) return rooms;
    std::string problem = "its shapes have the classes " + detail::listed(all) + ". The rooms are those with " +
                          detail::listed(kept) + " (" + std::to_string(rooms.size()) + ')';
    if (small > 0) problem += ", but not shapes under half the view (" + std::to_string(small) + ')';
    findings.push_back({.kind = Finding::Kind::classes,
                        .shape = layer,
                        .problem = problem,
                        .remedy = "name the rooms' class in bounds.class",
                        .note = small == 0});
    return rooms;
}

Rooms rooms_of(std::span<const Shape> shapes, const Level& level) {
    std::vector<Room> rooms;
    for (const Shape& shape : shapes) rooms.push_back(room_of(shape, level));
    if (rooms.empty())
        place_of({}, level).fail("layer", "no shape has an inside to be a room; points, lines and text have none");
    return rooms;
}

} // namespace leash::io
