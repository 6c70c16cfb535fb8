#pragma once

#include "geometry/plane.hpp"

#include <leash/view.hpp>

namespace leash::detail {

/// What shake and snap may show: a box along some axes, measured from the steady view's middle.
struct Space {
    Vec2 origin;
    Axes axes;
    Box box;

    /// Half the box around a view with these axes and this half size in the world.
    [[nodiscard]] Vec2 half_extent(const Axes& view, Vec2 half) const {
        return extent({axes.to_screen(view.right), axes.to_screen(view.down)}, half);
    }
    [[nodiscard]] Vec2 half_extent(const View& view) const {
        return half_extent(view.axes(), view.size * (0.5 / view.zoom));
    }
};

} // namespace leash::detail
