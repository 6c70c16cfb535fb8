#pragma once

#include "geometry/plane.hpp"

#include <array>
#include <span>

namespace leash::detail {

/// A box that has been cut by up to eight lines. Its corners go clockwise when y is down.
class Convex {
public:
    explicit Convex(const Box& box)
        : corners_{box.least(), {box.right, box.top}, box.most(), {box.left, box.bottom}}, count_(4) {}

    [[nodiscard]] std::span<const Vec2> corners() const { return {corners_.data(), count_}; }

    /// The part where `dot(normal, point) <= limit`.
    [[nodiscard]] Convex cut(Vec2 normal, double limit) const {
        Convex kept;
        for (std::size_t i = 0; i < count_; ++i) {
            const Vec2 from = corners_[i];
            const Vec2 to = corners_[(i + 1) % count_];
            const double from_past = dot(normal, from) - limit;
            const double to_past = dot(normal, to) - limit;
            if (from_past <= 0) kept.add(from);
            if (from_past * to_past < 0) kept.add(mix(from, to, from_past / (from_past - to_past)));
        }
        return kept;
    }

private:
    Convex() = default;
    /// A cut adds at most one corner. The check is in case rounding adds more.
    void add(Vec2 corner) {
        if (count_ < corners_.size()) corners_[count_++] = corner;
    }

    std::array<Vec2, 12> corners_{};
    std::size_t count_ = 0;
};

} // namespace leash::detail
