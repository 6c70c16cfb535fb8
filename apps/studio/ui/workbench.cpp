#include "ui/workbench.hpp"

#include "ui/theme.hpp"
#include "ui/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace leash::studio {
namespace {

constexpr double gutter = 10;

/// Takes a strip off a box, and a gutter after it.
Box take_top(Box& from, double height) {
    const Box strip{from.left, from.top, from.right, from.top + height};
    from.top = strip.bottom + gutter;
    return strip;
}

Box take_bottom(Box& from, double height) {
    const Box strip{from.left, from.bottom - height, from.right, from.bottom};
    from.bottom = strip.top - gutter;
    return strip;
}

Box take_left(Box& from, double width) {
    const Box strip{from.left, from.top, from.left + std::round(width), from.bottom};
    from.left = strip.right + gutter;
    return strip;
}

void pane(const char* name, const Box& area, ImGuiWindowFlags flags, const std::function<void()>& content) {
    ImGui::SetNextWindowPos(im(area.least()));
    ImGui::SetNextWindowSize(im(area.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    content();
    ImGui::End();
}

const char* keys_for(Play play) {
    switch (play) {
    case Play::jump: return "Left and Right run, Up jumps  ·  Q E turn  ·  Z X zoom  ·  F shakes";
    case Play::split: return "Arrows and WASD walk  ·  Q E turn  ·  Z X zoom  ·  F shakes";
    case Play::hand: return "Drag the view, or turn the wheel over it";
    default: return "Arrows walk  ·  Q E turn  ·  Z X zoom  ·  F shakes";
    }
}

} // namespace

std::string Workbench::title() const {
    const Document& document = session_.document();
    std::string name = session_.exhibit() ? session_.exhibit()->title : text_of(document.path().filename());
    if (document.unsaved()) name += " *";
    if (session_.recording()) name += " on " + text_of(path_of(session_.recording()->name).filename());
    return name + " - leash studio";
}

void Workbench::draw_heading(const Box& area) {
    const Exhibit* exhibit = session_.exhibit();
    std::string about =
        session_.recording()
            ? "Recorded play. The lines are where its targets go, with ground under them where they stand."
            : "A walker tours what the rig has. Open a recording to tune on real play.";
    if (session_.level()) about += " The level's rooms are the bounds.";
    const std::string name = session_.recording() ? text_of(path_of(session_.recording()->name).filename())
                             : session_.level()   ? text_of(session_.level()->path.filename())
                                                  : "Your rig";
    write_at(area.least(), exhibit ? exhibit->title : name, ink::text, Face::title);
    write_at(area.least() + Vec2{0, 27}, exhibit ? exhibit->about : about, ink::faint, Face::body);

    const Run& run = session_.run();
    if (!run.playable()) return;
    const double right = area.right - (run.played() ? 100 : 0);
    write_at({right, area.top + 5}, keys_for(run.world().play), run.live() ? ink::faint : ink::accent, Face::small, 1);
    ImGui::SetCursorScreenPos(im({area.right - 90, area.top}));
    if (run.played() && ImGui::Button("Play itself", {90, 0})) session_.restart();
}

void Workbench::draw_views(const Box& area, std::span<const Snapshot> now) {
    Box rest = area;
    const auto count = static_cast<double>(now.size());
    for (const Snapshot& each : now) {
        const Box slot = take_left(rest, (area.size().x + gutter) / count - gutter);
        const Vec2 size = each.viewer.steady_view().size;
        const Box picture = fitted(size, slot);
        if (picture.size().x < slot.size().x - 2 || picture.size().y < slot.size().y - 2) plate(slot);
        draw_view(picture, session_.run().world(), each, marks_ ? &overlay_ : nullptr);
        const bool first = &each == now.data();
        if (first) track_mouse(picture, size);
        if (now.size() > 1)
            badge(picture, first ? "A: this rig" : "B: " + session_.rival()->name, first ? ink::accent : ink::rival);
    }
}

void Workbench::draw_stage(const Box& area) {
    Box rest = area.grown({-12, -12});
    draw_heading(take_top(rest, 42));
    Run& run = session_.run();
    std::vector<Snapshot> now;
    for (std::size_t i = 0; i < run.track_count(); ++i) now.push_back(run.track(i).at(run.time()));

    const Box measures = take_bottom(rest, 48);
    const Vec2 size = now[0].viewer.steady_view().size;
    const double widest = now.size() > 1 ? (rest.size().x - gutter) / 2 : rest.size().x * 0.71;
    const double height = std::clamp(widest * size.y / size.x, 60.0, std::max(rest.size().y - 190, 60.0));
    Box views = take_top(rest, std::round(height));
    const Box transport = take_top(rest, ImGui::GetFrameHeight());
    // Two views take the map's place, and it moves down beside the plots.
    draw_views(now.size() > 1 ? views : take_left(views, std::min(widest, height * size.x / size.y)), now);
    const Box map_area = now.size() > 1 ? take_left(rest, rest.size().x * 0.33) : views;
    draw_map(map_area, run.world(), now, overlay_, map_zoom_);
    badge(map_area, "Map", ink::faint);
    if (ImGui::IsWindowHovered() && map_area.contains(ImGui::GetMousePos()))
        map_zoom_ = std::clamp(map_zoom_ * std::pow(1.2, ImGui::GetIO().MouseWheel), 0.05, 8.0);
    draw_transport(transport, run, speed_);
    draw_plots(rest, run);
    draw_measures(measures, run);
}

void Workbench::draw_tuning() {
    const Document& document = session_.document();
    if (document_ != session_.documents_opened()) {
        document_ = session_.documents_opened();
        panel_ = Panel();
        camera_ = "main";
        map_zoom_ = 1;
    }
    write(text_of(document.path().filename()), ink::text, Face::strong);
    ImGui::SameLine();
    if (document.unsaved()) {
        write("unsaved changes", rgb(0xffc24d));
    } else {
        write(document.on_disk() ? "watching the file" : "not saved yet", ink::faint);
    }
    const std::vector<io::NamedCamera>& named = document.file().cameras;
    if (std::none_of(named.begin(), named.end(), [&](const io::NamedCamera& one) { return one.name == camera_; }))
        camera_ = "main";
    ImGui::SetNextItemWidth(-1);
    if (!named.empty() && ImGui::BeginCombo("##camera", ("Camera: " + camera_).c_str())) {
        if (ImGui::Selectable("main", camera_ == "main")) camera_ = "main";
        for (const io::NamedCamera& camera : named)
            if (ImGui::Selectable(camera.name.c_str(), camera_ == camera.name)) camera_ = camera.name;
        ImGui::EndCombo();
    }
    Rig rig = document.rig(camera_);
    Run& run = session_.run();
    if (panel_.edit(rig, document.saved_rig(camera_), run.track().at(run.time()).viewer.steady_view()))
        session_.preview(camera_, rig);
}

void Workbench::frame(double dt) {
    if (!ImGui::IsAnyItemActive()) session_.commit();
    for (; !dropped_.empty() && !session_.question(); dropped_.erase(dropped_.begin())) session_.open(dropped_.front());
    session_.advance(dt * speed_, dt, take_controls());

    constexpr double top = 44;
    constexpr double left = 164;
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    const Vec2 size = ImGui::GetIO().DisplaySize;
    const double right = size.x - std::clamp(std::round(size.x * 0.26), 320.0, 420.0);
    const Box stage{left, top, right, size.y};
    pane("top", {0, 0, size.x, top - 1}, fixed, [&] { draw_top_bar(); });
    pane("gallery", {0, top, left, size.y}, 0, [&] { draw_sidebar(); });
    pane("tuning", {right, top, size.x, size.y}, fixed, [&] { draw_tuning(); });
    pane("stage", stage, fixed | ImGuiWindowFlags_NoBackground, [&] {
        draw_stage(stage);
        draw_question();
    });
    draw_notice(stage.grown({-12, -72}));
}

} // namespace leash::studio
