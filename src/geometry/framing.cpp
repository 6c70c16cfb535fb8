#include "geometry/framing.hpp"

#include "geometry/fit.hpp"

namespace leash::detail {
namespace {

/// The anchor is kept this share of the view's half diagonal from its edges. It is more than a soft hold gives.
constexpr double margin = 0.03;
/// A nook no deeper than this share of the view's shorter half is no passage.
constexpr double nook = 0.04;

/// The tangent of half the angle, 20 degrees, below which two walls that meet are a passage rather than a corner.
constexpr double taper = 0.176;
/// How finely the width of a passage is measured, in parts of the view.
constexpr int widths = 128;

double shorter(Vec2 half) { return std::min(half.x, half.y); }

/// Half the box, round a view's middle, that is clear of its edges.
Vec2 clear_half(Vec2 half, double inset) { return max(half - Pair(inset * length(half)), half * 0.5); }

/// How far the origin is outside a box.
double off_screen(Vec2 middle, Vec2 half) { return length(max(abs(middle) - half, {})); }

/// A view to be placed, in the surroundings of its anchor.
class Placing {
public:
    /// An anchor outside the polygon is brought to its edge.
    Placing(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 anchor)
        : around_{outline, outline.nearest_inside(anchor), view.axes}, half_(view.half), wish_(around_.to_local(wish)),
          outside_(std::min(length(anchor - around_.origin), length(half_))) {
        // From far away only the direction matters, and the cost would drown all else.
        const double farthest = 64 * length(half_);
        if (dot(wish_, wish_) > farthest * farthest) wish_ = wish_ * (farthest / length(wish_));
    }

    [[nodiscard]] const Surroundings& around() const { return around_; }

    /// No place shows an anchor that is outside, so the hold on it loosens.
    [[nodiscard]] std::optional<Vec2> best(double inset) const {
        const auto place = best(1, inset, outside_);
        if (!place || outside_ > 0 || off_screen(*place, half_) == 0) return place;
        // Any place that shows the anchor is better, however far it is.
        return holding(half_).value_or(*place);
    }

    /// For the view shrunk to `scale`.
    [[nodiscard]] std::optional<Vec2> best(double scale, double inset, double loose) const {
        const double stray = length(half_) * (around_.outline.convex() ? 1 / taper : 1);
        const Vec2 hold = clear_half(half_ * scale, inset) + Pair(loose);
        return fit(around_, half_ * scale, {wish_, hold, stray});
    }

    /// The anchor is on screen for a view placed here, or is in a corner that the view cannot get farther into.
    [[nodiscard]] bool serves(Vec2 middle, bool in_passage) const {
        const double allowed = (in_passage ? 0.1 : 1) * nook * shorter(half_) + outside_ / 2;
        if (outside_ > 0 && off_screen(middle, half_) > allowed) middle = best(1, margin, 0).value_or(middle);
        const double off = off_screen(middle, half_);
        if (off <= allowed) return true;
        const double breadth = dot(abs(Vec2{middle.y, middle.x}), half_) / length(middle);
        const double tapered = 1 - off * taper / breadth;
        if (tapered <= 0 || holding(half_ * tapered)) return false;
        if (around_.outline.convex() || sees_view(middle)) return true;
        if (!sees(middle)) return false;
        // In a corner, a view gets nearer in step as it shrinks. At a mouth, it gets no nearer until it fits.
        const double scale = (1 + widest()) / 2;
        const auto halfway = best(scale, margin, 0);
        return halfway && 2 * off_screen(*halfway, half_ * scale) - off <= allowed + off / 8;
    }

    /// As rect bounds would place the view, in the space round a core that fits the passage with room to spare.
    [[nodiscard]] Vec2 along_passage() const {
        // With this core the view is pinched in a straight passage at any angle, and its middle shows the anchor.
        const double scale = widest();
        const Vec2 core = half_ * std::max(scale * (1 + scale) / 2, 1e-4);
        Vec2 middle = holding(core).value_or(Vec2{});
        const Vec2 sideways = space(middle, core, &Vec2::x);
        const Vec2 upright = space(middle, core, &Vec2::y);
        // The odd factor keeps a passage along the view's diagonal from being a tie.
        const bool low = (upright.y - upright.x) * half_.x < (sideways.y - sideways.x) * half_.y * 1.0123;
        settle(middle, low ? upright : sideways, low ? &Vec2::y : &Vec2::x);
        settle(middle, space(middle, core, low ? &Vec2::x : &Vec2::y), low ? &Vec2::x : &Vec2::y);
        return centred_on_all(middle);
    }

private:
    using Axis = double Vec2::*;

