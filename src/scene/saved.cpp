#include <leash/saved.hpp>

#include "camera/slide.hpp"
#include "camera/update.hpp"
#include "scene/bytes.hpp"
#include "scene/scene_data.hpp"

// What is saved, in what order, and what must hold of it. A change to any list here needs a new `saved_version`, and a
// way to read the old one.

// Names every member of a struct, or fails to compile. Then CHECK must hold.
#define LEASH_SAVED(Type, CHECK, ...)                                                                                  \
    void visit(auto& io, Type& whole) { /* NOLINT(bugprone-macro-parentheses) */                                       \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        io(__VA_ARGS__);                                                                                               \
        io.require(CHECK);                                                                                             \
    }

namespace leash::detail {
namespace {

// "leashCAM" and "leashSCN".
constexpr std::uint64_t camera_tag = 0x4d4143687361656c;
constexpr std::uint64_t scene_tag = 0x4e4353687361656c;

/// Wider than a rig's limits, since slides and groups work in ratios of zooms.
bool sane_zoom(double zoom) { return zoom > 1e-13 && zoom < 1e13; }
bool sane_log(double log) { return std::abs(log) < 150; }
bool unit(Vec2 v) { return std::abs(dot(v, v) - 1) < 1e-9; }
bool in_order(const Box& box) { return box.left <= box.right && box.top <= box.bottom; }

} // namespace

// clang-format off
LEASH_SAVED(Vec2, true, x, y)
LEASH_SAVED(Box, true, left, top, right, bottom)
LEASH_SAVED(Axes, unit(right) && unit(down), right, down)
LEASH_SAVED(Zoom, sane_zoom(value) && sane_log(log), value, log)
LEASH_SAVED(Chain, true, focus, goal, aim, position, shown, velocity, contacts)
LEASH_SAVED(LensState, sane_log(wanted_log), zoom, opening, asked_zoom, wanted_log, angle, asked_angle, axes, anchor)
LEASH_SAVED(Pose, sane_zoom(zoom) && in_order(fence), centre, zoom, angle, axes, fence, target)
LEASH_SAVED(SnapAxis, true, exact, whole_px, target, gap)
LEASH_SAVED(Film::Frame, true, pose, x, y)
LEASH_SAVED(Film, true, before, after)
LEASH_SAVED(ShakeState::Moment, usable_share(trauma), trauma, clock, kick)
LEASH_SAVED(ShakeState, true, before, now, kick_velocity)
LEASH_SAVED(WallHints, true, count, nodes)
LEASH_SAVED(FramingHints, true, view, passage, rung)
LEASH_SAVED(PolygonState::Tick, true, wish, anchor, corner, place, age, passage)
LEASH_SAVED(PolygonState, sane_log(least_log) && sane_log(least_log_wanted), aim, shown, framed, step, slide,
            slide_velocity, slide_seconds, lift, slid, pace, late, least_log, least_log_wanted, least_hints,
            aim_hints, shown_hints, passage, leapt, running)
LEASH_SAVED(BoundsState, in_order(arena), arena, locked, room, changing, polygon)
LEASH_SAVED(LeadState, true, lead, asked, facing, slip)
LEASH_SAVED(PanState, true, hand, dragged, glide, edge, held)
LEASH_SAVED(RailState, true, along, behind, speed, seen, placed)
LEASH_SAVED(Slide, sane_log(log_zoom) && age >= 0 && age <= seconds, offset, log_zoom, age, seconds)
LEASH_SAVED(SlideState, count <= SlideState::capacity, count, middles, slides)
LEASH_SAVED(TargetState::Member, true, key, box)
LEASH_SAVED(TargetState, count <= TargetState::capacity, box, velocity, spreading, roster, grounded, count, members)
LEASH_SAVED(CameraState, landing <= CameraState::Landing::cut, landing, unsettled, cruising, fresh, warped, chain, lens,
            pose, film, shake, bounds, lead, pan, rail, slide, target)

LEASH_SAVED(Entity, usable(whole), position, size, grounded, id, weight)
LEASH_SAVED(EntityId, true, index, generation)
LEASH_SAVED(Slots::Slot, true, entity, generation, camera, next_free)
LEASH_SAVED(Slots, true, all, first_free)
LEASH_SAVED(CameraOptions, usable_time(blend) && margin >= 0, priority, zone, blend, ease, margin, manual)
LEASH_SAVED(Shot, usable_time(blend) && usable_time(hold), camera, blend, hold, ease)
LEASH_SAVED(Sequence, count <= max_shots && place <= count, shots, count, place, left)
LEASH_SAVED(Transition, usable_time(seconds), seconds, ease)
LEASH_SAVED(Blend::Layer, age >= 0, camera, pose, transition, age, turn, way)
LEASH_SAVED(Ramp, usable_share(from) && usable_share(to) && age >= 0, from, to, seconds, age)
// clang-format on

void visit(auto& io, SceneCamera& one) {
    CameraState state = one.camera.state();
    io(one.id, one.targets, one.options, one.activated, one.zone.inside, one.zone.watching, one.zone.seen, one.warped,
       state);
    if (io.good()) one.camera.restore(state);
}

void visit(auto& io, SceneData& scene) {
    std::uint64_t cameras = scene.cameras.size();
    io(cameras);
    io.require(cameras == scene.cameras.size());
    for (SceneCamera& one : scene.cameras) io(one);
    io(scene.slots, scene.chosen, scene.live, scene.shown, scene.live_changed, scene.activations, scene.sequence,
       scene.blend.layers, scene.fade, scene.flash, scene.bars, scene.pose, scene.film, scene.started, scene.cutting,
       scene.fresh);
}

namespace {

/// The slots and the cameras name each other, and the free list runs through free slots to an end.
bool consistent(const SceneData& scene) {
    const auto& slots = scene.slots.all;
    std::size_t cameras = 0;
    for (const Slots::Slot& slot : slots) cameras += slot.camera != 0;
    if (cameras != scene.cameras.size() || scene.blend.layers.size() > Blend::capacity) return false;
    for (std::size_t place = 0; place < cameras; ++place) {
        if (scene.slots.camera(scene.cameras[place].id) != place + 1) return false;
    }
    std::size_t steps = 0;
    for (std::uint32_t free = scene.slots.first_free; free != 0; free = slots[free - 1].next_free) {
        if (free > slots.size() || slots[free - 1].generation % 2 == 1 || ++steps > slots.size()) return false;
    }
    return true;
}

} // namespace
} // namespace leash::detail

namespace leash {

using namespace detail;

std::vector<std::byte> save(const Camera& camera) {
    Writer writer(camera_tag);
    CameraState state = camera.state();
    writer(state);
    return writer.finish();
}

std::vector<std::byte> save(const Scene& scene) {
    Writer writer(scene_tag);
    SceneData data = SceneData::of(scene);
    writer(data);
    return writer.finish();
}

Status load(Camera& camera, std::span<const std::byte> bytes) {
    Reader reader(camera_tag, bytes);
    CameraState state;
    reader(state);
    if (!reader.finish()) return Status::bad_bytes;
    camera.restore(state);
    return Status::ok;
}

Status load(Scene& scene, std::span<const std::byte> bytes) {
    Reader reader(scene_tag, bytes);
    SceneData data = SceneData::of(scene);
    reader(data);
    if (!reader.finish() || !consistent(data) || !data.sort_cameras()) return Status::bad_bytes;
    for (const SceneCamera& one : data.cameras) data.make_space_for(one.targets);
    data.take_screen();
    SceneData::of(scene) = data;
    return Status::ok;
}

} // namespace leash
