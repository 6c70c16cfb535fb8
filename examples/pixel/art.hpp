#pragma once

#include "kit/backdrop.hpp"
#include "kit/sprites.hpp"
#include "world.hpp"

namespace pixel {

inline constexpr kit::Sprite pennant{R"(
    yrrr......
    lrrrrrr...
    lrrwwrrrrr
    lrrwwrrRR.
    lrrrRRR...
    lRRR......
)"};

inline void draw_level(const kit::Stage& stage, const World& world) {
    for (const Vec2 tree : world.trees) stage.sprite(kit::pine, Box::at(tree - Vec2{16, 32}, {32, 40}));
    for (const leash::Cell cell : stage.view.tiles(16)) {
        const int luck = kit::scatter(cell.column, cell.row);
        if (luck < 600 && world.tiles.at(cell.column, cell.row + 1) == '#')
            stage.sprite(luck < 170 ? kit::flower : kit::tuft, Box::at(cell.position + Vec2{luck % 8, 8}, {8, 8}));
    }
    world.tiles.draw(stage, {kit::paint('B'), kit::rgb(0x6e4632), kit::paint('b'), kit::paint('E'), kit::paint('e')});
    stage.box(Box::at(world.flag - Vec2{0, 30}, {2, 38}), kit::paint('l'));
    stage.sprite(pennant, Box::at(world.flag - Vec2{0, 42}, {20, 12}));
    for (const Vec2 coin : world.coins) kit::draw_coin(stage, coin, world.time);
}

inline void draw_score(kit::Canvas& canvas, const World& world) {
    const std::string score =
        std::to_string(world.all_coins - world.coins.size()) + "/" + std::to_string(world.all_coins);
    canvas.sprite(kit::coin, Box::at({6, 6}, {8, 8}));
    canvas.text({18, 6}, score);
    if (world.won) canvas.banner("Good dog", score + " coins. R plays again");
}

} // namespace pixel
