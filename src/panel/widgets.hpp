#pragma once

#include "settings.hpp"

#include <imgui.h>

#include <cmath>

// A widget for each kind of value. Only calls that every Dear ImGui since 1.86 has are used.

namespace leash::detail::panel {

inline const ImVec4 changed_colour{1.0F, 0.76F, 0.3F, 1.0F};
inline const ImVec4 refused_colour{1.0F, 0.45F, 0.42F, 1.0F};

inline void paragraph(const ImVec4& colour, const char* text) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextWrapped("%s", text);
    ImGui::PopStyleColor();
}

inline void note(const char* text) { paragraph(ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled), text); }

inline std::array<const char*, 4> part_names(FieldKind kind) {
    switch (kind) {
    case FieldKind::number:
    case FieldKind::whole: return {""};
    case FieldKind::sides: return {"left ", "right ", "up ", "down "};
    case FieldKind::range: return {"least ", "most "};
    default: return {"x ", "y ", "w ", "h "};
    }
}

/// The decimals to round a drag to, so that it gives 0.15 and not 0.1487603. A slider gets 100 to 1,000 steps.
inline int drag_decimals(const Field& field) {
    if (field.kind == FieldKind::whole) return 0;
    return (std::max)(0, static_cast<int>(std::ceil(2 - std::log10(field.slider.most - field.slider.least) - 1e-9)));
}

inline double rounded(double value, int decimals) {
    const double steps = std::pow(10.0, decimals);
    return std::round(value * steps) / steps + 0.0;
}

inline bool number_widget(const Field& field, const char* name, double& value) {
    // World coordinates have no natural range, so they get a drag field and not a slider.
    const bool endless = std::string_view(field.unit) == "world";
    int decimals = drag_decimals(field);
    while (decimals < 6 && std::abs(rounded(value, decimals) - value) > 1e-9) ++decimals;
    const std::string format =
        name + ("%." + std::to_string(decimals)) + "f " + (endless || field.kind == FieldKind::range ? "" : field.unit);
    const ImGuiSliderFlags flags =
        ImGuiSliderFlags_NoRoundToFormat | (is_zoom(field) ? ImGuiSliderFlags_Logarithmic : 0);
    const double before = value;
    const bool edited = endless ? ImGui::DragScalar("##number", ImGuiDataType_Double, &value, 1, nullptr, nullptr,
                                                    format.c_str(), flags)
                                : ImGui::SliderScalar("##number", ImGuiDataType_Double, &value, &field.slider.least,
                                                      &field.slider.most, format.c_str(), flags);
    const bool typing = ImGui::GetIO().WantTextInput && !ImGui::IsItemActivated();
    if (edited && ImGui::IsMouseDown(ImGuiMouseButton_Left) && !typing) value = rounded(value, drag_decimals(field));
    return edited && value != before;
}

/// The numbers of one value, two to a line. With Shift held, one number sets every axis or side.
inline bool number_widgets(const Field& field, std::span<double> numbers, float room) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const bool linked = ImGui::GetIO().KeyShift && (field.kind == FieldKind::pair || field.kind == FieldKind::sides);
    bool edited = false;
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i % 2 == 1) ImGui::SameLine(0, gap);
        ImGui::PushID(static_cast<int>(i));
        ImGui::SetNextItemWidth(numbers.size() == 1 ? room : (room - gap) / 2);
        if (number_widget(field, part_names(field.kind)[i], numbers[i])) {
            edited = true;
            if (linked) std::fill(numbers.begin(), numbers.end(), double{numbers[i]});
        }
        ImGui::PopID();
    }
    ImGui::EndGroup();
    return edited;
}

/// Edits any kind of value but a list. An optional value has a check box that switches it on.
inline bool value_widgets(const Field& field, Numbers& numbers, const View& view) {
    bool edited = false;
    if (field.optional) {
        bool present = !numbers.empty();
        edited = ImGui::Checkbox("##present", &present);
        if (edited) numbers = present ? first_value(field, view) : Numbers{};
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        if (!present) {
            ImGui::TextDisabled("none");
            return edited;
        }
    }
    const float room = ImGui::GetContentRegionAvail().x;
    if (field.kind == FieldKind::flag) {
        bool on = numbers[0] != 0;
        edited = ImGui::Checkbox("##flag", &on);
        numbers[0] = on ? 1 : 0;
    } else if (field.kind == FieldKind::choice) {
        int place = static_cast<int>(numbers[0]);
        ImGui::SetNextItemWidth(room);
        edited = ImGui::Combo("##choice", &place, field.choices.data(), static_cast<int>(field.choices.size()));
        numbers[0] = place;
    } else {
        edited |= number_widgets(field, numbers, room);
    }
    return edited;
}

/// Adds an item to a list. A point goes halfway along the last edge, which keeps the shape; a room, beside the last.
inline void add_item(const Field& field, Numbers& numbers, const View& view) {
    const std::size_t count = numbers.size();
    if (field.kind == FieldKind::points && count >= 4) {
        numbers.insert(numbers.end() - 2,
                       {(numbers[count - 4] + numbers[count - 2]) / 2, (numbers[count - 3] + numbers[count - 1]) / 2});
        return;
    }
    Numbers item = first_value(field, view);
    if (field.kind == FieldKind::rects && count > 0) {
        item.assign(numbers.end() - 4, numbers.end());
        item[0] += item[2];
    }
    numbers.insert(numbers.end(), item.begin(), item.end());
}

/// One item of a list of points or rects, with a button that takes it out.
inline bool item_widgets(const Field& field, Numbers& numbers, std::size_t item) {
    const std::size_t each = width(field.kind);
    const float button = ImGui::GetFrameHeight();
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::PushID(static_cast<int>(item));
    bool edited = number_widgets(field, std::span(numbers).subspan(item * each, each),
                                 ImGui::GetContentRegionAvail().x - button - gap);
    ImGui::SameLine(0, gap);
    if (ImGui::Button("-", {button, button})) {
        const auto first = numbers.begin() + static_cast<std::ptrdiff_t>(item * each);
        numbers.erase(first, first + static_cast<std::ptrdiff_t>(each));
        edited = true;
    }
    ImGui::PopID();
    return edited;
}

} // namespace leash::detail::panel
