#pragma once

#include "follow/pace.hpp"
#include "follow/piece.hpp"
#include "follow/sweep.hpp"

// The first half of a camera: from targets and time to a pose.

namespace leash::detail {

Lists lists_of(const Rig& rig);
/// Works out the rest of a plan that has its lists. It allocates nothing.
void plan_for(const Rig& rig, Plan& plan);

/// How a state that another camera has made differs from what this one would have.
struct Waking {
    bool same_arena = false;
    bool same_lens = false;
    /// Where the view is to be, on each of the screen's axes on which it has no freedom.
    Vec2 rest{};
    Vec2 freedom{infinity, infinity};
};

/// What an update did that a film must not interpolate across.
struct Report {
    /// It moved to another copy of a world that wraps.
    Vec2 warp{};
    Landing landing = Landing::none;
};

/// Runs the stages of a rig on a state. It is made for one call, and holds neither.
class Follower {
public:
    Follower(const Rig& rig, const Plan& plan, FollowerState& state)
        : rig_(rig), plan_(plan), state_(state), now_(state.now), keeper_(rig, state.keeper) {}

    /// Makes the state that of a camera that has seen no target.
    void start();
    /// Goes a share of the way through a step, at whose end the targets are as given. The rest is another step.
    Report advance(std::span<const Entity> targets, Step step, double share = 1);

    /// Runs the stages with no time passing, so that a command takes effect. `displaced` says that the level or the
    /// targets have leapt, so that the view may.
    void settle(bool displaced = false);
    /// Takes up a new rig or a warp, if there has been one.
    void take_up_change();
    /// Goes on from the state of another camera. What differs between them leaps, for a blend to hide.
    void wake(const Waking& how);
    /// Goes on from a state that was loaded, and from its view unless the size of that has changed.
    void resume(bool same_size);
    /// The state could have been made under this rig's bounds and size.
    [[nodiscard]] bool suits_rig() const;
    /// Slides into the box, or with none back into the rig's bounds.
    void set_arena(const std::optional<Box>& arena, double seconds);
    /// Slides a free camera to this view, whatever `bounds.fit` says; and stops it where it has got to.
    void glide_to(Vec2 centre, double zoom, double seconds);
    void stop_gliding();

    [[nodiscard]] Wish wish() const;
    [[nodiscard]] const Region& region() const { return keeper_.region(); }
    [[nodiscard]] double least_zoom() const { return piece().least_zoom(); }

private:
    [[nodiscard]] Piece piece() const;
    /// For the keeper, which runs it after each choice that it makes.
    auto settler() {
        return [this](std::optional<Vec2> aim) { return resettle(aim); };
    }
    Wish resettle(std::optional<Vec2> aim = {});
    void suit_motion();
    void write_pose();
    void ease_from(const Pose& before);
    void put_view(Vec2 centre, double zoom);

    Vec2 go_to_copy(std::span<const Entity> targets, Report& report);
    void land(const Sweep& sweep);
    [[nodiscard]] std::optional<Box> bridge(const Sweep& sweep, double share, const RegionChoice& choice) const;
    void change_room(const Sweep& sweep, double share, std::optional<Vec2> leader, double seconds);
    void take_targets(const TargetState& target, const Sweep& sweep, double share);
    void run_pieces(const Sweep& sweep, Step step, double share);
    void step_once(Step step);

    const Rig& rig_;
    const Plan& plan_;
    FollowerState& state_;
    Motion& now_;
    Keeper keeper_;
};

/// Moves all that a follower remembers of the world.
void warp(FollowerState& state, Vec2 delta);

/// Gives up the move that is under way.
inline void stop(FollowerState& state) {
    Motion& now = state.now;
    now.goal = now.aim = now.walled.position;
    now.open = now.walled = {now.goal, {}};
    state.pace.into_piece = 0;
}

} // namespace leash::detail
