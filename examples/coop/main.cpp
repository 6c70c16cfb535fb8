// Two-player co-op in rooms. The second player can join and leave, and the screen splits when the two move apart. There
// is also a minimap, and a boss zone that starts an intro sequence.

#include "art.hpp"

#include <leash/leash.hpp>
#include <leash/split.hpp>

namespace coop {
namespace {

constexpr Vec2 view_size{480, 270};
constexpr Vec2 map_size{64, 42};
/// The middle of the shared view can enter this box only after both players are through the gate.
constexpr Box boss_zone{arena.left, arena.top, arena.right, 140};

/// A `Split` frames the players while they explore. A `Scene` takes over from their shared view for the boss fight.
struct Cameras {
    leash::Split split;
    leash::Scene scene{};
    std::array<leash::EntityId, 2> players{};
    /// An invisible entity, kept at the middle of the players' shared view while the screen is not split. The scene's
    /// first camera follows it rigidly, so the scene can take over from the split without a jump.
    leash::EntityId party{};
    leash::EntityId roaming{}, fight{}, on_golem{}, on_players{}, minimap{};

    static leash::Rig rig_for(const World& world, double zoom, double half_life) {
        leash::Rig rig;
        rig.view.size = view_size;
        rig.lens.zoom = zoom;
        rig.smoothing.half_life = half_life;
        rig.bounds.rect = world.tiles.box();
        rig.shake.max_offset = 10;
        return rig;
    }

    static leash::Rig rig_in_rooms(const World& world) {
        leash::Rig rig = rig_for(world, 1, 0.1);
        rig.bounds = {.rooms = std::vector(rooms.begin(), rooms.end())};
        return rig;
    }

    explicit Cameras(const World& world) : split(rig_in_rooms(world)) {
        players = {scene.add(world.players[0]), scene.add(world.players[1])};
        party = scene.add({});
        roaming = scene.add_camera(rig_for(world, 1, 0), party);

        leash::Rig whole_arena = rig_for(world, 1, 0);
        whole_arena.follow.look_at = arena.middle();
        fight = scene.add_camera(whole_arena, party, {.priority = 10, .zone = boss_zone, .blend = 1});
        on_golem = scene.add_camera(rig_for(world, 3, 0), scene.add(world.golem), {.manual = true});
        on_players = scene.add_camera(rig_for(world, 2, 0), players, {.manual = true});

        // A camera whose view size differs from the scene's never goes live. It is read with `scene.view(minimap)`.
        leash::Rig map = rig_for(world, map_size.x / world.tiles.box().size().x, 0);
        map.view.size = map_size;
        minimap = scene.add_camera(map, players);
    }

    void update(const World& world, double dt) {
        split.update(world.players[0], world.players[1], dt);
        const leash::SplitView sides = split.view();
        if (sides.joined && !world.golem_awake) scene.move(party, sides.panes[0].view.centre);
        for (const std::size_t i : {0, 1}) scene.move(players[i], world.players[i].position);
        scene.update(dt);
        if (scene.live_changed() && !scene.shot()) scene.bars(0, 0.4);
    }

    void play_intro() {
        scene.play(std::array<leash::Shot, 2>{
            {{.camera = on_golem, .blend = 1.2, .hold = 1.4}, {.camera = on_players, .blend = 0.7, .hold = 0.6}}});
        scene.bars(1, 0.4);
        scene.flash(0.6, 0.4);
        scene.add_trauma(0.7);
    }
};

class Game : public kit::Game {
public:
    void step(const kit::Keys& keys, double dt) override {
        if (keys.pressed[SDL_SCANCODE_TAB]) show_overlay_ = !show_overlay_;
        if (keys.pressed[SDL_SCANCODE_R]) {
            world_ = {};
            cameras_ = Cameras(world_);
        }
        leash::Scene& scene = cameras_.scene;
        if (keys.pressed[SDL_SCANCODE_SPACE] && scene.shot()) scene.skip(0.3);

        scene.add_trauma(world_.step(keys, scene.shot() ? 0 : dt));
        cameras_.update(world_, dt);
        if (scene.live() == cameras_.fight && !world_.golem_awake) {
            world_.wake_golem();
            cameras_.play_intro();
        }
    }

    void draw(kit::Canvas& canvas, double alpha) override {
        const leash::Scene& scene = cameras_.scene;
        if (world_.golem_awake) {
            draw_side(canvas, scene.view(alpha), alpha);
        } else {
            const leash::SplitView split = cameras_.split.view(alpha);
            draw_side(canvas, split.panes[0].view, alpha);
            if (!split.joined) {
                canvas.begin_layer(view_size, canvas.scale());
                draw_side(canvas, split.panes[1].view, alpha);
                canvas.paste_layer(split.panes[1].mask());
                canvas.stroke(split.line[0], split.line[1], 4 * split.parted, kit::paint('k'));
            }
            for (const Vec2 place : world_.keys) {
                const auto marker = split.panes[0].view.marker(place, 12);
                if (marker && split.joined) draw_marker(canvas, *marker);
            }
            draw_minimap(canvas, alpha);
        }
        draw_effects(canvas, view_size, scene.effects());
        if (!scene.shot()) draw_meters(canvas, view_size, world_);
        if (scene.shot() == 0)
            canvas.text({view_size.x / 2, view_size.y - 24}, "The moss golem", {.size = 2, .align = 0.5});
    }

