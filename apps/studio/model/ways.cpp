#include "model/ways.hpp"

#include <leash/math.hpp>

#include <map>
#include <queue>

namespace leash::studio {
namespace {

constexpr std::size_t most_squares = 8000;

using Square = std::pair<int, int>;

/// There is room for a walker all along the line.
bool is_clear(const Bounds& bounds, Vec2 from, Vec2 to, double step) {
    const int count = static_cast<int>(std::min(math::length(to - from) / step * 4, 1e4)) + 1;
    const Vec2 side = Vec2{from.y - to.y, to.x - from.x} * (step / 3 / std::max(math::length(to - from), step / 4));
    for (int i = 1; i <= count; ++i) {
        const Vec2 point = math::mix(from, to, 1.0 * i / count);
        if (!is_inside(bounds, point + side) || !is_inside(bounds, point - side)) return false;
    }
    return true;
}

/// A greedy best-first search over a grid of `step`. Returns the path in reverse, beginning with `to`, or none.
std::vector<Vec2> squares_back(const Bounds& bounds, Vec2 from, Vec2 to, double step) {
    const auto point = [&](Square square) { return from + Vec2{square.first, square.second} * step; };
    std::map<Square, Square> came_from{{{}, {}}};
    std::priority_queue<std::pair<double, Square>> open;
    for (open.emplace(); !open.empty() && came_from.size() < most_squares;) {
        Square here = open.top().second;
        open.pop();
        if (math::length(point(here) - to) <= step && is_clear(bounds, point(here), to, step / 4)) {
            std::vector<Vec2> back{to};
            for (; here != Square{}; here = came_from[here]) back.push_back(point(here));
            return back;
        }
        for (const Square& way : {Square{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Square next{here.first + way.first, here.second + way.second};
            if (came_from.contains(next) || !is_clear(bounds, point(here), point(next), step)) continue;
            came_from[next] = here;
            open.emplace(-math::length(point(next) - to), next);
        }
    }
    return {};
}

} // namespace

bool is_inside(const Bounds& bounds, Vec2 point) {
    if (!bounds.polygon.empty()) return bounds.polygon.contains(point);
    return bounds.rooms.empty() || bounds.rooms.find(point);
}

std::vector<Vec2> way_inside(const Bounds& bounds, Vec2 from, Vec2 to, double step) {
    if (is_clear(bounds, from, to, step)) return {to};
    std::vector<Vec2> back = squares_back(bounds, from, to, step);
    std::vector<Vec2> way;
    for (; !back.empty(); back.pop_back()) {
        if (back.size() > 1 && is_clear(bounds, from, back[back.size() - 2], step)) continue;
        way.push_back(from = back.back());
    }
    return way;
}

} // namespace leash::studio
