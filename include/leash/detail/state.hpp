#pragma once

#include <leash/detail/axes.hpp>
#include <leash/rig.hpp>

#include <cstdint>
#include <span>

// What each part of a camera remembers. It is here so that a camera can be a plain value; no field is promised.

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
    /// The target's least corner, which snap holds steady.
    Vec2 target;
};

/// What is left of a leap, how fast that changes, and the seconds until it is gone.
template <class Value>
struct Slide {
    Value offset{};
    Value velocity{};
    double left = 0;
};

// ---- Keeping to the level

/// A path round the level's corners. It has no points if the straight way will do, and else includes both its ends.
struct Route {
    static constexpr std::uint32_t capacity = 16;
    std::uint32_t count = 0;
    Vec2 points[capacity];
    /// World units before a corner at which it starts to turn.
    double rounding = 0;
};

/// The walls of a polygon that are near the view, taken as endless lines.
struct Enclosure {
    static constexpr std::uint32_t capacity = 12;
    struct Wall {
        /// Toward the inside, and how far inside `seed` is.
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
    /// A box through a door, which stands in for the room while it shows players on both sides.
    std::optional<Box> bridge{};
    bool holds_room = false;
    /// The room's place in the rig's list, from 1. It is found again, by name or by box, when the list changes.
    std::uint32_t room = 0;
    std::uint64_t room_name = 0;
    /// The room's or the grid square's box, or else that of the rig's one shape.
    Box box = everywhere;
};

struct KeeperState {
    RegionChoice choice;
    Slide<Vec2> slide;
    Slide<double> log_zoom;
    /// The box around all that the view showed as its slides began, and its greatest zoom then.
    Box covered;
    double closest = 0;
    /// px by which the target is off screen through no fault of the slide. It only shrinks.
    Vec2 lost;
    /// The game had let the target leave the screen, so the slide brings it back in its own time.
    bool patient = false;
    /// How far its place is moved along a wall, to show the target.
    Vec2 nudge;
    /// Its place at the last review, if that has moved smoothly since.
    std::optional<Vec2> last_place;
    /// The share of the screen that the slide's door makes it show outside the level.
    double unavoidable = 0;
    /// From 1 to 0 as the view enters a region from `old_fence`, and as it goes along `route`.
    Slide<double> entering;
    Box old_fence;
    bool through_door = false;
    Slide<double> travelling;
    Route route;

    Enclosure enclosure;
    /// In a polygon: the view is in a passage too narrow for it; no view inside can show the target.
    bool passage = false;
    bool excused = true;
    /// The box around where the target has lately been.
    Box haunt;
    /// The least zoom at which a group's view fits in this part of a polygon.
    double least_zoom = 0;
    /// Seconds since the last review, and since the last one that searched the polygon.
    double since_review = 0;
    double since_search = 0;
};

// ---- Following

/// Tells whether the targets go straight on, and how far into a piece of time they are.
struct Pace {
    /// A mix of all members' places, and its velocity. It changes when any member's does.
    Vec2 gauge;
    Vec2 velocity;
    /// How far the game's time runs ahead of the unscaled time, as a share of the longer.
    double time_lead = 0;
    double into_piece = 0;
};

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
    /// From that box's corners, and from the leader, to where they were before new members came.
    Slide<Vec2> least{};
    Slide<Vec2> most{};
    Slide<Vec2> to_old_leader{};
    /// The walled position has leapt ahead of those slides, to the targets themselves.
    bool overtaken = false;
};

struct Zoom {
    double value = 1;
    double log = 0;
};

struct LensState {
    Zoom zoom;
    /// What the view's zoom is less than that by, to keep a group on screen.
    Zoom opening;
    /// What it would be less by if the bounds did not limit it.
    Zoom unlimited;
    Zoom asked_zoom;
    /// The logarithm of the zoom being eased to, which groups and attractors move.
    double wanted_log = 0;
    double angle = 0;
    double asked_angle = 0;
    Axes axes;
    /// px from the view's middle to the point that `zoom_at` holds in place.
    Vec2 pivot;
    /// The zoom that `frame` has let the view have, while that is wider than the bounds allow; and else 0.
    double framed = 0;
};

/// All in px.
struct LeadState {
    /// Of the focus, by velocity and facing.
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
    /// The focus before the rail took it.
    Vec2 seen;
    Slide<double> behind;
};

/// In px and px a second.
struct PanState {
    Vec2 hand;
    /// Since time last passed.
    Vec2 dragged;
    Vec2 glide;
    Vec2 edge;
    bool held = false;
    /// The keeper's slide, if there is one, is the glide of `frame`.
    bool framing = false;
};

struct Chase {
    Vec2 position;
    /// The spring's.
    Vec2 velocity;
};

/// All that the stages work on. Points are in the world.
struct Motion {
    Vec2 focus;
    Vec2 goal;
    /// The goal, moved into the region.
    Vec2 aim;
    /// One chases the aim. The other chases the goal, and so is what the camera would do in an open world.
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
    /// Why the next update that has a target lands on it.
    Landing landing = Landing::first;
    /// How to take up a new rig or a warp. That waits for the next update, since the two may come in either order.
    Change change = Change::none;
    bool warped = false;
    Pace pace;
    Motion now;
    Pose pose;
    Members members;
    /// The motion as the present piece of time began.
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
    /// From the rail's start to each of its points.
    SharedList<double> rail_lengths{};
};

/// What follows from a rig alone, worked out at set-up.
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
    /// For a zone: it confines the view; and it holds its locked axes on `follow.start`.
    bool confines = false;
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

/// Along one of the screen's axes, in px from the world's origin.
struct SnapAxis {
    /// The view's corner, before and after snapping.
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
    /// The region that it is in.
    RegionChoice choice;
    /// Such a command put other bounds in force.
    bool refenced = false;
    /// The next pose is not interpolated into.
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
