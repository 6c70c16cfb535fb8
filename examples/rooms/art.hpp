#pragma once

#include "kit/sprites.hpp"
#include "world.hpp"

namespace rooms {

inline constexpr kit::Sprite torch{R"(
    ...o....
    ...oo...
    ..royo..
    ..oyyor.
    .roywyo.
    ..oywo..
    .ssssss.
    ..gsss..
    ...bB...
    ...bB...
    ..sgss..
    ...bB...
    ...BB...
    ........
    ........
    ........
)"};

inline constexpr kit::Sprite crystal{R"(
    ...w....
    ...au...
    ..wau...
    ..aau..w
    w.aau.au
    auaauaau
    auauUauU
    .uuuUuU.
)"};

inline constexpr kit::Sprite boots{R"(
    w.......
    ww.cccc.
    wwwrrrR.
    .wwrrrR.
    ...rrrR.
    ...rrrrr
    ...rrrrr
    ...BB.BB
)"};

inline constexpr kit::Sprite bone{R"(
    .....ww.
    .....www
    ....wwwl
    ...wwl..
    ..wwl...
    wwwl....
    wwl.....
    .ll.....
)"};

inline constexpr kit::Sprite slime{R"(
    ....y.yy.y....
    ....yyyyyy....
    ...kkoooookk..
    ..keeeeeeeeEk.
    .kewweeeeeeeEk
    .keweeewkewkEk
    keeeeeekkekkEk
    keeeeeeeeeeeEk
    kEeeeeeekkkeEk
    kEEEeeeeeeEEfk
    .kkkkkkkkkkkk.
)"};

inline void draw_glow(const kit::Stage& stage, Vec2 middle, double radius, char letter) {
    if (!stage.view.sees(Box::around(middle, {radius, radius}))) return;
    for (const double share : {1.0, 0.7, 0.4}) stage.disc(middle, radius * share, kit::paint(letter, 16));
}

/// The wall behind the level, for a parallax layer.
inline void draw_backdrop(const kit::Stage& layer) {
    layer.canvas.fill(kit::rgb(0x1e1b33));
    for (const leash::Cell cell : layer.view.repeats({0, 0, 36, 12}, {24, 12})) {
        const int luck = kit::scatter(cell.column, cell.row);
        const Vec2 corner = cell.position + Vec2{cell.row % 2 == 0 ? 0 : 12, 0};
        if (luck < 600) layer.box(Box::at(corner, {23, 11}), kit::rgb(luck < 150 ? 0x2a2746 : 0x24213c));
    }
}

/// Bare rock, in front of the wall.
inline void draw_cavern(const kit::Stage& stage, const Box& area) {
    stage.box(area, kit::rgb(0x152434));
    for (const leash::Cell cell : stage.view.repeats({0, 0, 16, 72}, {16, 40})) {
        const int luck = kit::scatter(cell.column, cell.row);
        if (luck > 450 || !area.grown(-16).contains(cell.position)) continue;
        const Vec2 root = cell.position + Vec2{8, luck % 24};
        for (int i = 0; i < 4; ++i)
            stage.box(Box::at(root - Vec2{7 - 2 * i, 0}, {14 - 4 * i, (i + 1) * (4 + luck % 7)}), kit::rgb(0x1a2e40));
    }
}

inline void draw_thing(const kit::Stage& stage, const leash::io::Shape& thing, const World& world) {
    const Box hovering = thing.box.moved({0, std::round(2 * std::sin(world.time * 3)) - 2});
    if (thing.name == "cavern") {
        draw_cavern(stage, thing.box);
    } else if (thing.name == "torch") {
        const bool flicker = kit::scatter(static_cast<int>(world.time * 8), static_cast<int>(thing.box.left)) < 500;
        draw_glow(stage, thing.box.middle() - Vec2{0, 4}, flicker ? 34 : 35, 'o');
        stage.sprite(torch, thing.box, {.mirrored = flicker});
    } else if (thing.name == "crystal") {
        draw_glow(stage, thing.box.middle(), 36, 'a');
        stage.sprite(crystal, thing.box);
    } else if ((thing.name == "boots" && world.player.air_jumps == 0) || (thing.name == "bone" && !world.won)) {
        draw_glow(stage, hovering.middle(), 24, 'y');
        stage.sprite(thing.name == "boots" ? boots : bone, hovering);
    } else if (thing.name == "door") {
        for (const int x : {1, 6, 11})
            stage.box(Box::at(thing.box.least() + Vec2{x, 0}, {3, world.fighting ? thing.box.size().y : 6}),
                      kit::paint('l'));
    }
}

inline void draw_world(const kit::Stage& stage, const World& world, double alpha) {
    for (const leash::io::Shape& thing : world.level.things) draw_thing(stage, thing, world);
    world.level.tiles.draw(
        stage, {kit::rgb(0x14111f), kit::rgb(0x3b3a5c), kit::rgb(0x5d6288), kit::rgb(0x3c8577), kit::rgb(0x6fd0a8)});
    if (world.slime_health > 0)
        stage.sprite(slime, world.slime.box_at(alpha), {.mirrored = world.player.position.x < world.slime.position.x});
    if (!kit::blinked_out(world.safe_for)) kit::draw_dog(stage, world.player, world.player.box_at(alpha));
    const Box seen = stage.view.visible_box();
    for (int row = 0; world.chased && row < 45; ++row) {
        const int reach = 6 + kit::scatter(static_cast<int>(world.time * 10), row) / 80;
        stage.box(Box::at({seen.left, seen.top + row * 4}, {reach, 4}), kit::paint('o'));
        stage.box(Box::at({seen.left, seen.top + row * 4}, {reach / 2, 4}), kit::paint('y'));
    }
}

/// The level in plain blocks, for the map.
inline void draw_plan(const kit::Stage& stage, const World& world) {
    const kit::Tiles& tiles = world.level.tiles;
    stage.canvas.fill(kit::rgb(0x14111f));
    for (const leash::Cell cell : tiles.under(tiles.box())) {
        const char letter = tiles.at(cell.column, cell.row);
        if (letter != '#') stage.box(Box::at(cell.position, {16, 16}), kit::paint(letter == '.' ? 'd' : 's'));
    }
}

inline void draw_meters(kit::Canvas& canvas, Vec2 size, const World& world) {
    kit::draw_hearts(canvas, {5, size.y - 12}, world.health, full_health);
    if (world.fighting) {
        const Box bar = Box::at({size.x / 2 - 45, 7}, {90, 4});
        canvas.box(bar.grown(1), kit::paint('k'));
        canvas.box(Box::at(bar.least(), {90 * world.slime_health / full_health, 4}), kit::paint('e'));
    }
    const char* hint = world.player.air_jumps == 0 ? "Find the boots in the cave"
                       : world.fighting            ? "Jump on the slime"
                       : world.slime_health > 0    ? "Jump twice to reach the keep"
                                                   : "Outrun the fire to the bone";
    if (!world.won) canvas.hint(hint);
    if (world.won) canvas.banner("The bone is yours", "R plays again");
}

} // namespace rooms
