#pragma once

#include <leash/fields.hpp>

#include <cmath>
#include <type_traits>

// `put` turns each type that a rig holds into a list of numbers, and `take` turns it back. `take` assumes that the
// numbers have been checked.

namespace leash::detail {

using Values = std::vector<double>;
using Given = std::span<const double>;

/// The number near `value` with the fewest decimals that `fits`, so that 30 degrees reads back as 30.
template <class Fits>
double plainest(double value, Fits fits) {
    double scale = 1;
    for (int decimals = 0; decimals <= 15; ++decimals, scale *= 10) {
        const double rounded = std::floor(value * scale + 0.5) / scale;
        if (fits(rounded)) return rounded;
    }
    return value;
}

template <class T>
concept Scalar = Number<T> || std::is_enum_v<T>;

void put(Scalar auto value, Values& values) { values.push_back(static_cast<double>(value)); }
inline void put(Vec2 v, Values& values) { values.insert(values.end(), {v.x, v.y}); }
inline void put(const Range& range, Values& values) { values.insert(values.end(), {range.least, range.most}); }
inline void put(const Sides& s, Values& values) { values.insert(values.end(), {s.left, s.right, s.up, s.down}); }
inline void put(const Box& box, Values& values) {
    const auto span = [](double from, double to) {
        return plainest(to - from, [&](double length) { return from + length == to; });
    };
    values.insert(values.end(), {box.left, box.top, span(box.left, box.right), span(box.top, box.bottom)});
}
inline void put(const Attractor& a, Values& values) {
    values.insert(values.end(), {a.position.x, a.position.y, a.inner, a.outer, a.weight, a.zoom.value_or(0)});
}
inline void put(const Polygon& polygon, Values& values) {
    for (const Vec2 point : polygon.points()) put(point, values);
}
inline void put(const Rooms& rooms, Values& values) {
    for (const Room& room : rooms.all()) put(room.box, values);
}
template <class T>
void put(const std::optional<T>& value, Values& values) {
    if (value) put(*value, values);
}
template <class T>
void put(const std::vector<T>& items, Values& values) {
    for (const T& item : items) put(item, values);
}

template <Scalar T>
void take(T& value, Given given) {
    value = static_cast<T>(static_cast<std::conditional_t<std::is_enum_v<T>, int, T>>(given[0]));
}
inline void take(Vec2& v, Given given) { v = {given.front(), given.back()}; }
inline void take(Range& range, Given given) { range = {given[0], given[1]}; }
inline void take(Sides& sides, Given given) {
    sides = given.size() == 4 ? Sides(given[0], given[1], given[2], given[3]) : Sides(given.front(), given.back());
}
inline void take(Box& box, Given given) { box = Box::at({given[0], given[1]}, {given[2], given[3]}); }
inline void take(Attractor& attractor, Given given) {
    attractor = {{given[0], given[1]}, given[2], given[3], given[4]};
    if (given[5] != 0) attractor.zoom = given[5];
}
template <class T>
void take(std::optional<T>& value, Given given) {
    value.reset();
    if (!given.empty()) take(value.emplace(), given);
}

template <class T>
std::vector<T> items_of(Given given, FieldKind kind) {
    const std::size_t each = width(kind);
    std::vector<T> items(given.size() / each);
    for (std::size_t i = 0; i < items.size(); ++i) take(items[i], given.subspan(i * each, each));
    return items;
}
inline void take(std::vector<Vec2>& points, Given given) { points = items_of<Vec2>(given, FieldKind::points); }
inline void take(std::vector<Attractor>& all, Given given) { all = items_of<Attractor>(given, FieldKind::attractors); }
inline void take(Polygon& polygon, Given given) {
    polygon = given.empty() ? Polygon() : Polygon(items_of<Vec2>(given, FieldKind::points));
}
inline void take(Rooms& rooms, Given given) {
    rooms = given.empty() ? Rooms() : Rooms(items_of<Box>(given, FieldKind::rects));
}

bool same(const auto& a, const auto& b) {
    if constexpr (requires { a.index(); }) {
        return a.index() == b.index();
    } else {
        return a == b;
    }
}

} // namespace leash::detail
