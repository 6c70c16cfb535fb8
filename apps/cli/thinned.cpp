#include "cli/thinned.hpp"

#include <algorithm>

namespace leash::cli {

void Thinned::widen(Stretch& stretch, const Sample& sample) {
    const auto keep = [&](std::size_t place, auto value) {
        if (value(sample) < value(stretch[place])) stretch[place] = sample;
        if (value(sample) > value(stretch[place + 1])) stretch[place + 1] = sample;
    };
    keep(0, [](const Sample& s) { return s.at.x; });
    keep(2, [](const Sample& s) { return s.at.y; });
    keep(4, [](const Sample& s) { return s.zoom; });
    keep(6, [](const Sample& s) { return s.time; });
}

void Thinned::add(const Sample& sample) {
    if (count_++ % width_ != 0) return widen(stretches_.back(), sample);
    if (stretches_.size() == max_stretches) {
        for (std::size_t i = 0; i < max_stretches / 2; ++i) {
            stretches_[i] = stretches_[2 * i];
            for (const Sample& later : stretches_[2 * i + 1]) widen(stretches_[i], later);
        }
        stretches_.resize(max_stretches / 2);
        width_ *= 2;
    }
    stretches_.emplace_back().fill(sample);
}

std::vector<Sample> Thinned::samples() const {
    std::vector<Sample> all;
    for (Stretch stretch : stretches_) {
        std::sort(stretch.begin(), stretch.end(), [](const Sample& a, const Sample& b) { return a.time < b.time; });
        for (const Sample& sample : stretch) {
            if (all.empty() || all.back().time != sample.time) all.push_back(sample);
        }
    }
    return all;
}

} // namespace leash::cli
