// Plays a long game that uses every feature, and writes a hash of all that it was shown, for tools/cross.sh to compare
// across platforms. There is a line for each minute of each act, so the first that differs says where to look.
//
// No call has two arguments that draw random numbers, since compilers differ on which comes first. Braces do not.

#include "support/random.hpp"

#include <leash/leash.hpp>
#include <leash/saved.hpp>

#include <algorithm>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>

namespace leash::test {
namespace {

constexpr int minutes = 3;
constexpr int frames_per_minute = 3600;
constexpr Box level{0, 0, 3000, 2000};

void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "replay: %s\n", what);
    std::exit(EXIT_FAILURE);
}
/// A command that can have no effect just now is played like any other.
void require(Status status) { require(status == Status::ok || status >= Status::has_target, describe(status)); }

/// Three players who run about, and a hash of what they see.
class Game {
public:
    Random random{1};
    std::array<Entity, 3> players{};
    double dt = 0;
    double real_dt = 0;

    void step() {
        real_dt = random.chance(0.002) ? random.between(0, 3) : random.between(0.004, 0.03);
        dt = random.chance(0.02) ? 0 : real_dt;
        for (std::size_t i = 0; i < players.size(); ++i) {
            if (random.chance(0.02)) speeds_[i] = random.chance(0.2) ? Vec2{} : random.point(-600, 600);
            if (random.chance(0.03)) players[i].grounded = !players[i].grounded;
            const Vec2 next = players[i].position + speeds_[i] * dt;
            players[i].position = {std::clamp(next.x, 0.0, level.right), std::clamp(next.y, 0.0, level.bottom)};
            players[i].size = {16, 24};
        }
        players[2].weight = std::clamp(players[2].weight + random.between(-0.05, 0.05), 0.0, 1.0);
    }

    /// FNV-1a by words, with a shift so that a sign bit is not lost.
    void note(double value) {
        hash_ = (hash_ ^ std::bit_cast<std::uint64_t>(value)) * 0x100000001b3;
        hash_ ^= hash_ >> 32;
    }
    void note(Vec2 point) {
        note(point.x);
        note(point.y);
    }
    void note(const std::vector<std::byte>& saved) {
        for (const std::byte byte : saved) note(std::to_integer<int>(byte));
    }
    void note(const View& view) {
        const Vec2 player = players[0].position;
        for (const Vec2 point : {view.centre, Vec2{view.zoom, view.angle}, view.subpixel(), view.to_screen(player),
                                 view.to_pixel(player), view.to_world({10, 20}), view.visible_box().least(),
                                 view.parallax(0.3).centre, Vec2{view.sees(players[1].box()), view.tiles(16).left}})
            note(point);
        for (const float cell : view.matrix()) note(cell);
        note(view.random_off_screen([&] { return random.between(0, 1); }, 16).value_or(Vec2{}));
        note(Viewport(view.size, {.points = {1366, 768}}).to_window(view, player));
    }

    void play(std::FILE* out, const char* act, auto frame) {
        for (int minute = 1; minute <= minutes; ++minute) {
            for (int i = 0; i < frames_per_minute; ++i) {
                step();
                frame();
            }
            std::fprintf(out, "%s %d %016" PRIx64 "\n", act, minute, hash_);
        }
    }

private:
    std::array<Vec2, 3> speeds_{};
    std::uint64_t hash_ = 0xcbf29ce484222325;
};

Rig base_rig() {
    Rig rig;
    rig.view.size = {640, 360};
    rig.lens.half_life = 0.2;
    rig.follow.slack = {60, 40, 30, 50};
    rig.smoothing.half_life = {0.15, 0.25};
    rig.bounds.rect = level;
    rig.shake.max_angle = 0.05;
    return rig;
}

Polygon cave() {
    return {{0, 0}, {1100, 100}, {1200, 1300}, {1900, 1350}, {2000, 0}, {3000, 0}, {3000, 2000}, {0, 2000}};
}

struct Act {
    const char* name;
    void (*change)(Rig&);
    std::size_t targets = 1;
};

const std::array<Act, 13> acts{{
    {"classic", [](Rig&) {}},
    {"spring",
     [](Rig& rig) {
         rig.smoothing.kind = Smoothing::Kind::spring;
         rig.follow.max_lag = {150, 100};
     }},
    {"stepped", [](Rig& rig) { rig.smoothing = {.kind = Smoothing::Kind::stepped, .tween = 0.01}; }},
    {"platformer",
     [](Rig& rig) {
         rig.follow = {.slack = 50, .offset = {0, -40}, .platform_snap = true, .recentre = 2};
         rig.look_ahead = {.time = 0.25, .max = 120, .facing = {40, 0}};
     }},
    {"snap",
     [](Rig& rig) {
         rig.view.snap = rig.view.y_up = true;
         rig.bounds.shake_margin = 8;
     }},
    {"scroll", [](Rig& rig) { rig.scroll = {Scroll::Lock::y, Scroll::Way::right, {15, 0}}; }},
    {"attractors", [](Rig& rig) { rig.attractors = {{{600, 400}, 100, 900, 0.6, 1.3}, {{2000, 1200}, 50, 800, 0.8}}; }},
    {"rail", [](Rig& rig) { rig.rail.points = {{0, 500}, {1500, 300}, {1600, 1700}, {3000, 1500}}; }},
    {"rooms",
     [](Rig& rig) {
         rig.bounds = {.rooms = {Box{0, 0, 1000, 900}, Box{1000, 0, 3000, 900}, Box{0, 900, 500, 2000},
                                 Polygon{{500, 900}, {3000, 900}, {3000, 2000}, {900, 2000}}}};
     }},
    {"polygon", [](Rig& rig) { rig.bounds = {.polygon = cave()}; }},
    {"wrap", [](Rig& rig) { rig.world.wrap = {3000, 0}; }},
    {"group", [](Rig& rig) { rig.group = {Range{0.3, 1.5}, 40}; }, 3},
    {"free", [](Rig&) {}, 0},
}};

