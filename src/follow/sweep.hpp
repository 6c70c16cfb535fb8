#pragma once

#include "geometry/plane.hpp"

#include <leash/detail/state.hpp>
#include <leash/entity.hpp>

#include <span>

// Turns where the targets are now, and were at the last update, into how they move through a step.

namespace leash::detail {

inline bool usable(const Entity& entity) {
    return usable(entity.position) && usable_time(entity.size.x) && usable_time(entity.size.y) &&
           usable_share(entity.weight);
}

/// Without an id a member is known by its place, for as long as the group keeps its size.
inline std::uint64_t member_key(const Entity& entity, std::size_t place, std::size_t size) {
    return entity.id != 0 ? entity.id : ~((std::uint64_t{size} << 32) + place);
}

/// A member's part in `Pace::gauge`. Each has a factor of its own, so that no simple change in two of them cancels.
inline Vec2 gauge_of(const Box& box, std::size_t place) {
    return (box.least() * 0.4 + box.most() * 0.6) * (1 + 0.137 * static_cast<double>(place));
}

/// A box that moves in a straight line through a step.
struct Track {
    Box from;
    Box to;
};

/// The targets' motion through one step. Members that left did so as it began, and new ones join as it ends; neither
/// is taken for speed. If all are new, they stood there throughout.
class Sweep {
public:
    /// Only members that are usable and have weight count, but a lone one always does. In a world that wraps, each is
    /// seen at its copy nearest to `near`.
    Sweep(const Members& before, const TargetState& target, std::span<const Entity> group, Vec2 wrap, Vec2 near);

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] bool several() const { return kept_count_ > 1 || count_ > 1; }
    /// The box around those that were there throughout, at a share of the step.
    [[nodiscard]] Box box_at(double share) const {
        Box box = mix(tracks_[0].from, tracks_[0].to, share);
        for (std::size_t i = 1; i < count_; ++i) box = hull(box, mix(tracks_[i].from, tracks_[i].to, share));
        return box;
    }
    [[nodiscard]] Vec2 leader_at(double share) const { return mix(leader_from_, leader_to_, share); }
    /// What to remember of the members at a share of the step.
    void remember(double share, Members& members) const;

    /// Of all members, new ones too, as the step ends.
    Box end{infinity, infinity, -infinity, -infinity};
    Vec2 leader;
    Vec2 gauge;
    bool grounded = true;
    /// Some member was there at the last update; and all were, with none gone and the same leader.
    bool continues = false;
    bool same_members = false;

private:
    void complete_tracks(const TargetState& target, const Box& rest, const std::optional<Track>& leader_track);

    /// These arrays are large, and are left unset past what is used.
    union {
        /// One for each remembered member, and one for the rest.
        Track tracks_[Members::capacity + 1];
    };
    union {
        Members::Member kept_[Members::capacity];
    };
    std::uint64_t keys_[Members::capacity + 1];
    std::size_t count_ = 0;
    std::uint32_t kept_count_ = 0;
    std::uint64_t roster_ = 0;
    Vec2 leader_from_;
    Vec2 leader_to_;
};

} // namespace leash::detail
