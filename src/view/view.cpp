#include <leash/view.hpp>

#include "geometry/plane.hpp"
#include "geometry/portable_math.hpp"

namespace leash {

using namespace detail;

namespace {

/// The view's top-left in px from the world's origin, along the screen's axes. Snapping makes it whole.
Vec2 corner(const View& view) { return view.axes().to_screen(view.centre) * view.zoom - view.size * 0.5; }

/// Bounds the error that rounding leaves in `corner`, in px.
double corner_noise(const View& view) {
    const Vec2 reach = abs(view.centre) * view.zoom + view.size;
    return 4 * std::numeric_limits<double>::epsilon() * (reach.x + reach.y);
}

struct CellRun {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// The whole numbers n for which [least, most] + n period overlaps [from, to].
CellRun overlapping(double least, double most, double period, double from, double to) {
    if (period == 0) return {0, least < to && most > from ? 1 : 0};
    const double first = std::floor((from - most) / period) + 1;
    const double end = std::ceil((to - least) / period);
    constexpr double countable = 0x1p53;
    if (!(period > 0 && std::abs(first) <= countable && std::abs(end) <= countable)) return {};
    return {static_cast<std::int64_t>(first), static_cast<std::int64_t>(end)};
}

float narrow(double value) { return static_cast<float>(value); }

} // namespace

Vec2 View::to_pixel(Vec2 world) const {
    // If `to_screen` were rounded, rounding error in `centre` could flip a sprite that lies on a half pixel. So the
    // whole px of the view's corner are subtracted after rounding, and its fraction is used only if it exceeds that
    // error.
    const Vec2 exact = corner(*this);
    const Vec2 whole = rounded(exact);
    const Vec2 rest = exact - whole;
    const double noise = corner_noise(*this);
    const Vec2 shift{std::abs(rest.x) > noise ? rest.x : 0, std::abs(rest.y) > noise ? rest.y : 0};
    return rounded(axes().to_screen(world) * zoom - shift) - whole;
}

Vec2 View::to_pixel(Vec2 world, Vec2 carried) const {
    // The 1e-3 makes a distance on a half pixel always round the same way, whatever error the two positions have.
    return to_pixel(carried) + rounded(axes().to_screen(world - carried) * zoom + Pair(1e-3));
}

std::optional<Marker> View::marker(Vec2 world, Pair margin) const {
    const Vec2 away = axes().to_screen(world + laps(world, centre, wrap) - centre) * zoom;
    const Vec2 half = size * 0.5;
    if (!usable(world) || !usable(margin) || !(larger(abs(away) - half) > 0)) return {};
    const Vec2 reach = max(half - margin, {});
    double share = infinity;
    if (away.x != 0) share = reach.x / std::abs(away.x);
    if (away.y != 0) share = std::min(share, reach.y / std::abs(away.y));
    return Marker{half + away * share, away / length(away), angle_of(away)};
}

Box View::screen_box(const Box& world) const {
    const Vec2 a = to_screen(world.least());
    const Vec2 b = to_screen(world.most());
    const Vec2 c = to_screen({world.left, world.bottom});
    const Vec2 d = to_screen({world.right, world.top});
    return spanning(min(min(a, b), min(c, d)), max(max(a, b), max(c, d)));
}

Box View::active_area(Pair margin) const { return Box::around(centre, extent(axes(), size * 0.5 + margin) / zoom); }

View View::parallax(Pair factor, LayerZoom layer_zoom) const {
    View layer = *this;
    layer.centre = times(centre, factor);
    layer.wrap = abs(times(wrap, factor));
    if (layer_zoom == LayerZoom::ignore) layer.zoom = 1;
    const Axes along = axes();
    layer.subpixel_ = along.to_screen(times(along.to_world(subpixel_), factor)) * (layer.zoom / zoom);
    if (!snapped || (layer.centre == centre && layer.zoom == zoom)) return layer;

    // The layer's corner is rounded from the snapped centre, not the true one, so the layer is still when the world is
    // and never steps the opposite way. Subtracting `corner_noise` makes ties always round the same way. Factors such
    // as 0.5 give a tie at every other pixel.
    const Vec2 exact = corner(layer);
    const Vec2 whole = rounded(exact - Pair(corner_noise(layer)));
    layer.centre = along.to_world((whole + size * 0.5) / layer.zoom);
    layer.subpixel_ += exact - whole;
    return layer;
}

Cells View::repeats(const Box& box, Pair period) const {
    const Box seen = visible_box();
    if (!has_area(box) || !has_area(seen)) return {};
    const CellRun columns = overlapping(box.left, box.right, period.x, seen.left, seen.right);
    const CellRun rows = overlapping(box.top, box.bottom, period.y, seen.top, seen.bottom);
    return {columns.first, rows.first, columns.end, rows.end, box.least(), period};
}

std::array<float, 6> View::matrix(Vec2 origin) const {
    const Vec2 x = axes().to_screen({zoom, 0});
    const Vec2 y = axes().to_screen({0, zoom});
    const Vec2 shift = to_screen(origin);
    return {narrow(x.x), narrow(x.y), narrow(y.x), narrow(y.y), narrow(shift.x), narrow(shift.y)};
}

std::array<float, 16> View::clip_matrix(Vec2 origin) const {
    const Vec2 per_px{size.x > 0 ? 2 / size.x : 0, size.y > 0 ? -2 / size.y : 0};
    const auto to_clip = [&](Vec2 step) { return times(axes().to_screen(step) * zoom, per_px); };
    const Vec2 x = to_clip({1, 0});
    const Vec2 y = to_clip({0, 1});
    const Vec2 shift = to_clip(origin - centre);
    return {narrow(x.x),
            narrow(x.y),
            0,
            0, //
            narrow(y.x),
            narrow(y.y),
            0,
            0, //
            0,
            0,
            1,
            0, //
            narrow(shift.x),
            narrow(shift.y),
            0,
            1};
}

} // namespace leash
