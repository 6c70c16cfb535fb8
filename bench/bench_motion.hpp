#pragma once

#include <leash/rig.hpp>

#include <array>
#include <cmath>
#include <numbers>

// The rig and motion that `peers/phaser.cjs time-update` runs too.

namespace leash::bench {

inline Rig classic_rig() {
    Rig rig;
    rig.view.size = {640, 360};
    rig.follow.slack = {90, 60};
    rig.smoothing.half_life = 0.15;
    rig.bounds.rect = Box{0, 0, 2000, 1000};
    return rig;
}

/// A figure of eight that meets every wall, with a `dt` that is never the same twice running.
class Motion {
public:
    Motion() {
        for (std::size_t frame = 0; frame < size; ++frame) {
            const auto i = static_cast<double>(frame);
            positions_[frame] = {1000 + 900 * std::sin(i * std::numbers::pi / 256),
                                 500 + 400 * std::sin(i * std::numbers::pi / 128)};
            dts_[frame] = (1 + 0.05 * std::sin(i * 1.7)) / 60;
        }
    }

    [[nodiscard]] Vec2 position(std::size_t frame) const { return positions_[frame % size]; }
    [[nodiscard]] double dt(std::size_t frame) const { return dts_[frame % size]; }

private:
    static constexpr std::size_t size = 4096;
    std::array<Vec2, size> positions_;
    std::array<double, size> dts_{};
};

} // namespace leash::bench
