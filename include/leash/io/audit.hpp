#pragma once

#include <leash/io/rig_file.hpp>

// What `leash check` does: it finds where a rig will have trouble in its level, with no recording.

namespace leash::io {

/// The file's own findings, and then what its cameras do when they are tried in the level: at the rig's view size,
/// and at each of `view_sizes`. Findings come before notes.
[[nodiscard]] std::vector<Finding> audit(const RigFile& file, std::span<const Vec2> view_sizes = {});

/// The share of the screen, from 0 to 1, that shows what is outside the rect, the polygon or all the rooms.
[[nodiscard]] double share_outside(const Bounds& level, const View& view);

} // namespace leash::io
