#pragma once

#include <leash/box.hpp>

#include <span>
#include <string>
#include <string_view>

// The parts of an SVG figure. A style is SVG attributes, such as `stroke="red"`.

namespace leash::cli {

/// Wraps `body` in a complete SVG document with a white background.
std::string svg_page(Vec2 size, std::string_view body);

/// Adds a line of text at a point of the page. The text is escaped, so it may come from a user's file.
void draw_text(std::string& svg, Vec2 at, std::string_view text, std::string_view style = {});

/// A framed panel that shows part of a plane. What is drawn between `begin` and `end` is clipped to it.
class Chart {
public:
    /// `frame` is on the page; `shown` is in the data's units.
    Chart(std::string& svg, const Box& frame, const Box& shown, bool y_up)
        : svg_(svg), frame_(frame), shown_(shown), y_up_(y_up) {}

    /// Draws the grid and the axes. An empty `x_title` also omits the x numbers, for charts that share an x axis.
    void begin(std::string_view x_title, std::string_view y_title);
    void end();

    [[nodiscard]] const Box& shown() const { return shown_; }
    void line(std::span<const Vec2> points, std::string_view style, bool closed = false);
    void rect(const Box& box, std::string_view style);
    void circle(Vec2 middle, double radius, std::string_view style);
    /// Writes text in the top-left or bottom-left corner of the box, if there is room.
    void label(const Box& box, std::string_view text, bool at_top, std::string_view style);
    /// Writes text just above and to the right of a point.
    void tag(Vec2 point, std::string_view text, std::string_view style);

private:
    [[nodiscard]] Vec2 to_page(Vec2 point) const;

    std::string& svg_;
    Box frame_;
    Box shown_;
    bool y_up_;
};

} // namespace leash::cli
