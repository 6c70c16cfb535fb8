#include "cameras.hpp"
#include "page.hpp"

#include <leash/math.hpp>

#include <ranges>

// The three promises, on a level of rooms. docs/benchmarks.md says what each row means.

namespace leash::compare {
namespace {

/// A hall, a shaft up, a gallery, a pit and a cellar. Every room and door is at least as large as the view.
const std::vector<Box> rooms{
    {0, 0, 1280, 400}, {1280, -400, 1980, 400}, {1980, -400, 3180, 0}, {2500, 0, 3180, 900}, {1300, 500, 2500, 900}};

/// The player runs at 300 px/s, turns back in the first door, dashes at 700 px/s and falls at 600.
const Path run{{0, {500, 380}},     {3, {1400, 380}},  {3.6, {1220, 380}}, {5, {1640, 380}},
               {7, {1640, -20}},    {8, {1940, -20}},  {9, {2640, -20}},   {10, {2640, -20}},
               {11.5, {2640, 880}}, {12, {2640, 880}}, {15, {1740, 880}},  {16, {1740, 880}}};

struct Entry {
    const char* name;
    const Contender& camera;
    double tween;

    [[nodiscard]] Path follow(int rate) const {
        return camera.follow(sampled(run, rate), {.rooms = rooms, .tween = tween}).value();
    }
};

double largest_step(const Path& path) {
    double most = 0;
    for (const auto& [from, to] : path | std::views::pairwise) most = std::max(most, math::length(to.at - from.at));
    return most;
}

double share_outside(Vec2 middle) {
    const Box view = Box::around(middle, view_size / 2);
    double inside = 0;
    for (const Box& room : rooms) {
        const Vec2 size = math::clamp(view.most(), room) - math::clamp(view.least(), room);
        inside += size.x * size.y;
    }
    return std::max(1 - inside / (view_size.x * view_size.y), 0.0);
}

/// The figures of one column, in the order of the table's rows.
std::array<double, 7> measure(const Entry& entry) {
    const Path path = entry.follow(60);
    double hidden = 0;
    double farthest = 0;
    double outside = 0;
    double strays = 0;
    for (const auto& [player, view] : std::views::zip(sampled(run, 60), path)) {
        const double px = math::length(math::max(math::abs(player.at - view.at) - view_size / 2, {}));
        hidden += px > 0;
        farthest = std::max(farthest, px);
        outside = std::max(outside, share_outside(view.at));
        strays += share_outside(view.at) > 1e-4;
    }
    const Path fine = entry.follow(600);
    double apart = 0;
    for (const auto& [slow, fast] : std::views::zip(path, fine | std::views::stride(10)))
        apart = std::max(apart, math::length(slow.at - fast.at));
    return {largest_step(path), largest_step(fine), hidden, farthest, outside * 100, strays, apart};
}

} // namespace

void compare_promises(Page& page) {
    const auto& [ours, with_phaser, uncorrected, with_godot, tutorial] = contenders;
    Table table{{"lower is better"},
                {"largest step at 60 Hz (px)"},
                {"largest step at 600 Hz (px)"},
                {"player off screen (frames)"},
                {"player off screen, at worst (px)"},
                {"screen outside the rooms, at worst (%)"},
                {"some of the screen outside (frames)"},
                {"60 against 600 Hz (px)"}};
    for (const Entry& entry : {Entry{"leash", ours, 0},
                               {"Phaser, set", with_phaser, 0},
                               {"Phaser, tweened", with_phaser, 0.5},
                               {"Godot, set", with_godot, 0},
                               {"Godot, tweened", with_godot, 0.5}}) {
        table[0].emplace_back(entry.name);
        for (const auto& [row, value] : std::views::zip(table | std::views::drop(1), measure(entry)))
            row.push_back(figure(value));
    }
    page.set("promises", table);
}

} // namespace leash::compare
