#pragma once

#include "geometry/shapes.hpp"

#include <leash/box.hpp>

#include <map>

// Generated levels, and a player who runs, dashes, jumps and falls through them.

namespace leash::test {

inline constexpr Vec2 walk_view{480, 270};

/// A chain of halls and shafts that bends at random, so it has offset doors, Ls and Us.
struct Level {
    enum class Kind : std::uint8_t { rooms, polygon, cave };

    Kind kind;
    std::vector<Box> halls;
    /// Door i is the stretch of wall that halls i and i + 1 share.
    std::vector<Box> doors;
    /// Around all the halls. A cave's is rough.
    Points outline;

    Level(Random& random, Kind level_kind) : kind(level_kind) {
        const bool tight = random.chance(0.3);
        halls.push_back(Box::at({}, hall_size(random, tight)));
        while (halls.size() < 6) add_hall(random, tight);
        trace_outline();
        if (kind == Kind::cave) roughen(random);
    }

    /// Every hall and door is as large as a view of this size, and a cave's bumps.
    [[nodiscard]] bool is_open_to(Vec2 size) const {
        if (kind == Kind::cave) size += Vec2{2 * bump, 2 * bump};
        const auto wide = [&](const Box& box) {
            return (box.size().x == 0 || box.size().x >= size.x) && (box.size().y == 0 || box.size().y >= size.y);
        };
        return std::ranges::all_of(halls, wide) && std::ranges::all_of(doors, wide);
    }

private:
    static constexpr double tile = 16;
    static constexpr double bump = 24;

    static Vec2 hall_size(Random& random, bool tight) {
        const Vec2 least = tight ? Vec2{12, 8} : Vec2{30, 17};
        const bool shaft = random.chance(0.3);
        return (least + Vec2{random.whole(0, shaft ? 10 : 45), random.whole(0, shaft ? 45 : 20)}) * tile;
    }

    void add_hall(Random& random, bool tight) {
        const Box last = halls.back();
        const Vec2 size = hall_size(random, tight);
        const bool sideways = random.chance(0.6);
        const auto along = sideways ? &Vec2::x : &Vec2::y;
        const auto across = sideways ? &Vec2::y : &Vec2::x;
        const double opening = tight ? 4 * tile : std::ceil(walk_view.*across / tile) * tile;
        const auto spare = static_cast<int>((last.size().*across + size.*across - 2 * opening) / tile);
        Vec2 corner;
        corner.*along = random.chance(0.7) ? last.most().*along : last.least().*along - size.*along;
        corner.*across = last.least().*across + opening - size.*across + tile * random.whole(0, spare);
        if (random.chance(0.3)) corner.*across = last.most().*across - size.*across;
        const Box hall = Box::at(corner, size);
        const auto too_near = [&](const Box& other) { return other.grown(4 * tile).overlaps(hall); };
        if (std::any_of(halls.begin(), halls.end() - 1, too_near)) {
            // A chain can wind itself into a dead end.
            if (!random.chance(0.05)) return;
            halls.pop_back();
            return doors.pop_back();
        }
        halls.push_back(hall);
        doors.push_back({std::max(last.left, hall.left), std::max(last.top, hall.top), std::min(last.right, hall.right),
                         std::min(last.bottom, hall.bottom)});
    }

    /// Goes round each hall a tile at a time, but for the doors, and joins those steps up.
    void trace_outline() {
        std::map<std::pair<double, double>, Vec2> steps;
        for (const Box& hall : halls) {
            Vec2 at = hall.least();
            for (const Vec2 step : {Vec2{tile, 0}, {0, tile}, {-tile, 0}, {0, -tile}}) {
                for (; hall.contains(at + step); at += step) {
                    const auto opens = [&](const Box& door) { return door.contains(at + step / 2); };
                    if (std::ranges::none_of(doors, opens)) steps[{at.x, at.y}] = step;
                }
            }
        }
        Vec2 at{steps.begin()->first.first, steps.begin()->first.second};
        for (Vec2 last; outline.empty() || at != outline[0]; at += last) {
            const Vec2 step = steps[{at.x, at.y}];
            if (step != last) outline.push_back(at);
            last = step;
        }
    }

