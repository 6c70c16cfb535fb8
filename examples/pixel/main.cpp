// Pixel art without jitter: the game steps at 60 Hz, and is drawn at any frame rate in a window of any size.

#include "art.hpp"
#include "naive_camera.hpp"

#include <leash/leash.hpp>

#include <algorithm>

namespace pixel {
namespace {

constexpr Vec2 view_size{320, 180};

leash::Rig make_rig(const Box& level) {
    leash::Rig rig;
    rig.view.size = view_size;
    rig.view.snap = true;
    rig.follow.slack = {8, 8, 56, 12};
    rig.follow.offset = {0, -36};
    rig.follow.platform_snap = true;
    rig.smoothing.half_life = {0.1, 0.16};
    rig.look_ahead.time = {0.4, 0};
    rig.bounds.rect = level;
    return rig;
}

class Game : public kit::Game {
public:
    void step(const kit::Keys& keys, double dt) override {
        if (keys.pressed[SDL_SCANCODE_N]) use_naive_ = !use_naive_;
        if (keys.pressed[SDL_SCANCODE_P]) use_subpixel_ = !use_subpixel_;
        if (keys.pressed[SDL_SCANCODE_TAB]) show_overlay_ = !show_overlay_;
        if (keys.pressed[SDL_SCANCODE_R]) world_ = {};
        const bool respawned = world_.step(keys, dt) || keys.pressed[SDL_SCANCODE_R];

        if (respawned) camera_.cut();
        camera_.update(world_.player, dt);
        naive_.step(naive_goal());
    }

    void draw(kit::Canvas& canvas, double alpha) override {
        // The view is interpolated between the last two steps, and snapped to whole pixels.
        const leash::View view = use_naive_ ? naive_.view(view_size) : camera_.view(alpha);

        kit::draw_sky(canvas, view_size);
        kit::draw_clouds({canvas, shifted(view.parallax(0.08))});
        kit::draw_mountains({canvas, shifted(view.parallax(0.15))});
        kit::draw_hills({canvas, shifted(view.parallax(0.3))}, 72, kit::rgb(0x5f8fa6));
        kit::draw_hills({canvas, shifted(view.parallax(0.55))}, 126, kit::rgb(0x3d7570));

        // Subpixel scrolling: draw the level to a low-resolution texture with a one-pixel border, then paste it
        // enlarged and moved by the fraction of a pixel that snapping took off.
        leash::View wider = view;
        wider.size += Vec2{2, 2};
        canvas.begin_layer(wider.size, 1);
        draw_level({canvas, wider}, world_);
        canvas.paste_layer(Vec2{-1, -1} - shift(view));

        // With subpixel scrolling the player's position must not be rounded, or the shift would make it jitter.
        const Box box = world_.player.box_at(alpha);
        const Vec2 whole{std::floor(box.left + 0.5), std::floor(box.top + 0.5)};
        kit::draw_dog({canvas, shifted(view)}, world_.player, smooth() ? box : Box::at(whole, box.size()));

        if (show_overlay_ && !use_naive_) leash::Overlay().draw(canvas, shifted(view), camera_, alpha);
        draw_score(canvas, world_);
        const char* mode = use_naive_ ? "naive lerp" : smooth() ? "leash: snap + subpixel" : "leash: snap";
        canvas.text({view_size.x - 5, 6}, mode, {.colour = kit::paint(use_naive_ ? 'p' : 'w'), .align = 1});
    }

    void play(kit::Script& script) override;

private:
    [[nodiscard]] bool smooth() const { return use_subpixel_ && !use_naive_; }
    [[nodiscard]] Vec2 shift(const leash::View& view) const { return smooth() ? view.subpixel() : Vec2{}; }

    /// The view moved by its subpixel offset, for drawing straight to the window, whose pixels are finer than view px.
    [[nodiscard]] leash::View shifted(leash::View view) const {
        view.centre += shift(view);
        return view;
    }

    [[nodiscard]] Vec2 naive_goal() const {
        const Box inside = world_.tiles.box().grown(view_size * -0.5);
        const Vec2 goal = world_.player.middle() + camera_.rig().follow.offset;
        return {std::clamp(goal.x, inside.left, inside.right), std::clamp(goal.y, inside.top, inside.bottom)};
    }

    World world_;
    leash::Camera camera_{make_rig(world_.tiles.box())};
    NaiveCamera naive_{naive_goal()};
    bool use_naive_ = false;
    bool use_subpixel_ = true;
    bool show_overlay_ = false;
};

void Game::play(kit::Script& script) {
    for (const double alpha : {0.25, 0.5, 1.0}) {
        const leash::View view = camera_.view(alpha);
        const Box seen = view.visible_box();
        script.expect(seen.left == std::floor(seen.left) && seen.top == std::floor(seen.top),
                      "the view is on whole pixels");
        script.expect(world_.tiles.box().contains(seen.least()) && world_.tiles.box().contains(seen.most()),
                      "the view is inside the level");
        script.expect(view.sees(world_.player.box_at(alpha), -16), "the player is well on screen");
    }
    // A goal at the top of the level makes the scripted player jump over every gap.
    world_.player.go_to({world_.flag.x + 32, 0}, world_.tiles, script);
    const double x = world_.player.position.x;
    if (x > 684) script.picture("leap");
    script.keys[SDL_SCANCODE_TAB] = x > 900 && !show_overlay_;
    if (x > 1200) script.picture("overlay");
    script.keys[SDL_SCANCODE_N] = x > 1300 && !use_naive_;
    if (world_.won) script.picture("naive");
    script.finished = world_.won;
}

} // namespace
} // namespace pixel

int main(int argc, char** argv) {
    pixel::Game game;
    return kit::run(
        game,
        {.name = "pixel",
         .size = pixel::view_size,
         .scale = 3,
         .fit = leash::Fit::whole,
         .keys = {{"arrows", "run"}, {"space", "jump"}, {"N", "naive camera"}, {"P", "subpixel"}, {"tab", "overlay"}}},
        argc, argv);
}
