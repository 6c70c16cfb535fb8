#include "split/split_geometry.hpp"

#include "geometry/plane.hpp"
#include "view/convex.hpp"

namespace leash {

using namespace detail;

namespace {

constexpr double most_lag = 0.25;
/// The views begin to part when the anchors are this far apart, and take up all further distance from `wholly_parted`.
constexpr double parting = 0.9;
constexpr double wholly_parted = 1.3;
/// On the screen the anchors are kept this far apart, if they are in the world.
constexpr double least_apart = 0.8;
/// Anchors that are nearer than this say nothing of which player is on which side.
constexpr double close = 0.5;
/// The views of near players join if they differ by less.
constexpr double least_gap = 0.01;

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
    // A parabola leads from no gap into one that grows as the distance does, so the views part with no jerk.
    const double knee = std::min(distance, wholly_parted) - parting;
    const double gap = knee * knee / (2 * (wholly_parted - parting)) + std::max(distance - wholly_parted, 0.0);
    return apart * (gap / distance);
}

Divider detail::put_in_order(const Optics& optics, Vec2 size, const std::array<Vec2, 2>& players,
                             std::array<Vec2, 2> anchors, const Box& middles, std::array<Vec2, 2>& views) {
    const auto in_halves = [&](Vec2 world) { return over(optics.to_px(world), size * 0.5); };
    const auto reach_of = [&](std::size_t side) {
        return max(optics.shape(size).half * 0.999999, abs(optics.axes.to_screen(views[side] - players[side])));
    };
    // Near each other the players themselves must be told apart, and their anchors are no guide.
    const double far = clamp((length(in_halves(anchors[1] - anchors[0])) - close) / (parting - close), 0, 1);
    for (const std::size_t side : {0U, 1U}) anchors[side] = mix(players[side], anchors[side], far);
    const double distance = length(in_halves(anchors[1] - anchors[0]));
    const Vec2 normal = distance > 0 ? in_halves(anchors[1] - anchors[0]) / distance : Vec2{1, 0};

    // The line has no direction where the players meet, so the views must be one there.
    const double gap = length(in_halves(views[1] - views[0]));
    if (const double kept = std::min(std::max(2 * (gap - least_gap * (1 - far)), 0.0), 8 * distance); kept < gap) {
        const Vec2 pull = (views[1] - views[0]) * (0.5 * (1 - kept / gap));
        const std::array reaches{reach_of(0), reach_of(1)};
        const Box within = hull(middles, spanning(min(views[0], views[1]), max(views[0], views[1])));
        views = {views[0] + pull, views[1] - pull};
        for (const std::size_t side : {0U, 1U}) {
            const Vec2 back = kept_within(optics.axes, views[side], players[side], reaches[side]) - views[side];
            views = {clamp(views[0] + back, within), clamp(views[1] + back, within)};
        }
    }

    // A view that must give way moves toward the other side. What that brings past its wall is then behind the line.
    const auto at = [&](Vec2 point, std::size_t side) { return dot(normal, in_halves(point - views[side])); };
    const double lack = std::max(std::min(distance, least_apart) - (at(anchors[1], 1) - at(anchors[0], 0)), 0.0);
    const double first_share = clamp(0.5 + (at(anchors[0], 0) + at(anchors[1], 1)) / (2 * lack + 1e-9), 0, 1);
    const std::array pushes{lack * first_share, lack * (first_share - 1)};
    for (const std::size_t side : {0U, 1U}) {
        const Vec2 pushed = views[side] + optics.to_world(times(normal, size * 0.5) * pushes[side]);
        if (lack > 0)
            views[side] = clamp(kept_within(optics.axes, pushed, players[side], reach_of(side)),
                                hull(middles, Box::at(views[side], {})));
    }
    const double edge = dot(abs(normal), {1, 1});
    const double offset = clamp((at(anchors[0], 0) + at(anchors[1], 1)) / 2, -edge - pushes[1], edge - pushes[0]);
    const double margin = std::min((at(players[1], 1) - at(players[0], 0)) / 2, 0.02);
    return {normal, clamp(offset, at(players[0], 0) + margin, at(players[1], 1) - margin)};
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
