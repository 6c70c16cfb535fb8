// A dead zone ("slack") in an endless world: the camera waits until the player is 90 px from the middle.

#include "art.hpp"

#include <leash/leash.hpp>

#include <algorithm>

namespace squirrel {
namespace {

constexpr Vec2 window{640, 480};
constexpr double slack = 90;

leash::Rig make_rig() {
    leash::Rig rig;
    rig.view.size = window;
    rig.follow.slack = slack;
    return rig;
}

class Game : public kit::Game {
public:
    Game() { start(); }

    void step(const kit::Keys& keys, double dt) override {
        if (keys.pressed[SDL_SCANCODE_R]) start();
        if (keys.pressed[SDL_SCANCODE_TAB]) show_overlay_ = !show_overlay_;
        world_.step(keys.steer(), dt);

        // The target is at whole coordinates and there is no smoothing, so the view stays on whole pixels.
        camera_.update(leash::Entity{.position = world_.player.centre()}, dt);
        populate(camera_.view());
    }

    void draw(kit::Canvas& canvas, double /*alpha*/) override {
        const leash::View view = camera_.view();
        draw_world({canvas, view}, world_);
        if (show_overlay_) leash::Overlay().draw(canvas, view, camera_);
        draw_meters(canvas, world_);
    }

    void play(kit::Script& script) override;

private:
    void start() {
        world_ = {.random = world_.random};
        for (int i = 0; i < 10; ++i) world_.add_plant({world_.between(-300, 300), world_.between(-220, 220)});
        camera_.cut();
    }

    /// Things exist only in the active area: the view, grown by one window on every side.
    void populate(const leash::View& view) {
        const auto has_left = [active = view.active_area()](const auto& thing) {
            return !active.overlaps(thing.box());
        };
        std::erase_if(world_.rivals, has_left);
        std::erase_if(world_.plants, has_left);

        first_new_rival_ = world_.rivals.size();
        while (world_.rivals.size() < 30) world_.add_rival(*view.random_off_screen(world_.random, largest_rival));
        while (world_.plants.size() < 80) world_.add_plant(*view.random_off_screen(world_.random, plant_size));
    }

    World world_{.random = std::mt19937(7)};
    leash::Camera camera_{make_rig()};
    bool show_overlay_ = false;

    // Only the scripted run reads these.
    std::size_t first_new_rival_ = 0;
    std::optional<Vec2> expected_middle_{};
};

void Game::play(kit::Script& script) {
    const Vec2 centre = world_.player.centre();
    const Vec2 before = expected_middle_.value_or(centre);
    const Vec2 middle{std::clamp(before.x, centre.x - slack, centre.x + slack),
                      std::clamp(before.y, centre.y - slack, centre.y + slack)};
    expected_middle_ = middle;
    script.expect(camera_.view().centre == middle, "the camera is clamp(camera, centre - slack, centre + slack)");

    Vec2 way{};
    for (std::size_t i = 0; i < world_.rivals.size(); ++i) {
        const Squirrel& rival = world_.rivals[i];
        script.expect(Box::around(middle, window * 1.5).overlaps(rival.box()), "no squirrel is past the active area");
        if (i >= first_new_rival_)
            script.expect(!Box::around(middle, window * 0.5).overlaps(rival.box()), "new squirrels appear off screen");
        const Vec2 gap = rival.centre() - centre;
        const double distance = kit::length(gap) + 1;
        way += gap * ((rival.size <= world_.player.size ? 1 : -300 / distance) / std::pow(distance, 3));
    }
    script.steer(kit::with_length(way, 1), 0.4);

    const auto in_view = std::ranges::count_if(
        world_.rivals, [&](const Squirrel& rival) { return camera_.view().sees(rival.box(), -50); });
    script.keys[SDL_SCANCODE_TAB] = !show_overlay_;
    if (world_.player.size > 45 && in_view >= 4) script.picture("slack");
    if (world_.won()) script.picture("won");
    if (world_.lost()) expected_middle_.reset();
    script.keys[SDL_SCANCODE_R] = world_.lost();
    script.finished = world_.won();
}

} // namespace
} // namespace squirrel

int main(int argc, char** argv) {
    squirrel::Game game;
    return kit::run(game,
                    {.name = "squirrel",
                     .size = squirrel::window,
                     .steps_a_second = 30,
                     .keys = {{"arrows", "run"}, {"tab", "overlay"}, {"R", "restart"}, {"esc", "quit"}}},
                    argc, argv);
}
