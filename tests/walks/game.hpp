#pragma once

#include "support/oracles.hpp"
#include "walks/level.hpp"

// A random game: a level, a rig, four players' motions, and what happens on top of them.

namespace leash::test {

/// A game's script. Motion is straight through each beat, and events come between beats.
struct Script {
    enum class Face : std::uint8_t { camera, scene, split };
    enum class Event : std::uint8_t {
        none,
        zoom,
        angle,
        shake,
        reload,
        new_origin,
        new_target,
        join_or_leave,
        drop_in,
        die,
        peek
    };
    struct Beat {
        std::array<Entity, 4> players{};
        Event event = Event::none;
        double amount = 0;
    };
    struct Zone {
        Box box;
        double zoom;
        Vec2 offset;
        double blend;
        bool diamond = false;
        bool confine = false;
        double ramp = 0;
        Keys changes = Keys::all();
    };

    Random random;
    Level level;
    Face face;
    /// 6 is shared by all the frame rates that are compared. At 60, the players turn in every frame, as real ones do.
    int beats_per_second;
    /// Without its bounds' shape.
    Rig rig = plain_rig(walk_view);
    /// The view keeps to squares that have nothing to do with the level.
    bool on_grid;
    std::vector<Zone> zones;
    std::vector<Beat> beats;

    explicit Script(std::uint64_t seed)
        : random(seed), level(random, static_cast<Level::Kind>(seed % 3)), face(random.chance(0.6)   ? Face::camera
                                                                                : random.chance(0.7) ? Face::scene
                                                                                                     : Face::split),
          beats_per_second(random.chance(0.7) ? 6 : 60), on_grid(seed % 30 == 3) {
        choose_rig();
        if (seed % 7 < 2) rig.bounds.fit = seed % 7 == 0 ? Bounds::Fit::cover : Bounds::Fit::centre;
        for (int left = face == Face::scene ? 4 : 0; left > 0; --left) {
            const Box& hall = level.halls[static_cast<std::size_t>(random.whole(0, 3))];
            const Vec2 size = random.point(100, 600);
            zones.push_back({Box::at(hall.least() + random.point(-100, 300), size), random.between(0.75, 1.5),
                             random.point(-50, 50), random.between(0.3, 1.2)});
        }
        vary_zones(Random(~seed));
        Runner first(level, random, 0);
        Runner second(level, random, random.chance(0.6) ? 0 : 2);
        const bool eventful = random.chance(0.6);
        Random dice(seed * 31 + 7);
        const bool party = dice.chance(0.4);
        vary_feel(dice);
        Runner third(level, dice, 0);
        Runner fourth(level, dice, 1);
        for (int beat = 0; beat <= 12 * beats_per_second; ++beat) {
            const auto entity = [&](Runner& runner, std::uint64_t id) {
                const Vec2 middle = runner.run(1.0 / beats_per_second);
                return Entity{middle - Vec2{8, 8}, {16, 16}, runner.grounded, id};
            };
            beats.push_back({{entity(first, 1), entity(second, 2), entity(third, 3), entity(fourth, 4)},
                             Event::none,
                             random.between(0, 1)});
            if (eventful && random.chance(0.7 / beats_per_second))
                beats.back().event = static_cast<Event>(random.whole(1, face == Face::split ? 5 : 7));
            if (party && dice.chance(0.8 / beats_per_second))
                beats.back().event = static_cast<Event>(dice.whole(7, 10));
        }
    }

private:
    void vary_feel(Random& dice) {
        if (dice.chance(0.1)) rig.follow.max_speed = dice.point(300, 900);
        if (!dice.chance(0.15)) return;
        rig.look_ahead.time.down = 0.2;
        rig.look_ahead.min_speed.y = 400;
    }

    void vary_zones(Random dice) {
        for (Zone& zone : zones) {
            if (dice.chance(0.6)) zone.changes = dice.chance(0.5) ? Keys{"lens.zoom"} : Keys{"follow.offset"};
            if (dice.chance(0.3)) zone.ramp = dice.between(60, 200);
            zone.diamond = dice.chance(0.25);
            if (zone.diamond || level.kind == Level::Kind::cave || on_grid || !dice.chance(0.25)) continue;
            // A lock area is one end of a hall.
            zone.box = level.halls[static_cast<std::size_t>(dice.whole(0, 3))];
            zone.box.right = std::min(zone.box.right, zone.box.left + 660);
            zone.confine = true;
        }
    }

