// Rooms, a cave and camera zones from a Tiled file, an arena that locks the view, and a rig file that is hot-reloaded.
// The zones that confine, zoom and auto-scroll the view are all defined in level.tmx, and need no code here.

#include "art.hpp"

#include <leash/io/watcher.hpp>
#include <leash/leash.hpp>

#include <cstdio>

namespace rooms {
namespace {

constexpr Vec2 view_size{320, 180};

class Game : public kit::Game {
public:
    Game(leash::io::RigWatcher& watcher, const Level& level)
        : watcher_(watcher), level_(level), cameras_(*watcher.file()->add_to(scene_, player_)) {
        scene_.resize(view_size);
    }

    void step(const kit::Keys& keys, double dt) override {
        if (keys.pressed[SDL_SCANCODE_TAB]) show_overlay_ = !show_overlay_;
        if (keys.pressed[SDL_SCANCODE_M]) show_map_ = !show_map_;
        const bool restart = keys.pressed[SDL_SCANCODE_R];
        if (restart) world_ = {level_};
        const Events events = world_.step(keys, scene_.steady_view().visible_box(), dt);

        if (watcher_.poll(dt)) {
            if (const auto error = watcher_.file()->apply_to(scene_, cameras_)) std::puts(error->text().c_str());
            scene_.resize(view_size);
            reloaded_for_ = 2;
        }
        if (events.locked) scene_.set_bounds(level_["arena"], 0.8);
        if (events.respawned || restart) {
            scene_.clear_bounds();
            scene_.cut();
            trail_.clear();
        } else if (events.unlocked) {
            scene_.clear_bounds(0.8);
        }
        scene_.add_trauma(events.trauma);
        scene_.set(player_, world_.player);
        scene_.update(dt);

        trail_.add(scene_.steady_view().centre);
        reloaded_for_ -= dt;
    }

    void draw(kit::Canvas& canvas, double alpha) override {
        const leash::View view = scene_.view(alpha);
        if (show_map_) {
            const Box all = level_.tiles.box();
            const leash::View map{.centre = all.middle(), .zoom = (view_size.x - 12) / all.size().x, .size = view_size};
            draw_plan({canvas, map}, world_);
            draw_overlay(canvas, map, alpha);
        } else {
            draw_backdrop({canvas, view.parallax(0.6)});
            draw_world({canvas, view}, world_, alpha);
            if (show_overlay_) draw_overlay(canvas, view, alpha);
        }
        draw_meters(canvas, view_size, world_);
        canvas.text({view_size.x - 4, 5}, room_name(),
                    {.colour = kit::paint(scene_.changing_room() ? 'y' : 'w'), .align = 1});
        draw_rig_news(canvas);
    }

    void play(kit::Script& script) override;

private:
    [[nodiscard]] std::string room_name() const { return scene_.room() ? scene_.room()->name : ""; }

    void draw_overlay(kit::Canvas& canvas, const leash::View& into, double alpha) const {
        const leash::Overlay overlay;
        overlay.draw(canvas, into, trail_, leash::Mark::camera_trail);
        overlay.draw(canvas, into, scene_, alpha);
    }

    /// Announces a reload, or shows the error in a broken rig file. The last good rig keeps running meanwhile.
    void draw_rig_news(kit::Canvas& canvas) const {
        std::string news = reloaded_for_ > 0 ? "rig.toml reloaded" : "";
        if (auto error = watcher_.error()) {
            error->file = std::filesystem::path(error->file).filename().string();
            news = error->text();
        }
        constexpr std::size_t letters_a_line = 76;
        for (Vec2 pen{6, 20}; !news.empty(); pen.y += 8) {
            const std::size_t end =
                news.size() > letters_a_line ? std::min(news.rfind(' ', letters_a_line), letters_a_line) : news.size();
            canvas.box(Box::at({0, pen.y - 2}, {view_size.x, 8}), kit::paint(watcher_.error() ? 'R' : 'f'));
            canvas.text(pen, news.substr(0, end), {.size = 2.0 / 3});
            news.erase(0, end + (news[end] == ' '));
        }
    }

    leash::io::RigWatcher& watcher_;
    const Level& level_;
    World world_{level_};
    leash::Scene scene_;
    leash::EntityId player_ = scene_.add(world_.player);
    leash::io::CameraIds cameras_;
    leash::Trail trail_;
    bool show_overlay_ = false;
    bool show_map_ = false;
    /// Seconds left to show the "reloaded" message.
    double reloaded_for_ = 0;

