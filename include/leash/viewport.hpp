#pragma once

#include <leash/view.hpp>

namespace leash {

/// How a view fills a window of another shape.
enum class Fit : std::uint8_t {
    letterbox,    ///< All of the view, as large as fits, between bars.
    whole,        ///< As `letterbox`, at a whole-number scale, for pixel art. It shrinks only if scale 1 does not fit.
    expand,       ///< No bars: the view grows on one axis. Pass `view_size()` to `Camera::resize`.
    whole_expand, ///< As `expand`, at a whole-number scale: it grows on both axes, leaving bars under 1 px.
    crop,         ///< No bars: the view's edges are cut off on one axis.
    stretch,      ///< No bars: the picture is distorted.
};

/// The mouse is in points and drawing is in pixels. They differ on a HiDPI display.
enum class Unit : std::uint8_t { points, pixels };

struct Window {
    /// The size in the mouse's units.
    Vec2 points{};
    /// The size of what is drawn to. Absent: the same.
    std::optional<Vec2> pixels{};
    /// The part to fill, in shares of the window from its top-left: `{0.5, 0, 1, 1}` is the right half.
    Box part{0, 0, 1, 1};
};

/// Where a view lands in a window. It is a cheap value: make one every frame. Window positions are from the top-left.
class Viewport {
public:
    /// `size` is the view that the game is designed for, in px.
    Viewport(Vec2 size, const Window& window, Fit fit = Fit::letterbox);

    /// Nothing can be shown: the window is minimised, or a size is not a positive number. Every answer is still finite.
    [[nodiscard]] bool empty() const { return scale_.x == 0; }
    /// The size that the camera should have: the one given, unless the fit expands it.
    [[nodiscard]] Vec2 view_size() const { return view_size_; }
    /// Window pixels per view pixel.
    [[nodiscard]] Vec2 scale() const { return scale_; }
    /// Where the whole view lands, in window pixels. With `crop` it is larger than the window's part.
    [[nodiscard]] Box box() const { return box_; }
    /// What is shown of `box()`, in whole window pixels: the rectangle to clip to.
    [[nodiscard]] Box clip() const { return clip_; }
    /// The whole window's size in pixels.
    [[nodiscard]] Vec2 window_size() const { return window_size_; }

    /// The position is on the picture, and not in a bar or another part of the window.
    [[nodiscard]] bool contains(Vec2 position, Unit unit = Unit::points) const;
    /// From the window to view px and back. Both carry on past the picture's edge, as a drag needs.
    [[nodiscard]] Vec2 to_view(Vec2 position, Unit unit = Unit::points) const;
    [[nodiscard]] Vec2 to_window(Vec2 px, Unit unit = Unit::points) const;

    /// The world point under the mouse, or nothing if that is not on the picture.
    [[nodiscard]] std::optional<Vec2> to_world(const View& view, Vec2 position, Unit unit = Unit::points) const {
        if (!contains(position, unit)) return {};
        return view.to_world(to_view(position, unit));
    }
    [[nodiscard]] Vec2 to_window(const View& view, Vec2 world, Unit unit = Unit::points) const {
        return to_window(view.to_screen(world), unit);
    }

private:
    [[nodiscard]] Vec2 pixels_per(Unit unit) const { return unit == Unit::points ? density_ : Vec2{1, 1}; }

    Vec2 view_size_{};
    Vec2 window_size_{};
    Vec2 density_{1, 1};
    Vec2 scale_{};
    Box box_{};
    Box clip_{};
};

} // namespace leash
