#pragma once

#include <type_traits>

namespace leash {

template <class T>
concept Number = std::is_arithmetic_v<T>;

namespace detail {
template <class T>
concept HasXY = Number<decltype(T::x)> && Number<decltype(T::y)>;
template <class T>
concept HasW = requires(T t) { t.w; };
template <class T>
concept HasWidth = requires(T t) { t.width; };
template <class T>
concept HasZ = requires(T t) { t.z; };
/// Some vectors have `width` as another name for `x`. Those take no more space than `x` and `y` do.
template <class T>
concept HasSize = sizeof(T) > sizeof(T::x) + sizeof(T::y) && (HasW<T> || HasWidth<T>);
} // namespace detail

/// A game's own vector: anything with `x` and `y` that is neither a rectangle nor 3D.
template <class T>
concept Point = detail::HasXY<T> && !detail::HasSize<T> && !detail::HasZ<T>;

/// A point, a size or a step. Converts from the game's vector type, and back with `as<T>()`.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2() = default;
    constexpr Vec2(Number auto across, Number auto down)
        : x(static_cast<double>(across)), y(static_cast<double>(down)) {}
    constexpr Vec2(const Point auto& point) : Vec2(point.x, point.y) {}

    /// Whole-number types get the nearest whole number, with halves going up.
    template <Point T>
    [[nodiscard]] constexpr T as() const {
        return T{convert<decltype(T::x)>(x), convert<decltype(T::y)>(y)};
    }

    friend constexpr bool operator==(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator*(double k, Vec2 a) { return a * k; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }

private:
    template <class N>
    static constexpr N convert(double value) {
        if constexpr (std::is_floating_point_v<N>) return static_cast<N>(value);
        const double raised = value + 0.5;
        const auto whole = static_cast<long long>(raised);
        return static_cast<N>(static_cast<double>(whole) > raised ? whole - 1 : whole);
    }
};

/// A setting for two axes: one number for both, or `{x, y}`.
struct Pair : Vec2 {
    using Vec2::Vec2;
    constexpr Pair(Vec2 each) : Vec2(each) {}
    constexpr Pair(Number auto both) : Vec2(both, both) {}
};

/// The largest size of a coordinate.
inline constexpr double max_coordinate = 1e12;

} // namespace leash
