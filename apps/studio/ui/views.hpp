#pragma once

#include "model/track.hpp"

#include <leash/viewport.hpp>

namespace leash::studio {

/// The overlay that the studio starts with.
Overlay studio_overlay();

/// Where a view of this size goes in an area of the screen: as large as fits.
Box fitted(Vec2 size, const Box& area);

/// What the player sees. `area` has the view's shape. With no overlay, it has no marks.
void draw_view(const Box& area, const World& world, const Snapshot& now, const Overlay* overlay);
/// The view for a map of `size` screen points, around the player's view. `zoom` 1 shows a few screens, and 0 the world.
View map_view(Vec2 size, const World& world, const Snapshot& now, double zoom);
/// The world, with every snapshot's view outlined.
void draw_map(const Box& area, const View& view, const World& world, std::span<const Snapshot> now,
              const Overlay& overlay);

/// While it lives, ImGui draws only inside the area.
class Clip {
public:
    explicit Clip(const Box& area);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();
};

} // namespace leash::studio
