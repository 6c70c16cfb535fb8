#include <leash/view.hpp>

#include "geometry/optics.hpp"
#include "view/overlap_bits.hpp"

#include <bit>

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
          around(half.x > 0 && half.y > 0 && !std::isnan(centre.x + centre.y) ? view.active_area(margin) : Box{}),
          turned(!upright(axes)) {}

    /// Two rectangles overlap unless a side of one separates them.
    [[nodiscard]] bool sees(const Box& box) const {
        const Box part = common(box, around);
        if (!has_area(part)) return false;
        if (!turned) return true;
        const Vec2 gap = abs(axes.to_screen(part.moved(-centre).middle())) - extent(axes, part.size() * 0.5);
        return std::max(gap.x - half.x, gap.y - half.y) < 0;
    }
};

} // namespace

bool View::sees(const Box& box, Pair margin) const { return Sight(*this, margin).sees(box); }

std::size_t View::cull(std::span<const Box> boxes, std::span<std::uint32_t> out_indices, Pair margin) const {
    const Sight sight(*this, margin);
    std::size_t count = 0;
    // Most boxes are far away. A quick pass with no branches drops those, and only the rest get the exact test.
    for (std::size_t first = 0; first < boxes.size(); first += bits_at_once) {
        const auto batch = boxes.subspan(first, std::min(bits_at_once, boxes.size() - first));
        for (std::uint64_t bits = overlap_bits(sight.around, batch); bits != 0; bits &= bits - 1) {
            const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(bits));
            if (!sight.sees(boxes[index])) continue;
            if (count < out_indices.size()) out_indices[count] = static_cast<std::uint32_t>(index);
            ++count;
        }
    }
    return count;
}

} // namespace leash
