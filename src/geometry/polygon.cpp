#include <leash/polygon.hpp>

#include "geometry/polygon_index.hpp"
#include "geometry/self_contact.hpp"
#include "geometry/turn.hpp"

#include <leash/error.hpp>

namespace leash {
namespace detail {
namespace {

std::string place_text(Vec2 point) { return "(" + number_text(point.x) + ", " + number_text(point.y) + ")"; }

/// `b` lies on the segment from `a` to `c`.
bool on_the_way(Vec2 a, Vec2 b, Vec2 c) { return spanning(min(a, c), max(a, c)).contains(b) && turn(a, b, c) == 0; }

/// The points at which the outline turns.
std::vector<Vec2> corners_of(std::span<const Vec2> points) {
    std::vector<Vec2> ring;
    ring.reserve(points.size() + 1);
    for (const Vec2 point : points) {
        if (!ring.empty() && point == ring.back()) continue;
        if (ring.size() >= 2 && on_the_way(ring[ring.size() - 2], ring.back(), point)) ring.pop_back();
        ring.push_back(point);
    }
    while (ring.size() >= 3 && on_the_way(ring[ring.size() - 2], ring.back(), ring[0])) ring.pop_back();
    if (ring.size() >= 3 && on_the_way(ring.back(), ring[0], ring[1])) ring.erase(ring.begin());
    return ring;
}

std::string problem_with_points(std::span<const Vec2> points) {
    if (points.size() > Polygon::max_points) {
        return "the polygon has " + std::to_string(points.size()) + " points; the limit is 1,000,000";
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (usable(points[i])) continue;
        return "the polygon's point " + std::to_string(i + 1) + " is " + place_text(points[i]) +
               "; a coordinate must be finite and at most 1e12 in size";
    }
    return {};
}

std::string problem_with_shape(std::span<const Vec2> ring) {
    if (ring.size() < 3 || std::ranges::all_of(ring, [&](Vec2 point) { return turn(ring[0], ring[1], point) == 0; })) {
        return "the polygon at " + place_text(ring[0]) + " has no area; it needs three points that are not in line";
    }
    const auto contact = find_self_contact(ring);
    if (!contact) return {};
    return std::string("the polygon ") + (contact->crosses ? "crosses" : "touches") + " itself at " +
           place_text(contact->place) + "; its edges may meet only where one ends and the next begins";
}

} // namespace

PolygonIndex::PolygonIndex(std::vector<Vec2> given) : points(std::move(given)), problem(problem_with_points(points)) {
    if (!problem.empty()) return;
    box = spanning(points[0], points[0]);
    for (const Vec2 point : points) box = hull(box, spanning(point, point));
    std::vector<Vec2> ring = corners_of(points);
    problem = problem_with_shape(ring);
    if (problem.empty()) outline.emplace(std::move(ring));
}

} // namespace detail

Polygon::Polygon(std::vector<Vec2> points) {
    if (!points.empty()) index_ = detail::Shared(new detail::PolygonIndex(std::move(points)));
}

std::span<const Vec2> Polygon::points() const { return index() ? index()->points : std::span<const Vec2>{}; }

Box Polygon::box() const { return index() ? index()->box : Box{}; }

bool Polygon::contains(Vec2 point) const { return index() && index()->outline && index()->outline->contains(point); }

std::string_view Polygon::problem() const { return index() ? index()->problem : std::string_view{}; }

} // namespace leash
