#pragma once

#include "geometry/plane.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace leash::detail {

/// A node of a binary tree that halves a list: the items from `first` up to, but without, `end`.
struct Run {
    /// Its place in an array of nodes in depth-first order. A tree over n items has 2n - 1.
    std::uint32_t node;
    std::uint32_t first;
    std::uint32_t end;

    [[nodiscard]] bool single() const { return end - first == 1; }
    [[nodiscard]] std::uint32_t middle() const { return first + (end - first) / 2; }
    [[nodiscard]] Run low() const { return {node + 1, first, middle()}; }
    [[nodiscard]] Run high() const { return {node + 2 * (middle() - first), middle(), end}; }
};

/// The box around each run of a list. It is quick to search if neighbours in the list are near each other.
class BoxTree {
public:
    BoxTree() = default;
    /// `box_of(i)` is the box of item i. There is at least one.
    BoxTree(std::size_t count, auto box_of) : boxes_(2 * count - 1) { fill(root(), box_of); }

    [[nodiscard]] Run root() const { return {0, 0, static_cast<std::uint32_t>((boxes_.size() + 1) / 2)}; }
    [[nodiscard]] const Box& box(Run run) const { return boxes_[run.node]; }

    /// Calls `open(run)` from the root down, and goes into the halves of each run for which it returns true.
    void walk(auto open) const {
        std::array<Run, max_depth> waiting;
        std::size_t count = 0;
        for (Run run = root();;) {
            if (open(run) && !run.single()) {
                waiting[count++] = run.high();
                run = run.low();
            } else if (count > 0) {
                run = waiting[--count];
            } else {
                return;
            }
        }
    }

    /// Calls `take(i)` for the items that could cost less than `limit`, the likelier first. `least(run)` is no more
    /// than the cost of any item in the run, and `take` returns the new limit.
    void search(double limit, auto least, auto take) const {
        struct Waiting {
            Run run;
            double cost;
        };
        std::array<Waiting, max_depth> waiting;
        std::size_t count = 0;
        for (Waiting next{root(), least(root())};;) {
            if (next.cost < limit && !next.run.single()) {
                const Waiting low{next.run.low(), least(next.run.low())};
                const Waiting high{next.run.high(), least(next.run.high())};
                waiting[count++] = high.cost < low.cost ? low : high;
                next = high.cost < low.cost ? high : low;
                continue;
            }
            if (next.cost < limit) limit = take(next.run.first);
            if (count == 0) return;
            next = waiting[--count];
        }
    }

private:
    static constexpr std::size_t max_depth = 32;

    Box fill(Run run, auto& box_of) {
        return boxes_[run.node] =
                   run.single() ? box_of(run.first) : hull(fill(run.low(), box_of), fill(run.high(), box_of));
    }

    std::vector<Box> boxes_;
};

inline double squared_distance(const Box& box, Vec2 point) {
    const Vec2 gap = point - clamp(point, box);
    return dot(gap, gap);
}

} // namespace leash::detail
