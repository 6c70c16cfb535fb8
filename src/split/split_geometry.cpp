#include "split/split_geometry.hpp"

#include "geometry/plane.hpp"
#include "region/slide.hpp"
#include "view/convex.hpp"

namespace leash {

using namespace detail;

namespace {

/// The farthest that an anchor may be from its player on each axis. Distances here are in half views.
constexpr double most_lag = 0.25;
/// Beyond this distance between the anchors, the gap between the views grows one for one with it.
constexpr double wholly_parted = 1.3;
/// The anchors are kept this far apart on the screen, provided that they are as far apart in the world.
constexpr double least_apart = 0.8;
/// Anchors nearer than this do not reliably tell which player is on which side.
constexpr double close = 0.5;
/// The distance over which a push eases in. See `put_in_order`.
constexpr double knee = 0.8;
constexpr double turning_time = 0.15;
constexpr double spreading_time = 0.23;

Vec2 unit(Vec2 way) { return way == Vec2{} ? Vec2{1, 0} : way / length(way); }

void set_mask(Pane& pane, const Convex& shape) {
    const std::span<const Vec2> corners = shape.corners();
    pane.corner_count = corners.size() < 3 ? 0 : std::min(corners.size(), pane.corners.size());
    std::copy_n(corners.begin(), pane.corner_count, pane.corners.begin());
}

/// The side of a mask that lies farthest along the normal.
std::array<Vec2, 2> farthest_side(std::span<const Vec2> mask, Vec2 normal) {
    const auto reach = [&](const std::array<Vec2, 2>& side) {
        return std::min(dot(normal, side[0]), dot(normal, side[1]));
    };
    std::array farthest{mask.back(), mask.front()};
    for (std::size_t i = 1; i < mask.size(); ++i) {
        if (reach({mask[i - 1], mask[i]}) > reach(farthest)) farthest = {mask[i - 1], mask[i]};
    }
    return farthest;
}

} // namespace

Vec2 detail::anchor_for(const Optics& optics, Vec2 size, Vec2 camera, Vec2 player) {
    const Vec2 lag = optics.to_px(camera - player);
    const Vec2 allowed = clamp(lag, Box::around({}, size * (0.5 * most_lag)));
    return allowed == lag ? camera : player + optics.to_world(allowed);
}

Vec2 detail::view_gap(const Optics& optics, Vec2 size, Vec2 apart) {
    const double distance = length(over(optics.to_px(apart), size * 0.5));
    if (distance <= parting) return {};
    // The gap starts as a parabola and then grows linearly, so the views part with no step in speed.
    const double begun = std::min(distance, wholly_parted) - parting;
    const double gap = begun * begun / (2 * (wholly_parted - parting)) + std::max(distance - wholly_parted, 0.0);
    return apart * (gap / distance);
}

void Placement::draw_in_anchors() {
    const double far = clamp((length(apart()) - close) / (parting - close), 0, 1);
    for (const std::size_t side : {0U, 1U}) anchors[side] = mix(players[side], anchors[side], far);
}

Vec2 Placement::normal(const Bearing& bearing) const {
    return unit(bearing.axis.value_or(unit(apart())) + bearing.turn.offset);
}

/// The screen axis for the line's normal, or nothing if the line is free to turn with the players.
std::optional<Vec2> Placement::best_axis(const Bearing& bearing, bool at_once) const {
    if (rect) return {};
    const Vec2 facing = normal(bearing);
    const Vec2 gap = in_halves(heading[1] - heading[0]);
    const double distance = length(apart());
    const double spare =
        std::min(distance - close, std::min(dot(unit(apart()), apart() - gap),
                                            dot(unit(apart()), apart() - in_halves(views[1] - views[0]))) -
                                       std::min(distance, parting) + 0.1);
    if (spare > (bearing.axis ? 0.08 : 0) && (at_once || dot(facing, apart()) > 0)) return {};
    // Prefer the axis along which the views lie apart. Unless the players are close, it must keep their true order.
    const auto merit = [&](Vec2 axis) {
        if (!at_once && dot(axis, facing) < -0.5) return -infinity;
        const double disorder = std::min(dot(axis, apart()), 0.0) * std::min(distance, 1.0);
        return dot(axis, apart() + gap) + (axis == bearing.axis ? 1 : 0) + 40 * disorder;
    };
    return std::max({Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}},
                    [&](Vec2 a, Vec2 b) { return merit(a) < merit(b); });
}

