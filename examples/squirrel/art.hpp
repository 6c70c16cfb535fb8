#pragma once

#include "kit/sprites.hpp"
#include "world.hpp"

namespace squirrel {

inline constexpr kit::Sprite red_squirrel{R"(
    ..kkkk..........
    .kooook...k..k..
    koccoook.kOkkOk.
    kcokkoOk.kooook.
    kok.koOkkoooooOk
    .k..koOkkoookook
    ...kooOkkoookock
    ..kooOkkkOooccck
    .kooOOkoookccck.
    .kooOkooooockk..
    .koOOkoooocckbk.
    .koOOkOooOockBk.
    ..kOOkOoooOckk..
    ...kkkOOooOck...
    .....kOOOoook...
    ......kkkkkkk...
)"};

inline constexpr kit::Sprite grey_squirrel{R"(
    ...kkk..........
    ..kwwlk...k..k..
    .kwlllgk.kgkkgk.
    kwlkklgk.kllllk.
    klk.klgkklllllgk
    .k..klgkklllkllk
    ...kllgkklllklwk
    ..kllgkkkgllwwwk
    .kwlggklllkwwwk.
    .kwlgklllllwkk..
    .klggkllllwwllk.
    .klggkgllglwkk..
    ..kggkglllgwk...
    ...kkkggllgwk...
    .....kggglllk...
    ......kkkkkkk...
)"};

inline constexpr kit::Sprite toadstool{R"(
    ........
    ..rrrr..
    .rwrrwr.
    rrrrrrrr
    RRwRRRRR
    ...cc...
    .e.cc.e.
    .EEccEE.
)"};

inline void draw_squirrel(const kit::Stage& stage, const Squirrel& squirrel, kit::Sprite sprite, kit::Colour tint) {
    const double size = squirrel.size;
    const double share = static_cast<double>(squirrel.hop) / squirrel.hop_frames();
    // The hop is only drawn. Neither the rules nor the camera see it.
    const Vec2 hop{0, -std::round((8 + size / 5) * 4 * share * (1 - share))};
    if (stage.view.sees(squirrel.box(), size))
        stage.disc(squirrel.corner + Vec2{size / 2, size}, {size / 2, size / 8}, kit::paint('F', 70));
    stage.sprite(sprite, squirrel.box().moved(hop), {.mirrored = squirrel.faces_left, .tint = tint});
}

inline void draw_world(const kit::Stage& stage, const World& world) {
    stage.canvas.fill(kit::rgb(0x62ad52));
    for (const leash::Cell cell : stage.view.tiles(32)) {
        const int luck = kit::scatter(cell.column, cell.row);
        if (kit::scatter((cell.column + luck % 2) >> 2, (cell.row + luck / 2 % 2) >> 2) < 400)
            stage.box(Box::at(cell.position, {32, 32}), kit::rgb(0x5ca64e));
        const Vec2 blade = cell.position + Vec2{luck % 24, luck / 24 % 24};
        for (const int i : {0, 1})
            stage.box(Box::at(blade + Vec2{4, -2} * i, {2, 4 + 2 * i}), kit::rgb(luck % 3 ? 0x4f9a48 : 0x7cc25a));
    }
    constexpr std::array plants{kit::tuft, kit::tuft, kit::tuft, kit::flower, kit::flower, toadstool};
    for (const Plant& plant : world.plants) stage.sprite(plants[plant.kind], plant.box());
    for (const Squirrel& rival : world.rivals)
        draw_squirrel(stage, rival, grey_squirrel, kit::rgb(rival.size > world.player.size ? 0x9a86b0 : 0xffffff));
    if (!world.lost() && !kit::blinked_out(world.safe_for))
        draw_squirrel(stage, world.player, red_squirrel, kit::rgb(0xffffff));
}

/// The HUD is drawn in screen space, so it needs no view.
inline void draw_meters(kit::Canvas& canvas, const World& world) {
    kit::draw_hearts(canvas, {12, 12}, world.health, full_health, 3);
    const Box bar = Box::at({468, 32}, {160, 8});
    canvas.text({bar.right, 12}, "size " + std::to_string(world.player.size), {.size = 2, .align = 1});
    canvas.box(bar.grown(2), kit::paint('k'));
    const double grown = world.won() ? 1 : static_cast<double>(world.player.size) / winning_size;
    canvas.box(Box::at(bar.least(), {bar.size().x * grown, 8}), kit::paint('o'));
    if (world.won()) canvas.banner("King of the park", "R plays again");
    if (world.lost()) canvas.banner("Eaten", "R plays again");
    if (!world.lost() && world.player.size == first_size) canvas.hint("Eat smaller squirrels. Run from the dark ones");
}

} // namespace squirrel
