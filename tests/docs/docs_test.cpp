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

std::string text_of(const std::filesystem::path& page) {
    std::stringstream whole;
    whole << std::ifstream(page).rdbuf();
    return whole.str();
}

bool has_heading(const std::filesystem::path& page, const std::string& anchor) {
    std::istringstream lines(text_of(page));
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) continue;
        std::string name;
        for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
            if (letter == ' ' || letter == '-') name += '-';
            if (std::isalnum(letter)) name += static_cast<char>(std::tolower(letter));
        }
        if (name == anchor) return true;
    }
    return false;
}

TEST(Docs, EveryLinkedFileAndHeadingExists) {
    const std::filesystem::path root = LEASH_SOURCE_DIR;
    std::vector pages{root / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(root / "docs")) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    }
    int links = 0;
    for (const auto& page : pages) {
        const std::string text = text_of(page);
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 2)) {
            const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
            if (target.starts_with("http") || target.contains(' ')) continue;
            ++links;
            EXPECT_TRUE(std::filesystem::exists(page.parent_path() / target)) << page << " links to " << target;
            const auto hash = at + 2 + target.size();
            if (text[hash] != '#') continue;
            const std::string anchor = text.substr(hash + 1, text.find(')', hash) - hash - 1);
            EXPECT_TRUE(has_heading(target.empty() ? page : page.parent_path() / target, anchor))
                << page << ' ' << anchor;
        }
    }
    EXPECT_GT(links, 40);
}

} // namespace
