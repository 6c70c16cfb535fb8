#pragma once

#include "model/world.hpp"

#include <array>

namespace leash::studio {

/// What the user does at one moment.
struct Controls {
    /// The arrows and WASD, each -1 to 1 along the screen's axes. They are two players only on a split screen.
    std::array<Vec2, 2> steer{};
    /// In view px, whether or not it is over the view.
    Vec2 cursor{};
    bool held = false;
    playback::Commands commands{};
    /// Puts the player at this world point.
    std::optional<Vec2> place{};
};

/// The small game that every scene is: actors who follow their routes, until the user takes one over.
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
        /// The place in its route of the stop that it makes for, and how long it has stood there.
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
