#pragma once

#include "geometry/shapes.hpp"
#include "support/play.hpp"

// Judges a view by brute force, with none of the library's geometry.

namespace leash::test {

inline double area_of(const Points& points) {
    double twice = 0;
    for (std::size_t i = 0; i < points.size(); ++i) twice += side_of({}, points[i], after(points, i));
    return std::abs(twice) / 2;
}

/// The share of the screen that shows what is outside the outline. Only the mask counts: convex, clockwise and in px.
inline double share_outside(Points outline, const View& view, const Points& mask) {
    for (Vec2& point : outline) point = view.to_screen(point);
    for (std::size_t side = 0; side < mask.size(); ++side) {
        Points kept;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const double from = side_of(mask[side], after(mask, side), outline[i]);
            const double to = side_of(mask[side], after(mask, side), after(outline, i));
            if (from >= 0) kept.push_back(outline[i]);
            if (from * to < 0) kept.push_back(outline[i] + (after(outline, i) - outline[i]) * (from / (from - to)));
        }
        outline = kept;
    }
    return mask.empty() ? 0 : (area_of(mask) - area_of(outline)) / (view.size.x * view.size.y);
}

inline double share_outside(const Points& outline, const View& view) {
    return share_outside(outline, view, {{0, 0}, {view.size.x, 0}, view.size, {0, view.size.y}});
}

/// The view, less `px` on every side, is inside the polygon.
inline bool is_inside(const Points& points, const View& view, double px = 0.01) {
    const Vec2 most = view.size - Vec2{px, px};
    return holds_quad(points, {view.to_world({px, px}), view.to_world({most.x, px}), view.to_world(most),
                               view.to_world({px, most.y})});
}

/// Before snap.
inline bool shows(const View& view, Vec2 point) {
    return Box::at({}, view.size).grown(0.01).contains(view.to_screen(point) - view.subpixel());
}

/// Some view with this zoom and angle is inside and shows the point. Only those on a grid are tried.
inline bool could_show(const Points& points, View view, Vec2 point) {
    View on_point = view;
    on_point.centre = point;
    constexpr int steps = 8;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 span = view.size - Vec2{2, 2};
            view.centre = on_point.to_world({1 + span.x * column / steps, 1 + span.y * row / steps});
            if (is_inside(points, view, 0)) return true;
        }
    }
    return false;
}

inline Points outline_of(const Box& box) {
    return {box.least(), {box.right, box.top}, box.most(), {box.left, box.bottom}};
}

} // namespace leash::test
