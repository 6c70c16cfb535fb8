// Which of a game's own types count as points.

#include <leash/vec2.hpp>

namespace {

/// As in godot-cpp.
struct Aliased {
    constexpr Aliased(float across, float down) : x(across), y(down) {}

    union {
        float x;
        float width;
    };
    union {
        float y;
        float height;
    };
};
struct Rect {
    float x, y, width, height;
};
struct ShortRect {
    int x, y, w, h;
};
struct Solid {
    float x, y, z;
};

static_assert(leash::Vec2(leash::Vec2(3, 4).as<Aliased>()) == leash::Vec2(3, 4));
static_assert(!leash::Point<Rect> && !leash::Point<ShortRect> && !leash::Point<Solid>);

} // namespace
