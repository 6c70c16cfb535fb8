#pragma once

#include "geometry/plane.hpp"

#include <leash/detail/state.hpp>
#include <leash/entity.hpp>

#include <span>

// Turns where the targets are now, and were at the last update, into how the box around them moves through a step.

namespace leash::detail {

inline bool usable(const Entity& entity) {
    const auto within = [](double value, double most) { return value >= 0 && value <= most; };
    return usable(entity.position) && within(entity.size.x, max_coordinate) && within(entity.size.y, max_coordinate) &&
           within(entity.weight, 1);
}

/// A box that moves in a straight line through a step.
struct Track {
    Box from;
    Box to;
};

/// The targets' motion through one step. Members that left did so as it began, and new ones join as it ends; neither
/// is taken for speed. If all are new, they stood there throughout.
struct Sweep {
    /// None when there is no target.
    std::span<const Track> tracks;
    /// The box around the tracks as the step begins.
    Box start;
    /// The box around all members, new ones too, as the step ends.
    Box end;
    bool grounded = false;
    /// Some member was there at the last update.
    bool continues = false;

    [[nodiscard]] Box at(double share) const {
        Box box = mix(tracks[0].from, tracks[0].to, share);
        for (const Track& track : tracks.subspan(1)) box = hull(box, mix(track.from, track.to, share));
        return box;
    }
};

/// Without an id a member is known by its place, for as long as the group keeps its size.
inline std::uint64_t member_key(const Entity& entity, std::size_t place, std::size_t size) {
    return entity.id != 0 ? entity.id : ~((std::uint64_t{size} << 32) + place);
}

inline const Box* remembered(const TargetState& state, std::uint64_t key) {
    for (const auto& member : std::span(state.members, state.count)) {
        if (member.key == key) return &member.box;
    }
    return nullptr;
}

/// The sweep of one target, which is remembered for the next. It refers to `track`.
inline Sweep sight(TargetState& state, const Entity& target, Track& track) {
    const std::uint64_t key = member_key(target, 0, 1);
    const Box box = target.box();
    const Box* before = remembered(state, key);
    track = {before ? *before : box, box};
    state.members[0] = {key, box};
    state.count = 1;
    state.roster = 0;
    return {{&track, 1}, track.from, box, target.grounded, before != nullptr};
}

/// One for each remembered member, and one for the rest.
using GroupTracks = Track[TargetState::capacity + 1];

/// The sweep of a group, of which only members that are usable and have weight count. It refers to `tracks`. In a world
/// that wraps, each is seen at its copy nearest to `near`.
Sweep sight(TargetState& state, std::span<const Entity> group, Vec2 wrap, Vec2 near, GroupTracks& tracks);

inline bool counts(const Entity& member) { return usable(member) && member.weight > 0; }

inline void warp(TargetState& state, Vec2 delta) {
    state.box = state.box.moved(delta);
    for (auto& member : std::span(state.members, state.count)) member.box = member.box.moved(delta);
}

} // namespace leash::detail
