#pragma once

#include "geometry/inlining.hpp"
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

/// A member of a group is followed if it is usable and has weight. A lone target always is.
inline bool counts(const Entity& member, std::span<const Entity> group) {
    return group.size() == 1 || (usable(member) && member.weight > 0);
}

/// A member without an id is known by its index, for as long as the group keeps its size.
inline std::uint64_t member_key(const Entity& entity, std::size_t place, std::size_t size) {
    return entity.id != 0 ? entity.id : ~((std::uint64_t{size} << 32) + place);
}

/// A member's term in `Members::roster`.
inline std::uint64_t roster_term(std::uint64_t key, bool leads) { return scramble(key) + (leads ? key : 0); }

/// A member's term in `Pace::gauge`. Each index has its own factor, so simple changes in two members do not cancel.
inline Vec2 gauge_of(const Box& box, std::size_t place) {
    return (box.least() * 0.4 + box.most() * 0.6) * (1 + 0.137 * static_cast<double>(place));
}

/// A box that moves in a straight line through a step.
struct Track {
    Box from;
    Box to;
};

/// The targets' motion through one step. Members that left are taken to leave at its start, and new ones to join at its
/// end, so neither looks like velocity. If all are new, they are taken to stand still throughout.
class Sweep {
public:
    /// Only members that are usable and have weight count, but a lone one always does. In a world that wraps, each is
    /// seen at its copy nearest to `near`.
    Sweep(const Members& before, const TargetState& target, std::span<const Entity> group, Vec2 wrap, Vec2 near) {
        if (group.size() != 1 || wrap != Vec2{} || !follow_one(before, target, group[0]))
            take_group(before, target, group, wrap, near);
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] bool several() const { return kept_count_ > 1 || count_ > 1; }
    /// The box around the members that are there for the whole step, at a share of it.
    [[nodiscard]] Box box_at(double share) const {
        Box box = mix(tracks_[0].from, tracks_[0].to, share);
        for (std::size_t i = 1; i < count_; ++i) box = hull(box, mix(tracks_[i].from, tracks_[i].to, share));
        return box;
    }
    [[nodiscard]] Vec2 leader_at(double share) const { return mix(leader_from_, leader_to_, share); }
    /// What to remember of the members at a share of the step.
    void remember(double share, Members& members) const;

    /// The box, leader and gauge at the step's end, including new members.
    Box end{infinity, infinity, -infinity, -infinity};
    Vec2 leader;
    Vec2 gauge;
    bool grounded = true;
    /// At least one member was there at the last update.
    bool continues = false;
    /// The members and the leader are exactly those of the last update.
    bool same_members = false;

private:
    /// The usual case: one target, which is the same as at the last update. Otherwise it returns false.
    bool follow_one(const Members& before, const TargetState& target, const Entity& entity) {
        const std::uint64_t key = member_key(entity, 0, 1);
        if (before.count != 1 || before.all[0].key != key || before.roster != roster_term(key, true)) return false;
        end = entity.box();
        tracks_[0] = {target.box, end};
        kept_[0] = {keys_[0] = key, end};
        count_ = kept_count_ = 1;
        roster_ = before.roster;
        leader_from_ = target.leader;
        leader = leader_to_ = end.middle();
        gauge = gauge_of(end, 0);
        grounded = entity.grounded;
        return continues = same_members = true;
    }
    LEASH_NOT_INLINED void take_group(const Members& before, const TargetState& target, std::span<const Entity> group,
                                      Vec2 wrap, Vec2 near);
    void complete_tracks(const TargetState& target, const Box& rest, const std::optional<Track>& leader_track);

    /// These arrays are large, so the unions keep their unused items from being initialised.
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
