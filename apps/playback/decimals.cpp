#include "playback/decimals.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <format>

namespace leash::playback {
namespace {

std::optional<double> plain_number(std::string_view text) {
    double value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, failure] = fast_float::from_chars(text.data(), end, value);
    if (failure != std::errc{} || stop != end) return {};
    return value;
}

/// Rewrites a number for `from_chars`: no leading plus, an ASCII minus, and a point as the decimal mark.
std::string respelled(std::string_view text) {
    constexpr std::string_view typeset_minus = "\xE2\x88\x92";
    std::string plain(text);
    if (text.starts_with(typeset_minus)) plain.erase(1, typeset_minus.size() - 1).front() = '-';
    if (text.starts_with('+') && !text.starts_with("+-")) plain.erase(0, 1);
    std::ranges::replace(plain, ',', '.');
    return plain;
}

/// True for one to three digits that do not begin with 0, then the mark at `place`, then exactly three digits.
bool might_group_thousands(std::string_view number, std::size_t place) {
    if (number.size() != place + 4 || number.find_first_of("eE") != std::string_view::npos) return false;
    const std::size_t first = number.find_first_of("0123456789");
    return first < place && place - first <= 3 && number[first] != '0';
}

} // namespace

std::optional<double> Decimals::read(std::string_view text, std::uint64_t line) {
    std::optional<double> value = plain_number(text);
    if (!value) value = plain_number(respelled(text));
    if (!value) return {};
    const auto mark = std::ranges::find_if(text, [](char c) { return c == '.' || c == ','; });
    if (mark != text.end())
        note(*mark == '.' ? point_ : comma_, text, static_cast<std::size_t>(mark - text.begin()), line);
    return value;
}

void Decimals::note(Mark& mark, std::string_view text, std::size_t place, std::uint64_t line) {
    if (mark.decimal && mark.line > 0) return;
    if (!might_group_thousands(text, place))
        mark.decimal = true;
    else if (mark.line == 0)
        mark = {mark.decimal, std::string(text), line};

    if (comma_.line > 0 && (point_.decimal || (point_.line > 0 && !comma_.decimal))) refuse(comma_);
    if (point_.line > 0 && comma_.decimal) refuse(point_);
}

void Decimals::finish(char separator) const {
    // Spreadsheets separate with semicolons where the comma is the decimal mark.
    if (comma_.line > 0 && !comma_.decimal && separator != ';') refuse(comma_);
}

void Decimals::refuse(const Mark& mark) {
    std::string whole = mark.doubtful;
    whole.erase(whole.size() - 4, 1);
    throw Error{.message = std::format("\"{}\" could be {} or {}; save the file with no thousands separators and with "
                                       "a decimal point in every number that has decimals",
                                       mark.doubtful, whole, respelled(mark.doubtful)),
                .line = mark.line};
}

} // namespace leash::playback
