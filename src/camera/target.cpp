#include "camera/target.hpp"

#include "camera/hash.hpp"
#include "camera/wrap.hpp"

#include <array>

namespace leash::detail {
namespace {

using Member = TargetState::Member;

constexpr Box no_box{infinity, infinity, -infinity, -infinity};

/// Chooses the members to remember. A large group's box can only come to depend on members near its sides, so for such
/// a group it keeps the few that reach farthest each way.
class Memory {
public:
    explicit Memory(std::size_t group_size) : all_(group_size <= TargetState::capacity) { reach_.fill(-infinity); }

    void offer(const Member& member) {
        if (all_) {
            members_[count_++] = member;
            return;
        }
        const std::array reaches{-member.box.left, -member.box.top, member.box.right, member.box.bottom};
        for (std::size_t side = 0; side < reaches.size(); ++side) rank(member, reaches[side], side * per_side);
        count_ = TargetState::capacity;
    }

    void store(TargetState& state) const {
        std::copy_n(members_.begin(), count_, state.members);
        state.count = count_;
    }

private:
    static constexpr std::size_t per_side = TargetState::capacity / 4;

    void rank(const Member& member, double reach, std::size_t first) {
        std::size_t place = first + per_side - 1;
        if (reach <= reach_[place]) return;
        for (; place > first && reach > reach_[place - 1]; --place) {
            members_[place] = members_[place - 1];
            reach_[place] = reach_[place - 1];
        }
        members_[place] = member;
        reach_[place] = reach;
    }

    bool all_;
    std::uint32_t count_ = 0;
    std::array<Member, TargetState::capacity> members_;
    std::array<double, TargetState::capacity> reach_{};
};

} // namespace

Sweep sight(TargetState& state, std::span<const Entity> group, Vec2 wrap, Vec2 near, GroupTracks& tracks) {
    const auto box_of = [&](const Entity& member) { return member.box().moved(laps(member.middle(), near, wrap)); };

    Vec2 weighted;
    double total = 0;
    double heaviest = 0;
    std::size_t size = 0;
    for (const Entity& member : group) {
        if (!counts(member)) continue;
        weighted += (box_of(member).middle() - near) * member.weight;
        total += member.weight;
        heaviest = std::max(heaviest, member.weight);
        ++size;
    }
    if (size == 0) {
        state.count = 0;
        return {};
    }
    const Box mean = Box::at(near + weighted / total, {});

    Sweep sweep{{}, {}, no_box, true, false};
    Memory memory(size);
    Box rest = no_box;
    std::uint64_t roster = 0;
    std::size_t tracked = 0;
    for (std::size_t place = 0; place < group.size(); ++place) {
        const Entity& entity = group[place];
        if (!counts(entity)) continue;
        // A lighter member shrinks toward the weighted mean, which is inside the others' box, and so fades out of it.
        const Member member{member_key(entity, place, group.size()),
                            mix(mean, box_of(entity), entity.weight / heaviest)};
        const Box* before = tracked < TargetState::capacity ? remembered(state, member.key) : nullptr;
        if (before) {
            tracks[tracked++] = {*before, member.box};
        } else {
            rest = hull(rest, member.box);
        }
        memory.offer(member);
        roster += scramble(member.key);
        sweep.end = hull(sweep.end, member.box);
        sweep.grounded = sweep.grounded && entity.grounded;
    }

    sweep.continues = tracked > 0;
    if (!sweep.continues) {
        tracks[tracked++] = {rest, rest};
    } else if (rest != no_box && roster == state.roster) {
        // The members that were not remembered came from somewhere inside the old box.
        tracks[tracked++] = {spanning(clamp(rest.least(), state.box), clamp(rest.most(), state.box)), rest};
    }
    sweep.tracks = {tracks, tracked};
    sweep.start = sweep.at(0);
    if (sweep.continues && roster == state.roster && sweep.start != state.box) {
        // The same members seem not to start where they were, so some share an id. Only their box can be followed.
        tracks[0] = {state.box, sweep.end};
        sweep.tracks = {tracks, 1};
        sweep.start = state.box;
    }
    memory.store(state);
    state.roster = roster;
    return sweep;
}

} // namespace leash::detail
