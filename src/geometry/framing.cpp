#include "geometry/framing.hpp"

#include "geometry/fit.hpp"

namespace leash::detail {
namespace {

/// The anchor is kept this share of the view's half diagonal from its edges. It is more than a soft hold gives.
constexpr double aim_margin = 0.03;
/// It is narrower, so that a view on its way to where `frame` put it is not hurried.
constexpr double shown_margin = aim_margin / 2;
/// A nook no deeper than this share of the view's shorter half is no passage.
constexpr double nook = 0.04;
/// The tangent of half the angle, 20 degrees, below which two walls that meet are a passage rather than a corner.
constexpr double taper = 0.176;
/// A passage's width is measured on a ladder of this many rungs.
constexpr std::uint32_t rungs = 24;

/// The share of the view that a rung stands for. They are closest where the view nearly fits.
double scale_of(std::uint32_t rung) {
    const double below = static_cast<double>(rungs - rung) / rungs;
    return 1 - below * below;
}

using Axis = double Vec2::*;

/// How far the origin is outside a box.
double off_screen(Vec2 middle, Vec2 half) { return length(max(abs(middle) - half, {})); }

/// Half the box, round a view's middle, that is clear of its edges.
Vec2 clear_half(Vec2 half, double margin) { return max(half - Pair(margin * length(half)), half * 0.5); }

Vec2 shown_within(const ViewShape& view, Vec2 middle, Vec2 anchor, double margin) {
    const Vec2 seen = view.axes.to_screen(anchor - middle);
    const Vec2 held = clamp(seen, Box::around({}, clear_half(view.half, margin)));
    return held == seen ? anchor : middle + view.axes.to_world(held);
}

/// A view to be placed, in the surroundings of its anchor. An anchor outside the polygon is brought to its edge.
struct Placing {
    Surroundings around;
    Vec2 half;
    Vec2 wish;
    /// How far the anchor was outside, up to the view's size.
    double outside;

    Placing(const Outline& outline, const ViewShape& view, Vec2 world_wish, Vec2 anchor)
        : around{outline, outline.nearest_inside(anchor), view.axes}, half(view.half),
          wish(around.to_local(world_wish)), outside(std::min(length(anchor - around.origin), length(half))) {
        // From far away only the direction matters, and the distance would drown all other costs.
        const double farthest = 64 * length(half);
        if (dot(wish, wish) > farthest * farthest) wish = wish * (farthest / length(wish));
    }

    /// For a box of this size, which holds the anchor as nearly as it can, give or take `loose`.
    [[nodiscard]] std::optional<Vec2> near(Vec2 size, double margin, double loose, WallHints& hints) const {
        const double stray = length(half) * (around.outline.convex() ? 1 / taper : 1);
        return fit(around, size, {wish, clear_half(size, margin) + Pair(loose), stray}, hints);
    }

    /// For a box that must hold the anchor.
    [[nodiscard]] std::optional<Vec2> holding(Vec2 size, WallHints& hints) const {
        return fit(around, size, {wish, size + Pair(touch_depth(size) / 4), 0}, hints);
    }

    [[nodiscard]] std::optional<Vec2> best(double margin, WallHints& hints) const {
        // No place shows an anchor that is outside, so the hold on it loosens.
        const auto place = near(half, margin, outside, hints);
        if (!place || outside > 0 || off_screen(*place, half) == 0) return place;
        // Any place that shows the anchor is better, however far it is.
        WallHints walls = hints;
        return holding(half, walls).value_or(*place);
    }

    /// A place that is the wish but for rounding gives the very wish.
    [[nodiscard]] Vec2 in_world(Vec2 place, Vec2 world_wish) const {
        const Vec2 moved = abs(place - around.to_local(world_wish));
        return std::max(moved.x, moved.y) < 1e-4 * touch_depth(half) ? world_wish : around.to_world(place);
    }

    /// The highest rung, short of the last, at which a shrunken view holds the anchor.
    [[nodiscard]] std::uint32_t widest(FramingHints& hints) const {
        std::uint32_t fits = 0;
        std::uint32_t fails = rungs;
        const auto attempt = [&](std::uint32_t rung) {
            if (rung <= fits || rung >= fails) return;
            WallHints walls = hints.passage;
            const bool holds = holding(half * scale_of(rung), walls).has_value();
            (holds ? fits : fails) = rung;
            if (!holds) hints.passage = walls;
        };
        for (const std::uint32_t step : {0U, 1U, 2U}) attempt(hints.rung + step);
        attempt(hints.rung - 1);
        while (fails - fits > 1) attempt((fits + fails) / 2);
        return hints.rung = fits;
    }

    /// No wall stands between the anchor and a point.
    [[nodiscard]] bool sees(Vec2 point) const {
        const Vec2 way = around.axes.to_world(point) / length(point);
        const Vec2 line{length(point) / 2, 0};
        return !Surroundings{around.outline, around.origin, {way, {-way.y, way.x}}}.obstacle(line, line);
    }

