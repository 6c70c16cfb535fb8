#pragma once

#include <leash/detail/axes.hpp>
#include <leash/detail/polygon_state.hpp>
#include <leash/rig.hpp>

#include <cstdint>
#include <vector>

// What each stage of a camera remembers. It is here so that a camera can be a plain value; no field is promised.

namespace leash::detail {

struct TargetState {
    static constexpr std::uint32_t capacity = 16;
    struct Member {
        std::uint64_t key = 0;
        Box box;
    };
    /// The box around all members.
    Box box;
    /// Of the box's middle, and of half its size.
    Vec2 velocity;
    Vec2 spreading;
    /// A hash of all members' keys.
    std::uint64_t roster = 0;
    bool grounded = false;
    /// How many of `members` are in use; 0 with no target.
    std::uint32_t count = 0;
    /// All of a small group, or the outermost of a large one.
    Member members[capacity];
};

/// All in px.
struct LeadState {
    Vec2 lead;
    Vec2 asked;
    /// -1, 1, or 0 before the target has gone either way.
    Vec2 facing;
    /// How far the target has gone against its facing.
    Vec2 slip;
};

/// In world units along the rail.
struct RailState {
    double along = 0;
    /// What is left of leaps in `along`, and how fast that changes.
    double behind = 0;
    double speed = 0;
    /// The point that `along` is nearest to.
    Vec2 seen;
    bool placed = false;
};

struct Zoom {
    double value = 1;
    double log = 0;
};

struct LensState {
    Zoom zoom;
    /// What the view's zoom is less than that by, to keep a group on screen.
    Zoom opening;
    Zoom asked_zoom;
    /// The logarithm of the zoom being eased to, which groups and attractors move.
    double wanted_log = 0;
    double angle = 0;
    double asked_angle = 0;
    Axes axes;
    /// px from the view's middle to the point that `zoom_at` holds in place.
    Vec2 anchor;
};

/// One point as each stage leaves it, in the world.
struct Chain {
    Vec2 focus;
    Vec2 goal;
    /// The goal, confined.
    Vec2 aim;
    Vec2 position;
    /// The position, confined. It differs only where bounds are not fed back.
    Vec2 shown;
    /// The spring's.
    Vec2 velocity;
    /// A bit for each limit that held the camera in the last piece.
    std::uint32_t contacts = 0;
};

/// In px and px a second.
struct PanState {
    Vec2 hand;
    /// Since time last passed.
    Vec2 dragged;
    Vec2 glide;
    Vec2 edge;
    bool held = false;
};

struct SlideState {
    static constexpr std::uint32_t capacity = 4;
    struct Slide {
        Vec2 offset;
        double log_zoom = 0;
        double age = 0;
        double seconds = 0;
    };
    std::uint32_t count = 0;
    /// Where the view's middle may be meanwhile.
    Box middles;
    Slide slides[capacity];
};

struct BoundsState {
    Box arena;
    bool locked = false;
    /// The room's place, from 1; 0 for none.
    std::uint32_t room = 0;
    /// Seconds until the slide into the room ends.
    double changing = 0;
    PolygonState polygon;
};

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

/// A view before shake and snap.
struct Pose {
    Vec2 centre;
    double zoom = 1;
    double angle = 0;
    Axes axes;
    /// The rect that the view must keep to.
    Box fence = everywhere;
    /// The target's least corner, which snap holds steady.
    Vec2 target;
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
};

/// What follows from a rig alone, worked out at set-up. Rates are per second, and infinite for "at once".
struct Plan {
    Vec2 smoothing_rate;
    Vec2 lead_rate;
    Vec2 recentre_rate;
    double lens_rate = 0;
    double glide_rate = 0;
    double rail_rate = 0;
    /// Infinite on a side that the camera does not follow to.
    Sides slack;
    Box rect = everywhere;
    /// From the rail's start to each of its points.
    std::vector<double> rail_lengths;
    bool leads = false;
    /// The rig has a feature that bends the camera's path all the time.
    bool curved = false;
    /// It has none that could, wherever the target goes.
    bool plain = false;
};

} // namespace leash::detail

namespace leash {

/// All that changes in a camera. It is trivially copyable and holds no pointers.
struct CameraState {
    enum class Landing : std::uint8_t { none, first, cut };
    /// Why the next update that has a target lands on it.
    Landing landing = Landing::first;
    /// The settings changed, or the camera was moved, since the stages last ran.
    bool unsettled = true;
    /// The last step was straight, and under a plain rig so is the next, unless a command or a new target comes
    /// between.
    bool cruising = false;
    /// The next update starts the film anew.
    bool fresh = true;
    /// The sum of all warps, by which a scene learns of them.
    Vec2 warped;
    detail::Chain chain;
    detail::LensState lens;
    detail::Pose pose;
    detail::Film film;
    detail::ShakeState shake;
    detail::BoundsState bounds;
    detail::LeadState lead;
    detail::PanState pan;
    detail::RailState rail;
    detail::SlideState slide;
    detail::TargetState target;
};

} // namespace leash
