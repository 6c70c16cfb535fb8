#pragma once

#include "support/play.hpp"

#include <array>
#include <limits>

// Random valid rigs with any mix of features, and random calls, good and bad, to put them through.

namespace leash::test {

inline constexpr Box chaos_level{0, 0, 3000, 2000};

inline void random_bounds(Rig& rig, Random& random) {
    rig.bounds.transition = random.chance(0.1) ? 0 : random.between(0.1, 1);
    if (random.chance(0.2)) rig.bounds.shake_margin = random.between(0, 20);
    const Polygon cave{{0, 0},      {3000, 100}, {2900, 2000}, {1800, 1900},
                       {1700, 800}, {1200, 900}, {1100, 2000}, {50, 1950}};
    if (random.chance(0.2)) rig.bounds.leave = {0, 20, 60, 0};
    if (random.chance(0.3)) rig.bounds.fit = static_cast<Bounds::Fit>(random.whole(0, 2));
    switch (random.whole(0, 7)) {
    case 0: break;
    case 1: rig.world.wrap = {3000, random.chance(0.5) ? 2000 : 0}; break;
    case 2: rig.bounds.polygon = cave; break;
    case 3: rig.bounds.rooms = {Box{0, 0, 1000, 700}, Box{1000, 0, 3000, 900}, Box{900, 600, 1300, 800}, cave}; break;
    case 4: rig.bounds.rect = Box::at(random.point(0, 1000), random.point(100, 2000)); break;
    case 5: rig.bounds.grid = random.point(300, 900); break;
    default: rig.bounds.rect = chaos_level;
    }
}

inline void random_focus(Rig& rig, Random& random) {
    const auto some = [&] { return random.chance(0.3); };
    if (some()) rig.follow.offset = random.point(-80, 80);
    if (some()) rig.look_ahead.time = random.point(0, 0.5);
    if (some()) rig.look_ahead.max = random.point(0, 200);
    if (random.chance(0.15)) rig.look_ahead.min_speed = random.point(0, 400);
    if (random.chance(0.15)) rig.follow.max_speed = {random.between(100, 900), random.whole(0, 1) * 300};
    if (random.chance(0.3)) rig.rail.speed = random.between(-200, 200);
    if (some()) rig.look_ahead.facing = random.point(0, 90);
    if (some()) rig.look_ahead.half_life = 0;
    if (some()) rig.attractors = {{random.point(0, 2000), 100, 600, 0.7, 1.5}, {random.point(0, 2000), 200, 300}};
    if (random.chance(0.05)) rig.follow.look_at = random.point(0, 2000);
    for (int left = random.chance(0.15) ? random.whole(2, 9) : 0; left > 0; --left)
        rig.rail.points.push_back(random.point(0, 2500));
}

inline Rig random_rig(Random& random, Vec2 size) {
    const auto some = [&] { return random.chance(0.3); };
    Rig rig = plain_rig(size);
    rig.view.snap = some();
    if (some()) rig.lens.zoom = random.between(0.4, 4);
    if (some()) rig.lens.angle = random.between(-4, 4);
    if (some()) rig.lens.zoom_range = {0.5, 3};
    if (!some()) rig.lens.half_life = random.between(0, 0.5);
    if (some()) rig.follow.start = random.point(0, 2000);
    if (!some())
        rig.follow.slack = {random.between(0, 90), random.between(0, 90), random.between(0, 90), random.between(0, 90)};
    if (some()) rig.follow.max_lag = random.point(0, 200);
    if (some()) rig.follow.recentre = random.point(0, 2);
    rig.follow.platform_snap = some();
    rig.smoothing.kind = static_cast<Smoothing::Kind>(random.whole(0, 4) / 2);
    if (rig.smoothing.kind == Smoothing::Kind::stepped || random.chance(0.1)) {
        rig.smoothing.tween = random.between(0, 0.05);
    } else if (!some()) {
        rig.smoothing.half_life = random.point(0, 0.5);
    }
    if (random.chance(0.15))
        rig.scroll = {static_cast<Scroll::Lock>(random.whole(0, 3)), static_cast<Scroll::Way>(random.whole(0, 4)),
                      random.point(-50, 50)};
    if (some()) rig.group = {Range{random.between(0.1, 1), random.between(1, 3)}, random.between(0, 80)};
    if (some()) rig.shake.max_angle = random.between(0, 0.3);
    random_focus(rig, random);
    random_bounds(rig, random);
    return rig;
}

/// A game that does anything. It is a plain value, so a copy plays the same from there on.
struct Chaos {
    Random random;
    std::array<Entity, 20> members{};
    std::array<Vec2, 20> velocities{};
    std::size_t count = 1;
    /// The box that `set_bounds` last took, until it is cleared.
    std::optional<Box> arena{};
    /// Seconds until `set_bounds` or `clear_bounds` has ended its glide.
    double gliding = 0;

