#pragma once

#include <leash/box.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <span>

// Every x86-64 has SSE2. Compilers do not find this use of it, which is nearly twice as fast as the plain loop.
#if defined(__SSE2__) || defined(_M_X64)
#define LEASH_SSE2
#include <emmintrin.h>
#endif

namespace leash::detail {

inline constexpr std::size_t bits_at_once = 64;

#ifdef LEASH_SSE2
/// For each box, a lane for x and a lane for y, all ones where it overlaps the area on that axis.
template <int count>
inline __m128i overlap_lanes(__m128d least, __m128d most, const Box* boxes) {
    if constexpr (count == 1) {
        return _mm_castpd_si128(_mm_and_pd(_mm_cmplt_pd(_mm_loadu_pd(&boxes->left), most),
                                           _mm_cmplt_pd(least, _mm_loadu_pd(&boxes->right))));
    } else {
        return _mm_packs_epi16(overlap_lanes<count / 2>(least, most, boxes),
                               overlap_lanes<count / 2>(least, most, boxes + count / 2));
    }
}
#endif

/// Bit i is set if `boxes[i]` overlaps the area. It may also be set for a box that is NaN or only touches the area.
/// There are at most `bits_at_once` boxes.
inline std::uint64_t overlap_bits(Box area, std::span<const Box> boxes) {
    static constexpr auto places = [] {
        std::array<std::uint64_t, bits_at_once> bit{};
        for (std::size_t i = 0; i < bit.size(); ++i) bit[i] = std::uint64_t{1} << i;
        return bit;
    }();
    const auto bits_of = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    std::uint64_t bits = 0;
    std::size_t i = 0;
#ifdef LEASH_SSE2
    const __m128d least = _mm_set_pd(area.top, area.left);
    const __m128d most = _mm_set_pd(area.bottom, area.right);
    for (; i + 8 <= boxes.size(); i += 8) {
        const __m128i both_axes = _mm_cmpeq_epi16(overlap_lanes<8>(least, most, &boxes[i]), _mm_set1_epi16(-1));
        bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_packs_epi16(both_axes, _mm_setzero_si128()))) << i;
    }
#endif
    // A box overlaps if four differences are all negative, which is the AND of their sign bits. With no comparison,
    // branch or varying shift in it, compilers turn this loop into NEON or WebAssembly's SIMD.
    for (; i < boxes.size(); ++i) {
        const Box& box = boxes[i];
        const std::uint64_t signs = bits_of(box.left - area.right) & bits_of(box.top - area.bottom) &
                                    bits_of(area.left - box.right) & bits_of(area.top - box.bottom);
        bits |= (0 - (signs >> 63)) & places[i];
    }
    return bits;
}

} // namespace leash::detail