    void choose_rig() {
        const auto some = [&] { return random.chance(0.4); };
        rig.view.snap = random.chance(0.1);
        rig.lens.half_life = random.between(0.1, 0.4);
        rig.bounds.transition = random.between(0.35, 0.8);
        rig.smoothing.kind = some() ? Smoothing::Kind::exponential : Smoothing::Kind::spring;
        if (random.chance(0.85)) rig.smoothing.half_life = random.point(0.05, 0.22);
        if (!some()) rig.follow.slack = {random.between(0, 30), random.between(0, 30), random.between(0, 80), 16};
        if (some()) rig.follow.offset = {0, -random.between(0, 30)};
        if (some()) rig.follow.max_lag = {180, 100};
        if (random.chance(0.1)) rig.follow.recentre = 1.5;
        rig.follow.platform_snap = some() && rig.smoothing.half_life != Vec2{};
        if (some()) rig.look_ahead = {.time = {0.25, 0}, .half_life = 0.3, .facing = {40, 0}, .threshold = 32};
        if (face == Face::split) return;
        if (random.chance(0.15)) rig.group = {Range{0.5, 1.5}, {60, 40}};
        if (random.chance(0.1)) rig.attractors = {{level.halls[1].middle(), 60, 260, 0.4, random.between(0.7, 1.4)}};
        if (random.chance(0.05)) {
            for (const Box& hall : level.halls) rig.rail.points.push_back(hall.middle());
        }
    }
};

/// What one player is shown, in the level's own coordinates.
struct Sight {
    View view;
    View shaken;
    /// The middle of the target, or of the group's leader.
    Vec2 player;
    /// The part of the screen that shows `view`.
    Points mask;
};

/// A script being played. A copy goes on from the same moment.
class Game {
public:
    Game(const Script& script, bool bounded) : script_(&script), bounded_(bounded) {
        if (script.face == Script::Face::camera) camera_.emplace(rig_now());
        if (script.face == Script::Face::split) split_.emplace(rig_now()), party_.push_back(1);
        if (script.face == Script::Face::scene) {
            scene_.emplace();
            entities_ = {scene_->add({}), scene_->add({}), scene_->add({}), scene_->add({})};
            for (std::size_t i = 0; i <= script.zones.size(); ++i)
                cameras_.push_back(scene_->add_camera(rig_now(i), entities_[0], options_now(i)));
        }
        update(0, 0, 0);
    }

    /// Runs to a share of the way through a beat.
    void update(std::size_t beat, double share, double dt) {
        for (std::size_t i = 0; i < players_.size(); ++i) {
            const Entity& from = script_->beats[beat].players[i];
            const Entity& to = script_->beats[beat + 1].players[i];
            players_[i] = share == 1 ? to : from;
            players_[i].position = from.position + (to.position - from.position) * share + origin_;
            if (share > 0 && share < 1) players_[i].grounded = from.grounded && to.grounded;
        }
        std::vector<Entity> group;
        for (const std::size_t i : party_) group.push_back(players_[i]);
        if (camera_) group.size() > 1 ? camera_->update(group, dt) : camera_->update(group[0], dt);
        if (split_) split_->update(group[0], group.size() > 1 ? group[1] : Entity{.weight = 0}, dt);
        if (!scene_) return;
        for (std::size_t i = 0; i < players_.size(); ++i) scene_->set(entities_[i], players_[i]);
        scene_->update(dt);
    }

    void begin_beat(std::size_t beat) {
        const auto& [players, event, amount] = script_->beats[beat];
        switch (event) {
        case Script::Event::none: return;
        case Script::Event::zoom: command([zoom = 0.7 + amount](auto& it) { it.set_zoom(zoom); }); break;
        case Script::Event::angle:
            command([angle = std::max(amount - 0.6, 0.0)](auto& it) { it.set_angle(angle); });
            break;
        case Script::Event::shake: command([](auto& it) { it.add_trauma(0.9); }); break;
        case Script::Event::reload: reload(extra_rooms_ + 1, origin_); break;
        case Script::Event::new_origin: move_origin(amount < 0.5); break;
        case Script::Event::peek:
            command([px = Vec2{amount * 7 - std::floor(amount * 7) - 0.5, amount - 0.5} * 200](auto& it) {
                it.set_lead(px);
            });
            break;
        default: regroup(event);
        }
        update(beat, 0, 0);
    }

    [[nodiscard]] std::size_t sight_count() const { return split_ ? 2 : 1; }

    [[nodiscard]] bool joined() const { return split_ && split_->steady_view().joined; }

    [[nodiscard]] Sight sight(std::size_t side) const {
        Sight sight{{},
                    {},
                    players_[party_[std::min(side, party_.size() - 1)]].middle() - origin_,
                    {{0, 0}, {walk_view.x, 0}, walk_view, {0, walk_view.y}}};
        if (camera_) sight.view = camera_->steady_view(), sight.shaken = camera_->view();
        if (scene_) sight.view = scene_->steady_view(), sight.shaken = scene_->view();
        if (split_) {
            const Pane pane = split_->steady_view().panes[side];
            sight.view = pane.view;
            sight.shaken = split_->view().panes[side].view;
            sight.mask.assign(pane.mask().begin(), pane.mask().end());
        }
        sight.view.centre -= origin_;
        sight.shaken.centre -= origin_;
        return sight;
    }

