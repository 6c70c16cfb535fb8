#pragma once

#include <leash/scene.hpp>

#include <vector>

namespace leash::detail {

/// A slot map, keyed by `EntityId`s with indices from `first`. A slot's generation is odd while it is in use.
template <class Value, std::uint32_t first>
struct Slots {
    struct Slot {
        Value value{};
        std::uint32_t generation = 0;

        [[nodiscard]] bool in_use() const { return generation % 2 == 1; }
    };

    std::vector<Slot> all;
    /// The places in `all` that are not in use. It has room for them all, so that removing allocates nothing.
    std::vector<std::uint32_t> free;
    std::uint32_t free_count = 0;

    EntityId add(const Value& value) {
        const auto place = free_count > 0 ? free[--free_count] : static_cast<std::uint32_t>(all.size());
        if (place == all.size()) all.emplace_back();
        free.resize(all.size());
        all[place] = {value, all[place].generation + 1};
        return {first + place, all[place].generation};
    }

    void remove(EntityId id) {
        all[id.index - first] = {{}, id.generation + 1};
        free[free_count++] = id.index - first;
    }

    /// Null for a stale id.
    [[nodiscard]] auto* find(this auto& self, EntityId id) {
        const std::uint32_t place = id.index - first;
        auto* slot = place < self.all.size() ? &self.all[place] : nullptr;
        return slot && slot->in_use() && slot->generation == id.generation ? &slot->value : nullptr;
    }

    /// Makes `free` again from `all`.
    void list_free() {
        free.resize(all.size());
        free_count = 0;
        for (auto place = static_cast<std::uint32_t>(all.size()); place-- > 0;) {
            if (!all[place].in_use()) free[free_count++] = place;
        }
    }
};

/// `{}` means no target. The id from a failed `add` also tests false, but is passed on so that it gets refused.
inline std::span<const EntityId> one_or_none(const EntityId& id) { return {&id, id || id.index != 0 ? 1U : 0U}; }

/// Cameras have their own range of ids, so that loading can restore the entities' ids without changing the cameras'.
inline constexpr std::uint32_t first_camera_index = 1U << 31;
inline constexpr std::uint32_t first_spare_index = 0xFFFF0000;

} // namespace leash::detail
