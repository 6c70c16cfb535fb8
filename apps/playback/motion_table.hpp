#pragma once

#include "playback/csv_rows.hpp"
#include "playback/decimals.hpp"

#include <leash/rig.hpp>

#include <array>

namespace leash::playback {

enum class Column : std::uint8_t { t, x, y, w, h, id, grounded, weight, cut, zoom, angle_deg, trauma, camera };

/// The rows below a motion file's header, read by column. Errors are thrown as a `leash::Error`.
class MotionTable {
public:
    /// Finds the header, which also tells the separator.
    explicit MotionTable(Lines& lines);

    /// Goes to the next row that is not blank. False at the end.
    bool next_row();
    [[nodiscard]] std::uint64_t line() const { return line_; }
    [[nodiscard]] bool has(Column column) const { return place(column) != absent; }

    /// Empty if the file has no such column.
    [[nodiscard]] std::string_view text(Column column) const { return has(column) ? cells_[place(column)] : ""; }
    /// An empty cell is an error.
    double number(Column column, Range valid);
    /// Nothing for an empty cell.
    std::optional<double> given(Column column, Range valid) {
        return text(column).empty() ? std::nullopt : std::optional(number(column, valid));
    }
    bool flag(Column column);

    [[noreturn]] void refuse(std::string message) const;

private:
    static constexpr std::size_t absent = ~std::size_t{0};

    [[nodiscard]] std::size_t place(Column column) const { return places_[static_cast<std::size_t>(column)]; }
    bool take_header(std::string_view line, Error& nearest, std::size_t& most_names);
    std::optional<Column> find_columns();

    Lines& lines_;
    Cells cells_;
    Decimals decimals_;
    char separator_ = ',';
    std::array<std::size_t, static_cast<std::size_t>(Column::camera) + 1> places_{};
    std::size_t width_ = 0;
    std::uint64_t line_ = 0;
};

} // namespace leash::playback
