#include "region/coverage.hpp"

#include "geometry/polygon_index.hpp"
#include "geometry/room_index.hpp"

// Areas come from Green's theorem: going round a shape, each edge adds the signed area between it and the screen's
// left side, within the screen.

namespace leash::detail {
namespace {

/// Measures how much of the screen shapes cover, in coordinates where the screen runs from (0, 0) to (1, 1).
struct Survey {
    const ViewShape& view;
    Vec2 middle;
    Box seen = Box::around(middle, view.half_extent());

    [[nodiscard]] double edge(Vec2 from, Vec2 to) const {
        from = over(view.axes.to_screen(from - middle), view.half * 2) + Vec2{0.5, 0.5};
        to = over(view.axes.to_screen(to - middle), view.half * 2) + Vec2{0.5, 0.5};
        const Vec2 ys{clamp(from.y, 0, 1), clamp(to.y, 0, 1)};
        if (ys.x == ys.y) return 0;
        const Vec2 xs = Pair(from.x) + (ys - Pair(from.y)) * ((to.x - from.x) / (to.y - from.y));
        // The mean of x clamped to the screen, from the integral of that.
        const auto integral = [](double x) { return x > 1 ? x - 0.5 : x > 0 ? x * x / 2 : 0; };
        const bool slants = std::abs(xs.y - xs.x) > 1e-6;
        return (ys.y - ys.x) * (slants ? (integral(xs.y) - integral(xs.x)) / (xs.y - xs.x) : clamp(xs.x, 0, 1));
    }

    [[nodiscard]] double covered_by(const Box& whole) const {
        const Box box = common(whole, seen);
        if (!has_area(box)) return 0;
        const auto [a, b, c, d] = math::corners(box);
        return std::abs(edge(a, b) + edge(b, c) + edge(c, d) + edge(d, a));
    }

    [[nodiscard]] double covered_by(const Polygon& polygon) const {
        const Outline& outline = *polygon.index()->outline;
        double sum = 0;
        outline.tree().walk([&](Stretch stretch) {
            // The chord will do for a stretch that is out of sight or nearly straight.
            const Outline::Strip& strip = outline.strip(stretch);
            if (outline.tree().box(stretch).overlaps(seen) && strip.inward + strip.outward > smaller(view.half) / 500)
                return true;
            sum += edge(outline.corner(stretch.first), outline.corner(stretch.end));
            return false;
        });
        return std::abs(sum);
    }

    /// The overlap of two rects is counted once. Where three overlap, or polygons do, the answer is approximate.
    [[nodiscard]] double covered_by(const Rooms& rooms) const {
        std::array<const Box*, 8> rects{};
        std::size_t count = 0;
        double sum = 0;
        rooms.index()->each_touching(seen, [&](const Room& room, std::size_t) {
            double more = room.polygon.empty() ? covered_by(room.box) : covered_by(room.polygon);
            if (room.polygon.empty() && count < rects.size()) {
                for (std::size_t i = 0; i < count; ++i) more -= covered_by(common(room.box, *rects[i]));
                rects[count++] = &room.box;
            }
            sum += std::max(more, 0.0);
        });
        return sum;
    }
};

} // namespace

double share_outside(const Bounds& level, const ViewShape& view, Vec2 middle) {
    const Survey survey{view, middle};
    return std::max(1 - (level.rooms.empty() ? survey.covered_by(level.polygon) : survey.covered_by(level.rooms)), 0.0);
}

Vec2 step_inside(const Bounds& level, const ViewShape& view, Vec2 middle, const Hold& hold, double allowed, Vec2 back) {
    const auto moved = [&](Vec2 screens) {
        return hold.on(view.axes, middle + view.axes.to_world(times(screens, view.half * 2)));
    };
    const auto outside = [&](Vec2 screens) { return share_outside(level, view, moved(screens)); };
    const double excess = outside({}) - allowed;
    if (excess <= 0) return {};
    constexpr double nudge = 0.01;
    Vec2 fall =
        Vec2{outside({-nudge, 0}) - outside({nudge, 0}), outside({0, -nudge}) - outside({0, nudge})} / (2 * nudge);
    back = over(view.axes.to_screen(back), view.half);
    // The 1e-12 keeps a `back` that is only rounding error from having any effect.
    if (dot(fall, back) > 0) fall -= back * (dot(fall, back) / (dot(back, back) + 1e-12));
    // The last term keeps the step short where the slope dies away, as it does in the middle of a narrow door.
    const Vec2 step = at_most(fall * (excess / (dot(fall, fall) + 0.01)), 0.3);
    // The step is shortened if it gains less than the slope predicted.
    const double gain = (excess + allowed - outside(step)) / (dot(fall, step) + 1e-9);
    return moved(step * clamp(0.1 + 2 * gain, 0.1, 1)) - moved({});
}

} // namespace leash::detail
