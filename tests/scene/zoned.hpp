#pragma once

#include "support/play.hpp"

namespace leash::test {

/// A player, a camera that follows them, and zones that change its rig.
struct Zoned {
    Rig rig;
    Scene scene{};
    Vec2 place{};
    EntityId player = scene.add({.position = place});
    EntityId main = scene.add_camera(rig, player);

    static Rig smooth_rig() {
        Rig rig = plain_rig({480, 270});
        rig.smoothing.half_life = 0.1;
        return rig;
    }

    /// A zone that names the keys which `change` changes.
    EntityId zone(const Box& box, auto change, CameraOptions options = {}) {
        Rig own = rig;
        change(own);
        options.zone = box;
        options.changes = Keys::between(rig, own);
        const Added added = scene.add_camera(own, player, options);
        EXPECT_EQ(added.status, Status::ok);
        return added;
    }
    EntityId zoom_zone(const Box& box, double zoom, const CameraOptions& options = {}) {
        return zone(box, [&](Rig& own) { own.lens.zoom = zoom; }, options);
    }

    /// Goes straight to a point, and calls `look` after each frame.
    void walk(Vec2 to, double seconds, int rate, auto look) {
        scene.update(0);
        const Vec2 from = place;
        const long frames = std::lround(seconds * rate);
        for (long number = 1; number <= frames; ++number) {
            scene.move(player, place = from + (to - from) * static_cast<double>(number) / static_cast<double>(frames));
            scene.update(1.0 / rate);
            look();
        }
    }
    void walk(Vec2 to, double seconds, int rate = 60) {
        walk(to, seconds, rate, [] {});
    }
    /// Walks there in two seconds, and comes to rest.
    View settle_at(Vec2 to) {
        walk(to, 2);
        wait(scene, 5);
        return scene.view();
    }
};

} // namespace leash::test
