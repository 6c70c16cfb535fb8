#pragma once

#include <leash/camera.hpp>

#include <array>
#include <string>

//     static leash::Panel panel("player.toml");
//     // every frame, between ImGui::NewFrame and ImGui::Render
//     panel.draw(camera);

namespace leash {

struct Field;

/// Every setting of a rig, as Dear ImGui widgets. Keep one for each camera.
class Panel {
public:
    /// The Save button writes the camera `name` of this rig file. It needs a file, in UTF-8, and leash::io.
    explicit Panel(std::string file = {}, std::string name = "main");

    /// A window that tunes the camera. True if it changed the camera's rig. `open` gives the window a close button.
    bool draw(Camera& camera, const char* title = "Camera", bool* open = nullptr);
    /// The settings alone, in the current window. It marks those that differ from `saved`, and places new points and
    /// shapes by `view`. True if it changed the rig, which then passes `validate`.
    bool edit(Rig& rig, const Rig& saved, const View& view);

    /// Why the last edit or save was refused, until one succeeds.
    [[nodiscard]] const std::optional<Error>& refusal() const { return refusal_; }

private:
    struct Form;

    bool toolbar(Rig& rig);

    std::string file_;
    std::string name_;
    /// What a reset goes back to, and the rig as the panel last left it.
    std::optional<Rig> saved_;
    Rig last_;
    std::optional<Error> refusal_;
    const Field* refused_ = nullptr;
    std::array<char, 64> search_{};
    bool help_ = false;
    bool begun_ = false;
};

/// Both rigs have the same value of every setting.
[[nodiscard]] bool same_settings(const Rig& a, const Rig& b);

} // namespace leash
