#include "io/marks.hpp"

#include "rig/check.hpp"
#include "rig/wording.hpp"

#include <algorithm>
#include <deque>

namespace leash::io {
namespace {

/// LDtk's names cannot have dots, and it gives them a capital.
std::string loosely(std::string_view name) {
    std::string loose = detail::lower_case(name);
    std::erase_if(loose, [](char letter) { return letter == '.' || letter == '_' || letter == ' '; });
    return loose;
}

/// A shape's properties as if they were keys of a rig file.
class Properties {
public:
    Properties(const Shape& shape, const std::string& prefix, const std::vector<std::string>& keys, Place place) {
        for (const Property& property : shape.properties) {
            const std::string name = loosely(property.name);
            if (property.value.empty() || property.value == "[]" || name == "name" || name == "camera") continue;
            const std::string wanted = loosely(prefix) + name;
            const auto key = std::ranges::find(keys, wanted, loosely);
            if (key == keys.end()) place.fail(detail::unknown_key(prefix + property.name, keys));
            entries.push_back({*key, &value_of(*key, property.value, place), place});
        }
    }

    std::vector<Entry> entries;

private:
    /// Text that is no TOML value, such as `spring`, is a string.
    const toml::node& value_of(const std::string& key, const std::string& text, Place place) {
        toml::array& holder = values_.emplace_back();
        const bool names_something = key.starts_with("bounds.l") || key == "bounds.world";
        const auto parsed = guarded<Result<toml::table>>({}, [&] { return parse_toml("v = " + text, *place.file); });
        if (parsed && parsed->size() == 1 && !names_something)
            holder.push_back(*parsed->get("v"));
        else
            holder.push_back(names_something ? text : detail::lower_case(text));
        return holder.back();
    }

    std::deque<toml::array> values_;
};

void apply_zone(const Shape& shape, Place place, CameraSettings& settings) {
    const Vec2 size = shape.box.size();
    if (shape.kind == ShapeKind::polyline || size.x <= 0 || size.y <= 0)
        place.fail("the zone " + in_quotes(settings.camera.name) +
                   " must be a shape with an area, such as a rectangle or a polygon");
    settings.place = place;
    settings.camera.options.zone = shape.box;
    settings.camera.options.outline = {};
    if (!shape.points.empty()) settings.take_outline(shape.points, place);
    apply_keys(Properties(shape, "", camera_keys(false), place).entries, settings);
}

void apply_attractor(const Shape& shape, Place place, CameraSettings& settings) {
    Rig& rig = settings.camera.rig;
    const Vec2 half = shape.box.size() / 2;
    const Properties properties(shape, "attractors.", detail::keys_of(attractor_fields()), place);
    add_attractor(properties.entries, {.position = shape.box.middle(), .outer = std::max(half.x, half.y)}, place, rig);
    if (rig.attractors.back().outer == 0) place.fail("an attractor with no size needs the property \"outer\"");
    ++settings.drawn_attractors;
    settings.camera.options.changes.add("attractors");
}

void apply_rail(const Shape& shape, Place place, CameraSettings& settings) {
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
    apply_keys(Properties(shape, "rail.", {"rail.half_life", "rail.speed"}, place).entries, settings);
}

} // namespace

Mark mark_of(const Shape& shape) {
    std::string type = loosely(shape.type);
    if (type.starts_with("camera")) type.erase(0, 6);
    if (type == "zone") return Mark::zone;
    if (type == "attractor") return Mark::attractor;
    return type == "rail" ? Mark::rail : Mark::none;
}

std::string camera_of(const Shape& shape) {
    for (const Property& property : shape.properties)
        if (loosely(property.name) == "camera" && !property.value.empty()) return property.value;
    if (mark_of(shape) != Mark::zone) return "main";
    return shape.name.empty() ? "zone" : shape.name;
}

void apply_mark(const Shape& shape, const std::filesystem::path& file, CameraSettings& settings) {
    const Place place{&file, shape.line};
    switch (mark_of(shape)) {
    case Mark::zone: return apply_zone(shape, place, settings);
    case Mark::attractor: return apply_attractor(shape, place, settings);
    case Mark::rail: return apply_rail(shape, place, settings);
    case Mark::none: return;
    }
}

} // namespace leash::io
