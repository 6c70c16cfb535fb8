#pragma once

#include <format>
#include <string>

// A map of the tests' own, in cells of 16.

namespace leash::test {

/// Two tiles. The first is red in its left half and green in its right, and the second is blue.
inline std::string tiles_image() {
    std::string image = "P6 32 16 255\n";
    for (int px = 0; px < 32 * 16; ++px) {
        const int colour = px % 32 < 8 ? 0 : px % 32 < 16 ? 1 : 2;
        for (int channel = 0; channel < 3; ++channel) image += channel == colour ? '\xff' : '\0';
    }
    return image;
}

/// The lowest rows are the floor, and have the tile of this number.
inline std::string floor_map(int columns, int rows, std::uint32_t floor = 2, int floor_rows = 4) {
    std::string cells;
    for (int cell = 0; cell < columns * rows; ++cell)
        cells.append(cell > 0 ? "," : "").append(cell / columns >= rows - floor_rows ? std::to_string(floor) : "0");
    return std::format(R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" columns="2"><image source="tiles.ppm"/></tileset>
        <layer name="collision" width="{0}" height="{1}"><data encoding="csv">{2}</data></layer></map>)",
                       columns, rows, cells);
}

} // namespace leash::test
