#pragma once

#include <leash/detail/state.hpp>
#include <leash/entity.hpp>

#include <array>

namespace leash::detail {

/// What a `Split` remembers beside its cameras. No field is promised.
struct SplitMemory {
    struct Side {
        Entity player;
        /// The world point that stands for the player: where their camera is, but never far from them.
        Vec2 anchor;
        /// The same, one update earlier.
        Vec2 anchor_before;
        Pose pose;
        Film film;
    };
    std::array<Side, 2> sides{};
    /// An update has had two good players.
    bool started = false;
    /// The next update starts the films anew.
    bool fresh = true;
};

} // namespace leash::detail
