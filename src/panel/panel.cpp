#include <leash/panel.hpp>

#include "widgets.hpp"

#ifdef LEASH_PANEL_SAVES
#include <leash/io/rig_file.hpp>
#endif

// This file is compiled inside the game, perhaps after <windows.h>. The brackets round `std::min` and `std::max` guard
// them from that header's macros.

#include <cctype>

namespace leash {
namespace detail::panel {
namespace {

/// A list of more points than this is not shown: it belongs in a level editor.
constexpr std::size_t most_items = 200;

std::string_view table_of(const Field& field) {
    const std::string_view key = field.key;
    return key.substr(0, key.find('.'));
}

/// A key's words, as they are shown: "half life" for "half_life".
std::string spoken(std::string_view key) {
    std::string words(key.ends_with("_deg") ? key.substr(0, key.size() - 4) : key);
    std::ranges::replace(words, '_', ' ');
    return words;
}

/// Letter case does not count, and a space stands for any character, such as a key's dot or underscore.
bool mentions(std::string_view text, std::string_view search) {
    const auto alike = [](unsigned char a, unsigned char b) { return b == ' ' || std::tolower(a) == std::tolower(b); };
    return std::search(text.begin(), text.end(), search.begin(), search.end(), alike) != text.end();
}

void explain(const Field& field, const Rig* saved) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ImGui::GetFontSize() * 22);
    ImGui::TextColored(changed_colour, "%s", field.key);
    ImGui::SameLine();
    ImGui::TextDisabled("%s", field.unit);
    ImGui::TextUnformatted(field.help);
    note(("It takes " + field.expects() + '.').c_str());
    if (saved) ImGui::Text("Click to reset it to %s.", value_text(field, *saved).c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

/// Draws a row's name. With `saved`, it is marked as changed and is a reset button; returns true if that was pressed.
bool name_cell(const Field& field, const Rig* saved) {
    const std::string_view key = field.key;
    const std::string name = spoken(key.substr(key.find('.') + 1)) + (saved ? " *" : "");
    const float left = ImGui::GetCursorPosX();
    const float column = (std::min)(ImGui::GetFontSize() * 9, ImGui::GetContentRegionAvail().x * 0.33F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::InvisibleButton("##name", {(std::max)(column, 1.0F), ImGui::GetFrameHeight()});
    ImGui::GetWindowDrawList()->AddText({corner.x, corner.y + ImGui::GetStyle().FramePadding.y},
                                        saved ? ImGui::GetColorU32(changed_colour) : ImGui::GetColorU32(ImGuiCol_Text),
                                        name.c_str());
    if (ImGui::IsItemHovered()) explain(field, saved);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + column);
    return pressed && saved;
}

} // namespace
} // namespace detail::panel

using namespace detail::panel;

/// One frame's widgets. Each edit is tried on a copy, and reaches the rig only if the whole is valid.
struct Panel::Form {
    Panel& owner;
    Rig& rig;
    const Rig& saved;
    const View& view;
    bool edited = false;

    void offer(const Field& row, Rig wanted, std::optional<Error> error = {}) {
        owner.refusal_ = error ? std::move(error) : validate(wanted);
        owner.refused_ = &row;
        if (owner.refusal_) return;
        rig = std::move(wanted);
        edited = true;
    }

    void offer(const Field& row, const Field& field, const Numbers& numbers, std::size_t item = 0) {
        Rig wanted = rig;
        std::optional<Error> error = field.set(wanted, numbers, item);
        offer(row, std::move(wanted), std::move(error));
    }

    void attractor(const Field& list, std::size_t item) {
        ImGui::PushID(static_cast<int>(item));
        ImGui::Separator();
        for (const Field& field : attractor_fields()) {
            ImGui::PushID(field.key);
            name_cell(field, nullptr);
            Numbers numbers = field.get(rig, item);
            if (value_widgets(field, numbers, view)) offer(list, field, numbers, item);
            if (owner.help_) note(field.help);
            ImGui::PopID();
        }
        if (ImGui::Button("Remove")) {
            Rig wanted = rig;
            wanted.attractors.erase(wanted.attractors.begin() + static_cast<std::ptrdiff_t>(item));
            offer(list, std::move(wanted));
        }
        ImGui::PopID();
    }

    void list(const Field& field) {
        if (from_level(field, rig) || (field.kind == FieldKind::points && field.get(rig).size() > 2 * most_items)) {
            ImGui::AlignTextToFramePadding();
            ImGui::TextDisabled("edit these in their file");
            return;
        }
        Numbers numbers = field.get(rig);
        const auto count = [&] { return numbers.size() / width(field.kind); };
        bool changed = ImGui::Button("Add");
        if (changed) add_item(field, numbers, view);
        if (!numbers.empty()) ImGui::SameLine();
        if (!numbers.empty() && ImGui::Button("Clear")) {
            numbers.clear();
            changed = true;
        }
        if (field.kind != FieldKind::attractors && !numbers.empty()) {
            ImGui::SameLine();
            if (ImGui::TreeNodeEx("##items", ImGuiTreeNodeFlags_NoTreePushOnOpen, "%d", static_cast<int>(count())))
                for (std::size_t i = 0; i < count(); ++i) changed |= item_widgets(field, numbers, i);
        }
        if (changed) offer(field, field, numbers);
        if (field.kind != FieldKind::attractors) return;
        for (std::size_t item = 0; item < rig.attractors.size(); ++item) attractor(field, item);
    }

