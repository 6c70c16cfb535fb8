#include "c/status.hpp"

#include <array>
#include <cstdio>

namespace leash::c {
namespace {

/// Of a fixed size, so that a failure in a frame allocates nothing.
thread_local std::array<char, 1024> last_message{};

constexpr bool alike(leash_status code, Status status) { return static_cast<int>(code) == static_cast<int>(status); }

static_assert(alike(LEASH_OK, Status::ok) && alike(LEASH_BAD_TIME, Status::bad_time) &&
              alike(LEASH_BAD_TARGET, Status::bad_target) && alike(LEASH_BAD_ZOOM, Status::bad_zoom) &&
              alike(LEASH_BAD_VALUE, Status::bad_value) && alike(LEASH_BAD_RIG, Status::bad_rig) &&
              alike(LEASH_STALE_ID, Status::stale_id) && alike(LEASH_NOT_A_CAMERA, Status::not_a_camera) &&
              alike(LEASH_CYCLE, Status::cycle) && alike(LEASH_DIFFERENT_VIEW, Status::different_view) &&
              alike(LEASH_TOO_MANY, Status::too_many) && alike(LEASH_BAD_BYTES, Status::bad_bytes) &&
              alike(LEASH_FOREIGN_BYTES, Status::foreign_bytes) && alike(LEASH_LATER_FORMAT, Status::later_format) &&
              alike(LEASH_OTHER_CAMERAS, Status::other_cameras) && alike(LEASH_HAS_TARGET, Status::has_target) &&
              alike(LEASH_AUTOMATIC_ZOOM, Status::automatic_zoom) && alike(LEASH_NOT_HELD, Status::not_held) &&
              alike(LEASH_NO_ROOMS, Status::no_rooms));

} // namespace
} // namespace leash::c

const char* leash_version() { return LEASH_VERSION; }
const char* leash_error() { return leash::c::last_message.data(); }

leash_status leash_fail(leash_status code, const char* message) {
    auto& kept = leash::c::last_message;
    if (message != kept.data()) std::snprintf(kept.data(), kept.size(), "%s", message ? message : "");
    return code;
}
