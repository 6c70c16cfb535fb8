#pragma once

#include "kit/backdrop.hpp"
#include "kit/sprites.hpp"
#include "world.hpp"

namespace tween {

inline constexpr kit::Sprite saw_blade{R"(
    ....w..w....
    ..w.ll.ll...
    ..llllllllw.
    wllggggggl..
    .llgssssgllw
    ..lgsrrsgll.
    .llgsrrsgl..
    wllgssssgll.
    ..lggggggllw
    .wllllllll..
    ...ll.ll.w..
    ....w..w....
)"};

inline void draw_frame_block(const kit::Stage& stage, const Box& block) {
    stage.box(block, kit::paint('B'));
    stage.box(block.grown(-1), kit::paint('b'));
    stage.box(block.grown(-5), kit::paint('B'));
    stage.box(Box::at(block.least() + Vec2{1, 1}, {18, 1}), kit::paint('c'));
}

inline void draw_world(const kit::Stage& stage, const World& world, double alpha) {
    // The camera has no bounds and often looks past the play area, so that is drawn floating in front of a landscape.
    kit::draw_sky(stage.canvas, stage.view.size);
    kit::draw_clouds({stage.canvas, stage.view.parallax({0.1, 0.05})});
    kit::draw_mountains({stage.canvas, stage.view.parallax({0.15, 0.05})});
    kit::draw_hills({stage.canvas, stage.view.parallax({0.3, 0.05})}, 82, kit::rgb(0x5d9a8f));
    kit::draw_hills({stage.canvas, stage.view.parallax({0.45, 0.05})}, 102, kit::rgb(0x3d7a62));
    stage.box(play_area, kit::rgb(0x14284f, 190));
    for (const leash::Cell cell : world.tiles.under(stage.view.visible_box())) {
        if (world.tiles.at(cell.column, cell.row) == 'W') {
            draw_frame_block(stage, Box::at(cell.position, {20, 20}));
            continue;
        }
        stage.box(Box::at(cell.position, {20, 1}), kit::paint('w', 18));
        stage.box(Box::at(cell.position, {1, 20}), kit::paint('w', 18));
    }
    world.tiles.draw(stage, {kit::paint('d'), kit::paint('s'), kit::paint('g'), kit::paint('g'), kit::paint('l')});
    for (const Vec2 coin : world.coins) kit::draw_coin(stage, coin, world.time);
    for (const kit::Body& saw : world.saws)
        stage.sprite(saw_blade, saw.box_at(alpha), {.mirrored = static_cast<int>(world.time * 14) % 2 == 0});
    if (!kit::blinked_out(world.safe_for)) kit::draw_dog(stage, world.player, world.player.box_at(alpha));
}

/// The level in plain blocks, for the map.
inline void draw_plan(const kit::Stage& stage, const World& world) {
    stage.canvas.fill(kit::paint('k'));
    for (const char letter : {'W', '#', '='})
        for (const Vec2 middle : world.tiles.find(letter))
            stage.box(Box::at(middle - Vec2{10, 10}, {20, letter == '=' ? 8 : 20}), kit::paint('s'));
    for (const Vec2 coin : world.coins) stage.box(Box::around(coin, {6, 6}), kit::paint('y'));
}

/// The HUD is drawn in screen space, so it needs no view.
inline void draw_score(kit::Canvas& canvas, const World& world) {
    canvas.text({6, 6}, "score " + std::to_string(world.score));
    kit::draw_hearts(canvas, {6, 17}, world.lives, full_lives);
    if (world.coins.empty()) canvas.banner("Every coin", "R plays again");
    if (world.lives == 0) canvas.banner("Game over", "R plays again");
}

} // namespace tween
