#include <leash/view.hpp>

#include "geometry/plane.hpp"
#include "view/convex.hpp"

// A sprite is on screen while its middle is inside an octagon: the view swept by the sprite. What is left of the active
// area is cut into triangles, and one is chosen by its area. Unlike trying points until one fits, this always ends.

namespace leash {

using namespace detail;

namespace {

struct Triangle {
    Vec2 corner{};
    Vec2 side{};
    Vec2 other_side{};

    [[nodiscard]] double area() const { return std::abs(cross(side, other_side)) * 0.5; }
};

/// The points for which `|dot(normal, point)| < reach`.
struct Band {
    Vec2 normal{};
    double reach = 0;
};

/// Visits triangles that cover, once, the part of `area` that is outside at least one band.
void each_triangle_outside(const Box& area, const std::array<Band, 4>& bands, auto visit) {
    Convex rest(area);
    for (const Band& band : bands) {
        for (const Vec2 normal : {band.normal, -band.normal}) {
            const Convex outside = rest.cut(-normal, -band.reach);
            const std::span<const Vec2> corners = outside.corners();
            for (std::size_t i = 2; i < corners.size(); ++i)
                visit(Triangle{corners[0], corners[i - 1] - corners[0], corners[i] - corners[0]});
            rest = rest.cut(normal, band.reach);
        }
    }
}

/// In a world that wraps, how far from the view's middle a sprite may be before another copy of it is nearer or on
/// screen.
double unwrapped_reach(double wrap, double seen_within) {
    return wrap > 0 ? std::min(wrap * 0.5, wrap - seen_within) : everywhere.right;
}

} // namespace

std::optional<Vec2> View::pick_off_screen(std::array<double, 3> draws, Vec2 sprite, Pair margin) const {
    if (!usable(sprite) || sprite.x < 0 || sprite.y < 0 || std::isnan(draws[0] + draws[1] + draws[2])) return {};
    for (double& draw : draws) draw = clamp(draw, 0, 1);

    // Points are relative to `centre`. The limits are tightened by `hair`, so that rounding cannot cross them when
    // `centre` is added back.
    const Axes along = axes();
    const Vec2 active = extent(along, size * 0.5 + margin) / zoom;
    const Pair hair = 8 * std::numeric_limits<double>::epsilon() * length(abs(centre) + abs(active) + sprite);
    const Vec2 half_view = size * 0.5 / zoom;
    const Vec2 upright = extent(along, half_view) + sprite * 0.5 + hair;
    const Vec2 turned = half_view + extent(along, sprite * 0.5) + hair;
    const std::array<Band, 4> bands{
        {{{1, 0}, upright.x}, {{0, 1}, upright.y}, {along.right, turned.x}, {along.down, turned.y}}};
    const Box area = common(Box::around(sprite * 0.5, active - hair),
                            Box::around({}, {unwrapped_reach(wrap.x, upright.x), unwrapped_reach(wrap.y, upright.y)}));
    if (!has_area(area)) return {};

    double total = 0;
    each_triangle_outside(area, bands, [&](const Triangle& triangle) { total += triangle.area(); });
    if (!(total > 0 && total < infinity)) return {};

    double to_skip = draws[0] * total;
    Triangle chosen;
    each_triangle_outside(area, bands, [&](const Triangle& triangle) {
        if (to_skip >= 0 && triangle.area() > 0) chosen = triangle;
        to_skip -= triangle.area();
    });
    // A point of the parallelogram, folded into the triangle.
    const Vec2 shares = draws[1] + draws[2] > 1 ? Vec2{1 - draws[1], 1 - draws[2]} : Vec2{draws[1], draws[2]};
    return centre + (chosen.corner + chosen.side * shares.x + chosen.other_side * shares.y - sprite * 0.5);
}

} // namespace leash
