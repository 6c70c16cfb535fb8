#pragma once

#include <leash/split.hpp>

#include "camera/parts.hpp"
#include "split/split_geometry.hpp"

// From the two cameras of a split to the poses of its two sides.
//
// Each player has a camera with the game's rig and no bounds. The two are pulled together, all the way when they are
// near, and a keeper then holds each result to its player's region. So the views are a function of the cameras'
// positions, and meet exactly whatever slack and smoothing remember. The first camera's lens serves both sides.

namespace leash::detail {

inline constexpr std::array<std::size_t, 2> both{0, 1};

/// The inside of a `Split`, for saving it.
struct SplitParts {
    std::array<Camera, 2>& cameras;
    SplitMemory& memory;

    static SplitParts of(Split& split) { return {split.cameras_, split.memory_}; }
};

class Pairing {
public:
    Pairing(const Rig& rig, std::array<Camera, 2>& cameras, SplitMemory& memory)
        : rig_(rig), cameras_(cameras), memory_(memory) {}

    void follow(const std::array<Entity, 2>& given, Step step);
    /// Takes up a new rig or a warp, if there has been one.
    void take_up_change();
    void set_arena(const std::optional<Box>& arena, double seconds);
    /// Puts a side in its player's region with no slide.
    void take_places(std::array<bool, 2> landed, const std::array<Vec2, 2>& old, bool timeless);
    void land(std::size_t side);
    /// Brings the poses up to date, after a command that is meant to show at once.
    void settle();
    /// Goes on from a memory that was loaded, and from its views unless their size has changed.
    void resume(bool same_size);
    /// Eases each side toward the lead of the player that it follows. True if one has moved.
    bool ease_peeks(double real_seconds);
    /// The zoom that both regions allow.
    [[nodiscard]] double least_zoom() const;

private:
    /// The player whom a side follows: the other, while its own is out of the game.
    [[nodiscard]] std::size_t source_of(std::size_t side) const;
    void advance(const std::array<Entity, 2>& players, Step step);
    [[nodiscard]] Keeper keeper(std::size_t side) const { return {rig_, memory_.sides[side].keeper}; }
    [[nodiscard]] Vec2 player(std::size_t side) const;
    [[nodiscard]] Optics optics() const;
    /// The world points that stand for the players: where their cameras are, but never far from them.
    [[nodiscard]] std::array<Vec2, 2> anchors(const Optics& optics) const;
    [[nodiscard]] std::array<Wish, 2> wishes() const;
    [[nodiscard]] std::optional<Box> bridge(const std::array<RegionChoice, 2>& choices) const;
    void choose(const std::array<RegionChoice, 2>& choices, double seconds);
    void change_rooms(const std::array<Vec2, 2>& players);
    void review(const std::array<Vec2, 2>& velocities);
    [[nodiscard]] bool may_shadow(Vec2 velocity) const;
    void choose_shadow(Vec2 velocity, bool hidden);
    /// Puts each side's pose where its keeper has it.
    Placement place_poses();
    void write_poses();

    const Rig& rig_;
    std::array<Camera, 2>& cameras_;
    SplitMemory& memory_;
};

} // namespace leash::detail
