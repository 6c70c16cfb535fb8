#pragma once

#include <leash/scene.hpp>

#include "geometry/box_tree.hpp"

namespace leash::detail {

/// Finds the zones near an area. The results may include distant zones, removed zones and duplicates.
class ZoneIndex {
public:
    struct Entry {
        Box box;
        EntityId id;
    };

    /// After this, nothing allocates while there are at most `count` zones.
    void reserve(std::size_t count) {
        entries_.reserve(count);
        tree_.reserve(count);
    }

    /// Notes a new or moved zone. A few of these are kept outside the tree, so moving a zone every frame stays cheap.
    void note(EntityId id) {
        if (std::find(loose_.begin(), loose_.begin() + loose_count_, id) != loose_.begin() + loose_count_) return;
        stale_ |= loose_count_ == std::ssize(loose_);
        if (!stale_) loose_[static_cast<std::size_t>(loose_count_++)] = id;
    }

    /// Rebuilds the tree if too many zones have moved. `list(entries)` must append every zone.
    void refresh(auto list) {
        if (!stale_) return;
        stale_ = false;
        loose_count_ = 0;
        entries_.clear();
        list(entries_);
        if (entries_.empty()) return;
        sort_by_place(entries_.begin(), entries_.end(),
                      [](const Entry& entry) { return std::pair(entry.box, entry.id.index); });
        tree_.refill(entries_.size(), [&](std::size_t i) { return entries_[i].box; });
    }

    void each_near(const Box& area, Vec2 wrap, auto take) const {
        std::for_each_n(loose_.begin(), loose_count_, take);
        if (entries_.empty()) return;
        const Box near = area.moved(laps(area.middle(), tree_.box(tree_.root()).middle(), wrap));
        const int columns = wrap.x > 0 ? 1 : 0;
        const int rows = wrap.y > 0 ? 1 : 0;
        for (int row = -rows; row <= rows; ++row) {
            for (int column = -columns; column <= columns; ++column)
                tree_.each_touching(near.moved(times(wrap, {column, row})),
                                    [&](std::size_t i) { take(entries_[i].id); });
        }
    }

private:
    std::vector<Entry> entries_;
    BoxTree tree_;
    std::array<EntityId, 8> loose_{};
    std::ptrdiff_t loose_count_ = 0;
    bool stale_ = false;
};

} // namespace leash::detail
