#include <leash/rooms.hpp>

#include "geometry/room_index.hpp"

namespace leash {
namespace detail {
namespace {

std::string problem_with(const Room& room) {
    if (!room.polygon.problem().empty()) return std::string(room.polygon.problem());
    if (!usable(room.box)) return "a coordinate must be finite and at most 1e12 in size";
    if (room.box.size().x <= 0 || room.box.size().y <= 0) return "it has no area; its width and height must be above 0";
    return {};
}

} // namespace

RoomIndex::RoomIndex(std::vector<Room> given) : rooms(std::move(given)) {
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        const std::string fault = problem_with(rooms[i]);
        if (fault.empty()) continue;
        problem = "room " + std::to_string(i + 1);
        if (!rooms[i].name.empty()) problem += " (\"" + rooms[i].name + "\")";
        problem += ": " + fault;
        return;
    }
    order.resize(rooms.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) order[i] = i;
    sort_by_place(order.begin(), order.end(), [&](std::uint32_t room) { return std::pair(rooms[room].box, room); });
    tree = BoxTree(order.size(), [&](std::size_t i) { return rooms[order[i]].box; });
}

} // namespace detail

Room::Room(Box rect, std::string room_name, std::string editor_id)
    : box(rect), name(std::move(room_name)), id(std::move(editor_id)) {}

Room::Room(Polygon outline, std::string room_name, std::string editor_id)
    : box(outline.box()), polygon(std::move(outline)), name(std::move(room_name)), id(std::move(editor_id)) {}

bool Room::contains(Vec2 point) const { return box.contains(point) && (polygon.empty() || polygon.contains(point)); }

Rooms::Rooms(std::vector<Room> rooms) {
    if (!rooms.empty()) index_ = detail::Shared(new detail::RoomIndex(std::move(rooms)));
}

Rooms::Rooms(const std::vector<Box>& rects) : Rooms(std::vector<Room>(rects.begin(), rects.end())) {}

std::span<const Room> Rooms::all() const { return index() ? index()->rooms : std::span<const Room>{}; }

std::optional<std::size_t> Rooms::find(Vec2 point) const {
    std::optional<std::size_t> first;
    if (!index() || index()->order.empty()) return first;
    index()->each_touching(Box::at(point, {}), [&](const Room& room, std::size_t place) {
        if ((!first || place < *first) && room.contains(point)) first = place;
    });
    return first;
}

std::size_t Rooms::nearest(Vec2 point) const {
    if (!index() || index()->order.empty()) return 0;
    std::pair<double, std::size_t> best{detail::infinity, 0};
    double limit = detail::infinity;
    index()->tree.search(
        limit, [&](detail::Stretch stretch) { return detail::squared_distance(index()->tree.box(stretch), point); },
        [&](std::uint32_t item) {
            const std::size_t place = index()->order[item];
            const Vec2 gap = point - detail::nearest_in(index()->rooms[place], point);
            best = std::min(best, {math::dot(gap, gap), place});
            // A tie goes to the first room, so those that only equal the best are searched too.
            limit = std::nextafter(best.first, detail::infinity);
        });
    return best.second;
}

std::string_view Rooms::problem() const { return index() ? index()->problem : std::string_view{}; }

} // namespace leash
