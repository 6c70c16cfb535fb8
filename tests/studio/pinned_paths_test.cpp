#include "model/session.hpp"
#include "playback/frames.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <map>

// Guards the feel of the ready rigs and the gallery against change by accident. After a deliberate change, copy the
// pinned_paths.txt that this test writes into the build folder over the one beside this file.

namespace leash::studio {
namespace {

/// The view's x, y and zoom, twice a second.
using Path = std::vector<std::array<double, 3>>;

std::map<std::string, Path> present_paths() {
    std::map<std::string, Path> paths;
    const auto note = [&](const std::string& name, const View& view) {
        paths[name].push_back({view.centre.x, view.centre.y, view.zoom});
    };
    const playback::Motion demo = *playback::load_motion(LEASH_SOURCE_DIR "/rigs/demo.csv");
    for (const auto& file : std::filesystem::directory_iterator(LEASH_SOURCE_DIR "/rigs")) {
        if (file.path().extension() != ".toml") continue;
        const std::vector<View> views = test::views_of(*io::load_rig(file.path()), demo.frames);
        for (std::size_t i = 0; i < views.size(); i += 30) note("rigs/" + file.path().stem().string(), views[i]);
    }
    for (const Exhibit& exhibit : gallery()) {
        Session session(exhibit);
        for (int half = 0; half < 2 * session.run().length(); ++half)
            note("gallery/" + exhibit.name, session.run().track().at(half / 2.0).viewer.seen().panes[0].view);
    }
    return paths;
}

TEST(PinnedPaths, TheReadyRigsAndTheGalleryMoveAsTheyDid) {
    const std::map<std::string, Path> paths = present_paths();
    std::ofstream written(BUILD_DIR "/pinned_paths.txt");
    for (const auto& [name, path] : paths) {
        written << name << ' ' << path.size();
        for (const auto& [x, y, zoom] : path) written << ' ' << x << ' ' << y << ' ' << zoom;
        written << '\n';
    }

    std::ifstream pinned(LEASH_SOURCE_DIR "/tests/studio/pinned_paths.txt");
    for (const auto& [name, path] : paths) {
        std::string pinned_name;
        std::size_t count = 0;
        pinned >> pinned_name >> count;
        ASSERT_EQ(pinned_name, name);
        ASSERT_EQ(count, path.size()) << name;
        double worst = 0;
        for (const auto& [x, y, zoom] : path) {
            std::array<double, 3> was{};
            pinned >> was[0] >> was[1] >> was[2];
            worst = std::max({worst, std::hypot(x - was[0], y - was[1]) * zoom, std::abs(zoom / was[2] - 1) * 500});
        }
        EXPECT_LT(worst, 0.5) << name << " strays by so many px";
    }
}

} // namespace
} // namespace leash::studio
