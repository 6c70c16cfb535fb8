#include "cli/plot.hpp"

#include "cli/chart.hpp"
#include "playback/members.hpp"
#include <leash/math.hpp>

#include <fmt/core.h>

namespace leash::cli {
namespace {

using Path = std::vector<Sample>;

/// Something that the legend names.
struct Pen {
    const char* name;
    const char* style;
    /// Its sample in the legend is a box, not a line.
    bool area = false;
};

constexpr Pen camera_pen{"camera", R"(stroke="#0969da" stroke-width="2")"};
constexpr Pen view_pen{"first view", R"(stroke="#0969da" stroke-opacity=".5" fill="#0969da" fill-opacity=".07")", true};
constexpr Pen bounds_pen{"bounds", R"(stroke="#424a53" stroke-width="1.5" fill="#8c959f" fill-opacity=".07")", true};
constexpr Pen room_pen{"rooms", R"(stroke="#6e7781" fill="#8c959f" fill-opacity=".1")", true};
constexpr Pen zone_pen{"zones", R"(stroke="#8250df" stroke-dasharray="5 4" fill="#8250df" fill-opacity=".07")", true};
constexpr Pen attractor_pen{"attractors", R"(stroke="#1a7f37" stroke-opacity=".6" fill="#1a7f37" fill-opacity=".06")",
                            true};
constexpr Pen rail_pen{"rail", R"(stroke="#1a7f37" stroke-width="1.5" stroke-dasharray="2 4")"};
constexpr std::array target_colours{"#f0883e", "#2da44e", "#bf3989", "#bf8700",
                                    "#cf222e", "#1b9aaa", "#a475f9", "#6e7781"};

constexpr double page_width = 960;
constexpr double right_edge = page_width - 24;

std::string target_style(std::size_t lane) {
    return fmt::format(R"(stroke="{}" stroke-width="1.2")", target_colours[lane]);
}

/// The paths to draw, and the page as far as it is drawn.
class Page {
public:
    Page(Path camera, std::vector<Path> targets, bool y_up)
        : camera_(std::move(camera)), targets_(std::move(targets)), y_up_(y_up) {
        const Box all = range([](const Sample& s) { return s.at; });
        const double widest =
            std::max({std::abs(all.left), std::abs(all.right), std::abs(all.top), std::abs(all.bottom)});
        left_ = widest < 1e6 ? 64 : 120;
    }

    void draw_map(const io::RigFile& file, const Box& first_view) {
        Box shown = math::hull(first_view, range([](const Sample& s) { return s.at; }));
        // The whole level is shown, unless it would shrink the paths to a speck.
        const Box level = math::hull(shown, level_box(file.rig.bounds).value_or(shown));
        if (math::length(level.size()) < 2.5 * math::length(shown.size())) shown = level;
        shown = shown.grown(0.015 * math::length(shown.size()) + 1e-3);

        const double width = right_edge - left_;
        const Vec2 size{width, std::round(math::clamp(width * shown.size().y / shown.size().x, 120, 440))};
        const double scale = std::max(shown.size().x / size.x, shown.size().y / size.y);
        Chart chart(body_, next_frame(size.y), Box::around(shown.middle(), size * (scale / 2)), y_up_);
        chart.begin("x", "Paths in the world");
        draw_level(chart, file.rig);
        for (const io::NamedCamera& camera : file.cameras) {
            if (!camera.options.zone || !camera.options.zone->overlaps(chart.shown())) continue;
            if (camera.options.outline.empty())
                chart.rect(*camera.options.zone, use(zone_pen));
            else
                chart.line(camera.options.outline.points(), use(zone_pen), true);
            chart.label(*camera.options.zone, camera.name, false, R"(fill="#8250df" font-size="11")");
        }
        chart.rect(first_view, use(view_pen));
        draw_paths(chart, [](const Sample& s) { return s.at; });
        chart.end();
        bottom_ += 28;
    }

    void draw_times() {
        const auto zoom = [](const Sample& s) { return Vec2{s.time, s.zoom}; };
        const bool zooms =
            std::any_of(camera_.begin(), camera_.end(), [&](auto& s) { return s.zoom != camera_[0].zoom; });
        draw_time("x over time", 130, true, false, [](const Sample& s) { return Vec2{s.time, s.at.x}; });
        draw_time("y over time", 130, y_up_, !zooms, [](const Sample& s) { return Vec2{s.time, s.at.y}; });
        targets_.clear();
        if (zooms) draw_time("Zoom over time", 80, true, true, zoom);
    }

    std::string finish(const char* targets_name, std::size_t lanes) {
        double x = left_;
        const auto add_key = [&](std::string_view name, std::string_view style, bool area) {
            body_ += fmt::format("<path d=\"M{:.0f} {}\" {}/>\n", x, area ? "14h20v12h-20Z" : "20h20", style);
            x += 24;
            if (name.empty()) return;
            draw_text(body_, {x + 2, 24}, name);
            x += 22 + 6.4 * static_cast<double>(name.size());
        };
        for (std::size_t lane = 0; lane < std::min<std::size_t>(lanes, 3); ++lane)
            add_key(lane + 1 == lanes || lane == 2 ? targets_name : "", target_style(lane), false);
        for (const Pen* pen : used_) add_key(pen->name, pen->style, pen->area);
        return svg_page({page_width, bottom_ + 46}, "<title>The target's and the camera's paths</title>\n" + body_);
    }

private:
    using Projection = Vec2 (*)(const Sample&);

    static std::optional<Box> level_box(const Bounds& bounds) {
        std::optional<Box> box = bounds.polygon.empty() ? bounds.rect : bounds.polygon.box();
        for (const Room& room : bounds.rooms.all()) box = math::hull(box.value_or(room.box), room.box);
        return box;
    }

    const char* use(const Pen& pen) {
        if (std::find(used_.begin(), used_.end(), &pen) == used_.end()) used_.push_back(&pen);
        return pen.style;
    }

    Box next_frame(double height) {
        const double top = bottom_ + 30;
        bottom_ = top + height;
        return {left_, top, right_edge, bottom_};
    }

    [[nodiscard]] Box range(Projection project) const {
        Box box = Box::at(project(camera_.front()), {});
        const auto widen = [&](const Path& path) {
            for (const Sample& sample : path) box = math::hull(box, Box::at(project(sample), {}));
        };
        widen(camera_);
        for (const Path& path : targets_) widen(path);
        return box;
    }

    void draw_level(Chart& chart, const Rig& rig) {
        if (rig.bounds.rect) chart.rect(*rig.bounds.rect, use(bounds_pen));
        if (!rig.bounds.polygon.empty()) chart.line(rig.bounds.polygon.points(), use(bounds_pen), true);
        for (const Room& room : rig.bounds.rooms.all()) {
            if (!room.box.overlaps(chart.shown())) continue;
            room.polygon.empty() ? chart.rect(room.box, use(room_pen))
                                 : chart.line(room.polygon.points(), use(room_pen), true);
            chart.label(room.box, room.name, true, R"(fill="#57606a" font-size="11")");
        }
        for (const Attractor& attractor : rig.attractors) {
            for (const double radius : {attractor.inner, attractor.outer})
                chart.circle(attractor.position, radius, use(attractor_pen));
        }
        if (!rig.rail.points.empty()) chart.line(rig.rail.points, use(rail_pen));
    }

    void draw_paths(Chart& chart, Projection project) const {
        const auto draw = [&](const Path& path, std::string_view style) {
            std::vector<Vec2> stroke;
            for (std::size_t i = 0; i < path.size(); ++i) {
                stroke.push_back(project(path[i]));
                const bool goes_on = i + 1 < path.size() && path[i + 1].stroke == path[i].stroke;
                // A renderer's time grows with the square of how often one line crosses itself.
                if (goes_on && (stroke.size() < 48 || path.size() < 1500)) continue;
                chart.line(stroke, style);
                stroke.erase(stroke.begin(), stroke.end() - (goes_on ? 1 : 0));
            }
        };
        for (std::size_t lane = 0; lane < targets_.size(); ++lane) draw(targets_[lane], target_style(lane));
        draw(camera_, camera_pen.style);
    }

    void draw_time(const char* title, double height, bool up, bool last, Projection project) {
        const Box all = range(project);
        // A flat line, or a lone frame, still needs some extent.
        const double flat = 1e-9 * (1 + std::abs(all.top)) < all.size().y ? 0 : 1;
        const Box shown = all.grown({all.size().x > 1e-9 ? 0 : 1, all.size().y * 0.07 + flat});
        Chart chart(body_, next_frame(height), shown, up);
        chart.begin(last ? "seconds" : "", title);
        draw_paths(chart, project);
        chart.end();
    }

    Path camera_;
    std::vector<Path> targets_;
    bool y_up_;
    double left_ = 0;
    double bottom_ = 30;
    std::vector<const Pen*> used_{&camera_pen};
    std::string body_;
};

} // namespace

void Plot::add(const playback::Frame& frame, const View& view) {
    cuts_ += frame.commands.cut ? 1 : 0;
    if (!frame.shown) return;
    if (!first_view_) first_view_ = view.visible_box();
    camera_.add({frame.time, view.centre, view.zoom, cuts_});

    crowded_ |= frame.targets.size() > lanes_.size();
    for (Lane& lane : lanes_) {
        if (lane.id != 0 && !playback::find_member(frame.targets, lane.id)) lane.id = 0;
    }
    // Ids only grow, so the first targets are those that have been there longest, and they keep their lanes.
    for (const Entity& target : std::span(frame.targets).first(std::min(frame.targets.size(), lanes_.size()))) {
        const auto with_id = [&](std::uint64_t id) {
            return std::find_if(lanes_.begin(), lanes_.end(), [&](const Lane& lane) { return lane.id == id; });
        };
        auto lane = with_id(target.id);
        if (lane == lanes_.end()) {
            lane = with_id(0);
            lane->id = target.id;
            ++lane->strokes;
        }
        lane->path.add({frame.time, target.middle(), 1, lane->strokes + cuts_});
    }
}

std::string Plot::svg(const io::RigFile& file) const {
    std::vector<Path> targets;
    for (const Lane& lane : lanes_) {
        if (lane.strokes > 0) targets.push_back(lane.path.samples());
    }
    const std::size_t lanes = targets.size();
    Page page(camera_.samples(), std::move(targets), file.rig.view.y_up);
    page.draw_map(file, *first_view_);
    page.draw_times();
    return page.finish(crowded_ ? "first 8 targets" : lanes > 1 ? "targets" : "target", lanes);
}

} // namespace leash::cli
