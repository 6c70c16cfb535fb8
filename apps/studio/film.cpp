#include "model/session.hpp"
#include "ui/display.hpp"
#include "ui/theme.hpp"
#include "ui/views.hpp"

#include <cstdio>

// Films scenes of the gallery, and writes the frames to standard output as raw RGB. tools/animation.sh makes GIFs of
// them. usage: studio_film HEIGHT FRAMES_A_SECOND [SCENE FROM_SECOND TO_SECOND MAP_ZOOM]...

namespace leash::studio {
namespace {

/// The view is on the left, in 16:9, and a map fills the rest of a picture of 8:3.
struct Areas {
    double height;
    Box whole{0, 0, height * 8 / 3, height};
    Box view{0, 0, height * 16 / 9, height};
    Box map{view.right + 4, 0, whole.right, height};
};

void draw_frame(const Areas& areas, const Exhibit& scene, const Run& run, double time, double map_zoom) {
    ImGui::SetNextWindowPos({-20, -20});
    ImGui::SetNextWindowSize(im(areas.whole.grown(20).size()));
    ImGui::Begin("film", nullptr, ImGuiWindowFlags_NoDecoration);
    const Snapshot now = run.track().at(time);
    Overlay overlay = studio_overlay();
    overlay[Mark::max_lag].shown = false;
    draw_view(areas.view, run.world(), now, &overlay);
    draw_map(areas.map, map_view(areas.map.size(), run.world(), now, map_zoom), run.world(), {&now, 1}, overlay);
    badge(areas.view, scene.title.c_str(), ink::text);
    ImGui::End();
}

int film(std::span<char*> arguments) {
    if (arguments.size() % 4 != 2) return 2;
    const Areas areas{SDL_atof(arguments[0])};
    const double rate = SDL_atof(arguments[1]);
    Display display(Display::Kind::memory, areas.whole.size());
    for (auto take = arguments.subspan(2); !take.empty(); take = take.subspan(4)) {
        const Exhibit* scene = find_exhibit(take[0]);
        if (!scene) return 2;
        Session session(*scene);
        const Range seconds{SDL_atof(take[1]), SDL_atof(take[2])};
        for (int frame = 0; frame < (seconds.most - seconds.least) * rate; ++frame) {
            display.frame(
                [&] { draw_frame(areas, *scene, session.run(), seconds.least + frame / rate, SDL_atof(take[3])); });
            const std::vector<std::uint8_t> pixels = display.pixels();
            std::fwrite(pixels.data(), 1, pixels.size(), stdout);
        }
    }
    return 0;
}

} // namespace
} // namespace leash::studio

int main(int argc, char** argv) { return leash::studio::film({argv + 1, argv + argc}); }
