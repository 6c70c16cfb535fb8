#pragma once

#include <leash/detail/axes.hpp>
#include <leash/rig.hpp>

#include <cstdint>
#include <span>

// What a camera remembers between updates. It is in a public header only so that a camera can be a plain value, and
// none of it is part of the interface.

namespace leash::detail {

/// A view before shake and snap.
struct Pose {
    Vec2 centre;
    double zoom = 1;
    double angle = 0;
    Axes axes;
    /// The upright box that shake and snap must keep the view in.
    Box fence = everywhere;
    /// Falls from 1 to 0 while the view slides into another region.
    double entering = 0;
    /// The top-left corner (least x and y) of the box around the targets. Snap keeps it steady on screen.
    Vec2 target;
};

/// A slide hides a leap, which is a sudden change in a value. `offset` is added to the new value, and fades to 0 in
/// `left` seconds. `velocity` is its rate of change.
template <class Value>
struct Slide {
    Value offset{};
    Value velocity{};
    double left = 0;
};

// ---- Keeping to the level

/// Waypoints round the level's corners, including both ends. There are none if the straight line will do.
struct Route {
    static constexpr std::uint32_t capacity = 16;
    std::uint32_t count = 0;
    Vec2 points[capacity];
    /// World units before a corner at which it starts to turn.
    double rounding = 0;
};

/// A convex stand-in for a polygon: its walls near the view, extended to infinite lines and measured from `seed`.
struct Enclosure {
    static constexpr std::uint32_t capacity = 12;
    struct Wall {
        /// The normal points inward. `distance` is how far inside the wall `seed` is.
        Vec2 normal;
        double distance = 0;
    };
    Vec2 seed;
    std::uint32_t count = 0;
    Wall walls[capacity];
};

/// Which region is in force.
struct RegionChoice {
    /// The box of `set_bounds`.
    std::optional<Box> arena;
    /// A box through a door, which replaces the room while the view shows players on both sides.
    std::optional<Box> bridge{};
    bool holds_room = false;
    /// The room's index in the rig's list plus 1, or 0 for none. Under a new rig it is found again by box or by name.
    std::uint32_t room = 0;
    std::uint64_t room_name = 0;
    /// The box of the room or grid square, or else of the rig's rect or polygon.
    Box box = everywhere;
};

/// What a `Keeper` remembers. src/region/keeper.hpp explains the terms.
struct KeeperState {
    RegionChoice choice;
    Slide<Vec2> slide;
    Slide<double> log_zoom;
    /// Limits on the current slides: the box around the views at which they began, and the greatest zoom of those.
    Box covered;
    double closest = 0;
    /// px by which the target was already off screen when the last leap was hidden. The slide is allowed that much,
    /// which shrinks with time.
    Vec2 lost;
    /// Likewise for the target's companions. It is the slide that brings them in, so this shrinks only after that.
    Vec2 left_out;
    /// The game let the target leave the screen, so `lost` does not shrink and the slide alone brings the target back.
    bool patient = false;
    /// World units by which the view's place is moved along a wall to show the target.
    Vec2 nudge;
    /// The view's place at the last review. Absent if the place may have leapt since.
    std::optional<Vec2> last_place;
    /// The share of the screen that this slide must show outside the level, because the door or the room is too small.
    double unavoidable = 0;
    /// Falls from 1 to 0 as the view enters a region, and blends the fence from `old_fence` to the new one.
    Slide<double> entering;
    Box old_fence;
    bool through_door = false;
    /// Falls from 1 to 0 as the view goes along `route`.
    Slide<double> travelling;
    Route route;

