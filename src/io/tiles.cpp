#include <leash/io/tiles.hpp>

#include "geometry/plane.hpp"

#include <algorithm>

namespace leash::io {
namespace {

std::uint64_t page_of(std::int64_t column, std::int64_t row) {
    return static_cast<std::uint64_t>(row >> 4) << 32 | static_cast<std::uint32_t>(column >> 4);
}
std::size_t place_in_page(std::int64_t column, std::int64_t row) {
    return static_cast<std::size_t>((row & 15) * 16 + (column & 15));
}

} // namespace

std::uint32_t Tileset::columns_in(double image_width) const {
    const double across = (image_width - margin + spacing) / std::max(tile.x + spacing, 1.0);
    return columns > 0 ? columns : static_cast<std::uint32_t>(std::clamp(across, 1.0, 1e9));
}

const std::filesystem::path& Tileset::image_of(std::uint32_t id) const {
    const auto own = pictures.find(id);
    return own == pictures.end() ? image : own->second.image;
}

Box Tileset::part_of(std::uint32_t id, double image_width) const {
    if (const auto own = pictures.find(id); own != pictures.end()) return own->second.part;
    const Vec2 pitch = tile + Pair(spacing);
    const double across = columns_in(image_width);
    return Box::at(Pair(margin) + detail::times({std::fmod(id, across), std::floor(id / across)}, pitch), tile);
}

std::optional<Tile> TileLayer::at(std::int64_t column, std::int64_t row) const {
    if (column < painted_[0] || row < painted_[1] || column >= painted_[2] || row >= painted_[3]) return {};
    const auto page = pages_.find(page_of(column, row));
    const std::uint32_t number = page == pages_.end() ? 0 : page->second[place_in_page(column, row)];
    if (number == 0) return {};
    if (int_grid) return Tile{number};
    Tile tile{number & 0x0fffffffU, nullptr, (number >> 29 & 1U) != 0, (number >> 31) != 0, (number >> 30 & 1U) != 0};
    // With y up, rows run toward negative y, so offsets are mirrored too.
    const auto move_by = [&](Vec2 px) { tile.offset += {px.x, step.y < 0 ? -px.y : px.y}; };
    if (const auto moved = offsets_.find({column, row}); moved != offsets_.end()) move_by(moved->second);
    if (!tilesets) return tile;
    const auto next = std::ranges::upper_bound(*tilesets, tile.id, {}, &Tileset::first);
    if (next == tilesets->begin()) return tile;
    tile.tileset = &*std::prev(next);
    tile.id -= tile.tileset->first;
    move_by(tile.tileset->offset);
    return tile;
}

Cells TileLayer::under(const Box& area) const {
    const Vec2 a = detail::over(area.least() - origin, step);
    const Vec2 b = detail::over(area.most() - origin, step);
    const auto within = [&](double value, std::size_t axis) {
        const auto least = static_cast<double>(painted_[axis]);
        return static_cast<std::int64_t>(value > least ? std::min(value, static_cast<double>(painted_[axis + 2]))
                                                       : least);
    };
    const Vec2 first = detail::rounded_down(detail::min(a, b));
    const Vec2 end = -detail::rounded_down(-detail::max(a, b));
    return {within(first.x, 0), within(first.y, 1), within(end.x, 0), within(end.y, 1), origin, step};
}

Box TileLayer::box_of(std::int64_t column, std::int64_t row) const {
    const Vec2 corner = origin + detail::times({column, row}, step);
    return detail::hull(Box::at(corner, {}), Box::at(corner + step, {}));
}

void TileLayer::put(std::int32_t column, std::int32_t row, std::uint32_t number, Vec2 offset) {
    if (number == 0) return;
    if (offset != Vec2{}) offsets_[{column, row}] = offset;
    if (pages_.empty()) painted_ = {column, row, column, row};
    painted_ = {std::min<std::int64_t>(painted_[0], column), std::min<std::int64_t>(painted_[1], row),
                std::max(painted_[2], std::int64_t{column} + 1), std::max(painted_[3], std::int64_t{row} + 1)};
    pages_[page_of(column, row)][place_in_page(column, row)] = number;
}

} // namespace leash::io
