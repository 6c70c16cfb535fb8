#pragma once

#include <leash/fields.hpp>
#include <leash/view.hpp>

#include <algorithm>
#include <cstdio>

// What the panel does with a rig's settings, apart from drawing them.

namespace leash::detail::panel {

using Numbers = std::vector<double>;

inline bool is_zoom(const Field& field) { return field.valid.least == min_zoom && field.valid.most == max_zoom; }

/// `Field::same` is quick, but takes two equal polygons to differ unless one is a copy of the other.
inline bool same(const Field& field, const Rig& a, const Rig& b) {
    return field.same(a, b) || field.get(a) == field.get(b);
}

/// True for rooms with names, ids or outlines, as from a level editor. Editing their numbers would lose those.
inline bool from_level(const Field& field, const Rig& rig) {
    const auto rooms = rig.bounds.rooms.all();
    return field.kind == FieldKind::rects && std::ranges::any_of(rooms, [](const Room& room) {
               return !room.name.empty() || !room.id.empty() || !room.polygon.empty();
           });
}

/// A value for a setting that has just been switched on, or one more item of a list: valid, and near what is seen.
inline Numbers first_value(const Field& field, const View& view) {
    const auto whole = [](Vec2 point) {
        struct Whole {
            long long x, y;
        };
        return Vec2(point.as<Whole>());
    };
    const Vec2 middle = whole(view.centre);
    const Vec2 size = whole(view.visible_box().size()) + Vec2{1, 1};
    const Box box = Box::around(middle, size);
    switch (field.kind) {
    case FieldKind::pair: return {field.slider.most / 2, field.slider.most / 2};
    case FieldKind::range: return {view.zoom / 2, view.zoom * 2};
    case FieldKind::vector: return {middle.x, middle.y};
    case FieldKind::rect:
    case FieldKind::rects: return {box.left, box.top, 2 * size.x, 2 * size.y};
    case FieldKind::points: return {box.left, box.top, box.right, box.top, box.right, box.bottom, box.left, box.bottom};
    case FieldKind::attractors: return {middle.x, middle.y, size.y / 4, size.y / 2, 1, 0};
    default: return {is_zoom(field) ? view.zoom : field.slider.most / 10};
    }
}

inline std::string numbers_text(std::span<const double> numbers) {
    std::string text;
    for (const double number : numbers) {
        std::array<char, 32> digits{};
        std::snprintf(digits.data(), digits.size(), "%.12g", number);
        text += (text.empty() ? "" : ", ") + std::string(digits.data());
    }
    return numbers.size() == 1 ? text : '[' + text + ']';
}

/// A value in a few words.
inline std::string value_text(const Field& field, const Rig& rig) {
    const Numbers numbers = field.get(rig);
    if (numbers.empty()) return "none";
    if (is_list(field.kind)) return "a list of " + std::to_string(numbers.size() / width(field.kind));
    if (field.kind == FieldKind::flag) return numbers[0] != 0 ? "true" : "false";
    if (field.kind == FieldKind::choice) return field.choices[static_cast<std::size_t>(numbers[0])];
    return numbers_text(numbers);
}

} // namespace leash::detail::panel