    Enclosure enclosure;
    /// The view is in a part of a polygon that is too narrow for it.
    bool passage = false;
    /// `Framing::rung` of that passage.
    std::uint32_t rung = 0;
    /// The view may stay inside its region even if that leaves the target off screen. See `Keeper::may_hide`.
    bool excused = true;
    /// The box around where the target has lately been.
    Box haunt;
    /// The least zoom at which a group's view fits in this part of a polygon.
    double least_zoom = 0;
    /// Seconds since the last review, the last one that surveyed the polygon, and the last that searched all of it.
    double since_review = 0;
    double since_survey = 0;
    double since_search = 0;
};

// ---- Following

/// Detects when the targets change velocity, which begins a new piece of time. See src/follow/pace.hpp.
struct Pace {
    /// A weighted sum of all members' positions, and its velocity, which changes whenever any member's does.
    Vec2 gauge;
    Vec2 velocity;
    /// `dt - real_dt` at the last update, as a share of the larger of the two.
    double time_lead = 0;
    /// Seconds since the current piece began. Setting it to 0 begins a new piece.
    double into_piece = 0;
    /// The present piece is one of the long ones, which a camera takes unless it is steering round corners.
    bool long_piece = false;
};

/// The targets as they were at the last update. The leader is the first member of the greatest weight.
struct Members {
    static constexpr std::uint32_t capacity = 16;
    struct Member {
        std::uint64_t key = 0;
        Box box;
    };
    /// A hash of all members' keys, and of who leads.
    std::uint64_t roster = 0;
    /// All of a small group, or the outermost of a large one.
    std::uint32_t count = 0;
    Member all[capacity];
};

struct TargetState {
    bool present = false;
    bool grounded = false;
    /// The box around all members, and the leader's middle.
    Box box;
    Vec2 leader;
    /// Offsets from the box's two corners, and from the leader, to where they were before the members changed.
    Slide<Vec2> least{};
    Slide<Vec2> most{};
    Slide<Vec2> to_old_leader{};
    /// The walled position has made a long leap, so its limits ignore those offsets and use the targets themselves.
    bool overtaken = false;
};

struct Zoom {
    double value = 1;
    double log = 0;
};

struct LensState {
    Zoom zoom;
    /// A factor on `zoom` that widens the view to keep a group on screen.
    Zoom opening;
    /// The factor on `zoom` that gives what the zoom would be if the bounds did not limit it.
    Zoom unlimited;
    Zoom asked_zoom;
    /// The logarithm of the zoom being eased to, which groups and attractors move.
    double wanted_log = 0;
    double angle = 0;
    double asked_angle = 0;
    Axes axes;
    /// px from the view's middle to the point that `zoom_at` holds in place.
    Vec2 pivot;
    /// The zoom set by `Camera::frame`, for as long as that is wider than the bounds allow. Otherwise 0.
    double framed = 0;
};

/// All in px.
struct LeadState {
    /// How far the focus leads the target, by velocity and facing together.
    Vec2 lead;
    /// What `set_lead` has asked for, and how far the view has eased toward that.
    Vec2 asked;
    Vec2 peek;
    /// -1, 1, or 0 before the target has gone either way.
    Vec2 facing;
    /// How far the target has gone against its facing.
    Vec2 slip;
};

struct RailState {
    bool placed = false;
    /// World units along the rail to the focus's nearest point, and that point.
    double along = 0;
    Vec2 point;
    /// The focus before it was moved onto the rail.
    Vec2 seen;
    /// Hides a leap of `along`.
    Slide<double> behind;
};

/// The view's motion by hand, in px and px a second. `hand` is the pointer's last screen position.
struct PanState {
    Vec2 hand;
    /// How far the view has been dragged since time last passed.
    Vec2 dragged;
    Vec2 glide;
    Vec2 edge;
    bool held = false;
    /// The keeper's slide, if there is one, was started by `Camera::frame`.
    bool framing = false;
};

struct Chase {
    Vec2 position;
    /// Used only by the spring smoother.
    Vec2 velocity;
};

/// All that the stages work on. Points are in the world.
struct Motion {
    /// The point to frame: the target with offset, lead, attractors and rail.
    Vec2 focus;
    /// Where the view is heading. The focus drags it on reaching the edge of the dead zone.
    Vec2 goal;
    /// The goal, moved into the region.
    Vec2 aim;
    /// `walled` is the camera's position, and chases the aim. `open` chases the goal, so it is where the camera would
    /// be in an open world: one with no bounds.
    Chase walled;
    Chase open;
    TargetState target;
    LensState lens;
    LeadState lead;
    RailState rail;
    PanState pan;
};

enum class Landing : std::uint8_t { none, first, cut };
enum class Change : std::uint8_t { none, eased, at_once };

struct FollowerState {
    /// Why the next update that has a target must land: put the camera straight on the target, at rest.
    Landing landing = Landing::first;
    /// How to apply a new rig or a warp. That waits for the next update, since the game may give both, in either order.
    Change change = Change::none;
    bool warped = false;
    Pace pace;
    Motion now;
    Pose pose;
    Members members;
    /// The motion at the start of the current piece of time, from which an unfinished piece is run again.
    Motion piece_start;
    KeeperState keeper;
};

template <class Item>
struct SharedList {
    Shared owner{};
    std::span<const Item> items{};
};

/// Copies of a rig's lists, which the zones of a scene can take without allocating.
struct Lists {
    SharedList<Attractor> attractors{};
    SharedList<Vec2> rail{};
    /// The distance along the rail to each of its points.
    SharedList<double> rail_lengths{};
};

/// Values that depend only on the rig, worked out at set-up.
struct Plan {
    /// Per second, and infinite for "at once".
    Vec2 smoothing_rate;
    /// Infinite on a side that the camera does not follow to.
    Sides slack;
    Lists lists;
    /// How many rigs the camera has been given.
    std::uint32_t edition = 0;
    /// The rig has nothing but slack, smoothing and a rect.
    bool classic = false;
    /// In a scene, the `lens.zoom` of its first camera, which `bounds.fit` goes by.
    std::optional<double> main_zoom;
    /// The camera's bounds are the shape of a scene's zone.
    bool confines = false;
    /// For a zone: its locked axes stay on `follow.start`.
    bool holds_line = false;
};

// ---- Presenting

struct ShakeState {
    struct Moment {
        double trauma = 0;
        double clock = 0;
        Vec2 kick;
    };
    Moment before;
    Moment now;
    Vec2 kick_velocity;
};

/// What snap remembers for one of the screen's axes, in px from the world's origin.
struct SnapAxis {
    /// The view's top-left corner, before and after snapping.
    double exact = 0;
    double whole = 0;
    double target = 0;
    /// Whole px from the corner to the target.
    double gap = 0;
};

/// The poses after the last two updates, which `view(alpha)` goes between.
struct Film {
    struct Frame {
        Pose pose;
        SnapAxis x;
        SnapAxis y;
    };
    Frame before;
    Frame after;
    /// The pose of `after`, unless a command has changed it since.
    Pose latest;
    /// The region that `latest` is in.
    RegionChoice choice;
    /// A command since the last update has changed the fence.
    bool refenced = false;
    /// The next pose is a cut: the view is not interpolated from the last one.
    bool fresh = true;
};

} // namespace leash::detail

namespace leash {

/// All that changes in a camera. It is trivially copyable and holds no pointers.
struct CameraState {
    detail::Film film;
    detail::ShakeState shake;
    /// How far the camera has warped since its scene last asked.
    Vec2 warped;
    detail::FollowerState follower;
};

} // namespace leash