    void roughen(Random& random) {
        Points rough;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 wall = after(outline, i) - outline[i];
            const int parts = 1 + static_cast<int>(norm(wall) / 150);
            const double most =
                std::min({bump, norm(wall) / 4, norm(outline[i] - after(outline, i + outline.size() - 2)) / 4});
            for (int part = 0; part < parts; ++part)
                rough.push_back(outline[i] + wall * part / parts + random.point(-1, 1) * (part == 0 ? most : bump));
        }
        outline = rough;
    }
};

/// Makes for each door in turn and then back, under gravity, keeping its middle 8 units from the walls.
class Runner {
public:
    Runner(const Level& level, Random& random, std::size_t hall)
        : level_(level), random_(random), hall_(hall), place_(level.halls[hall].middle()),
          pace_(random.between(120, 330)) {}

    /// Where it is after going straight for so long.
    Vec2 run(double seconds) {
        decide(seconds);
        velocity_.y = std::min(velocity_.y + 1400 * seconds, 600.0);
        const Vec2 whole = velocity_ * seconds;
        Vec2 step;
        // It goes as far as it can, and then on along each axis.
        for (const Vec2 way : {Vec2{1, 1}, {1, 0}, {0, 1}}) {
            Vec2 more{(whole.x - step.x) * way.x, (whole.y - step.y) * way.y};
            for (int tries = 0; tries < 8; ++tries, more = more / 2) {
                if (!is_clear(place_ + step + more)) continue;
                step += more;
                if (tries == 0) break;
            }
        }
        const bool stopped = std::abs(step.y - whole.y) > 1;
        grounded = stopped && whole.y > 0;
        blocked_ = std::abs(step.x - whole.x) > 1;
        if (stopped) velocity_.y = 0;
        return place_ += step;
    }

    bool grounded = false;

private:
    [[nodiscard]] bool is_clear(Vec2 to) const {
        return std::ranges::none_of(std::array{Vec2{-8, -8}, Vec2{8, -8}, Vec2{8, 8}, Vec2{-8, 8}}, [&](Vec2 corner) {
            return meets_outline(level_.outline, place_, to + corner) || !encloses(level_.outline, to + corner);
        });
    }

    void decide(double seconds) {
        for (std::size_t i = 0; i < level_.halls.size(); ++i) {
            if (level_.halls[i].contains(place_)) hall_ = i;
        }
        const auto now_and_then = [&](double every) { return random_.chance(seconds / every); };
        if (hall_ == 0 || hall_ + 1 == level_.halls.size() || now_and_then(12))
            onward_ = hall_ == 0 || (hall_ + 1 < level_.halls.size() && !onward_);
        const Box& door = level_.doors[onward_ ? hall_ : hall_ - 1];
        const Vec2 beyond = level_.halls[onward_ ? hall_ + 1 : hall_ - 1].middle();
        const Vec2 goal = door.size().x == 0
                              ? Vec2{door.left + std::copysign(40, beyond.x - door.left), door.bottom - 30}
                              : Vec2{door.middle().x, door.top + std::copysign(40, beyond.y - door.top)};
        if (now_and_then(0.6)) effort_ = random_.chance(0.15) ? 0 : random_.chance(0.2) ? 700 / pace_ : 1;
        velocity_.x = std::clamp((goal.x - place_.x) * 8, -pace_ * effort_, pace_ * effort_);
        const bool climbs =
            goal.y < place_.y - 30 && velocity_.y > 0 && (blocked_ || std::abs(goal.x - place_.x) < 200);
        if (climbs || (grounded && (blocked_ || now_and_then(1.5)))) velocity_.y = -random_.between(450, 650);
    }

    const Level& level_;
    Random& random_;
    std::size_t hall_;
    Vec2 place_;
    Vec2 velocity_;
    double pace_;
    double effort_ = 1;
    bool onward_ = true;
    bool blocked_ = false;
};

} // namespace leash::test
