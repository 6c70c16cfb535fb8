#pragma once

#include <leash/vec2.hpp>

#include <cstdint>
#include <random>

namespace leash::test {

/// Seeded numbers that are the same with every standard library, which std's distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double between(double least, double most) {
        return least + (most - least) * static_cast<double>(engine_() >> 11) * 0x1p-53;
    }
    /// `least` and `most` included.
    int whole(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<std::uint64_t>(most - least + 1));
    }
    bool chance(double share) { return between(0, 1) < share; }
    Vec2 point(double least, double most) { return {between(least, most), between(least, most)}; }

private:
    std::mt19937_64 engine_;
};

} // namespace leash::test
