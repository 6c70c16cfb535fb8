#pragma once

#include "support/random.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

// Simple polygons to test with, and the plain way to ask things of them.

namespace leash::test {

using Points = std::vector<Vec2>;

inline double norm(Vec2 v) { return std::hypot(v.x, v.y); }
inline double side_of(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }
inline Vec2 polar(double radius, double angle) { return {radius * std::cos(angle), radius * std::sin(angle)}; }
inline Vec2 after(const Points& points, std::size_t i) { return points[(i + 1) % points.size()]; }

inline bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

inline bool meets_outline(const Points& points, Vec2 from, Vec2 to) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (segments_cross(from, to, points[i], after(points, i))) return true;
    }
    return false;
}

/// By the even-odd rule.
inline bool encloses(const Points& points, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 a = points[i];
        const Vec2 b = after(points, i);
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

/// A simple polygon has no holes, so it holds what it holds the edge of.
inline bool holds_quad(const Points& points, const Points& corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (meets_outline(points, corners[i], after(corners, i))) return false;
    }
    return encloses(points, corners[0]);
}

/// `radius(angle)` at evenly spaced angles.
Points radial(int count, auto radius) {
    Points points;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        points.push_back(polar(radius(angle), angle));
    }
    return points;
}

/// Lobes round the origin, with each point moved by up to `roughness`.
inline Points cave(Random& random, int count, double size, double roughness) {
    const Vec2 phase = random.point(0, 6);
    return radial(count, [&](double angle) {
        return size * (1 + 0.25 * std::sin(3 * angle + phase.x) + 0.12 * std::sin(7 * angle + phase.y)) +
               random.between(-roughness, roughness);
    });
}

inline Points star(Random& random) {
    return radial(random.whole(5, 16), [&](double) { return random.between(500, 2000); });
}

/// Points on a turned ellipse, no two more than 135 degrees apart.
inline Points convex(Random& random) {
    const int count = random.chance(0.2) ? 300 : random.whole(3, 9);
    const Vec2 across = polar(random.between(2000, 3000), random.between(0, 7));
    const Vec2 down = Vec2{-across.y, across.x} * random.between(0.7, 1);
    Points points;
    for (int i = 0; i < count; ++i) {
        const Vec2 at = polar(1, 2 * std::numbers::pi * (i + random.between(0, 0.12)) / count);
        points.push_back(across * at.x + down * at.y);
    }
    return points;
}

/// Columns side by side, each with its own floor and ceiling: halls, steps, pits and passages, as tiles make.
inline Points halls(Random& random) {
    Points ceiling;
    Points floor;
    double x = 0;
    double door = 0;
    for (int column = random.whole(3, 7); column > 0; --column) {
        const double next_x = x + 16 * random.whole(6, 70);
        const double top = door - 16 * random.whole(3, 45);
        const double bottom = door + 16 * random.whole(3, 45);
        ceiling.insert(ceiling.end(), {{x, top}, {next_x, top}});
        floor.insert(floor.end(), {{x, bottom}, {next_x, bottom}});
        door = top + 16 * random.whole(3, static_cast<int>((bottom - top) / 16) - 3);
        x = next_x;
    }
    ceiling.insert(ceiling.end(), floor.rbegin(), floor.rend());
    return ceiling;
}

/// Random points, with crossings undone until there are none. It has slivers, hooks and thin walls.
inline Points tangle(Random& random) {
    Points points(static_cast<std::size_t>(random.whole(6, 16)));
    for (Vec2& point : points) point = random.point(-2000, 2000);
    for (bool crossed = true; crossed;) {
        crossed = false;
        for (std::size_t i = 0; i < points.size(); ++i) {
            for (std::size_t j = i + 2; j < points.size(); ++j) {
                if (!segments_cross(points[i], points[i + 1], points[j], after(points, j))) continue;
                std::reverse(&points[i + 1], &points[j] + 1);
                crossed = true;
            }
        }
    }
    return points;
}

inline Points any_shape(Random& random) {
    switch (random.whole(0, 4)) {
    case 0: return star(random);
    case 1: return cave(random, random.whole(20, 80), 1300, 40);
    case 2: return tangle(random);
    default: return halls(random);
    }
}

// Shapes that are hard on an index.

inline Points spiral(int count, int turns) {
    Points points(static_cast<std::size_t>(count));
    for (int i = 0; i < count / 2; ++i) {
        const double turned = static_cast<double>(turns) * i / (0.5 * count);
        points[i] = polar(100 * (turned + 1), 2 * std::numbers::pi * turned);
        points[count - 1 - i] = polar(100 * (turned + 1.5), 2 * std::numbers::pi * turned);
    }
    return points;
}

/// Its teeth lie across the sweep.
inline Points comb(int count) {
    Points points{{-10, 0}};
    for (int tooth = 0; tooth < (count - 2) / 4; ++tooth) {
        const int y = 2 * tooth;
        points.insert(points.end(), {{1e5 + tooth % 97, y}, {1e5, y + 1}, {tooth % 89, y + 1}, {0, y + 2}});
    }
    points.emplace_back(-10, points.back().y);
    return points;
}

inline Points urchin(int count) {
    int made = 0;
    return radial(count, [&](double) { return made++ % 2 == 0 ? 1e6 : 100; });
}

} // namespace leash::test
