#pragma once

#include <leash/detail/xlib.hpp>

#include <cstdint>
#include <string>

namespace leash {

/// The result of a call made during play. A call that fails changes nothing, unless its comment says otherwise.
enum class Status : std::uint8_t {
    ok,
    bad_time,       ///< A time is negative or not finite.
    bad_target,     ///< A target is not finite, is past 1e12, or has a negative size or a weight outside 0 to 1.
    bad_zoom,       ///< A zoom is outside 1e-6 to 1e6.
    bad_value,      ///< Another number is not finite or is out of its range.
    bad_rig,        ///< `validate` rejects the rig, and says why.
    stale_id,       ///< The entity was removed, or never added.
    not_a_camera,   ///< The entity is no camera, or is one where a plain entity is needed.
    cycle,          ///< A camera would follow itself, directly or through others.
    different_view, ///< A camera that would go live has another `view.size` or `view.y_up` than the live one.
    too_many,       ///< A sequence has more shots than `max_shots`.
    bad_bytes,      ///< Saved state is damaged or cut off.
    foreign_bytes,  ///< The bytes are not saved state, or are those of another kind: a camera, a scene or a split.
    later_format,   ///< Saved state is from a later release.
    other_cameras,  ///< Saved state from release 0.1 is for a scene with another number of cameras.
    has_target,     ///< A camera that follows something cannot be moved by hand.
    automatic_zoom, ///< `group.zoom_range` sets the zoom.
    not_held,       ///< `drag` came without a `grab`.
    no_rooms,       ///< There is no room to hold.
};

/// One sentence for a log.
const char* describe(Status status);

/// What is wrong with a rig or a file.
struct Error {
    /// The rig key at fault, such as "follow.slack", if there is one.
    std::string key{};
    /// What is wrong and what would be right. It names the key.
    std::string message{};
    std::string file{};
    /// From 1; 0 if there is none.
    std::uint64_t line = 0;

    /// "file:line: message", without the parts that are absent.
    [[nodiscard]] std::string text() const;
};

/// The shortest text that reads back to the same number, such as 0.15, 100000 or 1e12. It ignores the locale.
[[nodiscard]] std::string number_text(double value);

} // namespace leash
