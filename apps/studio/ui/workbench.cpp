#include "ui/workbench.hpp"

#include "ui/images.hpp"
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

/// Names the marks that follow the player, each in its colour.
void draw_key(Box picture, const Overlay& overlay, const Rig& rig) {
    for (const Mark mark : {Mark::slack, Mark::max_lag, Mark::focus, Mark::goal, Mark::lead}) {
        const bool absent =
            (mark == Mark::slack && rig.follow.slack == Sides{}) || (mark == Mark::max_lag && !rig.follow.max_lag);
        if (absent || !overlay[mark].shown || picture.size().x < 80) continue;
        badge(picture, name(mark), overlay[mark].colour);
        picture.left += ImGui::CalcTextSize(name(mark)).x + 16;
    }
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
    if (session_.scene() && !session_.exhibit()) name += " in " + session_.scene()->title;
    if (session_.recording()) name += " on " + text_of(path_of(session_.recording()->name).filename());
    return name + " - leash studio";
}

void Workbench::draw_heading(const Box& area) {
    const Exhibit* exhibit = session_.scene();
    std::string about =
        session_.recording()
            ? "Recorded play. The lines are where its targets go, with ground under them where they stand."
            : "A walker tours what the rig has. Open a recording to tune on real play.";
    if (session_.run().world().waits)
        about = "Press an arrow key, or click to place the player. The Player tab sets what is solid.";
    if (session_.level()) about += " The level's rooms are the bounds.";
    if (exhibit)
        about = session_.exhibit()
                    ? exhibit->about
                    : "Under " + text_of(session_.document().path().filename()) + ", with this scene's bounds.";
    const std::string name = session_.recording() ? text_of(path_of(session_.recording()->name).filename())
                             : session_.level()   ? text_of(session_.level()->path.filename())
                                                  : "Your rig";
    write_at(area.least(), exhibit ? exhibit->title : name, ink::text, Face::title);
    write_at(area.least() + Vec2{0, 27}, about, ink::faint, Face::body);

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
        if (first && marks_) draw_handles(picture, each);
        if (first) track_mouse(picture, each.viewer.seen().panes[0].view);
        if (now.size() == 1 && marks_) draw_key(picture, overlay_, session_.document().rig(camera_));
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

    if (plots_shown_) {
        draw_measures(take_bottom(rest, 48), run);
        draw_plots(take_bottom(rest, std::round(rest.size().y * 0.3)), run);
    }
    draw_transport(take_bottom(rest, ImGui::GetFrameHeight()), run, speed_);
    draw_views(map_shown_ ? take_left(rest, rest.size().x * 0.4) : rest, now);
    if (!map_shown_) return;
    const std::string was = map_.chosen ? map_.chosen->name : "";
    if (const auto point = map_.draw(rest, session_, now, overlay_, tab_ == Tab::findings)) controls_.place = point;
    // When a zone is picked on the map, show its camera in the panel.
    if (map_.chosen && map_.chosen->kind == Shape::Kind::zone && map_.chosen->name != was) camera_ = map_.chosen->name;
}

void Workbench::frame(double dt) {
    if (!ImGui::IsAnyItemActive()) session_.commit();
    for (; !dropped_.empty() && !session_.question(); dropped_.erase(dropped_.begin())) session_.open(dropped_.front());
    // Stop time while a handle is dragged, or the handle would move away from the mouse.
    session_.advance(before_drag_ ? 0 : dt * speed_, dt, take_controls());
    image_error_ = images().watch(dt);

    constexpr double top = 44;
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    const Vec2 size = ImGui::GetIO().DisplaySize;
    const double right = size.x - std::clamp(std::round(size.x * 0.25), 320.0, 420.0);
    const Box stage{0, top, right, size.y};
    pane("top", {0, 0, size.x, top - 1}, fixed, [&] { draw_top_bar(); });
    pane("tuning", {right, top, size.x, size.y}, fixed, [&] { draw_side_panel(); });
    pane("stage", stage, fixed | ImGuiWindowFlags_NoBackground, [&] {
        draw_stage(stage);
        draw_question();
    });
    escaped_ = false;
    draw_notice(stage.grown({-12, -72}));
}

} // namespace leash::studio
