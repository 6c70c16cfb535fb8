#pragma once

#include "geometry/inlining.hpp"

#include <leash/vec2.hpp>

// The C library's exp, log, sin and cos differ in the last bit from one platform to the next. These use only
// arithmetic that IEEE 754 fixes, so a camera's path is the same everywhere. They are good to a few units in the last
// place.

namespace leash::detail {

inline constexpr double pi = 3.141592653589793;
inline constexpr double ln_2 = 0.6931471805599453;

/// (e^x - 1) / x for |x| <= ln 2 / 2, by its Taylor series, summed in pairs to shorten the chain of multiplications.
inline double exp_slope(double x) {
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double low = (1.0 / 2 + x * (1.0 / 6)) + x2 * (1.0 / 24 + x * (1.0 / 120));
    const double middle = (1.0 / 720 + x * (1.0 / 5040)) + x2 * (1.0 / 40320 + x * (1.0 / 362880));
    const double high = (1.0 / 3628800 + x * (1.0 / 39916800)) + x2 * (1.0 / 479001600 + x * (1.0 / 6227020800));
    return 1 + x * (low + x4 * (middle + x4 * high));
}

/// It is 0 below -700, and stops growing at 700.
LEASH_NOT_INLINED double portable_exp(double x);
/// x must be above 0 and not subnormal.
LEASH_NOT_INLINED double portable_log(double x);
/// (cos angle, sin angle), exact at quarter turns.
LEASH_NOT_INLINED Vec2 direction(double angle);
/// The angle of a vector, from -pi to pi. It is 0 for the zero vector.
double angle_of(Vec2 way);

} // namespace leash::detail