    void row(const Field& field) {
        ImGui::PushID(field.key);
        if (name_cell(field, same(field, rig, saved) ? nullptr : &saved)) {
            Rig wanted = rig;
            field.copy(saved, wanted);
            offer(field, std::move(wanted));
        }
        if (is_list(field.kind)) {
            list(field);
        } else if (Numbers numbers = field.get(rig); value_widgets(field, numbers, view)) {
            offer(field, field, numbers);
        }
        if (owner.help_) note(field.help);
        if (owner.refusal_ && owner.refused_ == &field) paragraph(refused_colour, owner.refusal_->message.c_str());
        ImGui::PopID();
    }

    /// Draws one table of settings. It starts open if the rig changes any of them from its default.
    void table(std::span<const Field> members) {
        const auto differs = [&](const Rig& other) {
            return std::ranges::any_of(members, [&](const Field& field) { return !same(field, rig, other); });
        };
        const std::string_view name = table_of(members.front());
        if (!owner.begun_) ImGui::SetNextItemOpen(differs(Rig{.view = rig.view}));
        std::string title = spoken(name) + (differs(saved) ? " *###" : "###") + std::string(name);
        title[0] = static_cast<char>(std::toupper(title[0]));
        if (!ImGui::CollapsingHeader(title.c_str())) return;
        for (const Field& field : members) row(field);
    }

    void tables() {
        for (std::span<const Field> rest = fields(); !rest.empty();) {
            std::size_t count = 1;
            while (count < rest.size() && table_of(rest[count]) == table_of(rest[0])) ++count;
            table(rest.first(count));
            rest = rest.subspan(count);
        }
        owner.begun_ = true;
    }

    /// Draws the settings whose key matches the search or, if there are none, those whose help text does.
    void matches(std::string_view search) {
        const bool by_key =
            std::ranges::any_of(fields(), [&](const Field& field) { return mentions(field.key, search); });
        std::string_view table;
        for (const Field& field : fields()) {
            if (!mentions(by_key ? field.key : field.help, search)) continue;
            if (table != table_of(field)) {
                table = table_of(field);
                note(spoken(table).c_str());
            }
            row(field);
        }
        if (table.empty()) note("No setting has that in its key or its help.");
    }
};

Panel::Panel(std::string file, std::string name) : file_(std::move(file)), name_(std::move(name)) {}

bool Panel::edit(Rig& rig, const Rig& saved, const View& view) {
    ImGui::PushID(this);
    ImGui::SetNextItemWidth(-ImGui::GetFontSize() * 4.6F);
    ImGui::InputTextWithHint("##search", "Search settings", search_.data(), search_.size());
    ImGui::SameLine();
    ImGui::Checkbox("Help", &help_);

    Form form{*this, rig, saved, view};
    if (ImGui::BeginChild("settings")) {
        if (help_) note("Ctrl+click types a number. Shift+drag sets every axis. Click a * to reset.");
        search_[0] == '\0' ? form.tables() : form.matches(search_.data());
    }
    ImGui::EndChild();
    ImGui::PopID();
    return form.edited;
}

bool Panel::toolbar(Rig& rig) {
    const bool changed = !same_settings(rig, *saved_);
#ifdef LEASH_PANEL_SAVES
    if (!file_.empty()) {
        if (ImGui::Button("Save")) {
            refusal_ = io::save_rig(std::u8string(file_.begin(), file_.end()), rig, name_);
            refused_ = nullptr;
            if (!refusal_) saved_ = rig;
        }
        ImGui::SameLine();
    }
    if (ImGui::Button("Copy")) ImGui::SetClipboardText(io::rig_text(rig).c_str());
    ImGui::SameLine();
#endif
    ImGui::BeginDisabled(!changed);
    const bool reset = ImGui::Button("Reset all");
    ImGui::EndDisabled();
    if (reset) {
        refusal_ = validate(*saved_);
        refused_ = nullptr;
        if (!refusal_) rig = *saved_;
    }
    ImGui::SameLine();
    ImGui::TextDisabled("%s%s", file_.c_str(), changed ? " *" : "");
    if (refusal_ && !refused_) paragraph(refused_colour, refusal_->text().c_str());
    return reset && !refusal_;
}

bool Panel::draw(Camera& camera, const char* title, bool* open) {
    if (open && !*open) return false;
    Rig rig = camera.rig();
    if (!saved_) saved_ = last_ = rig;
    // A change made by the game or a hot reload is not the user's edit, so it goes into `saved_` too.
    for (const Field& field : fields())
        if (!same(field, rig, last_)) field.copy(rig, *saved_);

    bool edited = false;
    ImGui::SetNextWindowSize({ImGui::GetFontSize() * 30, ImGui::GetFontSize() * 40}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin(title, open)) {
        edited = toolbar(rig);
        edited |= edit(rig, *saved_, camera.steady_view());
    }
    ImGui::End();
    if (edited) refusal_ = camera.set_rig(rig);
    last_ = camera.rig();
    return edited && !refusal_;
}

bool same_settings(const Rig& a, const Rig& b) {
    return std::ranges::all_of(fields(), [&](const Field& field) { return same(field, a, b); });
}

} // namespace leash
