#include "ui/theme.hpp"
#include "ui/timeline.hpp"

#include <format>

namespace leash::studio {
namespace {

enum class Icon : std::uint8_t { play, pause, back, on };

bool icon_button(Icon icon, const char* id, const char* help) {
    const bool pressed = ImGui::Button(id, {icon == Icon::play || icon == Icon::pause ? 38.0F : 28.0F, 0});
    tip(help);
    const Vec2 middle = (Vec2(ImGui::GetItemRectMin()) + ImGui::GetItemRectMax()) / 2;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto bar = [&](double x) {
        list.AddRectFilled(im(middle + Vec2{x - 1.5, -5}), im(middle + Vec2{x + 1.5, 5}), packed(ink::text));
    };
    const auto arrow = [&](double base, double point) {
        const double side = point > base ? 5.5 : -5.5;
        list.AddTriangleFilled(im(middle + Vec2{base, side}), im(middle + Vec2{base, -side}),
                               im(middle + Vec2{point, 0}), packed(ink::text));
    };
    const double way = icon == Icon::back ? -1 : 1;
    if (icon == Icon::play) {
        arrow(-4, 6);
    } else if (icon == Icon::pause) {
        bar(-3);
        bar(3);
    } else {
        bar(-4 * way);
        arrow(-1 * way, 6 * way);
    }
    ImGui::SameLine(0, 4);
    return pressed;
}

void scrubber(Run& run, float width) {
    ImGui::InvisibleButton("##scrub", {std::max(width, 20.0F), ImGui::GetFrameHeight()});
    const double left = ImGui::GetItemRectMin().x + 10;
    const double right = ImGui::GetItemRectMax().x - 8;
    if (ImGui::IsItemActive()) {
        run.paused = true;
        run.seek((ImGui::GetMousePos().x - left) / (right - left) * run.length());
    }
    const double y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    const double x = left + (right - left) * (run.length() > 0 ? run.time() / run.length() : 0);
    plate({left, y - 2, right, y + 2}, ink::hover);
    plate({left, y - 2, x, y + 2}, ink::accent);
    ImGui::GetWindowDrawList()->AddCircleFilled(im({x, y}), 6, packed(ink::text));
    ImGui::SameLine();
}

template <class T>
void choose(const char* id, float width, T& value, std::initializer_list<T> choices, const auto& name) {
    ImGui::SetNextItemWidth(width);
    if (ImGui::BeginCombo(id, name(value).c_str(), ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
        for (const T choice : choices)
            if (ImGui::Selectable(name(choice).c_str(), choice == value)) value = choice;
        ImGui::EndCombo();
    }
}

} // namespace

void draw_transport(const Box& area, Run& run, double& speed) {
    constexpr double right_part = 330;
    ImGui::SetCursorScreenPos(im(area.least()));
    if (icon_button(Icon::back, "##back", "One frame back (,)")) run.step(-1);
    if (icon_button(run.paused ? Icon::play : Icon::pause, "##pause", "Play or pause (Space)"))
        run.paused = !run.paused;
    if (icon_button(Icon::on, "##on", "One frame on (.)")) run.step(1);
    scrubber(run, static_cast<float>(area.right - right_part) - ImGui::GetCursorScreenPos().x);
    write_at({area.right - right_part + 2, area.top + 5}, std::format("{:.2f} / {:.1f} s", run.time(), run.length()),
             ink::faint);

    ImGui::SetCursorScreenPos(im({area.right - right_part + 96, area.top}));
    choose("##speed", 52, speed, {0.1, 0.25, 0.5, 1.0, 2.0}, [](double share) { return std::format("{:g}×", share); });
    tip("Playback speed");
    Pace pace = run.pace();
    ImGui::SameLine(0, 4);
    choose("##fps", 92, pace.fps, {0, 10, 15, 24, 30, 60, 144, 240},
           [](int fps) { return fps == 0 ? std::string("Display fps") : std::format("{} fps", fps); });
    tip("The simulated game's frame rate");
    ImGui::SameLine();
    ImGui::Checkbox("Hitches", &pace.hitches);
    tip("The simulated game stalls for 0.2 s in every 1.5 s");
    if (pace != run.pace()) run.set_pace(pace);
}

} // namespace leash::studio