    // Only the scripted run uses these.
    void check_bounds(kit::Script& script);
    void check_zones(kit::Script& script);
    std::size_t waypoint_ = 0;
    std::vector<std::string> rooms_seen_;
    double fight_began_ = 0;
    double waited_ = 0;
    double closest_zoom_ = 0;
};

void Game::check_bounds(kit::Script& script) {
    const Box seen = scene_.steady_view().visible_box().grown(-0.01);
    const auto within = [&](const auto& shape) {
        return shape.contains(seen.least()) && shape.contains(seen.most()) &&
               shape.contains({seen.left, seen.bottom}) && shape.contains({seen.right, seen.top});
    };
    if (rooms_seen_.empty() || rooms_seen_.back() != room_name()) rooms_seen_.push_back(room_name());
    if (!world_.fighting) fight_began_ = script.time;
    if (script.time > fight_began_ + 0.9) script.expect(within(level_["arena"]), "the view is inside the locked arena");
    if (scene_.room() && !scene_.changing_room()) {
        script.expect(within(*scene_.room()), "between slides the view is inside its room, the cave too");
    }
    script.expect(seen.grown(0.02).contains(world_.player.middle()), "the player is on screen");
    const double moved = kit::length(scene_.steady_view(1).centre - scene_.steady_view(0).centre);
    script.expect(moved < 20, "the view never jumps");
}

void Game::check_zones(kit::Script& script) {
    const leash::View view = scene_.steady_view();
    closest_zoom_ = std::max(closest_zoom_, view.zoom);
    if (view.zoom > 1.49) script.picture("shrine");
    if (scene_.blending()) return;
    if (scene_.live() == cameras_["shaft"])
        script.expect(view.visible_box().right < 368.01 && view.zoom < 0.91, "the lock area keeps the cavern's zoom");
    if (scene_.live() == cameras_["chase"] && waited_ < 1) {
        script.expect(view.centre.x > scene_.steady_view(0).centre.x, "the chase scrolls while the player stands");
        waited_ += 1.0 / 60;
    }
    if (waited_ >= 1) script.picture("chase");
    if (world_.won) script.expect(waited_ >= 1 && closest_zoom_ > 1.49, "the chase and the shrine were seen");
}

void Game::play(kit::Script& script) {
    check_bounds(script);
    check_zones(script);
    // Waypoints in tiles: down the well, to the boots, back up, and into the arena.
    static const std::vector<Vec2> route{{48, 14}, {54, 34}, {22, 42}, {13, 39}, {8, 36},  {13, 33}, {8, 30},
                                         {13, 27}, {13, 42}, {48, 34}, {49, 31}, {54, 29}, {59, 26}, {54, 23},
                                         {59, 20}, {54, 17}, {59, 14}, {64, 9},  {82, 10}};
    if (waypoint_ < route.size()) {
        if (world_.player.go_to(route[waypoint_] * 16, level_.tiles, script)) ++waypoint_;
    } else if (world_.slime_health > 0) {
        world_.player.go_to(world_.slime.middle() - Vec2{0, world_.slime.grounded ? 30 : 0}, level_.tiles, script);
    } else {
        const bool waits = scene_.live() == cameras_["chase"] && !scene_.blending() && waited_ < 1;
        world_.player.go_to(waits ? world_.player.middle() : level_["bone"].middle(), level_.tiles, script);
    }

    if (script.time > 2) script.picture("gatehouse");
    if (show_overlay_ && world_.player.velocity.y > 0) script.picture("cave");
    if (show_map_) script.picture("map");
    script.keys[SDL_SCANCODE_M] = show_map_ != (waypoint_ == 5);
    script.keys[SDL_SCANCODE_TAB] = show_overlay_ != (waypoint_ == 4);
    if (world_.slime_health == 1) script.picture("arena");
    script.finished = world_.won;
    if (world_.won)
        script.expect(rooms_seen_ == std::vector<std::string>{"Gatehouse", "Well", "Cave", "Well", "Keep"},
                      "the camera names each room on the way");
}

} // namespace
} // namespace rooms

int main(int argc, char** argv) {
    leash::io::RigWatcher watcher(EXAMPLE_FOLDER "/rig.toml");
    const auto level = rooms::load_level(EXAMPLE_FOLDER "/level.tmx");
    if (watcher.error() || !level) {
        std::fprintf(stderr, "%s\n", watcher.error().value_or(level.error()).text().c_str());
        return 1;
    }
    rooms::Game game(watcher, *level);
    return kit::run(
        game,
        {.name = "rooms",
         .size = rooms::view_size,
         .scale = 3,
         .keys =
             {{"arrows", "run"}, {"space", "jump"}, {"M", "map"}, {"tab", "overlay"}, {"rig.toml", "edit it live"}}},
        argc, argv);
}