    explicit Chaos(std::uint64_t seed) : random(seed) {
        for (Entity& member : members) member = {.position = random.point(0, 2000), .size = random.point(0, 30)};
    }

    /// Now and then, one that no call should take.
    double number(double least, double most) {
        using limits = std::numeric_limits<double>;
        constexpr std::array bad{limits::quiet_NaN(), limits::infinity(), -limits::infinity(), -1e300};
        return random.chance(0.02) ? bad[static_cast<std::size_t>(random.whole(0, 3))] : random.between(least, most);
    }
    Vec2 point(double least, double most) { return {number(least, most), number(least, most)}; }

    double time_step() {
        if (random.chance(0.001)) return random.between(1, 1e5);
        if (random.chance(0.05)) return random.chance(0.8) ? 0 : 1e-300;
        return number(0.002, 0.07);
    }

    void move_members() {
        if (random.chance(0.01))
            count = static_cast<std::size_t>(random.chance(0.5) ? 1 : random.chance(0.8) ? random.whole(0, 4) : 20);
        for (std::size_t i = 0; i < count; ++i) {
            Entity& member = members[i];
            if (random.chance(0.05)) velocities[i] = random.chance(0.2) ? Vec2{} : random.point(-15, 15);
            if (random.chance(0.03)) member.grounded = !member.grounded;
            if (random.chance(0.01) && i > 0) member.weight = random.between(0, 1);
            member.position += velocities[i];
            if (random.chance(0.004))
                member.position = random.chance(0.1) ? random.point(-1e9, 1e9) : random.point(-200, 3000);
        }
    }

    void command(Camera& camera) {
        switch (random.whole(0, 18)) {
        case 0: camera.cut(); break;
        case 1: camera.warp(point(-500, 500)); break;
        case 2: camera.set_zoom(number(0.3, 4)); break;
        case 3: camera.set_angle(random.chance(0.5) ? 0 : number(-7, 7)); break;
        case 4: {
            const Vec2 cursor = point(0, 400);
            camera.zoom_at(cursor, number(0.5, 2));
            break;
        }
        case 5: camera.set_lead(point(-90, 90)); break;
        case 6: camera.pan(point(-90, 90)); break;
        case 7: camera.grab(point(0, 400)); break;
        case 8: camera.drag(point(0, 400)); break;
        case 9: camera.release(); break;
        case 10: camera.edge_pan(random.chance(0.3) ? std::optional(point(-20, 400)) : std::nullopt); break;
        case 11: camera.add_trauma(number(0, 1)); break;
        case 12: camera.kick(point(-20, 20)); break;
        case 13: camera.resize(point(200, 700)); break;
        case 14: camera.hold_room(random.chance(0.3)); break;
        case 15: camera.pinch({{point(0, 400), point(0, 400)}, {point(0, 400), point(0, 400)}}); break;
        case 16: {
            const Box box = Box::at(random.point(0, 1500), {400, 300});
            camera.frame(box, number(0, 1), 20);
            break;
        }
        default: change_bounds(camera);
        }
    }

    void change_bounds(Camera& camera) {
        const Vec2 corner = point(0, 1500);
        const Box box = Box::at(corner, point(200, 1500));
        const double seconds = random.chance(0.5) ? 0 : number(0, 1);
        const bool locks = random.chance(0.3);
        if ((locks ? camera.set_bounds(box, seconds) : camera.clear_bounds(seconds)) != Status::ok) return;
        arena = locks ? std::optional(box) : std::nullopt;
        gliding = std::max(gliding, seconds);
    }

