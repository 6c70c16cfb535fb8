#pragma once

#include "kit/sprites.hpp"
#include "world.hpp"

#include <algorithm>

namespace coop {

inline constexpr kit::Sprite husky{R"(
    .......k.....k..
    ......ksk...ksk.
    ......kggkkkggk.
    .kk...kggggwgggk
    kwwk..kggwkwwwkk
    kwgk..kggwkwwwkk
    kwgk..kgwwwwwwkk
    .kgkkkkrwwwwpwk.
    .kgggggRrrrrkk..
    .kggggggRRyRk...
    .ksgggggwwwwk...
    .kssgggwwwwk....
)"};

inline constexpr kit::Sprite golem{R"(
    ....kkkkkkkk....
    ...kEEelllggk...
    ...kElllllggk...
    ...klkkllkkgk...
    .kkklllllllgkkk.
    kEelkglkkkgklEgk
    kEllkkggggkkllgk
    kllgkllllllkllgk
    klggkllkklgklggk
    kkkkkllkklgkkkkk
    kllgkglllggkllgk
    klggkkggggkklggk
    .kkkklgkklgkkkk.
    ...kllgkklggk...
    ...kEggkkgggk...
    ...kkkkkkkkkk...
)"};

inline constexpr kit::Sprite key{R"(
    .kkkk.......
    kywyykkkkkk.
    kykkyyyyyyyk
    kykkyoooyoyk
    koyyokkkokok
    .kkkk...k.k.
)"};

inline constexpr std::array player_colours{kit::paint('o'), kit::paint('a')};

/// The grass gets drier toward the east, so that the two halves of a split screen are easy to tell apart.
inline kit::Colour grass_colour(const leash::Cell& cell) {
    constexpr std::array<std::uint32_t, 5> shades{0x4fa45c, 0x62ad52, 0x7ab24e, 0x95b54c, 0xadb74c};
    return kit::rgb(
        shades[std::clamp<std::int64_t>((cell.column - 8 + kit::scatter(cell.row, cell.column) % 4) / 10, 0, 4)]);
}

inline kit::Colour ground_colour(char letter, const leash::Cell& cell) {
    switch (letter) {
    case 'T': return kit::paint('f');
    case 'W': return kit::rgb(0x3f8fd6);
    case '#': return kit::paint('s');
    case '_':
    case 'g':
    case 'G': return kit::rgb(0x6b6f91);
    case ',':
    case 'k': return kit::rgb(0xd2b07a);
    default: return grass_colour(cell);
    }
}

/// Grass grows over the corners of paths and ponds.
inline void round_corners(const kit::Stage& stage, const kit::Tiles& tiles, const leash::Cell& cell) {
    for (int i = 0; i < 4; ++i) {
        const int across = i % 2 * 2 - 1;
        const int down = i / 2 * 2 - 1;
        if (tiles.at(cell.column + across, cell.row) != '.' || tiles.at(cell.column, cell.row + down) != '.') continue;
        for (const Vec2 half : {Vec2{4, 1}, Vec2{2, 2}, Vec2{1, 4}}) {
            const Vec2 middle{8 + (8 - half.x) * across, 8 + (8 - half.y) * down};
            stage.box(Box::around(cell.position + middle, half), grass_colour(cell));
        }
    }
}

inline void draw_tile(const kit::Stage& stage, const kit::Tiles& tiles, const leash::Cell& cell) {
    const auto part = [&](const Box& box, kit::Colour colour) { stage.box(box.moved(cell.position), colour); };
    const auto beside = [&](int across, int down) { return tiles.at(cell.column + across, cell.row + down); };
    const char letter = beside(0, 0);
    const int luck = kit::scatter(cell.column, cell.row);
    const Vec2 spot{1 + luck % 9, 4 + luck / 9 % 8};
    part({0, 0, 16, 16}, ground_colour(letter == 'T' && beside(0, 1) != 'T' ? '.' : letter, cell));
    part(Box::at(spot, {letter == 'W' ? 6 : 3, 1}), kit::paint(luck % 2 ? 'w' : 'k', 36));
    if (letter == '.' && luck < 130)
        stage.sprite(luck < 45 ? kit::flower : kit::tuft, Box::at(cell.position + Vec2{luck % 9, luck % 7}, {8, 8}));
    if (letter == 'W' && beside(0, -1) != 'W') part({0, 0, 16, 4}, kit::paint('B'));
    if (letter == '_') {
        const int ring = static_cast<int>(kit::length(cell.position + Vec2{8, 8} - arena.middle()) / 22);
        if (ring == 1 || ring == 4) part({0, 0, 16, 16}, kit::rgb(0x85809f));
        if (luck < 110) part(Box::at(spot, {6, 3}), kit::paint('E'));
    }
    if (letter == '_' || letter == '#') {
        part({0, 15, 16, 16}, kit::paint('k', 50));
        part({15, 0, 16, 15}, kit::paint('k', 50));
    }
    if (letter == '#') part({0, 0, 15, beside(0, 1) == '#' ? 15.0 : 7.0}, kit::rgb(0x9aa2c0));
    if (letter == 'G')
        for (const double x : {1, 6, 11}) part({x, -2, x + 3, 16}, kit::paint('B'));
    if (letter == ',' || letter == 'W') round_corners(stage, tiles, cell);
}

inline void draw_golem(const kit::Stage& stage, const World& world, double alpha) {
    const Box box = world.golem.box_at(alpha);
    const bool alive = world.golem_awake && world.golem_health > 0;
    const Box risen = box.moved({0, alive && world.next_stamp < 0.4 ? -6 : 0});
    stage.disc({box.middle().x, box.bottom - 1}, {17, 4}, kit::paint('k', 70));
    stage.sprite(golem, risen, {.tint = kit::rgb(alive ? 0xffffff : 0xa8a8b8)});
    if (!alive) return;
    for (const Box glow : {Box{10, 6, 14, 8}, Box{18, 6, 22, 8}, Box{14, 16, 18, 20}})
        stage.box(glow.moved(risen.least()), kit::paint('r'));
}

inline void draw_world(const kit::Stage& stage, const World& world, double alpha) {
    for (const leash::Cell cell : stage.view.tiles(16)) draw_tile(stage, world.tiles, cell);
    for (const leash::Cell cell : stage.view.repeats({0, -4, 16, 16}, 16))
        if (world.tiles.at(cell.column, cell.row) == 'T') stage.sprite(kit::pine, Box::at(cell.position, {16, 20}));
    for (const Vec2 middle : world.keys) stage.sprite(key, Box::around(middle, {12, 6}));
    draw_golem(stage, world, alpha);
    for (const std::size_t i : {0, 1}) {
        if (!world.plays(i)) continue;
        const Box box = world.players[i].box_at(alpha);
        stage.disc({box.middle().x, box.bottom - 1}, {8, 2}, kit::paint('k', 70));
        if (!kit::blinked_out(world.safe_for)) kit::draw_dog(stage, world.players[i], box, i == 0 ? kit::dog : husky);
    }
    for (const Missile& missile : world.missiles) {
        stage.disc(missile.position, missile.hostile ? 4 : 3, kit::paint(missile.hostile ? 'r' : 'k'));
        stage.disc(missile.position, 2, kit::paint(missile.hostile ? 'y' : 'e'));
    }
}

/// An arrowhead at the screen's edge.
inline void draw_marker(kit::Canvas& canvas, const leash::Marker& marker) {
    const Vec2 across{-marker.direction.y, marker.direction.x};
    for (const auto& [width, letter] : {std::pair{4, 'k'}, {2, 'y'}}) {
        for (const double side : {-4, 4})
            canvas.stroke(marker.position, marker.position - marker.direction * 5 + across * side, width,
                          kit::paint(letter));
    }
}

/// The level in plain blocks, for the minimap.
inline void draw_plan(const kit::Stage& stage, const World& world) {
    for (const leash::Cell cell : stage.view.tiles(16)) {
        const char letter = world.tiles.at(cell.column, cell.row);
        stage.box(Box::at(cell.position, {16, 16}), ground_colour(letter, cell));
    }
    const auto pin = [&](Vec2 at, kit::Colour colour) {
        const Box box = Box::around(stage.view.to_screen(at), {1.5, 1.5});
        stage.canvas.box(box.grown(1), kit::paint('k'));
        stage.canvas.box(box, colour);
    };
    for (const Vec2 middle : world.keys) pin(middle, kit::paint('y'));
    pin(world.golem.middle(), kit::paint('r'));
    for (const std::size_t i : {1, 0}) pin(world.players[i].middle(), player_colours[i]);
}

inline void draw_effects(kit::Canvas& canvas, Vec2 size, const leash::Effects& effects) {
    const double bar = 34 * effects.bars;
    canvas.box({0, 0, size.x, bar}, kit::rgb(0));
    canvas.box({0, size.y - bar, size.x, size.y}, kit::rgb(0));
    canvas.fill(kit::rgb(0xffffff, static_cast<std::uint8_t>(255 * effects.flash)));
}

inline void draw_meters(kit::Canvas& canvas, Vec2 size, const World& world) {
    kit::draw_hearts(canvas, {6, 6}, world.health, full_health);
    if (world.golem_awake) {
        const Box bar = Box::around({size.x / 2, size.y - 8}, {80, 2});
        canvas.box(bar.grown(1), kit::paint('k'));
        canvas.box(Box::at(bar.least(), {160 * world.golem_health / golem_full_health, 4}), kit::paint('r'));
    } else {
        canvas.hint(world.keys.empty() ? "Go through the gate"
                    : world.plays(1)   ? "Part ways and fetch both keys"
                                       : "Fetch both keys. A friend joins with the arrows");
    }
    if (world.over()) canvas.banner(world.health > 0 ? "Two good dogs" : "The golem wins", "R plays again");
}

} // namespace coop
