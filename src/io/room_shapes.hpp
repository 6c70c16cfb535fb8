#pragma once

#include <leash/io/finding.hpp>
#include <leash/io/level.hpp>
#include <leash/rig.hpp>

#include "io/failure.hpp"

// Which of a level's shapes are rooms.

namespace leash::io {

inline Place place_of(const Shape& shape, const Level& level) {
    static const std::filesystem::path none;
    return {shape.file < level.files.size() ? &level.files[shape.file] : &none, shape.line};
}

/// For a message: `the rectangle "hall" (id "12")`.
std::string named(const Shape& shape);
/// Each once, in the order of their names. Shapes with no class have "".
std::vector<std::string> classes_of(std::span<const Shape> shapes);

/// Those that have an inside, with the rectangles of one `room` joined.
std::vector<Shape> room_shapes(const Level& level);
/// As above, for a rig. If it names no classes and the shapes have several, those under half its view both ways are
/// taken for doors and the like.
std::vector<Shape> chosen_rooms(const Level& level, std::span<const std::string> classes, const Rig& rig,
                                std::vector<Finding>& findings);
/// Throws if there are none, or one cannot be a room.
Rooms rooms_of(std::span<const Shape> shapes, const Level& level);

} // namespace leash::io
