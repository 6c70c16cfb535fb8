#pragma once

#include <leash/box.hpp>
#include <leash/cells.hpp>
#include <leash/detail/axes.hpp>
#include <leash/detail/generator.hpp>

#include <array>
#include <optional>
#include <span>

namespace leash {

/// Whether a parallax layer grows with the camera's zoom, or is always drawn at zoom 1.
enum class LayerZoom : std::uint8_t { follow, ignore };

/// Where to draw a sign for something that is off screen.
struct Marker {
    /// In view px.
    Vec2 position{};
    /// Toward the thing, on the screen: a step of 1 px, and its radians clockwise from the right.
    Vec2 direction{};
    double angle = 0;
};

/// What a camera sees at one moment. Screen positions are view pixels from the top-left, y down.
/// A margin is in view pixels, added on every side along the screen's axes. No query allocates.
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
    /// Read this through `subpixel()`.
    Vec2 subpixel_{};
    /// Saves each query from working out a sine and a cosine. It is used only while `angle` and `y_up` match it.
    struct Cache {
        double angle = 0;
        bool y_up = false;
        detail::Axes axes{};
    } cache{};
    /// The rig's `view.snap`. The parallax layers of a snapped view are snapped too.
    bool snapped = false;

    [[nodiscard]] detail::Axes axes() const {
        return angle == cache.angle && y_up == cache.y_up ? cache.axes : detail::Axes::at(angle, y_up);
    }
    [[nodiscard]] Vec2 to_screen(Vec2 world) const { return axes().to_screen(world - centre) * zoom + size * 0.5; }
    [[nodiscard]] Vec2 to_world(Vec2 screen) const { return centre + axes().to_world((screen - size * 0.5) / zoom); }
    /// The nearest screen pixel, with halves going up. Under a snapped view, still sprites keep their distance.
    [[nodiscard]] Vec2 to_pixel(Vec2 world) const;
    /// As above, for something that moves along with `carried`, such as the platform under the player. The two keep a
    /// whole number of px between them, so neither trembles.
    [[nodiscard]] Vec2 to_pixel(Vec2 world, Vec2 carried) const;
    /// The upright screen box around a world box.
    [[nodiscard]] Box screen_box(const Box& world) const;
    /// The px that snapping took off. To scroll smoothly, draw to a small texture with a spare border, and move the
    /// enlarged image by `-subpixel() * scale`. It is 0 without `view.snap`.
    [[nodiscard]] Vec2 subpixel() const { return subpixel_; }

    /// The upright world box around all that is seen.
    [[nodiscard]] Box visible_box() const { return active_area(0); }
    /// The upright world box around the view grown by `margin` px on each side: by one view, if none is given.
    [[nodiscard]] Box active_area(Pair margin) const;
    [[nodiscard]] Box active_area() const { return active_area(size); }

    /// Some of the box is on screen. Exact for turned views. An empty, inverted or NaN box is never seen, and nor is
    /// one that only touches the edge.
    [[nodiscard]] bool sees(const Box& box, Pair margin = 0) const;
    /// Writes the indices of the boxes that it `sees`, in order, and returns how many it sees. If that is more than
    /// `out_indices.size()`, the span was too short and holds the first of them.
    [[nodiscard]] std::size_t cull(std::span<const Box> boxes, std::span<std::uint32_t> out_indices,
                                   Pair margin = 0) const;

    /// Where the line from the screen's middle to a world point comes within `margin` px of the edge. Nothing if the
    /// point is on screen. In a world that wraps, it points to the nearest copy.
    [[nodiscard]] std::optional<Marker> marker(Vec2 world, Pair margin = 0) const;

    /// A uniformly random point of `active_area(margin)` such that `Box::at(point, sprite)` is wholly off screen, or
    /// nothing if there is none. It calls the generator three times.
    template <Generator G>
    [[nodiscard]] std::optional<Vec2> random_off_screen(G&& generator, Pair sprite = 0,
                                                        std::optional<Pair> margin = {}) const {
        return pick_off_screen({detail::draw(generator), detail::draw(generator), detail::draw(generator)}, sprite,
                               margin.value_or(size));
    }

    /// The view through which to draw a layer that scrolls at `factor` times the camera's speed on each world axis:
    /// 0 is fixed, 0.5 is far, 1 is the world. Its middle is `centre` times `factor`.
    [[nodiscard]] View parallax(Pair factor, LayerZoom layer_zoom = LayerZoom::follow) const;

    /// The tiles in `visible_box()`, of a grid whose tile (0, 0) starts at `origin`.
    [[nodiscard]] Cells tiles(Pair tile, Vec2 origin = {}) const { return repeats(Box::at(origin, tile), tile); }
    /// The copies in `visible_box()` of a box that repeats every `period` world units; 0 on an axis where it does not.
    [[nodiscard]] Cells repeats(const Box& box, Pair period) const;
    /// The copies to draw of a box, such as a sprite or the whole level, in a world that wraps.
    [[nodiscard]] Cells copies(const Box& box) const { return repeats(box, wrap); }

    /// From `world - origin` to the screen, by columns: x' = m[0] x + m[2] y + m[4], y' = m[1] x + m[3] y + m[5].
    /// With an origin near the camera, floats stay exact however far out it is.
    [[nodiscard]] std::array<float, 6> matrix(Vec2 origin = {}) const;
    /// From `world - origin` to OpenGL's clip space (-1 to 1, y up, z untouched), by columns.
    [[nodiscard]] std::array<float, 16> clip_matrix(Vec2 origin = {}) const;

private:
    [[nodiscard]] std::optional<Vec2> pick_off_screen(std::array<double, 3> draws, Vec2 sprite, Pair margin) const;
};

} // namespace leash
