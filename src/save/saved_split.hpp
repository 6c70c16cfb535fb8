#pragma once

#include "save/saved_camera.hpp"
#include "split/pairing.hpp"

// Takes a snapshot of a split, and puts one back into a split whose rig and level may have changed.

namespace leash::detail {

inline SavedSplit snapshot(Split split) {
    const auto [cameras, memory] = SplitParts::of(split);
    Pairing(split.rig(), cameras, memory).take_up_change();
    return {{snapshot(cameras[0]), snapshot(cameras[1])}, memory};
}

inline void put_back(const SavedSplit& saved, Split& split) {
    const auto [cameras, memory] = SplitParts::of(split);
    const Screen& screen = split.rig().view;
    for (std::size_t side = 0; side < 2; ++side) put_back(saved.cameras[side], cameras[side]);
    memory = saved.memory;
    Pairing(split.rig(), cameras, memory).resume(saved.cameras[0].view_size == screen.size);
    for (SplitSide& side : memory.sides) restart_film(screen, side.pose, {}, side.keeper.choice, side.film);
    memory.before = memory.after = memory.latest;
}

} // namespace leash::detail