    /// A blend is under way, and one of the scene's cameras does not show the player.
    [[nodiscard]] bool blends_blindly() const {
        const auto blind = [&](EntityId id) { return !shows(scene_->view(id), players_[party_[0]].middle()); };
        const auto ramps = [&](const Script::Zone& zone) { return zone.ramp > 0 && !bounded_; };
        return scene_ && (scene_->blending() || std::ranges::any_of(script_->zones, ramps)) &&
               std::ranges::any_of(cameras_, blind);
    }

private:
    [[nodiscard]] Rig rig_now(std::size_t camera = 0) const {
        Rig rig = script_->rig;
        if (camera > 0) {
            rig.lens.zoom = script_->zones[camera - 1].zoom;
            rig.follow.offset = script_->zones[camera - 1].offset;
        }
        for (Vec2& point : rig.rail.points) point += origin_;
        for (Attractor& attractor : rig.attractors) attractor.position += origin_;
        if (!bounded_) return rig;
        // A reload puts a room at the head of the list, far from the rest.
        std::vector<Box> rooms(extra_rooms_, Box::at(origin_ + Vec2{9e4, 0}, walk_view));
        for (const Box& hall : script_->level.halls) rooms.push_back(hall.moved(origin_));
        Points outline = script_->level.outline;
        for (Vec2& point : outline) point += origin_;
        if (script_->on_grid) {
            rig.bounds.grid = {1024, 512};
        } else if (script_->level.kind == Level::Kind::rooms) {
            rig.bounds.rooms = rooms;
        } else {
            rig.bounds.polygon = outline;
        }
        return rig;
    }

    [[nodiscard]] CameraOptions options_now(std::size_t camera) const {
        if (camera == 0) return {};
        const Script::Zone& zone = script_->zones[camera - 1];
        const Box box = zone.box.moved(origin_);
        const Vec2 middle = box.middle();
        const Polygon diamond{{box.left, middle.y}, {middle.x, box.top}, {box.right, middle.y}, {middle.x, box.bottom}};
        return {.priority = static_cast<int>(camera),
                .zone = box,
                .blend = zone.blend,
                .outline = zone.diamond ? diamond : Polygon{},
                .changes = zone.changes,
                .confine = zone.confine && bounded_,
                .ramp = zone.ramp};
    }

    void command(auto give) {
        if (camera_) give(*camera_);
        if (split_) give(*split_);
        if (scene_) give(*scene_);
    }

    void reload(std::size_t extra_rooms, Vec2 origin) {
        extra_rooms_ = extra_rooms;
        origin_ = origin;
        EXPECT_FALSE(camera_ && camera_->set_rig(rig_now()));
        EXPECT_FALSE(split_ && split_->set_rig(rig_now()));
        for (std::size_t i = 0; i < cameras_.size(); ++i)
            EXPECT_FALSE(scene_->camera(cameras_[i])->set_rig(rig_now(i)));
        for (std::size_t i = 1; i < cameras_.size(); ++i) scene_->set_options(cameras_[i], options_now(i));
    }

    void move_origin(bool level_first) {
        const Vec2 delta{-4096, 1024};
        if (level_first) reload(extra_rooms_, origin_ + delta);
        command([&](auto& it) { it.warp(delta); });
        if (!level_first) reload(extra_rooms_, origin_ + delta);
    }

    void regroup(Script::Event event) {
        // A rigid rig asks for no easing, so it would jump by right.
        if (script_->rig.smoothing.half_life == Vec2{}) return;
        std::size_t absent = 0;
        while (std::ranges::contains(party_, absent)) ++absent;
        const bool joins = event == Script::Event::drop_in || party_.size() == 1;
        if (event == Script::Event::new_target) {
            party_ = {party_[0] == 0 ? 1U : 0U};
        } else if (joins && absent < players_.size()) {
            party_.insert(party_.begin() + 1, absent);
            if (event == Script::Event::die) party_.erase(party_.begin());
        } else {
            party_.erase(event == Script::Event::die ? party_.begin() : party_.end() - 1);
        }
        if (split_ && party_.size() > 2) party_.resize(2);
        std::vector<EntityId> group;
        for (const std::size_t i : party_) group.push_back(entities_[i]);
        if (scene_) scene_->follow(group);
    }

    const Script* script_;
    bool bounded_;
    std::optional<Camera> camera_;
    std::optional<Scene> scene_;
    std::optional<Split> split_;
    std::array<EntityId, 4> entities_{};
    std::vector<EntityId> cameras_;
    std::array<Entity, 4> players_{};
    /// The players who are in the game, from the leader on.
    std::vector<std::size_t> party_{0};
    std::size_t extra_rooms_ = 0;
    Vec2 origin_;
};

} // namespace leash::test
