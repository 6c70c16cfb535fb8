#pragma once

#include <leash/entity.hpp>

#include <algorithm>
#include <vector>

namespace leash::playback {

/// The target with this id, or null. `targets` must be sorted by id, as a frame's are.
inline const Entity* find_member(const std::vector<Entity>& targets, std::uint64_t id) {
    const auto found = std::ranges::partition_point(targets, [&](const Entity& e) { return e.id < id; });
    return found != targets.end() && found->id == id ? &*found : nullptr;
}

} // namespace leash::playback
