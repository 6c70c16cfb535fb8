#pragma once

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

inline void draw_world(const kit::Stage& stage, const World& world, double alpha) {
    stage.canvas.fill(kit::rgb(0x1c3563));
    for (const leash::Cell cell : stage.view.tiles(20)) {
        stage.box(Box::at(cell.position, {20, 1}), kit::rgb(cell.row % 5 ? 0x224073 : 0x2d5290));
        stage.box(Box::at(cell.position, {1, 20}), kit::rgb(cell.column % 5 ? 0x224073 : 0x2d5290));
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
    for (const char letter : {'#', '='})
        for (const Vec2 middle : world.tiles.find(letter))
            stage.box(Box::at(middle - Vec2{10, 10}, {20, letter == '#' ? 20 : 8}), kit::paint('s'));
    for (const Vec2 coin : world.coins) stage.box(Box::around(coin, {6, 6}), kit::paint('y'));
}

/// In screen space: it needs no view.
inline void draw_score(kit::Canvas& canvas, const World& world) {
    canvas.text({6, 6}, "score " + std::to_string(world.score));
    kit::draw_hearts(canvas, {6, 17}, world.lives, full_lives);
    if (world.coins.empty()) canvas.banner("Every coin", "R plays again");
    if (world.lives == 0) canvas.banner("Game over", "R plays again");
}

} // namespace tween
