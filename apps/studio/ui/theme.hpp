#pragma once

#include <leash/overlay.hpp>

#include <imgui.h>

#include <cmath>
#include <string>

namespace leash::studio {

constexpr Colour rgb(std::uint32_t hex, double opacity = 1) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            static_cast<std::uint8_t>(opacity * 255)};
}
constexpr ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }
inline ImVec2 im(Vec2 v) { return v.as<ImVec2>(); }
inline Vec2 rounded(Vec2 v) { return {std::round(v.x), std::round(v.y)}; }

namespace ink {
inline constexpr Colour backdrop = rgb(0x0f1117);
inline constexpr Colour surface = rgb(0x171a23);
inline constexpr Colour raised = rgb(0x232734);
inline constexpr Colour hover = rgb(0x303649);
inline constexpr Colour text = rgb(0xe4e7f0);
inline constexpr Colour faint = rgb(0x8b93a9);
inline constexpr Colour accent = rgb(0x6ea8ff);
inline constexpr Colour grab = rgb(0x3f6fc4);
/// Dark enough for a slider's digits to be read over it.
inline constexpr Colour knob = rgb(0x34497a);
/// The second rig of a comparison.
inline constexpr Colour rival = rgb(0xff8fb8);
inline constexpr Colour target = rgb(0x7fdc8a);
inline constexpr Colour warning = rgb(0xffc24d);
inline constexpr Colour error = rgb(0xff7a70);
} // namespace ink

enum class Face : std::uint8_t { body, small, strong, title };

/// Sets the style and loads the fonts of the current ImGui context, for so many pixels to a point.
void apply_theme(float density);
ImFont* font(Face face);

/// Text as an item of the current window.
void write(const std::string& text, Colour colour = ink::text, Face face = Face::body);
/// Text at a place on the screen. The place is the text's left at `align` 0 and its right at 1.
void write_at(Vec2 at, const std::string& text, Colour colour, Face face = Face::small, double align = 0);
/// Fills a rounded rectangle.
void plate(const Box& box, Colour colour = ink::surface);
/// A label in a picture's corner.
void badge(const Box& picture, const std::string& text, Colour colour);
/// A button that is lit while `on`. True if it was pressed.
bool toggle(const char* label, bool on);
/// A tooltip for the last item.
void tip(const char* text);

} // namespace leash::studio
