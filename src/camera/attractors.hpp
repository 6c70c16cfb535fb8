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

/// The attractors' joint effect. Pulls add up, and are scaled down together where they pass 1.
class Pull {
public:
    Pull(std::span<const Attractor> attractors, Vec2 target, Vec2 wrap) : target_(target) {
        for (const Attractor& one : attractors) {
            const Vec2 toward = one.position + laps(one.position, target, wrap) - target;
            const double distance = length(toward);
            if (distance > one.outer) continue;
            const double fade =
                distance <= one.inner ? 1 : smoothstep((one.outer - distance) / (one.outer - one.inner));
            const double share = one.weight * fade;
            toward_ += toward * share;
            share_ += share;
            if (!one.zoom) continue;
            log_zoom_ += portable_log(*one.zoom) * share;
            zoom_share_ += share;
        }
    }

    [[nodiscard]] Vec2 on_focus(Vec2 focus) const {
        if (share_ == 0) return focus;
        return focus + (toward_ + (target_ - focus) * share_) / std::max(share_, 1.0);
    }

    [[nodiscard]] Zoom on_zoom(Zoom zoom) const {
        if (zoom_share_ == 0) return zoom;
        const double log = zoom.log + (log_zoom_ - zoom.log * zoom_share_) / std::max(zoom_share_, 1.0);
        return {portable_exp(log), log};
    }

private:
    Vec2 target_;
    Vec2 toward_;
    double share_ = 0;
    double log_zoom_ = 0;
    double zoom_share_ = 0;
};

} // namespace leash::detail
