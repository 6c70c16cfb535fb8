#include "model/session.hpp"
#include "ui/display.hpp"
#include "ui/theme.hpp"
#include "ui/views.hpp"

#include <cstdio>

// Writes the README's animation to standard output, as raw frames of 720 x 270 at 25 a second. tools/animation.sh makes
// a GIF of them.

namespace leash::studio {
namespace {

struct Take {
    const char* scene;
    const char* caption;
    /// Seconds into the scene.
    Range during;
    /// A map that shows the whole world stands still, which costs a GIF nothing.
    double map_zoom = 0;
};

constexpr std::array<Take, 4> takes{{{"platform", "Look-ahead and platform snap", {1.9, 4.9}, 1},
                                     {"cave", "Bounds of any shape", {3.6, 6.8}},
                                     {"zones", "Zones and blends", {1.1, 3.3}},
                                     {"split", "Dynamic split screen", {0.7, 3.9}}}};
constexpr double frames_a_second = 25;
constexpr Box whole{0, 0, 720, 270};
constexpr Box view_area{0, 0, 480, 270};
constexpr Box map_area{484, 0, 720, 270};

void draw_take(const Take& take, const Run& run, double time) {
    ImGui::SetNextWindowPos({-20, -20});
    ImGui::SetNextWindowSize(im(whole.grown(20).size()));
    ImGui::Begin("film", nullptr, ImGuiWindowFlags_NoDecoration);
    const Snapshot now = run.track().at(time);
    Overlay overlay = studio_overlay();
    overlay[Mark::max_lag].shown = false;
    draw_view(view_area, run.world(), now, &overlay);
    draw_map(map_area, map_view(map_area.size(), run.world(), now, take.map_zoom), run.world(), {&now, 1}, overlay);
    badge(view_area, take.caption, ink::text);
    ImGui::End();
}

void film() {
    Display display(Display::Kind::memory, whole.size());
    for (const Take& take : takes) {
        Session session(*find_exhibit(take.scene));
        for (int frame = 0; frame < (take.during.most - take.during.least) * frames_a_second; ++frame) {
            display.frame([&] { draw_take(take, session.run(), take.during.least + frame / frames_a_second); });
            const std::vector<std::uint8_t> pixels = display.pixels();
            std::fwrite(pixels.data(), 1, pixels.size(), stdout);
        }
    }
}

} // namespace
} // namespace leash::studio

int main(int /*argc*/, char** /*argv*/) { leash::studio::film(); }
