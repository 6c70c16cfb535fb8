#pragma once

#include <leash/rig.hpp>

#include <span>
#include <string_view>
#include <vector>

// Every setting of a `Rig`, described once, for editors, file formats and other languages. A value is a list of numbers
// in the units of a rig file: degrees under a `_deg` key, and a rect as x, y, width, height.

namespace leash {

enum class FieldKind : std::uint8_t {
    flag,       ///< 0 or 1.
    choice,     ///< A place in `Field::choices`.
    whole,      ///< One whole number.
    number,     ///< One number.
    pair,       ///< x, y. `set` also takes one number for both.
    vector,     ///< x, y.
    sides,      ///< left, right, up, down. `set` also takes one number, or x, y.
    range,      ///< least, most.
    rect,       ///< x, y, width, height.
    points,     ///< x, y of each point.
    rects,      ///< x, y, width, height of each. Names and outlines of rooms are not among the numbers.
    attractors, ///< x, y, inner, outer, weight, zoom (0 for none) of each. See `attractor_fields`.
};

/// How many numbers a value has, or each item of a list.
[[nodiscard]] std::size_t width(FieldKind kind);
/// It has any number of items: `points`, `rects` and `attractors`.
[[nodiscard]] bool is_list(FieldKind kind);

struct Field {
    /// As in a rig file, such as "follow.slack". Like `unit` and `help`, it ends in a NUL and is never freed.
    const char* key;
    FieldKind kind;
    /// "px", "s" and so on; may be empty.
    const char* unit;
    /// What each number may be, both ends included.
    Range valid;
    /// The part of `valid` that is worth a slider's length.
    Range slider;
    const char* help;
    /// The names of a `choice`.
    std::span<const char* const> choices;
    /// It may be absent or empty, which is no numbers.
    bool optional;

    /// `item` is for `attractor_fields` alone, and must be a place in `rig.attractors`.
    [[nodiscard]] std::vector<double> get(const Rig& rig, std::size_t item = 0) const;
    /// Checks the count and the numbers, and changes nothing if they are wrong. Whether the setting goes with the rest
    /// of the rig is left to `validate`, so settings can be made in any order.
    [[nodiscard]] std::optional<Error> set(Rig& rig, std::span<const double> values, std::size_t item = 0) const;
    /// What a rig file may have under this key, such as "a number or [x, y], from 0 to 1e12".
    [[nodiscard]] std::string expects() const;

    /// `get` and `set` go through these.
    void (*read)(const Rig&, std::size_t item, std::vector<double>& values);
    void (*write)(Rig&, std::size_t item, std::span<const double> values);
    /// For `fields()` alone. A polygon or a list of rooms is the same only as its own copies.
    bool (*same)(const Rig&, const Rig&) = nullptr;
    void (*copy)(const Rig& from, Rig& to) = nullptr;
};

/// In the order of `Rig`. Those of one table, the part of the key before the dot, are together.
[[nodiscard]] std::span<const Field> fields();
/// The settings of one attractor: "attractors.position" and so on.
[[nodiscard]] std::span<const Field> attractor_fields();
/// One of `fields()`, or null.
[[nodiscard]] const Field* find_field(std::string_view key);
/// Says that there is no such key, and suggests the nearest of `fields()`.
[[nodiscard]] Error unknown_key(std::string_view key);
/// `Field::set` by key.
[[nodiscard]] std::optional<Error> set_field(Rig& rig, std::string_view key, std::span<const double> values);

/// A rig has radians where a file has degrees. 30 degrees comes back as exactly 30.
[[nodiscard]] double to_radians(double degrees);
[[nodiscard]] double to_degrees(double radians);
/// For messages: a user's text in quotes, on one line and cut to a readable length.
[[nodiscard]] std::string in_quotes(std::string_view text);

} // namespace leash
