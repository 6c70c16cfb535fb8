#pragma once

#include <leash/split.hpp>

#include "camera/parts.hpp"
#include "split/split_geometry.hpp"

// Turns the two cameras of a split into the poses of its two sides.
//
// Each player has a camera with the game's rig and no bounds. The two positions are pulled together, all the way when
// they are near, and a keeper then holds each result in its player's region. The views depend only on those positions,
// so they meet exactly, whatever the state of slack and smoothing. Both sides use the first camera's zoom and angle.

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
    /// Applies a pending new rig or warp, if there is one.
    void take_up_change();
    void set_arena(const std::optional<Box>& arena, double seconds);
    void take_places(std::array<bool, 2> landed, const std::array<Vec2, 2>& old, bool timeless);
    /// Puts a side in its player's region with no slide.
    void land(std::size_t side);
    /// Brings the poses up to date, after a command that is meant to show at once.
    void settle();
    /// Continues from a loaded `SplitMemory`, and from its views unless their size has changed.
    void resume(bool same_size);
    /// Eases each side toward the `set_lead` offset of the player that it follows. Returns true if either moved.
    bool ease_peeks(double real_seconds);
    /// The lowest zoom that both regions allow.
    [[nodiscard]] double least_zoom() const;

private:
    /// The player whom a side follows: the other, while its own is out of the game.
    [[nodiscard]] std::size_t source_of(std::size_t side) const;
    void advance(const std::array<Entity, 2>& players, Step step);
    [[nodiscard]] Keeper keeper(std::size_t side) const { return {rig_, memory_.sides[side].keeper}; }
    [[nodiscard]] Vec2 player(std::size_t side) const;
    [[nodiscard]] Optics optics() const;
    /// The two sides' anchors, in the world. See `anchor_for`.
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
    /// The side's stand-in is on its way to a player in the present part of the step.
    std::array<bool, 2> gliding_{};
};

} // namespace leash::detail
