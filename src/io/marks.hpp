#pragma once

#include "io/properties.hpp"

// Zones, attractors and rails that are drawn in a level, and rooms, with their settings as custom properties.

namespace leash::io {

enum class Mark : std::uint8_t { none, zone, attractor, rail };

/// By the shape's class: "zone", "Zone", "camera_zone", "CameraZone" and so on.
Mark mark_of(const Shape& shape);
/// The camera that a zone is, or that an attractor or a rail belongs to.
std::string camera_of(const Shape& shape);

/// Reads the shapes of levels. Its errors name the shape and its file.
class MarkReader {
public:
    explicit MarkReader(std::vector<Finding>& findings);

    /// Gives the camera the zone, attractor or rail.
    void apply(const Shape& shape, const Level& level, CameraSettings& settings);
    /// Notes a shape whose class is nearly that of a mark.
    void check_class(const Shape& shape, const Level& level);
    /// If the room has settings, makes a zone of it in the camera that `add()` gives.
    void apply_room(const Shape& shape, const Level& level, const std::function<CameraSettings&()>& add);

private:
    std::vector<Finding>& findings_;
    Vocabulary zones_;
    Vocabulary attractors_;
    Vocabulary rails_;
    Vocabulary rooms_;
};

} // namespace leash::io
