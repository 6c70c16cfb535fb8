#include "model/world.hpp"

#include "model/corners.hpp"
#include "model/ways.hpp"
#include "playback/members.hpp"
#include <leash/math.hpp>

// Worlds for the user's own files, which come with no art.

namespace leash::studio {
namespace {

constexpr std::size_t most_stops = 40;
/// Enough lines to show how a recording was played; more would only slow the drawing.
constexpr std::size_t most_lines = 20'000;

Vec2 seen_size(const Rig& rig) { return rig.view.size / rig.lens.zoom; }

/// Orders points into a tour of at most `most_stops`: the first point, then always the nearest of those left.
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

/// A platformer test level: a floor across the bounds, staircases of ledges, and a route over the first of them.
World proving_ground(const Rig& rig) {
    World world = blank_plan(rig);
    const double scale = seen_size(rig).y / 360;
    world.play = Play::jump;
    world.look = Look::hills;
    world.fenced = true;
    world.jump = scale;
    world.speed = 220 * scale;
    world.box = rig.bounds.rect.value_or(Box::at({}, Vec2{2400, 760} * scale));
    const Vec2 start{world.box.left + 100 * scale, world.box.bottom - 60 * scale};
    world.solids = {Box{world.box.left, start.y, world.box.right, world.box.bottom}.grown({seen_size(rig).x, 0})};
    world.solids[0].bottom += seen_size(rig).y;
    world.routes = {{{start, 0.4}}};
    for (int i = 1; i < 40 && start.x + (190 * i + 330) * scale < world.box.right; ++i) {
        const Vec2 corner = start + Vec2{190 * i + 100, -60 * (i % 4)} * scale;
        if (i % 4 != 0) world.solids.push_back(Box::at(corner, {130 * scale, std::min(16.0, 16 * scale)}));
        if (i < 9) world.routes[0].push_back({corner + Vec2{(i % 4 != 0 ? 40 : 100) * scale, 0}, i % 4 == 0 ? 0.6 : 0});
    }
    return world;
}

} // namespace

void settle_in(World& world, std::shared_ptr<const Terrain> terrain, const Rig& rig, std::optional<Play> play) {
    world.terrain = std::move(terrain);
    const Terrain& ground = *world.terrain;
    world.box = math::hull(world.box, ground.map().level.box);
    if (world.routes.empty() || (ground.solid().layer.empty() && !play)) return;
    const double cell = ground.map().cell;
    world.play = play.value_or(rig.follow.platform_snap || ground.looks_side_on() ? Play::jump : Play::walk);
    world.actor_size = Vec2{0.75, 0.875} * cell;
    world.speed = 8 * cell;
    world.jump = 3.5 * cell / usual_jump;
    const Vec2 down = world.play == Play::jump ? down_in(world) : Vec2{};
    const auto rooms = rig.bounds.rooms.all();
    const Box wanted =
        Box::around((rooms.empty() ? ground.map().level.box : rooms.front().box).middle(), world.actor_size / 2);
    std::optional<Box> free = ground.free_near(wanted, down);
    if (!free) free = ground.free_near(wanted);
    const Box body = free.value_or(wanted);
    world.routes = {{{body.middle() + down * (body.size().y / 2), 2}}};
    world.waits = true;
}

World tour_of(const io::RigFile& file) {
    const Rig& rig = file.rig;
    const bool open_plan = rig.bounds.rooms.empty() && rig.bounds.polygon.empty() && file.level.empty();
    if (rig.follow.platform_snap && open_plan && !rig.view.y_up) return proving_ground(rig);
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
    const auto first = std::ranges::find_if(points, [&](Vec2 point) { return is_inside(rig.bounds, point); });
    Route& route = world.routes.emplace_back(1, Stop{first == points.end() ? points.front() : *first, 0.5});
    world.box = Box::around(route[0].at, seen_size(rig));
    for (const Vec2 point : points) {
        if (point == route.back().at || !is_inside(rig.bounds, point)) continue;
        for (const Vec2 corner : way_inside(rig.bounds, route.back().at, point, seen_size(rig).y / 8))
            route.push_back({corner, corner == point ? 0.5 : 0.01});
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
        std::vector<Vec2> points = corners_of(shape.box, shape.points);
        if (shape.kind != io::ShapeKind::polyline) points.push_back(points.front());
        for (std::size_t i = 1; i < points.size() && world.lines.size() < 2 * most_lines; ++i)
            world.lines.push_back({points[i - 1], points[i], Line::Kind::shape});
    }
}

} // namespace leash::studio
