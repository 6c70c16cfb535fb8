#pragma once

#include "camera/parts.hpp"
#include "follow/lens.hpp"

// *Orders* are the lasting effects of commands such as `set_zoom`. A zone inherits them from the cameras under it.

namespace leash::detail {

struct Orders {
    double zoom = 1;
    double angle = 0;
    Vec2 lead;
    std::optional<Box> arena;
    bool holds_room = false;

    friend bool operator==(const Orders&, const Orders&) = default;
};

inline Orders orders_of(const Camera& camera) {
    const FollowerState& state = Parts::state_of(camera).follower;
    const LensState& lens = state.now.lens;
    return {lens.asked_zoom.value, lens.asked_angle, state.now.lead.asked, state.keeper.choice.arena,
            state.keeper.choice.holds_room};
}

/// Writes the orders into the camera's state, without updating its view.
inline void write_orders(const Orders& orders, Camera& camera) {
    const Orders old = orders_of(camera);
    FollowerState& state = Parts::of(camera).state.follower;
    if (orders.zoom != old.zoom) ask_zoom(camera.rig().lens, state.now.lens, orders.zoom);
    if (orders.angle != old.angle) ask_angle(camera.rig().lens, state.now.lens, orders.angle);
    state.now.lead.asked = orders.lead;
    state.keeper.choice.arena = orders.arena;
    state.keeper.choice.holds_room = orders.holds_room;
}

/// A zoom or an angle that the game has asked of one zone.
struct LensOrder {
    /// `own` was set on the zone's camera, and lasts. `told` was set on the scene, and ends when the zone is left.
    std::optional<double> own;
    std::optional<double> told;

    friend bool operator==(const LensOrder&, const LensOrder&) = default;
};

/// The orders given to one zone alone, as opposed to those that it inherits.
struct ZoneOrders {
    LensOrder zoom;
    LensOrder angle;
    Vec2 lead;
    std::optional<Box> arena;
    bool holds_room = false;

    friend bool operator==(const ZoneOrders&, const ZoneOrders&) = default;
};

} // namespace leash::detail
