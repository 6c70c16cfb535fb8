#include "geometry/outline.hpp"

#include "geometry/self_contact.hpp"
#include "geometry/turn.hpp"

#include <span>

namespace leash::detail {
namespace {

Outline::Strip strip_along(std::span<const Vec2> corners) {
    const Vec2 chord = corners.back() - corners.front();
    const double size = length(chord);
    Outline::Strip strip{size > 0 ? Vec2{-chord.y, chord.x} / size : Vec2{1, 0}, 0, 0};
    for (const Vec2 corner : corners.subspan(1, corners.size() - 2)) {
        const double height = dot(strip.normal, corner - corners.front());
        strip.inward = std::max(strip.inward, height);
        strip.outward = std::max(strip.outward, -height);
    }
    return strip;
}

} // namespace

Outline::Outline(std::vector<Vec2> ring) : corners_(std::move(ring)) {
    // The leftmost corner is convex, so its turn is the winding. Starting there makes every way to list one polygon
    // give the same index.
    std::rotate(corners_.begin(), std::ranges::min_element(corners_, sweeps_before), corners_.end());
    if (turn(corners_.back(), corners_[0], corners_[1]) < 0) std::reverse(corners_.begin() + 1, corners_.end());
    corners_.push_back(corners_.front());
    tree_ = BoxTree(corners_.size() - 1, [&](std::size_t i) {
        return spanning(min(corners_[i], corners_[i + 1]), max(corners_[i], corners_[i + 1]));
    });
    strips_.resize(2 * corners_.size() - 3);
    tree_.walk([&](Stretch stretch) {
        strips_[stretch.node] =
            strip_along(std::span(corners_).subspan(stretch.first, stretch.end - stretch.first + 1));
        return true;
    });
    for (std::size_t i = 2; i < corners_.size(); ++i) {
        // Points that were worked out to lie on a line miss it by a little, to either side.
        const Vec2 step = corners_[i] - corners_[i - 1];
        convex_ &= dot(strip_along({&corners_[i - 2], 2}).normal, step) > -1e-9 * length(step);
    }
    const Box& box = tree_.box(tree_.root());
    upright_rect_ = std::ranges::equal(std::span(corners_).first(corners_.size() - 1), math::corners(box));
}

bool Outline::contains(Vec2 point) const {
    // Counts crossings of a ray to the right. A stretch that is wholly to the right crosses it an odd number of times
    // just if its ends are on different sides, so only stretches whose box holds the point are opened.
    bool inside = false;
    bool on_edge = false;
    tree_.walk([&](Stretch stretch) {
        const Vec2 from = corners_[stretch.first];
        const Vec2 to = corners_[stretch.end];
        const bool straddles = (from.y > point.y) != (to.y > point.y);
        if (!tree_.box(stretch).contains(point)) {
            inside ^= straddles && tree_.box(stretch).left > point.x;
            return false;
        }
        if (stretch.single()) {
            const int side = turn(from, to, point);
            on_edge |= side == 0;
            inside ^= straddles && (side > 0) == (to.y > from.y);
        }
        return true;
    });
    return inside || on_edge;
}

Vec2 Outline::nearest_on_edge(Vec2 point) const {
    Vec2 nearest = corners_[0];
    double limit = infinity;
    const auto least = [&](Stretch stretch) {
        const Strip& along = strip(stretch);
        const double height = dot(along.normal, point - corners_[stretch.first]);
        const double gap = std::max({height - along.inward, -height - along.outward, 0.0});
        return std::max(squared_distance(tree_.box(stretch), point), gap * gap);
    };
    tree_.search(limit, least, [&](std::uint32_t edge) {
        const Vec2 from = corners_[edge];
        const Vec2 to = corners_[edge + 1];
        const Vec2 place = mix(from, to, nearest_share(from, to, point));
        const double squared = dot(place - point, place - point);
        if (squared >= limit) return;
        limit = squared;
        nearest = place;
    });
    return nearest;
}

} // namespace leash::detail
