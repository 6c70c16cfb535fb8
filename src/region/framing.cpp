#include "region/framing.hpp"

#include "region/fit.hpp"

namespace leash::detail {
namespace {

/// A dent no deeper than this share of half the view's shorter side is not treated as a passage.
constexpr double nook = 0.04;
/// The tangent of half the angle, 20 degrees, below which two walls that meet are a passage rather than a corner.
constexpr double taper = 0.176;

/// The view's scale at a rung. The steps are finest near full size.
double scale_of(std::uint32_t rung) {
    const double below = static_cast<double>(rungs - rung) / rungs;
    return 1 - below * below;
}

/// How far the origin is outside a box.
double off_screen(Vec2 middle, Vec2 half) { return length(max(abs(middle) - half, {})); }

/// A view to be placed, in the surroundings of its target. A target outside the polygon is brought to its edge.
struct Placing {
    Surroundings around;
    Vec2 half;
    Vec2 wish;
    /// How far the target was outside, up to the view's size.
    double outside;

    Placing(const Outline& outline, const ViewShape& view, Vec2 world_wish, Vec2 target)
        : around{outline, outline.nearest_inside(target), view.axes}, half(view.half),
          // From far away only the direction matters, and the distance would drown all other costs.
          wish(at_most(around.to_local(world_wish), 64 * length(half))),
          outside(std::min(length(target - around.origin), length(half))) {}

    /// The place for a box of this half size that stays as nearly as it can within `hold` of the target.
    [[nodiscard]] std::optional<Vec2> near(Vec2 size, Vec2 hold) const {
        return fit(around, size, wish, hold, length(half) * (around.outline.convex() ? 1 / taper : 1));
    }

    /// The place for a box of this half size that must contain the target.
    [[nodiscard]] std::optional<Vec2> holding(Vec2 size) const {
        return fit(around, size, wish, size + Pair(touch_depth(size) / 4), 0);
    }

    [[nodiscard]] std::optional<Vec2> best() const {
        // No place shows a target that is outside, so the hold on it loosens.
        const auto place = near(half, with_margin(half, half) + Pair(outside));
        if (!place || outside > 0 || off_screen(*place, half) == 0) return place;
        // Any place that shows the target is better, however far it is.
        return holding(half).value_or(*place);
    }

    /// Converts a place to the world. One that differs from the wish only by rounding gives exactly `world_wish`.
    [[nodiscard]] Vec2 in_world(Vec2 place, Vec2 world_wish) const {
        const bool moved = larger(abs(place - around.to_local(world_wish))) > 1e-4 * touch_depth(half);
        return moved ? around.to_world(place) : world_wish;
    }

    /// The highest rung below full size at which the view fits somewhere that contains the target.
    /// It tries `likely` and its neighbours first.
    [[nodiscard]] std::uint32_t widest(std::uint32_t likely = 0) const {
        std::uint32_t fits = 0;
        for (std::uint32_t fails = rungs, tries = 0; fails - fits > 1; ++tries) {
            const std::uint32_t rung =
                likely > 0 && tries < 3 ? std::clamp(likely, fits + 1, fails - 1) : (fits + fails) / 2;
            (holding(half * scale_of(rung)) ? fits : fails) = rung;
        }
        return fits;
    }

    /// No wall stands between the target and a point.
    [[nodiscard]] bool sees(Vec2 point) const {
        const Vec2 way = around.axes.to_world(point) / length(point);
        const Vec2 line{length(point) / 2, 0};
        return !Surroundings{around.outline, around.origin, Axes{way, {-way.y, way.x}}}.obstacle(line, line);
    }

