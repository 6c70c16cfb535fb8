#include "c/handles.hpp"

#include <memory>

using namespace leash;
using namespace leash::c;

namespace {

/// The header promises that a group of this many allocates nothing.
constexpr std::size_t roomy_group = 256;

} // namespace

leash_status leash_camera_create(const leash_rig* rig, leash_camera** camera) {
    return create(camera, [&] {
        if (const leash_status status = leash_rig_validate(rig)) return status;
        auto made = std::make_unique<leash_camera>();
        made->group.reserve(roomy_group);
        made->own = new Camera(rig->rig);
        *camera = made.release();
        return LEASH_OK;
    });
}

void leash_camera_destroy(leash_camera* camera) {
    if (!camera || !camera->own) return;
    delete camera->own;
    delete camera;
}

leash_status leash_camera_update(leash_camera* camera, const leash_entity* target, double dt) {
    return leash_camera_update_scaled(camera, target, dt, dt);
}

leash_status leash_camera_update_scaled(leash_camera* camera, const leash_entity* target, double dt, double real_dt) {
    return with(camera,
                [&](Camera& it) { return target ? it.update(from_c(*target), dt, real_dt) : it.update(dt, real_dt); });
}

leash_status leash_camera_update_group(leash_camera* camera, const leash_entity* targets, size_t count, double dt,
                                       double real_dt) {
    if (!targets && count > 0) return null("the list of targets");
    return with_memory(camera,
                       [&](Camera& it) { return it.update(group_from_c(targets, count, camera->group), dt, real_dt); });
}

leash_status leash_camera_view(const leash_camera* camera, double alpha, leash_view* view) {
    return answer(camera, view, [&](const Camera& it) { return it.view(alpha); });
}

leash_status leash_camera_steady_view(const leash_camera* camera, double alpha, leash_view* view) {
    return answer(camera, view, [&](const Camera& it) { return it.steady_view(alpha); });
}

leash_status leash_camera_cut(leash_camera* camera) {
    return with(camera, [](Camera& it) { it.cut(); });
}

leash_status leash_camera_warp(leash_camera* camera, leash_vec2 delta) {
    return with(camera, [&](Camera& it) { return it.warp(from_c(delta)); });
}

leash_status leash_camera_set_zoom(leash_camera* camera, double zoom) {
    return with(camera, [&](Camera& it) { return it.set_zoom(zoom); });
}

leash_status leash_camera_set_angle(leash_camera* camera, double radians) {
    return with(camera, [&](Camera& it) { return it.set_angle(radians); });
}

leash_status leash_camera_zoom_at(leash_camera* camera, leash_vec2 px, double factor) {
    return with(camera, [&](Camera& it) { return it.zoom_at(from_c(px), factor); });
}

leash_status leash_camera_set_lead(leash_camera* camera, leash_vec2 px) {
    return with(camera, [&](Camera& it) { return it.set_lead(from_c(px)); });
}

leash_status leash_camera_pan(leash_camera* camera, leash_vec2 px) {
    return with(camera, [&](Camera& it) { return it.pan(from_c(px)); });
}

leash_status leash_camera_grab(leash_camera* camera, leash_vec2 px) {
    return with(camera, [&](Camera& it) { return it.grab(from_c(px)); });
}

leash_status leash_camera_drag(leash_camera* camera, leash_vec2 px) {
    return with(camera, [&](Camera& it) { return it.drag(from_c(px)); });
}

leash_status leash_camera_release(leash_camera* camera) {
    return with(camera, [](Camera& it) { it.release(); });
}

leash_status leash_camera_edge_pan(leash_camera* camera, const leash_vec2* cursor) {
    return with(camera, [&](Camera& it) { return cursor ? it.edge_pan(from_c(*cursor)) : it.edge_pan(std::nullopt); });
}

leash_status leash_camera_pinch(leash_camera* camera, leash_pinch fingers) {
    return with(camera, [&](Camera& it) { return it.pinch(from_c(fingers)); });
}

leash_status leash_camera_frame(leash_camera* camera, leash_box box, double seconds, leash_vec2 padding) {
    return with(camera, [&](Camera& it) { return it.frame(from_c(box), seconds, from_c(padding)); });
}

leash_status leash_camera_add_trauma(leash_camera* camera, double amount) {
    return with(camera, [&](Camera& it) { return it.add_trauma(amount); });
}

leash_status leash_camera_add_trauma_at(leash_camera* camera, double amount, leash_vec2 source, double radius) {
    return with(camera, [&](Camera& it) { return it.add_trauma(amount, from_c(source), radius); });
}

leash_status leash_camera_kick(leash_camera* camera, leash_vec2 px) {
    return with(camera, [&](Camera& it) { return it.kick(from_c(px)); });
}

leash_status leash_camera_set_rig(leash_camera* camera, const leash_rig* rig) {
    if (!rig) return null("the rig");
    return with_memory(camera, [&](Camera& it) { return report(it.set_rig(rig->rig)); });
}

leash_status leash_camera_get_rig(const leash_camera* camera, leash_rig* into) {
    if (!into) return null("the rig");
    return with_memory(camera, [&](const Camera& it) { into->rig = it.rig(); });
}

leash_status leash_camera_set_bounds(leash_camera* camera, leash_box box, double seconds) {
    return with(camera, [&](Camera& it) { return it.set_bounds(from_c(box), seconds); });
}

leash_status leash_camera_clear_bounds(leash_camera* camera, double seconds) {
    return with(camera, [&](Camera& it) { return it.clear_bounds(seconds); });
}

leash_status leash_camera_hold_room(leash_camera* camera, bool held) {
    return with(camera, [&](Camera& it) { return it.hold_room(held); });
}

leash_status leash_camera_resize(leash_camera* camera, leash_vec2 size) {
    return with(camera, [&](Camera& it) { return it.resize(from_c(size)); });
}

leash_status leash_camera_inspect(const leash_camera* camera, leash_camera_info* info) {
    return answer(camera, info,
                  [](const Camera& it) { return info_of(it.rig(), it.room(), it.changing_room(), it.inspect()); });
}
