#pragma once

#include "kit/tiles.hpp"

// The art that more than one example uses.

namespace kit {

inline constexpr Sprite heart{R"(
    .kk...kk.
    kwrk.krrk
    krrrkrrrk
    krrrrrrRk
    .krrrrRk.
    ..krrRk..
    ...kRk...
    ....k....
)"};

inline constexpr Sprite coin{R"(
    ..OOOO..
    .OyyyyO.
    OywyyoyO
    OywyyoyO
    OyyyyoyO
    OyyyooyO
    .OyyyyO.
    ..OOOO..
)"};

inline constexpr Sprite flower{R"(
    ..w.....
    .wyw....
    ..w...p.
    ..f..pyp
    e.f...p.
    .ef.e.f.
    ..fe..fe
    ..f...f.
)"};

inline constexpr Sprite tuft{R"(
    ........
    ........
    ........
    ...e....
    e..e..e.
    .e.E.e..
    .EeE.E.e
    ..EEEEE.
)"};

inline constexpr Sprite pine{R"(
    .......EF.......
    ......EEfF......
    ......EffF......
    .....EEfffF.....
    ....EEffffFF....
    ...EfffFffFFF...
    .....FFFFFF.....
    ....EEffffFF....
    ...EEffffffFF...
    ..EEffffffffFF..
    .EfffFfffFffFFF.
    ...FFFFFFFFFF...
    ...EEffffffFF...
    ..EEffffffffFF..
    .EEffffffffffFF.
    EEfffFffffFffFFF
    .FFFFFFFFFFFFFF.
    ......BbBB......
    ......BbBB......
    ......BbBB......
)"};

/// The dog, without its legs.
inline constexpr Sprite dog{R"(
    .......kk...kk..
    ......kOOk.kOOk.
    ......kOokkkoOk.
    ......kooooooook
    .kk...koookoookk
    kcck..koookccckk
    kcok..kooccccckk
    .kokkkkuocccpck.
    .koooooUuuuukk..
    .kooooooUUyUk...
    .kOooooocccck...
    .kOOooocccck....
)"};

inline constexpr std::array<Sprite, 2> dog_legs{
    {{".kOokkkkocck.... .kcck..kkcck.... ..kk.....kk....."}, {"kOokkkkkkocck... kcck.....kcck... .kk.......kk...."}}};

/// Draws the dog with its feet at the bottom of `box`, which is where its body is in this frame.
inline void draw_dog(const Stage& stage, const Body& body, const Box& box, Sprite top = dog) {
    const Vec2 corner{box.middle().x - 8, box.bottom - 15};
    const bool stride = length(body.velocity) > 10 && static_cast<int>((box.left + box.top + 1e4) / 9) % 2 == 0;
    stage.sprite(top, Box::at(corner, {16, 12}), {.mirrored = body.faces_left});
    stage.sprite(dog_legs[stride], Box::at(corner + Vec2{0, 12}, {16, 3}), {.mirrored = body.faces_left});
}

inline void draw_coin(const Stage& stage, Vec2 middle, double time) {
    constexpr std::array<int, 6> widths{4, 4, 3, 1, 3, 4};
    stage.sprite(coin, Box::around(middle, {widths[static_cast<std::size_t>(time * 8) % widths.size()], 4}));
}

/// A row of hearts in screen space, with the lost ones dark.
inline void draw_hearts(Canvas& canvas, Vec2 corner, int left, int most, double size = 1) {
    for (int i = 0; i < most; ++i)
        canvas.sprite(heart, Box::at(corner + Vec2{11 * i, 0} * size, Vec2{9, 8} * size),
                      {.tint = i < left ? rgb(0xffffff) : rgb(0x404860)});
}

/// A player who was just hurt blinks. Returns true at the moments when the sprite is hidden.
inline bool blinked_out(double safe_for) { return safe_for > 0 && static_cast<int>(safe_for * 10) % 2 == 1; }

} // namespace kit
