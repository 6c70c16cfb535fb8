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
/// The shapes' distinct classes, sorted. A shape with no class counts as "".
std::vector<std::string> classes_of(std::span<const Shape> shapes);

/// The shapes that enclose an area. Adjoining rectangles with the same `room` property are merged.
std::vector<Shape> room_shapes(const Level& level);
/// Like `room_shapes`, for a rig. If `classes` is empty and the shapes have several, any shape under half the view in
/// both width and height is dropped, as a door or the like.
std::vector<Shape> chosen_rooms(const Level& level, std::span<const std::string> classes, const Rig& rig,
                                std::vector<Finding>& findings);
/// Throws if there are no shapes, or one cannot be a room.
Rooms rooms_of(std::span<const Shape> shapes, const Level& level);

} // namespace leash::io
