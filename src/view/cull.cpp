#include <leash/view.hpp>

#include "view/boxes.hpp"

namespace leash {

using namespace detail;

namespace {

/// A view with its margin, as a rectangle in the world.
struct Sight {
    Axes axes;
    Vec2 centre;
    Vec2 half;
    Box around;
    bool turned;

    Sight(const View& view, Pair margin)
        : axes(view.axes()), centre(view.centre), half((view.size * 0.5 + margin) / view.zoom),
          around(half.x > 0 && half.y > 0 ? view.active_area(margin) : Box{}),
          turned(axes.right.x != 0 && axes.right.y != 0) {}

    /// Two rectangles overlap unless a side of one separates them.
    [[nodiscard]] bool sees(const Box& box) const {
        const Box part = common(box, around);
        if (!has_area(part)) return false;
        if (!turned) return true;
        const Vec2 gap = abs(axes.to_screen(part.moved(-centre).middle())) - screen_extent(axes, part.size() * 0.5);
        return gap.x < half.x && gap.y < half.y;
    }
};

} // namespace

bool View::sees(const Box& box, Pair margin) const { return Sight(*this, margin).sees(box); }

std::size_t View::cull(std::span<const Box> boxes, std::span<std::uint32_t> out_indices, Pair margin) const {
    const Sight sight(*this, margin);
    std::size_t count = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!sight.sees(boxes[i])) continue;
        if (count < out_indices.size()) out_indices[count] = static_cast<std::uint32_t>(i);
        ++count;
    }
    return count;
}

} // namespace leash
