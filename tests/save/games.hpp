#pragma once

#include "support/play.hpp"

// The games that the stored saves were taken from.

namespace leash::test {

inline Rig lively_rig() {
    Rig rig = plain_rig({480, 270});
    rig.smoothing = {.kind = Smoothing::Kind::spring, .half_life = 0.15};
    rig.lens.half_life = 0.2;
    rig.look_ahead.time = {0.2, 0};
    return rig;
}

inline Rig rooms_rig() {
    Rig rig = lively_rig();
    rig.bounds.rooms = {Room(Box{1000, 0, 2000, 400}, "east"), Room(Box{0, 0, 1000, 400}, "west")};
    return rig;
}

inline Rig corner_rig() {
    Rig rig = lively_rig();
    rig.bounds.polygon = {{0, 0}, {1000, 0}, {1000, 1200}, {2600, 1200}, {2600, 2000}, {0, 2000}};
    return rig;
}

/// Shaking, zooming, and sliding into the west room.
inline Camera camera_in_door() {
    Camera camera(rooms_rig());
    for (int x = 1200; x >= 960; x -= 4) {
        if (x == 1020) camera.set_zoom(1.5), camera.add_trauma(0.7);
        camera.update(at(x, 390), frame);
    }
    return camera;
}

/// Sliding round the inner corner.
inline Camera camera_at_corner() {
    Camera camera(corner_rig());
    for (int x = 1400; x >= 970; x -= 5) camera.update(at(x, 1230), frame);
    for (int y = 1230; y >= 1130; y -= 5) camera.update(at(970, y), frame);
    return camera;
}

struct Dungeon {
    Scene scene;
    EntityId player = scene.add(at(1200, 390));
    EntityId main = scene.add_camera(rooms_rig(), player);
    EntityId bat = scene.add(at(0, 0));
    EntityId shrine = scene.add_camera(close_rig(), player, {.zone = Box{0, 0, 980, 400}, .blend = 1});

    static Rig close_rig() {
        Rig rig = rooms_rig();
        rig.lens.zoom = 2;
        return rig;
    }

    /// Until it is sliding into the west room and blending to the shrine.
    void play() {
        scene.remove(bat);
        scene.bars(1, 3);
        for (int x = 1200; x >= 940; x -= 4) {
            scene.move(player, {x, 390});
            scene.update(frame);
        }
    }
};

} // namespace leash::test
