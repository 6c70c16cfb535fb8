#include "cli/level_map.hpp"

#include <leash/math.hpp>

#include <format>

namespace leash::cli {
namespace {

constexpr Pen bounds_pen{"bounds", R"(stroke="#424a53" stroke-width="1.5" fill="#8c959f" fill-opacity=".07")", true};
constexpr Pen room_pen{"rooms", R"(stroke="#6e7781" fill="#8c959f" fill-opacity=".1")", true};
constexpr Pen zone_pen{"zones", R"(stroke="#8250df" stroke-dasharray="5 4" fill="#8250df" fill-opacity=".07")", true};
constexpr Pen attractor_pen{"attractors", R"(stroke="#1a7f37" stroke-opacity=".6" fill="#1a7f37" fill-opacity=".06")",
                            true};
constexpr Pen rail_pen{"rail", R"(stroke="#1a7f37" stroke-width="1.5" stroke-dasharray="2 4")"};
constexpr Pen finding_pen{"findings", R"(stroke="#cf222e" stroke-width="2" fill="#cf222e" fill-opacity=".12")", true};
constexpr Pen note_pen{"notes", R"(stroke="#bf8700" stroke-width="2" fill="#bf8700" fill-opacity=".12")", true};

/// Findings beyond this many are marked on the map, but not numbered or listed under it.
constexpr std::size_t most_listed = 60;

void draw_shape(Chart& chart, const Box& box, const Polygon& outline, const char* style) {
    outline.empty() ? chart.rect(box, style) : chart.line(outline.points(), style, true);
}

/// Draws text, wrapped at spaces, and returns the y of the next paragraph.
double draw_paragraph(std::string& svg, double y, std::string_view text, const char* style) {
    constexpr std::size_t line_bytes = 145;
    for (double x = 24; !text.empty(); x = 40, y += 16) {
        const std::size_t space = text.size() > line_bytes ? text.rfind(' ', line_bytes) : std::string_view::npos;
        draw_text(svg, {x, y}, text.substr(0, space), style);
        text.remove_prefix(std::min(space, text.size() - 1) + 1);
    }
    return y + 3;
}

} // namespace

const char* Legend::use(const Pen& pen) {
    if (!std::ranges::contains(pens, &pen)) pens.push_back(&pen);
    return pen.style;
}

double draw_key(std::string& svg, double x, const Pen& pen) {
    const std::string_view name = pen.name;
    svg += std::format("<path d=\"M{:.0f} {}\" {}/>\n", x, pen.area ? "14h20v12h-20Z" : "20h20", pen.style);
    if (name.empty()) return x + 24;
    draw_text(svg, {x + 26, 24}, name);
    return x + 46 + 6.4 * static_cast<double>(name.size());
}

std::optional<Box> level_box(const Bounds& bounds) {
    std::optional<Box> box = bounds.polygon.empty() ? bounds.rect : bounds.polygon.box();
    for (const Room& room : bounds.rooms.all()) box = math::hull(box.value_or(room.box), room.box);
    return box;
}

static Vec2 size_with_margin(const Box& area) { return area.size() + Pair(0.03 * math::length(area.size()) + 2e-3); }

Vec2 map_size(const Box& area, double width, double most_height) {
    const Vec2 size = size_with_margin(area);
    return {width, std::round(math::clamp(width * size.y / size.x, 120, most_height))};
}

Box shown_in(Vec2 size, const Box& area) {
    const Vec2 needed = size_with_margin(area);
    return Box::around(area.middle(), size * (std::max(needed.x / size.x, needed.y / size.y) / 2));
}

void draw_level(Chart& chart, const io::RigFile& file, Legend& legend) {
    const Rig& rig = file.rig;
    if (rig.bounds.rect || !rig.bounds.polygon.empty())
        draw_shape(chart, rig.bounds.rect.value_or(Box{}), rig.bounds.polygon, legend.use(bounds_pen));
    for (const Room& room : rig.bounds.rooms.all()) {
        if (!room.box.overlaps(chart.shown())) continue;
        draw_shape(chart, room.box, room.polygon, legend.use(room_pen));
        chart.label(room.box, room.name, true, R"(fill="#57606a" font-size="11")");
    }
    for (const Attractor& attractor : rig.attractors) {
        for (const double radius : {attractor.inner, attractor.outer})
            chart.circle(attractor.position, radius, legend.use(attractor_pen));
    }
    if (!rig.rail.points.empty()) chart.line(rig.rail.points, legend.use(rail_pen));
    for (const auto& [name, own, options] : file.cameras) {
        if (!options.zone || !options.zone->overlaps(chart.shown())) continue;
        draw_shape(chart, *options.zone, options.outline, legend.use(zone_pen));
        chart.label(*options.zone, name, false, R"(fill="#8250df" font-size="11")");
    }
}

std::string findings_svg(const io::RigFile& file, std::span<const io::Finding> findings) {
    std::optional<Box> all = level_box(file.rig.bounds);
    const auto take_in = [&](const std::optional<Box>& box) {
        if (box) all = math::hull(all.value_or(*box), *box);
    };
    for (const io::NamedCamera& camera : file.cameras) take_in(camera.options.zone);
    for (const io::Finding& finding : findings) take_in(finding.place);
    const Box area = all.value_or(Box::at({}, file.rig.view.size / file.rig.lens.zoom));

    std::string body = "<title>The level, and what leash check finds in it</title>\n";
    const Vec2 size = map_size(area, 856, 720);
    Chart chart(body, Box::at({80, 60}, size), shown_in(size, area), file.rig.view.y_up);
    Legend legend;
    chart.begin("x", "The level");
    draw_level(chart, file, legend);
    const auto ink = [](const io::Finding& finding) {
        return finding.note ? R"(fill="#7d5800")" : R"(fill="#cf222e")";
    };
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const auto& place = findings[i].place;
        if (!place) continue;
        const char* style = legend.use(findings[i].note ? note_pen : finding_pen);
        chart.rect(place->grown(2 * chart.shown().size().x / size.x), style);
        if (i < most_listed) chart.tag(place->middle(), std::to_string(i + 1), ink(findings[i]));
    }
    chart.end();
    double x = 80;
    for (const Pen* pen : legend.pens) x = draw_key(body, x, *pen);
    double y = size.y + 120;
    for (std::size_t i = 0; i < std::min(findings.size(), most_listed); ++i)
        y = draw_paragraph(body, y, std::format("{}. {}", i + 1, findings[i].text()), ink(findings[i]));
    if (findings.size() > most_listed)
        y = draw_paragraph(body, y, std::format("and {} more", findings.size() - most_listed), "");
    return svg_page({960, y}, body);
}

} // namespace leash::cli
