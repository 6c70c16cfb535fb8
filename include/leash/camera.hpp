#pragma once

#include <leash/detail/state.hpp>
#include <leash/detail/xlib.hpp>
#include <leash/entity.hpp>
#include <leash/rig.hpp>
#include <leash/view.hpp>

#include <optional>
#include <span>

namespace leash {

namespace detail {
struct Parts;
enum class Nothing : std::uint8_t {};
} // namespace detail

/// A camera's workings after its last update, for overlays and tools. Points are in the world.
struct Inspection {
    /// The box around the targets, if there are any.
    std::optional<Box> target{};
    /// px that the view leads by: look-ahead and `set_lead` together.
    Vec2 lead{};
    /// The point that the camera wants to show: the target's middle, moved by offset, lead, attractors and rail.
    Vec2 focus{};
    /// The point that the dead zone is measured from. The view heads there, as far as the bounds let it.
    Vec2 goal{};
    /// The bounds in force: the rect, the room, the box of `set_bounds`, or the box around `polygon`.
    std::optional<Box> bounds{};
    /// The polygon in force, if there is one. It lives as long as the camera's rig.
    const Polygon* polygon = nullptr;
};

/// Where two fingers were on the screen at the last call, and where they are now, in px.
struct Pinch {
    std::array<Vec2, 2> from{};
    std::array<Vec2, 2> to{};
    /// The view turns with them. Without this, it stays upright.
    bool turns = true;
};

/// One camera: a rig and a small state. Only the constructor and `set_rig` allocate.
class Camera {
public:
    /// Stops the program, naming the key, if `validate` rejects the rig.
    explicit Camera(Rig rig);

    /// Lets `dt` seconds pass, in which the target has moved to where it is now. Call it after you move the target.
    Status update(const Entity& target, double dt) { return update(target, dt, dt); }
    /// Follows a group. A bad member is left out and reported. An empty group holds the camera still.
    Status update(std::span<const Entity> targets, double dt) { return update(targets, dt, dt); }
    /// Follows nothing: finishes its move, pans and scrolls.
    Status update(double dt) { return update(dt, dt); }
    /// `update({}, dt)` follows nothing too. Without this, `{}` would be a `dt` of 0.
    Status update(std::initializer_list<detail::Nothing> /*none*/, double dt) { return update(dt); }
    /// `real_dt` is the unscaled time, which shake, slides and commands run on while the world is slowed or frozen.
    Status update(const Entity& target, double dt, double real_dt);
    Status update(std::span<const Entity> targets, double dt, double real_dt);
    Status update(double dt, double real_dt);

    /// What the player sees. With a fixed step, `alpha` interpolates: 0 is the previous update and 1 the latest.
    [[nodiscard]] View view(double alpha = 1) const;
    /// The view without shake, for aiming.
    [[nodiscard]] View steady_view(double alpha = 1) const;

    /// Makes the next update jump straight to its target, at rest. Use it for a respawn.
    void cut();
    /// Call it when you teleport the target by `delta`. The camera moves with it, so nothing changes on screen.
    Status warp(Vec2 delta);

    /// Zoom and angle ease by `lens.half_life`.
    Status set_zoom(double zoom);
    Status set_angle(double radians);
    /// Multiplies the zoom, keeping the world point at this screen position in place.
    Status zoom_at(Vec2 px, double factor);
    /// Moves the view by so many px until set again, as far as keeps the target on screen: for aiming and peeking.
    Status set_lead(Vec2 px);

    /// Moves a camera that follows nothing by so many px. With a target, these calls answer `Status::has_target`.
    Status pan(Vec2 px);
    /// Takes hold of the world at a screen position, drags it to another, and lets it glide.
    Status grab(Vec2 px);
    Status drag(Vec2 px);
    void release();
    /// Pans while this screen position is near the view's edge. Pass nothing when the cursor leaves the window.
    Status edge_pan(std::optional<Vec2> cursor);
    /// Moves, zooms and turns the view at once, so that the world stays under two fingers. It ends a grab.
    Status pinch(const Pinch& fingers);
    /// Glides to the closest view that shows all of a world box, with `padding` px around it.
    Status frame(const Box& box, double seconds = 0.5, Pair padding = 0);

    /// Adds 0 to 1 of shake.
    Status add_trauma(double amount);
    /// As above, fading to nothing as the view's middle gets `radius` world units from `source`.
    Status add_trauma(double amount, Vec2 source, double radius);
    /// Knocks the view by so many px, from where it springs back.
    Status kick(Vec2 px);

    /// Changes the settings and keeps the state. A changed `lens.zoom` or `lens.angle` is eased to.
    [[nodiscard]] std::optional<Error> set_rig(Rig rig);
    /// Glides into these bounds, which replace the rig's until `clear_bounds`: for an arena that locks.
    Status set_bounds(const Box& box, double seconds = 0);
    Status clear_bounds(double seconds = 0);
    /// While it is held, only a cut or a warp changes the room: for a room that is left only by its ladder.
    Status hold_room(bool held);
    /// Changes `view.size`. An empty size, as a minimised window has, is refused.
    Status resize(Vec2 size);

    [[nodiscard]] const Rig& rig() const { return rig_; }
    /// The room that the view keeps to, or null. The pointer is good until the rig is replaced. With `bounds.grid`,
    /// each call overwrites the same `Room`.
    [[nodiscard]] const Room* room() const;
    /// The view is still sliding into `room()`.
    [[nodiscard]] bool changing_room() const;
    [[nodiscard]] Inspection inspect() const;

    /// A snapshot of all that changes, as a plain value. Restoring it under the same rig replays bit for bit.
    [[nodiscard]] CameraState state() const { return state_; }
    void restore(const CameraState& state);

private:
    friend struct detail::Parts;

    Rig rig_;
    detail::Plan plan_;
    CameraState state_;
    mutable Room square_{Box{}};
};

} // namespace leash
