#pragma once

#include <leash/scene.hpp>

#include <vector>

// The blends under way, as a stack of layers. Each layer eases from the result of the layers under it. Those keep
// running, so an interrupted blend keeps its position and velocity, and the view never overshoots the cameras' views.
//
// A *timed* layer fades in over a transition. A *ramp* layer belongs to a zone with a `ramp`, and is weighted by how
// deep in the zone the target is. A *group* is a timed layer and the ramp layers directly above it; it fades in as one.

namespace leash::detail {

/// How the view goes to a camera.
struct Transition {
    double seconds = 0;
    Ease ease = Ease::smooth;
};

double eased(Ease ease, double t);

struct Blend {
    /// Past this many, the lowest two are merged into a still pose, which by then has almost no weight.
    static constexpr std::size_t capacity = 256;

    static constexpr double braking_time = 0.15;

    struct Layer {
        EntityId camera;
        /// The camera's pose, or its last one if the camera was removed.
        Pose pose;
        Transition transition{};
        double age = 0;
        /// The angle and the offset from the layers below to this one. Each stays near its last value, so that a blend
        /// never changes which way it rotates, or which way it crosses a wrapping world.
        double turn = 0;
        Vec2 reach{};
        /// The path round the level's corners, found when the layer starts.
        Route route{};
        /// The age at which the layer began to brake on its route, so that a later layer can start from where it stops.
        std::optional<double> braked{};
        /// The target has leapt far from this outgoing layer, so the view reaches it by the blend and is not held to
        /// it.
        bool left_behind = false;
        /// For a ramp layer: its zone, its weight from 0 to 1, and a fading offset that hides jumps in that weight.
        EntityId ramp{};
        double say = 0;
        Slide<double> leap{};

        /// The layer's weight over those below it, from 0 to 1.
        [[nodiscard]] double share() const;
    };

    /// The first layer has full weight. The last is the live camera's.
    std::vector<Layer> layers;

    /// Starts a blend to `group`, with its first layer's transition. If it differs from the top group only by a ramp of
    /// no weight, it replaces that group at once. Returns false if the change is a cut.
    bool start(std::span<const Layer> group, const Screen& screen, Vec2 wrap);
    /// The index of the top group's first layer.
    [[nodiscard]] std::size_t top() const;
    [[nodiscard]] bool is_on_top(std::span<const Layer> group) const;
    [[nodiscard]] bool is_on_top(EntityId camera) const;
    void pass(double seconds);
    void drop_hidden();
    /// Seconds until a timed layer reaches full weight, and so hides those below it.
    [[nodiscard]] double until_end() const;
    void finish();
    /// The blended pose of the lowest `count` layers. `count` must be at least 1.
    Pose compose(const Screen& screen, Vec2 wrap, std::size_t count);

    /// Blends any value over the lowest `count` layers, group by group. `own(layer)` gives a layer's value, and
    /// `cover(below, above, layer)` mixes two values by that layer's weight.
    static auto fold(auto&& layers, std::size_t count, auto own, auto cover) {
        std::size_t place = 0;
        const auto next_group = [&] {
            auto value = own(layers[place]);
            for (++place; place < count && layers[place].ramp; ++place)
                value = cover(value, own(layers[place]), layers[place]);
            return value;
        };
        auto value = next_group();
        for (std::size_t first = place; first < count; first = place) value = cover(value, next_group(), layers[first]);
        return value;
    }
};

} // namespace leash::detail
