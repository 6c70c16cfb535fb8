#include "c/handles.hpp"

// The commands of a camera, for a whole scene.

using namespace leash;
using namespace leash::c;

leash_status leash_scene_cut(leash_scene* scene) {
    return with(scene, [](Scene& it) { return it.cut(); });
}

leash_status leash_scene_warp(leash_scene* scene, leash_vec2 delta) {
    return with(scene, [&](Scene& it) { return it.warp(from_c(delta)); });
}

leash_status leash_scene_set_zoom(leash_scene* scene, double zoom) {
    return with(scene, [&](Scene& it) { return it.set_zoom(zoom); });
}

leash_status leash_scene_set_angle(leash_scene* scene, double radians) {
    return with(scene, [&](Scene& it) { return it.set_angle(radians); });
}

leash_status leash_scene_zoom_at(leash_scene* scene, leash_vec2 px, double factor) {
    return with(scene, [&](Scene& it) { return it.zoom_at(from_c(px), factor); });
}

leash_status leash_scene_set_lead(leash_scene* scene, leash_vec2 px) {
    return with(scene, [&](Scene& it) { return it.set_lead(from_c(px)); });
}

leash_status leash_scene_pan(leash_scene* scene, leash_vec2 px) {
    return with(scene, [&](Scene& it) { return it.pan(from_c(px)); });
}

leash_status leash_scene_grab(leash_scene* scene, leash_vec2 px) {
    return with(scene, [&](Scene& it) { return it.grab(from_c(px)); });
}

leash_status leash_scene_drag(leash_scene* scene, leash_vec2 px) {
    return with(scene, [&](Scene& it) { return it.drag(from_c(px)); });
}

leash_status leash_scene_set_bounds(leash_scene* scene, leash_box box, double seconds) {
    return with(scene, [&](Scene& it) { return it.set_bounds(from_c(box), seconds); });
}

leash_status leash_scene_clear_bounds(leash_scene* scene, double seconds) {
    return with(scene, [&](Scene& it) { return it.clear_bounds(seconds); });
}

leash_status leash_scene_let_go(leash_scene* scene) {
    return with(scene, [](Scene& it) { return it.release(); });
}

leash_status leash_scene_edge_pan(leash_scene* scene, const leash_vec2* cursor) {
    return with(scene, [&](Scene& it) { return it.edge_pan(cursor ? std::optional(from_c(*cursor)) : std::nullopt); });
}

leash_status leash_scene_pinch(leash_scene* scene, leash_pinch fingers) {
    return with(scene, [&](Scene& it) { return it.pinch(from_c(fingers)); });
}

leash_status leash_scene_frame(leash_scene* scene, leash_box box, double seconds, leash_vec2 padding) {
    return with(scene, [&](Scene& it) { return it.frame(from_c(box), seconds, from_c(padding)); });
}

leash_status leash_scene_add_trauma(leash_scene* scene, double amount) {
    return with(scene, [&](Scene& it) { return it.add_trauma(amount); });
}

leash_status leash_scene_add_trauma_at(leash_scene* scene, double amount, leash_vec2 source, double radius) {
    return with(scene, [&](Scene& it) { return it.add_trauma(amount, from_c(source), radius); });
}

leash_status leash_scene_kick(leash_scene* scene, leash_vec2 px) {
    return with(scene, [&](Scene& it) { return it.kick(from_c(px)); });
}

leash_status leash_scene_hold_room(leash_scene* scene, bool held) {
    return with(scene, [&](Scene& it) { return it.hold_room(held); });
}

leash_status leash_scene_resize(leash_scene* scene, leash_vec2 size) {
    return with(scene, [&](Scene& it) { return it.resize(from_c(size)); });
}
