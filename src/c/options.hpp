#pragma once

#include "c/status.hpp"
#include "c/values.hpp"

#include <leash/fields.hpp>
#include <leash/scene.hpp>

// A scene's ids and a camera's options, between C's types and C++'s. In C, a field of 0 stands for its default.

namespace leash::c {

inline EntityId id_from_c(leash_id id) {
    return {static_cast<std::uint32_t>(id), static_cast<std::uint32_t>(id >> 32)};
}
inline leash_id id_to_c(EntityId id) { return id ? (leash_id{id.generation} << 32) + id.index : 0; }

inline double or_default(double given, double usual) { return given == 0 ? usual : given == LEASH_ZERO ? 0 : given; }
inline double never_default(double value) { return value == 0 ? LEASH_ZERO : value; }

static_assert(LEASH_EASE_SMOOTHER == int(Ease::smoother) && LEASH_EASE_LINEAR == int(Ease::linear) &&
              LEASH_EASE_IN == int(Ease::in) && LEASH_EASE_OUT == int(Ease::out));

inline leash_status read_ease(int given, Ease& ease) {
    if (given < 0 || given > LEASH_EASE_OUT) return fail(LEASH_BAD_VALUE, "an ease must be one of LEASH_EASE_*");
    ease = static_cast<Ease>(given);
    return LEASH_OK;
}

/// `options` comes with the defaults.
inline leash_status read_options(const leash_camera_options* given, CameraOptions& options) {
    if (!given) return LEASH_OK;
    if (given->priority != 0) options.priority = given->priority == LEASH_ZERO_PRIORITY ? 0 : given->priority;
    if (const Box zone = from_c(given->zone); zone != Box{}) options.zone = zone;
    options.blend = or_default(given->blend, options.blend);
    options.margin = or_default(given->margin, options.margin);
    options.manual = given->manual;
    if (given->name) options.name = given->name;
    if (!given->outline && given->outline_count > 0) return null("the zone's outline");
    if (given->outline && given->outline_count == 0) return fail(LEASH_BAD_VALUE, "an outline needs its outline_count");
    if (given->outline) options.outline = points_from_c(given->outline, given->outline_count);
    if (const std::string_view problem = options.outline.problem(); !problem.empty())
        return fail(LEASH_BAD_VALUE, ("the zone " + in_quotes(options.name) + ": " + std::string(problem)).c_str());
    if (given->changes & Keys::unknown) return fail(LEASH_BAD_VALUE, "changes has a key that no setting has");
    if (given->changes != 0) options.changes.bits = given->changes & ~LEASH_NO_KEYS;
    options.confine = given->confine;
    options.ramp = {given->ramp[0], given->ramp[1], given->ramp[2], given->ramp[3]};
    return read_ease(given->ease, options.ease);
}

/// The name and the outline point into `options`.
inline leash_camera_options options_to_c(const CameraOptions& options) {
    const bool zone_of_zero = options.zone && options.priority == 0;
    return {.priority = zone_of_zero ? int{LEASH_ZERO_PRIORITY} : options.priority.value_or(0),
            .zone = to_c(options.zone.value_or(Box{})),
            .blend = never_default(options.blend),
            .ease = static_cast<int>(options.ease),
            .margin = never_default(options.margin),
            .manual = options.manual,
            .name = options.name.c_str(),
            .outline = points_to_c(options.outline.points()),
            .outline_count = options.outline.points().size(),
            .changes = options.changes == Keys::all() ? 0 : options.changes.bits | LEASH_NO_KEYS,
            .confine = options.confine,
            .ramp = {options.ramp.left, options.ramp.right, options.ramp.up, options.ramp.down}};
}

} // namespace leash::c
