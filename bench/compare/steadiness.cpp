#include "page.hpp"
#include "plot.hpp"
#include "shell.hpp"
#include "support/random.hpp"
#include <leash/math.hpp>

#include <leash/view.hpp>

#include <numbers>

// Every camera on the same motions. docs/benchmarks.md says what each row means.

namespace leash::compare {
namespace {

constexpr Box level{0, 0, 2000, 1000};

/// 12 s of runs at up to 300 px/s on each axis, with every corner on a frame at 15 Hz.
Path zigzag() {
    test::Random random(1);
    Path corners{{0, level.middle()}};
    for (int tick = 0; tick < 12 * 15;) {
        const int ticks = random.whole(6, 24);
        tick += ticks;
        const Vec2 step = random.point(-300, 300) * (ticks / 15.0);
        corners.push_back({tick / 15.0, math::clamp(corners.back().at + step, level)});
    }
    return corners;
}

/// Calls `measure(contender)`, which gives px by time, for each camera. The row has the worst of each.
Curves add_row(Table& table, const char* name, const auto& measure) {
    Curves curves;
    Row row{name};
    for (std::size_t place = 0; place < contenders.size(); ++place) {
        curves[place] = measure(contenders[place]);
        double worst = 0;
        for (const Vec2 point : curves[place]) worst = std::max(worst, std::abs(point.y));
        row.push_back(curves[place].empty() ? "lacks it" : figure(worst));
    }
    table.push_back(row);
    return curves;
}

auto between_rates(int slow, int fast, const Settings& settings) {
    return [=](const Contender& camera) {
        std::vector<Vec2> curve;
        const auto few = camera.follow(sampled(zigzag(), slow), settings);
        const auto many = camera.follow(sampled(zigzag(), fast), settings);
        for (std::size_t frame = 0; few && many && frame < few->size(); ++frame) {
            const auto& [time, at] = (*few)[frame];
            curve.emplace_back(time, math::length(at - many->at(frame * fast / slow).at));
        }
        return curve;
    };
}

/// How far a target at a steady 300 px/s is from its mean place on the screen, once the camera has caught up.
std::vector<Vec2> jitter(const Contender& camera) {
    test::Random random(2);
    Path target{{}};
    while (target.back().time < 7) {
        const double time = target.back().time + random.between(1.0 / 120, 1.0 / 30);
        target.push_back({time, {300 * time, 0}});
    }
    const Path path = camera.follow(target, {}).value();
    std::vector<Vec2> curve;
    double sum = 0;
    for (std::size_t frame = 0; frame < path.size(); ++frame) {
        if (path[frame].time > 4) sum += curve.emplace_back(path[frame].time, target[frame].at.x - path[frame].at.x).y;
    }
    for (Vec2& point : curve) point.y -= sum / static_cast<double>(curve.size());
    return curve;
}

/// On a lap of the level's corners.
auto past_bounds(double degrees, double shake) {
    return [=](const Contender& camera) {
        const Path lap{{0, level.middle()}, {2, {20, 20}},   {6, {1980, 20}},
                       {8, {1980, 980}},    {12, {20, 980}}, {14, level.middle()}};
        const double angle = degrees * std::numbers::pi / 180;
        std::vector<Vec2> curve;
        for (const auto& [time, at] :
             camera.follow(sampled(lap, 60), {.bounds = level, .angle = angle, .shake = shake}).value_or(Path())) {
            const Box seen = View{.centre = at, .angle = angle, .size = view_size}.visible_box();
            const Vec2 past = math::max(level.least() - seen.least(), seen.most() - level.most());
            curve.emplace_back(time, std::max({past.x, past.y, 0.0}));
        }
        return curve;
    };
}

constexpr int walks = 12;
/// Frames at 60 Hz: a walk, whose second half counts as steady, and then a rest.
constexpr std::size_t walk_frames = 360;
constexpr std::size_t lap_frames = walk_frames + 120;

/// Walks at speeds from 20 to 200 px/s, right and left by turns.
Path pixel_walks() {
    test::Random random(3);
    Path corners{{0, level.middle()}};
    for (int walk = 0; walk < walks; ++walk) {
        const auto [time, from] = corners.back();
        const Vec2 to = from + Vec2{random.between(20, 200) * (walk % 2 ? -1 : 1) * walk_frames / 60, 0};
        corners.insert(corners.end(), {{time + walk_frames / 60.0, to}, {time + lap_frames / 60.0, to}});
    }
    return sampled(corners, 60);
}

/// The px by which a world point, rounded to a screen pixel, is right of where it was in the frame before.
double pixel_step(const Path& camera, std::size_t frame, double before, double now) {
    return math::nearest_whole(now - camera[frame].at.x) - math::nearest_whole(before - camera[frame - 1].at.x);
}

Curves add_pixel_rows(Table& table) {
    std::array rows{Row{"hero flickers, drawn at whole world px (frames)"},
                    Row{"hero flickers, drawn at its exact position (frames)"},
                    Row{"a still sprite slips on the tiles, drawn likewise (frames)"},
                    Row{"the tiles step backward (frames)"}};
    Curves curves;
    const Path hero = pixel_walks();
    for (std::size_t place = 0; place < contenders.size(); ++place) {
        const Path camera = contenders[place].follow(hero, {.snap = true}).value();
        std::array<int, rows.size()> counts{};
        for (std::size_t frame = 1; frame < hero.size(); ++frame) {
            const double before = hero[frame - 1].at.x;
            const double now = hero[frame].at.x;
            const double hero_step = pixel_step(camera, frame, math::nearest_whole(before), math::nearest_whole(now));
            const double tile_step = pixel_step(camera, frame, 0, 0);
            const bool steady = frame % lap_frames > walk_frames / 2 && frame % lap_frames <= walk_frames;
            // Just after a walk begins, a camera may still be on its way from the walk before.
            const double way = frame % lap_frames < 10 ? 0 : frame / lap_frames % 2 ? -1 : 1;
            counts[0] += steady && hero_step != 0;
            counts[1] += steady && pixel_step(camera, frame, before, now) != 0;
            counts[2] += pixel_step(camera, frame, 0.3, 0.3) != tile_step;
            counts[3] += tile_step * way > 0;
            if (steady && frame / lap_frames == 1) curves[place].emplace_back(hero[frame].time, hero_step);
        }
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(std::to_string(counts[row]));
    }
    table.insert(table.end(), rows.begin(), rows.end());
    return curves;
}

} // namespace

void compare_steadiness(Page& page) {
    Table table{{"lower is better"}};
    for (const Contender& camera : contenders) table[0].emplace_back(camera.name);

    write_file("images/bench-rates.svg", plot("px between the camera's paths at 15 and 240 Hz",
                                              add_row(table, "15 against 240 Hz (px)", between_rates(15, 240, {}))));
    add_row(table, "30 against 120 Hz (px)", between_rates(30, 120, {}));
    add_row(table, "15 against 240 Hz, with slack and bounds (px)",
            between_rates(15, 240, {.slack = Vec2{90, 60}, .bounds = level}));
    write_file("images/bench-jitter.svg", plot("px that a steady target trembles on screen, when dt is uneven",
                                               add_row(table, "jitter under uneven dt (px)", jitter)));
    add_row(table, "past the bounds, upright (px)", past_bounds(0, 0));
    write_file("images/bench-bounds.svg", plot("px shown past the bounds, with the view turned 20 degrees",
                                               add_row(table, "past the bounds, turned (px)", past_bounds(20, 0))));
    add_row(table, "past the bounds, shaken (px)", past_bounds(0, 16));
    add_row(table, "past the bounds, turned and shaken (px)", past_bounds(20, 16));
    write_file("images/bench-flicker.svg",
               plot("Screen px that a hero, drawn at whole world px, steps in each frame of a steady walk",
                    add_pixel_rows(table)));
    page.set("steadiness", table);
}

} // namespace leash::compare
