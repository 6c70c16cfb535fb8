#include "rig/values.hpp"

#include <array>

namespace leash {
namespace {

using Kind = FieldKind;

/// What a field measures.
struct Measure {
    const char* unit;
    Range valid;
    Range slider;

    [[nodiscard]] constexpr Measure up_to(double most) const { return {unit, valid, {slider.least, most}}; }
};

constexpr double far = max_coordinate;
/// The least value of a setting that must be above 0 because it is a divisor.
constexpr double tiny = 1e-6;

constexpr Measure on_off{"", {0, 1}, {0, 1}};
constexpr Measure share{"", {0, 1}, {0, 1}};
constexpr Measure seconds{"s", {0, far}, {0, 1}};
constexpr Measure distance{"px", {0, far}, {0, 300}};
constexpr Measure speed{"px/s", {0, far}, {0, 2000}};
constexpr Measure shift{"px", {-far, far}, {-300, 300}};
constexpr Measure place{"world", {-far, far}, {-5000, 5000}};
constexpr Measure reach{"world", {0, far}, {0, 1000}};
constexpr Measure zoom{"px/world", {min_zoom, max_zoom}, {0.1, 8}};

template <class T>
constexpr bool may_be_absent = requires(T value) { value.has_value(); } || requires(T value) { value.empty(); };

/// `At` takes a rig and an attractor's index, and returns a reference to the field's member.
template <class At>
constexpr Field field(const char* key, Kind kind, Measure measure, At, const char* help) {
    return {key,
            kind,
            measure.unit,
            measure.valid,
            measure.slider,
            help,
            {},
            may_be_absent<std::remove_reference_t<std::invoke_result_t<At, Rig&, std::size_t>>>,
            [](const Rig& rig, std::size_t item, detail::Values& values) { detail::put(At{}(rig, item), values); },
            [](Rig& rig, std::size_t item, detail::Given given) { detail::take(At{}(rig, item), given); },
            [](const Rig& a, const Rig& b) { return detail::same(At{}(a, 0), At{}(b, 0)); },
            [](const Rig& from, Rig& to) { At{}(to, 0) = At{}(from, 0); }};
}

template <class At>
constexpr Field angle(const char* key, Range valid, Range slider, At at, const char* help) {
    Field made = field(key, Kind::number, {"deg", valid, slider}, at, help);
    made.read = [](const Rig& rig, std::size_t item, detail::Values& values) {
        values.push_back(to_degrees(At{}(rig, item)));
    };
    made.write = [](Rig& rig, std::size_t item, detail::Given given) { At{}(rig, item) = to_radians(given[0]); };
    return made;
}

template <class At>
constexpr Field choice(const char* key, std::span<const char* const> names, At at, const char* help) {
    const Range places{0, static_cast<double>(names.size() - 1)};
    Field made = field(key, Kind::choice, {"", places, places}, at, help);
    made.choices = names;
    return made;
}

constexpr std::array smoothers{"exponential", "spring", "stepped"};
constexpr std::array locks{"none", "x", "y", "both"};
constexpr std::array fits{"limit", "cover", "centre"};
constexpr std::array ways{"none", "left", "right", "up", "down"};

// clang-format off
#define AT(member) ([](auto& rig, [[maybe_unused]] std::size_t item) -> auto& { return rig.member; })

constexpr std::array rig_table{
    field("view.size", Kind::vector, {"px", {tiny, far}, {64, 3840}}, AT(view.size),
          "Width and height of the view. The one setting with no default."),
    field("view.y_up", Kind::flag, on_off, AT(view.y_up), "The world's y points up."),
    field("view.snap", Kind::flag, on_off, AT(view.snap), "The view's corner lands on whole px, for pixel art."),

    field("lens.zoom", Kind::number, zoom, AT(lens.zoom), "px per world unit: 2 shows half as much."),
    angle("lens.angle_deg", {-far, far}, {-180, 180}, AT(lens.angle),
          "At angle a, the screen's x axis is (cos a, sin a) in the world."),
    field("lens.half_life", Kind::number, seconds, AT(lens.half_life),
          "How fast zoom and angle ease to new values. 0 is at once."),
    field("lens.zoom_range", Kind::range, zoom, AT(lens.zoom_range), "Limits on the zoom that the game asks for."),

    field("follow.start", Kind::vector, place, AT(follow.start),
          "Where the view's middle begins. Absent: on the target, at rest."),
    field("follow.slack", Kind::sides, distance, AT(follow.slack),
          "The dead zone: how far the focus can move each way before the camera follows."),
    field("follow.offset", Kind::vector, shift, AT(follow.offset),
          "From the target to the focus. [0, -60] shows more of what is above."),
    field("follow.max_lag", Kind::pair, distance.up_to(600), AT(follow.max_lag),
          "The target is never farther than this from the view's middle, bounds permitting. A new target is "
          "glided to first."),
    field("follow.platform_snap", Kind::flag, on_off, AT(follow.platform_snap),
          "There is no vertical dead zone while the target is grounded, so the view moves when it lands and not when it jumps."),
    field("follow.look_at", Kind::vector, place, AT(follow.look_at), "A fixed point in place of the target."),
    field("follow.recentre", Kind::pair, seconds.up_to(5), AT(follow.recentre),
          "The half-life of a slow drift back onto a target inside the dead zone. 0 is no drift; 1 to 3 is gentle."),
    field("follow.max_speed", Kind::pair, speed, AT(follow.max_speed),
          "A cap on how fast the view follows. 0 is no cap. max_lag and slides between rooms can go faster."),

    choice("smoothing.kind", smoothers, AT(smoothing.kind),
           "Exponential starts at once and eases out. A spring eases in and out. Stepped is for ports of games that "
           "move by whole px each frame; it needs tween and depends on the frame rate."),
    field("smoothing.half_life", Kind::pair, seconds, AT(smoothing.half_life),
          "Time to cover half the way to a still goal. 0 is rigid; 0.1 is tight; 0.4 is lazy."),
    field("smoothing.tween", Kind::number, {"1/ms", {0, 1}, {0, 0.05}}, AT(smoothing.tween),
          "In place of half_life: the share of the gap closed per millisecond. 0 never moves."),

    field("look_ahead.time", Kind::sides, seconds, AT(look_ahead.time),
          "The focus leads by velocity x time. About 1.5 x the smoothing's half-life cancels its lag. Landing drops a "
          "downward lead."),
    field("look_ahead.max", Kind::sides, distance, AT(look_ahead.max), "A cap on the lead from velocity."),
    field("look_ahead.min_speed", Kind::pair, speed.up_to(800), AT(look_ahead.min_speed),
          "Below this speed there is no lead by velocity, so that a fall leads and a jump does not."),
    field("look_ahead.half_life", Kind::pair, seconds, AT(look_ahead.half_life), "How fast every lead eases."),
    field("look_ahead.facing", Kind::pair, distance, AT(look_ahead.facing),
          "The focus leads by this much in the direction that the target last went."),
    field("look_ahead.threshold", Kind::pair, distance.up_to(100), AT(look_ahead.threshold),
          "How far the target must go the other way to count as turned, so that a tap does not swing the view."),

    choice("scroll.lock", locks, AT(scroll.lock), "The screen axes on which the camera does not follow."),
    choice("scroll.one_way", ways, AT(scroll.one_way), "The camera goes this way and never back."),
    field("scroll.speed", Kind::vector, {"px/s", shift.valid, shift.slider}, AT(scroll.speed),
          "Auto-scroll. An axis that scrolls does not follow, unless one_way lets the target push ahead."),

    field("group.zoom_range", Kind::range, zoom, AT(group.zoom_range),
          "Zoom, within this range, so that every target fits. Zoom commands are then refused."),
    field("group.padding", Kind::pair, distance, AT(group.padding), "Space kept around the group."),

    field("attractors", Kind::attractors, place, AT(attractors),
          "Points that draw the focus while the target is near them."),

    field("rail.points", Kind::points, place, AT(rail.points), "A line that the focus keeps to: two points or more."),
    field("rail.half_life", Kind::number, seconds, AT(rail.half_life),
          "How fast the focus runs along the line when its nearest point leaps, as it does inside a corner."),
    field("rail.speed", Kind::number, {"world/s", shift.valid, shift.slider}, AT(rail.speed),
          "The camera travels the line by itself. It starts at the point nearest to where it is after a cut, or where its zone is entered."),

    field("pan.inertia", Kind::number, seconds, AT(pan.inertia), "Half-life of the glide after a drag. 0 stops dead."),
    field("pan.edge", Kind::number, distance.up_to(100), AT(pan.edge),
          "The width of the band at the view's edge where the cursor pans."),
    field("pan.edge_speed", Kind::number, speed, AT(pan.edge_speed),
          "The speed with the cursor at the very edge."),

    field("bounds.rect", Kind::rect, place, AT(bounds.rect),
          "The whole view stays inside, or is centred on an axis where it does not fit."),
    field("bounds.polygon", Kind::points, place, AT(bounds.polygon),
          "The view stays inside this outline, of either winding, concave or not."),
    field("bounds.rooms", Kind::rects, place, AT(bounds.rooms),
          "The view keeps to the room that holds the target's middle."),
    field("bounds.grid", Kind::pair, {"world", {tiny, far}, {16, 2000}}, AT(bounds.grid),
          "Width and height of endless rooms on a grid from (0, 0), for a flip-screen game."),
    field("bounds.leave", Kind::sides, distance.up_to(100), AT(bounds.leave),
          "How far the target must be past its room's edge to change rooms, so that a jump does not swing the view."),
    choice("bounds.fit", fits, AT(bounds.fit),
           "Limit stops zooming out where the view fills the bounds, or at lens.zoom if they are smaller than that view. "
           "Cover also zooms in until the view fits. Centre leaves the zoom alone."),
    field("bounds.transition", Kind::number, seconds.up_to(2), AT(bounds.transition),
          "Time to slide from room to room, or round a polygon's corner."),
    field("bounds.shake_margin", Kind::number, distance.up_to(64), AT(bounds.shake_margin),
          "How far shake alone may pass the bounds. Above 0, shake never zooms."),

    field("world.wrap", Kind::vector, reach.up_to(10000), AT(world.wrap),
          "The length after which the world repeats on each axis; 0 where it does not. bounds.rect is open there."),

    field("shake.max_offset", Kind::pair, distance.up_to(100), AT(shake.max_offset),
          "The amplitude at trauma 1. It goes with trauma squared."),
    angle("shake.max_angle_deg", {0, 180}, {0, 15}, AT(shake.max_angle), "Roll at trauma 1."),
    field("shake.frequency", Kind::number, {"Hz", {0, 1e6}, {1, 60}}, AT(shake.frequency), "10 rumbles; 30 rattles."),
    field("shake.duration", Kind::number, {"s", {tiny, far}, {0.05, 3}}, AT(shake.duration),
          "Time for trauma 1 to fall to 0."),
    field("shake.seed", Kind::whole, {"", {0, 4294967295.0}, {0, 100}}, AT(shake.seed), "Picks the pattern of shake."),
    field("shake.kick_half_life", Kind::number, seconds.up_to(0.3), AT(shake.kick_half_life),
          "How fast the view springs back from a kick."),
    field("shake.motion_scale", Kind::number, share, AT(shake.motion_scale),
          "Scales shake, kick and roll: the setting to offer players who get motion sick."),
};

constexpr std::array attractor_table{
    field("attractors.position", Kind::vector, place, AT(attractors[item].position), "Where the focus is drawn to."),
    field("attractors.inner", Kind::number, reach, AT(attractors[item].inner),
          "The pull is whole within this distance."),
    field("attractors.outer", Kind::number, reach, AT(attractors[item].outer),
          "The pull fades to nothing at this distance."),
    field("attractors.weight", Kind::number, share, AT(attractors[item].weight),
          "The share of the way that the focus is drawn."),
    field("attractors.zoom", Kind::number, zoom, AT(attractors[item].zoom), "The zoom that it draws toward, by the same share."),
};
// clang-format on

static_assert(rig_table.size() < 62, "`Keys` has a bit for each, and C keeps one more");

} // namespace

std::span<const Field> fields() { return rig_table; }
std::span<const Field> attractor_fields() { return attractor_table; }

} // namespace leash
