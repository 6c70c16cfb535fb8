#include "kit/tiles.hpp"

#include "kit/sliding.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace kit {
namespace {

constexpr double run_speed = 110;
constexpr double run_acceleration = 1100;
constexpr double gravity = 900;
constexpr double jump_speed = 325;
constexpr double fall_speed = 340;
constexpr double jump_grace = 0.09;

std::int64_t whole(double value) { return static_cast<std::int64_t>(value); }

bool solid(char letter) { return letter == '#' || (letter >= 'A' && letter <= 'Z'); }

} // namespace

int scatter(std::int64_t x, std::int64_t y) {
    std::uint64_t bits =
        static_cast<std::uint64_t>(x) * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(y) * 0x632be5ab;
    bits = (bits ^ bits >> 29) * 0xd1342543de82ef95;
    return static_cast<int>((bits >> 32) % 1000);
}

Tiles::Tiles(const char* rows, double tile) : tile_(tile) {
    std::istringstream text(rows);
    rows_.assign(std::istream_iterator<std::string>(text), {});
}

Tiles::Tiles(Vec2 size, double tile)
    : rows_(whole(size.y / tile), std::string(whole(size.x / tile), '#')), tile_(tile) {}

char Tiles::at(std::int64_t column, std::int64_t row) const {
    const std::string& letters = rows_[std::clamp<std::int64_t>(row, 0, std::ssize(rows_) - 1)];
    return letters[std::clamp<std::int64_t>(column, 0, std::ssize(letters) - 1)];
}

char Tiles::at(Vec2 point) const { return at(whole(point.x / tile_), whole(point.y / tile_)); }

leash::Cells Tiles::under(const Box& area) const {
    const leash::Cells cells{whole(std::floor(area.left / tile_)),
                             whole(std::floor(area.top / tile_)),
                             whole(std::ceil(area.right / tile_)),
                             whole(std::ceil(area.bottom / tile_)),
                             {},
                             {tile_, tile_}};
    return cells.within(std::ssize(rows_[0]), std::ssize(rows_));
}

std::vector<Vec2> Tiles::find(char letter) const {
    std::vector<Vec2> found;
    for (const leash::Cell cell : under(box()))
        if (at(cell.column, cell.row) == letter) found.push_back(cell.position + leash::Pair(tile_ / 2));
    return found;
}

void Tiles::replace(char letter, char by) {
    for (std::string& row : rows_) std::ranges::replace(row, letter, by);
}

void Tiles::draw(const Stage& stage, const Ground& ground) const {
    const double t = tile_;
    for (const leash::Cell cell : stage.view.tiles(t)) {
        const auto part = [&](const Box& box, Colour colour) { stage.box(box.moved(cell.position), colour); };
        const auto open = [&](int across, int down) { return at(cell.column + across, cell.row + down) != '#'; };
        if (at(cell.column, cell.row) == '=') {
            part({0, 0, t, 5}, paint('B'));
            part({0, 0, t - 1, 3}, paint('b'));
            part({0, 0, t - 1, 1}, paint('c'));
        }
        if (open(0, 0)) continue;

        bool buried = true;
        for (int i = 0; i < 9; ++i) buried = buried && !open(i % 3 - 1, i / 3 - 1);
        const int luck = scatter(cell.column, cell.row);
        part({0, 0, t, t}, buried ? ground.deep : ground.body);
        part(Box::at({1 + luck % 10, 7 + luck / 10 % 6}, {4, 2}), buried ? ground.body : ground.deep);
        if (!buried) part(Box::at({2 + luck / 7 % 11, 2 + luck / 50 % 11}, {2, 1}), ground.edge);
        if (open(-1, 0)) part({0, 0, 1, t}, ground.edge);
        if (open(1, 0)) part({t - 1, 0, t, t}, ground.edge);
        if (open(0, 1)) part({0, t - 1, t, t}, ground.edge);
        if (!open(0, -1)) continue;
        for (int i = 0; i < 4; ++i) part(Box::at({t / 4 * i, 0}, {t / 4, 3 + (luck >> i * 2) % 3}), ground.top);
        part({0, 0, t, 1}, ground.shine);
    }
}

void Body::slide(const Tiles& tiles, double dt, bool drop) {
    previous = position;
    if (velocity.x != 0) faces_left = velocity.x < 0;
    const auto blocked = [&](const Box& from, const Box& to) {
        const leash::Cells cells = tiles.under(to);
        for (const leash::Cell cell : cells) {
            const char letter = tiles.at(cell.column, cell.row);
            const bool holds = solid(letter) || (letter == '=' && !drop && from.bottom <= cell.position.y);
            if (holds && !Box::at(cell.position, cells.step).overlaps(from)) return true;
        }
        return false;
    };
    const bool falling = velocity.y > 0;
    grounded = kit::slide(*this, velocity, dt, blocked) && falling;
    position.x = std::clamp(position.x, 0.0, tiles.box().right - size.x);
}

void Runner::step(const Keys& keys, const Tiles& tiles, double dt) {
    const Vec2 way = keys.steer();
    const bool jump_key = keys.pressed[SDL_SCANCODE_SPACE] || keys.pressed[arrows.up] || keys.pressed[wasd.up];
    since_jump_key = jump_key ? 0 : since_jump_key + dt;
    since_ground = grounded ? 0 : since_ground + dt;
    if (grounded) air_jumps_left = air_jumps;

    const bool from_ground = since_jump_key < jump_grace && since_ground < jump_grace;
    if (from_ground || (jump_key && air_jumps_left > 0)) {
        if (!from_ground) --air_jumps_left;
        velocity.y = -jump_speed;
        since_jump_key = since_ground = 1;
    }
    const bool cut_short = velocity.y < 0 && way.y >= 0 && !keys.held(SDL_SCANCODE_SPACE);
    velocity.y = std::min(velocity.y + gravity * (cut_short ? 2 : 1) * dt, fall_speed);
    velocity.x += std::clamp(way.x * run_speed - velocity.x, -run_acceleration * dt, run_acceleration * dt);
    slide(tiles, dt, way.y > 0);
}

bool Runner::go_to(Vec2 feet, const Tiles& tiles, Script& script) const {
    const Vec2 own{middle().x, box().bottom};
    const Vec2 gap = feet - own;
    const bool far = std::abs(gap.x) > 6;
    const Vec2 ahead = own + Vec2{std::copysign(size.x / 2 + 2, gap.x), 0};
    const bool wall = far && tiles.at(ahead - Vec2{0, 2}) == '#';
    const char floor = tiles.at(ahead + Vec2{0, 2});
    const bool pit = far && floor != '#' && floor != '=' && gap.y < 2;
    const bool high = gap.y < -2 && std::abs(gap.x) < 56;
    const bool takes_off = grounded ? wall || pit || high : high && air_jumps_left > 0 && velocity.y > 30;
    script.keys[SDL_SCANCODE_SPACE] = takes_off || velocity.y < 0;
    script.steer({gap.x, std::max(gap.y, 0.0)}, 6);
    return grounded && !far && std::abs(gap.y) < 2;
}

} // namespace kit
