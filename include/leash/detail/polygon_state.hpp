#pragma once

#include <leash/vec2.hpp>

#include <cstdint>

namespace leash::detail {

/// The walls that a search for a view's place met. The next search tries them first, and finds the same place sooner.
struct WallHints {
    static constexpr std::uint32_t capacity = 12;
    std::uint32_t count = 0;
    std::uint32_t nodes[capacity] = {};
};

/// Any content gives the same answers; that of the moment before gives them soonest.
struct FramingHints {
    WallHints view;
    WallHints passage;
    /// The width of the passage.
    std::uint32_t rung = 0;
};

/// What polygon bounds remember. All is in world units and seconds.
struct PolygonState {
    /// What a stage was given and what it answered, at its last tick.
    struct Tick {
        Vec2 wish;
        Vec2 anchor;
        /// From the view's middle to a corner.
        Vec2 corner;
        Vec2 place;
        double age = 0;
        bool passage = false;
    };
    Tick aim;
    Tick shown;
    /// The aim as it is now, with any leap since its tick.
    Vec2 framed;
    /// How the aim moved in its last tick, but for a leap.
    Vec2 step;
    /// What is left of the aim's leaps, how fast that changes, and how soon it is gone.
    Vec2 slide;
    Vec2 slide_velocity;
    double slide_seconds = 0;
    /// How far walls have pushed the sliding view. It fades with the slide, so the view glides over a flight of steps.
    Vec2 lift;
    /// How far the slide has gone since the last tick.
    Vec2 slid;
    /// How far the view would go in `bounds.transition` to catch up with its place, and for how long it has tried.
    double pace = 0;
    double late = 0;
    /// The logarithm of the least zoom at which a group's view fits here, and what that eases to.
    double least_log = 0;
    double least_log_wanted = 0;
    FramingHints least_hints;
    FramingHints aim_hints;
    WallHints shown_hints;
    bool passage = false;
    /// The aim has leapt, and the smoother has yet to.
    bool leapt = false;
    /// Time has passed. Until it does, the view lands.
    bool running = false;
};

} // namespace leash::detail
