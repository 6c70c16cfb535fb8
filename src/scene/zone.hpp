#pragma once

#include "geometry/plane.hpp"

#include <leash/rig.hpp>

// When in a step a target enters and leaves a zone. A blend starts at that moment and not at the step's end, which is
// what makes it the same at any frame rate.

namespace leash::detail {

struct ZoneState {
    bool inside = false;
    /// `seen` is where the present target was at the last update.
    bool watching = false;
    Vec2 seen;
    /// Shares of the step that is being run; infinite for never.
    double enters = infinity;
    double leaves = infinity;

    [[nodiscard]] double next_crossing() const { return std::min(enters, leaves); }

    /// Makes the crossings that are due by this share of the step.
    void cross(double share) {
        if (enters <= share) inside = true;
        if (leaves <= share) inside = false;
        if (enters <= share) enters = infinity;
        if (leaves <= share) leaves = infinity;
    }
};

/// The shares of the way from `from` to `to` that are inside the box. It is none if `least` is above `most`.
inline Range shares_inside(const Box& box, Vec2 from, Vec2 to) {
    Range shares{0, 1};
    const auto clip = [&](double start, double end, double least, double most) {
        if (start == end) {
            if (start < least || start > most) shares.least = infinity;
            return;
        }
        const double a = (least - start) / (end - start);
        const double b = (most - start) / (end - start);
        shares = {std::max(shares.least, std::min(a, b)), std::min(shares.most, std::max(a, b))};
    };
    clip(from.x, to.x, box.left, box.right);
    clip(from.y, to.y, box.top, box.bottom);
    return shares;
}

/// Finds this step's crossings. A target that `jumped` was at `target` throughout.
inline void watch_zone(const Box& zone, double margin, ZoneState& state, Vec2 target, bool jumped) {
    const Vec2 from = jumped || !state.watching ? target : state.seen;
    state.seen = target;
    state.watching = true;
    if (!state.inside) {
        const Range in = shares_inside(zone, from, target);
        if (in.least > in.most) return;
        state.enters = in.least;
    }
    const Box kept = zone.grown(margin);
    if (kept.contains(target)) return;
    const Range in = shares_inside(kept, from, target);
    state.leaves = in.least > in.most ? 0 : in.most;
}

} // namespace leash::detail
