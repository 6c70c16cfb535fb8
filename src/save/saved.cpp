#include <leash/saved.hpp>

#include "region/framing.hpp"
#include "save/saved_camera.hpp"
#include "save/saved_scene.hpp"
#include "save/saved_split.hpp"

// From snapshots to bytes, and back to snapshots that are safe to use.

namespace leash {

using namespace detail;

namespace {

/// Wider than a rig's limits, since slides and groups work in ratios of zooms.
bool sane_zoom(double zoom) { return zoom > 1e-13 && zoom < 1e13; }
bool sane_log(double log) { return std::abs(log) < 150; }

bool sane(const KeeperState& keeper) {
    return sane_log(keeper.log_zoom.offset) && sane_log(keeper.log_zoom.velocity * keeper.log_zoom.left) &&
           keeper.rung < rungs && (keeper.least_zoom == 0 || sane_zoom(keeper.least_zoom)) &&
           has_area(keeper.choice.arena.value_or(everywhere)) && has_area(keeper.choice.bridge.value_or(everywhere));
}

bool sane(const LensState& lens) {
    const auto sane_pair = [](const Zoom& zoom) { return sane_zoom(zoom.value) && sane_log(zoom.log); };
    return sane_pair(lens.zoom) && sane_pair(lens.opening) && sane_pair(lens.unlimited) && sane_log(lens.wanted_log) &&
           (lens.framed == 0 || sane_zoom(lens.framed));
}

bool sane(const SavedCamera& saved) {
    const FollowerState& follower = saved.state.follower;
    return follower.landing <= Landing::cut && sane(follower.now.lens) && sane_zoom(follower.pose.zoom) &&
           (!saved.piece_start || sane(saved.piece_start->lens)) && usable_time(follower.pace.into_piece) &&
           std::abs(follower.pace.time_lead) <= 1 && (!saved.shown || sane_zoom(saved.shown->zoom)) &&
           sane(follower.keeper) && usable_share(saved.state.shake.now.trauma);
}

bool sane(const SavedRole& role) {
    const ZoneOrders& orders = role.orders;
    const auto askable = [](const std::optional<double>& zoom) {
        return !zoom || (*zoom >= min_zoom && *zoom <= max_zoom);
    };
    return role.awake.size() <= 1 && (role.awake.empty() || sane(role.awake[0])) && askable(orders.zoom.own) &&
           askable(orders.zoom.told) && has_area(orders.arena.value_or(everywhere));
}

bool sane(const SavedScene& saved) {
    using std::ranges::all_of;
    const ScenePlay& play = saved.play;
    const auto sane_layer = [](const Blend::Layer& it) {
        return usable_time(it.transition.seconds) && it.age >= 0 && sane_zoom(it.pose.zoom) && usable_share(it.say);
    };
    const auto sane_shot = [](const Shot& it) { return usable_time(it.blend) && usable_time(it.hold); };
    const auto sane_ramp = [](const Ramp& it) { return usable_share(it.from) && usable_share(it.to) && it.age >= 0; };
    return all_of(saved.cameras, [](const SavedRole& one) { return sane(one); }) &&
           all_of(play.entities.all, [](const auto& slot) { return usable(slot.value); }) &&
           all_of(play.blend.layers, sane_layer) && play.blend.layers.size() <= Blend::capacity &&
           (play.blend.layers.empty() || !play.blend.layers[0].ramp) &&
           play.blend.layers.size() - play.blend.top() <= 8 && all_of(play.sequence.shots, sane_shot) &&
           play.sequence.count <= max_shots && play.sequence.place <= play.sequence.count && sane_ramp(play.fade) &&
           sane_ramp(play.flash) && sane_ramp(play.bars) && sane_zoom(play.pose.zoom) && sane(play.keeper);
}

bool sane(const SavedSplit& saved) {
    const auto sane_side = [](const SplitSide& it) {
        return usable(it.given) && usable(it.player) && usable(it.offset) && usable_time(it.left) && sane(it.keeper) &&
               sane_zoom(it.pose.zoom);
    };
    return sane(saved.cameras[0]) && sane(saved.cameras[1]) && std::ranges::all_of(saved.memory.sides, sane_side) &&
           usable_share(saved.memory.bearing.spread);
}

std::vector<std::byte> bytes_of(std::uint64_t tag, Words contents) {
    contents.insert(contents.begin(), {tag, saved_version});
    return sealed(std::move(contents));
}

Status read_bytes(std::uint64_t tag, std::span<const std::byte> bytes, auto& saved) {
    const Words words = words_of(bytes);
    if (!words.empty() && words[0] != tag) return Status::foreign_bytes;
    if (words.size() < 3 || bytes.size() % word_size != 0) return Status::bad_bytes;
    const std::span checked(words.data(), words.size() - 1);
    if (checksum(checked) != words.back()) return Status::bad_bytes;
    if (words[1] > saved_version) return Status::later_format;
    const bool read =
        words[1] == 1 ? read_version_1(checked.subspan(2), saved) : read_fields(checked.subspan(2), saved);
    return read && words[1] > 0 && sane(saved) ? Status::ok : Status::bad_bytes;
}

} // namespace

std::vector<std::byte> save(const Camera& camera) { return bytes_of(camera_tag, fields_of(snapshot(camera))); }

std::vector<std::byte> save(const Scene& scene) { return bytes_of(scene_tag, fields_of(snapshot(scene))); }

std::vector<std::byte> save(const Split& split) { return bytes_of(split_tag, fields_of(snapshot(split))); }

Status load(Split& split, std::span<const std::byte> bytes) {
    SavedSplit saved{};
    const Status status = read_bytes(split_tag, bytes, saved);
    if (status == Status::ok) put_back(saved, split);
    return status;
}

Status load(Camera& camera, std::span<const std::byte> bytes) {
    SavedCamera saved{};
    const Status status = read_bytes(camera_tag, bytes, saved);
    if (status == Status::ok) put_back(saved, camera);
    return status;
}

Status load(Scene& scene, std::span<const std::byte> bytes) {
    SavedScene saved;
    if (const Status status = read_bytes(scene_tag, bytes, saved); status != Status::ok) return status;
    Scene loaded = scene;
    const bool by_name = words_of(bytes.first(2 * word_size))[1] > 1;
    const Status status = put_back(saved, by_name, SceneData::of(loaded));
    if (status == Status::ok) scene = loaded;
    return status;
}

} // namespace leash
