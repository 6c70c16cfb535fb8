#include "c/handles.hpp"

#include <array>

using namespace leash;
using namespace leash::c;

namespace {

std::optional<double> blend_from_c(double blend) {
    if (blend == LEASH_OWN_BLEND) return {};
    return or_default(blend, 0);
}

/// For a call whose only values are a camera's options.
leash_status report_options(Status status) {
    if (status != Status::bad_value) return report(status);
    return fail(LEASH_BAD_VALUE,
                "a zone must be left, top, right, bottom; confine and ramp need a zone, confine one with "
                "an area; and margin and ramp must be 0 or more");
}

leash_status write_id(const Added& added, leash_id* id) {
    if (id) *id = id_to_c(added.id);
    return report_options(added.status);
}

leash_status no_camera(const Scene& scene, leash_id id) {
    return fail(scene.entity(id_from_c(id)) ? Status::not_a_camera : Status::stale_id);
}

leash_status follow(leash_scene* scene, const leash_id* targets, size_t count, auto call) {
    if (!targets && count > 0) return null("the list of targets");
    return with_memory(scene, [&](Scene& it) {
        scene->group.resize(count);
        std::transform(targets, targets + count, scene->group.begin(), id_from_c);
        return call(it);
    });
}

leash_scene_info scene_info(const Scene& scene) {
    const Effects effects = scene.effects();
    const auto shot = scene.shot();
    const Room* room = scene.room();
    return {.live = id_to_c(scene.live()),
            .live_changed = scene.live_changed(),
            .blending = scene.blending(),
            .shot = shot ? static_cast<int>(*shot) : -1,
            .fade = effects.fade,
            .flash = effects.flash,
            .bars = effects.bars,
            .room_name = room ? room->name.c_str() : "",
            .room = to_c(room ? room->box : Box{}),
            .changing_room = scene.changing_room()};
}

} // namespace

leash_status leash_scene_create(leash_scene** scene) {
    return create(scene, [&] {
        *scene = new leash_scene;
        return LEASH_OK;
    });
}

void leash_scene_destroy(leash_scene* scene) { delete scene; }

leash_status leash_scene_add(leash_scene* scene, const leash_entity* entity, leash_id* id) {
    if (id) *id = 0;
    if (!entity) return null("the entity");
    return with_memory(scene, [&](Scene& it) { return write_id(it.add(from_c(*entity)), id); });
}

leash_status leash_scene_add_camera(leash_scene* scene, const leash_rig* rig, leash_id target,
                                    const leash_camera_options* options, leash_id* id) {
    if (id) *id = 0;
    return with_memory(scene, [&](Scene& it) {
        CameraOptions read;
        if (const leash_status status = leash_rig_validate(rig)) return status;
        if (const leash_status status = read_options(options, read)) return status;
        // C++ takes every id of generation 0 for "nothing", which would hide a game's mistake.
        if (target != 0 && !id_from_c(target)) return fail(Status::stale_id);
        const Added added = it.add_camera(rig->rig, id_from_c(target), read);
        if (added.id) handle_for(*scene, added.id);
        return write_id(added, id);
    });
}

leash_status leash_scene_remove(leash_scene* scene, leash_id id) {
    return with_memory(scene, [&](Scene& it) { return it.remove(id_from_c(id)); });
}

leash_status leash_scene_move(leash_scene* scene, leash_id id, leash_vec2 position) {
    return with(scene, [&](Scene& it) { return it.move(id_from_c(id), from_c(position)); });
}

leash_status leash_scene_set(leash_scene* scene, leash_id id, const leash_entity* entity) {
    if (!entity) return null("the entity");
    return with(scene, [&](Scene& it) { return it.set(id_from_c(id), from_c(*entity)); });
}

leash_status leash_scene_entity(const leash_scene* scene, leash_id id, leash_entity* entity) {
    if (!entity) return null("the place for the entity");
    return with(scene, [&](const Scene& it) {
        const auto found = it.entity(id_from_c(id));
        if (found) *entity = to_c(*found);
        return found ? Status::ok : Status::stale_id;
    });
}

leash_status leash_scene_follow(leash_scene* scene, leash_id camera, const leash_id* targets, size_t count) {
    return follow(scene, targets, count, [&](Scene& it) { return it.follow(id_from_c(camera), scene->group); });
}

leash_status leash_scene_follow_all(leash_scene* scene, const leash_id* targets, size_t count) {
    return follow(scene, targets, count, [&](Scene& it) { return it.follow(scene->group); });
}

leash_status leash_scene_set_blend(leash_scene* scene, leash_id from, leash_id to, double seconds, int ease) {
    Ease read{};
    if (const leash_status status = read_ease(ease, read)) return status;
    return with_memory(
        scene, [&](Scene& it) { return it.set_blend(id_from_c(from), id_from_c(to), blend_from_c(seconds), read); });
}

