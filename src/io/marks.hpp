#pragma once

#include "io/camera_settings.hpp"

// Zones, attractors and rails that are drawn in a level, with their settings as custom properties.

namespace leash::io {

enum class Mark : std::uint8_t { none, zone, attractor, rail };

/// By the shape's class: "zone", "Zone", "camera_zone", "CameraZone" and so on.
Mark mark_of(const Shape& shape);
/// The camera that a zone is, or that an attractor or a rail belongs to.
std::string camera_of(const Shape& shape);
/// Gives the camera the zone, attractor or rail. Errors name `file`.
void apply_mark(const Shape& shape, const std::filesystem::path& file, CameraSettings& settings);

} // namespace leash::io
