#pragma once

#include <leash/io/rig_file.hpp>

// The shapes of a rig file, in one form for the map to drag.

namespace leash::studio {

struct Shape {
    enum class Kind : std::uint8_t { bounds, room, zone, attractor, rail };
    Kind kind = Kind::bounds;
    /// Its place among the rooms, the named cameras or the attractors.
    std::size_t place = 0;
    Box box{};
    /// Those of a polygon or a rail.
    std::vector<Vec2> points{};
    std::string name{};

    [[nodiscard]] bool is(const Shape& other) const { return kind == other.kind && place == other.place; }
    /// The points that it can be dragged by: its own, or the corners of its box.
    [[nodiscard]] std::vector<Vec2> grips() const;
    /// With one grip moved, or with none the whole shape.
    [[nodiscard]] Shape dragged(std::optional<std::size_t> grip, Vec2 by) const;
};

inline constexpr std::array<const char*, 5> shape_names{"bounds", "room", "zone", "attractor", "rail"};

/// Those that are written in the file's text, and not drawn in its level.
std::vector<Shape> shapes_of(const io::RigFile& file, const std::string& text);
/// One more of a kind, which fills a box.
Shape new_shape(const io::RigFile& file, Shape::Kind kind, const Box& box);

/// For any shape but a zone.
Rig with_shape(Rig rig, const Shape& shape);
Rig without_shape(Rig rig, const Shape& shape);
CameraOptions with_zone(CameraOptions options, const Shape& shape);

} // namespace leash::studio
