#pragma once

#include <leash/io/audit.hpp>

#include "geometry/polygon_index.hpp"

// A rig file's cameras, tried out in its level with a target that is a point.

namespace leash::io {

class Trial {
public:
    Trial(const RigFile& tried, Vec2 view_size);

    const RigFile& file;
    const Vec2 size;
    /// The rooms, or the one shape of the bounds as a room.
    const Rooms level;

    /// Cuts to a target at this point. Returns nothing if the live camera does not follow it, or has its own bounds.
    std::optional<View> land(Vec2 point);
    /// Walks the target along the points, and waits for the view to come to rest.
    double walk(std::span<const Vec2> points);
    /// How far a view shows past the level, in px.
    [[nodiscard]] double overrun(const View& view) const;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// The id of `file.cameras[camera]`.
    [[nodiscard]] EntityId id_of(std::size_t camera) const {
        return camera + 1 < ids_.all.size() ? ids_.all[camera + 1].second : EntityId{};
    }
    /// A room's name for a message, such as `room "hall"`.
    [[nodiscard]] std::string name_of(const Room& room) const;

private:
    Scene scene_;
    EntityId target_ = scene_.add({});
    CameraIds ids_;
};

/// A distance for a message, rounded up: "12 px".
std::string px_text(double px);

// These add what they find, in audit_level.cpp and audit_settings.cpp.
void audit_rooms(Trial& trial, std::vector<Finding>& findings);
void audit_gaps(Trial& trial, std::vector<Finding>& findings);
void audit_zones(Trial& trial, std::vector<Finding>& findings);
void audit_settings(const Trial& trial, std::vector<Finding>& findings);

} // namespace leash::io
