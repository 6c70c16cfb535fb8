#include <leash/fields.hpp>

#include "geometry/room_index.hpp"
#include "io/trial.hpp"

#include <numeric>

// The findings about the level's shape: rooms, gaps, nooks, doors and corners.

namespace leash::io {
namespace {

/// The distance, in px, that a target's centre is assumed to keep from a wall.
constexpr double clearance = 8;
/// Rough limits, for one outline, on the nooks (convex corners) tried and the concave corners walked round.
constexpr double most_nooks = 20'000;
constexpr double most_corners = 1000;
/// A limit for one room, since rooms piled on each other would make too many pairs.
constexpr std::size_t most_neighbours = 64;

/// Calls `take(later)` for each room after this one whose box is within `reach` of it.
void each_neighbour(const Rooms& level, const Room& room, double reach, auto take) {
    const detail::RoomIndex& index = *level.index();
    const Box area = room.box.grown(reach);
    std::size_t count = 0;
    index.tree.walk([&](detail::Stretch stretch) {
        if (count == most_neighbours || !detail::touches(index.tree.box(stretch), area)) return false;
        if (stretch.single() && &index.rooms[index.order[stretch.first]] > &room) {
            ++count;
            take(index.rooms[index.order[stretch.first]]);
        }
        return true;
    });
}

Vec2 unit_along(Vec2 way) { return way == Vec2{} ? way : way / detail::length(way); }

/// A corner of a room, with the vectors to the previous corner and the next.
struct Corner {
    Vec2 point;
    Vec2 back;
    Vec2 on;
    /// A unit vector into the room, and the sine of the turn, which is positive at a convex corner.
    Vec2 inward;
    double turn;
};

std::vector<Corner> corners_of(const Room& room) {
    const Box& box = room.box;
    const std::array rect = math::corners(box);
    std::vector<Vec2> points(rect.begin(), rect.end());
    if (!room.polygon.empty()) {
        const detail::Outline& outline = *room.polygon.index()->outline;
        points.resize(outline.tree().root().end);
        for (std::uint32_t i = 0; i < points.size(); ++i) points[i] = outline.corner(i);
    }
    const auto after = [&](std::size_t i, std::size_t steps) { return points[(i + steps) % points.size()]; };
    double area = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        area += detail::cross(points[i] - points[0], after(i, 1) - points[0]);
    std::vector<Corner> corners;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 back = after(i, points.size() - 1) - points[i];
        const Vec2 on = after(i, 1) - points[i];
        const Vec2 along = unit_along(unit_along(on) - unit_along(back)) * std::copysign(1.0, area);
        corners.push_back({points[i],
                           back,
                           on,
                           {-along.y, along.x},
                           detail::cross(unit_along(on), unit_along(back)) * std::copysign(1.0, area)});
    }
    return corners;
}

class RoomAudit {
public:
    RoomAudit(Trial& trial, std::vector<Finding>& findings) : trial_(trial), findings_(findings) {}

    void run() {
        if (const auto& grid = trial_.file.rig.bounds.grid)
            fits(Room(Box::at({}, *grid)), "each square of bounds.grid");
        std::vector<bool> small;
        for (const Room& room : trial_.level.all()) small.push_back(!fits(room, trial_.name_of(room)));
        const auto is_small = [&](const Room& room) {
            return small[static_cast<std::size_t>(&room - trial_.level.all().data())];
        };
        for (const Room& room : trial_.level.all()) {
            // A room that is too small shows past the level everywhere, and has been reported already.
            if (is_small(room)) continue;
            if (!room.polygon.empty() || trial_.file.rig.lens.angle != 0) try_corners(room);
            each_neighbour(trial_.level, room, 0, [&](const Room& other) {
                if (!is_small(other)) try_door(room, other);
            });
        }
    }

private:
    void add(Finding::Kind kind, std::string shape, const Box& place, double px, std::string problem,
             std::string remedy) {
        findings_.push_back({kind, std::move(shape), place, std::move(problem), std::move(remedy), px, trial_.size,
                             kind == Finding::Kind::slide});
    }

    /// The view with the target at a point, or nothing if the camera chooses another room there.
    std::optional<View> view_in(const Room& room, Vec2 point) {
        const std::optional<View> view = trial_.land(point);
        const Room* chosen = trial_.scene().room();
        return chosen && chosen->box != room.box ? std::nullopt : view;
    }

