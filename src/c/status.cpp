#include "c/status.hpp"

#include <array>
#include <cstdio>

namespace leash::c {
namespace {

/// Of a fixed size, so that a failure in a frame allocates nothing.
thread_local std::array<char, 512> last_message{};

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

leash_status fail(leash_status code, const char* message) {
    std::snprintf(last_message.data(), last_message.size(), "%s", message);
    return code;
}

leash_status fail(Status status) { return fail(static_cast<leash_status>(status), describe(status)); }

leash_status null(const char* name) {
    std::snprintf(last_message.data(), last_message.size(), "%s is null", name);
    return LEASH_NULL;
}

} // namespace leash::c

const char* leash_version() { return LEASH_VERSION; }
const char* leash_error() { return leash::c::last_message.data(); }