    void frame_of(Camera& camera) {
        if (random.chance(0.1)) command(camera);
        move_members();
        const double dt = time_step();
        const double real_dt = random.chance(0.9) ? dt : time_step();
        Status status = Status::ok;
        if (count == 0 && random.chance(0.8)) {
            status = camera.update(dt, real_dt);
        } else if (count == 1) {
            status = camera.update(members[0], dt, real_dt);
        } else {
            status = camera.update(std::span(members.data(), count), dt, real_dt);
        }
        if (status == Status::ok) gliding -= dt;
    }
};

/// A scene of several cameras, some with zones, some following others, and a game that does anything to it.
struct SceneChaos {
    Chaos chaos;
    std::array<EntityId, 3> players{};
    std::array<EntityId, 5> cameras{};

    SceneChaos(Scene& scene, std::uint64_t seed) : chaos(seed) {
        Random& random = chaos.random;
        chaos.count = players.size();
        for (std::size_t i = 0; i < players.size(); ++i) players[i] = scene.add(chaos.members[i]);
        for (std::size_t i = 0; i < cameras.size(); ++i) {
            const Rig rig = random_rig(random, {480, 270});
            CameraOptions options{
                .priority = random.whole(0, 2), .blend = random.between(0, 1), .ease = static_cast<Ease>(i)};
            if (i > 0) options.zone = Box::around(random.point(0, 2000), {500, 500});
            if (i > 0) vary_zone(options);
            cameras[i] = i == 1 ? scene.add_camera(rig, players, options)
                                : scene.add_camera(rig, i == 4 ? cameras[0] : players[0], options);
        }
    }

    void vary_zone(CameraOptions& options) {
        Random& random = chaos.random;
        const Box box = options.zone.value_or(Box{});
        if (random.chance(0.6)) options.changes = Keys::between(random_rig(random, {}), random_rig(random, {}));
        if (random.chance(0.3)) options.outline = {box.least(), {box.right, box.top}, {box.left, box.bottom}};
        if (random.chance(0.4)) options.ramp = random.between(0, 200);
        options.confine = random.chance(0.2);
    }

    void command(Scene& scene) {
        Random& random = chaos.random;
        const EntityId camera = cameras[static_cast<std::size_t>(random.whole(0, 4))];
        const double seconds = random.chance(0.1) ? 0 : chaos.number(0, 1);
        switch (random.whole(0, 14)) {
        case 0: scene.cut(); break;
        case 1: scene.warp(chaos.point(-300, 300)); break;
        case 2: scene.play(std::array{Shot{camera, seconds, 0.1}, Shot{cameras[2], 0.2, seconds}}); break;
        case 3: scene.skip(seconds); break;
        case 4: scene.add_trauma(seconds); break;
        case 5: scene.fade(chaos.number(0, 1), seconds); break;
        case 6:
            if (random.chance(0.05)) scene.remove(random.chance(0.5) ? camera : players[0]);
            break;
        case 7:
            if (Camera* one = scene.camera(camera)) one->set_zoom(chaos.number(0.5, 2));
            break;
        case 8:
        case 9: scene.activate(camera, seconds); break;
        case 10: scene.set_zoom(chaos.number(0.5, 2)); break;
        case 11: scene.set_lead(chaos.point(-90, 90)); break;
        case 12:
            random.chance(0.3) ? scene.set_bounds({500, 500, 1500, 1200}, seconds) : scene.clear_bounds(seconds);
            break;
        default: scene.release(camera);
        }
    }

    void frame_of(Scene& scene) {
        if (chaos.random.chance(0.15)) command(scene);
        chaos.move_members();
        for (std::size_t i = 0; i < players.size(); ++i) scene.set(players[i], chaos.members[i]);
        const double dt = chaos.time_step();
        scene.update(dt, chaos.random.chance(0.9) ? dt : chaos.time_step());
    }
};

} // namespace leash::test
