#include "cli/chart.hpp"

#include <leash/math.hpp>

#include <format>
#include <vector>

namespace leash::cli {
namespace {

/// Escapes text for XML. Control characters become spaces, since XML cannot represent most of them.
std::string escaped(std::string_view text) {
    std::string xml;
    for (const char c : text) {
        switch (c) {
        case '<': xml += "&lt;"; break;
        case '>': xml += "&gt;"; break;
        case '&': xml += "&amp;"; break;
        default: xml += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
    }
    return xml;
}

/// About `count` round numbers in the range, with their labels.
std::vector<std::pair<double, std::string>> ticks(double least, double most, double count) {
    const double rough = (most - least) / count;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 7 * power ? 10 : rough > 3 * power ? 5 : rough > 1.4 * power ? 2 : 1);
    std::vector<std::pair<double, std::string>> marks;
    for (int i = 0; i <= 2 * count; ++i) {
        const double value = (std::ceil(least / step) + i) * step + 0.0;
        if (value <= most) marks.emplace_back(value, std::format("{:.13g}", value));
    }
    return marks;
}

std::string rect_attributes(const Box& box) {
    return std::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", box.left, box.top, box.size().x,
                       box.size().y);
}

} // namespace

std::string svg_page(Vec2 size, std::string_view body) {
    return std::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#57606a" stroke-linejoin="round" )"
        "stroke-linecap=\"round\">\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n{2}</svg>\n",
        size.x, size.y, body);
}

void draw_text(std::string& svg, Vec2 at, std::string_view text, std::string_view style) {
    svg += std::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", at.x, at.y, style, escaped(text));
}

Vec2 Chart::to_page(Vec2 point) const {
    const Vec2 offset = point - shown_.least();
    const double down = offset.y / shown_.size().y;
    return frame_.least() + math::times({offset.x / shown_.size().x, y_up_ ? 1 - down : down}, frame_.size());
}

void Chart::begin(std::string_view x_title, std::string_view y_title) {
    std::string grid;
    for (const auto& [value, text] : ticks(shown_.left, shown_.right, frame_.size().x / 90)) {
        const double x = to_page({value, 0}).x;
        grid += std::format("M{:.1f} {:.1f}V{:.1f}", x, frame_.top, frame_.bottom);
        if (!x_title.empty()) draw_text(svg_, {x, frame_.bottom + 16}, text, R"(text-anchor="middle")");
    }
    for (const auto& [value, text] : ticks(shown_.top, shown_.bottom, std::max(frame_.size().y / 50, 3.5))) {
        const double y = to_page({0, value}).y;
        grid += std::format("M{:.1f} {:.1f}H{:.1f}", frame_.left, y, frame_.right);
        draw_text(svg_, {frame_.left - 7, y + 4}, text, R"(text-anchor="end")");
    }
    if (!x_title.empty()) draw_text(svg_, {frame_.middle().x, frame_.bottom + 33}, x_title, R"(text-anchor="middle")");
    draw_text(svg_, {frame_.left, frame_.top - 7}, y_title, R"(font-weight="bold" fill="#24292f")");
    svg_ += std::format(
        "<clipPath id=\"at{0:.0f}\"><rect {1}/></clipPath>\n<g clip-path=\"url(#at{0:.0f})\" fill=\"none\">\n"
        "<path d=\"{2}\" stroke=\"#eaeef2\"/>\n",
        frame_.top, rect_attributes(frame_), grid);
}

void Chart::end() {
    svg_ += std::format("</g>\n<rect {} fill=\"none\" stroke=\"#afb8c1\"/>\n", rect_attributes(frame_));
}

void Chart::line(std::span<const Vec2> points, std::string_view style, bool closed) {
    Vec2 pen = to_page(points.front());
    std::string path = std::format("M{:.1f} {:.1f}", pen.x, pen.y);
    for (const Vec2& point : points) {
        const Vec2 next = to_page(point);
        // Points very near the previous one are skipped, except the last, so that a lone point shows as a dot.
        if (math::length(next - pen) < 0.4 && &point != &points.back()) continue;
        pen = next;
        path += std::format(" {:.1f} {:.1f}", pen.x, pen.y);
    }
    svg_ += std::format("<path d=\"{}{}\" {}/>\n", path, closed ? "Z" : "", style);
}

void Chart::rect(const Box& box, std::string_view style) {
    // Clamp the box to near the chart, since an extremely long dashed edge would stall an SVG renderer.
    const Box near = shown_.grown(shown_.size());
    const Vec2 a = to_page(math::clamp(box.least(), near));
    const Vec2 b = to_page(math::clamp(box.most(), near));
    svg_ += std::format("<rect {} {}/>\n", rect_attributes(math::spanning(math::min(a, b), math::max(a, b))), style);
}

void Chart::circle(Vec2 middle, double radius, std::string_view style) {
    const Vec2 at = to_page(middle);
    svg_ += std::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" {}/>\n", at.x, at.y,
                        std::max(radius * frame_.size().x / shown_.size().x, 2.0), style);
}

void Chart::tag(Vec2 point, std::string_view text, std::string_view style) {
    draw_text(svg_, math::clamp(to_page(point) + Vec2{5, -5}, frame_.grown(-14)), text, style);
}

void Chart::label(const Box& box, std::string_view text, bool at_top, std::string_view style) {
    const Vec2 a = math::clamp(to_page(box.least()), frame_);
    const Vec2 b = math::clamp(to_page(box.most()), frame_);
    if (text.empty() || b.x - a.x < 4.0 * static_cast<double>(text.size()) || std::abs(b.y - a.y) < 16) return;
    draw_text(svg_, {a.x + 5, at_top ? std::min(a.y, b.y) + 13 : std::max(a.y, b.y) - 5}, text, style);
}

} // namespace leash::cli