    /// The place nearest to the wish for a box that is inside and holds the anchor.
    [[nodiscard]] std::optional<Vec2> holding(Vec2 half) const {
        return fit(around_, half, {wish_, half + Pair(touch_depth(half)), 0});
    }

    /// The scale of the largest shrunken view that is inside and holds the anchor.
    [[nodiscard]] double widest() const {
        if (widest_ >= 0) return widest_;
        int fits = 0;
        for (int step = widths / 2; step > 0; step /= 2) {
            if (holding(half_ * (static_cast<double>(fits + step) / widths))) fits += step;
        }
        return widest_ = static_cast<double>(fits) / widths;
    }

    /// No wall stands between the anchor and the view's two outermost corners, as the anchor sees them.
    [[nodiscard]] bool sees_view(Vec2 middle) const {
        const Vec2 sign{middle.x < 0 ? -1 : 1, middle.y < 0 ? -1 : 1};
        const Vec2 near = abs(middle) - half_;
        const Vec2 far = abs(middle) + half_;
        return sees(times({near.x, near.x < 0 ? near.y : far.y}, sign)) &&
               sees(times({near.y < 0 ? near.x : far.x, near.y}, sign));
    }

    [[nodiscard]] bool sees(Vec2 point) const {
        const Vec2 way = around_.axes.to_world(point) / length(point);
        const Vec2 half{length(point) / 2, 0};
        return !Surroundings{around_.outline, around_.origin, {way, {-way.y, way.x}}}.obstacle(half, half);
    }

    /// The least and most that the core can cover along an axis, as x and y.
    [[nodiscard]] Vec2 space(Vec2 middle, Vec2 core, Axis axis) const {
        Vec2 way;
        way.*axis = 1;
        const double limit = 4 * half_.*axis;
        return {middle.*axis - core.*axis - around_.travel(middle, core, -way, limit),
                middle.*axis + core.*axis + around_.travel(middle, core, way, limit)};
    }

    void settle(Vec2& middle, Vec2 space, Axis axis) const {
        const Box middles = middles_inside({space.x, 0, space.y, 0}, Pair(half_.*axis));
        middle.*axis = clamp(clamp(wish_.*axis, -(half_.*axis), half_.*axis), middles.left, middles.right);
    }

    /// Centres the view on an axis along which it shows the whole polygon.
    [[nodiscard]] Vec2 centred_on_all(Vec2 middle) const {
        const BoxTree& tree = around_.outline.tree();
        const Box& box = tree.box(tree.root());
        const Vec2 all = around_.to_local(box.middle());
        if (dot(abs(around_.axes.right), box.size()) <= 2 * half_.x) middle.x = all.x;
        if (dot(abs(around_.axes.down), box.size()) <= 2 * half_.y) middle.y = all.y;
        return middle;
    }

    Surroundings around_;
    Vec2 half_;
    Vec2 wish_;
    /// How far the anchor was outside, up to the view's size.
    double outside_;
    mutable double widest_ = -1;
};

Vec2 shown_within(const ViewShape& view, Vec2 middle, Vec2 anchor, double inset) {
    const Vec2 seen = view.axes.to_screen(anchor - middle);
    const Vec2 held = clamp(seen, Box::around({}, clear_half(view.half, inset)));
    return held == seen ? anchor : middle + view.axes.to_world(held);
}

/// The wish itself where the place is the same but for rounding.
Vec2 in_world(const Placing& placing, const ViewShape& view, Vec2 place, Vec2 wish) {
    const Vec2 moved = abs(place - placing.around().to_local(wish));
    return std::max(moved.x, moved.y) < 1e-4 * touch_depth(view.half) ? wish : placing.around().to_world(place);
}

} // namespace

Framing frame(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 anchor, bool in_passage) {
    // A wish that does not show the anchor is the game's own choice.
    const Placing placing(outline, view, wish, shown_within(view, wish, anchor, margin));
    const auto place = placing.best(margin);
    if (place && placing.serves(*place, in_passage)) return {in_world(placing, view, *place, wish), false};
    return {placing.around().to_world(placing.along_passage()), true};
}

// The margin here is the narrower, so that a view on its way to where `frame` put it is not hurried.

Vec2 nearest_shown(const ViewShape& view, Vec2 middle, Vec2 anchor) {
    return shown_within(view, middle, anchor, margin / 2);
}

std::optional<Vec2> confine(const Outline& outline, const ViewShape& view, Vec2 wish, Vec2 anchor) {
    const Placing placing(outline, view, wish, anchor);
    const auto place = placing.best(margin / 2);
    if (!place) return {};
    return in_world(placing, view, *place, wish);
}

} // namespace leash::detail
