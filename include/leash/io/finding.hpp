#pragma once

#include <leash/box.hpp>

#include <optional>
#include <string>

namespace leash::io {

/// Something in a valid rig file or its level that is unlikely to be what was meant.
struct Finding {
    enum class Kind : std::uint8_t {
        small_room,  ///< The view is larger than a room, or than a part of one.
        unused_zone, ///< A zone can never go live.
        no_effect,   ///< A setting changes nothing, or less than it asks.
        near_key,    ///< A name in the level is nearly one of leash's.
        classes,     ///< The layer of rooms has shapes of several classes.
        gap,         ///< Two rooms nearly meet.
        hidden,      ///< No view inside the level can show a target at this place.
        slide,       ///< The view shows past the level on its way through a door or round a corner.
    };
    Kind kind = Kind::no_effect;
    /// Such as `room "hall"`.
    std::string shape{};
    /// Where in the world, if anywhere.
    std::optional<Box> place{};
    std::string problem{};
    std::string remedy{};
    /// How far past the level, or off the screen, and in a view of which size. Both are 0 where they mean nothing.
    double px = 0;
    Vec2 view_size{};
    /// It is only for the designer to know of, and no fault.
    bool note = false;

    /// One line, with all of the above.
    [[nodiscard]] std::string text() const;
};

/// The word that names it above.
const char* describe(Finding::Kind kind);

} // namespace leash::io