    bool fits(const Room& room, std::string name) {
        const Box& box = room.box;
        std::optional<View> view;
        // The centre may belong to a zone or another room, so try the corners too.
        for (const Vec2 share : {Vec2{0.5, 0.5}, {0.02, 0.02}, {0.98, 0.98}, {0.02, 0.98}, {0.98, 0.02}}) {
            if (!view) view = view_in(room, box.least() + detail::times(box.size(), share));
        }
        if (!view) return true;
        const Vec2 seen = view->visible_box().size();
        const Vec2 px = (seen - box.size()) * (view->zoom / 2);
        if (detail::larger(px) < 0.5) return true;
        const std::string sides =
            px.x < 0.5   ? px_text(px.y) + " above and below"
            : px.y < 0.5 ? px_text(px.x) + " on the left and right"
                         : px_text(px.x) + " on the left and right, and " + px_text(px.y) + " above and below";
        const Vec2 needed = -detail::rounded_down(Pair(1e-6) - detail::max(seen, box.size()));
        add(Finding::Kind::small_room, std::move(name), box, detail::larger(px),
            "it is smaller than the view, which shows past it by " + sides,
            "make it at least " + number_text(needed.x) + " x " + number_text(needed.y) +
                ", or set bounds.fit = \"cover\"");
        return false;
    }

    void try_corners(const Room& room) {
        const std::vector<Corner> corners = corners_of(room);
        double round = 0;
        for (const Corner& corner : corners) round += detail::length(corner.on);
        const double view = detail::smaller(trial_.size) / trial_.file.rig.lens.zoom;
        std::optional<Vec2> last_nook;
        std::optional<Vec2> last_walk;
        const auto is_due = [](std::optional<Vec2>& last, Vec2 point, double spacing) {
            const bool due = !last || detail::length(point - *last) >= spacing;
            if (due) last = point;
            return due;
        };
        const std::size_t first = findings_.size();
        for (const Corner& corner : corners) {
            if (corner.turn > 0 && is_due(last_nook, corner.point, std::max(view / 16, round / most_nooks))) {
                try_place(room, corner.point, corner.inward);
                if (detail::length(corner.on) > view) try_place(room, corner.point + corner.on / 2, corner.inward);
            }
            if (corner.turn < -0.3 && is_due(last_walk, corner.point, std::max(view / 2, round / most_corners)))
                walk_round(room, corner);
        }
        merge_from(first, view / 2);
    }

    /// Stands the target just inside a wall.
    void try_place(const Room& room, Vec2 wall, Vec2 inward) {
        const Vec2 point = wall + inward * (clearance * 1.4 / trial_.file.rig.lens.zoom);
        const std::optional<View> view = room.contains(point) ? view_in(room, point) : std::nullopt;
        if (!view) return;
        const double off = detail::larger(detail::abs(view->to_screen(point) - view->size / 2) - view->size / 2);
        if (off > clearance)
            add(Finding::Kind::hidden, trial_.name_of(room), Box::at(point, {}), off,
                "no view inside can show a target here, which is off screen by " + px_text(off),
                "if the player can get there, widen the outline until the view fits");
        if (const double past = trial_.overrun(*view); past > 1)
            add(Finding::Kind::small_room, trial_.name_of(room), Box::at(point, {}), past,
                "it is narrower than the view here, which shows past it by " + px_text(past),
                "widen it, or zoom in there with a zone");
    }

    void walk_round(const Room& room, const Corner& corner) {
        const double zoom = trial_.file.rig.lens.zoom;
        const Vec2 middle = corner.point + corner.inward * (clearance * 1.4 / zoom);
        const auto away = [&](Vec2 wall) {
            return middle + detail::at_most(wall * 0.9, detail::larger(trial_.size) / zoom);
        };
        std::array way{away(corner.back), middle, away(corner.on)};
        if (!std::ranges::all_of(way, [&](Vec2 point) { return room.contains(point); })) return;
        double past = trial_.walk(way);
        std::ranges::reverse(way);
        past = std::max(past, trial_.walk(way));
        note_slide("the corner of " + trial_.name_of(room), Box::at(corner.point, {}), past);
    }

