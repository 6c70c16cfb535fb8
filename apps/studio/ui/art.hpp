#pragma once

#include "model/track.hpp"
#include "ui/brush.hpp"

namespace leash::studio {

/// The player sees a sky or stars behind the world; a map does not.
enum class Backdrop : std::uint8_t { shown, hidden };

void paint_world(const Brush& brush, const World& world, Backdrop backdrop);
void paint_terrain(const Brush& brush, const Terrain& terrain, Backdrop backdrop);
void paint_actors(const Brush& brush, const World& world, const Snapshot& now);

/// Calls `draw` with a brush for each copy of the world that is in view: one, unless it wraps.
void for_each_copy(const Brush& brush, const Box& box, Vec2 wrap, const std::function<void(const Brush&)>& draw);

} // namespace leash::studio
