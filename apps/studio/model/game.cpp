#include "model/game.hpp"

#include "kit/sliding.hpp"
#include <leash/math.hpp>

namespace leash::studio {
namespace {

using Actor = Game::Actor;

constexpr double tick = 1 / Game::steps_a_second;
/// With these two values, a jump on level ground lasts 0.73 s.
constexpr double gravity = 1200;
constexpr double jump_speed = 440;
/// Seconds to reach full speed.
constexpr double run_up = 0.12;

Vec2 at_most(Vec2 v, double most) { return math::length(v) > most ? v * (most / math::length(v)) : v; }

/// The point of a body that must reach a route's stops: its feet under gravity, and otherwise its middle.
Vec2 route_point(const World& world, const Entity& body) {
    return body.middle() + down_in(world) * (world.play == Play::jump ? body.size.y / 2 : 0);
}

bool blocked(const World& world, const Box& from, const Box& to) {
    // An actor who is already inside a wall is not blocked, so that it can walk out.
    if (world.terrain && world.waits) return world.terrain->stops(to) && !world.terrain->stops(from);
    const auto stops = [&](const Box& solid) {
        return solid.overlaps(to) && !solid.overlaps(from) &&
               (world.play != Play::jump || !is_ledge(solid) || from.bottom <= solid.top);
    };
    const auto holds = [&](const Disc& disc) { return math::length(disc.middle - to.middle()) < disc.radius - 16; };
    return std::ranges::any_of(world.solids, stops) ||
           (world.look == Look::cave && std::ranges::none_of(world.trail, holds));
}

void keep_in(const Box& box, Entity& body) {
    body.position = math::clamp(body.position, math::spanning(box.least(), box.most() - body.size));
}

/// `push` is the steering input, -1 to 1 on each axis. Under gravity, an upward push is a jump.
void move(const World& world, Actor& actor, Vec2 push) {
    const bool falls = world.play == Play::jump;
    const Vec2 wanted = falls ? Vec2{push.x * world.speed, actor.velocity.y} : at_most(push, 1) * world.speed;
    actor.velocity += at_most(wanted - actor.velocity, world.speed * tick / run_up);
    const double down = down_in(world).y * world.jump;
    if (falls)
        actor.velocity.y =
            actor.body.grounded && push.y < 0 ? -jump_speed * down : actor.velocity.y + gravity * down * tick;
    // A faster fall could pass through a floor in one step.
    if (falls && world.terrain) actor.velocity = math::clamp(actor.velocity, Box::around({}, actor.body.size / tick));
    const bool falling = falls && actor.velocity.y * down > 0;
    const bool stopped = kit::slide(actor.body, actor.velocity, tick,
                                    [&](const Box& from, const Box& to) { return blocked(world, from, to); });
    if (falls) actor.body.grounded = falling && stopped;
    if (world.fenced && world.play != Play::hand) keep_in(math::opened(world.box, world.wrap), actor.body);
}

/// The autopilot jumps to reach a nearby stop above it, to clear an obstacle, and to cross a pit.
bool should_jump(const World& world, const Actor& actor, Vec2 gap) {
    const Box body = actor.body.box();
    const double way = gap.x < 0 ? -1 : 1;
    if (gap.y < -4 && std::abs(gap.x) < world.speed * 0.55) return true;
    if (std::abs(gap.x) < 20) return false;
    return blocked(world, body, body.moved({way * 30, 0})) ||
           (gap.y < 40 && !blocked(world, body, body.moved({way * 8, 2})));
}

/// The autopilot: returns the steering input that takes an actor along its route, in a loop.
Vec2 pilot(const World& world, const Route& route, Actor& actor) {
    const Stop& stop = route[actor.stop];
    const Vec2 gap = stop.at - route_point(world, actor.body);
    const bool falls = world.play == Play::jump;
    const double near = world.speed * (stop.wait > 0 ? 0.02 : 0.08);
    if (world.waits || (math::length(gap) < near && (!falls || actor.body.grounded))) actor.waited += tick;
    if (actor.waited > stop.wait) {
        actor.waited = 0;
        actor.stop = (actor.stop + 1) % route.size();
        actor.finished = actor.finished || actor.stop == 0;
    }
    if (world.waits) return {};
    if (world.play == Play::hand) actor.body.grounded = stop.held;
    const Vec2 push = (gap - actor.velocity * (run_up / 3)) / near / (stop.wait > 0 ? 4 : 0.5);
    if (!falls) return push;
    return {math::clamp(push.x, -1, 1), should_jump(world, actor, gap) ? -1 : 0};
}

} // namespace

Game::Game(const World& world) {
    for (const Route& route : world.routes) {
        Entity body{.size = world.play == Play::hand ? Vec2{} : world.actor_size,
                    .grounded = world.play == Play::jump,
                    .id = actors_.size() + 1};
        body.position = route.front().at - route_point(world, body);
        actors_.push_back({body});
    }
}

bool Game::finished() const {
    return std::ranges::all_of(actors_, [](const Actor& actor) { return actor.finished; });
}

playback::Frame Game::step(const World& world) {
    for (std::size_t i = 0; i < actors_.size(); ++i) move(world, actors_[i], pilot(world, world.routes[i], actors_[i]));
    const bool due = cues_ < world.cues.size() && world.cues[cues_].time <= static_cast<double>(steps_) * tick;
    return frame(due ? world.cues[cues_++].commands : playback::Commands{});
}

playback::Frame Game::step(const World& world, const Controls& controls, const View& view, std::optional<Box> pen) {
    if (world.play == Play::hand) {
        actors_[0].body.position = controls.cursor;
        actors_[0].body.grounded = controls.held;
        return frame(controls.commands);
    }
    if (controls.place) {
        const Box wanted = Box::around(*controls.place, actors_[0].body.size / 2);
        actors_[0].body.position = (world.terrain ? world.terrain->free_near(wanted).value_or(wanted) : wanted).least();
        actors_[0].velocity = {};
        actors_[0].taken = true;
        return frame({.cut = true});
    }
    std::array<Vec2, 2> steer = controls.steer;
    if (world.play != Play::split) steer = {steer[0] == Vec2{} ? steer[1] : steer[0]};
    for (std::size_t i = 0; i < actors_.size(); ++i) {
        Actor& actor = actors_[i];
        const Vec2 keys = i < steer.size() ? steer[i] : Vec2{};
        actor.taken = actor.taken || keys != Vec2{} || (i == 0 && world.play != Play::split);
        const Vec2 push = world.play == Play::jump ? keys : view.axes().to_world(keys);
        move(world, actor, actor.taken ? push : pilot(world, world.routes[i], actor));
    }
    if (pen) keep_in(*pen, actors_[0].body);
    return frame(controls.commands);
}

playback::Frame Game::frame(playback::Commands commands) {
    playback::Frame made{.time = static_cast<double>(steps_++) * tick, .commands = std::move(commands)};
    for (const Actor& actor : actors_) made.targets.push_back(actor.body);
    return made;
}

} // namespace leash::studio