void Placement::choose(Bearing& bearing, bool at_once) const {
    const bool joined = length(in_halves(views[1] - views[0])) < 1e-7;
    at_once = at_once || joined;
    const std::optional<Vec2> axis = best_axis(bearing, at_once);
    if (at_once) {
        bearing = {axis, {}, axis && !joined ? 1.0 : 0.0};
    } else if (axis != bearing.axis && bearing.spread < 1e-6 && (!bearing.axis || bearing.turn.left == 0)) {
        const Vec2 turn = normal(bearing) - axis.value_or(unit(apart()));
        bearing = {axis, {turn, {}, turning_time * length(turn) + instant}};
    }
    bearing.spreads = axis && axis == bearing.axis && bearing.turn.left == 0;
}

void detail::pass(Bearing& bearing, double seconds) {
    fade(bearing.turn, seconds);
    bearing.spread = clamp(bearing.spread + (bearing.spreads ? seconds : -seconds) / spreading_time, 0, 1);
}

Divider Placement::put_in_order(const Bearing& bearing) {
    Vec2 normal = this->normal(bearing);
    const auto at = [&](const std::array<Vec2, 2>& points, std::size_t side) {
        return dot(normal, in_halves(points[side] - views[side]));
    };
    const auto lacking = [&](const std::array<Vec2, 2>& points, double wanted) {
        return std::min(dot(normal, in_halves(points[1] - points[0])), wanted) - (at(points, 1) - at(points, 0));
    };

    // If the players are too near on screen, each view is pushed toward the other side. Its pane then shows part of
    // what the unpushed view did. Only a slanted line can reveal more, so the push is kept small for such a line,
    // unless there is a rect to clamp the views to.
    const double edge = dot(abs(normal), {1, 1});
    const double spread = rect ? 1 : bearing.spread;
    const double wanted = least_apart * smoothstep(spread);
    // The push begins early and gently, so that a sliding view is not stopped dead.
    const double early = std::max(lacking(anchors, wanted) + (rect ? 0 : knee / 2), 0.0);
    const double gentle = rect ? early : early < knee ? early * early / (2 * knee) : early - knee / 2;
    const double apart_now = std::max(dot(normal, in_halves(views[1] - views[0])), 0.0);
    const double lack =
        clamp(std::max(std::min(gentle, apart_now) * smoothstep(std::min(2 * spread, 1.0)), lacking(players, 0.05)), 0,
              2 * edge);
    const double first =
        clamp(std::min(std::max(lack / 2, lack + at(players, 1) - edge), at(players, 0) + edge), 0, lack);
    const std::array pushes{first, first - lack};
    const std::array unpushed = views;
    for (std::size_t side = 0; side < 2 && lack > 1e-9; ++side) {
        const Vec2 reach = max(optics.shape(size).half, abs(optics.axes.to_screen(views[side] - players[side])));
        const Vec2 pushed = views[side] + optics.to_world(times(normal, size * 0.5) * pushes[side]);
        views[side] = kept_within(optics.axes, pushed, players[side], reach);
        if (rect) views[side] = clamp(views[side], middles_inside(*rect, optics.shape(size).half_extent()));
    }

    // Whatever the pushes did, the line must pass between the players.
    const Vec2 way = unit(in_halves(players[1] - views[1]) - in_halves(players[0] - views[0]));
    if (dot(normal, way) < 0) normal = unit(normal - way * (dot(normal, way) * (1 + 1e-6)));
    const double margin = std::min((at(players, 1) - at(players, 0)) / 2, 0.02);
    double offset = clamp((at(anchors, 0) + at(anchors, 1)) / 2, at(players, 0) + margin, at(players, 1) - margin);
    offset = clamp(offset, -edge - pushes[1], edge - pushes[0]);
    return {normal,
            clamp(offset, at(players, 0), at(players, 1)),
            {optics.to_px(views[0] - unpushed[0]), optics.to_px(views[1] - unpushed[1])}};
}

void detail::divide(const Divider& divider, SplitView& split) {
    auto& [first, second] = split.panes;
    const Vec2 size = first.view.size;
    const Convex screen(Box::at({}, size));
    if (split.joined) {
        set_mask(first, screen);
        set_mask(second, screen);
        return;
    }
    const Vec2 normal = over(divider.normal, size * 0.5);
    const double middle = divider.offset + dot(normal, size * 0.5);
    set_mask(first, screen.cut(normal, middle));
    set_mask(second, screen.cut(-normal, -middle));
    if (first.mask().empty() || second.mask().empty()) {
        split.parted = 0;
    } else {
        split.line = farthest_side(first.mask(), normal);
    }
}

bool Pane::contains(Vec2 px) const {
    for (std::size_t i = 0; i < corner_count; ++i) {
        if (!(cross(corners[(i + 1) % corner_count] - corners[i], px - corners[i]) >= 0)) return false;
    }
    return corner_count > 0;
}

} // namespace leash
