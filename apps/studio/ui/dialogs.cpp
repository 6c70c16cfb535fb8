#include "ui/browser.hpp"
#include "ui/theme.hpp"
#include "ui/workbench.hpp"

namespace leash::studio {
namespace {

/// Draws a button for each choice, and returns the index of the one that was pressed, if any.
std::optional<std::size_t> choice_buttons(const Question& question) {
    std::optional<std::size_t> choice;
    for (std::size_t i = 0; i < question.choices.size(); ++i) {
        ImGui::PushStyleColor(ImGuiCol_Button, packed(i == 0 ? ink::grab : ink::hover));
        if (ImGui::Button(question.choices[i].label.c_str(), {100, 28})) choice = i;
        ImGui::PopStyleColor();
        ImGui::SameLine();
    }
    return choice;
}

/// True if the user has picked a file, whose path is then in `typed`.
bool browse_button(const Question& question, std::array<char, 4096>& typed) {
    if (!question.path || !can_browse()) return false;
    const bool pressed = ImGui::Button("Browse...", {100, 28});
    ImGui::SameLine();
    const std::optional<std::string> path = pressed ? browse(question.title, *question.path) : std::nullopt;
    if (!path) return false;
    typed = {};
    path->copy(typed.data(), typed.size() - 1);
    return true;
}

} // namespace

void Workbench::draw_question() {
    const std::optional<bool> accepted = std::exchange(accepted_, {});
    if (!session_.question()) return;
    const Question question = *session_.question();
    const bool fresh = !std::exchange(asking_, true);
    if (fresh) {
        typed_ = {};
        question.path.value_or("").copy(typed_.data(), typed_.size() - 1);
        ImGui::OpenPopup("question");
    }
    ImGui::SetNextWindowPos(im(Vec2(ImGui::GetIO().DisplaySize) / 2), ImGuiCond_Always, {0.5, 0.7F});
    ImGui::SetNextWindowSize({500, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {20, 18});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 12});
    if (ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) {
        write(question.title, ink::text, Face::title);
        ImGui::TextWrapped("%s", question.text.c_str());
        if (question.path) {
            if (fresh) ImGui::SetKeyboardFocusHere();
            ImGui::SetNextItemWidth(-1);
            ImGui::InputText("##path", typed_.data(), typed_.size(), ImGuiInputTextFlags_AutoSelectAll);
        }
        std::optional<std::size_t> choice = choice_buttons(question);
        if (browse_button(question, typed_) || accepted.value_or(false)) choice = 0;
        const bool cancelled = ImGui::Button("Cancel", {100, 28}) || !accepted.value_or(true);
        if (cancelled || (choice && (!question.path || typed_[0] != '\0'))) {
            ImGui::CloseCurrentPopup();
            asking_ = false;
            session_.answer(cancelled ? std::nullopt : choice, typed_.data());
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
}

void Workbench::draw_notice(const Box& area) {
    // Errors in files and in playback cannot be dismissed: they are shown until they are fixed.
    std::optional<Error> standing = session_.document().disk_error();
    if (!standing) standing = session_.level_error() ? session_.level_error() : image_error_;
    for (std::size_t i = 0; !standing && i < session_.run().track_count(); ++i) {
        standing = session_.run().track(i).error();
        if (standing && session_.recording()) standing->file = session_.recording()->name;
    }
    if (!session_.notice && !standing) return;
    const Notice notice = session_.notice ? *session_.notice : Notice{standing->text(), true};

    ImGui::SetNextWindowPos(im({area.middle().x, area.bottom}), ImGuiCond_Always, {0.5, 1});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(rgb(notice.error ? 0x5c2429 : 0x1f4a3a)));
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(static_cast<float>(area.size().x) - 120);
    ImGui::AlignTextToFramePadding();
    write(notice.text);
    ImGui::PopTextWrapPos();
    if (notice.error && session_.notice) {
        ImGui::SameLine(0, 16);
        if (ImGui::Button("Dismiss")) session_.notice.reset();
    }
    ImGui::End();
    ImGui::PopStyleColor();
}

} // namespace leash::studio
