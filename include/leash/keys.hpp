#pragma once

#include <leash/rig.hpp>

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace leash {

/// Some of a rig's settings, by their keys in a rig file: `{"lens.zoom", "follow.offset"}`.
///
/// Settings that constrain each other come together: the four shapes of `bounds`, and the three of `smoothing`.
struct Keys {
    /// Is set by a key that no setting has. A scene refuses such keys.
    static constexpr std::uint64_t unknown = std::uint64_t{1} << 63;
    /// One for each of `fields()`, in order.
    std::uint64_t bits = 0;

    constexpr Keys() = default;
    Keys(std::initializer_list<std::string_view> keys);
    [[nodiscard]] static Keys all();
    /// Those in which two rigs differ.
    [[nodiscard]] static Keys between(const Rig& a, const Rig& b);

    void add(std::string_view key);
    [[nodiscard]] bool has(std::string_view key) const;
    friend bool operator==(Keys, Keys) = default;
};

} // namespace leash
