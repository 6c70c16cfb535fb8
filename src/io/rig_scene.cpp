#include <leash/io/rig_file.hpp>

#include "io/failure.hpp"
#include "rig/wording.hpp"
#include "scene/slots.hpp"

#include <algorithm>
#include <map>

namespace leash::io {
namespace {

/// Adds to `changes` each setting that differs from `main`, since a program may have edited the zone's rig after
/// loading. Drops the lists that the zone only inherits, so that the scene shares them.
void keep_own_settings(const Rig& main, NamedCamera& zone) {
    Keys& changes = zone.options.changes;
    changes.bits |= Keys::between(main, zone.rig).bits;
    if (!changes.has("attractors")) zone.rig.attractors = {};
    if (!changes.has("rail.points")) zone.rig.rail.points = {};
}

/// Updates the camera, or adds it if the scene has none by this id.
Added put(const NamedCamera& named, EntityId id, std::span<const EntityId> targets, Scene& scene) {
    Camera* camera = scene.camera(id);
    if (!camera) return scene.add_camera(named.rig, targets, named.options);
    if (camera->set_rig(named.rig)) return {.status = Status::bad_rig};
    return {id, scene.set_options(id, named.options)};
}

void put_blends(std::span<const PairBlend> blends, const CameraIds& old, CameraIds& now, Scene& scene, Place place) {
    for (const auto& [from, to] : old.blends) scene.set_blend(from, to, {});
    std::map<std::string, EntityId> by_name(now.all.begin(), now.all.end());
    for (const PairBlend& pair : blends) {
        const auto [from, to] = now.blends.emplace_back(by_name[pair.from], by_name[pair.to]);
        if (const Status status = scene.set_blend(from, to, pair.blend, pair.ease); status != Status::ok)
            place.fail("the blend from " + in_quotes(pair.from) + " to " + in_quotes(pair.to) + ": " +
                       describe(status));
    }
}

} // namespace

Result<EntityId> CameraIds::find(std::string_view name) const {
    if (const EntityId id = (*this)[name]) return id;
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const auto& camera : all) names.push_back(camera.first);
    return Error{.message = detail::unknown_camera(name, names)};
}

EntityId CameraIds::operator[](std::string_view name) const {
    const auto found = std::ranges::find_if(all, [&](const auto& camera) { return camera.first == name; });
    return found == all.end() ? EntityId{} : found->second;
}

Result<CameraIds> RigFile::add_to(Scene& scene, EntityId target) const {
    return add_to(scene, detail::one_or_none(target));
}

Result<CameraIds> RigFile::add_to(Scene& scene, std::span<const EntityId> group) const {
    CameraIds ids{.targets = {group.begin(), group.end()}};
    if (auto error = apply_to(scene, ids)) return std::move(*error);
    return ids;
}

std::optional<Error> RigFile::apply_to(Scene& scene, CameraIds& ids) const {
    const std::filesystem::path path = files.empty() ? std::filesystem::path() : files.front();
    return guarded<std::optional<Error>>(path, [&] {
        Scene changed = scene;
        CameraIds now{.targets = ids.targets, .file_size = rig.view.size};
        const Camera* main = scene.camera(ids.main);
        const Vec2 size = main && ids.file_size == rig.view.size ? main->rig().view.size : rig.view.size;
        if (main && size != main->rig().view.size) changed.resize(size);
        // On a reload, a target may have been removed since.
        if (!ids.all.empty()) std::erase_if(now.targets, [&](EntityId target) { return !scene.entity(target); });
        std::map<std::string, EntityId> old(ids.all.begin(), ids.all.end());
        const auto put_or_fail = [&](NamedCamera named) {
            if (named.options.zone) keep_own_settings(rig, named);
            if (named.rig.view.size == rig.view.size) named.rig.view.size = size;
            named.options.name = named.name;
            const Added added = put(named, old[named.name], now.targets, changed);
            if (added.status != Status::ok)
                Place{&path}.fail("camera " + in_quotes(named.name) + ": " + describe(added.status));
            old.erase(named.name);
            now.all.emplace_back(named.name, added.id);
        };
        put_or_fail({"main", rig});
        for (const NamedCamera& named : cameras) put_or_fail(named);
        for (const auto& gone : old) changed.remove(gone.second);
        put_blends(blends, ids, now, changed, {&path});
        now.main = now.all.front().second;
        scene = changed;
        ids = std::move(now);
        return std::nullopt;
    });
}

} // namespace leash::io
