#include "model/world.hpp"

#include <leash/math.hpp>

namespace leash::studio {
namespace {

/// 0 to 1, from one byte of a hash.
double share_of(std::uint64_t hash, int byte) { return static_cast<double>((hash >> (8 * byte)) & 255U) / 255; }

double distance_to_routes(const World& world, Vec2 point) {
    double least = math::infinity;
    for (const Route& route : world.routes) {
        for (std::size_t i = 1; i < route.size(); ++i) {
            const Vec2 from = route[i - 1].at;
            const Vec2 to = route[i].at;
            least = std::min(least, math::length(math::mix(from, to, math::nearest_share(from, to, point)) - point));
        }
    }
    return least;
}

/// Discs along the first route, with radii from `least` to `most`.
void lay_trail(World& world, double least, double most) {
    const Route& route = world.routes.front();
    for (std::size_t i = 1; i < route.size(); ++i) {
        const int count = static_cast<int>(math::length(route[i].at - route[i - 1].at) / (least * 0.7)) + 1;
        for (int step = 0; step <= count; ++step) {
            const Vec2 on = math::mix(route[i - 1].at, route[i].at, static_cast<double>(step) / count);
            const auto covers = [&](const Disc& disc) { return math::length(disc.middle - on) < least * 0.5; };
            if (std::ranges::any_of(world.trail, covers)) continue;
            const std::uint64_t hash = math::scramble(world.trail.size() + 1);
            const Vec2 aside = Vec2{share_of(hash, 1) - 0.5, share_of(hash, 2) - 0.5} * (most - least);
            world.trail.push_back({on + aside, math::mix(least, most, share_of(hash, 0))});
        }
    }
}

/// Blocks round each room, with a door wherever a route passes.
void build_walls(World& world) {
    constexpr double block = 20;
    for (const Box& room : world.floors) {
        const Cells cells{.right = std::lround(room.size().x / block),
                          .bottom = std::lround(room.size().y / block),
                          .origin = room.least(),
                          .step = {block, block}};
        for (const Cell cell : cells) {
            const Box wall = Box::at(cell.position, cells.step);
            if (!room.grown(-block).contains(wall.middle()) && distance_to_routes(world, wall.middle()) > 40)
                world.solids.push_back(wall);
        }
    }
}

void scatter_props(World& world) {
    constexpr double spacing = 72;
    const Cells cells{.right = std::lround(world.box.size().x / spacing),
                      .bottom = std::lround(world.box.size().y / spacing),
                      .origin = world.box.least(),
                      .step = {spacing, spacing}};
    for (const Cell cell : cells) {
        const std::uint64_t hash = math::scramble(static_cast<std::uint64_t>(cell.column * 1000 + cell.row + 7));
        const Vec2 at = cell.position + Vec2{share_of(hash, 0), share_of(hash, 1)} * (spacing * 0.7);
        const auto holds = [&](const Box& floor) {
            return floor.grown(world.look == Look::halls ? -44 : 30).contains(at);
        };
        const auto near = [&](Vec2 landmark) { return math::length(landmark - at) < 100; };
        const bool on_floor = std::ranges::any_of(world.floors, holds);
        if (share_of(hash, 2) < 0.55 && on_floor == (world.look == Look::halls) &&
            std::ranges::none_of(world.landmarks, near) &&
            (world.play == Play::hand || distance_to_routes(world, at) > 56))
            world.props.push_back({at, hash >> 24});
    }
}

} // namespace

void furnish(World& world, const io::RigFile& file) {
    world.wrap = file.rig.world.wrap;
    for (const Attractor& attractor : file.rig.attractors) world.landmarks.push_back(attractor.position);
    for (const Room& room : file.rig.bounds.rooms.all()) world.floors.push_back(room.box);
    for (const io::NamedCamera& camera : file.cameras)
        if (camera.options.zone) world.floors.push_back(*camera.options.zone);

    if (world.look == Look::halls) build_walls(world);
    if (world.look == Look::cave) lay_trail(world, 80, 125);
    if (world.look == Look::meadow && world.play == Play::walk && world.routes.size() == 1) lay_trail(world, 22, 28);
    if (world.look != Look::hills) scatter_props(world);
}

} // namespace leash::studio
