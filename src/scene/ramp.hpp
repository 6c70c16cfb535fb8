#pragma once

#include "geometry/easing.hpp"

namespace leash::detail {

/// A number that goes straight from one value to another: a fade, a flash or the cinema bars.
struct Ramp {
    double from = 0;
    double to = 0;
    double seconds = 0;
    double age = 0;

    [[nodiscard]] double share() const { return age < seconds - instant ? age / seconds : 1; }
    [[nodiscard]] double straight() const { return mix(from, to, share()); }
    [[nodiscard]] double eased() const { return mix(from, to, smoothstep(share())); }
};

} // namespace leash::detail
