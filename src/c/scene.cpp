#include "c/handles.hpp"

#include <leash/fields.hpp>

#include <array>

using namespace leash;
using namespace leash::c;

namespace {

EntityId id_from_c(leash_id id) { return {static_cast<std::uint32_t>(id), static_cast<std::uint32_t>(id >> 32)}; }
leash_id id_to_c(EntityId id) { return id ? (leash_id{id.generation} << 32) + id.index : 0; }

double or_default(double given, double usual) { return given == 0 ? usual : given == LEASH_ZERO ? 0 : given; }
double never_default(double value) { return value == 0 ? LEASH_ZERO : value; }

std::optional<double> blend_from_c(double blend) {
    if (blend == LEASH_OWN_BLEND) return {};
    return or_default(blend, 0);
}

static_assert(LEASH_EASE_SMOOTHER == int(Ease::smoother) && LEASH_EASE_LINEAR == int(Ease::linear) &&
              LEASH_EASE_IN == int(Ease::in) && LEASH_EASE_OUT == int(Ease::out));

leash_status read_ease(int given, Ease& ease) {
    if (given < 0 || given > LEASH_EASE_OUT) return fail(LEASH_BAD_VALUE, "an ease must be one of LEASH_EASE_*");
    ease = static_cast<Ease>(given);
    return LEASH_OK;
}

/// `options` comes with the defaults.
leash_status read_options(const leash_camera_options* given, CameraOptions& options) {
    if (!given) return LEASH_OK;
    if (given->priority != 0) options.priority = given->priority;
    if (const Box zone = from_c(given->zone); zone != Box{}) options.zone = zone;
    options.blend = or_default(given->blend, options.blend);
    options.margin = or_default(given->margin, options.margin);
    options.manual = given->manual;
    if (given->name) options.name = given->name;
    if (!given->outline && given->outline_count > 0) return null("the zone's outline");
    if (given->outline && given->outline_count == 0) return fail(LEASH_BAD_VALUE, "an outline needs its outline_count");
    std::vector<Vec2> points(given->outline_count);
    std::transform(given->outline, given->outline + points.size(), points.begin(),
                   [](leash_vec2 point) { return from_c(point); });
    if (!points.empty()) options.outline = std::move(points);
    if (const std::string_view problem = options.outline.problem(); !problem.empty())
        return fail(LEASH_BAD_VALUE, ("the zone " + in_quotes(options.name) + ": " + std::string(problem)).c_str());
    if (given->changes & Keys::unknown) return fail(LEASH_BAD_VALUE, "changes has a key that no setting has");
    if (given->changes != 0) options.changes.bits = given->changes & ~LEASH_NO_KEYS;
    options.confine = given->confine;
    options.ramp = {given->ramp[0], given->ramp[1], given->ramp[2], given->ramp[3]};
    return read_ease(given->ease, options.ease);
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

leash_camera& handle_for(leash_scene& scene, EntityId id) {
    return scene.cameras.try_emplace(id_to_c(id), leash_camera{.scene = &scene.scene, .id = id}).first->second;
}

void keep_outline(const leash_camera_options* options, leash_camera& handle) {
    handle.outline =
        options ? std::vector(options->outline, options->outline + options->outline_count) : std::vector<leash_vec2>();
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
    return {id_to_c(scene.live()), scene.live_changed(), scene.blending(), shot ? static_cast<int>(*shot) : -1,
            effects.fade,          effects.flash,        effects.bars};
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
        // Made now, so that asking for it in a frame allocates nothing.
        if (added.id) keep_outline(options, handle_for(*scene, added.id));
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

leash_status leash_scene_set_options(leash_scene* scene, leash_id camera, const leash_camera_options* options) {
    return with_memory(scene, [&](Scene& it) {
        CameraOptions read;
        if (const leash_status status = read_options(options, read)) return status;
        const Status status = it.set_options(id_from_c(camera), read);
        if (status == Status::ok) keep_outline(options, handle_for(*scene, id_from_c(camera)));
        return report_options(status);
    });
}

leash_status leash_scene_options(const leash_scene* scene, leash_id camera, leash_camera_options* options) {
    if (!options) return null("the place for the options");
    return with(scene, [&](const Scene& it) {
        const CameraOptions* own = it.options(id_from_c(camera));
        if (!own) return no_camera(it, camera);
        *options = {own->priority.value_or(0),
                    to_c(own->zone.value_or(Box{})),
                    never_default(own->blend),
                    static_cast<int>(own->ease),
                    never_default(own->margin),
                    own->manual,
                    own->name.c_str(),
                    nullptr,
                    0,
                    own->changes == Keys::all() ? 0 : own->changes.bits | LEASH_NO_KEYS,
                    own->confine,
                    {own->ramp.left, own->ramp.right, own->ramp.up, own->ramp.down}};
        if (own->outline.empty()) return LEASH_OK;
        const std::vector<leash_vec2>& outline = scene->cameras.at(camera).outline;
        options->outline = outline.data();
        options->outline_count = outline.size();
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
