#include "scene/split_geometry.hpp"

#include "view/boxes.hpp"
#include "view/convex.hpp"

namespace leash {

using namespace detail;

namespace {

constexpr double most_lag = 0.25;
/// The views begin to part when the anchors are this far apart, and take up all further distance from `wholly_parted`.
constexpr double parting = 0.9;
constexpr double wholly_parted = 1.3;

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

Vec2 detail::anchor_for(const Optics<Axes>& optics, Vec2 size, Vec2 camera, Vec2 player) {
    const Vec2 lag = optics.to_px(camera - player);
    const Vec2 allowed = clamp(lag, Box::around({}, size * (0.5 * most_lag)));
    return allowed == lag ? camera : player + optics.to_world(allowed);
}

Vec2 detail::view_gap(const Optics<Axes>& optics, Vec2 size, Vec2 apart) {
    const double distance = length(over(optics.to_px(apart), size * 0.5));
    if (distance <= parting) return {};
    // A parabola leads from no gap into one that grows as the distance does, so the views part with no jerk.
    const double knee = std::min(distance, wholly_parted) - parting;
    const double gap = knee * knee / (2 * (wholly_parted - parting)) + std::max(distance - wholly_parted, 0.0);
    return apart * (gap / distance);
}

void detail::divide(const std::array<Vec2, 2>& anchors, SplitView& split) {
    auto& [first, second] = split.panes;
    const Vec2 size = first.view.size;
    const Convex screen(Box::at({}, size));
    if (split.joined) {
        set_mask(first, screen);
        set_mask(second, screen);
        return;
    }
    // Square to the anchors' difference in half views, which is not square to it in px.
    const Vec2 normal = anchors[0] == anchors[1] ? Vec2{1, 0} : over(anchors[1] - anchors[0], times(size, size));
    const double middle = dot(normal, (anchors[0] + anchors[1]) * 0.5);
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
