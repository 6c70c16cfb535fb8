#pragma once

#include <leash/vec2.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace leash::cli {

struct Sample {
    double time = 0;
    Vec2 at{};
    double zoom = 1;
    /// Samples of different strokes are not joined, as those on either side of a cut are not.
    std::uint64_t stroke = 0;
};

/// A path of any length in constant memory. Each stretch of it keeps its ends and its extremes of x, y and zoom.
class Thinned {
public:
    void add(const Sample& sample);
    /// In order of time.
    [[nodiscard]] std::vector<Sample> samples() const;

private:
    /// The least and the most of x, y, zoom and time.
    using Stretch = std::array<Sample, 8>;
    static constexpr std::size_t max_stretches = 1024;

    static void widen(Stretch& stretch, const Sample& sample);

    std::vector<Stretch> stretches_;
    /// Samples to a stretch.
    std::uint64_t width_ = 1;
    std::uint64_t count_ = 0;
};

} // namespace leash::cli
