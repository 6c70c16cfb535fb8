#pragma once

#include "ui/images.hpp"

#include <leash/error.hpp>
#include <leash/vec2.hpp>

#include <SDL.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace leash::studio {

/// Starts SDL's video. False if there is no display that a person could see.
bool open_display();

/// A Dear ImGui context and what it draws on: a window, or a picture in memory. There is one at a time.
/// It throws `std::runtime_error` when SDL fails.
class Display {
public:
    enum class Kind : std::uint8_t { window, memory };

    Display(Kind kind, Vec2 points);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Gives the waiting events to ImGui and to `handle`.
    void poll(const std::function<void(const SDL_Event&)>& handle);
    /// Runs `widgets` as one frame of ImGui, and shows it if there is a window.
    void frame(const std::function<void()>& widgets);
    void set_title(const std::string& title);

    /// The last frame, in rows of red, green and blue bytes, one for each point.
    [[nodiscard]] std::vector<std::uint8_t> pixels();
    [[nodiscard]] std::optional<Error> save_png(const std::filesystem::path& path);

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    void start_imgui(float density);
    void paint();

    /// As of the last event that was handled.
    struct Mouse {
        Vec2 at{-1, -1};
        bool down = false;
        bool letting_go = false;
    } mouse_;
    Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    Owned<SDL_Surface> surface_{nullptr, SDL_FreeSurface};
    Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    std::optional<Images> images_;
};

} // namespace leash::studio
