#include "io/union_outline.hpp"

#include <algorithm>
#include <tuple>

// The boxes' edges cut the plane into cells. The outline is a walk that keeps a covered cell on its right hand. Where
// two covered cells meet only at a corner it turns outward, and so never enters a hole.

namespace leash::io {
namespace {

std::vector<double> edges_of(std::span<const Box> boxes, double Vec2::* axis) {
    std::vector<double> edges;
    for (const Box& box : boxes) edges.insert(edges.end(), {box.least().*axis, box.most().*axis});
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
}

} // namespace

std::vector<Vec2> union_outline(std::span<const Box> boxes) {
    const std::vector<double> xs = edges_of(boxes, &Vec2::x);
    const std::vector<double> ys = edges_of(boxes, &Vec2::y);
    const auto at = [](const std::vector<double>& edges, std::ptrdiff_t place) {
        return edges[static_cast<std::size_t>(place)];
    };
    const auto covered = [&](std::ptrdiff_t column, std::ptrdiff_t row) {
        if (column < 0 || row < 0 || column + 1 >= std::ssize(xs) || row + 1 >= std::ssize(ys)) return false;
        const Vec2 corner{at(xs, column), at(ys, row)};
        return std::ranges::any_of(boxes, [&](const Box& box) {
            return box.contains(corner) && corner.x < box.right && corner.y < box.bottom;
        });
    };
    std::ptrdiff_t start = 0;
    while (!covered(start, 0)) ++start;

    std::vector<Vec2> outline;
    std::ptrdiff_t x = start;
    std::ptrdiff_t y = 0;
    // The walk starts at that cell's top-left corner, as if it had come up the cell's left side.
    std::ptrdiff_t dx = 0;
    std::ptrdiff_t dy = -1;
    do {
        const auto ahead = [&](std::ptrdiff_t side) {
            return covered(x + (dx - dy * side - 1) / 2, y + (dy + dx * side - 1) / 2);
        };
        const std::ptrdiff_t turn = ahead(-1) ? -1 : ahead(1) ? 0 : 1;
        if (turn != 0) {
            outline.emplace_back(at(xs, x), at(ys, y));
            std::tie(dx, dy) = std::pair(-dy * turn, dx * turn);
        }
        x += dx;
        y += dy;
    } while (x != start || y != 0);
    return outline;
}

} // namespace leash::io
