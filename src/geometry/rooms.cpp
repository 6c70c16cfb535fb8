#include <leash/rooms.hpp>

#include "geometry/box_tree.hpp"

namespace leash {
namespace detail {
namespace {

std::string problem_with(const Room& room) {
    if (!room.polygon.problem().empty()) return std::string(room.polygon.problem());
    if (!usable(room.box)) return "a coordinate must be finite and at most 1e12 in size";
    if (room.box.size().x <= 0 || room.box.size().y <= 0) return "it has no area; its width and height must be above 0";
    return {};
}

/// About four cells a room, over the box around them all.
class Grid {
public:
    Grid() = default;
    Grid(const Box& box, std::size_t rooms) : box_(box) {
        const double cells = 4 * static_cast<double>(rooms);
        columns_ = std::ceil(clamp(std::sqrt(cells * box.size().x / box.size().y), 1, cells));
        rows_ = std::ceil(cells / columns_);
    }

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns_ * rows_); }
    /// The column and row of a point in the box. Neither ever falls as the point's coordinate grows.
    [[nodiscard]] Vec2 square(Vec2 point) const {
        return {std::min(std::floor((point.x - box_.left) / box_.size().x * columns_), columns_ - 1),
                std::min(std::floor((point.y - box_.top) / box_.size().y * rows_), rows_ - 1)};
    }
    [[nodiscard]] std::size_t cell(Vec2 square) const {
        return static_cast<std::size_t>(square.y * columns_ + square.x);
    }

private:
    Box box_;
    double columns_ = 0;
    double rows_ = 0;
};

/// The first few rooms whose boxes reach a cell, in order.
struct Shortlist {
    std::array<std::uint32_t, 7> rooms{};
    /// How many reach it, which may be more.
    std::uint32_t count = 0;
};

} // namespace

/// A grid answers most searches at once. The tree answers where small rooms crowd a cell.
class RoomIndex {
public:
    explicit RoomIndex(std::vector<Room> given) : rooms(std::move(given)) {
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
        gather({0, 0, static_cast<std::uint32_t>(order.size())});
        tree = BoxTree(order.size(), [&](std::size_t i) { return rooms[order[i]].box; });
        fill_grid();
    }

    [[nodiscard]] std::optional<std::size_t> find(Vec2 point) const {
        if (order.empty() || !tree.box(tree.root()).contains(point)) return {};
        if (!cells_.empty()) {
            const Shortlist& list = cells_[grid_.cell(grid_.square(point))];
            for (std::size_t i = 0; i < std::min<std::size_t>(list.count, list.rooms.size()); ++i) {
                if (rooms[list.rooms[i]].contains(point)) return list.rooms[i];
            }
            if (list.count <= list.rooms.size()) return {};
        }
        std::optional<std::size_t> first;
        tree.walk([&](Stretch stretch) {
            if (!tree.box(stretch).contains(point)) return false;
            if (!stretch.single()) return true;
            const std::size_t place = order[stretch.first];
            if ((!first || place < *first) && rooms[place].contains(point)) first = place;
            return false;
        });
        return first;
    }

    std::vector<Room> rooms;
    std::string problem;
    /// The place in `rooms` of each item of the tree. Both are empty if there is a problem.
    std::vector<std::uint32_t> order;
    BoxTree tree;

private:
    /// Orders a stretch so that each half of it lies together, by splitting its middles across their longer side.
    void gather(Stretch stretch) {
        if (stretch.single()) return;
        const auto middle = [&](std::uint32_t room) { return rooms[room].box.middle(); };
        Box spread = Box::around(middle(order[stretch.first]), {});
        for (std::uint32_t i = stretch.first; i < stretch.end; ++i)
            spread = hull(spread, Box::around(middle(order[i]), {}));
        const auto axis = spread.size().x > spread.size().y ? &Vec2::x : &Vec2::y;
        std::nth_element(order.begin() + stretch.first, order.begin() + stretch.middle(), order.begin() + stretch.end,
                         [&](auto a, auto b) { return std::pair(middle(a).*axis, a) < std::pair(middle(b).*axis, b); });
        gather(stretch.low());
        gather(stretch.high());
    }

    /// Leaves no grid for rooms that lie on each other so many deep that filling it would be slow.
    void fill_grid() {
        grid_ = Grid(tree.box(tree.root()), rooms.size());
        std::vector<Shortlist> cells(grid_.size());
        std::size_t work = 0;
        for (std::uint32_t place = 0; place < rooms.size(); ++place) {
            const Vec2 least = grid_.square(rooms[place].box.least());
            const Vec2 most = grid_.square(rooms[place].box.most());
            for (Vec2 row = least; row.y <= most.y; ++row.y) {
                for (std::size_t cell = grid_.cell(row); cell <= grid_.cell({most.x, row.y}); ++cell, ++work) {
                    Shortlist& list = cells[cell];
                    if (list.count < list.rooms.size()) list.rooms[list.count] = place;
                    ++list.count;
                }
            }
            if (work > 16 * cells.size()) return;
        }
        cells_ = std::move(cells);
    }

    Grid grid_;
    std::vector<Shortlist> cells_;
};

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

std::optional<std::size_t> Rooms::find(Vec2 point) const { return index() ? index()->find(point) : std::nullopt; }

std::size_t Rooms::nearest(Vec2 point) const {
    if (!index() || index()->order.empty()) return 0;
    std::pair<double, std::size_t> best{detail::infinity, 0};
    double limit = detail::infinity;
    index()->tree.search(
        limit, [&](detail::Stretch stretch) { return detail::squared_distance(index()->tree.box(stretch), point); },
        [&](std::uint32_t item) {
            const std::size_t place = index()->order[item];
            best = std::min(best, {detail::squared_distance(index()->rooms[place].box, point), place});
            // A tie goes to the first room, so those that only equal the best are searched too.
            limit = std::nextafter(best.first, detail::infinity);
        });
    return best.second;
}

std::string_view Rooms::problem() const { return index() ? index()->problem : std::string_view{}; }

} // namespace leash
