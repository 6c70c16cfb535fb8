#include "geometry/outline.hpp"

#include "geometry/self_contact.hpp"
#include "geometry/turn.hpp"

namespace leash::detail {

Outline::Outline(std::vector<Vec2> ring) : corners_(std::move(ring)) {
    // The leftmost corner is convex, so its turn is the winding. Starting there makes every way to list one polygon
    // give the same index.
    std::rotate(corners_.begin(), std::min_element(corners_.begin(), corners_.end(), sweeps_before), corners_.end());
    if (turn(corners_.back(), corners_[0], corners_[1]) < 0) std::reverse(corners_.begin() + 1, corners_.end());
    corners_.push_back(corners_.front());
    tree_ = BoxTree(corners_.size() - 1, [&](std::size_t i) {
        return spanning(min(corners_[i], corners_[i + 1]), max(corners_[i], corners_[i + 1]));
    });
}

bool Outline::contains(Vec2 point) const {
    // Counts crossings of a ray to the right. A run that is wholly to the right crosses it an odd number of times
    // just if its ends are on different sides, so only runs whose box holds the point are opened.
    bool inside = false;
    bool on_edge = false;
    tree_.walk([&](Run run) {
        const Vec2 from = corners_[run.first];
        const Vec2 to = corners_[run.end];
        const bool straddles = (from.y > point.y) != (to.y > point.y);
        if (!tree_.box(run).contains(point)) {
            inside ^= straddles && tree_.box(run).left > point.x;
            return false;
        }
        if (run.single()) {
            const int side = turn(from, to, point);
            on_edge |= side == 0;
            inside ^= straddles && (side > 0) == (to.y > from.y);
        }
        return true;
    });
    return inside || on_edge;
}

} // namespace leash::detail
