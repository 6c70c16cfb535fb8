#pragma once

#include <leash/scene.hpp>

// A zone's geometry: when a target enters and leaves it, and how deep inside the target is.

namespace leash::detail {

/// The first fraction of the path from `from` to `to`, later than `after`, at which the target enters the zone or, if
/// it is `inside`, gets `margin` world units clear of it. Infinite if that does not happen.
///
/// A blend starts at that moment and not at the step's end, so it is the same at any frame rate.
double next_crossing(const CameraOptions& zone, bool inside, double margin, Vec2 from, Vec2 to, double after);

inline bool contains(const CameraOptions& zone, Vec2 point) {
    return zone.outline.empty() ? zone.zone->contains(point) : zone.outline.contains(point);
}

/// How far through the zone's ramps the point is, before easing: 0 at an edge that has a ramp, 1 past all ramps.
double depth_in(const CameraOptions& zone, Vec2 point, bool y_up);

/// True if `inner` is within `outer` and is not the same area.
bool lies_inside(const CameraOptions& inner, const CameraOptions& outer);

} // namespace leash::detail
