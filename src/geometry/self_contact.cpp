#include "geometry/self_contact.hpp"

#include "geometry/plane.hpp"
#include "geometry/turn.hpp"

#include <cstdint>
#include <set>
#include <vector>

// Shamos and Hoey, "Geometric Intersection Problems" (1976): a line sweeps the plane and keeps the edges that it cuts
// in order. Two edges that meet are neighbours in that order before the line passes the first contact.

namespace leash::detail {
namespace {

/// The sweep meets `from` first.
struct SweptEdge {
    Vec2 from;
    Vec2 to;

    [[nodiscard]] int side(Vec2 point) const { return turn(from, to, point); }
    /// The point is on the edge, and is neither of its ends.
    [[nodiscard]] bool passes(Vec2 point) const {
        return sweeps_before(from, point) && sweeps_before(point, to) && side(point) == 0;
    }
    /// Which side of this edge another starts on, or heads to if it starts in line. `later` must begin no earlier.
    [[nodiscard]] int side(const SweptEdge& later) const {
        const int start = later.from == from ? 0 : side(later.from);
        return start != 0 ? start : side(later.to);
    }
    friend bool operator<(const SweptEdge& a, const SweptEdge& b) {
        return sweeps_before(b.from, a.from) ? b.side(a) < 0 : a.side(b) > 0;
    }
};

/// Where two edges meet. A shared end does not count: all corners differ, so such edges are neighbours in the ring.
std::optional<SelfContact> contact(const SweptEdge& a, const SweptEdge& b) {
    for (const Vec2 end : {b.from, b.to}) {
        if (a.passes(end)) return SelfContact{end, false};
    }
    for (const Vec2 end : {a.from, a.to}) {
        if (b.passes(end)) return SelfContact{end, false};
    }
    if (a.from == b.from || a.to == b.to) return {};
    if (a.side(b.from) * a.side(b.to) >= 0 || b.side(a.from) * b.side(a.to) >= 0) return {};
    const double slant = cross(a.to - a.from, b.to - b.from);
    const double share = slant != 0 ? cross(b.from - a.from, b.to - b.from) / slant : 0.5;
    return SelfContact{mix(a.from, a.to, clamp(share, 0, 1)), true};
}

class LineSweep {
public:
    explicit LineSweep(std::span<const Vec2> ring) : ring_(ring), places_(ring.size()) {}

    /// Moves the line to a corner. Edge i joins corner i to the next.
    std::optional<SelfContact> reach(std::size_t corner) {
        const std::size_t before = (corner == 0 ? ring_.size() : corner) - 1;
        const std::size_t after = corner + 1 == ring_.size() ? 0 : corner + 1;
        const Vec2 here = ring_[corner];
        const bool before_ends = sweeps_before(ring_[before], here);
        const bool after_ends = sweeps_before(ring_[after], here);
        if (before_ends) remove(before);
        if (after_ends) remove(corner);
        if (!before_ends) insert(before, {here, ring_[before]});
        if (!after_ends) insert(corner, {here, ring_[after]});
        return found_;
    }

private:
    using Place = std::multiset<SweptEdge>::iterator;

    /// Tests an edge against the one before it.
    void test(Place place) {
        if (!found_ && place != cut_.begin() && place != cut_.end()) found_ = contact(*std::prev(place), *place);
    }
    void remove(std::size_t edge) {
        last_ = cut_.erase(places_[edge]);
        test(last_);
    }
    void insert(std::size_t edge, const SweptEdge& swept) {
        // Most edges take the place of the one just removed, which spares the search.
        last_ = places_[edge] = cut_.insert(last_, swept);
        test(last_);
        test(std::next(last_));
    }

    std::span<const Vec2> ring_;
    std::multiset<SweptEdge> cut_;
    std::vector<Place> places_;
    Place last_ = cut_.end();
    std::optional<SelfContact> found_;
};

} // namespace

std::optional<SelfContact> find_self_contact(std::span<const Vec2> ring) {
    std::vector<std::uint32_t> order(ring.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) order[i] = i;
    std::ranges::stable_sort(order, [&](auto a, auto b) { return sweeps_before(ring[a], ring[b]); });
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (ring[order[i]] == ring[order[i - 1]]) return SelfContact{ring[order[i]], false};
    }
    LineSweep sweep(ring);
    for (const std::uint32_t corner : order) {
        if (const auto found = sweep.reach(corner)) return found;
    }
    return {};
}

} // namespace leash::detail
