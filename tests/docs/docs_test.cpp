#include <leash/leash.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace {

template <class Number>
void check_first_examples(Number x, Number y) {
    leash::Rig rig;
    rig.view.size = {640, 480};
    rig.follow.slack = {x, y};
    rig.smoothing.half_life = {x, y};
    leash::Camera camera(rig);
    camera.update(leash::Entity{.position = {x, y}, .size = {16, 16}}, 0.1F);
    EXPECT_EQ(camera.view().to_screen({x, y}), leash::Vec2(312, 232));

    leash::Scene scene;
    const leash::EntityId player = scene.add(leash::Entity{.position = {x, y}, .size = {16, 16}});
    scene.add_camera(rig, player);
    const leash::EntityId boss =
        scene.add_camera(rig, player, {.priority = 10, .zone = leash::Box{0, 0, 99, 99}, .blend = 0.8});
    scene.move(player, {x, y});
    scene.update(0.1F);
    EXPECT_EQ(scene.live(), boss);
}

TEST(Docs, TheFirstExamplesTakeIntFloatAndDouble) {
    check_first_examples(3, 4);
    check_first_examples(3.0F, 4.0F);
    check_first_examples(3.0, 4.0);
}

TEST(Docs, EveryLinkedFileExists) {
    const std::filesystem::path root = LEASH_SOURCE_DIR;
    std::vector pages{root / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(root / "docs")) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    }
    int links = 0;
    for (const auto& page : pages) {
        std::stringstream whole;
        whole << std::ifstream(page).rdbuf();
        const std::string text = whole.str();
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 2)) {
            const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
            if (target.starts_with("http") || target.find(' ') != std::string::npos) continue;
            ++links;
            EXPECT_TRUE(std::filesystem::exists(page.parent_path() / target)) << page << " links to " << target;
        }
    }
    EXPECT_GT(links, 40);
}

} // namespace
