#include <leash/fields.hpp>
#include <leash/io/finding.hpp>

#include "rig/wording.hpp"

#include <array>
#include <cmath>

namespace leash::io {

const char* describe(Finding::Kind kind) {
    constexpr std::array names{"small_room", "unused_zone", "no_effect", "near_key",
                               "classes",    "gap",         "hidden",    "slide"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string Finding::text() const {
    const auto point = [](Vec2 at) {
        return '(' + number_text(std::round(at.x) + 0.0) + ", " + number_text(std::round(at.y) + 0.0) + ')';
    };
    std::string line = (note ? "note: " : "finding: ") + shape;
    if (place)
        line += place->size() == Vec2{} ? " at " + point(place->least())
                                        : " from " + point(place->least()) + " to " + point(place->most());
    if (view_size != Vec2{}) line += ", in a view of " + number_text(view_size.x) + " x " + number_text(view_size.y);
    return line + ": " + problem + "; " + remedy;
}

} // namespace leash::io
