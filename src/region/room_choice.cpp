#include "region/room_choice.hpp"

#include "geometry/plane.hpp"
#include "geometry/polygon_index.hpp"
#include "geometry/room_index.hpp"

namespace leash::detail {
namespace {

void take_room(const Bounds& bounds, std::size_t place, RegionChoice& choice) {
    const Room& room = bounds.rooms.all()[place];
    choice.room = static_cast<std::uint32_t>(place + 1);
    choice.room_name = name_hash(room.name);
    choice.box = room.box;
}

/// Equal but for rounding. A box that was warped can differ that much from one made from shifted coordinates.
bool alike(const Box& a, const Box& b) {
    const Vec2 rounding = a.size() * 1e-9 + abs(a.middle()) * 1e-14;
    return larger(max(abs(a.least() - b.least()), abs(a.most() - b.most())) - rounding) <= 0;
}

/// Among the rooms that have the remembered box, prefers one with the same name, and then one that contains the target.
std::optional<std::size_t> room_like(const Rooms& rooms, const RegionChoice& choice, Vec2 target) {
    std::optional<std::size_t> found;
    int best = -1;
    rooms.index()->each_touching(Box::at(choice.box.middle(), {}), [&](const Room& room, std::size_t place) {
        const int likeness = 2 * (name_hash(room.name) == choice.room_name) + room.contains(target);
        if (!alike(room.box, choice.box) || likeness <= best) return;
        found = place;
        best = likeness;
    });
    return found;
}

} // namespace

void choose_room(const Rig& rig, Vec2 target, RegionChoice& choice) {
    const Bounds& bounds = rig.bounds;
    choice = {.arena = choice.arena, .holds_room = choice.holds_room};
    if (!bounds.rooms.empty()) {
        const auto found = bounds.rooms.find(target);
        take_room(bounds, found ? *found : bounds.rooms.nearest(target), choice);
    } else if (bounds.grid) {
        choice.box = Box::at(times(rounded_down(over(target, *bounds.grid)), *bounds.grid), *bounds.grid);
    } else {
        choice.box =
            bounds.polygon.empty() ? opened(bounds.rect.value_or(everywhere), rig.world.wrap) : bounds.polygon.box();
    }
}

bool leaves_room(const Bounds& bounds, const RegionChoice& choice, const Optics& optics, Vec2 target) {
    if (choice.holds_room || !has_doors(bounds)) return false;
    const Room* room = chosen_room(bounds, choice);
    const Vec2 nearest = room ? nearest_in(*room, target) : clamp(target, choice.box);
    if (nearest == target) return false;
    const Box allowed{-bounds.leave.left, -bounds.leave.up, bounds.leave.right, bounds.leave.down};
    if (allowed.contains(optics.to_px(target - nearest))) return false;
    // Rounding can put a point that is a hair outside its square back in it.
    return bounds.grid ? length(target - nearest) > 1e-14 * length(target) : bounds.rooms.find(target).has_value();
}

double share_at_door(const Bounds& bounds, const RegionChoice& choice, const Optics& optics, Vec2 from, Vec2 to) {
    return first_share(0, 1, [&](double share) { return leaves_room(bounds, choice, optics, mix(from, to, share)); });
}

bool find_room_again(const Rig& rig, Vec2 target, bool warped, RegionChoice& choice) {
    const Bounds& bounds = rig.bounds;
    const RegionChoice old = choice;
    if (bounds.rooms.empty()) {
        choose_room(rig, old.box.middle(), choice);
        if (alike(choice.box, old.box)) {
            if (bounds.grid) choice.bridge = old.bridge;
            return true;
        }
    } else if (const auto place = room_like(bounds.rooms, old, target)) {
        take_room(bounds, *place, choice);
        return true;
    } else if (old.room_name != 0 && !warped) {
        const auto rooms = bounds.rooms.all();
        const auto named =
            std::ranges::find(rooms, old.room_name, [](const Room& room) { return name_hash(room.name); });
        if (named != rooms.end() && (old.holds_room || named->contains(target) || !bounds.rooms.find(target))) {
            take_room(bounds, static_cast<std::size_t>(named - rooms.begin()), choice);
            choice.bridge.reset();
            return false;
        }
    }
    choose_room(rig, target, choice);
    return false;
}

} // namespace leash::detail
