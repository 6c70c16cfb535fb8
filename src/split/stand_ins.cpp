#include "split/pairing.hpp"

#include "follow/lead.hpp"

#include <utility>

// Each side follows a *stand-in*, which is normally at its player's position. When the side changes to another player,
// the stand-in glides to them at a steady speed, so that the rest of the split never sees a player jump.

namespace leash::detail {
namespace {

double gliding_time(const Rig& rig) {
    const double half_life =
        rig.smoothing.tween ? ln_2 / (1000 * std::max(*rig.smoothing.tween, 1e-4)) : larger(rig.smoothing.half_life);
    return half_life > 0 ? std::max(rig.bounds.transition, 4 * half_life) : 0;
}

/// Advances the glide by `seconds`, and returns the stand-in for a player whose centre is then at `middle`.
Entity stand_in(SplitSide& side, const Entity& player, Vec2 middle, double seconds) {
    const bool arrives = seconds > side.left - instant;
    side.offset = arrives ? Vec2{} : side.offset * (1 - seconds / side.left);
    side.left = arrives ? 0 : side.left - seconds;
    return {player.position + (middle - player.middle() + side.offset), player.size, player.grounded};
}

} // namespace

std::size_t Pairing::source_of(std::size_t side) const {
    return memory_.sides[side].given.weight == 0 && memory_.sides[1 - side].given.weight > 0 ? 1 - side : side;
}

bool Pairing::ease_peeks(double real_seconds) {
    bool moved = false;
    for (const std::size_t side : both) {
        Vec2& peek = memory_.sides[side].lead.peek;
        LeadState lead = memory_.sides[source_of(side)].lead;
        lead.peek = peek;
        ease_peek(rig_.look_ahead, real_seconds, lead);
        moved |= std::exchange(peek, lead.peek) != lead.peek;
    }
    return moved;
}

void Pairing::follow(const std::array<Entity, 2>& given, Step step) {
    std::array<Entity, 2> players;
    std::array<Vec2, 2> from;
    for (const std::size_t side : both) memory_.sides[side].given = given[side];
    for (const std::size_t place : both) {
        SplitSide& side = memory_.sides[place];
        const std::size_t source = source_of(place);
        players[place] = given[source];
        const std::uint64_t key = scramble(given[source].id) + source;
        if (std::exchange(side.key, key) != key) {
            side.offset = side.player.middle() - players[place].middle();
            side.left = gliding_time(rig_);
        }
        const bool lands = Parts::state_of(cameras_[place]).follower.landing != Landing::none;
        if (lands || side.left == 0) side.offset = {}, side.left = 0;
        from[place] = side.player.middle() - side.offset;
    }
    // Divide the step where a stand-in arrives, since `advance` assumes that targets move in straight lines.
    for (double done = 0; done < 1;) {
        double share = 1;
        for (const SplitSide& side : memory_.sides) {
            if (side.left > 0 && side.left < (1 - done) * step.length() - instant)
                share = std::min(share, done + side.left / step.length());
        }
        const Step part = step.part(share - std::exchange(done, share));
        const auto placed = [&](std::size_t side) {
            const Vec2 middle = share == 1 ? players[side].middle() : mix(from[side], players[side].middle(), share);
            gliding_[side] = memory_.sides[side].left > 0;
            return stand_in(memory_.sides[side], players[side], middle, part.length());
        };
        advance({placed(0), placed(1)}, part);
    }
}

} // namespace leash::detail
