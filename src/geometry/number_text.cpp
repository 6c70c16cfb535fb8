#include <leash/error.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <iterator>

// `std::to_chars` would do this, but macOS has it for doubles only from 13.3.

namespace leash {
namespace {

/// A positive number as its significant digits, and the power of ten of the first.
struct Decimal {
    std::string digits{};
    int exponent = 0;
};

/// The decimal mark depends on the game's locale, so only the digits are taken from what `snprintf` writes.
Decimal shortest_decimal(double value) {
    char text[40];
    for (int decimals = 14; decimals <= 16; ++decimals) {
        std::snprintf(text, sizeof text, "%.*e", decimals, value);
        if (std::strtod(text, nullptr) == value) break;
    }
    const char* const first = text;
    const char* const e = std::find(first, first + sizeof text, 'e');
    Decimal decimal{.exponent = static_cast<int>(std::strtol(e + 1, nullptr, 10))};
    std::copy_if(first, e, std::back_inserter(decimal.digits), [](char c) { return c >= '0' && c <= '9'; });
    decimal.digits.erase(decimal.digits.find_last_not_of('0') + 1);
    return decimal;
}

/// Inserts the decimal point after `whole` digits, padding with zeros as needed.
std::string with_point(std::string digits, int whole) {
    if (whole <= 0) return "0." + std::string(static_cast<std::size_t>(-whole), '0') + digits;
    const auto place = static_cast<std::size_t>(whole);
    return place < digits.size() ? digits.insert(place, 1, '.') : digits.append(place - digits.size(), '0');
}

} // namespace

std::string number_text(double value) {
    if (value == 0) return "0";
    if (std::isnan(value)) return "nan";
    if (value < 0) return '-' + number_text(-value);
    if (std::isinf(value)) return "inf";
    const auto [digits, exponent] = shortest_decimal(value);
    const bool round_and_large = exponent >= 9 && static_cast<int>(digits.size()) + 4 < exponent;
    if (exponent >= -4 && exponent < 15 && !round_and_large) return with_point(digits, exponent + 1);
    return with_point(digits, 1) + 'e' + std::to_string(exponent);
}

} // namespace leash
