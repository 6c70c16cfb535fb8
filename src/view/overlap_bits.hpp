#pragma once

#include <leash/box.hpp>

#include <cstdint>
#include <span>

// Every x86-64 has SSE2, but compilers do not find this use of it, and the plain loop takes a few times as long.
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

/// Bit i is `area.overlaps(boxes[i])`, for up to `bits_at_once` boxes.
inline std::uint64_t overlap_bits(const Box& area, std::span<const Box> boxes) {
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
    // `overlaps` itself stops at the first false, and those branches are unpredictable.
    const auto bit = [](bool set) { return static_cast<std::uint64_t>(set); };
    for (; i < boxes.size(); ++i) {
        const Box& box = boxes[i];
        const std::uint64_t across = bit(box.left < area.right) & bit(area.left < box.right);
        bits |= (across & bit(box.top < area.bottom) & bit(area.top < box.bottom)) << i;
    }
    return bits;
}

} // namespace leash::detail