    void play(kit::Script& script) override;

private:
    void draw_side(kit::Canvas& canvas, const leash::View& view, double alpha) const {
        draw_world({canvas, view}, world_, alpha);
        if (!show_overlay_) return;
        const leash::Overlay overlay;
        if (world_.golem_awake) {
            overlay.draw(canvas, view, cameras_.scene, alpha);
        } else {
            overlay.draw(canvas, view, cameras_.split, alpha);
        }
    }

    void draw_minimap(kit::Canvas& canvas, double alpha) const {
        const Box frame = Box::at({view_size.x - map_size.x - 6, 6}, map_size);
        canvas.box(frame.grown(2), kit::paint('k'));
        canvas.begin_layer(map_size, canvas.scale());
        draw_plan({canvas, cameras_.scene.view(cameras_.minimap, alpha)}, world_);
        canvas.paste_layer(frame.least());
    }

    World world_;
    Cameras cameras_{world_};
    bool show_overlay_ = false;

    // Only the scripted run uses these.
    void check_views(kit::Script& script);
    std::size_t waypoint_ = 0;
    bool has_parted_ = false;
    std::vector<leash::EntityId> gone_live_;
};

void Game::check_views(kit::Script& script) {
    const leash::Scene& scene = cameras_.scene;
    const leash::SplitView split = cameras_.split.view();
    has_parted_ = has_parted_ || !split.joined;
    if (gone_live_.empty() || gone_live_.back() != scene.live()) gone_live_.push_back(scene.live());
    for (const std::size_t i : {0, 1}) {
        const leash::Pane& pane = split.panes[i];
        const kit::Body& player = world_.players[i];
        script.expect(pane.contains(pane.view.to_screen(player.middle())), "each player is inside their own part");
        script.expect(scene.view(cameras_.minimap).sees(player.box()), "both players are on the minimap");
        if (world_.golem_awake) script.expect(arena.contains(player.middle()), "the gate shuts behind both players");
    }
    if (split.joined && !world_.golem_awake)
        script.expect(kit::length(scene.view().centre - split.panes[0].view.centre) < 1e-6,
                      "the scene takes over from the very view that the split shows");
}

void Game::play(kit::Script& script) {
    check_views(script);
    // Waypoints in tiles, one for each player: out to a key, back, and through the gate.
    static const std::vector<std::array<Vec2, 2>> route{
        {{{20, 28}, {46, 30}}},   {{{12, 25}, {52, 33}}}, {{{6.5, 22.5}, {57.5, 35.5}}},
        {{{12, 25}, {52, 33}}},   {{{20, 28}, {46, 30}}}, {{{31, 29}, {32.5, 30}}},
        {{{31, 15}, {32.5, 15}}}, {{{29, 8}, {35, 8}}},   {{{22, 15}, {42, 15}}}};
    bool arrived = true;
    for (const std::size_t i : {0, 1}) {
        const Vec2 gap = route[waypoint_][i] * 16 - world_.players[i].middle();
        if (i == 1 && script.time < 0.5) continue;
        script.steer(gap, 2, i == 0 ? kit::wasd : kit::arrows);
        arrived = arrived && kit::length(gap) < 4;
    }
    if (arrived && waypoint_ + 1 < route.size()) ++waypoint_;

    const leash::Scene& scene = cameras_.scene;
    script.picture("joined");
    script.expect(world_.plays(1) || cameras_.split.view().joined, "a player who is alone has the whole screen");
    if (waypoint_ == 2) script.picture("split");
    if (waypoint_ == 4) script.picture("overlay");
    script.keys[SDL_SCANCODE_TAB] = show_overlay_ != (waypoint_ == 3 || waypoint_ == 4);
    if (scene.shot() == 0 && !scene.blending()) {
        script.picture("intro");
        script.expect(scene.effects().bars == 1, "the cinema bars are in during the intro");
    }
    if (world_.golem_health < 28) script.picture("fight");
    script.finished = world_.over();
    if (!script.finished) return;
    script.expect(has_parted_, "the screen splits");
    script.expect(scene.effects().bars == 0, "the cinema bars are out after it");
    script.expect(gone_live_ == std::vector{cameras_.roaming, cameras_.on_golem, cameras_.on_players, cameras_.fight},
                  "the zone starts the intro, whose shots play in order and hand back to it");
}

} // namespace
} // namespace coop

int main(int argc, char** argv) {
    coop::Game game;
    return kit::run(game,
                    {.name = "coop",
                     .size = coop::view_size,
                     .scale = 2,
                     .keys = {{"WASD", "one dog"},
                              {"arrows", "join"},
                              {"backspace", "leave"},
                              {"space", "skip intro"},
                              {"tab", "overlay"},
                              {"R", "restart"}}},
                    argc, argv);
}
