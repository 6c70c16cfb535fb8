#include "io/marks.hpp"

#include "io/room_shapes.hpp"
#include "rig/check.hpp"
#include "rig/wording.hpp"

#include <algorithm>

namespace leash::io {
namespace {

constexpr std::array<std::string_view, 3> mark_classes{"zone", "attractor", "rail"};

std::string loose_class(const Shape& shape) {
    std::string type = loosely(shape.type);
    return type.starts_with("camera") ? type.substr(6) : type;
}

/// Runs `work`, and adds the shape's name to any error.
void blaming(const Shape& shape, auto work) {
    try {
        work();
    } catch (Error& error) {
        if (!error.message.ends_with('?')) error.message += '.';
        error.message += " This is in " + named(shape) + '.';
        throw;
    }
}

void take_shape(const Shape& shape, Place place, CameraSettings& settings) {
    settings.place = place;
    settings.camera.options.zone = shape.box;
    settings.camera.options.outline = {};
    if (!shape.points.empty()) settings.take_outline(shape.points, place);
}

void apply_zone(const Shape& shape, const Properties& properties, Place place, CameraSettings& settings) {
    const Vec2 size = shape.box.size();
    if (shape.kind == ShapeKind::polyline || size.x <= 0 || size.y <= 0)
        place.fail("a zone must be a shape with an area, such as a rectangle or a polygon");
    take_shape(shape, place, settings);
    apply_keys(properties.entries, settings);
}

void apply_attractor(const Shape& shape, const Properties& properties, Place place, CameraSettings& settings) {
    Rig& rig = settings.camera.rig;
    const Vec2 half = shape.box.size() / 2;
    add_attractor(properties.entries, {.position = shape.box.middle(), .outer = std::max(half.x, half.y)}, place, rig);
    if (rig.attractors.back().outer == 0) place.fail("an attractor with no size needs the property \"outer\"");
    ++settings.drawn_attractors;
    settings.camera.options.changes.add("attractors");
}

void apply_rail(const Shape& shape, const Properties& properties, Place place, CameraSettings& settings) {
    Rail& rail = settings.camera.rig.rail;
    if (!settings.places.emplace("rail.points", place).second)
        place.fail("camera " + in_quotes(settings.camera.name) +
                   " has a rail already; give this one to another with the property \"camera\"");
    settings.camera.options.changes.add("rail.points");
    rail.points = shape.points;
    if (shape.kind == ShapeKind::polygon && !rail.points.empty()) rail.points.push_back(rail.points.front());
    if (shape.kind == ShapeKind::entity) {
        rail.points = shape.path;
        rail.points.insert(rail.points.begin(), shape.box.middle());
    }
    if (rail.points.size() < 2) place.fail("a rail must be a polyline or a polygon, or in LDtk have a field of points");
    apply_keys(properties.entries, settings);
}

} // namespace

Mark mark_of(const Shape& shape) {
    const auto found = std::ranges::find(mark_classes, loose_class(shape));
    return found == mark_classes.end() ? Mark::none : static_cast<Mark>(found - mark_classes.begin() + 1);
}

std::string camera_of(const Shape& shape) {
    for (const Property& property : shape.properties)
        if (loosely(property.name) == "camera" && !property.value.empty()) return property.value;
    if (mark_of(shape) != Mark::zone) return "main";
    return shape.name.empty() ? "zone" : shape.name;
}

MarkReader::MarkReader(std::vector<Finding>& findings)
    : findings_(findings), zones_(camera_keys(false), ""),
      attractors_(detail::keys_of(attractor_fields()), "attractors."),
      rails_(std::vector<std::string>{"rail.half_life", "rail.speed"}, "rail."), rooms_(detail::keys_of(fields()), "") {
}

void MarkReader::apply(const Shape& shape, const Level& level, CameraSettings& settings) {
    const Place place = place_of(shape, level);
    const Mark mark = mark_of(shape);
    blaming(shape, [&] {
        const Properties properties(shape,
                                    mark == Mark::zone   ? zones_
                                    : mark == Mark::rail ? rails_
                                                         : attractors_,
                                    place);
        for (const auto& [name, key] : properties.slips)
            place.fail(
                detail::unknown_key(name, std::vector{mark == Mark::zone ? key : key.substr(key.find('.') + 1)}));
        for (const Property* repeat : properties.repeats) place.fail(in_quotes(repeat->name) + " is given twice");
        (mark == Mark::zone   ? apply_zone
         : mark == Mark::rail ? apply_rail
                              : apply_attractor)(shape, properties, place, settings);
    });
}

void MarkReader::check_class(const Shape& shape, const Level& level) {
    for (const std::string_view name : mark_classes) {
        if (mark_of(shape) != Mark::none || !nearly(name, loose_class(shape))) continue;
        findings_.push_back({Finding::Kind::near_key, named(shape) + " of " + path_text(*place_of(shape, level).file),
                             shape.box, "its class " + in_quotes(shape.type) + " is ignored",
                             "if it is meant for the camera, make that " + in_quotes(name)});
    }
}

void MarkReader::apply_room(const Shape& shape, const Level& level, const std::function<CameraSettings&()>& add) {
    if (shape.properties.empty()) return;
    const Place place = place_of(shape, level);
    blaming(shape, [&] {
        const Properties properties(shape, rooms_, place);
        for (const auto& [name, key] : properties.slips)
            findings_.push_back({Finding::Kind::near_key, named(shape) + " of " + path_text(*place.file), shape.box,
                                 "its property " + in_quotes(name) + " is ignored",
                                 "if it is meant for the camera, call it " + in_quotes(key)});
        for (const Property* repeat : properties.repeats)
            findings_.push_back({Finding::Kind::no_effect, named(shape) + " of " + path_text(*place.file), shape.box,
                                 "it has two values for " + in_quotes(repeat->name) + ", so " +
                                     in_quotes(repeat->value) + " is ignored",
                                 "give all its parts one value, or draw a zone over the part that differs"});
        if (properties.entries.empty()) return;
        CameraSettings& settings = add();
        take_shape(shape, place, settings);
        apply_keys(properties.entries, settings);
        // Make the room's settings blend in step with the slide through the door.
        settings.camera.options.margin = 0;
        settings.camera.options.blend = settings.camera.rig.bounds.transition;
    });
}

} // namespace leash::io
