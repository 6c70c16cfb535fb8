#pragma once

#include <leash/polygon.hpp>

#include <optional>
#include <string>

namespace leash {

namespace detail {
class RoomIndex;
}

/// A part of a level that the view keeps to while the target is in it.
struct Room {
    Room(Box rect, std::string room_name = {}, std::string editor_id = {});
    Room(Polygon outline, std::string room_name = {}, std::string editor_id = {});

    /// The room, or the box around its polygon.
    Box box;
    /// Empty for a rect.
    Polygon polygon;
    std::string name;
    /// The level editor's: Tiled's object id, or LDtk's iid.
    std::string id;

    /// The edge counts as inside.
    [[nodiscard]] bool contains(Vec2 point) const;
};

/// A level's rooms. They are indexed once, when made; copies share the index.
class Rooms {
public:
    Rooms() = default;
    Rooms(std::vector<Room> rooms);
    Rooms(const std::vector<Box>& rects);
    Rooms(std::initializer_list<Room> rooms) : Rooms(std::vector<Room>(rooms)) {}

    [[nodiscard]] bool empty() const { return !index(); }
    /// In the order given.
    [[nodiscard]] std::span<const Room> all() const;
    /// The place in `all()` of the first room that holds the point.
    [[nodiscard]] std::optional<std::size_t> find(Vec2 point) const;
    /// The place of the room that is nearest to the point. There must be a room.
    [[nodiscard]] std::size_t nearest(Vec2 point) const;
    /// Why they cannot be used, naming the first room at fault. Empty if they can.
    [[nodiscard]] std::string_view problem() const;

    /// For the library's own use.
    [[nodiscard]] const detail::RoomIndex* index() const { return index_.get<detail::RoomIndex>(); }

private:
    detail::Shared index_;
};

} // namespace leash
