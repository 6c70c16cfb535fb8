#pragma once

#include "geometry/plane.hpp"

#include <bit>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

// In every version, a save is a list of little-endian 64-bit words: a tag for its kind, the version, the contents, and
// a checksum of all those.

namespace leash::detail {

using Words = std::vector<std::uint64_t>;

inline constexpr std::uint64_t saved_version = 2;
inline constexpr std::size_t word_size = 8;
/// "leashCAM", "leashSCN" and "leashSPL".
inline constexpr std::uint64_t camera_tag = 0x4d4143687361656c;
inline constexpr std::uint64_t scene_tag = 0x4e4353687361656c;
inline constexpr std::uint64_t split_tag = 0x4c5053687361656c;

inline std::uint64_t checksum(std::span<const std::uint64_t> words) {
    std::uint64_t sum = 0;
    for (const std::uint64_t word : words) sum = scramble(sum + 1) ^ word;
    return sum;
}

/// Appends the checksum, and converts the words to bytes.
inline std::vector<std::byte> sealed(Words words) {
    words.push_back(checksum(words));
    std::vector<std::byte> bytes(words.size() * word_size);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = static_cast<std::byte>(words[i / word_size] >> i % word_size * 8);
    return bytes;
}

/// Converts bytes to words, ignoring a partial word at the end.
inline Words words_of(std::span<const std::byte> bytes) {
    Words words(bytes.size() / word_size);
    for (std::size_t i = 0; i < words.size() * word_size; ++i)
        words[i / word_size] |= std::to_integer<std::uint64_t>(bytes[i]) << i % word_size * 8;
    return words;
}

/// Reads one word as a number of any type. Returns false for a value that no camera could have saved.
template <class Value>
bool from_word(std::uint64_t word, Value& value) {
    if constexpr (std::is_floating_point_v<Value>) {
        value = std::bit_cast<double>(word);
        return std::abs(value) <= 1e32;
    } else {
        value = static_cast<Value>(word);
        return static_cast<std::uint64_t>(value) == word;
    }
}

} // namespace leash::detail
