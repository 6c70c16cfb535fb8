#include "ui/theme.hpp"
#include "ui/workbench.hpp"

// The bar along the top, and its menus.

namespace leash::studio {
namespace {

/// A view's frame, with a target on its leash.
void draw_logo(Vec2 at) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRect(im(at), im(at + Vec2{26, 19}), packed(ink::accent), 4, 0, 2);
    list.AddLine(im(at + Vec2{7, 12}), im(at + Vec2{17, 7}), packed(ink::text), 1.5);
    list.AddCircleFilled(im(at + Vec2{18, 7.5}), 3.5, packed(rgb(0xffb04a)));
}

bool bar_button(const char* label, const char* help) {
    const bool pressed = ImGui::Button(label);
    tip(help);
    ImGui::SameLine(0, 6);
    return pressed;
}

void list_heading(const std::string& text) {
    ImGui::Dummy({0, 3});
    write(text, ink::faint, Face::small);
}

/// `id` is the ImGui id. The text cannot serve as one, since it may be any name from the user's files.
bool list_entry(const std::string& text, bool chosen, const void* id) {
    const Box row =
        Box::at(Vec2(ImGui::GetCursorScreenPos()) - Vec2{6, 0}, {ImGui::GetContentRegionAvail().x + 12, 23});
    ImGui::PushID(id);
    const bool pressed = ImGui::InvisibleButton("##entry", im(row.size() - Vec2{12, 0}));
    ImGui::PopID();
    if (chosen || ImGui::IsItemHovered()) plate(row, chosen ? rgb(0x24385f) : ink::raised);
    write_at(row.least() + Vec2{12, 4}, text, chosen ? rgb(0xffffff) : rgb(0xc3c9d9), Face::body);
    return pressed;
}

} // namespace

bool Workbench::begin_menu(const char* name) const {
    const bool open = ImGui::BeginPopup(name);
    if (open && escaped_) ImGui::CloseCurrentPopup();
    return open;
}

void Workbench::draw_compare_menu() {
    if (bar_button("Compare", "Play a second rig beside this one")) ImGui::OpenPopup("compare");
    if (!begin_menu("compare")) return;
    if (ImGui::MenuItem("With the rig as it is now")) session_.compare(Rival{"pinned", session_.document().file()});
    if (ImGui::MenuItem("With a plain follow")) {
        const Rig& rig = session_.document().file().rig;
        session_.compare(Rival{"plain follow", {{.view = rig.view, .lens = rig.lens, .world = rig.world}}});
    }
    if (ImGui::MenuItem("With a rig file...")) session_.ask_to_compare();
    if (ImGui::MenuItem("Stop comparing", nullptr, false, session_.rival().has_value())) session_.compare({});
    ImGui::EndPopup();
}

void Workbench::draw_top_bar() {
    draw_logo({14, 12});
    write_at({49, 10}, "leash", ink::text, Face::title);
    write_at({104, 16}, "studio", ink::faint, Face::body);
    ImGui::SetCursorPosX(176);
    draw_scenes_menu();
    draw_rigs_menu();
    ImGui::SameLine(0, 24);
    if (bar_button("Open...", "A rig, a recording or a level (Ctrl+O)")) session_.ask_to_open();
    if (bar_button("Save", "Save the rig (Ctrl+S)")) session_.save();
    if (bar_button("Save as...", "Save the rig to another file (Ctrl+Shift+S)")) session_.save_as();
    ImGui::BeginDisabled(!session_.run().recordable());
    if (bar_button("Save play...", "Save what was played, as a recording (Ctrl+R)")) session_.save_play();
    ImGui::EndDisabled();
    if (bar_button("Undo", "Ctrl+Z")) session_.undo();
    if (bar_button("Redo", "Ctrl+Y")) session_.redo();
    ImGui::SameLine(0, 24);
    if (toggle("Map", map_shown_)) map_shown_ = !map_shown_;
    tip("The world round the view, where shapes are added and dragged (M)");
    ImGui::SameLine(0, 6);
    if (toggle("Plots", plots_shown_)) plots_shown_ = !plots_shown_;
    tip("The paths over time, and the figures of leash report (P)");
    ImGui::SameLine(0, 6);
    draw_compare_menu();
    if (bar_button("Marks", "What is drawn over the view and the map")) ImGui::OpenPopup("marks");
    if (!begin_menu("marks")) return;
    ImGui::Checkbox("Over the player's view", &marks_);
    ImGui::Separator();
    for (std::size_t i = 0; i < mark_count; ++i) {
        Overlay::Style& style = overlay_[static_cast<Mark>(i)];
        ImGui::PushStyleColor(ImGuiCol_CheckMark, packed(style.colour));
        ImGui::Checkbox(name(static_cast<Mark>(i)), &style.shown);
        ImGui::PopStyleColor();
    }
    ImGui::EndPopup();
}

void Workbench::draw_files() {
    list_heading("Your files");
    if (session_.scene()) {
        if (!list_entry("Back to them", false, this)) return;
        session_.show_files();
        ImGui::CloseCurrentPopup();
        return;
    }
    list_entry(text_of(session_.document().path().filename()), true, this);
    const auto closable = [&](const std::filesystem::path& path, const void* id) {
        if (list_entry(text_of(path.filename()), false, id))
            ImGui::OpenPopup(id == session_.level() ? "level" : "recording");
        tip(text_of(path).c_str());
    };
    if (const playback::Motion* recording = session_.recording()) closable(path_of(recording->name), recording);
    if (const OpenLevel* level = session_.level()) closable(level->path, level);
    if (ImGui::BeginPopup("recording")) {
        if (ImGui::MenuItem("Close")) session_.close(FileKind::recording);
        ImGui::EndPopup();
    }
    if (!session_.level() || !ImGui::BeginPopup("level")) return;
    std::vector<std::string> layers = session_.level()->level.layers;
    layers.emplace(layers.begin());
    write("Rooms come from", ink::faint, Face::small);
    for (const std::string& layer : layers)
        if (ImGui::MenuItem(layer.empty() ? "the map or its levels" : layer.c_str(), nullptr,
                            layer == session_.level()->layer))
            session_.choose_layer(layer);
    ImGui::Separator();
    if (ImGui::MenuItem("Close")) session_.close(FileKind::level);
    ImGui::EndPopup();
}

void Workbench::draw_rigs_menu() {
    if (bar_button("Rigs", "Try a ready rig here")) ImGui::OpenPopup("rigs");
    if (!begin_menu("rigs")) return;
    for (const GalleryFile& ready : ready_rigs())
        if (ImGui::MenuItem(std::string(ready.name).c_str())) session_.use(ready);
    ImGui::EndPopup();
}

void Workbench::draw_scenes_menu() {
    if (bar_button("Scenes", "The gallery, and your files (Page Up, Page Down)")) ImGui::OpenPopup("scenes");
    ImGui::SetNextWindowSize({290, 0});
    if (!begin_menu("scenes")) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
    ImGui::Checkbox("Keep this rig", &session_.keep_rig);
    tip("Play the next scene under the rig that is open, and not under its own");
    if (session_.has_files() || !session_.scene()) draw_files();
    std::string_view group;
    for (const Exhibit& exhibit : gallery()) {
        if (std::exchange(group, exhibit.group) != exhibit.group) list_heading(exhibit.group);
        const bool shown = &exhibit == session_.scene();
        if (!list_entry(exhibit.title, shown, &exhibit)) continue;
        if (&exhibit != session_.exhibit()) session_.show(exhibit);
        ImGui::CloseCurrentPopup();
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

} // namespace leash::studio
