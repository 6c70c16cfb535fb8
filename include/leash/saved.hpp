#pragma once

#include <leash/detail/xlib.hpp>
#include <leash/scene.hpp>
#include <leash/split.hpp>

#include <cstddef>
#include <span>
#include <vector>

// What play has changed, as bytes for a saved game. The bytes carry a version and a checksum, and are the same on every
// platform. Rigs, zones and levels are not in them: a game sets up its cameras as usual, and then loads.

namespace leash {

[[nodiscard]] std::vector<std::byte> save(const Camera& camera);
[[nodiscard]] std::vector<std::byte> save(const Split& split);
/// Holds every entity, what each camera follows and its state, and running blends and sequences.
[[nodiscard]] std::vector<std::byte> save(const Scene& scene);

/// Bytes that cannot be loaded change nothing, and the status says why.
Status load(Camera& camera, std::span<const std::byte> bytes);
Status load(Split& split, std::span<const std::byte> bytes);
/// Entities regain their saved ids, and cameras keep theirs. Cameras are matched by `CameraOptions::name`, and those
/// with none by their order.
Status load(Scene& scene, std::span<const std::byte> bytes);

} // namespace leash
