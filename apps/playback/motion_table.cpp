#include "playback/motion_table.hpp"

#include <leash/fields.hpp>

#include <algorithm>
#include <cctype>
#include <format>

namespace leash::playback {
namespace {

/// In the order of `Column`. The first three are required.
constexpr std::array<std::string_view, 13> column_names{
    "t", "x", "y", "w", "h", "id", "grounded", "weight", "cut", "zoom", "angle_deg", "trauma", "camera"};
constexpr std::size_t max_title_lines = 1000;

std::string_view name(Column column) { return column_names[static_cast<std::size_t>(column)]; }

/// In lower case, with "_" for a run of spaces between words.
std::string folded(std::string_view cell) {
    std::string word;
    for (const char c : cell) {
        const char plain = c == ' ' ? '_' : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
        if (plain != '_' || !word.ends_with('_')) word += plain;
    }
    return word;
}

} // namespace

MotionTable::MotionTable(Lines& lines) : lines_(lines) {
    Error nearest{.message = "found no header row; a motion file is UTF-8 CSV that begins with a row such as t,x,y",
                  .line = 1};
    std::size_t most_names = 0;
    std::size_t titles = 0;
    while (const auto line = lines.next()) {
        line_ = lines.number();
        if (take_header(*line, nearest, most_names)) return;
        if (!line->empty() && ++titles > max_title_lines) {
            if (most_names == 0) nearest.message += ", below at most 1000 title rows";
            break;
        }
    }
    if (lines.number() == 0)
        nearest.message = "the file is empty; it needs a header row such as t,x,y and rows below it";
    throw Error(nearest);
}

/// Returns true if the line is the header. If it is not, but has more known column names than `most_names`, the best so
/// far, then `nearest` becomes an error that names the missing column.
bool MotionTable::take_header(std::string_view line, Error& nearest, std::size_t& most_names) {
    for (const char separator : {',', ';', '\t'}) {
        cells_.split(line, separator);
        find_columns();
        const auto lacking = std::ranges::find(places_, absent) - places_.begin();
        if (lacking > static_cast<int>(Column::y)) {
            separator_ = separator;
            cells_.read(line, separator, lines_);
            width_ = cells_.size();
            if (const auto twice = find_columns())
                refuse(std::format("the header has two columns named {}; rename or remove one", name(*twice)));
            return true;
        }
        const auto names =
            places_.size() - static_cast<std::size_t>(std::count(places_.begin(), places_.end(), absent));
        if (names <= most_names) continue;
        most_names = names;
        nearest = {.message = std::format("the header {} has no column {}; t, x and y are required", in_quotes(line),
                                          name(static_cast<Column>(lacking))),
                   .line = line_};
    }
    return false;
}

/// Reads the current cells as a header, and fills `places_`. Returns a column that is named twice, if there is one.
std::optional<Column> MotionTable::find_columns() {
    places_.fill(absent);
    std::optional<Column> twice;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const auto known =
            static_cast<std::size_t>(std::ranges::find(column_names, folded(cells_[cell])) - column_names.begin());
        if (known == column_names.size()) continue;
        if (places_[known] != absent) twice = static_cast<Column>(known);
        places_[known] = cell;
    }
    return twice;
}

bool MotionTable::next_row() {
    while (const auto line = lines_.next()) {
        line_ = lines_.number();
        cells_.read(*line, separator_, lines_);
        for (std::size_t cell = width_; cell < cells_.size(); ++cell) {
            if (cells_[cell].empty()) continue;
            refuse(std::format(
                "{} is in cell {}, and the header has only {}; {}", in_quotes(cells_[cell]), cell + 1, width_,
                separator_ == ',' ? "if the row has decimal commas, quote them or separate the cells with ;"
                                  : "name every column in the header"));
        }
        if (std::ranges::any_of(places_, [&](std::size_t at) { return !cells_[at].empty(); })) return true;
    }
    decimals_.finish(separator_);
    return false;
}

double MotionTable::number(Column column, Range valid) {
    const std::string_view cell = text(column);
    if (cell.empty()) refuse(std::format("{} is empty; every row needs t, x and y", name(column)));
    const std::optional<double> value = decimals_.read(cell, line_);
    if (value && *value >= valid.least && *value <= valid.most) return *value;
    refuse(std::format("{} is {}; it must be a {}number from {} to {}{}", name(column), in_quotes(cell),
                       value ? "finite " : "", number_text(valid.least), number_text(valid.most),
                       value ? "" : ", written like 0.5 or -1234.5, with no unit or thousands separator"));
}

bool MotionTable::flag(Column column) {
    const std::string_view cell = text(column);
    if (cell.empty() || cell == "0") return false;
    if (cell == "1") return true;
    const std::string word = folded(cell);
    if (word == "true" || word == "false") return word == "true";
    const std::optional<double> value = Decimals().read(cell, line_);
    if (value != 0.0 && value != 1.0)
        refuse(std::format("{} is {}; it must be 1, 0 or empty", name(column), in_quotes(cell)));
    return value == 1.0;
}

void MotionTable::refuse(std::string message) const { throw Error{.message = std::move(message), .line = line_}; }

} // namespace leash::playback
