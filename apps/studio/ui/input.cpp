#include "ui/theme.hpp"
#include "ui/workbench.hpp"

#include <SDL.h>

#include <numbers>

namespace leash::studio {

void Workbench::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) session_.quit();
    if (event.type == SDL_DROPBEGIN) session_.notice.reset();
    if (event.type == SDL_DROPFILE) {
        dropped_.push_back(path_of(event.drop.file));
        SDL_free(event.drop.file);
    }
    if (event.type == SDL_KEYUP) held_.reset(event.key.keysym.scancode);
    if (event.type != SDL_KEYDOWN) return;
    const SDL_Keysym& key = event.key.keysym;
    if (session_.question()) {
        if (event.key.repeat) return;
        if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) accepted_ = true;
        if (key.sym == SDLK_ESCAPE) accepted_ = false;
    } else if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        shortcut(key.sym, (key.mod & KMOD_SHIFT) != 0);
    } else if (!ImGui::GetIO().WantTextInput) {
        held_.set(key.scancode);
        tapped_.set(key.scancode);
        press(key);
    }
}

void Workbench::shortcut(SDL_Keycode key, bool shift) {
    if (key == SDLK_s) shift ? session_.save_as() : session_.save();
    if (key == SDLK_r && session_.run().recordable()) session_.save_play();
    if (key == SDLK_o) session_.ask_to_open();
    if (key == SDLK_q) session_.quit();
    // A text box has its own undo.
    if (ImGui::GetIO().WantTextInput) return;
    if (key == SDLK_z && !shift) session_.undo();
    if (key == SDLK_y || (key == SDLK_z && shift)) session_.redo();
}

void Workbench::press(const SDL_Keysym& key) {
    Run& run = session_.run();
    const View view = run.track().at(run.time()).viewer.steady_view();
    const auto zoom = [&](double factor) {
        controls_.commands.zoom = run.world().play == Play::hand ? factor : view.zoom * factor;
    };
    const auto turn_page = [&](std::size_t by) {
        const auto place = static_cast<std::size_t>(session_.scene() ? session_.scene() - gallery().data() : 0);
        session_.show(gallery()[(place + by) % gallery().size()]);
    };
    // Use scancodes, as WASD does, so that the keys around it stay in place on any keyboard layout.
    switch (key.scancode) {
    case SDL_SCANCODE_SPACE: run.paused = !run.paused; break;
    case SDL_SCANCODE_COMMA: run.step(-1); break;
    case SDL_SCANCODE_PERIOD: run.step(1); break;
    case SDL_SCANCODE_HOME: run.seek(0); break;
    case SDL_SCANCODE_PAGEUP: turn_page(gallery().size() - 1); break;
    case SDL_SCANCODE_PAGEDOWN: turn_page(1); break;
    case SDL_SCANCODE_M: map_shown_ = !map_shown_; break;
    case SDL_SCANCODE_P: plots_shown_ = !plots_shown_; break;
    case SDL_SCANCODE_DELETE:
        if (map_shown_ && !ImGui::IsAnyItemActive()) map_.remove_chosen(session_);
        break;
    case SDL_SCANCODE_ESCAPE:
        session_.notice.reset();
        escaped_ = true;
        break;
    case SDL_SCANCODE_Q: controls_.commands.angle = view.angle - std::numbers::pi / 12; break;
    case SDL_SCANCODE_E: controls_.commands.angle = view.angle + std::numbers::pi / 12; break;
    case SDL_SCANCODE_Z: zoom(0.8); break;
    case SDL_SCANCODE_X: zoom(1.25); break;
    case SDL_SCANCODE_F: controls_.commands.trauma = 0.7; break;
    default: break;
    }
}

Controls Workbench::take_controls() {
    Controls controls = controls_;
    controls_.commands = {};
    controls_.place.reset();
    const auto down = held_ | std::exchange(tapped_, {});
    const auto axis = [&](SDL_Scancode less, SDL_Scancode more) { return (down[more] ? 1 : 0) - (down[less] ? 1 : 0); };
    controls.steer = {Vec2{axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT), axis(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)},
                      Vec2{axis(SDL_SCANCODE_A, SDL_SCANCODE_D), axis(SDL_SCANCODE_W, SDL_SCANCODE_S)}};
    return session_.question() ? Controls{} : controls;
}

void Workbench::track_mouse(const Box& view_area, const View& view) {
    if (view_area.size().x < 1 || view_area.size().y < 1) return;
    ImGui::SetCursorScreenPos(im(view_area.least()));
    const bool clicked = ImGui::InvisibleButton("##view", im(view_area.size()));
    if (session_.run().world().play != Play::hand) {
        if (clicked) controls_.place = Brush(view_area, view).to_world(ImGui::GetMousePos());
        return;
    }
    controls_.held = ImGui::IsItemActive();
    if (!controls_.held && !ImGui::IsItemHovered()) {
        controls_.cursor = {-1, -1};
        return;
    }
    if (ImGui::IsMousePosValid())
        controls_.cursor = (Vec2(ImGui::GetMousePos()) - view_area.least()) * (view.size.x / view_area.size().x);
    if (const double wheel = ImGui::GetIO().MouseWheel; wheel != 0) controls_.commands.zoom = std::pow(1.2, wheel);
}

} // namespace leash::studio
