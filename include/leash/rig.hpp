#pragma once

#include <leash/error.hpp>
#include <leash/rooms.hpp>

#include <optional>
#include <vector>

// A camera's settings, named like the keys of a rig file. The "focus" is the point that the camera wants to show: the
// target's middle, plus offset and look-ahead.
// "px" is view pixels along the screen's axes (x right, y down) at any zoom and angle. Times are seconds and angles
// radians. A half-life is the time to cover half the way.

namespace leash {

inline constexpr double min_zoom = 1e-6;
inline constexpr double max_zoom = 1e6;

/// A value for each side: one number, `{x, y}` or `{left, right, up, down}`.
struct Sides {
    double left = 0;
    double right = 0;
    double up = 0;
    double down = 0;

    constexpr Sides() = default;
    constexpr Sides(Number auto all) : Sides(all, all) {}
    constexpr Sides(Number auto x, Number auto y) : Sides(x, x, y, y) {}
    constexpr Sides(Vec2 each) : Sides(each.x, each.y) {}
    constexpr Sides(Number auto l, Number auto r, Number auto u, Number auto d)
        : left(static_cast<double>(l)), right(static_cast<double>(r)), up(static_cast<double>(u)),
          down(static_cast<double>(d)) {}
    friend bool operator==(const Sides&, const Sides&) = default;
};

struct Range {
    double least = 0;
    double most = 0;
    friend bool operator==(const Range&, const Range&) = default;
};

struct Screen {
    /// Width and height in px. The one setting with no default.
    Vec2 size{};
    /// The world's y points up.
    bool y_up = false;
    /// The view's corner lands on whole px, for pixel art.
    bool snap = false;
};

struct Lens {
    /// px per world unit: 2 shows half as much.
    double zoom = 1;
    /// At angle a, the screen's x axis is (cos a, sin a) in the world.
    double angle = 0;
    /// How fast zoom and angle ease to new values. 0 is at once.
    double half_life = 0;
    /// Limits on `zoom`, `set_zoom` and `zoom_at`.
    std::optional<Range> zoom_range{};
};

struct Follow {
    /// Where the view's middle begins. Absent: on the target, at rest.
    std::optional<Vec2> start{};
    /// The dead zone: the px that the focus can move each way before the camera follows.
    Sides slack = 0;
    /// The px from the target's middle to the point that the camera looks at. `{0, -60}` shows more of what is above.
    Vec2 offset{};
    /// The target never gets more px than this from the view's middle, unless the bounds stop the view. After a change
    /// of target, this applies once the view has caught up.
    std::optional<Pair> max_lag{};
    /// There is no vertical dead zone while the target is grounded. So the view moves when it lands, not as it jumps.
    bool platform_snap = false;
    /// A fixed point in place of the target.
    std::optional<Vec2> look_at{};
    /// The half-life of a slow drift back onto a target inside the dead zone. 0 is no drift; 1 to 3 is gentle.
    Pair recentre = 0;
    /// px a second: a cap on how fast the view follows. 0 is no cap. `max_lag` and slides between rooms outrank it.
    Pair max_speed = 0;
};

struct Smoothing {
    enum class Kind : std::uint8_t {
        exponential, ///< Starts at once and eases out.
        spring,      ///< Critically damped: eases in and out.
        stepped,     ///< `camera += ceil(gap * tween * min(dt_ms, 10))`, for ports. Depends on the frame rate.
    };
    Kind kind = Kind::exponential;
    /// Seconds to cover half the way to a still goal. 0 is rigid; 0.1 is tight; 0.4 is lazy.
    Pair half_life = 0;
    /// In place of `half_life`: the share of the gap closed per millisecond, 0 to 1. 0 never moves.
    std::optional<double> tween{};
};

struct LookAhead {
    /// Seconds: the focus leads by velocity x time, toward each side. About 1.5 x the smoothing's half-life cancels its
    /// lag. Landing drops a downward lead.
    Sides time = 0;
    /// px: a cap on that lead.
    std::optional<Sides> max{};
    /// How fast every lead eases, `set_lead`'s too.
    Pair half_life = 0.2;
    /// px that the focus leads by in the direction that the target last went.
    Pair facing = 0;
    /// px that the target must go the other way to count as turned, so that a tap does not swing the view.
    Pair threshold = 24;
    /// px a second below which there is no lead by velocity, so that a fall leads and a jump does not.
    Pair min_speed = 0;
};

struct Scroll {
    enum class Lock : std::uint8_t { none, x, y, both };
    enum class Way : std::uint8_t { none, left, right, up, down };
    /// The screen axes on which the camera does not follow.
    Lock lock = Lock::none;
    /// The camera goes this way and never back.
    Way one_way = Way::none;
    /// px a second of auto-scroll. An axis that scrolls does not follow, unless `one_way` lets the target push ahead.
    Vec2 speed{};
};

struct Group {
    /// Zoom, within this range, so that every target fits. Zoom commands are then refused.
    std::optional<Range> zoom_range{};
    /// px kept around the group.
    Pair padding = 0;
};

/// A point that draws the focus while the target is near it.
struct Attractor {
    Vec2 position{};
    /// World units: the pull is whole within `inner` and fades to nothing at `outer`.
    double inner = 0;
    double outer = 0;
    /// The share of the way that the focus is drawn, 0 to 1.
    double weight = 1;
    /// The zoom that it draws toward, by the same share.
    std::optional<double> zoom{};
    friend bool operator==(const Attractor&, const Attractor&) = default;
};

struct Rail {
    /// A line, in the world, that the focus keeps to. None, or two points or more.
    std::vector<Vec2> points{};
    /// How fast the focus runs along the line when its nearest point leaps, as it does inside a corner.
    double half_life = 0.25;
    /// World units a second at which the focus travels the line by itself. Below 0, it goes toward the first point.
    double speed = 0;
};

struct Pan {
    /// The half-life of the glide after `release`. 0 stops dead.
    double inertia = 0.15;
    /// px: the width of the band at the view's edge where the cursor pans.
    double edge = 24;
    /// px a second with the cursor at the very edge.
    double edge_speed = 600;
};

/// At most one of `rect`, `polygon`, `rooms` and `grid`.
struct Bounds {
    enum class Fit : std::uint8_t {
        limit,  ///< Zooming out stops where the view fills the bounds, but never closer than `lens.zoom`.
        cover,  ///< The view also zooms in until it fits in them.
        centre, ///< They do not change the zoom.
    };
    /// The whole view stays inside, or is centred on an axis where it does not fit.
    std::optional<Box> rect{};
    Polygon polygon{};
    /// The view keeps to the room that holds the target's middle.
    Rooms rooms{};
    /// Seconds to slide from room to room, or round a polygon's corner.
    double transition = 0.5;
    /// px by which shake alone may pass the bounds. Above 0, shake never zooms.
    double shake_margin = 0;
    /// Width and height of endless rooms on a grid from (0, 0), for a flip-screen game.
    std::optional<Vec2> grid{};
    /// px that the target must be past its room's edge to change rooms, so that a jump does not swing the view.
    Sides leave = 0;
    /// What the zoom does where the bounds are smaller than the view.
    Fit fit = Fit::limit;
};

struct World {
    /// World units after which the world repeats on each axis; 0 where it does not. `bounds.rect` is open there.
    Vec2 wrap{};
};

struct Shake {
    /// px at trauma 1. The amplitude goes with trauma squared.
    Pair max_offset = 16;
    /// Roll at trauma 1.
    double max_angle = 0;
    /// Hz: 10 rumbles, 30 rattles.
    double frequency = 20;
    /// Seconds for trauma 1 to fall to 0.
    double duration = 1;
    std::uint32_t seed = 0;
    /// How fast the view springs back from a `kick`.
    double kick_half_life = 0.05;
    /// Scales shake, kick and roll, 0 to 1: the setting to offer players who get motion sick.
    double motion_scale = 1;
};

struct Rig {
    Screen view{};
    Lens lens{};
    Follow follow{};
    Smoothing smoothing{};
    LookAhead look_ahead{};
    Scroll scroll{};
    Group group{};
    std::vector<Attractor> attractors{};
    Rail rail{};
    Pan pan{};
    Bounds bounds{};
    World world{};
    Shake shake{};
};

/// The first thing wrong with the rig, if anything is.
[[nodiscard]] std::optional<Error> validate(const Rig& rig);

} // namespace leash
