#pragma once

#include "io/properties.hpp"

// A *mark* is a zone, attractor or rail that is drawn in a level. Marks and rooms carry settings as custom properties.

namespace leash::io {

enum class Mark : std::uint8_t { none, zone, attractor, rail };

/// The kind of mark, from the shape's class: "zone", "Zone", "camera_zone", "CameraZone" and so on.
Mark mark_of(const Shape& shape);
/// The name of the camera that a zone defines, or that an attractor or a rail belongs to.
std::string camera_of(const Shape& shape);

/// Reads the shapes of levels. Its errors name the shape and its file.
class MarkReader {
public:
    explicit MarkReader(std::vector<Finding>& findings);

    /// Gives the camera the zone, attractor or rail.
    void apply(const Shape& shape, const Level& level, CameraSettings& settings);
    /// Adds a finding if the shape's class looks like a misspelling of a mark's.
    void check_class(const Shape& shape, const Level& level);
    /// If the room has camera settings, calls `add()` for a new camera and makes the room its zone.
    void apply_room(const Shape& shape, const Level& level, const std::function<CameraSettings&()>& add);

private:
    std::vector<Finding>& findings_;
    Vocabulary zones_;
    Vocabulary attractors_;
    Vocabulary rails_;
    Vocabulary rooms_;
};

} // namespace leash::io
