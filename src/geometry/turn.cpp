#include "geometry/turn.hpp"

#include <array>
#include <cmath>

// After Shewchuk, "Adaptive Precision Floating-Point Arithmetic and Fast Robust Geometric Predicates" (1997).

namespace leash::detail {
namespace {

/// A sum of up to six products, held without error as doubles of rising size that share no bit.
class ExactSum {
public:
    void add_product(double a, double b) {
        const double product = a * b;
        // Dekker's product: the halves multiply exactly. `std::fma` would do, but mingw's is not exact.
        const double a_high = high_half(a);
        const double b_high = high_half(b);
        const double a_low = a - a_high;
        const double b_low = b - b_high;
        add(a_low * b_low - (((product - a_high * b_high) - a_low * b_high) - a_high * b_low));
        add(product);
    }
    [[nodiscard]] int sign() const {
        if (count_ == 0) return 0;
        return parts_[count_ - 1] > 0 ? 1 : -1;
    }

private:
    static double high_half(double value) {
        const double spread = value * (0x1p27 + 1);
        return spread - (spread - value);
    }

    void add(double value) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count_; ++i) {
            const double sum = value + parts_[i];
            const double taken = sum - value;
            const double lost = (value - (sum - taken)) + (parts_[i] - taken);
            if (lost != 0) parts_[kept++] = lost;
            value = sum;
        }
        if (value != 0) parts_[kept++] = value;
        count_ = kept;
    }

    std::array<double, 12> parts_{};
    std::size_t count_ = 0;
};

} // namespace

int turn(Vec2 a, Vec2 b, Vec2 c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    if (std::abs(left - right) > 4e-16 * (std::abs(left) + std::abs(right))) return left > right ? 1 : -1;
    ExactSum sum;
    sum.add_product(a.x, b.y);
    sum.add_product(-a.y, b.x);
    sum.add_product(b.x, c.y);
    sum.add_product(-b.y, c.x);
    sum.add_product(c.x, a.y);
    sum.add_product(-c.y, a.x);
    return sum.sign();
}

} // namespace leash::detail
