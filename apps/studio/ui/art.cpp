#include "ui/art.hpp"

#include <leash/math.hpp>

// Each look's scenery, from a few flat shapes.

namespace leash::studio {
namespace {

/// Repeated details smaller than this many screen points are not drawn.
constexpr double finest = 6;

Colour blend(Colour a, Colour b, double share) {
    const auto part = [&](double from, double to) { return static_cast<std::uint8_t>(math::mix(from, to, share)); };
    return {part(a.r, b.r), part(a.g, b.g), part(a.b, b.b)};
}

/// A hash of a cell, from 0 to 1. Each `purpose` gives an independent value.
double chance_of(const Cell& cell, int purpose) {
    const auto seed = static_cast<std::uint64_t>(cell.column) * 7919 + static_cast<std::uint64_t>(cell.row) * 104729;
    return static_cast<double>(math::scramble(seed * 16 + static_cast<std::uint64_t>(purpose) + 1) % 1024) / 1024;
}

void checker(const Brush& brush, const Box& box, double tile, Colour light, Colour dark) {
    brush.fill(box, light);
    if (tile * brush.scale() < 2 * finest) return;
    const Vec2 count = box.size() / tile;
    for (const Cell cell :
         brush.view().tiles(tile, box.least()).within(std::lround(count.x + 0.49), std::lround(count.y + 0.49)))
        if ((cell.column + cell.row) % 2 == 0)
            brush.fill(math::spanning(cell.position, math::min(cell.position + Vec2{tile, tile}, box.most())), dark);
}

void crystal(const Brush& brush, Vec2 foot, double size, Colour light, Colour dark) {
    const Vec2 tip = foot - Vec2{0, 2.6 * size};
    brush.shape({foot, foot + Vec2{-size * 0.8, -size * 1.2}, tip}, light);
    brush.shape({foot, tip, foot + Vec2{size * 0.8, -size * 1.2}}, dark);
}

void meadow_prop(const Brush& brush, const Prop& prop) {
    const Vec2 at = prop.at;
    const double size = 15 + static_cast<double>(prop.chance / 8 % 12);
    if (prop.chance % 8 < 4) {
        const bool autumn = prop.chance / 128 % 7 == 0;
        brush.disc(at + Vec2{4, 7}, size, rgb(0x234a42));
        brush.disc(at, size, rgb(autumn ? 0xb5623f : 0x3a8060));
        brush.disc(at - Vec2{0.2, 0.25} * size, size * 0.6, rgb(autumn ? 0xd98a4b : 0x519b6c));
    } else if (prop.chance % 8 == 4) {
        brush.disc(at, {size * 0.55, size * 0.4}, rgb(0x566a72));
        brush.disc(at - Vec2{1, 2}, {size * 0.42, size * 0.27}, rgb(0x7a8f96));
    } else if (20 * brush.scale() > finest) {
        for (const Vec2 offset : {Vec2{0, 0}, {11, 6}, {2, 13}})
            brush.disc(at + offset, 2.4,
                       rgb(prop.chance % 8 == 5   ? 0xf2d479
                           : prop.chance % 8 == 6 ? 0xe9a0b8
                                                  : 0x5c9a74));
    }
}

void meadow(const Brush& brush, const World& world) {
    brush.fill(world.box.grown(10), rgb(0x8d8a66));
    checker(brush, world.box, 100, rgb(0x2e5b4e), rgb(0x2b564a));
    for (const Disc& disc : world.trail) brush.disc(disc.middle, disc.radius, rgb(0x4a6650));
    for (const Box& floor : world.floors) checker(brush, floor, 40, rgb(0x4c5570), rgb(0x465068));
    for (const Prop& prop : world.props) meadow_prop(brush, prop);
    for (const Vec2 at : world.landmarks) {
        brush.disc(at, 58, rgb(0x465068));
        brush.disc(at, 48, rgb(0x5a6584));
        brush.disc(at + Vec2{0, 8}, {22, 10}, rgb(0x465068));
        crystal(brush, at + Vec2{0, 10}, 22, rgb(0xa8f4ea), rgb(0x4cc4c9));
    }
}

void cave(const Brush& brush, const World& world) {
    for (const Disc& disc : world.trail) brush.disc(disc.middle, disc.radius + 46, rgb(0x1d1930));
    for (const Disc& disc : world.trail) brush.disc(disc.middle - Vec2{0, 12}, disc.radius + 8, rgb(0x2b2447));
    for (const Disc& disc : world.trail) brush.disc(disc.middle, disc.radius, rgb(0x453b69));
    for (const Prop& prop : world.props) {
        const auto near = [&](const Disc& disc) { return math::length(disc.middle - prop.at) < disc.radius + 60; };
        const double size = 6 + static_cast<double>(prop.chance / 8 % 7);
        if (prop.chance % 4 == 0 || std::ranges::none_of(world.trail, near)) {
            brush.disc(prop.at, {size * 1.5, size}, rgb(0x262040));
            continue;
        }
        const bool blue = prop.chance / 64 % 3 != 0;
        for (const double part : {0.6, 1.0})
            crystal(brush, prop.at + Vec2{(1 - part) * 2.4 * size, 0}, size * part, rgb(blue ? 0x8ee6f2 : 0xf5a3dc),
                    rgb(blue ? 0x3fa5d1 : 0xb85cb8));
    }
}

void halls(const Brush& brush, const World& world) {
    constexpr std::array<std::uint32_t, 5> tints{0x34405e, 0x4a3a58, 0x2f4f55, 0x553f44, 0x3f4a3c};
    for (std::size_t i = 0; i < world.floors.size(); ++i) {
        const Colour tint = rgb(tints[i % tints.size()]);
        checker(brush, world.floors[i], 40, tint, blend(tint, rgb(0), 0.09));
    }
    for (const Prop& prop : world.props) {
        if (prop.chance % 4 == 0) {
            brush.fill(Box::around(prop.at, {13, 13}), rgb(0x6b4a38));
            brush.fill(Box::around(prop.at, {9, 9}), rgb(0x96694a));
        } else if (prop.chance % 4 == 1) {
            brush.disc(prop.at, 11, rgb(0x1f2335));
            brush.disc(prop.at, 6, rgb(0xf0904a));
            brush.disc(prop.at, 3, rgb(0xffe49a));
        }
    }
    const bool jointed = 20 * brush.scale() > finest;
    for (const Box& wall : world.solids) {
        brush.fill(wall, rgb(jointed ? 0x1f2335 : 0x626c92));
        if (jointed) brush.fill({wall.left + 1, wall.top + 1, wall.right - 1, wall.bottom - 2}, rgb(0x626c92));
    }
}

void planets(const Brush& brush, const World& world) {
    constexpr std::array<std::uint32_t, 4> tints{0xd9825b, 0x5b9bd9, 0x9a7be0, 0x58b99a};
    for (const Prop& prop : world.props) {
        if (prop.chance % 8 > 2) continue;
        const bool planet = prop.chance % 8 == 0;
        const double size = static_cast<double>(planet ? 16 + prop.chance / 8 % 18 : 4 + prop.chance / 8 % 6);
        const Colour tint = rgb(planet ? tints[prop.chance / 256 % tints.size()] : 0x565d7e);
        brush.disc(prop.at, size, blend(tint, rgb(0x10122a), 0.45));
        brush.disc(prop.at - Vec2{0.13, 0.13} * size, size * 0.81, tint);
        if (planet) brush.disc(prop.at - Vec2{0.35, 0.3} * size, size * 0.18, blend(tint, rgb(0xffffff), 0.3));
    }
}

void stars(const Brush& brush) {
    for (const int depth : {1, 2}) {
        const Brush layer = brush.through(brush.view().parallax(0.25 * depth, LayerZoom::ignore));
        if (layer.view().size.x * layer.view().size.y > 1e7) return;
        for (const Cell cell : layer.view().tiles(64))
            layer.disc(cell.position + Vec2{chance_of(cell, depth), chance_of(cell, depth + 2)} * 60 + Vec2{2, 2},
                       0.6 + 0.5 * depth, rgb(depth == 1 ? 0x4b5385 : 0x9aa4d6));
    }
}

void sky(const Brush& brush, const World& world) {
    const auto layer_at = [&](double factor) {
        // Shift the layer, so that all the layers' horizons line up when the camera is near the ground.
        View view = brush.view().parallax(factor);
        view.centre.y += (world.box.bottom - 180) * (1 - factor) - world.box.bottom;
        return brush.through(view);
    };
    const Brush far = layer_at(0.0625);
    const Box seen = far.view().visible_box();
    if (seen.size().x > 20'000) return;
    brush.clear(rgb(0x2a2752));
    constexpr int bands = 9;
    for (int i = 0; i < bands; ++i)
        far.fill({seen.left, -372.0 + 28 * i, seen.right, i + 1 < bands ? -340.0 + 28 * i : seen.bottom},
                 blend(rgb(0x2a2752), rgb(0xb8647a), std::pow((i + 1.0) / bands, 1.5)));
    far.disc({230, -215}, 38, rgb(0xffd9a8));
    constexpr std::array<std::uint32_t, 3> tints{0x7a4c78, 0x563c6b, 0x3b3059};
    for (int range = 0; range < 3; ++range) {
        const Brush layer = layer_at(0.125 * (1 << range));
        const Colour tint = rgb(tints[static_cast<std::size_t>(range)]);
        const double foot = -90.0 + 26 * range;
        const Box view = layer.view().visible_box();
        for (const Cell cell : layer.view().repeats({-220, view.top, 320, view.bottom}, {150, 0})) {
            const double height = 50 + 80 * chance_of(cell, range);
            const double x = cell.offset.x + 100 * chance_of(cell, range + 3);
            layer.shape({{x - height * 1.6, foot + 2}, {x, foot - height}, {x + height * 1.6, foot + 2}}, tint);
        }
        layer.fill({view.left, foot, view.right, std::max(view.bottom, foot)}, tint);
    }
}

void hills(const Brush& brush, const World& world) {
    for (const Box& solid : world.solids) {
        brush.fill(solid, rgb(0x1e1a33));
        brush.fill({solid.left, solid.top, solid.right, solid.top + 6}, rgb(0x5fc49a));
        if (is_ledge(solid) || 40 * brush.scale() < 2 * finest) continue;
        const Vec2 count = (solid.size() - Vec2{0, 12}) / 40;
        for (const Cell cell : brush.view()
                                   .tiles(40, solid.least() + Vec2{0, 12})
                                   .within(std::lround(count.x - 0.4), std::lround(count.y - 0.4)))
            if (chance_of(cell, 0) < 0.5)
                brush.fill(Box::at(cell.position + Vec2{chance_of(cell, 1), chance_of(cell, 2)} * 22, {12, 6}),
                           rgb(0x2e2849));
    }
}

void grid(const Brush& brush) {
    const Box seen = brush.view().visible_box();
    const double step = std::exp2(std::ceil(std::log2(36 / brush.scale())));
    const Vec2 first{std::floor(seen.left / step), std::floor(seen.top / step)};
    const auto tint = [](double line) { return rgb(std::fmod(line, 4) == 0 ? 0x2d3956 : 0x202940); };
    for (int i = 0; i <= seen.size().x / step + 1; ++i)
        brush.stroke({(first.x + i) * step, seen.top}, {(first.x + i) * step, seen.bottom}, 1, tint(first.x + i));
    for (int i = 0; i <= seen.size().y / step + 1; ++i)
        brush.stroke({seen.left, (first.y + i) * step}, {seen.right, (first.y + i) * step}, 1, tint(first.y + i));
}

void plan(const Brush& brush, const World& world) {
    for (const Line& line : world.lines) {
        if (line.kind == Line::Kind::ground) brush.stroke(line.from, line.to, 3, rgb(0x5fc49a));
        if (line.kind == Line::Kind::shape) brush.stroke(line.from, line.to, 1.25, rgb(0x8291bd));
    }
}

} // namespace

void for_each_copy(const Brush& brush, const Box& box, Vec2 wrap, const std::function<void(const Brush&)>& draw) {
    if (wrap == Vec2{}) return draw(brush);
    int left = 25;
    for (const Cell copy : brush.view().repeats(box, wrap)) {
        View view = brush.view();
        view.centre -= copy.offset;
        draw(brush.through(view));
        if (--left == 0) return;
    }
}

void paint_world(const Brush& brush, const World& world, Backdrop backdrop) {
    struct Painting {
        std::uint32_t background;
        void (*scenery)(const Brush&, const World&);
    };
    // In the order of `Look`.
    constexpr std::array<Painting, 6> paintings{{{0x182033, plan},
                                                 {0x1b3350, meadow},
                                                 {0x6a4a78, hills},
                                                 {0x14111f, cave},
                                                 {0x12141f, halls},
                                                 {0x10122a, planets}}};
    const Painting& painting = paintings[static_cast<std::size_t>(world.look)];
    brush.clear(rgb(painting.background));
    if (world.look == Look::plan) grid(brush);
    if (world.terrain) paint_terrain(brush, *world.terrain, backdrop);
    if (world.look == Look::hills && backdrop == Backdrop::shown) sky(brush, world);
    if (world.look == Look::space && backdrop == Backdrop::shown) stars(brush);
    for_each_copy(brush, world.box.grown(40), world.wrap, [&](const Brush& copy) { painting.scenery(copy, world); });
}

} // namespace leash::studio
