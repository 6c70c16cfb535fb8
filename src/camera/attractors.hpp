#pragma once

#include "camera/wrap.hpp"
#include "geometry/portable_math.hpp"

#include <leash/detail/state.hpp>

#include <span>

namespace leash::detail {

/// The run of attractors that takes in all that can reach a target moving inside `path`. Often it is empty.
inline std::span<const Attractor> in_reach(std::span<const Attractor> all, const Box& path, Vec2 wrap) {
    const auto misses = [&](const Attractor& one) {
        return !path.grown(one.outer).contains(one.position + laps(one.position, path.middle(), wrap));
    };
    while (!all.empty() && misses(all.front())) all = all.subspan(1);
    while (!all.empty() && misses(all.back())) all = all.first(all.size() - 1);
    return all;
}

/// The attractors' joint effect: toward their mean, by weight, and by the share that one after another would leave.
class Pull {
public:
    Pull() = default;
    Pull(std::span<const Attractor> attractors, Vec2 target, Vec2 wrap) : target_(target) {
        for (const Attractor& one : attractors) {
            const Vec2 toward = one.position + laps(one.position, target, wrap) - target;
            if (dot(toward, toward) > one.outer * one.outer) continue;
            const double distance = length(toward);
            const double band = one.outer - one.inner;
            const double share =
                one.weight * (distance <= one.inner || band == 0 ? 1 : smoothstep((one.outer - distance) / band));
            place_.add(toward, share);
            if (one.zoom) log_zoom_.add(portable_log(*one.zoom), share);
        }
    }

    [[nodiscard]] Vec2 on_focus(Vec2 focus) const {
        return place_.total > 0 ? target_ + place_.draw(focus - target_) : focus;
    }

    [[nodiscard]] Zoom on_zoom(Zoom zoom) const {
        if (log_zoom_.total <= 0) return zoom;
        const double log = log_zoom_.draw(zoom.log);
        return {portable_exp(log), log};
    }

private:
    template <class Value>
    struct Sum {
        Value weighted{};
        double total = 0;
        double left = 1;

        void add(Value value, double share) {
            weighted += value * share;
            total += share;
            left *= 1 - share;
        }
        [[nodiscard]] Value draw(Value value) const { return value * left + weighted * ((1 - left) / total); }
    };

    Vec2 target_;
    Sum<Vec2> place_;
    Sum<double> log_zoom_;
};

} // namespace leash::detail
