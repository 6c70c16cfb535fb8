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
/// The world round the first snapshot's view, with every snapshot's view outlined. `zoom` 1 shows a few views' worth,
/// and 0 all of it.
void draw_map(const Box& area, const World& world, std::span<const Snapshot> now, const Overlay& overlay,
              double zoom = 1);

} // namespace leash::studio
