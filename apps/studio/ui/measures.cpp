#include "ui/theme.hpp"
#include "ui/timeline.hpp"

#include <format>

namespace leash::studio {
namespace {

using playback::Moment;
using playback::Report;

struct Figure {
    const char* name;
    const char* unit;
    const char* help;
    double (*value)(const Report&);
    std::optional<Moment> Report::* worst;
};

constexpr std::array<Figure, 6> figures{{
    {"Off screen", "s", "How long a target's middle was out of view.", [](const Report& r) { return r.off_screen; },
     &Report::farthest_off},
    {"Near the edge", "s", "How long a target was outside the middle 80% of the view.",
     [](const Report& r) { return r.near_edge; }, &Report::reach},
    {"Seen ahead", "px", "The mean distance from a moving target to the view's edge, the way it was going.",
     [](const Report& r) { return r.mean_ahead; }, &Report::least_ahead},
    {"Travel", "px", "How far the camera went.", [](const Report& r) { return r.travel; }, &Report::peak_speed},
    {"Reversals", "", "How often the camera turned back.",
     [](const Report& r) { return static_cast<double>(r.reversals); }, &Report::quickest_reversal},
    {"Acceleration", "px/s²", "The camera's root mean square acceleration. Less is calmer.",
     [](const Report& r) { return r.rms_acceleration; }, &Report::peak_acceleration},
}};

std::string short_text(double value) {
    if (std::abs(value) >= 1e6) return std::format("{:.2g}", value);
    return std::abs(value) < 100 ? std::format("{:g}", std::round(value * 10) / 10) : std::format("{:.0f}", value);
}

} // namespace

void draw_measures(const Box& area, Run& run) {
    constexpr double gap = 8;
    const double width = (area.size().x + gap) / figures.size();
    if (width < 2 * gap) return;
    const Report report = run.track().report();
    const bool compared = run.track_count() > 1;
    Box card = Box::at(area.least(), {width - gap, area.size().y});
    for (const Figure& figure : figures) {
        ImGui::SetCursorScreenPos(im(card.least()));
        const std::optional<Moment>& worst = report.*figure.worst;
        if (ImGui::InvisibleButton(figure.name, im(card.size())) && worst) {
            run.paused = true;
            run.seek(worst->time);
        }
        tip((figure.help + (worst ? std::format("\nClick for the worst moment, at {:.2f} s.", worst->time) : ""))
                .c_str());
        plate(card, ImGui::IsItemHovered() ? ink::raised : ink::surface);
        write_at(card.least() + Vec2{10, 7}, figure.name, ink::faint);
        const std::string value = short_text(figure.value(report));
        write_at(card.least() + Vec2{10, 24}, compared ? value : value + ' ' + figure.unit,
                 compared ? ink::accent : ink::text, Face::strong);
        if (compared)
            write_at({card.right - 10, card.top + 24}, short_text(figure.value(run.track(1).report())), ink::rival,
                     Face::strong, 1);
        card = card.moved({width, 0});
    }
}

} // namespace leash::studio
