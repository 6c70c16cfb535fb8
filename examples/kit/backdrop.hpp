#pragma once

#include "kit/tiles.hpp"

// A sky and layers of scenery. Each layer is drawn as if it were a world of its own, through a parallax view.

namespace kit {

inline constexpr Sprite cloud{R"(
    ..........wwwww...............
    ........wwwwwwwww.............
    .......wwwwwwwwwww..wwww......
    ...wwwwwwwwwwwwwwwwwwwwwww....
    .wwwwwwwwwwwwwwwwwwwwwwwwwwww.
    wwwwwwwwccwwwwwwwwwcccwwwwwwww
    .cccccccccccccccccccccccccccc.
)"};

inline void draw_sky(Canvas& canvas, Vec2 size) {
    canvas.gradient({0, 0, size.x, 72}, rgb(0x3f7fd8), rgb(0x9bd4f2));
    canvas.gradient({0, 72, size.x, size.y}, rgb(0xa2d7f2), rgb(0xfff0d0));
    canvas.disc({236, 58}, 21, rgb(0xfff3cf, 70));
    canvas.disc({236, 58}, 15, rgb(0xfff6dc));
}

inline void draw_clouds(const Stage& layer) {
    for (const leash::Cell copy : layer.view.repeats({0, -999, 120, 999}, {90, 0})) {
        const int luck = scatter(copy.column, 1);
        layer.sprite(cloud, Box::at(copy.offset + Vec2{luck % 50, luck % 47 - 62}, Vec2{30, 7} * (1 + luck % 2)));
    }
}

inline void draw_mountains(const Stage& layer) {
    const auto peaks = [](double x) { return std::abs(x - 2 * std::floor(x / 2) - 1); };
    for (const leash::Cell strip : layer.view.repeats({0, -999, 2, 999}, {2, 0})) {
        const double x = strip.position.x;
        const double top = std::round(-14 + 50 * peaks(x / 53) + 7 * peaks(x / 13) + 16 * peaks(x / 131));
        const double snow_line = std::round(8 + 9 * peaks(x / 7) + 4 * peaks(x / 17));
        const bool sunlit = peaks((x + 1) / 53) > peaks(x / 53);
        layer.box({x, top, x + 2, 300}, rgb(sunlit ? 0x93a3d6 : 0x8492c9));
        if (top < snow_line) layer.box({x, top, x + 2, snow_line}, rgb(sunlit ? 0xfbf7f5 : 0xd5daf2));
    }
}

inline void draw_hills(const Stage& layer, double level, Colour colour) {
    const auto height = [&](double x) {
        return std::round(level + 9 * std::sin(x / 47 + level) + 4 * std::sin(x / 19));
    };
    for (const leash::Cell strip : layer.view.repeats({0, -999, 2, 999}, {2, 0}))
        layer.box(Box::at({strip.position.x, height(strip.position.x)}, {2, 300}), colour);
    for (const leash::Cell tree : layer.view.repeats({-8, -999, 8, 999}, {11, 0})) {
        const int luck = scatter(tree.column, static_cast<int>(level));
        const int tiers = luck < 550 ? 4 + luck % 4 : 0;
        for (int i = 0; i < tiers; ++i)
            layer.box(Box::around({tree.offset.x, height(tree.offset.x) - 3 * (tiers - i) + 5}, {1 + i * 2 / 3, 2}),
                      colour);
    }
}

} // namespace kit
