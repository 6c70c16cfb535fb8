#include "geometry/portable_math.hpp"

#include "geometry/plane.hpp"

#include <bit>
#include <cstdint>

namespace leash::detail {

// Each function takes a whole number of periods off its argument and sums a series on the rest. The period is split
// into a short high part, whose multiples are exact, and a low part (Cody and Waite's reduction).

double portable_exp(double x) {
    if (!(x >= -700)) return 0;
    x = std::min(x, 700.0);
    constexpr double high = 0x1.62e42feep-1;
    constexpr double low = 0x1.a39ef35793c76p-33;
    const double doublings = nearest_whole(x * (1 / ln_2));
    const double rest = (x - doublings * high) - doublings * low;
    const auto exponent = static_cast<std::uint64_t>(static_cast<std::int64_t>(doublings) + 1023);
    return (1 + rest * exp_slope(rest)) * std::bit_cast<double>(exponent << 52);
}

double portable_log(double x) {
    // x = m 2^e with m between the roots of 1/2 and 2, and ln m = 2 atanh s for s = (m - 1) / (m + 1).
    constexpr auto root_half = std::bit_cast<std::int64_t>(0.7071067811865476);
    const auto bits = std::bit_cast<std::int64_t>(x);
    const std::int64_t e = (bits - root_half) >> 52;
    const auto m = std::bit_cast<double>(bits - e * (std::int64_t{1} << 52));
    const double s = (m - 1) / (m + 1);
    const double s2 = s * s;
    const double s4 = s2 * s2;
    const double first = 1 + s4 * (1.0 / 5 + s4 * (1.0 / 9 + s4 * (1.0 / 13 + s4 * (1.0 / 17))));
    const double second = 1.0 / 3 + s4 * (1.0 / 7 + s4 * (1.0 / 11 + s4 * (1.0 / 15 + s4 * (1.0 / 19))));
    return static_cast<double>(e) * ln_2 + 2 * s * (first + s2 * second);
}

Vec2 direction(double angle) {
    constexpr double high = 0x1.921fb544p+0;
    constexpr double low = 0x1.0b4611a626331p-34;
    const double quarters = nearest_whole(angle * (2 / pi));
    double x = (angle - quarters * high) - quarters * low;
    // No double is exactly a multiple of pi / 2, so the nearest ones are treated as exact.
    if (std::abs(x) < 4e-16 * std::abs(quarters)) x = 0;
    const double x2 = x * x;
    Vec2 sum{1, 1};
    for (int n = 16; n > 0; n -= 2) {
        sum = {1 - sum.x * (x2 * (1.0 / (n * (n - 1)))), 1 - sum.y * (x2 * (1.0 / (n * (n + 1))))};
    }
    const double cos = sum.x;
    const double sin = sum.y * x;
    switch (static_cast<std::int64_t>(quarters) & 3) {
    case 0: return {cos, sin};
    case 1: return {0 - sin, cos};
    case 2: return {-cos, 0 - sin};
    default: return {sin, -cos};
    }
}

double angle_of(Vec2 way) {
    if (way == Vec2{}) return 0;
    way = way / larger(abs(way));
    // Starts at the nearest quarter turn. Each step adds the sine of the error, which leaves about the error's cube.
    double angle = std::abs(way.y) > std::abs(way.x) ? pi / 2 : way.x < 0 ? pi : 0;
    if (way.y < 0) angle = -angle;
    for (int step = 0; step < 4; ++step) angle += cross(direction(angle), way) / length(way);
    return angle;
}

Axes Axes::at(double angle, bool y_up) {
    const Vec2 right = angle == 0 || !usable(angle) ? Vec2{1, 0} : direction(angle);
    return {right, y_up ? Vec2{right.y, -right.x} : Vec2{-right.y, right.x}};
}

} // namespace leash::detail
