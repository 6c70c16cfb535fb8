#pragma once

#include <leash/scene.hpp>

#include <vector>

// The blends under way, as a stack. Each layer eases from whatever the layers under it give, and those keep running,
// so an interruption changes neither position nor velocity, and the view stays among the cameras' own.
//
// The layer of a zone with a ramp goes by place and not by time. It makes one *group* with the layers under it, down to
// the first that is timed, and that group eases in as one.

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
        /// The camera's, or its last if it was removed.
        Pose pose;
        Transition transition{};
        double age = 0;
        /// From the layers below to this one. Each is kept near its last value, so the way round is chosen once.
        double turn = 0;
        Vec2 reach{};
        /// Round the level's corners. It is found as the layer's time begins.
        Route route{};
        /// The age at which it began to slow to a stop on its route, because a later layer is to go on from there.
        std::optional<double> braked{};
        /// The zone whose ramp it goes by, if any; what that says now; and what is left of a leap in that.
        EntityId ramp{};
        double say = 0;
        Slide<double> leap{};

        [[nodiscard]] double share() const;
    };

    /// The lowest is whole. The highest is the live camera's.
    std::vector<Layer> layers;

    /// Eases to a group by its first layer's transition. One that differs from the top group only by a ramp that has no
    /// say takes its place at once. False if it is a cut.
    bool start(std::span<const Layer> group, const Screen& screen, Vec2 wrap);
    /// The place of the top group's first layer.
    [[nodiscard]] std::size_t top() const;
    [[nodiscard]] bool is_on_top(std::span<const Layer> group) const;
    [[nodiscard]] bool is_on_top(EntityId camera) const;
    void pass(double seconds);
    void drop_hidden();
    /// Seconds until a layer hides those below it.
    [[nodiscard]] double until_end() const;
    void finish();
    /// The pose that the lowest so many layers give. There must be one.
    Pose compose(const Screen& screen, Vec2 wrap, std::size_t count);

    /// What the lowest so many layers give, where each has `own(layer)` and gives `cover(below, its own, layer)`.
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
