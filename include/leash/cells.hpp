#pragma once

#include <leash/vec2.hpp>

#include <cstdint>

namespace leash {

/// One tile, or one copy of something that repeats.
struct Cell {
    std::int64_t column = 0;
    std::int64_t row = 0;
    /// Its top-left corner in the world, when y points down.
    Vec2 position{};
    /// The distance from cell (0, 0) to this one.
    Vec2 offset{};
};

/// Columns from `left` up to but without `right`, and rows likewise. A range-for visits each `Cell`, row by row.
struct Cells {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;
    /// The position of cell (0, 0), and the world units from one cell to the next.
    Vec2 origin{};
    Vec2 step{};

    [[nodiscard]] constexpr bool empty() const { return left >= right || top >= bottom; }
    /// Only the cells that are inside a map of so many columns and rows, and so are safe to index it with.
    [[nodiscard]] constexpr Cells within(std::int64_t columns, std::int64_t rows) const {
        return {left > 0 ? left : 0,
                top > 0 ? top : 0,
                right < columns ? right : columns,
                bottom < rows ? bottom : rows,
                origin,
                step};
    }

    struct Iterator {
        const Cells* cells = nullptr;
        std::int64_t column = 0;
        std::int64_t row = 0;

        constexpr Cell operator*() const {
            const Vec2 offset{static_cast<double>(column) * cells->step.x, static_cast<double>(row) * cells->step.y};
            return {column, row, cells->origin + offset, offset};
        }
        constexpr Iterator& operator++() {
            if (++column == cells->right) *this = {cells, cells->left, row + 1};
            return *this;
        }
        friend constexpr bool operator==(const Iterator&, const Iterator&) = default;
    };
    [[nodiscard]] constexpr Iterator begin() const { return {this, left, top}; }
    [[nodiscard]] constexpr Iterator end() const { return {this, left, empty() ? top : bottom}; }
};

} // namespace leash
