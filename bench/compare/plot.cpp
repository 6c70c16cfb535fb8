#include "plot.hpp"

#include "cli/chart.hpp"
#include <leash/math.hpp>

#include <format>

namespace leash::compare {
namespace {

Box range_of(const std::vector<Vec2>& curve) {
    Box range = Box::at({curve[0].x, 0}, {});
    for (const Vec2 point : curve) range = math::hull(range, Box::at(point, {}));
    return range;
}

} // namespace

std::string plot(const std::string& title, const Curves& curves) {
    constexpr double width = 860;
    constexpr double panel = 64;
    constexpr double gap = 26;
    std::vector<std::size_t> drawn;
    for (std::size_t place = 0; place < curves.size(); ++place) {
        if (!curves[place].empty()) drawn.push_back(place);
    }
    Box shared = math::hull(range_of(curves[0]), range_of(curves[1]));
    const auto dwarfs = [limit = 5 * shared.size().y](const Box& range) { return limit > 0 && range.size().y > limit; };
    for (const std::size_t place : drawn) {
        if (const Box range = range_of(curves[place]); !dwarfs(range)) shared = math::hull(shared, range);
    }

    std::string body;
    cli::draw_text(body, {56, 22}, title, R"(font-size="14" fill="#24292f")");
    double top = 26 + gap;
    for (const std::size_t place : drawn) {
        const Box own = range_of(curves[place]);
        const Box shown = dwarfs(own) ? own : shared;
        cli::Chart chart(body, {56, top, width - 20, top + panel}, shown.grown({0, 0.1 * shown.size().y + 1e-6}), true);
        chart.begin(place == drawn.back() ? "seconds" : "",
                    std::format("{}{}", contenders[place].name, dwarfs(own) ? " (on its own scale)" : ""));
        chart.line(curves[place], std::format(R"(stroke="{}" stroke-width="1.5")", contenders[place].colour));
        chart.end();
        top += panel + gap;
    }
    return cli::svg_page({width, top + 18}, body);
}

} // namespace leash::compare
