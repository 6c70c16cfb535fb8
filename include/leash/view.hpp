#pragma once

#include <leash/box.hpp>
#include <leash/detail/axes.hpp>

namespace leash {

/// What a camera sees at one moment. Screen positions are view pixels from the top-left, y down.
struct View {
    /// The world point at the middle of the screen.
    Vec2 centre{};
    /// View pixels per world unit.
    double zoom = 1;
    /// Radians. The screen's x axis is (cos angle, sin angle) in the world.
    double angle = 0;
    /// In view pixels.
    Vec2 size{};
    bool y_up = false;
    /// The rig's `world.wrap`.
    Vec2 wrap{};
    /// View pixels from this view's corner to where it would be without `view.snap`.
    Vec2 remainder{};
    /// Spares each query a sine and a cosine. It is used only while `angle` and `y_up` match it.
    struct Cache {
        double angle = 0;
        bool y_up = false;
        detail::Axes axes{};
    } cache{};

    [[nodiscard]] detail::Axes axes() const {
        return angle == cache.angle && y_up == cache.y_up ? cache.axes : detail::Axes::at(angle, y_up);
    }
    [[nodiscard]] Vec2 to_screen(Vec2 world) const { return axes().to_screen(world - centre) * zoom + size * 0.5; }
    [[nodiscard]] Vec2 to_world(Vec2 screen) const { return centre + axes().to_world((screen - size * 0.5) / zoom); }
    /// The upright world box around all that is seen.
    [[nodiscard]] Box visible_box() const;
    [[nodiscard]] Vec2 subpixel() const { return remainder; }
};

} // namespace leash