    /// The anchor sees the two corners that are outermost to it, and so all of the view.
    [[nodiscard]] bool sees_view(Vec2 middle) const {
        const Vec2 sign{middle.x < 0 ? -1 : 1, middle.y < 0 ? -1 : 1};
        const Vec2 least = abs(middle) - half;
        const Vec2 most = abs(middle) + half;
        return sees(times({least.x, least.x < 0 ? least.y : most.y}, sign)) &&
               sees(times({least.y < 0 ? least.x : most.x, least.y}, sign));
    }
};

/// The anchor is on screen for a view at its best place, or is in a corner that the view cannot get farther into.
bool serves(const Placing& placing, Vec2 middle, bool in_passage, FramingHints& hints) {
    const Vec2 half = placing.half;
    const double allowed = (in_passage ? 0.1 : 1) * nook * std::min(half.x, half.y) + placing.outside / 2;
    WallHints walls = hints.view;
    if (placing.outside > 0 && off_screen(middle, half) > allowed) {
        middle = placing.near(half, aim_margin, 0, walls).value_or(middle);
    }
    const double off = off_screen(middle, half);
    if (off <= allowed) return true;

    const double breadth = dot(abs(Vec2{middle.y, middle.x}), half) / length(middle);
    const double tapered = 1 - off * taper / breadth;
    if (tapered <= 0 || placing.holding(half * tapered, walls)) return false;
    if (placing.around.outline.convex() || placing.sees_view(middle)) return true;
    if (!placing.sees(middle)) return false;

    // In a corner, a view gets nearer in step as it shrinks. At a mouth, it gets no nearer until it fits.
    const std::uint32_t rung = placing.widest(hints);
    const double scale = (1 + scale_of(rung + 1)) / 2;
    const double gain = (1 - scale) / (1 - scale_of(rung));
    const auto smaller = placing.near(half * scale, aim_margin, 0, walls);
    return smaller && off_screen(*smaller, half * scale) <= off - gain * (off * 7 / 8 - allowed) + touch_depth(half);
}

/// Places the view as rect bounds would, one axis at a time, in the space round a core that fits the passage.
Vec2 along_passage(const Placing& placing, FramingHints& hints) {
    const Vec2 half = placing.half;
    // With this core the view is pinched in a straight passage at any angle, and its middle shows the anchor.
    const double scale = scale_of(placing.widest(hints));
    const Vec2 core = half * std::max(scale * (1 + scale) / 2, 1e-4);
    WallHints walls = hints.passage;
    Vec2 middle = placing.holding(core, walls).value_or(Vec2{});

    // What the core can cover as it goes both ways along an axis.
    const auto space = [&](Axis axis) {
        Vec2 way;
        way.*axis = 1;
        const double limit = 4 * half.*axis;
        return spanning(middle - core - way * placing.around.travel(middle, core, -way, limit),
                        middle + core + way * placing.around.travel(middle, core, way, limit));
    };
    const Vec2 wish = clamp(placing.wish, Box::around({}, half));
    const auto settle = [&](Axis axis, const Box& box) { middle.*axis = clamp(wish, middles_inside(box, half)).*axis; };
    const Box sideways = space(&Vec2::x);
    const Box upright = space(&Vec2::y);
    // The odd factor keeps a passage along the view's diagonal from being a tie.
    const bool low = upright.size().y * half.x < sideways.size().x * half.y * 1.0123;
    const Axis across = low ? &Vec2::y : &Vec2::x;
    const Axis along = low ? &Vec2::x : &Vec2::y;
    settle(across, low ? upright : sideways);
    const Vec2 centred = middle;
    settle(along, space(along));
    if (length(middle - centred) > touch_depth(half)) settle(across, space(across));
    // Only at a bend can that have taken the middle too far from the anchor.
    return clamp(middle, Box::around({}, half));
}

/// The middle of the polygon's box, if the view shows all of it from there.
std::optional<Vec2> showing_all(const Outline& outline, const ViewShape& view) {
    const Box& box = outline.tree().box(outline.tree().root());
    const Vec2 size{dot(abs(view.axes.right), box.size()), dot(abs(view.axes.down), box.size())};
    if (size.x > 2 * view.half.x || size.y > 2 * view.half.y) return {};
    return box.middle();
}

} // namespace

Framing frame(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 anchor, bool in_passage,
              FramingHints& hints) {
    if (const auto middle = showing_all(outline, view)) return {*middle, true};
    // A wish that does not show the anchor is the game's own choice.
    const Placing placing(outline, view, wish, shown_within(view, wish, anchor, aim_margin));
    const auto place = placing.best(aim_margin, hints.view);
    if (place && serves(placing, *place, in_passage, hints)) return {placing.in_world(*place, wish), false};
    return {placing.around.to_world(along_passage(placing, hints)), true};
}

double fitting_share(const Outline& outline, const ViewShape& view, Vec2 anchor, FramingHints& hints) {
    const Placing placing(outline, view, anchor, anchor);
    return placing.holding(view.half, hints.view) ? 1 : scale_of(placing.widest(hints));
}

Vec2 nearest_shown(const ViewShape& view, Vec2 middle, Vec2 anchor) {
    return shown_within(view, middle, anchor, shown_margin);
}

std::optional<Vec2> confine(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 anchor, WallHints& hints) {
    const Placing placing(outline, view, wish, anchor);
    const auto place = placing.best(shown_margin, hints);
    if (!place) return {};
    return placing.in_world(*place, wish);
}

} // namespace leash::detail
