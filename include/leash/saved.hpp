#pragma once

#include <leash/scene.hpp>

#include <cstddef>
#include <span>
#include <vector>

// State as bytes, for saved games. The bytes carry a version and a checksum, and are the same on every platform. Rigs
// are not in them: a game sets up its cameras as usual, and then loads.

namespace leash {

[[nodiscard]] std::vector<std::byte> save(const Camera& camera);
/// Holds every entity, and what each camera follows, its options and its state, running blends and sequences too.
[[nodiscard]] std::vector<std::byte> save(const Scene& scene);

/// Bytes that are damaged, cut off or not a camera's give `Status::bad_bytes` and change nothing.
Status load(Camera& camera, std::span<const std::byte> bytes);
/// The scene must have as many cameras as the saved one, added in the same order. Its ids become the saved ones.
Status load(Scene& scene, std::span<const std::byte> bytes);

} // namespace leash
