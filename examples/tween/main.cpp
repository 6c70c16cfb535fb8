// The tween camera: the camera is an entity in a scene, and eases toward the middle of another entity, the player.

#include "art.hpp"

#include <leash/leash.hpp>

#include <cstdio>

namespace tween {
namespace {

constexpr Vec2 view_size{320, 200};
/// The fraction of the distance to the player that the camera covers in a millisecond, for the keys 1 to 5.
constexpr std::array tweens{0.001, 0.002, 0.005, 0.02, 1.0};

leash::Rig make_rig(double tween, bool stepped) {
    leash::Rig rig;
    rig.view.size = view_size;
    rig.smoothing.tween = tween;
    if (stepped) rig.smoothing.kind = leash::Smoothing::Kind::stepped;
    return rig;
}

/// The minimap's camera. Its view is larger than its bounds, so it stays centred on the play area.
leash::Rig make_map_rig() {
    leash::Rig rig;
    rig.view.size = {80, 64};
    rig.lens.zoom = 0.125;
    rig.bounds.rect = play_area;
    return rig;
}

class Game : public kit::Game {
public:
    Game() {
        overlay_[leash::Mark::goal].shown = overlay_[leash::Mark::focus].shown = false;
        map_overlay_ = overlay_;
        map_overlay_[leash::Mark::view].shown = false;
    }

    void step(const kit::Keys& keys, double dt) override {
        read_camera_keys(keys);
        if (keys.pressed[SDL_SCANCODE_R]) {
            world_ = {};
            scene_.cut();
        }
        world_.step(keys, dt);

        scene_.move(player_, world_.player.position);
        scene_.update(dt);
        trail_.add(scene_.view().centre);
    }

    void draw(kit::Canvas& canvas, double alpha) override {
        const leash::View view = scene_.view(alpha);
        draw_world({canvas, view}, world_, alpha);
        if (show_overlay_) {
            draw_overlay(canvas, view, alpha);
            const leash::View map = scene_.view(map_);
            canvas.begin_layer(map.size, canvas.scale());
            draw_plan({canvas, map}, world_);
            draw_overlay(canvas, map, alpha);
            canvas.paste_layer({view_size.x - map.size.x - 5, 5});
        }
        draw_score(canvas, world_);
        std::array<char, 40> setting{};
        std::snprintf(setting.data(), setting.size(), "tween %g %s", tween_, stepped_ ? "stepped" : "exact");
        canvas.text({6, view_size.y - 13}, setting.data(), {.colour = kit::paint('a')});
    }

    void play(kit::Script& script) override;

private:
    void read_camera_keys(const kit::Keys& keys) {
        if (keys.pressed.none()) return;
        for (std::size_t i = 0; i < tweens.size(); ++i)
            if (keys.pressed[SDL_SCANCODE_1 + i]) tween_ = tweens[i];
        if (keys.pressed[SDL_SCANCODE_K]) stepped_ = !stepped_;
        if (keys.pressed[SDL_SCANCODE_TAB]) show_overlay_ = !show_overlay_;
        if (const auto error = scene_.camera(camera_)->set_rig(make_rig(tween_, stepped_)))
            std::puts(error->message.c_str());
    }

    /// Outlines the play area, the main camera's view and the target, and draws the camera's trail.
    void draw_overlay(kit::Canvas& canvas, const leash::View& into, double alpha) const {
        map_overlay_.draw(canvas, into, *scene_.camera(map_));
        overlay_.draw(canvas, into, trail_, leash::Mark::camera_trail);
        overlay_.draw(canvas, into, *scene_.camera(camera_), alpha);
    }

    World world_;
    double tween_ = 0.002;
    bool stepped_ = false;

    leash::Scene scene_;
    leash::EntityId player_ = scene_.add(world_.player);
    leash::EntityId camera_ = scene_.add_camera(make_rig(tween_, stepped_), player_);
    leash::EntityId map_ = scene_.add_camera(make_map_rig());

    leash::Overlay overlay_;
    leash::Overlay map_overlay_;
    leash::Trail trail_;
    bool show_overlay_ = true;

    // Only the scripted run reads these.
    std::size_t waypoint_ = 0;
    int rested_ = 0;
    int lives_at_stop_ = 0;
    Vec2 expected_middle_ = world_.player.middle();
};

void Game::play(kit::Script& script) {
    // Work out the expected position from camera += (target's middle - camera) * tween * dt. The stepped camera rounds
    // up once a frame, as Delorme's tutorial does. The exact one is approximated with 1,000 small steps.
    const Vec2 target = world_.player.middle();
    const Vec2 moved = world_.player.position - world_.player.previous;
    if (stepped_) {
        const Vec2 step = (target - expected_middle_) * tween_ * 10;
        expected_middle_ += Vec2{std::ceil(step.x), std::ceil(step.y)};
    } else {
        constexpr int parts = 1000;
        for (int i = parts; i > 0; --i)
            expected_middle_ +=
                (target - moved * ((i - 0.5) / parts) - expected_middle_) * tween_ * (1000.0 / 60 / parts);
    }
    const Box seen = scene_.entity(camera_)->box();
    script.expect(kit::length(seen.middle() - expected_middle_) < 0.01,
                  stepped_ ? "the stepped camera moves as the listing does" : "the exact camera solves the equation");
    script.expect(kit::length(seen.size() - view_size) < 1e-9, "the camera is an entity as large as its view");

    // The player rests at each waypoint until a saw has come by, as a person might who stops to try the keys.
    static const std::vector<Vec2> route{start,      {370, 260}, {450, 260}, {450, 380}, {370, 340}, {310, 300},
                                         {370, 260}, {310, 220}, {370, 180}, {310, 140}, {250, 100}};
    if (rested_ > 0 || world_.player.go_to(route[waypoint_], world_.tiles, script)) {
        script.keys.reset();
        if (rested_ == 0) lives_at_stop_ = world_.lives;
        script.expect(world_.lives == lives_at_stop_, "a player who stands still is never hurt");
        rested_ = (rested_ + 1) % 300;
        if (rested_ == 0) ++waypoint_;
    }
    script.keys[SDL_SCANCODE_3] = waypoint_ == 3;
    script.keys[SDL_SCANCODE_K] = waypoint_ == 8;
    // Rounding up can turn a tiny difference into a whole px, so start the stepped check from the real position.
    if (waypoint_ == 8 && !stepped_) expected_middle_ = scene_.view().centre;
    if (rested_ == 1 && waypoint_ == 1) script.picture("trailing");
    if (rested_ == 250 && waypoint_ == 3) script.picture("floor");
    script.finished = waypoint_ == route.size();
    if (!script.finished) return;
    script.picture("top");
    script.expect(world_.score >= 300, "the coins on the way are scored");
}

} // namespace
} // namespace tween

int main(int argc, char** argv) {
    tween::Game game;
    return kit::run(game,
                    {.name = "tween",
                     .size = tween::view_size,
                     .scale = 3,
                     .keys = {{"arrows", "run"},
                              {"space", "jump"},
                              {"1-5", "tween"},
                              {"K", "stepped"},
                              {"tab", "overlay"},
                              {"R", "restart"}}},
                    argc, argv);
}
