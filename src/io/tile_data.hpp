#pragma once

#include "io/level_reading.hpp"

// The cells of a layer or a chunk, however they are stored.

namespace leash::io {

/// A block of cells in a file.
struct TileData {
    /// The node whose text holds the cells, as comma-separated numbers or base64.
    Node text;
    /// The first column and row, and how many there are.
    Vec2 corner;
    Vec2 size;
    bool base64 = false;
    /// "zlib", "gzip", "zstd" or nothing.
    std::string_view compression{};
};

/// Paints the block into the layer. It throws, naming the layer, unless there is exactly one number for each cell.
void paint(const TileData& data, TileLayer& layer, LevelReading& reading);
/// Throws unless it is a whole number that a cell's column or row can be.
std::int32_t cell_number(double value, Node source);

} // namespace leash::io
