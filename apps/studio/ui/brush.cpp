#include "ui/brush.hpp"

#include "model/corners.hpp"
#include <leash/math.hpp>

#include <numbers>

namespace leash::studio {
namespace {

/// Keeps the part of a convex polygon that is to the right of the way from `a` to `b`, with y down.
void trim(std::vector<Vec2>& corners, Vec2 a, Vec2 b) {
    const auto inside = [&](Vec2 point) { return math::cross(b - a, point - a); };
    if (std::ranges::all_of(corners, [&](Vec2 point) { return inside(point) >= 0; })) return;
    std::vector<Vec2> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % corners.size()];
        if (inside(from) >= 0) kept.push_back(from);
        if (inside(from) * inside(to) < 0)
            kept.push_back(math::mix(from, to, inside(from) / (inside(from) - inside(to))));
    }
    corners = std::move(kept);
}

} // namespace

Brush::Brush(const Box& area, const View& view, std::span<const Vec2> mask)
    : origin_(area.least()), scale_(area.size().x / view.size.x), view_(view), visible_(view.visible_box()),
      mask_(corners_of(Box::at({}, view.size), mask)), masked_(!mask.empty()) {}

Brush Brush::through(const View& view) const {
    Brush other = *this;
    other.view_ = view;
    other.visible_ = view.visible_box();
    return other;
}

View Brush::points_view() const {
    View scaled = view_;
    scaled.size = view_.size * scale_;
    scaled.zoom = scale();
    return scaled;
}

void Brush::paint(std::vector<Vec2> corners, Colour colour) const {
    for (std::size_t i = 0; i < mask_.size(); ++i) trim(corners, mask_[i], mask_[(i + 1) % mask_.size()]);
    if (corners.size() < 3) return;
    // ImGui smooths the edges of clockwise polygons only.
    if (math::cross(corners[1] - corners[0], corners[2] - corners[1]) < 0) std::reverse(corners.begin(), corners.end());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Vec2 corner : corners) list.PathLineTo(im(origin_ + corner * scale_));
    list.PathFillConvex(packed(colour));
}

void Brush::paint_rows(const std::vector<Vec2>& corners, Colour colour) const {
    Box around = Box::at(corners[0], {});
    for (const Vec2 corner : corners) around = math::hull(around, Box::at(corner, {}));
    const auto row_of = [&](double y) {
        return static_cast<int>(math::nearest_whole(math::clamp(y, 0, view_.size.y)));
    };
    for (int row = row_of(around.top); row < row_of(around.bottom); ++row) {
        // Just past the middle, so that an edge on a half px does not flicker with rounding.
        const double y = row + 0.5001;
        Box run = math::spanning({view_.size.x, row}, {0, row + 1});
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 from = corners[i];
            const Vec2 to = corners[(i + 1) % corners.size()];
            if ((from.y < y) == (to.y < y)) continue;
            const double x = math::nearest_whole(math::mix(from.x, to.x, (y - from.y) / (to.y - from.y)) + 1e-4);
            run = {std::min(run.left, x), run.top, std::max(run.right, x), run.bottom};
        }
        const auto on_screen = [&](Vec2 px) {
            return im(rounded(origin_ + math::clamp(px, Box::at({}, view_.size)) * scale_));
        };
        if (run.left < run.right)
            ImGui::GetWindowDrawList()->AddRectFilled(on_screen(run.least()), on_screen(run.most()), packed(colour));
    }
}

void Brush::clear(Colour colour) const { paint(mask_, colour); }

void Brush::convex(std::span<const Vec2> corners, Colour colour) const {
    std::vector<Vec2> px;
    px.reserve(corners.size());
    for (const Vec2 corner : corners) px.push_back(view_.to_screen(corner));
    // Draw a snapped view as pixel art only if a view px is larger than a screen point; otherwise it would not show.
    if (view_.snapped && scale_ > 1 && !masked_) return paint_rows(px, colour);
    paint(std::move(px), colour);
}

void Brush::fill(const Box& box, Colour colour) const {
    if (box.overlaps(visible_)) convex(corners_of(box), colour);
}

void Brush::picture(const Box& box, void* texture, const std::array<Vec2, 4>& shares, double opacity) const {
    const double top = view_.y_up ? box.bottom : box.top;
    const double bottom = view_.y_up ? box.top : box.bottom;
    // Round to whole screen points, or a software renderer leaves seams between tiles.
    const auto at = [&](double x, double y) { return im(rounded(to_points({x, y}))); };
    ImGui::GetWindowDrawList()->AddImageQuad((ImTextureID)texture, at(box.left, top), at(box.right, top),
                                             at(box.right, bottom), at(box.left, bottom), im(shares[0]), im(shares[1]),
                                             im(shares[2]), im(shares[3]), packed(rgb(0xffffff, opacity)));
}

void Brush::disc(Vec2 middle, Pair radius, Colour colour) const {
    if (!Box::around(middle, radius).overlaps(visible_)) return;
    const int sides = static_cast<int>(math::clamp(5 * std::sqrt(radius.x * scale()), 6, 64));
    std::vector<Vec2> corners;
    for (int i = 0; i < sides; ++i) {
        const double angle = 2 * std::numbers::pi * i / sides;
        corners.push_back(middle + math::times(radius, {std::cos(angle), std::sin(angle)}));
    }
    convex(corners, colour);
}

void Brush::bar(Vec2 from, Vec2 to, double width, Colour colour) const {
    if (from == to) return;
    const Vec2 side = Vec2{to.y - from.y, from.x - to.x} * (width / scale_ / 2 / math::length(to - from));
    paint({from + side, to + side, to - side, from - side}, colour);
}

void Brush::stroke(Vec2 from, Vec2 to, double width, Colour colour) const {
    if (math::hull(Box::at(from, {}), Box::at(to, {})).overlaps(visible_))
        bar(view_.to_screen(from), view_.to_screen(to), width, colour);
}

void Brush::line(Vec2 from, Vec2 to, Colour colour) { bar(from / scale_, to / scale_, 1.25, colour); }

void Brush::box(const Box& box, Colour colour) {
    paint(corners_of(math::spanning(box.least() / scale_, box.most() / scale_)), colour);
}

void Brush::label(Vec2 at, const char* text, Colour colour) {
    if (labelled) write_at(origin_ + at, text, colour);
}

} // namespace leash::studio
