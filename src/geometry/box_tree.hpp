#pragma once

#include "geometry/plane.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace leash::detail {

/// A stretch is a run of a list's items, from `first` up to but excluding `end`. It is a node of a binary tree that
/// halves the list.
struct Stretch {
    /// Its index in an array of nodes in depth-first order. A tree over n items has 2n - 1 nodes.
    std::uint32_t node;
    std::uint32_t first;
    std::uint32_t end;

    [[nodiscard]] bool single() const { return end - first == 1; }
    [[nodiscard]] std::uint32_t middle() const { return first + (end - first) / 2; }
    [[nodiscard]] Stretch low() const { return {node + 1, first, middle()}; }
    [[nodiscard]] Stretch high() const { return {node + 2 * (middle() - first), middle(), end}; }
};

/// The box around each stretch of a list. It is quick to search if neighbours in the list are near each other.
class BoxTree {
public:
    BoxTree() = default;
    /// `box_of(i)` is the box of item i. There is at least one.
    BoxTree(std::size_t count, auto box_of) { refill(count, box_of); }

    void refill(std::size_t count, auto box_of) {
        boxes_.resize(2 * count - 1);
        fill(root(), box_of);
    }
    /// Makes space for so many items.
    void reserve(std::size_t count) { boxes_.reserve(2 * count); }

    [[nodiscard]] Stretch root() const { return {0, 0, static_cast<std::uint32_t>((boxes_.size() + 1) / 2)}; }
    [[nodiscard]] const Box& box(Stretch stretch) const { return boxes_[stretch.node]; }

    /// Calls `open(stretch)` from the root down, and goes into the halves of each stretch for which it returns true.
    void walk(auto open) const {
        std::array<Stretch, max_depth> waiting;
        std::size_t count = 0;
        for (Stretch stretch = root();;) {
            if (open(stretch) && !stretch.single()) {
                waiting[count++] = stretch.high();
                stretch = stretch.low();
            } else if (count > 0) {
                stretch = waiting[--count];
            } else {
                return;
            }
        }
    }

    /// Calls `take(i)` for each item whose box touches this one.
    void each_touching(const Box& area, auto take) const {
        walk([&](Stretch stretch) {
            const bool near = touches(box(stretch), area);
            if (near && stretch.single()) take(stretch.first);
            return near;
        });
    }

    /// Branch and bound: calls `take(i)` for the items that could cost less than `limit`, the likelier first.
    /// `least(stretch)` gives a lower bound on the cost of the stretch's items. Both callbacks may lower `limit`.
    void search(const double& limit, auto least, auto take) const {
        struct Waiting {
            Stretch stretch;
            double cost;
        };
        std::array<Waiting, max_depth> waiting;
        std::size_t count = 0;
        for (Waiting next{root(), -infinity};;) {
            if (next.cost < limit && !next.stretch.single()) {
                const Stretch low = next.stretch.low();
                const Stretch high = next.stretch.high();
                std::array<double, 2> costs{};
                // A loop gives `least` a single call site, so that it is inlined.
                for (const bool second : {false, true}) costs[second] = least(second ? high : low);
                const bool high_first = costs[1] < costs[0];
                waiting[count] = {high_first ? low : high, std::max(costs[0], costs[1])};
                count += waiting[count].cost < limit ? 1 : 0;
                next = {high_first ? high : low, std::min(costs[0], costs[1])};
                continue;
            }
            if (next.cost < limit) take(next.stretch.first);
            if (count == 0) return;
            next = waiting[--count];
        }
    }

private:
    static constexpr std::size_t max_depth = 34;

    Box fill(Stretch stretch, auto& box_of) {
        return boxes_[stretch.node] = stretch.single()
                                          ? box_of(stretch.first)
                                          : hull(fill(stretch.low(), box_of), fill(stretch.high(), box_of));
    }

    std::vector<Box> boxes_;
};

/// Orders a list so that neighbours in it are near each other, by recursively halving it along the axis on which the
/// items' middles spread most. `place_of` gives an item's box, and a number that breaks ties.
void sort_by_place(auto first, auto end, auto place_of) {
    if (end - first < 2) return;
    Box spread = Box::at(place_of(*first).first.middle(), {});
    for (auto item = first; item != end; ++item) spread = hull(spread, Box::at(place_of(*item).first.middle(), {}));
    const auto axis = spread.size().x > spread.size().y ? &Vec2::x : &Vec2::y;
    const auto middle = first + (end - first) / 2;
    std::ranges::nth_element(first, middle, end, {}, [&](const auto& item) {
        return std::pair(place_of(item).first.middle().*axis, place_of(item).second);
    });
    sort_by_place(first, middle, place_of);
    sort_by_place(middle, end, place_of);
}

inline double squared_distance(const Box& box, Vec2 point) {
    const Vec2 gap = point - clamp(point, box);
    return dot(gap, gap);
}

} // namespace leash::detail
