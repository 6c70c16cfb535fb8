#pragma once

#include <cstdint>

namespace leash::detail {

/// Spreads a change in any bit over all of them, with the constants of SplitMix64.
inline std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

} // namespace leash::detail
