#pragma once

// Debian 12's emscripten has libc++ 13, which lacks these parts of the standard library. wasm.cmake puts this file
// before every other. With a later libc++ it is empty.

#if __cplusplus >= 202002L
#include <version>
#endif

#if __cplusplus >= 202002L && _LIBCPP_VERSION < 14000
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <functional>

namespace std {

template <class To, class From>
constexpr To bit_cast(const From& from) {
    return __builtin_bit_cast(To, from);
}

inline to_chars_result to_chars(char* first, char* last, double value, chars_format format, int precision) {
    const char* pattern = format == chars_format::fixed ? "%.*f" : format == chars_format::general ? "%.*g" : "%.*e";
    const int length = snprintf(first, static_cast<size_t>(last - first), pattern, precision, value);
    return length < last - first ? to_chars_result{first + length, {}} : to_chars_result{last, errc::value_too_large};
}

/// The fewest digits that read back.
inline to_chars_result to_chars(char* first, char* last, double value, chars_format format = chars_format::general) {
    for (int precision = 0;; ++precision) {
        const to_chars_result result = to_chars(first, last, value, format, precision);
        if (result.ec != errc{} || value != value || strtod(first, nullptr) == value) return result;
    }
}

namespace ranges {

bool equal(const auto& a, const auto& b) { return std::equal(a.begin(), a.end(), b.begin(), b.end()); }
bool all_of(const auto& range, auto test) { return std::all_of(range.begin(), range.end(), test); }
auto count_if(const auto& range, auto test) { return std::count_if(range.begin(), range.end(), test); }
auto find_if(auto&& range, auto test) { return std::find_if(range.begin(), range.end(), test); }
auto min_element(auto&& range, std::less<> order, auto key) {
    return std::min_element(range.begin(), range.end(),
                            [&](auto& a, auto& b) { return order(std::invoke(key, a), std::invoke(key, b)); });
}

} // namespace ranges
} // namespace std
#endif