    /// A door is crossed both ways, near each of its ends.
    void try_door(const Room& a, const Room& b) {
        const Box door = detail::common(a.box, b.box);
        // Rooms that only touch at a corner have no door.
        if (door.size() == Vec2{}) return;
        const bool sideways = door.size().x < door.size().y;
        const Vec2 across = sideways ? Vec2{1, 0} : Vec2{0, 1};
        const double inset = clearance / trial_.file.rig.lens.zoom;
        const Vec2 to_end = detail::max(detail::times(door.size() / 2 - Pair(inset), {across.y, across.x}), {});
        const Vec2 to_b = across * std::copysign(detail::dot(door.size(), across) / 2 + inset,
                                                 detail::dot(b.box.middle() - a.box.middle(), across));
        double past = 0;
        for (const Vec2 point : {door.middle() - to_end, door.middle() + to_end}) {
            if (!a.contains(point - to_b) || !b.contains(point + to_b)) continue;
            const std::optional<View> from = view_in(a, point - to_b);
            const std::optional<View> to = view_in(b, point + to_b);
            if (!from || !to) continue;
            // A slide stays in the box around the views at its ends.
            const Box swept = detail::hull(from->visible_box(), to->visible_box());
            if (share_outside(trial_.file.rig.bounds, {.centre = swept.middle(), .size = swept.size()}) < 1e-6)
                continue;
            const Sides& leave = trial_.file.rig.bounds.leave;
            const Vec2 through =
                to_b + unit_along(to_b) * (std::max({leave.left, leave.right, leave.up, leave.down}) / from->zoom);
            past = std::max(past, trial_.walk(std::array{point - to_b, point + through}));
            past = std::max(past, trial_.walk(std::array{point + to_b, point - through}));
        }
        note_slide("the door between " + trial_.name_of(a) + " and " + trial_.name_of(b), door, past);
    }

    void note_slide(std::string shape, const Box& place, double past) {
        if (past > 1)
            add(Finding::Kind::slide, std::move(shape), place, past,
                "the view slides past the level by about " + px_text(past), "paint that far past the walls there");
    }

    /// Merges the findings from index `first` on. Of neighbours of one kind within `reach`, only the worst is kept.
    /// Those with equal `px` merge at any distance, as the corners of one narrow passage.
    void merge_from(std::size_t first, double reach) {
        std::vector<Finding> all(findings_.begin() + static_cast<std::ptrdiff_t>(first), findings_.end());
        findings_.resize(first);
        std::ranges::stable_sort(all, {}, &Finding::kind);
        Vec2 start;
        for (Finding& next : all) {
            const Vec2 place = next.place.value_or(Box{}).middle();
            if (findings_.size() == first || next.kind != findings_.back().kind || next.note ||
                (detail::length(place - start) > reach && std::abs(next.px - findings_.back().px) > 0.01)) {
                start = place;
                findings_.push_back(std::move(next));
            } else if (next.px > findings_.back().px) {
                findings_.back() = std::move(next);
            }
        }
    }

    Trial& trial_;
    std::vector<Finding>& findings_;
};

/// Which rooms can be reached from which through doors.
class Connections {
public:
    explicit Connections(const Rooms& level) : first_(level.all().data()), heads_(level.all().size()) {
        std::iota(heads_.begin(), heads_.end(), std::size_t{0});
        for (const Room& room : level.all()) {
            each_neighbour(level, room, 0, [&](const Room& other) {
                if (detail::common(room.box, other.box).size() != Vec2{}) heads_[head(other)] = head(room);
            });
        }
    }

    std::size_t head(const Room& room) {
        auto place = static_cast<std::size_t>(&room - first_);
        while (heads_[place] != place) place = heads_[place] = heads_[heads_[place]];
        return place;
    }

private:
    const Room* first_;
    std::vector<std::size_t> heads_;
};

} // namespace

void audit_rooms(Trial& trial, std::vector<Finding>& findings) { RoomAudit(trial, findings).run(); }

/// A gap of a few px is a mistake. A wider one may be a wall, so it counts only if nothing else joins the two rooms.
void audit_gaps(Trial& trial, std::vector<Finding>& findings) {
    const double zoom = trial.file.rig.lens.zoom;
    const double view = detail::smaller(trial.size) / zoom;
    Connections connections(trial.level);
    for (const Room& room : trial.level.all()) {
        each_neighbour(trial.level, room, view / 16, [&](const Room& other) {
            // This intersection has a negative size on the axis where the rooms are apart.
            const Box shared = detail::common(room.box, other.box);
            const double width = -detail::smaller(shared.size());
            const Box gap = detail::hull(Box::at(shared.least(), {}), Box::at(shared.most(), {}));
            const Vec2 step = (shared.size().x < 0 ? Vec2{width, 0} : Vec2{0, width}) * 0.5001;
            const auto is_by = [&](const Room& one) {
                return one.contains(gap.middle() + step) || one.contains(gap.middle() - step);
            };
            if (width * zoom < 0.01 || detail::larger(shared.size()) < view / 16 || trial.level.find(gap.middle()) ||
                !is_by(room) || !is_by(other))
                return;
            if (width > view / 50 && connections.head(room) == connections.head(other)) return;
            findings.push_back(
                {Finding::Kind::gap, trial.name_of(room) + " and " + trial.name_of(other), gap,
                 "they are " + px_text(width * zoom) + " apart, and a target who crosses is off screen in the gap",
                 "make them meet", width * zoom});
        });
    }
}

} // namespace leash::io
