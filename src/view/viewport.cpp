#include <leash/viewport.hpp>

#include "geometry/plane.hpp"

namespace leash {

using namespace detail;

namespace {

/// Anything smaller would overflow a scale.
bool is_size(Vec2 size) { return usable(size) && std::min(size.x, size.y) >= 1 / max_coordinate; }

bool is_whole(Fit fit) { return fit == Fit::whole || fit == Fit::whole_expand; }

Pair scale_for(Fit fit, Vec2 stretched) {
    if (fit == Fit::stretch) return stretched;
    if (fit == Fit::crop) return std::max(stretched.x, stretched.y);
    const double fitting = std::min(stretched.x, stretched.y);
    return is_whole(fit) && fitting >= 1 ? std::floor(fitting) : fitting;
}

} // namespace

Viewport::Viewport(Vec2 size, const Window& window, Fit fit) {
    if (!is_size(size)) return;
    view_size_ = size;
    const Vec2 pixels = window.pixels.value_or(window.points);
    if (!is_size(window.points) || !is_size(pixels) || !usable(window.part)) return;
    window_size_ = pixels;
    density_ = over(pixels, window.points);

    // The part is rounded to whole pixels, so that neighbouring parts neither leave a gap nor overlap.
    const Box part = spanning(rounded(times(window.part.least(), pixels)), rounded(times(window.part.most(), pixels)));
    if (!has_area(part)) return;

    const Vec2 stretched = over(part.size(), size);
    scale_ = scale_for(fit, stretched);
    // An axis that sets the scale is filled exactly, whatever dividing and multiplying again would give.
    const auto unless_filled = [&](Vec2 value, Vec2 filled) {
        return Vec2{scale_.x == stretched.x ? filled.x : value.x, scale_.y == stretched.y ? filled.y : value.y};
    };
    const Vec2 room = unless_filled(over(part.size(), scale_), size);
    if (fit == Fit::expand) view_size_ = room;
    if (fit == Fit::whole_expand) view_size_ = max(size, rounded_down(room));

    const Vec2 shown = fit == Fit::expand ? part.size() : unless_filled(times(view_size_, scale_), part.size());
    const Vec2 bar = (part.size() - shown) * 0.5;
    box_ = Box::at(part.least() + (is_whole(fit) ? rounded_down(bar) : bar), shown);
    clip_ = common(spanning(rounded(box_.least()), rounded(box_.most())), part);
}

bool Viewport::contains(Vec2 position, Unit unit) const {
    const Vec2 pixel = times(position, pixels_per(unit));
    // The right and bottom edges belong to the neighbouring viewport.
    return clip_.contains(pixel) && pixel.x < clip_.right && pixel.y < clip_.bottom;
}

Vec2 Viewport::to_view(Vec2 position, Unit unit) const {
    if (empty()) return view_size_ * 0.5;
    return over(times(position, pixels_per(unit)) - box_.least(), scale_);
}

Vec2 Viewport::to_window(Vec2 px, Unit unit) const { return over(box_.least() + times(px, scale_), pixels_per(unit)); }

} // namespace leash
