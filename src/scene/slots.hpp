#pragma once

#include <leash/scene.hpp>

#include <vector>

namespace leash::detail {

/// A scene's entities by checked id. A slot's generation is odd while it is in use.
struct Slots {
    struct Slot {
        Entity entity;
        std::uint32_t generation = 0;
        /// Its place among the cameras, from 1; 0 for a plain entity.
        std::uint32_t camera = 0;
        /// The next free slot, from 1, while this one is free.
        std::uint32_t next_free = 0;
    };

    std::vector<Slot> all;
    std::uint32_t first_free = 0;

    EntityId add(const Entity& entity, std::uint32_t camera) {
        if (first_free == 0) {
            all.emplace_back();
            first_free = static_cast<std::uint32_t>(all.size());
        }
        const std::uint32_t index = first_free - 1;
        Slot& slot = all[index];
        first_free = slot.next_free;
        slot = {entity, slot.generation + 1, camera, 0};
        return {index, slot.generation};
    }

    void remove(EntityId id) {
        all[id.index] = {{}, id.generation + 1, 0, first_free};
        first_free = id.index + 1;
    }

    [[nodiscard]] bool holds(EntityId id) const {
        return id.generation % 2 == 1 && id.index < all.size() && all[id.index].generation == id.generation;
    }
    /// The place among the cameras, from 1; 0 for anything else.
    [[nodiscard]] std::uint32_t camera(EntityId id) const { return holds(id) ? all[id.index].camera : 0; }
};

} // namespace leash::detail
