#pragma once

#include <leash/box.hpp>
#include <leash/detail/shared.hpp>

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace leash {

namespace detail {
class PolygonIndex;
}

/// A simple polygon of either winding, concave or not. It is indexed once, when made; copies share the index.
class Polygon {
public:
    static constexpr std::size_t max_points = 1'000'000;

    Polygon() = default;
    Polygon(std::vector<Vec2> points);
    Polygon(std::initializer_list<Vec2> points) : Polygon(std::vector<Vec2>(points)) {}

    [[nodiscard]] bool empty() const { return !index(); }
    /// As they were given.
    [[nodiscard]] std::span<const Vec2> points() const;
    [[nodiscard]] Box box() const;
    /// The edge counts as inside.
    [[nodiscard]] bool contains(Vec2 point) const;
    /// Why it cannot be used, and where: it crosses itself, has no area or is past a limit. Empty if it can.
    [[nodiscard]] std::string_view problem() const;

    /// For the library's own use.
    [[nodiscard]] const detail::PolygonIndex* index() const { return index_.get<detail::PolygonIndex>(); }

private:
    detail::Shared index_;
};

} // namespace leash
