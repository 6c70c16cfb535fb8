#pragma once

#include "follow/pace.hpp"
#include "follow/piece.hpp"
#include "follow/sweep.hpp"

// The first half of a camera: from targets and time to a pose.

namespace leash::detail {

Lists lists_of(const Rig& rig);
/// Works out the rest of a plan that has its lists. It allocates nothing.
void plan_for(const Rig& rig, Plan& plan);

/// How the camera whose state is being taken over differs from this one. See `Follower::wake`.
struct Waking {
    bool same_arena = false;
    bool same_lens = false;
    /// On each of the screen's axes where `freedom` is 0, the view starts at `rest`. Where it is infinite, `rest` is
    /// ignored.
    Vec2 rest{};
    Vec2 freedom{infinity, infinity};
};

/// What an update did that a film must not interpolate across.
struct Report {
    /// How far the camera moved to reach another copy of a world that wraps.
    Vec2 warp{};
    Landing landing = Landing::none;
};

/// Runs the stages of a rig on a state. It is made for one call, and only refers to them.
class Follower {
public:
    Follower(const Rig& rig, const Plan& plan, FollowerState& state)
        : rig_(rig), plan_(plan), state_(state), now_(state.now), keeper_(rig, state.keeper) {}

    /// Sets up the state of a camera that has not seen a target yet.
    void start();
    /// Advances by `share` of a step, at whose end the targets are as given. The caller passes the remainder as a new
    /// step.
    Report advance(std::span<const Entity> targets, Step step, double share = 1);

    /// Runs the stages with no time passing, so that a command takes effect. `displaced` says that the level or the
    /// targets have leapt, so the view is allowed to leap too.
    void settle(bool displaced = false);
    /// Applies a pending new rig or warp, if there is one.
    void take_up_change();
    /// Continues from a state copied from another camera. Any difference between the two causes a leap, which the
    /// scene's blend hides.
    void wake(const Waking& how);
    /// Continues from a loaded state: just as it would have gone on, if the settings and the room are the same. If not,
    /// the view slides from the saved one, unless the view's size has changed.
    void resume(bool same_settings, bool same_size);
    /// The state could have been made under this rig's bounds and size.
    [[nodiscard]] bool suits_rig() const;
    /// Slides into the box, or with none back into the rig's bounds.
    void set_arena(const std::optional<Box>& arena, double seconds);
    /// Slides a camera with no target to this view, whatever `bounds.fit` says. `stop_gliding` stops it where it is.
    void glide_to(Vec2 centre, double zoom, double seconds);
    void stop_gliding();

    [[nodiscard]] Wish wish() const;
    [[nodiscard]] const Region& region() const { return keeper_.region(); }
    [[nodiscard]] double least_zoom() const { return piece().least_zoom(); }

private:
    [[nodiscard]] Piece piece() const;
    /// The `settle` callback, which the keeper runs after each choice that it makes.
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
    /// What `TargetState` has of where the targets are.
    struct Sighted {
        bool present;
        bool grounded;
        Box box;
        Vec2 leader;
    };
    void take_targets(const Sighted& seen, const Sweep& sweep, double share);
    void leap_to_targets(const Sighted& seen, const Sweep& sweep, double share);
    void run_pieces(const Sweep& sweep, Step step, double share);
    void begin_piece(Pieces& pieces, bool bridges, auto velocity);
    void review(Vec2 velocity);
    void step_once(Step step);

    const Rig& rig_;
    const Plan& plan_;
    FollowerState& state_;
    Motion& now_;
    Keeper keeper_;
};

/// Moves every world position in the state.
void warp(FollowerState& state, Vec2 delta);

/// Stops the camera where it is.
inline void stop(FollowerState& state) {
    Motion& now = state.now;
    now.goal = now.aim = now.walled.position;
    now.open = now.walled = {now.goal, {}};
    state.pace.into_piece = 0;
}

} // namespace leash::detail