uint64_t leash_key(const char* key) { return Keys{key ? key : ""}.bits; }

leash_status leash_keys_between(const leash_rig* a, const leash_rig* b, uint64_t* changes) {
    if (!a || !b) return null("a rig");
    if (!changes) return null("the place for the keys");
    *changes = Keys::between(a->rig, b->rig).bits | LEASH_NO_KEYS;
    return LEASH_OK;
}

leash_status leash_scene_set_options(leash_scene* scene, leash_id camera, const leash_camera_options* options) {
    return with_memory(scene, [&](Scene& it) {
        CameraOptions read;
        if (const leash_status status = read_options(options, read)) return status;
        return report_options(it.set_options(id_from_c(camera), read));
    });
}

leash_status leash_scene_options(const leash_scene* scene, leash_id camera, leash_camera_options* options) {
    if (!options) return null("the place for the options");
    return with(scene, [&](const Scene& it) {
        const CameraOptions* own = it.options(id_from_c(camera));
        if (!own) return no_camera(it, camera);
        *options = options_to_c(*own);
        return LEASH_OK;
    });
}

leash_status leash_scene_cameras(const leash_scene* scene, leash_id* ids, size_t capacity, size_t* count) {
    return with(scene, [&](const Scene& it) { return hand_over(it.cameras(), ids, capacity, count, id_to_c); });
}

leash_status leash_scene_camera(leash_scene* scene, leash_id id, leash_camera** camera) {
    return create(camera, [&] {
        return with(scene, [&](const Scene& it) {
            if (!it.camera(id_from_c(id))) return no_camera(it, id);
            *camera = &handle_for(*scene, id_from_c(id));
            return LEASH_OK;
        });
    });
}

leash_status leash_scene_update(leash_scene* scene, double dt) { return leash_scene_update_scaled(scene, dt, dt); }

leash_status leash_scene_update_scaled(leash_scene* scene, double dt, double real_dt) {
    return with(scene, [&](Scene& it) { return it.update(dt, real_dt); });
}

leash_status leash_scene_view(const leash_scene* scene, double alpha, leash_view* view) {
    return answer(scene, view, [&](const Scene& it) { return it.view(alpha); });
}

leash_status leash_scene_steady_view(const leash_scene* scene, double alpha, leash_view* view) {
    return answer(scene, view, [&](const Scene& it) { return it.steady_view(alpha); });
}

leash_status leash_scene_camera_view(const leash_scene* scene, leash_id camera, double alpha, leash_view* view) {
    if (scene && !scene->scene.camera(id_from_c(camera))) return no_camera(scene->scene, camera);
    return answer(scene, view, [&](const Scene& it) { return it.view(id_from_c(camera), alpha); });
}

leash_status leash_scene_activate(leash_scene* scene, leash_id camera, double blend) {
    return with(scene, [&](Scene& it) { return it.activate(id_from_c(camera), blend_from_c(blend)); });
}

leash_status leash_scene_release(leash_scene* scene, leash_id camera, double blend) {
    return with(scene, [&](Scene& it) { return it.release(id_from_c(camera), blend_from_c(blend)); });
}

leash_status leash_scene_play(leash_scene* scene, const leash_shot* shots, size_t count) {
    if (!shots && count > 0) return null("the list of shots");
    if (count > max_shots) return fail(Status::too_many);
    std::array<Shot, max_shots> read;
    for (std::size_t i = 0; i < count; ++i) {
        read[i].camera = id_from_c(shots[i].camera);
        read[i].blend = or_default(shots[i].blend, read[i].blend);
        read[i].hold = or_default(shots[i].hold, read[i].hold);
        if (const leash_status status = read_ease(shots[i].ease, read[i].ease)) return status;
    }
    return with(scene, [&](Scene& it) { return it.play({read.data(), count}); });
}

leash_status leash_scene_skip(leash_scene* scene, double blend) {
    return with(scene, [&](Scene& it) { return it.skip(or_default(blend, 0)); });
}

leash_status leash_scene_fade(leash_scene* scene, double to, double seconds) {
    return with(scene, [&](Scene& it) { return it.fade(to, seconds); });
}

leash_status leash_scene_flash(leash_scene* scene, double strength, double seconds) {
    return with(scene, [&](Scene& it) { return it.flash(strength, seconds); });
}

leash_status leash_scene_bars(leash_scene* scene, double to, double seconds) {
    return with(scene, [&](Scene& it) { return it.bars(to, seconds); });
}

leash_status leash_scene_inspect(const leash_scene* scene, leash_scene_info* info) {
    return answer(scene, info, scene_info);
}
