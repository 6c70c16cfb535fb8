#pragma once

#include "model/world.hpp"

#include <array>

namespace leash::studio {

/// What the user does at one moment.
struct Controls {
    /// The arrows and WASD, each -1 to 1 along the screen's axes. They are two players only on a split screen.
    std::array<Vec2, 2> steer{};
    /// The mouse position in view px, even when it is outside the view.
    Vec2 cursor{};
    bool held = false;
    playback::Commands commands{};
    /// Puts the player at this world point.
    std::optional<Vec2> place{};
};

/// The small game behind every scene: actors follow their routes until the user takes control of one.
class Game {
public:
    static constexpr double steps_a_second = 60;

    explicit Game(const World& world);

    /// With no controls it plays itself.
    playback::Frame step(const World& world);
    /// `view` is what the user sees: it gives the keys their directions. `pen` is a box to keep the player in.
    playback::Frame step(const World& world, const Controls& controls, const View& view, std::optional<Box> pen);

    /// Every actor has been to the end of its route.
    [[nodiscard]] bool finished() const;

    struct Actor {
        Entity body{};
        Vec2 velocity{};
        /// The index of the route's stop that the actor is heading for, and the seconds that it has waited there.
        std::size_t stop = 0;
        double waited = 0;
        bool finished = false;
        /// The user has steered it.
        bool taken = false;
    };

private:
    playback::Frame frame(playback::Commands commands);

    std::vector<Actor> actors_;
    std::size_t steps_ = 0;
    std::size_t cues_ = 0;
};

} // namespace leash::studio
