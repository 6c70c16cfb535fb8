#include "region/bridge.hpp"

#include "region/region.hpp"

namespace leash::detail {

std::optional<Box> box_through_door(const Box& a, const Box& b) {
    const Box door = common(a, b);
    const Box all = hull(a, b);
    if (!touches(a, b) || larger(door.size()) == 0) return {};
    return door.size().x < door.size().y ? Box{all.left, door.top, all.right, door.bottom}
                                         : Box{door.left, all.top, door.right, all.bottom};
}

std::optional<Box> bridge_for(const Rig& rig, const RegionChoice& choice, std::span<const Members::Member> members,
                              const Optics& optics, double usual_zoom) {
    if (members.size() < 2 || choice.arena || !is_box(rig.bounds, choice)) return {};
    Box bridge = choice.box;
    std::optional<Box> group;
    // There are two rounds, since a member's room may connect only through the room of a later member.
    for (std::size_t i = 0; i < 2 * members.size(); ++i) {
        Vec2 point = members[i % members.size()].box.middle();
        if (!leaves_room(rig.bounds, choice, optics, point)) {
            point = clamp(point, choice.box);
        } else if (!bridge.contains(point)) {
            RegionChoice own;
            choose_room(rig, point, own);
            if (is_box(rig.bounds, own)) bridge = box_through_door(bridge, own.box).value_or(bridge);
        }
        group = hull(group.value_or(Box::at(point, {})), Box::at(point, {}));
    }
    if (!group || bridge == choice.box || hull(bridge, *group) != bridge) return {};

    const double filling = filling_zoom(bridge, optics.axes, rig.view.size);
    const double least = least_zoom_for(rig, filling, usual_zoom);
    const double zoom = rig.group.zoom_range ? least : std::max(least, optics.zoom);
    // The view must fit the bridge, or overflow it by no more than it overflows the leader's room.
    if (filling > std::max(zoom, filling_zoom(choice.box, optics.axes, rig.view.size)) * (1 + 1e-9)) return {};
    // A new bridge needs 5% of the screen to spare, so that the group does not take and leave it at every step.
    const double spread = larger(over(extent(optics.axes, group->size()) * zoom, rig.view.size));
    return spread <= (choice.bridge ? 1 : 0.95) ? std::optional(bridge) : std::nullopt;
}

} // namespace leash::detail
