#include <leash/split.hpp>

#include "camera/present.hpp"
#include "camera/update.hpp"
#include "scene/split_geometry.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

// Each player has a follower: a camera with the game's rig. The two are pulled together, all the way when they are
// near. A rigid camera, the keeper, then holds each result in bounds, and that pose is presented as any other is.
// So the views are a function of the followers' positions, and meet exactly whatever slack and smoothing remember.
// The first follower's lens and shake serve both sides.

namespace leash {

using namespace detail;

static_assert(std::is_trivially_copyable_v<SplitState>);

namespace {

std::span<Camera, 2> followers(std::array<Camera, 4>& cameras) { return std::span(cameras).first<2>(); }
std::span<Camera, 2> keepers(std::array<Camera, 4>& cameras) { return std::span(cameras).last<2>(); }

Rig follower_rig(Rig rig) {
    rig.view.snap = false;
    rig.bounds.rect.reset();
    return rig;
}

Rig keeper_rig(const Rig& rig) { return {.view = {rig.view.size, rig.view.y_up}, .bounds = {rig.bounds.rect}}; }

std::array<Camera, 4> cameras_for(const Rig& rig) {
    if (const auto error = validate_split(rig)) {
        std::fprintf(stderr, "leash: bad rig for a split: %s\n", error->message.c_str());
        std::abort();
    }
    const Camera follower(follower_rig(rig));
    const Camera keeper(keeper_rig(rig));
    return {follower, follower, keeper, keeper};
}

/// Two keepers that are given one point can differ by what rounding has left in each.
bool coincide(const Pose& a, const Pose& b) {
    return length(a.centre - b.centre) <= 1e-6 / a.zoom + 1e-15 * length(a.centre);
}

void record_films(const Screen& screen, SplitMemory& memory, bool fresh) {
    auto& [first, second] = memory.sides;
    for (SplitMemory::Side& side : memory.sides) {
        record(screen, side.film, side.pose, fresh);
        if (fresh) side.anchor_before = side.anchor;
    }
    // One view has one memory of whole pixels.
    if (first.pose.centre == second.pose.centre) second.film.after = first.film.after;
}

} // namespace

std::optional<Error> validate_split(const Rig& rig) {
    if (auto error = validate(rig)) return error;
    const auto refuse = [](const std::string& key, const char* instead) {
        return Error{key, key + " does not work in a dynamic split; " + instead};
    };
    const char* rects = "use bounds.rect or set_bounds, or a fixed layout";
    const char* one_zoom = "both sides share one zoom, so call set_zoom";
    if (!rig.bounds.rooms.empty()) return refuse("bounds.rooms", rects);
    if (!rig.bounds.polygon.empty()) return refuse("bounds.polygon", rects);
    if (rig.world.wrap != Vec2{}) return refuse("world.wrap", "use a fixed layout");
    if (rig.group.zoom_range) return refuse("group.zoom_range", one_zoom);
    if (std::any_of(rig.attractors.begin(), rig.attractors.end(),
                    [](const Attractor& one) { return one.zoom.has_value(); }))
        return refuse("attractors.zoom", one_zoom);
    return {};
}

Split::Split(Rig rig) : rig_(std::move(rig)), cameras_(cameras_for(rig_)) {
    frame(0);
    record_films(rig_.view, memory_, true);
}

void Split::frame(double dt) {
    auto& [first, second] = memory_.sides;
    const Pose& lens = cameras_[0].peek_state().pose;
    const Optics<Axes> optics{lens.axes, lens.zoom};
    for (std::size_t i = 0; i < 2; ++i) {
        SplitMemory::Side& side = memory_.sides[i];
        side.anchor = cameras_[i].peek_state().pose.centre;
        if (memory_.started) side.anchor = anchor_for(optics, rig_.view.size, side.anchor, side.player.middle());
    }
    const Vec2 middle = (first.anchor + second.anchor) * 0.5;
    const Vec2 gap = view_gap(optics, rig_.view.size, second.anchor - first.anchor);
    for (std::size_t i = 0; i < 2; ++i) {
        Camera& keeper = keepers(cameras_)[i];
        if (keeper.peek_state().pose.zoom != lens.zoom) keeper.set_zoom(clamp(lens.zoom, min_zoom, max_zoom));
        if (keeper.peek_state().pose.angle != lens.angle) keeper.set_angle(lens.angle);
        const Vec2 centre = middle + gap * (i == 0 ? -0.5 : 0.5);
        keeper.update({.position = clamp(centre, Box::around({}, Pair(max_coordinate)))}, dt);
        memory_.sides[i].pose = keeper.peek_state().pose;
        memory_.sides[i].pose.target = memory_.sides[i].player.position;
    }
    if (coincide(first.pose, second.pose)) second.pose = first.pose;
}

Status Split::update(const Entity& first, const Entity& second, double dt, double real_dt) {
    if (!usable_times(dt, real_dt)) return Status::bad_time;
    const Status status = usable(first) && usable(second) ? Status::ok : Status::bad_target;
    if (!memory_.started) {
        if (status != Status::ok) return status;
        for (Camera& keeper : keepers(cameras_)) keeper.cut();
    }
    for (std::size_t i = 0; i < 2; ++i) {
        SplitMemory::Side& side = memory_.sides[i];
        if (const Entity& player = i == 0 ? first : second; usable(player)) side.player = player;
        side.anchor_before = side.anchor;
        cameras_[i].update(side.player, dt, real_dt);
    }
    memory_.started = true;
    frame(dt);
    record_films(rig_.view, memory_, std::exchange(memory_.fresh, false));
    return status;
}

SplitView Split::present(double alpha, bool shaken) const {
    alpha = usable_alpha(alpha);
    const Jolt jolt =
        shaken ? jolt_at(rig_.shake, cameras_[0].peek_state().shake, rig_.bounds.shake_margin, alpha) : Jolt{};
    const auto& [first, second] = memory_.sides;
    const Vec2 gap = mix(second.film.before.pose.centre - first.film.before.pose.centre,
                         second.pose.centre - first.pose.centre, alpha);
    const double fade_px = std::min(rig_.view.size.x, rig_.view.size.y) / 10;
    SplitView split{.joined = gap == Vec2{}, .parted = std::min(length(gap) * first.pose.zoom / fade_px, 1.0)};

    std::array<Vec2, 2> anchors{};
    for (std::size_t i = 0; i < 2; ++i) {
        const SplitMemory::Side& side = memory_.sides[i];
        View& view = split.panes[i].view;
        view = i == 1 && split.joined ? split.panes[0].view
                                      : detail::present({rig_.view, {}, side.film, side.pose, nullptr, jolt}, alpha);
        // As it is before snapping, so that the line does not tremble.
        anchors[i] = view.to_screen(mix(side.anchor_before, side.anchor, alpha)) - view.subpixel();
    }
    divide(anchors, split);
    return split;
}

SplitView Split::view(double alpha) const { return present(alpha, true); }
SplitView Split::steady_view(double alpha) const { return present(alpha, false); }

Status Split::tell(std::span<Camera> cameras, auto command) {
    for (Camera& camera : cameras) {
        if (const Status status = command(camera); status != Status::ok) return status;
    }
    frame(0);
    for (SplitMemory::Side& side : memory_.sides) {
        if (side.film.after.pose.fence != side.pose.fence)
            side.film.before.pose.fence = side.film.after.pose.fence = side.pose.fence;
    }
    return Status::ok;
}

void Split::cut() {
    for (Camera& camera : cameras_) camera.cut();
    memory_.fresh = true;
}

Status Split::cut(int player) {
    if (player != 0 && player != 1) return Status::bad_value;
    cameras_[static_cast<std::size_t>(player)].cut();
    memory_.fresh = true;
    return Status::ok;
}

Status Split::warp(Vec2 delta) {
    const auto stays_usable = [&](const SplitMemory::Side& side) { return usable(side.player.position + delta); };
    if (!std::all_of(memory_.sides.begin(), memory_.sides.end(), stays_usable)) return Status::bad_value;
    for (SplitMemory::Side& side : memory_.sides) {
        side.player.position += delta;
        side.anchor_before += delta;
        detail::warp(side.film.before, delta);
        detail::warp(side.film.after, delta);
    }
    return tell(cameras_, [&](Camera& camera) { return camera.warp(delta); });
}

Status Split::set_zoom(double zoom) {
    return tell(followers(cameras_), [&](Camera& camera) { return camera.set_zoom(zoom); });
}

Status Split::set_angle(double radians) {
    return tell(followers(cameras_), [&](Camera& camera) { return camera.set_angle(radians); });
}

Status Split::add_trauma(double amount) { return cameras_[0].add_trauma(amount); }
Status Split::kick(Vec2 px) { return cameras_[0].kick(px); }

std::optional<Error> Split::set_rig(Rig rig) {
    if (auto error = validate_split(rig)) return error;
    const Screen old = std::exchange(rig_, std::move(rig)).view;
    for (Camera& follower : followers(cameras_)) follower.set_rig(follower_rig(rig_));
    tell(keepers(cameras_),
         [&](Camera& keeper) { return keeper.set_rig(keeper_rig(rig_)) ? Status::bad_rig : Status::ok; });
    if (old.y_up != rig_.view.y_up || old.snap != rig_.view.snap) record_films(rig_.view, memory_, true);
    return {};
}

Status Split::set_bounds(const Box& box, double seconds) {
    return tell(keepers(cameras_), [&](Camera& camera) { return camera.set_bounds(box, seconds); });
}

Status Split::clear_bounds(double seconds) {
    return tell(keepers(cameras_), [&](Camera& camera) { return camera.clear_bounds(seconds); });
}

Status Split::resize(Vec2 size) {
    if (const Status status = cameras_[0].resize(size); status != Status::ok) return status;
    rig_.view.size = size;
    return tell(cameras_, [&](Camera& camera) { return camera.resize(size); });
}

SplitState Split::state() const {
    return {{cameras_[0].state(), cameras_[1].state(), cameras_[2].state(), cameras_[3].state()}, memory_};
}

void Split::restore(const SplitState& state) {
    for (std::size_t i = 0; i < cameras_.size(); ++i) cameras_[i].restore(state.cameras[i]);
    memory_ = state.memory;
}

} // namespace leash
