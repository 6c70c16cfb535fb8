#pragma once

#include "model/session.hpp"
#include "ui/map_editor.hpp"
#include "ui/views.hpp"

#include <leash/panel.hpp>

#include <SDL_events.h>

#include <bitset>

namespace leash::studio {

/// The studio's window: it lays a session out, and turns the user's input into calls on it.
class Workbench {
public:
    explicit Workbench(Session& session) : session_(session) {}

    void handle(const SDL_Event& event);
    /// Advances the session by so many real seconds, and draws it. Call it inside an ImGui frame.
    void frame(double dt);
    [[nodiscard]] std::string title() const;

private:
    // input.cpp
    void shortcut(SDL_Keycode key, bool shift);
    void press(const SDL_Keysym& key);
    Controls take_controls();
    void track_mouse(const Box& view_area, const View& view);
    // bars.cpp
    void draw_top_bar();
    bool begin_menu(const char* name) const;
    void draw_compare_menu();
    void draw_scenes_menu();
    void draw_rigs_menu();
    void draw_files();
    // workbench.cpp
    void draw_heading(const Box& area);
    void draw_views(const Box& area, std::span<const Snapshot> now);
    void draw_stage(const Box& area);
    // handles.cpp
    void draw_handles(const Box& area, const Snapshot& now);
    // side_panel.cpp
    void draw_side_panel();
    void draw_rig_tab();
    void draw_player_tab();
    void draw_findings_tab();
    // dialogs.cpp
    void draw_question();
    void draw_notice(const Box& area);

    Session& session_;
    Panel panel_;
    /// The value of `documents_opened()` that `panel_` and `camera_` belong to.
    int document_ = -1;
    std::string camera_;
    Overlay overlay_ = studio_overlay();
    bool marks_ = true;
    double speed_ = 1;
    MapEditor map_;
    bool map_shown_ = false;
    bool plots_shown_ = false;
    enum class Tab : std::uint8_t { rig, player, findings } tab_ = Tab::rig;
    /// The rig as it was when the drag of a handle began.
    std::optional<Rig> before_drag_;
    std::optional<Error> image_error_;
    /// Gathered since the last frame.
    Controls controls_;
    std::bitset<SDL_NUM_SCANCODES> tapped_;
    /// Keys held for playing the game. Those pressed while typing or in a shortcut are left out.
    std::bitset<SDL_NUM_SCANCODES> held_;
    /// Files dropped on the window. They wait here until no question is open.
    std::vector<std::filesystem::path> dropped_;
    /// While a question is open: true if Enter was pressed, and false if Escape was.
    std::optional<bool> accepted_;
    std::array<char, 4096> typed_{};
    bool asking_ = false;
    /// Escape was pressed since the last frame, which closes a menu.
    bool escaped_ = false;
};

} // namespace leash::studio
