#pragma once

#include <leash/scene.hpp>

// A zone as a place: when a target enters and leaves it, and how deep in it the target is.

namespace leash::detail {

/// The first share of the way from `from` to `to`, past `after`, at which a target that is outside the zone enters it,
/// or one that is `inside` gets `margin` world units clear of it. It is infinite if there is none.
///
/// A blend starts at that moment and not at the step's end, which is what makes it the same at any frame rate.
double next_crossing(const CameraOptions& zone, bool inside, double margin, Vec2 from, Vec2 to, double after);

inline bool contains(const CameraOptions& zone, Vec2 point) {
    return zone.outline.empty() ? zone.zone->contains(point) : zone.outline.contains(point);
}

/// From 0 at an edge that has a ramp to 1 past all ramps, before easing.
double depth_in(const CameraOptions& zone, Vec2 point, bool y_up);

/// The first is in the second, and is smaller.
bool lies_inside(const CameraOptions& inner, const CameraOptions& outer);

} // namespace leash::detail
