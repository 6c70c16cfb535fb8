#include "ui/theme.hpp"
#include "ui/timeline.hpp"

#include <leash/math.hpp>

#include <format>

namespace leash::studio {
namespace {

using Reading = double (*)(const Sample&);

struct Lane {
    const char* name;
    Reading camera;
    Reading target;
    /// Larger values are drawn higher. Otherwise they go the way that the world's y does.
    bool rises;
};

constexpr std::array<Lane, 3> lanes{{
    {"x", [](const Sample& s) { return s.camera.x; }, [](const Sample& s) { return s.target.x; }, true},
    {"y", [](const Sample& s) { return s.camera.y; }, [](const Sample& s) { return s.target.y; }, false},
    {"speed", [](const Sample& s) { return s.camera_speed; }, [](const Sample& s) { return s.target_speed; }, true},
}};

struct Curve {
    std::span<const Sample> samples;
    Reading reading;
    Colour colour;
};

/// The time range to plot: all of a short motion, or else the 15 s page that contains the playhead.
Range page_of(const Run& run) {
    constexpr double page = 15;
    if (!run.live() && run.length() <= 2 * page) return {0, std::max(run.length(), 0.1)};
    const double first = std::floor(run.time() / page) * page;
    return {first, first + page};
}

std::span<const Sample> during(std::span<const Sample> samples, Range page) {
    const auto first = std::ranges::partition_point(samples, [&](const Sample& s) { return s.time < page.least; });
    return {first, std::partition_point(first, samples.end(), [&](const Sample& s) { return s.time <= page.most; })};
}

double share_of_range(double value, Range range) { return (value - range.least) / (range.most - range.least); }

void draw_curves(const Box& area, const std::vector<Curve>& curves, Range page, bool rises) {
    Range range{math::infinity, -math::infinity};
    for (const Curve& curve : curves)
        for (const Sample& sample : curve.samples)
            range = {std::min(range.least, curve.reading(sample)), std::max(range.most, curve.reading(sample))};
    range = {range.least - 0.5, range.most + 0.5};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Curve& curve : curves) {
        Vec2 last{-1, -1};
        int count = 0;
        for (const Sample& sample : curve.samples) {
            const double height = share_of_range(curve.reading(sample), range);
            const Vec2 point = area.least() + math::times(area.size(), {share_of_range(sample.time, page),
                                                                        rises ? 1 - height : height});
            // Limit the points, since one stroke must not overflow ImGui's 16-bit vertex indices.
            if (math::length(point - last) < 1.5 || ++count > 8000) continue;
            last = {std::round(point.x), point.y};
            list.PathLineTo(im(last));
        }
        list.PathStroke(packed(curve.colour), 0, 1.5);
    }
}

void draw_legend(Vec2 at, const Run& run) {
    const auto entry = [&](const char* name, Colour colour) {
        plate(Box::at(at + Vec2{0, 6}, {12, 3}), colour);
        write_at(at + Vec2{17, 0}, name, ink::faint);
        at.x += 30 + ImGui::CalcTextSize(name).x * 0.9;
    };
    if (run.world().play != Play::hand) entry("target", ink::target);
    entry(run.track_count() > 1 ? "camera A" : "camera", ink::accent);
    if (run.track_count() > 1) entry("camera B", ink::rival);
}

} // namespace

void draw_plots(const Box& area, Run& run) {
    plate(area);
    const Box plots{area.left + 64, area.top + 26, area.right - 12, area.bottom - 4};
    if (plots.size().x < 1 || plots.size().y < 1) return;
    const Range page = page_of(run);
    const Sample now = run.track().at(run.time()).past.back();
    draw_legend({plots.left, area.top + 7}, run);
    write_at({plots.right, area.top + 7}, std::format("{:.0f} to {:.0f} s", page.least, page.most), ink::faint,
             Face::small, 1);

    Box strip{plots.left, plots.top, plots.right, plots.top + plots.size().y / lanes.size()};
    for (const Lane& lane : lanes) {
        std::vector<Curve> curves;
        if (run.world().play != Play::hand)
            curves.push_back({during(run.track().samples(), page), lane.target, rgb(0x5a9f68)});
        for (std::size_t i = run.track_count(); i-- > 0;)
            curves.push_back({during(run.track(i).samples(), page), lane.camera, i == 0 ? ink::accent : ink::rival});
        ImGui::GetWindowDrawList()->AddRectFilled(im({area.left + 12, std::floor(strip.top)}),
                                                  im({strip.right, std::floor(strip.top) + 1}), packed(ink::raised));
        draw_curves(strip.grown({0, -5}), curves, page, lane.rises || run.world().y_up);
        write_at({area.left + 12, strip.middle().y - 14}, lane.name, ink::faint);
        write_at({area.left + 12, strip.middle().y}, std::format("{:.5g}", std::round(lane.camera(now) * 10) / 10),
                 ink::text);
        strip = strip.moved({0, strip.size().y});
    }

    const double x = plots.left + plots.size().x * share_of_range(run.time(), page);
    ImGui::GetWindowDrawList()->AddRectFilled(im({x, plots.top}), im({x + 1, plots.bottom}), packed(ink::text));
    ImGui::SetCursorScreenPos(im(plots.least()));
    ImGui::InvisibleButton("##plots", im(plots.size()));
    if (!ImGui::IsItemActive()) return;
    run.paused = true;
    run.seek(math::mix(page.least, page.most,
                       math::clamp((ImGui::GetMousePos().x - plots.left) / plots.size().x, 0, 0.9999)));
}

} // namespace leash::studio
