#pragma once

#include <leash/scene.hpp>

#include <vector>

// The blends under way, as a stack. Each layer eases from whatever the layers under it give, and those keep running,
// so an interruption changes neither position nor velocity, and the view stays among the cameras' own.

namespace leash::detail {

/// How the view goes to a camera.
struct Transition {
    double seconds = 0;
    Ease ease = Ease::smooth;
};

struct Blend {
    /// Past this many, the lowest two are merged into a still pose, which by then has almost no weight.
    static constexpr std::size_t capacity = 256;

    struct Layer {
        EntityId camera;
        /// The camera's, or its last if it was removed.
        Pose pose;
        Transition transition;
        double age = 0;
        /// From the layers below to this one. Each is kept near its last value, so the way round is chosen once.
        double turn = 0;
        Vec2 reach;
        /// Round the level's corners. It is found as the layer's time begins.
        Route route;

        [[nodiscard]] double share() const;
    };

    /// The lowest is whole. The highest is the live camera's.
    std::vector<Layer> layers;

    void start(EntityId camera, const Pose& pose, Transition transition, const Screen& screen, Vec2 wrap);
    void pass(double seconds);
    /// Seconds until a layer hides those below it.
    [[nodiscard]] double until_end() const;
    void finish();
    /// The pose that the lowest so many layers give. There must be one.
    Pose compose(const Screen& screen, Vec2 wrap, std::size_t count);
};

} // namespace leash::detail