    /// No wall stands between the target and the view. It tests the two corners that are outermost as seen from the
    /// target.
    [[nodiscard]] bool sees_view(Vec2 middle) const {
        const Vec2 sign{middle.x < 0 ? -1 : 1, middle.y < 0 ? -1 : 1};
        const Vec2 least = abs(middle) - half;
        const Vec2 most = abs(middle) + half;
        return sees(times({least.x, least.x < 0 ? least.y : most.y}, sign)) &&
               sees(times({least.y < 0 ? least.x : most.x, least.y}, sign));
    }
};

/// True if the view's best place, `middle`, will do: it shows the target, or the target is in a corner that the view
/// cannot get farther into. False suggests a passage.
bool serves(const Placing& placing, Vec2 middle, bool in_passage) {
    const Vec2 half = placing.half;
    const double allowed = (in_passage ? 0.1 : 1) * nook * smaller(half) + placing.outside / 2;
    if (placing.outside > 0 && off_screen(middle, half) > allowed)
        middle = placing.near(half, with_margin(half, half)).value_or(middle);
    const double off = off_screen(middle, half);
    if (off <= allowed) return true;

    const double breadth = dot(abs(Vec2{middle.y, middle.x}), half) / length(middle);
    const double tapered = 1 - off * taper / breadth;
    if (tapered <= 0 || placing.holding(half * tapered)) return false;
    if (placing.around.outline.convex() || placing.sees_view(middle)) return true;
    if (!placing.sees(middle)) return false;

    // A shrinking view gets steadily nearer to a target in a corner. At a passage's mouth, it gets no nearer until it
    // fits.
    const std::uint32_t rung = placing.widest();
    const double scale = (1 + scale_of(rung + 1)) / 2;
    const double gain = (1 - scale) / (1 - scale_of(rung));
    const auto less = placing.near(half * scale, with_margin(half * scale, half * scale));
    return less && off_screen(*less, half * scale) <= off - gain * (off * 7 / 8 - allowed) + touch_depth(half);
}

/// The target is just off screen from `middle`, in a dent that ends soon after. The view then only moves far enough
/// past the wall to show the target.
bool ends_soon(const Placing& placing, Vec2 middle) {
    const Vec2 past = clamp(middle, Box::around({}, placing.half)) - middle;
    const double left = smaller(placing.half) * 0.7 - length(past);
    return left > 0 && past != Vec2{} && placing.around.sight(past / length(past), left) < left;
}

/// Places the view in a passage. A smaller box that fits, the core, is swept along each axis to measure the free space,
/// and the view is placed in that space as in a rect.
Framing along_passage(const Placing& placing, std::uint32_t rung) {
    using Axis = double Vec2::*;
    const Vec2 half = placing.half;
    // This size of core makes a straight passage at any angle measure narrower than the view, and keeps the target on
    // screen from the passage's middle.
    const double scale = scale_of(rung);
    const Vec2 core = half * std::max(scale * (1 + scale) / 2, 1e-4);
    const std::optional<Vec2> start = placing.holding(core);
    // The passage has narrowed since its rung was found.
    if (const std::uint32_t lower = start ? rung : placing.widest(rung); lower < rung)
        return along_passage(placing, lower);
    Vec2 middle = start.value_or(Vec2{});

    // The extent that the core covers as it is swept both ways along an axis.
    Vec2 least;
    Vec2 most;
    const auto measure = [&](Axis axis) {
        Vec2 way;
        way.*axis = 1;
        least.*axis = (middle - core).*axis - placing.around.travel(middle, core, -way, 4 * half.*axis);
        most.*axis = (middle + core).*axis + placing.around.travel(middle, core, way, 4 * half.*axis);
        return (most - least).*axis / half.*axis;
    };
    const Vec2 wish = clamp(placing.wish, Box::around({}, half));
    const auto settle = [&](Axis axis) {
        middle.*axis = clamp(wish, middles_inside(spanning(least, most), half)).*axis;
    };
    const double sideways = measure(&Vec2::x);
    // The odd factor keeps a passage along the view's diagonal from being a tie.
    const bool low = measure(&Vec2::y) < sideways * 1.0123;
    const Axis across = low ? &Vec2::y : &Vec2::x;
    const Axis along = low ? &Vec2::x : &Vec2::y;
    settle(across);
    for (const Axis axis : {along, across}) {
        measure(axis);
        settle(axis);
    }
    // The clamp keeps the target on screen. It is needed only at a bend.
    return {placing.around.to_world(clamp(middle, Box::around({}, half))), spanning(least, most).moved(-middle), rung};
}

} // namespace

Framing frame(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 target,
              std::optional<std::uint32_t> passage) {
    const Box& box = outline.tree().box(outline.tree().root());
    if (larger(extent(view.axes, box.size()) - view.half * 2) <= 0) return {box.middle(), Box{}};
    const Placing placing(outline, view, wish, target);
    const auto place = placing.best();
    if (place && serves(placing, *place, passage.has_value())) return {placing.in_world(*place, wish)};
    if (place && ends_soon(placing, *place))
        return {placing.around.to_world(clamp(*place, Box::around({}, with_margin(view.half, view.half)))), Box{}};
    return along_passage(placing, placing.widest(passage.value_or(0)));
}

Framing follow_passage(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 target, std::uint32_t rung) {
    return along_passage({outline, view, wish, target}, rung);
}

double fitting_share(const Outline& outline, const ViewShape& view, Vec2 target) {
    const Placing placing(outline, view, target, target);
    return placing.holding(view.half) ? 1 : scale_of(placing.widest());
}

std::optional<Vec2> place_in_convex(const Outline& outline, const ViewShape& view, Vec2 wish, const Hold& hold) {
    const Placing placing(outline, view, wish, hold.target);
    const Vec2 reach = min(hold.soft_reach(view, wish) + Pair(length(hold.target - placing.around.origin)),
                           Pair(64 * length(view.half)));
    const auto place = placing.near(view.half, reach);
    if (!place) return {};
    return placing.in_world(*place, wish);
}

} // namespace leash::detail
