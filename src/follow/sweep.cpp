#include "follow/sweep.hpp"

#include "geometry/plane.hpp"

#include <array>

namespace leash::detail {
namespace {

using Member = Members::Member;

const Box* remembered(const Members& members, std::uint64_t key) {
    for (const Member& member : std::span(members.all, members.count)) {
        if (member.key == key) return &member.box;
    }
    return nullptr;
}

/// Keeps the few members that reach farthest on each side, since only they are likely to decide a large group's box.
/// `known` is how many members have been offered before this one.
void keep_outermost(const Member& member, std::size_t known, Member* kept) {
    constexpr std::size_t per_side = Members::capacity / 4;
    const auto reach = [](const Box& box, std::size_t side) {
        return std::array{-box.left, -box.top, box.right, box.bottom}[side];
    };
    for (std::size_t side = 0; side < 4; ++side, kept += per_side) {
        std::size_t place = std::min(known, per_side);
        for (; place > 0 && reach(member.box, side) > reach(kept[place - 1].box, side); --place) {
            if (place < per_side) kept[place] = kept[place - 1];
        }
        if (place < per_side) kept[place] = member;
    }
}

/// What must be known of a whole group before any member can be placed.
struct Census {
    std::size_t size = 0;
    const Entity* leader = nullptr;
    /// The weighted mean of the members' middles, measured from `near`.
    Vec2 mean;
};

Census census_of(std::span<const Entity> group, Vec2 wrap, Vec2 near) {
    if (group.size() == 1) return {1, group.data(), {}};
    Census census;
    double total = 0;
    for (const Entity& member : group) {
        if (!counts(member, group)) continue;
        census.mean += (member.middle() + laps(member.middle(), near, wrap) - near) * member.weight;
        total += member.weight;
        if (census.size++ == 0 || member.weight > census.leader->weight) census.leader = &member;
    }
    if (census.size > 0) census.mean = census.mean / total;
    return census;
}

} // namespace

void Sweep::take_group(const Members& before, const TargetState& target, std::span<const Entity> group, Vec2 wrap,
                       Vec2 near) {
    const Census census = census_of(group, wrap, near);
    if (census.size == 0) return;

    Box rest = end;
    std::size_t seen = 0;
    std::optional<Track> leader_track;
    for (std::size_t place = 0; place < group.size(); ++place) {
        const Entity& entity = group[place];
        if (!counts(entity, group)) continue;
        Member member{member_key(entity, place, group.size()), entity.box().moved(laps(entity.middle(), near, wrap))};
        // A lighter member shrinks toward the weighted mean, which is inside the others' box, and so fades out of it.
        if (entity.weight < census.leader->weight)
            member.box = mix(Box::at(near + census.mean, {}), member.box, entity.weight / census.leader->weight);

        const Box* from = count_ < Members::capacity ? remembered(before, member.key) : nullptr;
        if (from) {
            keys_[count_] = member.key;
            tracks_[count_++] = {*from, member.box};
        } else {
            rest = hull(rest, member.box);
        }
        if (&entity == census.leader) {
            leader = member.box.middle();
            if (from) leader_track = {*from, member.box};
        }
        if (census.size > Members::capacity) keep_outermost(member, seen, kept_);
        if (census.size <= Members::capacity) kept_[seen] = member;
        gauge += gauge_of(member.box, seen++);
        roster_ += roster_term(member.key, &entity == census.leader);
        end = hull(end, member.box);
        grounded = grounded && entity.grounded;
    }
    kept_count_ = static_cast<std::uint32_t>(std::min<std::size_t>(census.size, Members::capacity));

    continues = count_ > 0;
    same_members = continues && roster_ == before.roster;
    complete_tracks(target, rest, leader_track);
}

/// `rest` is the box around the members that have no track yet.
void Sweep::complete_tracks(const TargetState& target, const Box& rest, const std::optional<Track>& leader_track) {
    keys_[count_] = 0;
    if (!continues) {
        tracks_[count_++] = {rest, rest};
    } else if (same_members && rest.left <= rest.right) {
        // The members that were not remembered came from somewhere inside the old box.
        tracks_[count_++] = {spanning(clamp(rest.least(), target.box), clamp(rest.most(), target.box)), rest};
    }
    if (same_members && box_at(0) != target.box) {
        // The same members seem to start somewhere other than where they were, so some must share an id. Only the box
        // around them can be followed.
        tracks_[0] = {target.box, end};
        count_ = 1;
    }
    // Until a new leader has joined, the first of the others stands in.
    const Track first = leader_track.value_or(tracks_[0]);
    leader_from_ = same_members ? target.leader : continues ? first.from.middle() : leader;
    leader_to_ = same_members || !continues ? leader : first.to.middle();
}

void Sweep::remember(double share, Members& members) const {
    if (share == 1 || !continues) {
        members.roster = roster_;
        members.count = kept_count_;
        std::copy_n(kept_, kept_count_, members.all);
        return;
    }
    members.count = static_cast<std::uint32_t>(std::min<std::size_t>(count_, Members::capacity));
    for (std::size_t i = 0; i < members.count; ++i)
        members.all[i] = {keys_[i], mix(tracks_[i].from, tracks_[i].to, share)};
}

} // namespace leash::detail
