#include <leash/error.hpp>

namespace leash {

const char* describe(Status status) {
    switch (status) {
    case Status::ok: return "ok";
    case Status::bad_time: return "a time must be from 0 to 1e12 seconds";
    case Status::bad_target: return "a target must be within 1e12, with a size of 0 or more and a weight from 0 to 1";
    case Status::bad_zoom: return "a zoom must be from 1e-6 to 1e6";
    case Status::bad_value: return "a number is not finite or is out of its range, or a box is empty";
    case Status::bad_rig: return "the rig is not valid; validate() says why";
    case Status::stale_id: return "the entity was removed, or never added";
    case Status::not_a_camera: return "the call needs a camera and got a plain entity, or the reverse";
    case Status::cycle: return "a camera cannot follow itself, directly or through others";
    case Status::different_view: return "cameras that can go live must share view.size and view.y_up";
    case Status::too_many: return "a sequence has at most 64 shots";
    case Status::bad_bytes: return "the saved state is damaged or cut off";
    case Status::foreign_bytes:
        return "the bytes are not a saved state of this kind: a camera's, a scene's or a split's";
    case Status::later_format: return "the saved state is in the format of a later release of leash";
    case Status::other_cameras: return "saved state from leash 0.1 needs a scene with the cameras that saved it";
    case Status::has_target: return "the camera follows a target or a rail; update it with none, or peek with set_lead";
    case Status::automatic_zoom: return "group.zoom_range sets the zoom, so change that with set_rig";
    case Status::not_held: return "drag needs a grab first";
    case Status::no_rooms: return "the rig has neither bounds.rooms nor bounds.grid";
    }
    return "unknown status";
}

std::string Error::text() const {
    if (file.empty()) return message;
    return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message;
}

} // namespace leash
