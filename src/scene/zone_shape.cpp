#include "scene/zone_shape.hpp"

#include "geometry/polygon_index.hpp"
#include "region/surroundings.hpp"

namespace leash::detail {
namespace {

/// The range of fractions of the path from `from` to `to` that are inside the box. It is empty if `least` > `most`.
Range shares_inside(const Box& box, Vec2 from, Vec2 to) {
    Range shares{0, 1};
    const auto clip = [&](double start, double end, double least, double most) {
        if (start == end) {
            if (start < least || start > most) shares.least = infinity;
            return;
        }
        const double a = (least - start) / (end - start);
        const double b = (most - start) / (end - start);
        shares = {std::max(shares.least, std::min(a, b)), std::min(shares.most, std::max(a, b))};
    };
    clip(from.x, to.x, box.left, box.right);
    clip(from.y, to.y, box.top, box.bottom);
    return shares;
}

/// Steps from one intersection of the path with the outline to the next. Between two, the target stays on one side.
double polygon_crossing(const Outline& outline, bool inside, double margin, Vec2 from, Vec2 to, double after) {
    const auto crossed = [&](double share) {
        const Vec2 point = mix(from, to, share);
        return inside ? length(outline.nearest_inside(point) - point) > margin : outline.contains(point);
    };
    if (after < 0 && crossed(0)) return 0;
    const double far = length(to - from);
    for (double start = std::max(after, 0.0); far > 0 && start < 1;) {
        const double skipped = std::min(start + 1e-5, 1.0);
        const Surroundings around{outline, mix(from, to, skipped), {}};
        const double end = std::min(skipped + around.sight((to - from) / far, far) / far, 1.0);
        for (const double share : {(start + end) / 2, end}) {
            if (crossed(share)) return first_share(std::max(after, start - 1e-5 * (start > 0)), share, crossed);
        }
        start = end;
    }
    return infinity;
}

} // namespace

double next_crossing(const CameraOptions& zone, bool inside, double margin, Vec2 from, Vec2 to, double after) {
    if (!zone.outline.empty()) return polygon_crossing(*zone.outline.index()->outline, inside, margin, from, to, after);
    const Box box = zone.zone->grown(inside ? margin : 0);
    if (inside && box.contains(to) && (after >= 0 || box.contains(from))) return infinity;
    const Range in = shares_inside(box, from, to);
    if (inside) return in.least > std::max(after, 0.0) ? std::max(after, 0.0) : std::max(in.most, after);
    if (in.least <= in.most && in.most > after) return std::max(in.least, after);
    return infinity;
}

double depth_in(const CameraOptions& zone, Vec2 point, bool y_up) {
    const Sides& ramp = zone.ramp;
    const auto share = [](double depth, double width) { return width > 0 ? clamp(depth / width, 0, 1) : 1; };
    if (!zone.outline.empty()) {
        const Outline& outline = *zone.outline.index()->outline;
        const double depth = outline.contains(point) ? length(outline.nearest_on_edge(point) - point) : 0;
        return share(depth, std::max({ramp.left, ramp.right, ramp.up, ramp.down}));
    }
    const Vec2 past = point - zone.zone->least();
    const Vec2 before = zone.zone->most() - point;
    return std::min({share(past.x, ramp.left), share(before.x, ramp.right), share(past.y, y_up ? ramp.down : ramp.up),
                     share(before.y, y_up ? ramp.up : ramp.down)});
}

bool lies_inside(const CameraOptions& inner, const CameraOptions& outer) {
    const auto holds = [](const CameraOptions& shape, const CameraOptions& other) {
        const Box& box = *other.zone;
        if (hull(box, *shape.zone) != *shape.zone) return false;
        const std::array corners = math::corners(box);
        return std::ranges::all_of(other.outline.empty() ? corners : other.outline.points(),
                                   [&](Vec2 point) { return contains(shape, point); });
    };
    return holds(outer, inner) && !holds(inner, outer);
}

} // namespace leash::detail
