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

struct as_it_is {
    template <class T>
    T&& operator()(T&& value) const {
        return static_cast<T&&>(value);
    }
};
auto by_key(auto order, auto key) {
    return [=](const auto& a, const auto& b) { return order(std::invoke(key, a), std::invoke(key, b)); };
}
auto test_key(auto test, auto key) {
    return [=](auto&& item) -> bool { return std::invoke(test, std::invoke(key, item)); };
}

#define LEASH_WITH_TEST(name)                                                                                          \
    template <class Key = as_it_is>                                                                                    \
    auto name(auto&& range, auto test, Key key = {}) {                                                                 \
        return std::name(std::begin(range), std::end(range), test_key(test, key));                                     \
    }
LEASH_WITH_TEST(all_of)
LEASH_WITH_TEST(any_of)
LEASH_WITH_TEST(none_of)
LEASH_WITH_TEST(count_if)
LEASH_WITH_TEST(find_if)
#undef LEASH_WITH_TEST

#define LEASH_WITH_ORDER(name)                                                                                         \
    template <class Order = std::less<>, class Key = as_it_is>                                                         \
    auto name(auto&& range, Order order = {}, Key key = {}) {                                                          \
        return std::name(std::begin(range), std::end(range), by_key(order, key));                                      \
    }
LEASH_WITH_ORDER(min_element)
LEASH_WITH_ORDER(max_element)
LEASH_WITH_ORDER(sort)
#undef LEASH_WITH_ORDER

template <class Key = as_it_is>
auto count(auto&& range, const auto& value, Key key = {}) {
    return ranges::count_if(
        range, [&](const auto& item) { return item == value; }, key);
}
template <class Key = as_it_is>
auto find(auto&& range, const auto& value, Key key = {}) {
    return ranges::find_if(
        range, [&](const auto& item) { return item == value; }, key);
}
template <class Same = std::equal_to<>>
bool equal(const auto& a, const auto& b, Same same = {}) {
    return std::equal(std::begin(a), std::end(a), std::begin(b), std::end(b), same);
}
void for_each(auto&& range, auto take) { std::for_each(std::begin(range), std::end(range), take); }
void transform(auto&& range, auto out, auto change) {
    std::transform(std::begin(range), std::end(range), out, [&](auto&& item) { return std::invoke(change, item); });
}
template <class Order = std::less<>, class Key = as_it_is>
auto min(const auto& range, Order order = {}, Key key = {}) {
    return *ranges::min_element(range, order, key);
}
template <class Order = std::less<>, class Key = as_it_is>
auto max(const auto& range, Order order = {}, Key key = {}) {
    return *ranges::max_element(range, order, key);
}
template <class Order = std::less<>, class Key = as_it_is>
void nth_element(auto first, auto nth, auto last, Order order = {}, Key key = {}) {
    std::nth_element(first, nth, last, by_key(order, key));
}

} // namespace ranges
} // namespace std
#endif
