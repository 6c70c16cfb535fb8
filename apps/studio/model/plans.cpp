#include "model/world.hpp"

#include "playback/members.hpp"
#include <leash/math.hpp>

// Worlds for the user's own files, which come with no art.

namespace leash::studio {
namespace {

constexpr std::size_t most_stops = 40;
/// Enough to show a way of play; more would only slow the drawing.
constexpr std::size_t most_lines = 20'000;

Vec2 seen_size(const Rig& rig) { return rig.view.size / rig.lens.zoom; }

/// The first point, then always the nearest of those left.
std::vector<Vec2> chained(std::vector<Vec2> points) {
    const std::size_t count = std::min(points.size(), most_stops);
    for (std::size_t i = 1; i < count; ++i) {
        const auto rest = points.begin() + static_cast<std::ptrdiff_t>(i);
        const auto nearer = [from = points[i - 1]](Vec2 a, Vec2 b) {
            return math::length(a - from) < math::length(b - from);
        };
        std::iter_swap(rest, std::min_element(rest, points.end(), nearer));
    }
    points.resize(count);
    return points;
}

/// A point just inside each corner.
std::vector<Vec2> corners_inside(const Polygon& polygon, double inset) {
    const std::span<const Vec2> corners = polygon.points();
    const auto unit = [](Vec2 v) { return v == Vec2{} ? v : v / math::length(v); };
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < corners.size(); i += corners.size() / most_stops + 1) {
        const Vec2 along = unit(unit(corners[(i + 1) % corners.size()] - corners[i]) +
                                unit(corners[i] - corners[(i + corners.size() - 1) % corners.size()]));
        for (const double side : {inset, -inset}) {
            const Vec2 point = corners[i] + Vec2{-along.y, along.x} * side;
            if (!polygon.contains(point)) continue;
            points.push_back(point);
            break;
        }
    }
    return points;
}

std::vector<Vec2> sights(const io::RigFile& file) {
    const Rig& rig = file.rig;
    std::vector<Vec2> points;
    for (const Room& room : rig.bounds.rooms.all()) points.push_back(room.box.middle());
    for (const Attractor& attractor : rig.attractors) points.push_back(attractor.position);
    for (const io::NamedCamera& camera : file.cameras)
        if (camera.options.zone) points.push_back(camera.options.zone->middle());
    if (!rig.rail.points.empty()) return rig.rail.points;
    if (!rig.bounds.polygon.empty()) return corners_inside(rig.bounds.polygon, seen_size(rig).y / 4);
    return chained(std::move(points));
}

World blank_plan(const Rig& rig) {
    const double scale = seen_size(rig).y / 360;
    return {.fenced = false,
            .wrap = rig.world.wrap,
            .y_up = rig.view.y_up,
            .actor_size = Vec2{24, 28} * scale,
            .speed = 260 * scale};
}

} // namespace

World tour_of(const io::RigFile& file) {
    const Rig& rig = file.rig;
    World world = blank_plan(rig);
    std::vector<Vec2> points = sights(file);
    if (points.size() < 3) {
        const auto rooms = rig.bounds.rooms.all();
        const Box open =
            Box::around(points.empty() ? rig.follow.start.value_or(Vec2{}) : points[0], seen_size(rig) * 1.5);
        const Box area = rooms.empty() ? rig.bounds.rect.value_or(open) : rooms.front().box;
        std::vector<Vec2> round;
        for (const Vec2 share : {Vec2{0.1, 0.7}, {0.5, 0.7}, {0.4, 0.7}, {0.9, 0.7}, {0.9, 0.2}, {0.5, 0.4}})
            round.push_back(area.least() + math::times(area.size(), share));
        points.insert(points.begin(), round.begin(), round.end());
    }
    world.routes.emplace_back();
    world.box = Box::at(points.front(), {});
    for (const Vec2 point : points) {
        world.routes[0].push_back({point, 0.5});
        world.box = math::hull(world.box, Box::around(point, seen_size(rig)));
    }
    for (const Room& room : rig.bounds.rooms.all()) world.box = math::hull(world.box, room.box);
    return world;
}

World plan_of(const std::vector<playback::Frame>& frames, const Rig& rig) {
    World world = blank_plan(rig);
    std::optional<Box> box;
    const auto foot = [&](const Entity& of) { return of.middle() + Vec2{0, of.size.y * (world.y_up ? -0.5 : 0.5)}; };
    const std::size_t stride = frames.size() * std::max<std::size_t>(frames[0].targets.size(), 1) / most_lines + 1;
    bool cut = false;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        cut = cut || frames[i].commands.cut;
        if (i % stride != 0) continue;
        for (const Entity& target : frames[i].targets) {
            box = math::hull(box.value_or(target.box()), target.box());
            const Entity* last = i > 0 && !cut ? playback::find_member(frames[i - stride].targets, target.id) : nullptr;
            if (!last || last->position == target.position) continue;
            const bool grounded = last->grounded && target.grounded;
            world.lines.push_back(
                {foot(*last), foot(target), grounded ? Line::Kind::ground : Line::Kind::path, frames[i].time});
        }
        cut = false;
    }
    world.box = box.value_or(Box{}).grown(seen_size(rig) / 2);
    return world;
}

void add_shapes(World& world, const io::Level& level) {
    world.box = math::hull(world.box, level.box);
    for (const io::Shape& shape : level.shapes) {
        const Box& box = shape.box;
        std::vector<Vec2> points = shape.points;
        if (points.empty()) points = {box.least(), {box.right, box.top}, box.most(), {box.left, box.bottom}};
        if (shape.kind != io::ShapeKind::polyline) points.push_back(points.front());
        for (std::size_t i = 1; i < points.size() && world.lines.size() < 2 * most_lines; ++i)
            world.lines.push_back({points[i - 1], points[i], Line::Kind::shape});
    }
}

} // namespace leash::studio
