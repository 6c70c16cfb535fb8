#include "ui/art.hpp"

#include "playback/members.hpp"
#include <leash/math.hpp>

#include <numbers>

namespace leash::studio {
namespace {

/// A round-topped figure that looks the way it goes. `gaze` is -1 to 1 on each axis.
void figure(const Brush& brush, const Box& box, Vec2 gaze, Colour colour, bool y_up) {
    const Vec2 half = math::times(box.size() / 2, {1, y_up ? -1 : 1});
    const auto at = [&](Vec2 share) { return box.middle() + math::times(half, share); };
    std::vector<Vec2> outline{at({1, 0.75}), at({0.75, 1}), at({-0.75, 1}), at({-1, 0.75})};
    for (int i = 0; i <= 10; ++i) {
        const double angle = std::numbers::pi * i / 10;
        outline.push_back(at({-std::cos(angle), -0.15 - 0.85 * std::sin(angle)}));
    }
    brush.convex(outline, colour);
    for (const double side : {-0.33, 0.33})
        brush.disc(at({side + gaze.x * 0.33, -0.15 + gaze.y * 0.25 * (y_up ? -1 : 1)}),
                   math::times(box.size(), {0.09, 0.14}), rgb(0x24182b));
}

void blast(const Brush& brush, Vec2 middle, double size, double age) {
    constexpr double seconds = 0.5;
    if (age >= seconds) return;
    const double share = std::max(age, 0.0) / seconds;
    for (int i = 0; i < 12; ++i) {
        const double angle = std::numbers::pi * i / 6;
        const double reach = size * (1 + (i % 2 == 0 ? 4 : 2.6) * std::sqrt(share));
        brush.disc(middle + Vec2{std::cos(angle), std::sin(angle)} * reach, size * 0.35 * (1 - share),
                   rgb(i % 2 == 0 ? 0xffe49a : 0xf0704a));
    }
}

/// Draws only the paths within a few seconds of `time`, since a whole recording would scribble over everything.
void recorded_paths(const Brush& brush, const World& world, double time) {
    constexpr double seconds = 4;
    for (const Line& line : world.lines)
        if (line.kind == Line::Kind::path && std::abs(line.time - time) < seconds)
            brush.stroke(line.from, line.to, 1.25, rgb(0x55699f, 1 - std::abs(line.time - time) / seconds));
}

} // namespace

void paint_actors(const Brush& brush, const World& world, const Snapshot& now) {
    if (world.play == Play::hand) return;
    recorded_paths(brush, world, now.frame.time);
    constexpr std::array<std::uint32_t, 4> tints{0xffb04a, 0x6ec8ff, 0xff8fb8, 0xc7a3ff};
    const View& view = brush.view();
    for (const Entity& actor : now.frame.targets) {
        const Colour tint = rgb(tints[(actor.id + 3) % tints.size()]);
        const Entity* earlier = playback::find_member(now.earlier, actor.id);
        const Vec2 moved = earlier ? (actor.position - earlier->position) / (world.speed * 0.1) : Vec2{};
        Box box =
            actor.size.x > 0 && actor.size.y > 0 ? actor.box() : Box::around(actor.middle(), world.actor_size / 3);
        if (view.snapped) box = box.moved(view.to_world(view.to_pixel(box.middle())) - box.middle());
        for_each_copy(brush, box.grown(box.size()), view.wrap, [&](const Brush& copy) {
            if (box.size().y * copy.scale() < 8) return copy.disc(box.middle(), 3.5 / copy.scale(), tint);
            if (&actor == &now.frame.targets.front()) blast(copy, box.middle(), box.size().y, now.since_trauma);
            figure(copy, box, math::clamp(moved, {-1, -1, 1, 1}), tint, view.y_up);
        });
    }
}

} // namespace leash::studio
