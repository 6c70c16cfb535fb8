#include "ui/theme.hpp"

#include <cmath>
#include <filesystem>

namespace leash::studio {
namespace {

/// `file` was found when the build was configured. If its name is empty or it is gone, ImGui's own font is used.
void add_font(const char* file, float points, float density) {
    // Latin, Greek and Cyrillic for the names of files and rooms, and a few signs.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17f, 0x370, 0x45f, 0x2013, 0x2026, 0};
    ImFontConfig config;
    config.SizePixels = std::round(points * density);
    config.OversampleH = density > 1 ? 1 : 2;
    config.PixelSnapH = density > 1;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (std::error_code absent; std::filesystem::is_regular_file(file, absent)) {
        atlas.AddFontFromFileTTF(file, config.SizePixels, &config, ranges.data());
    } else {
        config.SizePixels = std::round(std::min(points, 13.0F) * density);
        atlas.AddFontDefault(&config);
    }
}

void set_colours(ImGuiStyle& style) {
    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    };
    paint(ink::text, {ImGuiCol_Text});
    paint(ink::faint, {ImGuiCol_TextDisabled});
    paint(ink::surface, {ImGuiCol_WindowBg});
    paint(rgb(0x1c202b), {ImGuiCol_PopupBg});
    paint(rgb(0, 0), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(ink::raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator});
    paint(rgb(0x1e222e), {ImGuiCol_Header});
    paint(ink::hover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                       ImGuiCol_HeaderActive, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    paint(ink::grab, {ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg, ImGuiCol_ScrollbarGrabHovered,
                      ImGuiCol_ScrollbarGrabActive});
    paint(ink::knob, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(ink::accent, {ImGuiCol_CheckMark});
    paint(rgb(0x05060a, 0.6), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void apply_theme(float density) {
    add_font(STUDIO_FONT, 15, density);
    add_font(STUDIO_FONT, 13.5, density);
    add_font(STUDIO_STRONG_FONT, 16, density);
    add_font(STUDIO_STRONG_FONT, 22, density);
    ImGui::GetIO().FontGlobalScale = 1 / density;

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 5};
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = 4;
    style.PopupRounding = style.WindowRounding = 6;
    style.GrabMinSize = 7;
    style.ScrollbarSize = 10;
    set_colours(style);
}

ImFont* font(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

void write(const std::string& text, Colour colour, Face face) {
    ImGui::PushFont(font(face));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void write_at(Vec2 at, const std::string& text, Colour colour, Face face, double align) {
    ImGui::PushFont(font(face));
    at.x -= ImGui::CalcTextSize(text.c_str()).x * align;
    ImGui::GetWindowDrawList()->AddText(im(at), packed(colour), text.c_str());
    ImGui::PopFont();
}

void plate(const Box& box, Colour colour) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.least()), im(box.most()), packed(colour), 6);
}

void badge(const Box& picture, const std::string& text, Colour colour) {
    ImGui::PushFont(font(Face::small));
    const Box box = Box::at({picture.left + 6, picture.bottom - 26}, {ImGui::CalcTextSize(text.c_str()).x + 14, 20});
    ImGui::PopFont();
    plate(box, rgb(0x0f1117, 0.8));
    write_at(box.least() + Vec2{7, 3}, text, colour);
}

bool toggle(const char* label, bool on) {
    ImGui::PushStyleColor(ImGuiCol_Button, packed(on ? rgb(0x24385f) : ink::raised));
    const bool pressed = ImGui::Button(label, {62, 0});
    ImGui::PopStyleColor();
    return pressed;
}

void tip(const char* text) {
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", text);
}

} // namespace leash::studio
