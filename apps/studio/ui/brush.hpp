#pragma once

#include "ui/theme.hpp"

#include <vector>

namespace leash::studio {

/// Draws a world through a view, on a part of the current ImGui window. It is also the overlay's painter.
class Brush final : public Painter {
public:
    /// The view fills `area`, which has the same aspect ratio. Drawing is clipped to the convex `mask`, in view px.
    Brush(const Box& area, const View& view, std::span<const Vec2> mask = {});

    /// A copy that uses another view of the same size: for a parallax layer, or a repeat of a world that wraps.
    [[nodiscard]] Brush through(const View& view) const;
    [[nodiscard]] const View& view() const { return view_; }
    /// The view in the screen's points, which is what the `Painter` calls take.
    [[nodiscard]] View points_view() const;
    /// Screen points per world unit.
    [[nodiscard]] double scale() const { return scale_ * view_.zoom; }

    // These take world units. Under a snapped view they fill whole view px, as pixel art does.
    void clear(Colour colour) const;
    void convex(std::span<const Vec2> corners, Colour colour) const;
    void shape(std::initializer_list<Vec2> corners, Colour colour) const { convex(corners, colour); }
    void fill(const Box& box, Colour colour) const;
    void disc(Vec2 middle, Pair radius, Colour colour) const;
    /// Draws a texture on a box. `shares` are the texture coordinates, 0 to 1, of the box's corners on the screen,
    /// clockwise from the top-left. The mask is not applied.
    void picture(const Box& box, void* texture, const std::array<Vec2, 4>& shares, double opacity) const;
    /// Where a world point is on the screen, and back.
    [[nodiscard]] Vec2 to_points(Vec2 world) const { return origin_ + view_.to_screen(world) * scale_; }
    [[nodiscard]] Vec2 to_world(Vec2 points) const { return view_.to_world((points - origin_) / scale_); }
    /// `width` is in screen points.
    void stroke(Vec2 from, Vec2 to, double width, Colour colour) const;

    void line(Vec2 from, Vec2 to, Colour colour) override;
    void box(const Box& box, Colour colour) override;
    void label(Vec2 at, const char* text, Colour colour) override;

    bool labelled = true;

private:
    // These take view px.
    void bar(Vec2 from, Vec2 to, double width, Colour colour) const;
    void paint(std::vector<Vec2> corners, Colour colour) const;
    void paint_rows(const std::vector<Vec2>& corners, Colour colour) const;

    Vec2 origin_;
    double scale_;
    View view_;
    Box visible_;
    std::vector<Vec2> mask_;
    bool masked_;
};

} // namespace leash::studio