/// Now and then, one of the commands that a `Camera` and a `Split` share.
void command(Random& random, auto& camera) {
    switch (random.whole(0, 1000)) {
    case 0: return require(camera.set_zoom(random.between(0.6, 2.5)));
    case 1: return require(camera.set_angle(random.between(-4, 4)));
    case 2: return require(camera.set_angle(0));
    case 3: return require(camera.add_trauma(random.between(0, 1)));
    case 4: return require(camera.kick(random.point(-20, 20)));
    case 5: return require(camera.warp(random.point(-200, 200)));
    case 6: return require(camera.set_bounds(Box::at(random.point(0, 1000), {1500, 900}), 0.7));
    case 7:
    case 8:
    case 9: return require(camera.clear_bounds(0.4));
    case 10: return camera.cut();
    default: return;
    }
}

void steer(Random& random, Camera& camera) {
    const Vec2 px = random.point(0, 360);
    switch (random.whole(0, 600)) {
    case 0: return require(camera.zoom_at(px, random.between(0.8, 1.25)));
    case 1: return require(camera.set_lead(px * 0.2));
    case 2: return require(camera.pan(px));
    case 3: return require(camera.grab(px));
    case 4: return require(camera.drag(px));
    case 5: return camera.release();
    case 6: return require(camera.edge_pan(px));
    case 8: return require(camera.pinch({{px, px * 0.5}, {px * 1.1, Vec2{200, 100}}}));
    case 9: return require(camera.frame(Box::at(px * 4, px)));
    case 7: return require(camera.add_trauma(0.9, px * 5, 2000));
    default: return;
    }
}

void play_camera(std::FILE* out, const Act& act) {
    Rig rig = base_rig();
    act.change(rig);
    Camera camera(rig);
    Game game;
    game.play(out, act.name, [&] {
        command(game.random, camera);
        steer(game.random, camera);
        if (act.targets == 0) require(camera.update(game.dt, game.real_dt));
        if (act.targets == 1) require(camera.update(game.players[0], game.dt, game.real_dt));
        if (act.targets > 1) require(camera.update(game.players, game.dt, game.real_dt));
        game.note(camera.view());
        game.note(camera.view(game.random.between(0, 1)));
        if (game.random.chance(0.002)) game.note(save(camera));
    });
}

void play_scene(std::FILE* out) {
    Scene scene;
    const EntityId player = scene.add({});
    Rig close = base_rig();
    close.lens = {.zoom = 2, .angle = 0.4};
    Rig caved = base_rig();
    caved.bounds = {.polygon = cave()};
    const EntityId first = scene.add_camera(base_rig(), player);
    const EntityId zoned = scene.add_camera(close, player, {.priority = 1, .zone = Box{500, 0, 1800, 1200}});
    const EntityId manual = scene.add_camera(caved, first, {.blend = 1, .ease = Ease::smoother, .manual = true});
    const std::array<Shot, 2> shots{{{zoned, 0.6, 0.3, Ease::in}, {manual, 0.4, 0.5, Ease::out}}};
    Game game;
    game.play(out, "scene", [&] {
        const int event = game.random.whole(0, 800);
        if (event == 0) require(scene.activate(manual));
        if (event == 1 || event == 2) require(scene.release(manual));
        if (event == 3) require(scene.play(shots));
        if (event == 4) require(scene.add_trauma(0.8));
        if (event == 5) require(scene.bars(game.random.between(0, 1), 0.7));
        if (event == 6) game.note(save(scene));
        if (event == 7) require(load(scene, save(scene)));
        require(scene.set(player, game.players[0]));
        require(scene.update(game.dt, game.real_dt));
        game.note(scene.view(game.random.between(0, 1)));
        game.note(scene.effects().bars);
    });
}

void play_split(std::FILE* out) {
    Split split(base_rig());
    Game game;
    game.play(out, "split", [&] {
        command(game.random, split);
        require(split.update(game.players[0], game.players[1], game.dt, game.real_dt));
        for (const Pane& pane : split.view(game.random.between(0, 1)).panes) {
            game.note(pane.view);
            for (const Vec2 corner : pane.mask()) game.note(corner);
        }
    });
}

} // namespace
} // namespace leash::test

int main(int count, char** arguments) {
    using namespace leash::test;
    std::FILE* out = count == 2 ? std::fopen(arguments[1], "w") : nullptr;
    require(out != nullptr, "name one file that can be written");
    for (const Act& act : acts) play_camera(out, act);
    play_scene(out);
    play_split(out);
    require(std::fclose(out) == 0, "the file could not be written");
}
