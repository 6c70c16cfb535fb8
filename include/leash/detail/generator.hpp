#pragma once

#include <type_traits>

namespace leash {

namespace detail {
// The brackets keep out the min and max macros of <windows.h>.
template <class G>
concept Engine = requires(G& generator) {
    generator() - (G::min)();
    (G::max)();
};
} // namespace detail

/// The game's own source of random numbers: an engine such as `std::mt19937`, or a function that returns 0.0 to 1.0.
template <class G>
concept Generator = detail::Engine<std::remove_cvref_t<G>> || std::is_floating_point_v<std::invoke_result_t<G&>>;

namespace detail {
/// A random number from 0 to 1. Unlike std's distributions, it is the same with every standard library.
template <class G>
double draw(G& generator) {
    if constexpr (Engine<G>) {
        return (static_cast<double>(generator() - (G::min)()) + 0.5) /
               (static_cast<double>((G::max)() - (G::min)()) + 1);
    } else {
        return static_cast<double>(generator());
    }
}
} // namespace detail

} // namespace leash
