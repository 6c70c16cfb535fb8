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
    /// A line joins two samples only if this number is the same. It changes at a cut, for example.
    std::uint64_t stroke = 0;
};

/// A path of any length, downsampled to fit in constant memory. It is divided into stretches of equally many samples,
/// and each stretch keeps only its two ends and its extremes of x, y and zoom.
class Thinned {
public:
    void add(const Sample& sample);
    /// In order of time.
    [[nodiscard]] std::vector<Sample> samples() const;

private:
    /// The samples with the minimum and the maximum of x, y, zoom and time, in that order.
    using Stretch = std::array<Sample, 8>;
    static constexpr std::size_t max_stretches = 1024;

    static void widen(Stretch& stretch, const Sample& sample);

    std::vector<Stretch> stretches_;
    /// Samples per stretch. It doubles whenever the stretches are merged in pairs.
    std::uint64_t width_ = 1;
    std::uint64_t count_ = 0;
};

} // namespace leash::cli
