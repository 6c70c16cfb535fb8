#pragma once

#include "follow/piece.hpp"
#include "geometry/plane.hpp"

namespace leash::detail {

/// The shortest run of the list that includes every attractor in range of a target inside `path`. Often it is empty.
inline std::span<const Attractor> in_reach(std::span<const Attractor> all, const Box& path, Vec2 wrap) {
    const auto misses = [&](const Attractor& one) {
        return !path.grown(one.outer).contains(one.position + laps(one.position, path.middle(), wrap));
    };
    while (!all.empty() && misses(all.front())) all = all.subspan(1);
    while (!all.empty() && misses(all.back())) all = all.first(all.size() - 1);
    return all;
}

/// Pulls a value toward the weighted mean of the attractors' values, keeping the share of it that applying them one
/// after another would keep. `own(attractor, toward)` is an attractor's value, if it has one.
template <class Value>
std::optional<Value> attracted(const Piece& piece, Value value, auto own) {
    Value weighted{};
    double total = 0;
    double left = 1;
    for (const Attractor& one : piece.attractors) {
        const Vec2 toward = one.position + laps(one.position, piece.target(), piece.rig.world.wrap) - piece.target();
        if (dot(toward, toward) >= one.outer * one.outer) continue;
        const std::optional<Value> pull = own(one, toward);
        if (!pull) continue;
        // A hard edge would make the focus leap.
        const double band = std::max(one.outer - one.inner, one.outer / 100);
        const double share = one.weight * smoothstep(std::min((one.outer - length(toward)) / band, 1.0));
        weighted += *pull * share;
        total += share;
        left *= 1 - share;
    }
    if (total <= 0) return {};
    return value * left + weighted * ((1 - left) / total);
}

inline void attract_zoom(Piece& piece) {
    if (piece.attractors.empty()) return;
    const auto log = attracted(piece, piece.wanted_zoom.log, [](const Attractor& one, Vec2) {
        return one.zoom ? std::optional(portable_log(*one.zoom)) : std::nullopt;
    });
    if (log) piece.wanted_zoom = {portable_exp(*log), *log};
}

inline void attract_focus(Piece& piece) {
    if (piece.attractors.empty()) return;
    const auto away =
        attracted(piece, piece.motion.focus - piece.target(), [](const Attractor&, Vec2 toward) { return toward; });
    if (away) piece.motion.focus = piece.target() + *away;
}

} // namespace leash::detail
