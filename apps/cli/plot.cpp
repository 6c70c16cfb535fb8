#include "cli/plot.hpp"

#include "cli/level_map.hpp"
#include "playback/members.hpp"
#include <leash/math.hpp>

#include <format>

namespace leash::cli {
namespace {

using Path = std::vector<Sample>;

constexpr Pen camera_pen{"camera", R"(stroke="#0969da" stroke-width="2")"};
constexpr Pen view_pen{"first view", R"(stroke="#0969da" stroke-opacity=".5" fill="#0969da" fill-opacity=".07")", true};
constexpr std::array target_colours{"#f0883e", "#2da44e", "#bf3989", "#bf8700",
                                    "#cf222e", "#1b9aaa", "#a475f9", "#6e7781"};

constexpr double page_width = 960;
constexpr double right_edge = page_width - 24;

std::string target_style(std::size_t lane) {
    return std::format(R"(stroke="{}" stroke-width="1.2")", target_colours[lane]);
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
        const Vec2 size = map_size(shown, right_edge - left_, 440);
        Chart chart(body_, next_frame(size.y), shown_in(size, shown), y_up_);
        chart.begin("x", "Paths in the world");
        draw_level(chart, file, legend_);
        chart.rect(first_view, legend_.use(view_pen));
        draw_paths(chart, [](const Sample& s) { return s.at; });
        chart.end();
        bottom_ += 28;
    }

    void draw_times() {
        const auto zoom = [](const Sample& s) { return Vec2{s.time, s.zoom}; };
        const bool zooms = std::ranges::any_of(camera_, [&](auto& s) { return s.zoom != camera_[0].zoom; });
        draw_time("x over time", 130, true, false, [](const Sample& s) { return Vec2{s.time, s.at.x}; });
        draw_time("y over time", 130, y_up_, !zooms, [](const Sample& s) { return Vec2{s.time, s.at.y}; });
        targets_.clear();
        if (zooms) draw_time("Zoom over time", 80, true, true, zoom);
    }

    std::string finish(const char* targets_name, std::size_t lanes) {
        double x = left_;
        for (std::size_t lane = 0; lane < std::min<std::size_t>(lanes, 3); ++lane)
            x = draw_key(body_, x, {lane + 1 == lanes || lane == 2 ? targets_name : "", target_style(lane).c_str()});
        for (const Pen* pen : legend_.pens) x = draw_key(body_, x, *pen);
        return svg_page({page_width, bottom_ + 46}, "<title>The target's and the camera's paths</title>\n" + body_);
    }

private:
    using Projection = Vec2 (*)(const Sample&);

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

    void draw_paths(Chart& chart, Projection project) const {
        const auto draw = [&](const Path& path, std::string_view style) {
            std::vector<Vec2> stroke;
            for (std::size_t i = 0; i < path.size(); ++i) {
                stroke.push_back(project(path[i]));
                const bool goes_on = i + 1 < path.size() && path[i + 1].stroke == path[i].stroke;
                // Long paths are drawn in short pieces: an SVG renderer's time grows with the square of how often a
                // single line crosses itself.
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
    Legend legend_{{&camera_pen}};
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
    // Targets are sorted by id and new ones get higher ids, so the first are the oldest, and they keep their lanes.
    for (const Entity& target : std::span(frame.targets).first(std::min(frame.targets.size(), lanes_.size()))) {
        const auto with_id = [&](std::uint64_t id) {
            return std::ranges::find_if(lanes_, [&](const Lane& lane) { return lane.id == id; });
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
