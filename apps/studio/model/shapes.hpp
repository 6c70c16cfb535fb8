#pragma once

#include <leash/io/rig_file.hpp>

// A rig file's bounds, rooms, zones, attractors and rail, in one common form for the map editor.

namespace leash::studio {

struct Shape {
    enum class Kind : std::uint8_t { bounds, room, zone, attractor, rail };
    Kind kind = Kind::bounds;
    /// Its index among the rooms, the named cameras or the attractors.
    std::size_t place = 0;
    Box box{};
    /// The vertices of a polygon or a rail. Empty for other shapes.
    std::vector<Vec2> points{};
    std::string name{};

    [[nodiscard]] bool is(const Shape& other) const { return kind == other.kind && place == other.place; }
    /// The points that it can be dragged by: its own, or the corners of its box.
    [[nodiscard]] std::vector<Vec2> grips() const;
    /// A copy with one grip moved or, if `grip` is absent, with the whole shape moved.
    [[nodiscard]] Shape dragged(std::optional<std::size_t> grip, Vec2 by) const;
};

inline constexpr std::array<const char*, 5> shape_names{"bounds", "room", "zone", "attractor", "rail"};

/// The shapes written in the rig file's own text. Those that come from its level file are left out.
std::vector<Shape> shapes_of(const io::RigFile& file, const std::string& text);
/// A new shape of this kind that fills `box`. It is not yet part of the file.
Shape new_shape(const io::RigFile& file, Shape::Kind kind, const Box& box);

/// For any shape but a zone.
Rig with_shape(Rig rig, const Shape& shape);
Rig without_shape(Rig rig, const Shape& shape);
CameraOptions with_zone(CameraOptions options, const Shape& shape);

} // namespace leash::studio
